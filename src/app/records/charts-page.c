/* A campaign's score, stress and losses, day by day. */
#include <glib/gi18n.h>

#include "app/chart.h"
#include "app/records/leaf.h"
#include "app/records/pages.h"
#include "leader/duel.h"
#include "report/dossier.h"
#include "report/report.h"

GtkWidget *
sortie_day_chart_new (const SortieChronicle *chronicle, const char *title)
{
  GtkWidget *chart = sortie_chart_new (title, C_ ("chart axis", "Day"));

  for (guint day = 1; day <= chronicle->days->len; day++)
    {
      g_autofree char *label = g_strdup_printf ("%u", day);

      sortie_chart_add_column (SORTIE_CHART (chart), label);
    }

  return chart;
}

static SortieChart *
add_chart (GtkBox *column, const SortieChronicle *chronicle, const char *title)
{
  GtkWidget *chart = sortie_day_chart_new (chronicle, title);

  gtk_box_append (column, sortie_leaf_card_new (chart));

  return SORTIE_CHART (chart);
}

/* The next evaluation to be reached, or the best one. */
static void
add_goal (SortieChart *chart, const SortieChronicle *chronicle, int side)
{
  const SortieDuration *duration =
      sortie_campaign_get_duration (sortie_duel_get_campaign (chronicle->game, side));
  int grade = MAX ((int)sortie_duration_grade (duration, chronicle->now.points[side]) - 1, 0);
  g_autofree double *values = g_new (double, chronicle->days->len);
  /* Translators: %s is an evaluation, such as “Good”. */
  g_autofree char *name = g_strdup_printf (
      _ ("Needed for “%s”"), sortie_report_name (sortie_ref_word (&sortie_grades, grade)));

  for (guint day = 0; day < chronicle->days->len; day++)
    values[day] = duration->thresholds[grade];

  sortie_chart_add_series (chart, name, SORTIE_CHART_GUIDE, values);
}

static void
add_leader_charts (GtkBox *column, const SortieChronicle *chronicle, int side)
{
  g_autofree char *score = sortie_report_of_side (chronicle->game, side, _ ("Victory Points"));
  g_autofree char *stress =
      sortie_report_of_side (chronicle->game, side, _ ("Stress at the End of Each Day"));
  g_autofree double *points = g_new (double, chronicle->days->len);
  g_autofree double *means = g_new (double, chronicle->days->len);
  g_autofree double *peaks = g_new (double, chronicle->days->len);

  for (guint day = 0; day < chronicle->days->len; day++)
    {
      points[day] = sortie_chronicle_get_day (chronicle, day)->points[side];
      sortie_chronicle_measure_stress (chronicle, side, day, &means[day], &peaks[day]);
    }

  SortieChart *chart = add_chart (column, chronicle, score);

  sortie_chart_add_series (chart, _ ("Total"), SORTIE_CHART_LINE, points);
  add_goal (chart, chronicle, side);

  chart = add_chart (column, chronicle, stress);
  sortie_chart_add_series (chart, _ ("Squadron’s mean"), SORTIE_CHART_LINE, means);
  sortie_chart_add_series (chart, _ ("Most stressed pilot"), SORTIE_CHART_LINE, peaks);
}

static void
add_mustangs_charts (GtkBox *column, const SortieChronicle *chronicle)
{
  SortieChart *score = add_chart (column, chronicle, _ ("Campaign Points"));
  SortieChart *toll = add_chart (column, chronicle, _ ("Aircraft Lost"));
  g_autofree double *points = g_new (double, chronicle->days->len);
  g_autofree double *losses = g_new (double, chronicle->days->len);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      const char *name = sortie_report_name (sortie_ref_word (&mustangs_sides, side));

      for (guint day = 0; day < chronicle->days->len; day++)
        {
          points[day] = sortie_chronicle_get_day (chronicle, day)->points[side];
          losses[day] = sortie_chronicle_get_day (chronicle, day)->losses[side];
        }

      sortie_chart_add_series (score, name, SORTIE_CHART_LINE, points);
      sortie_chart_add_series (toll, name, SORTIE_CHART_BARS, losses);
    }
}

GtkWidget *
sortie_charts_page_new (const SortieChronicle *chronicle)
{
  if (chronicle->days->len == 0)
    return sortie_leaf_blank_new (_ ("Nothing to Chart Yet"),
                                  _ ("The charts begin with the campaign’s first day."));

  GtkBox *column;
  GtkWidget *page = sortie_leaf_new (&column);

  if (sortie_chronicle_is_mustangs (chronicle))
    add_mustangs_charts (column, chronicle);
  else
    for (int side = 0; side < sortie_chronicle_count_sides (chronicle); side++)
      add_leader_charts (column, chronicle, side);

  return page;
}
