/* What a kill brings. */
#pragma once

#include "leader/hits.h"
#include "zero/steps.h"

G_BEGIN_DECLS

void sortie_zero_credit_kill (SortieCampaign *campaign,
                              SortieRef by,
                              SortieEnemy *enemy,
                              SortieTable *table);

G_END_DECLS
