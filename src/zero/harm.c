#include "zero/harm.h"

#include "leader/effects.h"
#include "zero/spirit.h"

static void
strike_off (SortiePilot *pilot, SortieStanding standing)
{
  pilot->standing = standing;
  pilot->flight.duty = SORTIE_DUTY_DOWN;
  pilot->flight.foe = 0;
  pilot->flight.n_weapons = 0;
  pilot->flight.rider = NULL;
  pilot->campaign->squadron->vacancies++;
}

static void
lose (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  SortiePilot *const aboard[] = { pilot, sortie_pilot_get_rider (pilot) };
  gboolean searched_for = pilot->campaign->side == SORTIE_SIDE_ALLIES
                          && pilot->campaign->phase <= SORTIE_PHASE_HOME_BOUND;

  pilot->campaign->mission->losses++;

  for (gsize i = 0; i < G_N_ELEMENTS (aboard) && aboard[i] != NULL; i++)
    {
      strike_off (aboard[i], searched_for ? SORTIE_STANDING_MISSING : SORTIE_STANDING_LOST);

      /* If he is found, he gets a new aircraft. */
      if (searched_for)
        {
          aboard[i]->flight.lost_in = pilot->campaign->phase;
          aboard[i]->maintenance = aboard[i]->minor_damage = aboard[i]->damaged = 0;
        }

      SORTIE_TELL (table, searched_for ? SORTIE_EVENT_SHOT_DOWN : SORTIE_EVENT_PILOT_LOST,
                   sortie_pilot_ref (aboard[i]), .detail = cause);
    }
}

void
sortie_zero_sacrifice (SortiePilot *pilot, SortieTable *table)
{
  strike_off (pilot, SORTIE_STANDING_SACRIFICED);
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_SACRIFICED, sortie_pilot_ref (pilot));
}

void
sortie_zero_inflict (SortiePilot *pilot, SortieOutcome outcome, SortieRef cause, SortieTable *table)
{
  /* A kamikaze ignores Minor Damage, so his never adds up. */
  if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE && pilot->minor_damage && !pilot->flight.kamikaze)
    {
      sortie_ledger_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, -1, SORTIE_CAUSE (DAMAGED),
                                 table);
      outcome = SORTIE_OUTCOME_DAMAGED;
    }

  if (outcome == SORTIE_OUTCOME_DESTROYED || (outcome == SORTIE_OUTCOME_DAMAGED && pilot->damaged))
    lose (pilot, cause, table);
  else if (outcome == SORTIE_OUTCOME_DAMAGED)
    sortie_ledger_change_wear (pilot, SORTIE_WEAR_DAMAGED, 1, cause, table);
  else if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE)
    sortie_ledger_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, 1, cause, table);
  else if (outcome == SORTIE_OUTCOME_MAINTENANCE)
    sortie_ledger_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, 1, cause, table);
}

static void
suffer_stress (SortiePilot *pilot, int stress, const SortieRoll *attack, SortieTable *table)
{
  SortieRollKind kind = sortie_ref_get_value (attack->kind);

  sortie_ledger_add_stress (pilot, stress, SORTIE_CAUSE (ENEMY_FIRE), table);

  if (kind == SORTIE_ROLL_SITE_ATTACK || kind == SORTIE_ROLL_BANDIT_ATTACK)
    sortie_ledger_add_xp (
        pilot, stress * sortie_effects_sum (pilot->campaign, pilot, SORTIE_EFFECT_XP_PER_STRESS),
        SORTIE_CAUSE (ENEMY_FIRE), table);
}

void
sortie_zero_take_fire (SortiePilot *pilot, SortieRoll *attack, SortieTable *table)
{
  SortieOutcome outcome = sortie_table_roll (table, attack);

  if (outcome == SORTIE_OUTCOME_MISS || sortie_zero_offer_cancel (pilot, attack->outcome, table))
    return;

  sortie_zero_inflict (pilot, outcome, SORTIE_CAUSE (ENEMY_FIRE), table);

  if (sortie_pilot_is_alive (pilot))
    suffer_stress (pilot, outcome == SORTIE_OUTCOME_DAMAGED ? 2 : 1, attack, table);
}
