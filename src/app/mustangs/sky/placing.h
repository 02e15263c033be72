/* Where the children of a sky go in its view. */
#pragma once

#include "app/mustangs/sky/token.h"

G_BEGIN_DECLS

/* Puts @controls in a corner, and each token where the camera sees it. An aircraft that is out of
 * view stands in at the edge. */
void sortie_sky_place_tokens (const SortieCamera *camera, GPtrArray *tokens, GtkWidget *controls);

/* Puts @callout where it hides the least, and never over @anchor if it can be helped. */
void sortie_sky_place_callout (const SortieCamera *camera, GtkWidget *callout, GtkWidget *anchor);

/* The token that lies nearest to @from towards @angle, or NULL. */
GtkWidget *sortie_sky_find_neighbor (GPtrArray *tokens, GtkWidget *from, float angle);

G_END_DECLS
