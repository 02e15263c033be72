#pragma once

#include "app/tutorial/lessons.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SPOTLIGHT (sortie_spotlight_get_type ())

/**
 * SortieSpotlight:
 *
 * Holds the view of a game, and draws over it a ring and an arrow at a lesson's spot, and a dashed
 * outline at its subject. They follow whatever moves, and let clicks through.
 */
G_DECLARE_FINAL_TYPE (SortieSpotlight, sortie_spotlight, SORTIE, SPOTLIGHT, GtkWidget)

SortieSpotlight *sortie_spotlight_new (GtkWidget *view, SortieSession *session);

/* NULL points at nothing. */
void sortie_spotlight_show (SortieSpotlight *spotlight, const SortieLesson *lesson);

G_END_DECLS
