/* Where an added enemy goes, and which way a site faces. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

SortieArea
sortie_fulcrum_choose_area (SortieCampaign *campaign, SortieRef enemy, SortieTable *table);
void sortie_fulcrum_settle_enemy (SortieCampaign *campaign, SortieEnemy *enemy, SortieTable *table);

G_END_DECLS
