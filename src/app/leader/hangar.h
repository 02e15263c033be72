#pragma once

#include "app/column.h"
#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_HANGAR (sortie_hangar_get_type ())

/**
 * SortieHangar:
 *
 * The maintenance crews, and the aircraft that wait for them.
 */
G_DECLARE_FINAL_TYPE (SortieHangar, sortie_hangar, SORTIE, HANGAR, SortieColumn)

GtkWidget *sortie_hangar_new (SortieSession *session);

G_END_DECLS
