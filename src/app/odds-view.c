#include "app/odds-view.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/widgets.h"
#include "report/report.h"

#define MAX_COLUMNS 8
#define COLUMN_HEIGHT 42
#define ROW_LENGTH 90
#define THINNEST_BAR 2

struct _SortieOddsView
{
  SortieColumn parent_instance;
};

G_DEFINE_FINAL_TYPE (SortieOddsView, sortie_odds_view, SORTIE_TYPE_COLUMN)

static GtkWidget *
new_text (const char *text, const char *style, float xalign)
{
  GtkWidget *label = sortie_paragraph_new (text, style);

  g_object_set (label, "xalign", xalign, "max-width-chars", 32, "wrap-mode", PANGO_WRAP_WORD, NULL);

  return label;
}

static GtkWidget *
new_chance (double chance, float xalign)
{
  g_autofree char *text = sortie_report_chance (chance);

  return new_text (text, "figure", xalign);
}

static GtkWidget *
new_bar (int width, int height)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (bar, "bar");
  gtk_widget_set_size_request (bar, width, height);

  return bar;
}

static void
add_modifier (GtkBox *box, const char *name, const char *style, int amount)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *source = new_text (name, style, 0);
  g_autofree char *value = sortie_report_signed (amount);

  gtk_widget_set_hexpand (source, TRUE);
  gtk_box_append (GTK_BOX (row), source);
  gtk_box_append (GTK_BOX (row), new_text (value, "figure", 1));
  gtk_box_append (box, row);
}

static char *
name_rolls (const SortieRoll *roll, int copies)
{
  g_autofree char *title = sortie_report_roll_title (roll);

  /* Translators: a salvo of %1$d like rolls; %2$s is such as "250 kg bomb at Fleet Carrier". */
  return copies > 1 ? g_strdup_printf (_ ("%1$d × %2$s"), copies, title) : g_steal_pointer (&title);
}

/* In a mixed salvo there is room only for the sum of each weapon's modifiers. */
static void
add_roll (GtkBox *box, const SortieRoll *roll, int copies, gboolean is_mixed)
{
  g_autofree char *title = name_rolls (roll, copies);
  g_autofree char *needs = sortie_report_roll_needs (roll);

  if (is_mixed)
    add_modifier (box, title, "figure", sortie_roll_sum_modifiers (roll));
  else
    gtk_box_append (box, new_text (title, "heading", 0));

  for (int i = 0; i < roll->n_modifiers && !is_mixed; i++)
    add_modifier (box, sortie_report_name (roll->modifiers[i].source), "note",
                  roll->modifiers[i].value);
  if (needs != NULL && *needs != '\0')
    gtk_box_append (box, new_text (needs, "note", 0));
}

/* How many of the first @n_rolls are made with the same weapon as @roll. */
static int
count_alike (const SortieOdds *odds, const SortieRoll *roll, int n_rolls)
{
  int count = 0;

  for (int i = 0; i < n_rolls; i++)
    count += sortie_ref_equal (odds->rolls[i].with, roll->with);

  return count;
}

static char *
name_column (int hits, gboolean or_more, gboolean destroys)
{
  if (destroys)
    return g_strdup (C_ ("odds", "destroyed"));
  if (hits == 0)
    return g_strdup (C_ ("odds", "miss"));
  if (hits == 1)
    return g_strdup (C_ ("odds", "1 hit"));

  return g_strdup_printf (or_more ? "%d+" : "%d", hits);
}

