#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_HEX_SKY (sortie_hex_sky_get_type ())

/**
 * SortieHexSky:
 *
 * The board of a Mustangs fight, with its own zoom buttons. It answers the questions about a place
 * or a unit: PLACE, MARK, SPOT and FIRE (all but holding fire). It shows each event in turn.
 *
 * Properties:
 * - `selected-unit` (int): the number of the unit whose arcs are shown, or 0. It moves to the unit
 *   that a question is about, and to one that the player clicks.
 *
 * gtk_widget_grab_focus() puts the focus on the suggested answer, or else on the selected unit.
 */
G_DECLARE_FINAL_TYPE (SortieHexSky, sortie_hex_sky, SORTIE, HEX_SKY, GtkWidget)

GtkWidget *sortie_hex_sky_new (SortieSession *session);

int sortie_hex_sky_get_selected_unit (SortieHexSky *self);
void sortie_hex_sky_set_selected_unit (SortieHexSky *self, int number);

G_END_DECLS
