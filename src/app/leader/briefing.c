#include "app/leader/briefing.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/bulletin.h"
#include "app/leader/card-text.h"
#include "app/leader/choice.h"
#include "app/leader/target-view.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieBriefing
{
  GtkBox parent_instance;

  SortieSession *session;

  GtkBox *target;
  SortieRack *areas;
  GtkLabel *outlook;
};

G_DEFINE_FINAL_TYPE (SortieBriefing, sortie_briefing, GTK_TYPE_BOX)

static char *
describe_site (const SortieCampaign *campaign, const SortieSiteCard *site)
{
  GString *line = g_string_new (NULL);

  if (site == NULL)
    return g_string_free (line, TRUE);

  if (site->special != SORTIE_SPECIAL_NONE)
    return g_string_free (
        g_string_append (line, sortie_word_meaning (campaign, &sortie_specials, site->special)),
        FALSE);

  g_autofree char *numbers = sortie_report_numbers (site->numbers, site->n_numbers);

  /* Translators: the rolls with which a site stresses, damages and destroys, as in "4 · 7 · 9". */
  sortie_text_append (line, g_strdup_printf (_ ("Attacks with %s"), numbers));
  sortie_text_append (line, g_strdup_printf (_ ("Range %d"), site->range));
  sortie_text_append (line, sortie_text_words (&sortie_altitudes, site->altitudes));
  if (sortie_flags_have (site->threat.traits, SORTIE_ENEMY_TRAIT_RADAR))
    sortie_text_append (
        line, g_strdup (sortie_word_name (&sortie_enemy_traits, SORTIE_ENEMY_TRAIT_RADAR)));

  return g_string_free (line, FALSE);
}

/* The sites wrap beside the area's name. */
static SortieRack *
begin_line (SortieBriefing *self, SortieArea area)
{
  const char *name = sortie_word_name (&sortie_areas, area);
  GtkWidget *line = sortie_rack_keep (self->areas, name);

  if (line == NULL)
    {
      GtkWidget *sites = sortie_rack_new (0, 3);

      line = sortie_rack_add (self->areas, name, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
      gtk_widget_set_hexpand (sites, TRUE);
      gtk_box_append (GTK_BOX (line), sortie_label_new (name, "area-name"));
      gtk_box_append (GTK_BOX (line), sites);
    }

  return SORTIE_RACK (gtk_widget_get_last_child (line));
}

static void
put_area (SortieBriefing *self, const SortieMission *mission, SortieArea area)
{
  SortieRack *line = NULL;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy->area == area)
      {
        g_autofree char *tooltip = describe_site (mission->campaign, sortie_enemy_as_site (enemy));

        if (line == NULL)
          line = begin_line (self, area);

        sortie_rack_put_chip (line, sortie_card_get_icon (enemy->card),
                              sortie_card_name (enemy->card), "error", tooltip);
      }

  if (line != NULL)
    sortie_rack_finish (line);
}

static void
put_defenses (SortieBriefing *self, const SortieMission *mission)
{
  sortie_rack_put_text (self->areas, NULL,
                        mission->n_enemies > 0 ? _ ("Known Defenses") : _ ("No Sites Guard It"),
                        "heading");

  for (int area = 0; area < SORTIE_N_AREAS; area++)
    put_area (self, mission, area);
}

static void
refresh (gpointer widget)
{
  SortieBriefing *self = widget;
  const SortieCampaign *campaign = sortie_session_get_campaign (self->session);
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieTargetCard *target = campaign->mission->target;

  if (target == NULL)
    return;

  GString *outlook = g_string_new (NULL);

  if (sheet->interceptor)
    sortie_rack_put_alert (self->areas, campaign);
  else
    put_defenses (self, campaign->mission);

  sortie_rack_finish (self->areas);
  g_string_printf (outlook, _ ("Bandits: %1$d in the center, %2$d per approach"),
                   target->bandits.center, target->bandits.approach);
  sortie_text_append (outlook, sortie_text_journey (sheet, target));
  sortie_label_take_text (self->outlook, g_string_free (outlook, FALSE));
}

static void
sortie_briefing_class_init (SortieBriefingClass *briefing_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (briefing_class);

  g_type_ensure (SORTIE_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/briefing.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieBriefing, target);
  gtk_widget_class_bind_template_child (widget_class, SortieBriefing, areas);
  gtk_widget_class_bind_template_child (widget_class, SortieBriefing, outlook);
}

static void
sortie_briefing_init (SortieBriefing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_briefing_new (SortieSession *session)
{
  SortieBriefing *self = g_object_new (SORTIE_TYPE_BRIEFING, NULL);

  self->session = session;
  gtk_box_append (self->target, sortie_target_view_new_for_mission (session));
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