static GtkWidget *
new_hit_columns (const SortieOdds *odds, int hits_needed)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 2, NULL);
  gboolean can_destroy = hits_needed > 0 && hits_needed <= odds->max_hits;
  int most = can_destroy ? hits_needed : odds->max_hits;
  int last = MIN (most, MAX_COLUMNS - 1);
  double chances[MAX_COLUMNS] = { 0 };
  double highest = 0;

  /* With too many columns the higher counts share one, but destruction keeps its own. */
  int shared = can_destroy && most > last ? last - 1 : last;

  for (int hits = 0; hits <= odds->max_hits; hits++)
    {
      int column = can_destroy && hits >= hits_needed ? last : MIN (hits, shared);

      chances[column] += odds->hits[hits];
      highest = MAX (highest, chances[column]);
    }

  for (int column = 0; column <= last; column++)
    {
      gboolean destroys = can_destroy && column == last;
      g_autofree char *name = name_column (column, column == shared && most > last, destroys);
      GtkWidget *stack = sortie_column_new (2);
      GtkWidget *caption = new_text (name, destroys ? "decisive" : "note", 0.5F);
      int height = (int)(COLUMN_HEIGHT * chances[column] / highest);

      if (chances[column] <= 0)
        continue;

      gtk_label_set_wrap (GTK_LABEL (caption), FALSE);
      gtk_widget_set_valign (stack, GTK_ALIGN_END);
      gtk_widget_set_hexpand (stack, TRUE);
      if (destroys)
        gtk_widget_add_css_class (stack, "decisive");
      gtk_box_append (GTK_BOX (stack), new_chance (chances[column], 0.5F));
      gtk_box_append (GTK_BOX (stack), new_bar (-1, MAX (height, THINNEST_BAR)));
      gtk_grid_attach (GTK_GRID (grid), stack, column, 0, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), caption, column, 1, 1, 1);
    }

  return grid;
}

static GtkWidget *
new_outcome_rows (const SortieOdds *odds)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL);

  for (int i = 0; i < odds->n_outcomes; i++)
    {
      const SortieChance *outcome = &odds->outcomes[i];
      GtkWidget *name =
          new_text (sortie_report_name ((SortieRef){ outcome->outcome, 0 }), "note", 0);
      GtkWidget *track = new_bar (ROW_LENGTH, -1);

      gtk_widget_set_hexpand (name, TRUE);
      gtk_widget_add_css_class (track, "track");
      gtk_widget_set_valign (track, GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (track), new_bar ((int)(ROW_LENGTH * outcome->chance), 10));
      gtk_grid_attach (GTK_GRID (grid), name, 0, i, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), track, 1, i, 1, 1);
      gtk_grid_attach (GTK_GRID (grid), new_chance (outcome->chance, 1), 2, i, 1, 1);
    }

  return grid;
}

void
sortie_odds_view_set_odds (SortieOddsView *view, const SortieOdds *odds, int hits_needed)
{
  GtkBox *box = GTK_BOX (view);

  sortie_box_clear (box);

  if (odds->n_rolls == 0)
    return;

  gboolean is_mixed = count_alike (odds, &odds->rolls[0], odds->n_rolls) < odds->n_rolls;

  for (int i = 0; i < odds->n_rolls; i++)
    if (count_alike (odds, &odds->rolls[i], i) == 0)
      add_roll (box, &odds->rolls[i], count_alike (odds, &odds->rolls[i], odds->n_rolls), is_mixed);

  GtkWidget *chart =
      odds->rolls[0].counts_hits ? new_hit_columns (odds, hits_needed) : new_outcome_rows (odds);
  g_autofree char *summary = sortie_report_odds_to_destroy (odds, hits_needed);

  gtk_widget_set_margin_top (chart, 4);
  gtk_box_append (box, chart);

  if (odds->has_hazard)
    {
      g_autofree char *hazard = sortie_report_hazard (odds);
      GtkWidget *warning = sortie_paragraph_new (hazard, "caption");

      gtk_label_set_max_width_chars (GTK_LABEL (warning), 32);
      gtk_box_append (box, warning);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, summary,
                                  -1);
}

static void
sortie_odds_view_class_init (SortieOddsViewClass *view_class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (view_class), "odds");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (view_class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_odds_view_init (SortieOddsView *view)
{
}

GtkWidget *
sortie_odds_view_new (void)
{
  return g_object_new (SORTIE_TYPE_ODDS_VIEW, "spacing", 2, "hexpand", FALSE, NULL);
}
