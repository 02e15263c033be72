#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* A column with the card as it looks in play, under any faults of the card as a whole. While a
 * value cannot be read, it keeps the last picture. */
GtkWidget *sortie_card_picture_new (SortieDraftCard *card);

G_END_DECLS
