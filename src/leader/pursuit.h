/* How enemies move. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

void
sortie_enemy_move (SortieMission *mission, SortieEnemy *enemy, SortieArea area, SortieTable *table);

/* The next area on a shortest path, by lot. @goal is not @from. */
SortieArea sortie_choose_step (const SortieCampaign *campaign,
                               SortieArea from,
                               SortieArea goal,
                               SortieTable *table);

G_END_DECLS
