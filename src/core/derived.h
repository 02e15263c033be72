/* Tables that follow from the cards alone, so that play need not work them out again. */
#pragma once

#include "core/content.h"

G_BEGIN_DECLS

/* Returns one block, which is freed with g_free(). */
typedef gpointer (*SortieDeriveFunc) (gconstpointer user_data);

/* What @func made of @user_data when @content was first asked for @func and @key. It lives as long
 * as the cards, and any thread may ask. */
gconstpointer sortie_content_derive (SortieContent *content,
                                     SortieDeriveFunc func,
                                     gconstpointer key,
                                     gconstpointer user_data);

G_END_DECLS
