#include "app/leader/card-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/leader/card-icon.h"
#include "app/leader/card-text.h"
#include "app/widgets.h"
#include "report/cards.h"
#include "report/report.h"

static void
attach_text (GtkGrid *grid, char *text, const char *style, int column, int row)
{
  GtkWidget *label = sortie_paragraph_new (text, style);

  g_object_set (label, "wrap-mode", PANGO_WRAP_WORD, "yalign", 0.0, "hexpand", column > 0, NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  g_free (text);
}

/* Adds the facts of @card from @row on, and returns the row after them. */
static int
add_facts (GtkGrid *grid, const SortieCard *card, int row)
{
  g_autoptr (GArray) facts = sortie_report_card_facts (card);

  for (guint i = 0; i < facts->len; i++, row++)
    {
      const SortieFact *fact = &g_array_index (facts, SortieFact, i);

      attach_text (grid, g_strdup (fact->label), "dim-label", 0, row);
      attach_text (grid, g_strdup (fact->value), NULL, 1, row);
    }

  return row;
}

/* The same under the card's name, for one that another card points to. @card may be NULL. */
static int
add_part (GtkGrid *grid, gconstpointer card, int row)
{
  if (card == NULL)
    return row;

  GtkWidget *heading = sortie_paragraph_new (sortie_card_name (card), "heading");

  gtk_widget_set_margin_top (heading, 6);
  gtk_grid_attach (grid, heading, 0, row, 2, 1);

  return add_facts (grid, card, row + 1);
}

static void
fill_facts (GtkGrid *grid, const SortieCard *card)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);
  const SortieCounterCard *counter =
      sortie_ref_get_card (sortie_ref_card (card), &sortie_counter_cards);
  int row = pilot != NULL ? add_part (grid, pilot->aircraft, 0) : add_facts (grid, card, 0);

  if (counter != NULL)
    add_part (grid, counter->bandit, add_part (grid, counter->site, row));
}

static void
fill_stats (GtkGrid *grid, const SortieStats *stats, int least_stress, const char *style, int row)
{
  attach_text (grid, g_strdup_printf ("%d–%d", least_stress, stats->max_stress), style, 1, row);
  attach_text (grid, g_strdup (stats->fast ? C_ ("speed", "Fast") : C_ ("speed", "Slow")), style, 2,
               row);
  attach_text (grid, sortie_report_signed (stats->air), style, 3, row);
  attach_text (grid, sortie_report_signed (stats->ground), style, 4, row);
  attach_text (grid,
               stats->aggression == SORTIE_DASH ? g_strdup ("–")
                                                : sortie_report_signed (stats->aggression),
               style, 5, row);
}

static void
fill_levels (GtkGrid *grid, const SortiePilotCard *card)
{
  const char *const headings[] = { _ ("Rank"),   _ ("Stress"),     _ ("Speed"), _ ("Air"),
                                   _ ("Ground"), _ ("Aggression"), _ ("Cool"),  _ ("Awareness"),
                                   _ ("Spirit"), _ ("XP") };

  for (int i = 0; i < (int)G_N_ELEMENTS (headings); i++)
    attach_text (grid, g_strdup (headings[i]), "caption-heading", i, 0);

  for (int rank = 0; rank < card->n_levels; rank++)
    {
      const SortieLevel *level = &card->levels[rank];
      int row = 1 + 3 * rank;

      gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, row++,
                       G_N_ELEMENTS (headings), 1);
      attach_text (grid, g_strdup (sortie_word_name (&sortie_ranks, rank)), "heading", 0, row);
      fill_stats (grid, &level->okay, 0, NULL, row);
      attach_text (grid, g_strdup_printf ("%d", level->cool), NULL, 6, row);
      attach_text (grid, g_strdup_printf ("%d", level->awareness), NULL, 7, row);
      attach_text (grid, g_strdup_printf ("%d", level->spirit), NULL, 8, row);
      attach_text (grid, level->xp > 0 ? g_strdup_printf ("%d", level->xp) : g_strdup ("–"), NULL,
                   9, row++);
      attach_text (grid, g_strdup (sortie_word_name (&sortie_conditions, SORTIE_CONDITION_SHAKEN)),
                   "dim-label", 0, row);
      fill_stats (grid, &level->shaken, level->okay.max_stress + 1, "dim-label", row);
    }

  gtk_widget_set_visible (GTK_WIDGET (grid), TRUE);
}

void
sortie_card_dialog_show (GtkWidget *widget, const SortieCard *card)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("leader/card-dialog.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);

  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_builder_get_object (builder, "picture")),
                                sortie_card_get_icon (card));
  sortie_label_take_or_hide (GTK_LABEL (gtk_builder_get_object (builder, "story")),
                             g_strdup (sortie_card_story (card)));
  fill_facts (GTK_GRID (gtk_builder_get_object (builder, "facts")), card);

  if (pilot != NULL)
    {
      fill_levels (GTK_GRID (gtk_builder_get_object (builder, "levels")), pilot);

      gtk_window_set_default_size (window, 720, 600);
    }

  gtk_window_set_title (window, sortie_card_name (card));
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_present (window);
}

static gboolean
open_card (GtkWidget *widget, GVariant *arguments, gpointer get_card)
{
  const SortieCard *card = ((SortieGetCardFunc)get_card) (widget);

  if (card != NULL)
    sortie_card_dialog_show (widget, card);

  return card != NULL;
}

static void
on_gesture (gpointer get_card, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  open_card (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)), NULL, get_card);
}

static void
on_released (GtkGesture *gesture, int n_presses, double x, double y, gpointer get_card)
{
  on_gesture (get_card, gesture);
}

static void
on_held (GtkGesture *gesture, double x, double y, gpointer get_card)
{
  on_gesture (get_card, gesture);
}

void
sortie_card_dialog_attach (gpointer widget, SortieGetCardFunc get_card)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect (click, "released", G_CALLBACK (on_released), (gpointer)get_card);
  g_signal_connect (hold, "pressed", G_CALLBACK (on_held), (gpointer)get_card);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (open_card, (gpointer)get_card, NULL)));
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, hold);
  gtk_widget_add_controller (widget, keys);
}
