#pragma once

#include "app/session.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_THEATER_MAP (sortie_theater_map_get_type ())

/**
 * SortieTheaterMap:
 *
 * Where a campaign is fought: the coasts, the base, the stress zones and the targets.
 */
G_DECLARE_FINAL_TYPE (SortieTheaterMap, sortie_theater_map, SORTIE, THEATER_MAP, GtkWidget)

/* The session's campaign, with a pin for each target. */
GtkWidget *sortie_theater_map_new (SortieSession *session);

/* A mere picture, for any size. @sheet must outlive it. */
GtkWidget *sortie_theater_map_new_for_sheet (const SortieSheet *sheet);

G_END_DECLS
