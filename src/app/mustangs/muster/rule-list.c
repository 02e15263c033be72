#include "app/mustangs/muster/rule-list.h"

#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "mustangs/mustangs.h"
#include "mustangs/refs.h"
#include "report/report.h"

#define RULE(name) (1U << MUSTANGS_OPTION_##name)
#define REALISTIC                                                                                  \
  (RULE (AMMUNITION) | RULE (SPECIFIC_HITS) | RULE (BAILING_OUT) | RULE (POINT_VALUES)             \
   | RULE (PILOT_QUALITY) | RULE (VARIANTS) | RULE (HEAD_ON) | RULE (BREAKING_CONTACT))
#define FOG_OF_WAR (REALISTIC | RULE (SPOTTING) | RULE (SUN) | RULE (WINGMEN) | RULE (UMPIRE))

/* They leave alone the rules for more players and aircraft. */
static const struct
{
  const char *name;
  const char *meaning;
  guint options;
} presets[] = {
  { NC_ ("rules", "Simple"), N_ ("Only the rules that the scenario needs"), 0 },
  { NC_ ("rules", "Realistic"), N_ ("Ammunition, damage, pilots and points"), REALISTIC },
  { NC_ ("rules", "Fog of War"), N_ ("The realistic rules, with spotting and an umpire"),
    FOG_OF_WAR },
};

struct _SortieRuleList
{
  GtkBox parent_instance;

  const MustangsScenario *scenario;
  guint offered;
  guint options;
  GtkToggleButton *presets[G_N_ELEMENTS (presets)];
  GtkSwitch *switches[MUSTANGS_N_OPTIONS]; /* NULL for a rule that would change nothing */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SortieRuleList, sortie_rule_list, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
is_in_force (SortieRuleList *self, guint options, int option)
{
  return (mustangs_scenario_complete_rules (self->scenario, options) & 1U << option) != 0;
}

static void
refresh (SortieRuleList *self)
{
  self->refreshing = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    gtk_toggle_button_set_active (self->presets[i], (self->options & FOG_OF_WAR)
                                                        == (presets[i].options & self->offered));

  for (int option = 0; option < MUSTANGS_N_OPTIONS; option++)
    {
      if (self->switches[option] == NULL)
        continue;

      gtk_switch_set_active (self->switches[option], is_in_force (self, self->options, option));
      gtk_widget_set_sensitive (GTK_WIDGET (self->switches[option]),
                                !is_in_force (self, self->options & ~(1U << option), option));
    }

  self->refreshing = FALSE;
}

static void
set_options (SortieRuleList *self, guint options)
{
  if (self->refreshing)
    return;

  self->options = options & self->offered;
  refresh (self);
  g_signal_emit (self, changed_signal, 0, self->options);
}

static guint
get_options (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, "options"));
}

static void
preset_toggled (GtkWidget *button, SortieRuleList *self)
{
  set_options (self, (self->options & ~FOG_OF_WAR) | get_options (button));
}

static void
switch_moved (GtkWidget *control, GParamSpec *pspec, SortieRuleList *self)
{
  set_options (self, self->options ^ get_options (control));
}

static GtkWidget *
new_presets (SortieRuleList *self)
{
  GtkWidget *box = sortie_row_let_wrap (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), 0);

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      self->presets[i] = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "label", g_dpgettext2 (NULL, "rules", presets[i].name),
          "tooltip-text", _ (presets[i].meaning), "hexpand", TRUE, NULL);
      g_object_set_data (G_OBJECT (self->presets[i]), "options",
                         GUINT_TO_POINTER (presets[i].options));
      g_signal_connect (self->presets[i], "toggled", G_CALLBACK (preset_toggled), self);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->presets[i]));
    }

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "presets");

  return box;
}

static GtkWidget *
new_row (SortieRuleList *self, int option)
{
  SortieRef word = MUSTANGS_WORD (options, option);
  AdwActionRow *row = sortie_row_new (sortie_report_name (word), sortie_report_explain (word));
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  if (is_in_force (self, 0, option))
    gtk_widget_set_tooltip_text (GTK_WIDGET (row), _ ("This scenario always has this rule."));

  self->switches[option] = GTK_SWITCH (control);
  g_object_set_data (G_OBJECT (control), "options", GUINT_TO_POINTER (1U << option));
  g_signal_connect (control, "notify::active", G_CALLBACK (switch_moved), self);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);

  return GTK_WIDGET (row);
}

static void
sortie_rule_list_class_init (SortieRuleListClass *list_class)
{
  changed_signal = g_signal_new ("changed", SORTIE_TYPE_RULE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sortie_rule_list_init (SortieRuleList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9, NULL);
}

GtkWidget *
sortie_rule_list_new (const MustangsScenario *scenario, guint options)
{
  SortieRuleList *self = g_object_new (SORTIE_TYPE_RULE_LIST, NULL);
  GtkListBox *list = sortie_list_new ();

  self->scenario = scenario;
  self->options = options;

  for (int option = 0; option < MUSTANGS_N_OPTIONS; option++)
    {
      if (sortie_rules_offer_option (&sortie_mustangs, &scenario->card, option))
        self->offered |= 1U << option;
      if (is_in_force (self, self->offered, option))
        gtk_list_box_append (list, new_row (self, option));
    }

  gtk_box_append (GTK_BOX (self), sortie_label_new (_ ("Optional Rules"), "title-4"));
  gtk_box_append (GTK_BOX (self), new_presets (self));
  gtk_box_append (GTK_BOX (self), sortie_scroller_new (GTK_WIDGET (list)));
  refresh (self);

  return GTK_WIDGET (self);
}
