#include "app/library/scenario-card.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/leader/theater-map.h"
#include "app/widgets.h"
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
  GtkWidget *start;

  const SortieScenario *scenario;
  SortieLength length;
  guint map_source;
};

G_DEFINE_FINAL_TYPE (SortieScenarioCard, sortie_scenario_card, GTK_TYPE_BOX)

static guint start_signal;

static const SortieSheet *
get_sheet (SortieScenarioCard *self)
{
  return (const SortieSheet *)self->scenario->card;
}

static void
start_clicked (SortieScenarioCard *self)
{
  g_signal_emit (self, start_signal, 0, self->scenario, (int)self->length);
}

static void
length_toggled (GtkToggleButton *button, SortieScenarioCard *self)
{
  if (gtk_toggle_button_get_active (button))
    self->length = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "length"));
}

static void
add_length (SortieScenarioCard *self, const SortieDuration *duration)
{
  const char *name = sortie_report_name (sortie_ref_word (&sortie_lengths, (int)duration->length));
  /* Translators: SO are Special Option points, the campaign's money. */
  g_autofree char *terms =
      g_strdup_printf (ngettext ("%1$d day · %2$d SO", "%1$d days · %2$d SO", duration->days),
                       duration->days, duration->so);
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self->lengths));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", first, NULL);

  sortie_button_set_lines (GTK_BUTTON (button), name, terms);
  gtk_widget_set_tooltip_text (
      button,
      _ ("Special Option points (SO) pay for better aircraft, skills and special weapons."));
  g_object_set_data (G_OBJECT (button), "length", GINT_TO_POINTER (duration->length));
  g_signal_connect (button, "toggled", G_CALLBACK (length_toggled), self);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), first == NULL);
  gtk_box_append (self->lengths, button);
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
  gtk_box_append (self->chips, sortie_chip_new (sortie_report_name (service), NULL, _ ("Service")));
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
                               NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("library/scenario-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, map);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, title);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, chips);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, summary);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, history);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, lengths);
  gtk_widget_class_bind_template_child (widget_class, SortieScenarioCard, start);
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
  /* Translators: %s is the title of a campaign, such as "Midway". */
  g_autofree char *start_name = g_strdup_printf (_ ("Start: %s"), title);

  self->scenario = scenario;

  const SortieSheet *sheet = get_sheet (self);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->summary, sortie_report_card_text (card, "summary", sheet->summary));
  sortie_button_set_lines (GTK_BUTTON (self->start), _ ("Start"), NULL);
  sortie_widget_set_name (self->start, start_name);
  sortie_widget_set_name (GTK_WIDGET (self->history), _ ("History"));
  gtk_menu_button_set_create_popup_func (self->history, create_history, (gpointer)card, NULL);
  add_chips (self, sheet);

  for (int i = 0; i < sheet->n_durations; i++)
    add_length (self, &sheet->durations[i]);

  return GTK_WIDGET (self);
}
