#include "app/leader/card-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/play-frame.h"
#include "app/portrait.h"
#include "app/rule-popover.h"
#include "app/sides.h"
#include "app/widgets.h"
#include "files/games.h"
#include "report/cards.h"
#include "report/report.h"

#define PILOT_KEY "sortie-pilot"
#define CARD_WIDTH 480
#define PILOT_WIDTH 720
#define HEADER_HEIGHT 64
#define MAX_HEIGHT 600

/* In a narrow sheet, a value with more characters goes under its label. */
#define LONGEST_BESIDE 22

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

      if (gtk_widget_has_css_class (GTK_WIDGET (grid), "narrow")
          && g_utf8_strlen (fact->value, -1) > LONGEST_BESIDE)
        {
          gtk_grid_attach (grid, sortie_paragraph_new (fact->label, "dim-label"), 0, row++, 2, 1);
          gtk_grid_attach (grid, sortie_paragraph_new (fact->value, "under"), 0, row, 2, 1);
          continue;
        }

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

typedef enum
{
  COLUMN_STRESS,
  COLUMN_SPEED,
  COLUMN_AIR,
  COLUMN_GROUND,
  COLUMN_AGGRESSION,
  COLUMN_COOL, /* from here on, the Shaken row has nothing of its own */
  COLUMN_AWARENESS,
  COLUMN_SPIRIT,
  COLUMN_ECM,
  COLUMN_IGNORE,
  COLUMN_XP,
  COLUMN_TECHNIQUES,
  COLUMN_SKILLS,
  N_COLUMNS,
} Column;

static char *
print_count (int count)
{
  return count > 0 ? g_strdup_printf ("%d", count) : g_strdup ("–");
}

static char *
describe_cell (const SortieLevel *level, const SortieStats *stats, Column column)
{
  switch (column)
    {
    case COLUMN_STRESS:
      return g_strdup_printf ("%d–%d", stats == &level->okay ? 0 : level->okay.max_stress + 1,
                              stats->max_stress);
    case COLUMN_SPEED:
      return g_strdup (stats->fast ? C_ ("speed", "Fast") : C_ ("speed", "Slow"));
    case COLUMN_AIR:
      return sortie_report_signed (stats->air);
    case COLUMN_GROUND:
      return sortie_report_signed (stats->ground);
    case COLUMN_AGGRESSION:
      return stats->aggression == SORTIE_DASH ? g_strdup ("–")
                                              : sortie_report_signed (stats->aggression);
    case COLUMN_COOL:
      return print_count (level->cool);
    case COLUMN_AWARENESS:
      return print_count (level->awareness);
    case COLUMN_SPIRIT:
      return print_count (level->spirit);
    case COLUMN_ECM:
      return sortie_report_signed (level->ecm);
    case COLUMN_IGNORE:
      return print_count (level->ignore);
    case COLUMN_XP:
      return print_count (level->xp);
    case COLUMN_TECHNIQUES:
      return sortie_text_techniques (level);
    default:
      return sortie_text_skills (level);
    }
}

/* Whether @level has anything to show there. */
static gboolean
fills_column (const SortiePilotCard *card, const SortieLevel *level, Column column)
{
  SortieRole role = card->aircraft->role;

  switch (column)
    {
    case COLUMN_SPEED:
      return role == SORTIE_ROLE_TACTICAL;
    case COLUMN_AIR:
    case COLUMN_GROUND:
      return role != SORTIE_ROLE_JAMMER;
    case COLUMN_AGGRESSION:
      return level->okay.aggression > 0;
    case COLUMN_COOL:
      return role != SORTIE_ROLE_GCI;
    case COLUMN_SPIRIT:
      return level->spirit > 0;
    case COLUMN_ECM:
      return level->ecm != 0;
    case COLUMN_IGNORE:
      return level->ignore > 0;
    case COLUMN_TECHNIQUES:
      return role == SORTIE_ROLE_JAMMER;
    case COLUMN_SKILLS:
      return level->n_skills > 0 || level->no_ordnance;
    default:
      return TRUE;
    }
}

/* Under the headings, each level has a rule, its Okay row and its Shaken row. */
static int
get_row (int index)
{
  return 2 + 3 * index;
}

static const SortieLevel *
get_level (const SortiePilotCard *card, int index)
{
  return sortie_pilot_card_get_level (card, sortie_pilot_card_get_rank (card, index));
}

