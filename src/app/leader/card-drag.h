/* Dragging a card from one widget to another. */
#pragma once

#include "app/leader/card-dialog.h"

G_BEGIN_DECLS

/* Lets @widget be dragged whenever @get_card gives a card. A second call changes nothing. */
void sortie_card_drag_offer (gpointer widget, SortieGetCardFunc get_card);

/* Whether @card can be dropped on @widget. If @drop is set, it is being dropped now. */
typedef gboolean (*SortieDropFunc) (gpointer widget, const SortieCard *card, gboolean drop);

void sortie_card_drag_accept (gpointer widget, SortieDropFunc func);

G_END_DECLS
