/* Interception: who looks where for the objectives, and when to close in on them. */
#pragma once

#include "players/fulcrum/goal.h"

G_BEGIN_DECLS

/* The area that @pilot is to search, or to escort in. Returns FALSE if there is none for him. */
gboolean
sortie_search_find_beat (const SortieGoal *goal, const SortiePilot *pilot, SortieArea *beat);

/* The chance that one bogey is an objective. */
double sortie_search_get_odds (const SortieMission *mission);

/* Of a try to identify the bogeys in his area, or to escort @objective if that is not NULL. */
double sortie_search_weigh_pass (const SortieGoal *goal,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *objective);

/* What the first weapon that is aimed at a bogey costs on the Ops track. */
double sortie_cost_of_provoking (const SortieMission *mission);

G_END_DECLS