/* Returns FALSE if the card has no use for it. */
static gboolean
fill_column (GtkGrid *grid, const SortiePilotCard *card, Column column, int x)
{
  const char *const headings[N_COLUMNS] = { _ ("Stress"),     _ ("Speed"),
                                            _ ("Air"),        _ ("Ground"),
                                            _ ("Aggression"), _ ("Cool"),
                                            _ ("Awareness"),  sortie_pilot_card_name_spirit (card),
                                            _ ("ECM"),        _ ("Averts events on"),
                                            _ ("XP"),         _ ("Jamming and its stress"),
                                            _ ("Skills") };

  gboolean needed = FALSE;

  for (int i = 0; i < sortie_pilot_card_count_ranks (card); i++)
    needed |= fills_column (card, get_level (card, i), column);

  if (!needed)
    return FALSE;

  attach_text (grid, g_strdup (headings[column]), "caption-heading", x, 0);

  for (int i = 0; i < sortie_pilot_card_count_ranks (card); i++)
    {
      const SortieLevel *level = get_level (card, i);

      attach_text (grid, describe_cell (level, &level->okay, column), NULL, x, get_row (i));
      if (column < COLUMN_COOL)
        attach_text (grid, describe_cell (level, &level->shaken, column), "dim-label", x,
                     get_row (i) + 1);
    }

  return TRUE;
}

static void
fill_levels (GtkGrid *grid, const SortiePilotCard *card)
{
  int width = 1;

  attach_text (grid, g_strdup (_ ("Rank")), "caption-heading", 0, 0);

  for (Column column = 0; column < N_COLUMNS; column++)
    width += fill_column (grid, card, column, width);

  for (int i = 0; i < sortie_pilot_card_count_ranks (card); i++)
    {
      gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, get_row (i) - 1,
                       width, 1);
      attach_text (
          grid, g_strdup (sortie_word_name (&sortie_ranks, sortie_pilot_card_get_rank (card, i))),
          "heading", 0, get_row (i));
      attach_text (grid, g_strdup (sortie_word_name (&sortie_conditions, SORTIE_CONDITION_SHAKEN)),
                   "dim-label", 0, get_row (i) + 1);
    }

  gtk_widget_set_visible (GTK_WIDGET (grid), TRUE);
}

/* Left to itself, the window would be as tall as its text is at its narrowest. */
static void
fit_window (GtkWindow *window, GtkWidget *sheet, int width)
{
  int least_width;
  int height;

  gtk_widget_measure (sheet, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (sheet, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_window_set_default_size (window, width, MIN (height + HEADER_HEIGHT, MAX_HEIGHT));
}

static void
fill_sheet (GtkBuilder *builder, const SortieCard *card)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")),
                      sortie_card_name (card));
  sortie_portrait_show (GTK_IMAGE (gtk_builder_get_object (builder, "picture")),
                        sortie_persona_of (sortie_ref_card (card)).portrait,
                        sortie_card_get_icon (card));
  sortie_label_take_or_hide (GTK_LABEL (gtk_builder_get_object (builder, "story")),
                             g_strdup (sortie_card_story (card)));
  fill_facts (GTK_GRID (gtk_builder_get_object (builder, "facts")), card);

  if (pilot != NULL)
    fill_levels (GTK_GRID (gtk_builder_get_object (builder, "levels")), pilot);
}

GtkWidget *
sortie_card_sheet_new (const SortieCard *card)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();

  gtk_builder_add_objects_from_resource (builder, SORTIE_UI ("leader/card-dialog.ui"),
                                         (const char *[]){ "sheet", NULL }, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (gtk_builder_get_object (builder, "facts")), "narrow");
  fill_sheet (builder, card);

  return g_object_new (ADW_TYPE_BIN, "child", gtk_builder_get_object (builder, "sheet"), NULL);
}

static void
dossier_clicked (GtkWidget *button, GtkWidget *frame)
{
  SortieRef pilot = sortie_ref_card (g_object_get_data (G_OBJECT (button), PILOT_KEY));

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (button)));
  sortie_play_frame_show_record (frame, pilot);
}

static void
offer_dossier (GObject *button, GtkWidget *widget, const SortiePilotCard *pilot)
{
  g_object_set_data (button, PILOT_KEY, (gpointer)pilot);
  g_signal_connect_object (button, "clicked", G_CALLBACK (dossier_clicked),
                           gtk_widget_get_ancestor (widget, SORTIE_TYPE_PLAY_FRAME), 0);
  gtk_widget_set_visible (GTK_WIDGET (button), TRUE);
}

void
sortie_card_dialog_show (GtkWidget *widget, const SortieCard *card)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("leader/card-dialog.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  const SortiePilotCard *pilot = sortie_ref_get_card (sortie_ref_card (card), &sortie_pilot_cards);

  gtk_window_set_title (window, sortie_card_name (card));
  fill_sheet (builder, card);

  if (pilot != NULL && sortie_play_frame_has_dossier (widget, sortie_ref_card (pilot)))
    offer_dossier (gtk_builder_get_object (builder, "dossier"), widget, pilot);

  GtkWidget *sheet = GTK_WIDGET (gtk_builder_get_object (builder, "sheet"));

  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (sheet)), TRUE);
  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    if ((*rules)->mark == card->term.only)
      gtk_box_append (GTK_BOX (sheet), sortie_card_rules_new (*rules, card));

  fit_window (window, sheet, pilot != NULL ? PILOT_WIDTH : CARD_WIDTH);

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
