/* Answers to what the enemy and the events do. */
#include "players/zero/answers.h"
#include "players/zero/worth.h"
#include "zero/reach.h"
#include "zero/rolls.h"

/* How many turns the flight can expect to spend under this enemy's guns. */
static double
count_exposure (const SortieCampaign *campaign, const SortieEnemy *enemy)
{
  double turns = 0;

  if (sortie_enemy_as_site (enemy) == NULL)
    return 3;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      const SortieFlightState *flight = &pilot->flight;
      gboolean dives = sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE);
      gboolean on_the_way = sortie_area_distance (flight->area, enemy->area) <= 1;
      double own =
          (on_the_way && sortie_zero_enemy_reaches (enemy, enemy->area, flight->altitude))
          + 1.5
                * sortie_zero_enemy_reaches (enemy, SORTIE_AREA_CENTER,
                                             dives ? SORTIE_ALTITUDE_LOW : flight->altitude);

      turns = MAX (turns, own);
    }

  return turns + 0.1;
}

const SortieAction *
sortie_zero_answer_remove_enemy (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_REMOVE)
      {
        const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->subject);

        sortie_best_consider (&best, action,
                              sortie_threat_of_enemy (enemy)
                                  * count_exposure (decision->campaign, enemy));
      }

  return best.action;
}

/* Only a weapon that the target does not need is spent to ward off an attack. */
const SortieAction *
sortie_zero_answer_fend_off (const SortieDecision *decision)
{
  const SortieTargetCard *target = decision->mission->target;
  gboolean all_spare = decision->withdrawing || sortie_is_air_battle (target)
                       || decision->campaign->phase >= SORTIE_PHASE_HOME_BOUND;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_EXPEND
        && (all_spare
            || !sortie_zero_weapon_suits_target (
                sortie_ref_get_card (action->object, &sortie_weapon_cards), target)))
      return action;

  return NULL;
}

/* The weapon that @pilot can spare to suppress @site, or NULL. */
static const SortieWeaponCard *
find_spare_weapon (const SortieDecision *decision,
                   const SortiePilot *pilot,
                   const SortieEnemy *site)
{
  if (!decision->withdrawing || pilot->flight.rider != NULL)
    return NULL;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_zero_check_weapon (pilot, site, pilot->flight.weapons[i]) == SORTIE_REASON_NONE)
      return pilot->flight.weapons[i];

  return NULL;
}

const SortieAction *
sortie_zero_answer_suppress (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortiePilot *victim = sortie_decision_get_pilot (decision, question->subject);
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, question->object);
  double harm = -1;
  SortieBest best = { 0 };
  SortieRoll roll;

  SORTIE_EACH_ACTION (action, question)
    {
      if (action->verb == SORTIE_VERB_DECLINE)
        continue;

      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
      gboolean bombs = action->verb == SORTIE_VERB_BOMB;
      const SortieWeaponCard *weapon = bombs ? find_spare_weapon (decision, pilot, enemy) : NULL;

      if (bombs && weapon == NULL)
        continue;

      /* The victim can still evade, so that is the most that suppression can save. */
      if (harm < 0)
        harm = sortie_least_harm_of_fire (victim, &question->roll);

      sortie_zero_suppression_roll (&roll, pilot, enemy, weapon);
      sortie_best_consider (&best, action,
                            sortie_chance_of_hit (&roll) * harm - sortie_cost_of_stress (pilot, 1));
    }

  return best.action;
}

const SortieAction *
sortie_zero_answer_cancel (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortiePilot *victim = sortie_decision_get_pilot (decision, question->subject);
  double harm = sortie_harm_of_outcome (victim, sortie_ref_get_value (question->object));

  return harm > sortie_worth_of_spirit (victim)
             ? sortie_question_find_verb (question, SORTIE_VERB_SPIRIT)
             : NULL;
}
