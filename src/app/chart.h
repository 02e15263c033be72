#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_CHART (sortie_chart_get_type ())

typedef enum
{
  SORTIE_CHART_BARS,
  SORTIE_CHART_LINE,
  SORTIE_CHART_GUIDE, /* a dashed line, for what is expected or must be reached */
} SortieChartStyle;

/**
 * SortieChart:
 *
 * Lines and bars over named columns, with a title and a legend. Pointing at a column shows its
 * values, and the accessible description has them all.
 */
G_DECLARE_FINAL_TYPE (SortieChart, sortie_chart, SORTIE, CHART, GtkWidget)

/* @axis says what the columns are, such as "Day". */
GtkWidget *sortie_chart_new (const char *title, const char *axis);

/* Where the labels would not all fit, only some are drawn. */
void sortie_chart_add_column (SortieChart *chart, const char *label);

/* Copies one of @values for each column, all of which must have been added. NAN is a gap. */
void sortie_chart_add_series (SortieChart *chart,
                              const char *name,
                              SortieChartStyle style,
                              const double *values);

/* A named upright line at the start of @column, such as a threshold. */
void sortie_chart_add_mark (SortieChart *chart, const char *name, int column);

G_END_DECLS
