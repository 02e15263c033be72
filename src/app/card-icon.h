#pragma once

#include "leader/cards.h"

G_BEGIN_DECLS

/* The name of the icon for any card or counter; it is never freed. A card whose own picture is
 * unknown gets a generic one. */
const char *sortie_card_get_icon (gconstpointer card);

G_END_DECLS
