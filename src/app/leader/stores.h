#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_STORES (sortie_stores_get_type ())

/**
 * SortieStores:
 *
 * What the whole squadron has, and can buy: Special Option points, crews, sake and rest.
 */
G_DECLARE_FINAL_TYPE (SortieStores, sortie_stores, SORTIE, STORES, SortieColumn)

GtkWidget *sortie_stores_new (SortieSession *session);

G_END_DECLS
