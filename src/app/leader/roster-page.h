#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ROSTER_PAGE (sortie_roster_page_get_type ())

/**
 * SortieRosterPage:
 *
 * The squadron's pilots, and every choice that is made among them.
 */
G_DECLARE_FINAL_TYPE (SortieRosterPage, sortie_roster_page, SORTIE, ROSTER_PAGE, AdwBin)

GtkWidget *sortie_roster_page_new (SortieSession *session);

/* A SortieSceneFunc. */
void sortie_roster_page_set_scene (GtkWidget *page);

G_END_DECLS
