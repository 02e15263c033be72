#include "zero/harm.h"

#include "leader/effects.h"
#include "zero/spirit.h"

#define EVASION_STRESS 1

void
sortie_zero_change_wear (
    SortiePilot *pilot, SortieWear wear, int change, SortieRef cause, SortieTable *table)
{
  int *const counters[] = {
    [SORTIE_WEAR_MAINTENANCE] = &pilot->maintenance,
    [SORTIE_WEAR_MINOR_DAMAGE] = &pilot->minor_damage,
    [SORTIE_WEAR_DAMAGED] = &pilot->damaged,
  };
  int most = wear == SORTIE_WEAR_MAINTENANCE ? SORTIE_MAX_MAINTENANCE : 1;
  int before = *counters[wear];
  int total = CLAMP (before + change, 0, most);

  *counters[wear] = total;

  if (total != before)
    SORTIE_TELL (table, SORTIE_EVENT_WEAR, sortie_pilot_ref (pilot),
                 sortie_ref_word (&sortie_wears, wear), cause, total - before, total);
}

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

  pilot->campaign->mission->losses++;

  for (gsize i = 0; i < G_N_ELEMENTS (aboard) && aboard[i] != NULL; i++)
    {
      strike_off (aboard[i], SORTIE_STANDING_LOST);
      SORTIE_TELL (table, SORTIE_EVENT_PILOT_LOST, sortie_pilot_ref (aboard[i]), .detail = cause);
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
      sortie_zero_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, -1, SORTIE_CAUSE (DAMAGED), table);
      outcome = SORTIE_OUTCOME_DAMAGED;
    }

  if (outcome == SORTIE_OUTCOME_DESTROYED || (outcome == SORTIE_OUTCOME_DAMAGED && pilot->damaged))
    lose (pilot, cause, table);
  else if (outcome == SORTIE_OUTCOME_DAMAGED)
    sortie_zero_change_wear (pilot, SORTIE_WEAR_DAMAGED, 1, cause, table);
  else if (outcome == SORTIE_OUTCOME_MINOR_DAMAGE)
    sortie_zero_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, 1, cause, table);
  else if (outcome == SORTIE_OUTCOME_MAINTENANCE)
    sortie_zero_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, 1, cause, table);
}

gboolean
sortie_zero_offer_evasion (SortiePilot *pilot, const SortieRoll *attack, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_EVADE, sortie_pilot_ref (pilot), attack->by);
  int stress =
      EVASION_STRESS + sortie_effects_sum (pilot->campaign, pilot, SORTIE_EFFECT_EVASION_STRESS);

  question->refines = TRUE;
  sortie_question_set_roll (question, attack);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE, .rolls = TRUE);
  SORTIE_OFFER (question, SORTIE_VERB_EVADE, .amount = MAX (stress, 0), .rolls = TRUE);

  SortieAction action = sortie_table_ask (table);

  sortie_ledger_add_stress (pilot, action.amount, SORTIE_CAUSE (EVASION), table);

  return action.verb == SORTIE_VERB_EVADE;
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

void
sortie_zero_lose_weapon (SortiePilot *pilot, SortieRef weapon, SortieRef cause, SortieTable *table)
{
  sortie_pilot_unload (pilot, sortie_ref_get_card (weapon, &sortie_weapon_cards));
  SORTIE_TELL (table, SORTIE_EVENT_WEAPON_LOST, sortie_pilot_ref (pilot), weapon, cause);
}
