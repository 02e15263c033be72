#include "app/library/scenario-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/leader/card-text.h"
#include "app/leader/theater-map.h"
#include "app/lists.h"
#include "app/sitters.h"
#include "app/squadron/squadron-choice.h"
#include "app/widgets.h"
#include "leader/options.h"
#include "report/muster.h"
#include "report/report.h"

struct _SortieScenarioCard
{
  GtkBox parent_instance;

  AdwBin *map;
  GtkLabel *title;
  GtkBox *chips;
  GtkLabel *summary;
  GtkMenuButton *history;
  GtkBox *lengths;
  GtkButton *options;
  GtkWidget *start;
  GtkWidget *squadron; /* this and the next are NULL in a campaign for two */
  GtkLabel *objection;

  SortieTerms terms;
  GtkButton *length_buttons[SORTIE_N_LENGTHS];
  AdwPreferencesGroup *option_list; /* while it is open */
  guint map_source;
};

G_DEFINE_FINAL_TYPE (SortieScenarioCard, sortie_scenario_card, GTK_TYPE_BOX)

static guint start_signal;

static const SortieSheet *
get_sheet (SortieScenarioCard *self)
{
  return (const SortieSheet *)self->terms.scenario->card;
}

static void
start_clicked (SortieScenarioCard *self)
{
  g_signal_emit (self, start_signal, 0, &self->terms);
}

static gboolean
is_offered (SortieScenarioCard *self, int option)
{
  return sortie_rules_offer_option (self->terms.scenario->rules, self->terms.scenario->card,
                                    option);
}

static int
get_price (SortieScenarioCard *self, int length, int option)
{
  const SortieScenario *scenario = self->terms.scenario;

  return scenario->rules->price_option (scenario->content, length, option);
}

/* The SO that are left once the chosen optional rules are paid for. */
static int
get_budget (SortieScenarioCard *self, const SortieDuration *duration)
{
  int so = sortie_sheet_get_allowance (get_sheet (self), duration);

  for (int option = 0; option < sortie_options.n_terms; option++)
    if (sortie_flags_have (self->terms.options, option))
      so -= get_price (self, duration->length, option);

  return so;
}

static gboolean
is_affordable (SortieScenarioCard *self)
{
  const SortieScenario *scenario = self->terms.scenario;

  return sortie_options_get_shortfall (scenario->rules, scenario->content, scenario->card,
                                       self->terms.length, self->terms.options)
         == 0;
}

/* Returns whether the chosen squadron, if any, is legal. */
static gboolean
check_squadron (SortieScenarioCard *self)
{
  SortieTerms *terms = &self->terms;
  g_autoptr (SortieMuster) muster = NULL;

  if (self->squadron == NULL)
    return TRUE;

  terms->lineup = sortie_squadron_choice_get_lineup (self->squadron);
  if (terms->lineup != NULL)
    muster = sortie_muster_try (terms->lineup, terms->scenario->content, terms->scenario->card,
                                terms->length, terms->options);

  gboolean legal = muster == NULL || muster->faults->len == 0;

  sortie_label_take_or_hide (self->objection, legal ? NULL : g_strdup (muster->faults->pdata[0]));

  return legal;
}

static void
show_terms (SortieScenarioCard *self)
{
  const SortieSheet *sheet = get_sheet (self);
  /* Translators: %s is the title of a campaign, such as "Midway". */
  g_autofree char *start_name = g_strdup_printf (_ ("Start: %s"), sortie_card_name (sheet));
  int n_chosen = 0;

  for (const SortieDuration *duration = sheet->durations;
       duration < sheet->durations + sheet->n_durations; duration++)
    {
      /* Translators: SO are Special Option points, the campaign's money. */
      g_autofree char *terms =
          g_strdup_printf (ngettext ("%1$d day · %2$d SO", "%1$d days · %2$d SO", duration->days),
                           duration->days, get_budget (self, duration));

      sortie_button_set_lines (self->length_buttons[duration->length],
                               sortie_word_name (&sortie_lengths, duration->length), terms);
    }

  for (int option = 0; option < sortie_options.n_terms; option++)
    n_chosen += sortie_flags_have (self->terms.options, option);

  gboolean affordable = is_affordable (self);

  gtk_widget_set_sensitive (self->start, check_squadron (self) && affordable);
  sortie_button_set_lines (GTK_BUTTON (self->start), affordable ? _ ("Start") : _ ("Too Few SO"),
                           NULL);
  sortie_widget_set_name (self->start, start_name);

  /* Translators: %d is how many of them are switched on. */
  g_autofree char *count = g_strdup_printf (_ ("Optional Rules (%d)"), n_chosen);

  gtk_button_set_label (self->options, n_chosen > 0 ? count : _ ("Optional Rules"));
}

