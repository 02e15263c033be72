/* Interception: who looks where for the objectives, and when to close in on them. */
#pragma once

#include "players/fulcrum/situation.h"

G_BEGIN_DECLS

/* Gives a beat to each kit that there is one for. */
void sortie_search_share_beats (SortieSituation *situation);

/* Of a try to identify the bogeys in his area, or to escort @objective if that is not NULL. */
double sortie_search_weigh_pass (const SortieGoal *goal,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *objective);

/* What the first weapon that is aimed at a bogey costs on the Ops track. */
double sortie_cost_of_provoking (const SortieMission *mission);

G_END_DECLS
