#include "zero/spirit.h"
#include "zero/options.h"

static void
spend_spirit (SortiePilot *pilot, SortieRef use, SortieTable *table)
{
  pilot->spirit_spent++;
  SORTIE_TELL (table, SORTIE_EVENT_SPIRIT_SPENT, sortie_pilot_ref (pilot), .detail = use,
               .total = sortie_pilot_get_spirit (pilot));
}

static gboolean
can_be_aggressive (const SortiePilot *pilot)
{
  return sortie_pilot_get_stats (pilot)->aggression != SORTIE_DASH
         && (pilot->flight.kamikaze || !sortie_pilot_is_unfit (pilot));
}

static SortieAction
ask_boost (const SortiePilot *pilot,
           const SortieRoll *roll,
           SortieBoosts boosts,
           SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_BOOST, sortie_pilot_ref (pilot), SORTIE_NOTHING);
  gboolean defends = (boosts & SORTIE_BOOST_DEFENSE) != 0;

  question->refines = TRUE;
  sortie_question_set_roll (question, roll);
  SORTIE_OFFER (question, SORTIE_VERB_ROLL, .rolls = TRUE);

  if ((defends || (boosts & SORTIE_BOOST_AGGRESSION) != 0) && can_be_aggressive (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_AGGRESSION,
                  .amount = sortie_pilot_get_stats (pilot)->aggression, .rolls = TRUE);
  if ((boosts & SORTIE_BOOST_SPIRIT) != 0 && sortie_pilot_get_spirit (pilot) > 0)
    SORTIE_OFFER (question, SORTIE_VERB_SPIRIT, .rolls = TRUE);
  if ((boosts & SORTIE_BOOST_STRAIN) != 0 && sortie_options_can_strain (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_STRAIN, .amount = SORTIE_STRAIN_STRESS, .rolls = TRUE);

  return sortie_table_ask (table);
}

SortieOutcome
sortie_zero_roll_boosted (SortiePilot *pilot,
                          SortieRoll *roll,
                          SortieBoosts boosts,
                          SortieTable *table)
{
  gboolean defends = (boosts & SORTIE_BOOST_DEFENSE) != 0;
  SortieAction action = ask_boost (pilot, roll, boosts, table);
  gboolean strains = action.verb == SORTIE_VERB_STRAIN;

  if (strains)
    {
      pilot->flight.turn.strained = TRUE;
      sortie_options_add_strain (roll, pilot);
      action = ask_boost (pilot, roll, boosts, table);
    }

  if (action.verb == SORTIE_VERB_SPIRIT)
    {
      spend_spirit (pilot, SORTIE_CAUSE (SPIRIT), table);
      sortie_roll_fix (roll, SORTIE_DIE_SIDES);
    }
  else if (action.verb == SORTIE_VERB_AGGRESSION)
    {
      sortie_roll_keep_one_of_two (roll, defends ? SORTIE_KEEP_LOWEST : SORTIE_KEEP_HIGHEST);
      sortie_roll_add_modifier (roll, SORTIE_CAUSE (AGGRESSION),
                                defends ? -action.amount : action.amount);
    }

  SortieOutcome outcome = sortie_table_roll (table, roll);

  /* The stress comes after the roll that it paid for. */
  if (action.verb == SORTIE_VERB_AGGRESSION)
    sortie_ledger_add_stress (pilot, 1, SORTIE_CAUSE (AGGRESSION), table);
  if (strains)
    sortie_ledger_add_stress (pilot, SORTIE_STRAIN_STRESS, SORTIE_OPTION (HIGH_STRESS), table);

  return outcome;
}

gboolean
sortie_zero_offer_cancel (SortiePilot *pilot, SortieRef outcome, SortieTable *table)
{
  if (sortie_pilot_get_spirit (pilot) == 0)
    return FALSE;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_CANCEL, sortie_pilot_ref (pilot), outcome);

  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);
  SORTIE_OFFER (question, SORTIE_VERB_SPIRIT);

  if (sortie_table_ask (table).verb == SORTIE_VERB_DECLINE)
    return FALSE;

  spend_spirit (pilot, SORTIE_CAUSE (CANCELED), table);

  return TRUE;
}

gboolean
sortie_zero_can_steady (const SortiePilot *pilot)
{
  return sortie_pilot_get_condition (pilot) != SORTIE_CONDITION_OKAY
         && sortie_pilot_get_spirit (pilot) > 0;
}

void
sortie_zero_steady (SortiePilot *pilot, SortieTable *table)
{
  pilot->flight.steadied = TRUE;
  spend_spirit (pilot, SORTIE_CAUSE (STEADIED), table);
}

void
sortie_zero_restore_spirit (SortieCampaign *campaign, SortieRef cause, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->spirit_spent = 0;

  SORTIE_TELL (table, SORTIE_EVENT_SPIRIT_RESTORED,
               .object = campaign->side == SORTIE_SIDE_ALLIES ? sortie_side_ref (campaign->side)
                                                              : SORTIE_NOTHING,
               .detail = cause);
}
