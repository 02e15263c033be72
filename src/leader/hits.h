/* What the flight destroys. @by is a pilot or an asset, and an enemy of NULL means the target. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Nothing spills over. */
void sortie_score_hits (
    SortieCampaign *campaign, SortieRef by, SortieEnemy *enemy, int hits, SortieTable *table);

/* Destroys the target whatever its hits, and earns its overkill. */
void sortie_obliterate_target (SortieCampaign *campaign, SortieRef by, SortieTable *table);

/* How many more hits could still do some good there. */
int sortie_count_useful_hits (const SortieMission *mission, const SortieEnemy *enemy);

G_END_DECLS
