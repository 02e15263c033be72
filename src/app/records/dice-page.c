/* A game's dice, beside what chance predicts. */
#include <glib/gi18n.h>

#include "app/chart.h"
#include "app/lists.h"
#include "app/records/leaf.h"
#include "app/records/pages.h"
#include "app/widgets.h"
#include "report/luck.h"
#include "report/report.h"

static GtkWidget *
new_faces_chart (const SortieFaces *faces)
{
  SortieChart *chart =
      SORTIE_CHART (sortie_chart_new (_ ("How the Dice Fell"), C_ ("chart axis", "Face")));
  double counts[SORTIE_DIE_SIDES];
  double expected[SORTIE_DIE_SIDES];

  for (int i = 0; i < SORTIE_DIE_SIDES; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", i + 1);

      sortie_chart_add_column (chart, label);
      counts[i] = faces->counts[i];
      expected[i] = faces->n_dice / (double)SORTIE_DIE_SIDES;
    }

  sortie_chart_add_series (chart, _ ("Thrown"), SORTIE_CHART_BARS, counts);
  sortie_chart_add_series (chart, _ ("Expected"), SORTIE_CHART_GUIDE, expected);

  return sortie_leaf_card_new (GTK_WIDGET (chart));
}

static void
add_mean (GtkListBox *list, const char *title, const SortieFaces *faces)
{
  if (faces->n_dice == 0)
    return;

  g_autofree char *sentence = sortie_faces_tell_mean (faces);

  gtk_list_box_append (list, GTK_WIDGET (sortie_row_new (title, sentence)));
}

static void
add_means (GtkBox *column, const SortieChronicle *chronicle, const SortieLuck *luck)
{
  gboolean is_mustangs = sortie_chronicle_is_mustangs (chronicle);
  GtkListBox *list = sortie_list_new ();

  add_mean (list, _ ("All dice"), &luck->all);

  if (is_mustangs)
    {
      add_mean (list, _ ("The Allies’ dice"), &luck->sides[0]);
      add_mean (list, _ ("The Axis’ dice"), &luck->sides[1]);
    }
  else
    {
      gboolean is_for_two = sortie_chronicle_count_sides (chronicle) > 1;

      add_mean (list, is_for_two ? _ ("The attacker’s dice") : _ ("Your pilots’ dice"),
                &luck->sides[0]);
      add_mean (list, is_for_two ? _ ("The defender’s dice") : _ ("The enemy’s dice"),
                &luck->sides[1]);
    }

  sortie_leaf_add_heading (column, _ ("Means"));
  gtk_box_append (column, GTK_WIDGET (list));
}

static GtkWidget *
new_outcome (const SortieOutcomeTally *tally)
{
  g_autofree char *title = g_strdup_printf (
      /* Translators: an outcome such as “Hit”, how often it came, and how often it could have. */
      ngettext ("%1$s: %2$d of %3$d roll", "%1$s: %2$d of %3$d rolls", tally->n_rolls),
      sortie_report_name (tally->outcome), tally->count, tally->n_rolls);
  g_autofree char *subtitle = g_strdup_printf (_ ("Expected %1$.1f, and usually %2$d to %3$d"),
                                               tally->expected, tally->low, tally->high);
  AdwActionRow *row = sortie_row_new (title, subtitle);

  if (tally->count < tally->low || tally->count > tally->high)
    adw_action_row_add_suffix (
        row,
        sortie_chip_new (tally->count < tally->low ? _ ("Unusually few") : _ ("Unusually many"),
                         "warning", NULL));

  return GTK_WIDGET (row);
}

static void
add_outcomes (GtkBox *column, const SortieLuck *luck)
{
  GtkBox *halves[2];
  GtkBox *both = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 18, NULL);
  int lengths[2] = { 0 };
  int half = 0;
  GtkListBox *list = NULL;

  sortie_leaf_add_heading (column, _ ("Outcomes"));
  sortie_leaf_add_text (
      column,
      g_strdup (_ ("What is expected is the sum of the exact odds of each roll, with all its "
                   "modifiers. With fair dice, up to one line in twenty is unusual.")),
      "dim-label");

  if (luck->n_without_odds > 0)
    sortie_leaf_add_text (
        column,
        g_strdup_printf (ngettext ("%d roll was saved without its odds, and is left out here.",
                                   "%d rolls were saved without their odds, and are left out here.",
                                   luck->n_without_odds),
                         luck->n_without_odds),
        "dim-label");

  gtk_box_append (column, GTK_WIDGET (both));

  for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
    {
      halves[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
      gtk_box_append (both, GTK_WIDGET (halves[i]));
    }

  for (guint i = 0; i < luck->outcomes->len; i++)
    {
      const SortieOutcomeTally *tally = &g_array_index (luck->outcomes, SortieOutcomeTally, i);

      if (i == 0 || !sortie_ref_equal (tally->kind, tally[-1].kind))
        {
          half = lengths[1] < lengths[0];
          lengths[half]++;
          list = sortie_list_new ();
          gtk_box_append (halves[half], sortie_paragraph_new (sortie_report_name (tally->kind),
                                                              "caption-heading section"));
          gtk_box_append (halves[half], GTK_WIDGET (list));
        }

      gtk_list_box_append (list, new_outcome (tally));
      lengths[half]++;
    }
}

GtkWidget *
sortie_dice_page_new (const SortieChronicle *chronicle)
{
  g_autoptr (SortieLuck) luck = sortie_luck_new (chronicle->log);

  if (luck->all.n_dice == 0)
    return sortie_leaf_blank_new (_ ("No Dice Yet"),
                                  _ ("Every die that is thrown in the open is counted here."));

  GtkBox *column;
  GtkWidget *page = sortie_leaf_new (&column);

  sortie_leaf_add_text (column, sortie_faces_tell_verdict (&luck->all), "lede");
  gtk_box_append (column, new_faces_chart (&luck->all));
  add_means (column, chronicle, luck);
  add_outcomes (column, luck);

  return page;
}
