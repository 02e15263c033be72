#pragma once

#include <gtk/gtk.h>

#include "app/mustangs/muster/force.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_FORCE_PICKER (sortie_force_picker_get_type ())

/**
 * SortieForcePicker:
 *
 * The cards of one side's aircraft, beside those chosen so far and their pilots. It works on a copy
 * of the game, and tells which rule the choice breaks.
 *
 * Signals:
 * - `done (const SortieForce *)`: the force is legal.
 */
G_DECLARE_FINAL_TYPE (SortieForcePicker, sortie_force_picker, SORTIE, FORCE_PICKER, GtkBox)

/* @game stands at the side's selection. The picker opens with that, filled up as suggested.
 * Advice reckons with @enemy, which is empty unless his force is agreed openly. */
GtkWidget *sortie_force_picker_new (const SortieGame *game, const SortieForce *enemy);

G_END_DECLS
