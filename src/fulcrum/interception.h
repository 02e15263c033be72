/* Bogeys, and what interceptors are ordered to do with them. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* The bogey keeps its number as whatever it turns out to be. A false contact is gone. */
void sortie_fulcrum_reveal (SortieMission *mission, SortieEnemy *bogey, SortieTable *table);

/* Whether it is a bogey with an aircraft within the activation range, and so shows itself. */
gboolean sortie_fulcrum_is_stirred (const SortieMission *mission, const SortieEnemy *enemy);
void sortie_fulcrum_activate_bogey (SortieMission *mission, SortieEnemy *bogey, SortieTable *table);

void sortie_fulcrum_identify (SortiePilot *pilot, SortieTable *table);
void sortie_fulcrum_escort (SortiePilot *pilot, SortieEnemy *objective, SortieTable *table);

/* Ends the escort of @enemy (may be NULL), if @pilot is the one who flies it. */
void sortie_fulcrum_turn_on_charge (const SortiePilot *pilot,
                                    const SortieEnemy *enemy,
                                    SortieTable *table);

/* Ends the escorts of those who have left, or are in no state to go on. */
void sortie_fulcrum_review_escorts (SortieMission *mission, SortieTable *table);

/* Once the orders are met the mission counts as a success, whatever follows. */
void sortie_fulcrum_judge_task (SortieMission *mission, SortieTable *table);

/* The debriefing turns it into an Ops move, once however often it happened. */
static inline void
sortie_fulcrum_escalate (SortieMission *mission, SortieEscalation escalation)
{
  mission->escalations |= 1U << escalation;
}

G_END_DECLS
