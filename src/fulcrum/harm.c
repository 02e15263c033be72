#include "fulcrum/harm.h"

#include "fulcrum/rolls.h"

#define DAMAGE_STRESS 2
#define RATTLED_STRESS 2

void
sortie_fulcrum_shoot_down (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  pilot->standing = SORTIE_STANDING_MISSING;
  pilot->flight.duty = SORTIE_DUTY_DOWN;
  pilot->flight.lost_in = pilot->campaign->phase;
  pilot->flight.n_weapons = 0;
  pilot->flight.techniques = 0;
  pilot->campaign->mission->losses++;
  SORTIE_TELL (table, SORTIE_EVENT_SHOT_DOWN, sortie_pilot_ref (pilot), .detail = cause);
}

void
sortie_fulcrum_damage (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  if (pilot->damaged)
    {
      sortie_fulcrum_shoot_down (pilot, cause, table);
      return;
    }

  pilot->flight.n_weapons = 0;
  sortie_ledger_change_wear (pilot, SORTIE_WEAR_DAMAGED, 1, cause, table);
  sortie_ledger_add_awareness (pilot, -sortie_pilot_get_awareness (pilot), SORTIE_CAUSE (DAMAGED),
                               table);
  sortie_ledger_add_stress (pilot, DAMAGE_STRESS, cause, table);
}

gboolean
sortie_fulcrum_decoy (const SortiePilot *pilot, SortieRef attacker, SortieTable *table)
{
  SortieRoll roll;

  return sortie_fulcrum_decoy_roll (&roll, pilot, attacker)
         && sortie_table_roll (table, &roll) == SORTIE_OUTCOME_SUCCESS;
}

SortieOutcome
sortie_fulcrum_take_fire (SortiePilot *pilot,
                          SortieRoll *attack,
                          SortieRef cause,
                          SortieTable *table)
{
  SortieOutcome outcome = sortie_table_roll (table, attack);

  if (outcome == SORTIE_OUTCOME_DESTROYED)
    sortie_fulcrum_shoot_down (pilot, cause, table);
  else if (outcome == SORTIE_OUTCOME_DAMAGED)
    sortie_fulcrum_damage (pilot, cause, table);
  else if (outcome == SORTIE_OUTCOME_RATTLED)
    sortie_ledger_add_stress (pilot, RATTLED_STRESS, cause, table);
  else if (outcome == SORTIE_OUTCOME_STRESSED)
    sortie_ledger_add_stress (pilot, 1, cause, table);

  return outcome;
}
