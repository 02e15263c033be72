#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_METER (sortie_meter_get_type ())

/**
 * SortieMeter:
 *
 * A small count as a row of segments. They are drawn in its text color, or in those for success,
 * warning and error if it has bands. Without any it has the style class `empty`.
 */
G_DECLARE_FINAL_TYPE (SortieMeter, sortie_meter, SORTIE, METER, GtkWidget)

void sortie_meter_set (SortieMeter *meter, int value, int n_segments);

/* So many segments are good, up to so many worrying, and the rest bad. A gap parts the bands. */
void sortie_meter_set_bands (SortieMeter *meter, int last_good, int last_worrying);

G_END_DECLS
