/* Buttons that open a list of choices, which can be searched if it is long. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* Shows the word, card or picture at @path, and replaces it. */
GtkWidget *sortie_picker_new (SortieDraftCard *card, const char *path);

typedef void (*SortiePickFunc) (SortieSpot *spot, const char *id);

/* Lets @button, which has a spot, offer the choices of the field at @path. Without @repeats, those
 * that are in that list already are left out. */
void sortie_picker_offer (GtkMenuButton *button,
                          const char *path,
                          gboolean repeats,
                          SortiePickFunc pick);

G_END_DECLS
