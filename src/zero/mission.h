/* The frame of a mission: from the choice of target out to it, and back. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* The aircraft leaves the mission before it reaches the target. */
void sortie_zero_abort (SortiePilot *pilot, SortieRef cause, SortieTable *table);

/* Whether events can befall the pilot's aircraft. Those who aborted meet the last event only if
 * nobody went on. */
gboolean sortie_zero_is_exposed (const SortiePilot *pilot);

G_END_DECLS
