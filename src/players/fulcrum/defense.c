/* Answers to what the enemy and the events do. */
#include "fulcrum/reach.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/salvo.h"
#include "players/fulcrum/worth.h"

const SortieAction *
sortie_fulcrum_answer_remove_enemy (const SortieDecision *decision)
{
  const SortieSituation *situation = sortie_situation_read (decision);
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_REMOVE)
      {
        const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->subject);

        /* The last bogey of an area takes with it the need to search there. */
        sortie_best_consider (
            &best, action,
            sortie_enemy_is_bogey (enemy)
                ? 1.0 / sortie_fulcrum_count_bogeys (decision->mission, enemy->area)
                : sortie_situation_get_worth (situation, enemy)
                      + 0.3 * sortie_fulcrum_threat_of_enemy (enemy));
      }

  return best.action;
}

/* The share of @enemy's harm that @technique keeps off. */
static double
guess_jamming (SortieTechnique technique, const SortieEnemy *enemy)
{
  if (technique == SORTIE_TECHNIQUE_SIRENA || technique == SORTIE_TECHNIQUE_LANDYSH)
    return 0.22;

  int range = sortie_fulcrum_get_enemy_range (enemy, 0);

  return (range - sortie_fulcrum_get_enemy_range (enemy, 1U << technique)) / (range + 1.0);
}

static double
weigh_jamming (const SortieSituation *situation, SortieTechnique technique)
{
  double worth = 0;

  SORTIE_EACH_ENEMY (enemy, situation->goal.mission)
    if (!enemy->objective)
      worth += sortie_situation_get_worth (situation, enemy) * guess_jamming (technique, enemy);

  return 0.7 * worth;
}

const SortieAction *
sortie_fulcrum_answer_jam (const SortieDecision *decision)
{
  gboolean against_card = decision->question->subject.term != NULL;
  const SortieSituation *situation = sortie_situation_read (decision);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_JAM)
      sortie_best_consider (
          &best, action,
          (against_card ? 0.12 : weigh_jamming (situation, sortie_ref_get_value (action->object)))
              - sortie_cost_of_stress (sortie_decision_get_pilot (decision, action->subject),
                                       action->amount));

  return best.action;
}

/* Before the target, a weapon is worth its share of its pilot's part in the mission. */
const SortieAction *
sortie_fulcrum_answer_fend_off (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortieSiteCard *attack = sortie_ref_get_card (question->object, &sortie_site_cards);
  const SortiePilot *victim = sortie_decision_get_pilot (decision, question->detail);
  double harm = victim != NULL && question->has_roll
                    ? sortie_least_harm_of_fire (victim, &question->roll)
                    : sortie_fulcrum_threat_of_numbers (attack->numbers, attack->n_numbers);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, question)
    if (action->verb == SORTIE_VERB_EXPEND)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
        double share = (double)sortie_ref_get_weapon (action->object)->weight
                       / MAX (sortie_pilot_get_load (pilot), 1);
        double role = decision->withdrawing || sortie_pilot_is_unfit (pilot)
                          ? 0
                          : sortie_worth_of_role (pilot);

        sortie_best_consider (&best, action, harm - share * (role + 0.01));
      }

  return best.action;
}

const SortieAction *
sortie_fulcrum_answer_suppress (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, question->object);
  double harm = sortie_least_harm_of_fire (sortie_decision_get_pilot (decision, question->subject),
                                           &question->roll);
  const SortieSituation *situation = sortie_situation_read (decision);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, question)
    {
      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

      if (action->verb == SORTIE_VERB_SHOOT)
        sortie_best_consider (&best, action,
                              harm * sortie_expect_shot (situation, pilot, enemy, NULL));
      else if (action->verb != SORTIE_VERB_DECLINE
               && harm - sortie_situation_price_cheapest (situation, pilot, enemy) >= best.score)
        sortie_best_consider (&best, action,
                              sortie_volley_plan (situation, pilot, enemy, harm).gain);
    }

  return best.action;
}
