/* What the flight destroys, and who gets the credit. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Applies @hits of @pilot to @enemy, or to the target if that is NULL. Nothing spills over. */
void sortie_zero_score_hits (SortiePilot *pilot, SortieEnemy *enemy, int hits, SortieTable *table);

/* How many more hits could still do some good there. */
int sortie_zero_count_useful_hits (const SortieMission *mission, const SortieEnemy *enemy);

G_END_DECLS
