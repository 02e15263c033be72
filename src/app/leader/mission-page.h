#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_MISSION_PAGE (sortie_mission_page_get_type ())

/**
 * SortieMissionPage:
 *
 * The mission under way: the flight's cards, the tactical display, the target and the log.
 */
G_DECLARE_FINAL_TYPE (SortieMissionPage, sortie_mission_page, SORTIE, MISSION_PAGE, GtkWidget)

GtkWidget *sortie_mission_page_new (SortieSession *session);

/* A SortieSceneFunc. */
void sortie_mission_page_set_scene (GtkWidget *page);

G_END_DECLS
