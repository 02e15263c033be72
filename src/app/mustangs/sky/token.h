#pragma once

#include "app/mustangs/sky/sprites.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SKY_TOKEN (sortie_sky_token_get_type ())

/**
 * SortieSkyToken:
 *
 * The button for one figure. It glides from where it stood to where its new figure stands.
 */
G_DECLARE_FINAL_TYPE (SortieSkyToken, sortie_sky_token, SORTIE, SKY_TOKEN, GtkButton)

SortieSkyToken *sortie_sky_token_new (const SortieSkyFigure *figure);

const SortieSkyFigure *sortie_sky_token_get_figure (SortieSkyToken *self);
void sortie_sky_token_set_figure (SortieSkyToken *self, const SortieSkyFigure *figure);

/* Where it is at this moment. */
SortieDisc sortie_sky_token_get_disc (SortieSkyToken *self);

/* As the members of a SortieSprite. */
void sortie_sky_token_set_pointed (SortieSkyToken *self, gboolean pointed);
void sortie_sky_token_set_distant (SortieSkyToken *self, gboolean distant, float bearing);

G_END_DECLS