static void
length_toggled (GtkToggleButton *button, SortieScenarioCard *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->terms.length = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "length"));
  show_terms (self);
}

static void
show_budget (SortieScenarioCard *self)
{
  int so = get_budget (self, sortie_sheet_find_duration (get_sheet (self), self->terms.length));
  g_autofree char *text =
      is_affordable (self) ? g_strdup_printf (
          ngettext ("They are paid for once, and leave you %d SO to start with.",
                    "They are paid for once, and leave you %d SO to start with.", so),
          so)
                           : g_strdup (_ ("These cost more SO than the campaign has."));
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_preferences_group_set_description (self->option_list, markup);
}

static void
option_toggled (GObject *check, SortieScenarioCard *self)
{
  self->terms.options ^= 1U << GPOINTER_TO_INT (g_object_get_data (check, "option"));
  show_terms (self);
  show_budget (self);
}

static GtkWidget *
new_option_row (SortieScenarioCard *self, int option)
{
  const char *meaning = sortie_report_explain (sortie_ref_word (&sortie_options, option));
  g_autofree char *title = g_markup_escape_text (sortie_word_name (&sortie_options, option), -1);
  g_autofree char *subtitle = g_markup_escape_text (meaning != NULL ? meaning : "", -1);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "active",
                                   sortie_flags_have (self->terms.options, option), NULL);
  g_autofree char *price = sortie_text_price (get_price (self, self->terms.length, option));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable-widget", check, NULL);

  g_object_set_data (G_OBJECT (check), "option", GINT_TO_POINTER (option));
  g_signal_connect_object (check, "toggled", G_CALLBACK (option_toggled), self, 0);
  adw_action_row_add_prefix (row, check);
  if (price != NULL)
    adw_action_row_add_suffix (row, sortie_chip_new (price, "load", NULL));

  return GTK_WIDGET (row);
}

static void
options_clicked (SortieScenarioCard *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SORTIE_UI ("library/options.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  self->option_list = ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "list"));

  for (int option = 0; option < sortie_options.n_terms; option++)
    if (is_offered (self, option))
      adw_preferences_group_add (self->option_list, new_option_row (self, option));

  show_budget (self);
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_window_present (window);
}

static gboolean
has_options (SortieScenarioCard *self)
{
  for (int option = 0; option < sortie_options.n_terms; option++)
    if (is_offered (self, option))
      return TRUE;

  return FALSE;
}

static void
add_length (SortieScenarioCard *self, const SortieDuration *duration)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->lengths));
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", first, "active", first == NULL, NULL);

  gtk_widget_set_tooltip_text (
      button,
      _ ("Special Option points (SO) pay for better aircraft, skills and special weapons."));
  g_object_set_data (G_OBJECT (button), "length", GINT_TO_POINTER (duration->length));
  g_signal_connect (button, "toggled", G_CALLBACK (length_toggled), self);
  gtk_box_append (self->lengths, button);
  self->length_buttons[duration->length] = GTK_BUTTON (button);
}

static void
add_chips (SortieScenarioCard *self, const SortieSheet *sheet)
{
  static const char *const styles[] = {
    [SORTIE_DIFFICULTY_INTRODUCTORY] = "success",
    [SORTIE_DIFFICULTY_STANDARD] = "accent",
    [SORTIE_DIFFICULTY_SKILLED] = "warning",
    [SORTIE_DIFFICULTY_EXPERT] = "error",
  };
  SortieRef difficulty = sortie_ref_word (&sortie_difficulties, (int)sheet->difficulty);
  SortieRef service = sortie_ref_word (&sortie_services, (int)sheet->service);
  g_autofree char *year = g_strdup_printf ("%d", sheet->year);

  gtk_box_append (self->chips, sortie_chip_new (sortie_report_name (difficulty),
                                                styles[sheet->difficulty], _ ("Difficulty")));
  gtk_box_append (self->chips, sortie_chip_new (year, NULL, _ ("Year")));

  if (sheet->interceptor)
    gtk_box_append (
        self->chips,
        sortie_chip_new (C_ ("campaign", "Interceptor"), NULL,
                         _ ("Identify, escort or shoot down the aircraft that probe the border")));
  else if (sortie_rules_have (self->terms.scenario->rules, SORTIE_ZERO_MARK))
    gtk_box_append (self->chips,
                    sortie_chip_new (sortie_report_name (service), NULL, _ ("Service")));
  else
    gtk_box_append (self->chips, sortie_chip_new (C_ ("campaign", "Strike"), NULL,
                                                  _ ("Attack targets on the ground and at sea")));
}

