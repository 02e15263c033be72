/* The optional rules, where they are Zero Leader's own. */
#pragma once

#include "leader/options.h"
#include "zero/steps.h"

G_BEGIN_DECLS

#define SORTIE_CRITICAL_NUMBER 12
#define SORTIE_PULLING_RANK_STRESS 1

gboolean sortie_zero_allows_kamikaze (const SortieCampaign *campaign);

/* What having them by the optional rule costs when the campaign ends. */
void sortie_zero_charge_for_kamikaze (SortieCampaign *campaign, SortieTable *table);

/* For the roll of a kamikaze or a piloted bomb at the target: a critical hit scores all the hits
 * that the target still needs. The second function follows the throw. */
void sortie_zero_add_critical_hit (SortieRoll *roll, const SortieMission *mission);
void sortie_zero_tell_critical_hit (const SortieRoll *roll,
                                    const SortieMission *mission,
                                    SortieTable *table);

/* The hits from which on a target that needs @needed stays damaged. */
static inline int
sortie_zero_get_damaging_hits (int needed)
{
  return MAX (needed / 2, 1);
}

/* For a target that has survived the mission. */
void sortie_zero_leave_damage (SortieCampaign *campaign, SortieTable *table);

/* Whether an aircraft has yet to reach a pre-approach area before the mission can end. */
gboolean sortie_zero_must_fly_out (const SortieCampaign *campaign);

/* Ends the attack. Returns whether the flight must still fly out. */
gboolean sortie_zero_call_off_attack (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
