/* The flight's attacks: who goes at what, and when to press harder. */
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/salvo.h"
#include "players/fulcrum/search.h"
#include "players/fulcrum/worth.h"

/* The price on the Ops track is paid once, and then buys a few more shots. */
static double
cost_of_aim (const SortieMission *mission, const SortieEnemy *enemy)
{
  return enemy != NULL && sortie_enemy_is_bogey (enemy) ? 0.5 * sortie_cost_of_provoking (mission)
                                                        : 0;
}

/* Shots are only ever added, so it comes to an end. */
const SortieAction *
sortie_fulcrum_answer_long_shots (const SortieDecision *decision)
{
  const SortieMission *mission = decision->mission;
  gboolean committed = mission->n_salvo > 0;
  const SortieSituation *situation = sortie_situation_read (decision);
  SortieBest best = { 0 };

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_DECLARE)
      {
        const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->detail);
        double cost = committed ? 0 : cost_of_aim (mission, enemy);

        /* No shot gains more than a sure kill would. */
        if (sortie_situation_get_worth (situation, enemy) - cost <= best.score)
          continue;

        sortie_best_consider (&best, action,
                              sortie_weigh_extra_shot (
                                  situation, sortie_decision_get_pilot (decision, action->subject),
                                  enemy, sortie_ref_get_weapon (action->object))
                                  - cost);
      }

  return best.action;
}

static double
weigh_roll (const SortieSituation *situation, const SortieRoll *roll)
{
  const SortieEnemy *enemy = sortie_mission_find_enemy (situation->goal.mission, roll->against);
  double worth = sortie_ref_equal (roll->kind, SORTIE_ROLL (SUPPRESSION))
                     ? sortie_fulcrum_threat_of_enemy (enemy)
                     : sortie_situation_get_worth (situation, enemy);

  return worth * sortie_count_hits_of_roll (&situation->goal, roll);
}

/* An asset goes first, so that the pilots know what is left to do. */
static double
weigh_call (const SortieSituation *situation, const SortieAction *action, const SortieEnemy *enemy)
{
  const SortieMission *mission = situation->goal.mission;
  SortieRoll roll;

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    if (&asset->card->card.term == action->subject.term)
      {
        sortie_fulcrum_asset_roll (&roll, mission, asset, enemy);

        return 10 * weigh_roll (situation, &roll);
      }

  return 0;
}

/* One bomb is enough to wait for, unless this is the last chance. */
static double
weigh_nuke (const SortieGoal *goal, const SortieWeaponCard *weapon)
{
  if (goal->hits + goal->objectives == 0 || (goal->mission->n_nukes > 0 && goal->n_turns > 0))
    return 0;

  return goal->stake * sortie_chance_of_number (weapon->numbers[0], 0);
}

/* An action of the list, with what it names. */
typedef struct
{
  const SortieAction *action;
  const SortiePilot *pilot;
  const SortieEnemy *enemy;
  double worth; /* of a hit */
} Attack;

static double
weigh_attack (const SortieSituation *situation, const Attack *attack)
{
  const SortieAction *action = attack->action;
  const SortiePilot *pilot = attack->pilot;
  const SortieEnemy *enemy = attack->enemy;
  double worth = attack->worth;

  switch (action->verb)
    {
    case SORTIE_VERB_SHOOT:
      return worth * sortie_expect_shot (situation, pilot, enemy, NULL);
    case SORTIE_VERB_BOMB:
    case SORTIE_VERB_LAUNCH:
      return worth > 0 ? sortie_volley_plan (situation, pilot, enemy, worth).gain
                             - cost_of_aim (situation->goal.mission, enemy)
                       : 0;
    case SORTIE_VERB_NUKE:
      return weigh_nuke (&situation->goal, sortie_ref_get_weapon (action->object));
    case SORTIE_VERB_IDENTIFY:
    case SORTIE_VERB_ESCORT:
      return sortie_search_weigh_pass (&situation->goal, pilot, enemy);
    case SORTIE_VERB_CALL:
      return weigh_call (situation, action, enemy);
    default:
      return 0;
    }
}

/* No shot gains more than a sure hit would, and that takes no odds to work out. */
static gboolean
could_beat (const SortieSituation *situation, const Attack *attack, double gain)
{
  SortieVerb verb = attack->action->verb;

  if (verb == SORTIE_VERB_SHOOT)
    return attack->worth > gain;
  if (attack->enemy == NULL || (verb != SORTIE_VERB_BOMB && verb != SORTIE_VERB_LAUNCH))
    return TRUE;

  return attack->worth > gain
         && attack->worth
                    - sortie_situation_price_cheapest (situation, attack->pilot, attack->enemy)
                >= gain;
}

const SortieAction *
sortie_fulcrum_answer_attack (const SortieDecision *decision)
{
  const SortieSituation *situation = sortie_situation_read (decision);
  const SortiePilot *pilot = NULL;
  SortieBest best = { 0 };

  /* SA that is spent now is missed in the turns to come. */
  double awareness = 0.01 + 0.15 * situation->stay;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb == SORTIE_VERB_DONE || action->verb == SORTIE_VERB_HOLD)
        continue;

      /* Those of one pilot come together. */
      if (pilot == NULL || !sortie_ref_equal (action->subject, sortie_pilot_ref (pilot)))
        pilot = sortie_decision_get_pilot (decision, action->subject);

      const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->object);
      Attack attack = { action, pilot, enemy, sortie_situation_get_worth (situation, enemy) };
      double cost = action->amount * awareness;

      if (could_beat (situation, &attack, best.score + cost))
        sortie_best_consider (&best, action, weigh_attack (situation, &attack) - cost);
    }

  return best.action;
}

/* Strain adds a point to this roll, and to the rest of his salvo. */
const SortieAction *
sortie_fulcrum_answer_boost (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, question->subject);
  const SortieAction *strain = sortie_question_find_verb (question, SORTIE_VERB_STRAIN);
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  SortieRoll roll = question->roll;

  if (strain == NULL || pilot->stress == level->okay.max_stress)
    return NULL;

  const SortieSituation *situation = sortie_situation_read (decision);

  sortie_roll_add_modifier (&roll, sortie_pilot_ref (pilot), 1);

  int n_rolls =
      sortie_ref_is (roll.against, &sortie_target_cards) ? MAX (decision->mission->n_salvo, 1) : 1;
  double gain = n_rolls * (weigh_roll (situation, &roll) - weigh_roll (situation, &question->roll));

  return gain > sortie_cost_of_stress (pilot, 1) ? strain : NULL;
}