static void
create_history (GtkMenuButton *button, gpointer user_data)
{
  const SortieCard *card = user_data;
  GtkWidget *text =
      sortie_paragraph_new (sortie_report_card_text (card, "text", card->text), "history");

  gtk_label_set_max_width_chars (GTK_LABEL (text), 52);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", text, NULL));
}

static void
add_map (gpointer user_data)
{
  SortieScenarioCard *self = user_data;

  self->map_source = 0;
  adw_bin_set_child (self->map, sortie_theater_map_new_for_sheet (get_sheet (self)));
}

/* The coastlines can wait until the page has been seen. */
static gboolean
first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SORTIE_SCENARIO_CARD (widget)->map_source = g_idle_add_once (add_map, widget);

  return G_SOURCE_REMOVE;
}

/* Squadrons are made on another page. */
static void
list_squadrons (SortieScenarioCard *self)
{
  sortie_squadron_choice_reload (self->squadron);
  show_terms (self);
}

static void
add_squadron_choice (SortieScenarioCard *self)
{
  GtkBox *column = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->lengths)));

  self->squadron = sortie_squadron_choice_new (self->terms.scenario->rules);
  self->objection = GTK_LABEL (sortie_paragraph_new (NULL, "error small"));
  gtk_box_insert_child_after (column, self->squadron, GTK_WIDGET (self->lengths));
  gtk_box_insert_child_after (column, GTK_WIDGET (self->objection), self->squadron);
  g_signal_connect_object (self->squadron, "notify::selected", G_CALLBACK (show_terms), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (list_squadrons), NULL);
}

static void
sitter_selected (GtkDropDown *choice, GParamSpec *pspec, SortieSitter *sitter)
{
  *sitter = gtk_drop_down_get_selected (choice);
}

static void
add_seats (SortieScenarioCard *self)
{
  const SortieRules *rules = self->terms.scenario->rules;
  GtkGrid *seats = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 6, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "for-two");
  self->terms.seating = sortie_seating_against_computer (SORTIE_SIDE_JAPAN);

  for (int side = 0; side < SORTIE_N_SIDES; side++)
    {
      SortieSitter *sitter = &self->terms.seating.sitters[side];
      GtkWidget *choice = sortie_sitter_choice_new (rules, side);

      g_object_set (choice, "selected", sortie_sitter_as_offered (rules, *sitter), "hexpand", TRUE,
                    NULL);
      sortie_drop_down_ellipsize (GTK_DROP_DOWN (choice));
      g_signal_connect (choice, "notify::selected", G_CALLBACK (sitter_selected), sitter);
      gtk_grid_attach (seats, sortie_label_new (sortie_word_name (&sortie_sides, side), "heading"),
                       0, side, 1, 1);
      gtk_grid_attach (seats, choice, 1, side, 1, 1);
    }

  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->lengths))),
                              GTK_WIDGET (seats), GTK_WIDGET (self->lengths));
}

static void
sortie_scenario_card_dispose (GObject *object)
{
  g_clear_handle_id (&SORTIE_SCENARIO_CARD (object)->map_source, g_source_remove);

  G_OBJECT_CLASS (sortie_scenario_card_parent_class)->dispose (object);
}

static void
sortie_scenario_card_class_init (SortieScenarioCardClass *card_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (card_class);

  G_OBJECT_CLASS (card_class)->dispose = sortie_scenario_card_dispose;

  start_signal = g_signal_new ("start", SORTIE_TYPE_SCENARIO_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("library/scenario-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, map);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, title);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, chips);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, summary);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, history);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, lengths);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, options);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, start);
  gtk_widget_class_bind_template_callback (widget_class, options_clicked);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked);
}

static void
sortie_scenario_card_init (SortieScenarioCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), first_frame, NULL, NULL);
}

GtkWidget *
sortie_scenario_card_new (const SortieScenario *scenario)
{
  SortieScenarioCard *self = g_object_new (SORTIE_TYPE_SCENARIO_CARD, NULL);
  const SortieCard *card = scenario->card;
  const char *title = sortie_report_name (sortie_ref_card (card));

  self->terms.scenario = scenario;

  const SortieSheet *sheet = get_sheet (self);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->summary, sortie_report_card_text (card, "summary", sheet->summary));

  sortie_widget_set_name (GTK_WIDGET (self->history), _ ("History"));
  gtk_menu_button_set_create_popup_func (self->history, create_history, (gpointer)card, NULL);
  add_chips (self, sheet);

  if (sheet->opponent != NULL)
    add_seats (self);
  else
    add_squadron_choice (self);

  for (int i = 0; i < sheet->n_durations; i++)
    add_length (self, &sheet->durations[i]);

  self->terms.length = sheet->durations[0].length;
  gtk_widget_set_visible (GTK_WIDGET (self->options), has_options (self));
  show_terms (self);

  return GTK_WIDGET (self);
}
