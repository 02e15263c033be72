/* The lists in a form: adding, removing and reordering their items. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* Puts the widgets for the item at @item into the spot's widget, and also into @widgets. */
typedef void (*SortieItemFunc) (SortieSpot *list, const char *item, GPtrArray *widgets);

/* Keeps @container filled with the items of the list at @path. Widgets stand for a place in the
 * list and are never remade, so the focus outlasts any change. */
void sortie_items_follow (gpointer container,
                          SortieDraftCard *card,
                          const char *path,
                          SortieItemFunc make);

static inline gboolean
sortie_list_is_fixed (const SortieField *field)
{
  return field->min_count == field->capacity;
}

/* Adds an item to the list at @path, after asking which if it is a word, a card or an effect. */
GtkWidget *sortie_adder_new (SortieDraftCard *card, const char *path);

/* A menu that moves or removes the item at @item. */
GtkWidget *sortie_item_menu_new (SortieDraftCard *card, const char *item);

/* A list of words or cards, each a chip with that menu. */
GtkWidget *sortie_tokens_new (SortieDraftCard *card, const char *path);

G_END_DECLS
