/* The pilots' attacks: what to aim at, with how much, and when to press harder. */
#include "players/zero/answers.h"
#include "players/zero/dogfight.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"
#include "zero/options.h"
#include "zero/reach.h"
#include "zero/turn.h"

/* Weapons against a site are added until it is this likely to fall. */
#define SURE_ENOUGH 0.7

/* The turn in which a flight that goes straight in reaches the center. */
#define ARRIVAL_TURN 3

static double
weigh_guns (const SortieDecision *decision, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  SortieRoll roll;

  sortie_zero_gun_roll (&roll, pilot, enemy, 0);

  double worth = sortie_worth_of_attack (decision->mission, &roll);

  /* The gunners are the price of the mission, and count for half. */
  return enemy != NULL ? worth - 0.5 * sortie_harm_of_pass (pilot, enemy, SORTIE_POSITION_NEUTRAL)
                       : worth;
}

static double
weigh_weapons (const SortieDecision *decision, const SortiePilot *pilot, const SortieEnemy *site)
{
  const SortieMission *mission = decision->mission;
  gboolean wanted_elsewhere = !decision->withdrawing && sortie_work_left (mission) > 0;
  double worth = 0;
  SortieRoll roll;

  if (site != NULL && !site->objective && wanted_elsewhere && !mission->destroyed)
    return 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_zero_check_weapon (pilot, site, pilot->flight.weapons[i]) == SORTIE_REASON_NONE
        && (pilot->flight.rider == NULL || !decision->withdrawing))
      {
        sortie_zero_weapon_roll (&roll, pilot, site, pilot->flight.weapons[i]);
        worth += sortie_worth_of_attack (mission, &roll);

        if (site != NULL)
          break;
      }

  /* Weapons that stay on board slow him down, and may be lost with him. */
  return worth > 0 ? 2 * worth + 0.5 : 0;
}

/* What an extra attack now may cost in a later turn. */
static double
cost_of_awareness (const SortieDecision *decision, const SortiePilot *pilot)
{
  if (decision->mission->turn >= ARRIVAL_TURN)
    return 0.02;

  return sortie_has_ordnance (pilot) ? 0.6 : 0.2;
}

/* A dogfight is no place for a drop tank, nor for weapons that are of no more use. */
static gboolean
should_jettison (const SortieDecision *decision, const SortiePilot *pilot, SortieRef ref)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (ref, &sortie_weapon_cards);

  if (pilot->flight.foe == 0 || pilot->flight.rider != NULL)
    return FALSE;

  return decision->withdrawing || sortie_is_air_battle (decision->mission->target)
         || !sortie_zero_weapon_suits_target (weapon, decision->mission->target);
}

static gboolean
should_steady (const SortieDecision *decision, const SortiePilot *pilot)
{
  gboolean in_action = pilot->flight.area == SORTIE_AREA_CENTER || pilot->flight.foe != 0;

  return !decision->withdrawing && in_action && sortie_pilot_is_unfit (pilot)
         && sortie_worth_of_role (pilot) > sortie_worth_of_spirit (pilot);
}

static double
weigh_attack (const SortieDecision *decision,
              const SortiePilot *pilot,
              const SortieAction *action,
              SortieDogfightOdds *duel)
{
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->object);

  if (action->verb == SORTIE_VERB_MANEUVER)
    {
      enemy = sortie_mission_get_foe (decision->mission, pilot);
      if (decision->withdrawing && sortie_enemy_as_bomber (enemy) != NULL)
        return 0;
      if (duel->pilot == NULL)
        *duel = sortie_duel_new (pilot);

      return sortie_duel_weigh_maneuver (
          duel, sortie_ref_get_card (action->object, &sortie_maneuver_cards));
    }

  if (decision->withdrawing
      && (enemy == NULL || (enemy->objective && sortie_enemy_as_bandit (enemy) == NULL)))
    return 0;

  return action->verb == SORTIE_VERB_SHOOT ? weigh_guns (decision, pilot, enemy)
                                           : weigh_weapons (decision, pilot, enemy);
}

/* The best thing that @pilot can do in this step, or NULL. */
static const SortieAction *
choose_for_pilot (const SortieDecision *decision, const SortiePilot *pilot)
{
  SortieDogfightOdds duel = { 0 };
  SortieBest best = { 0 };
  const SortieAction *hold = NULL;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->subject.term != &pilot->card->card.term)
        continue;

      if (action->verb == SORTIE_VERB_STRIKE
          || (action->verb == SORTIE_VERB_STEADY && should_steady (decision, pilot))
          || (action->verb == SORTIE_VERB_JETTISON
              && should_jettison (decision, pilot, action->object)))
        return action;

      if (action->verb == SORTIE_VERB_MANEUVER || action->verb == SORTIE_VERB_SHOOT
          || action->verb == SORTIE_VERB_BOMB)
        sortie_best_consider (&best, action,
                              weigh_attack (decision, pilot, action, &duel)
                                  - action->amount * cost_of_awareness (decision, pilot));
      else if (action->verb == SORTIE_VERB_HOLD && pilot->flight.foe != 0)
        hold = action;
    }

  /* Spare escorts wait for him, so an engaged pilot with nothing to do says so. */
  return best.action != NULL ? best.action : hold;
}

/* Weapons go first, so that the guns know what is left to do; spare escorts go last. Returns how
 * many are flying. */
static int
line_up (const SortieCampaign *campaign, const SortiePilot *order[SORTIE_MAX_PILOTS])
{
  const SortiePilot *unarmed[SORTIE_MAX_PILOTS];
  int n_unarmed = 0;
  int n_pilots = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      if (sortie_has_ordnance (pilot))
        order[n_pilots++] = pilot;
      else
        unarmed[n_unarmed++] = pilot;
    }

  for (int i = 0; i < n_unarmed; i++)
    if (unarmed[i]->flight.foe != 0)
      order[n_pilots++] = unarmed[i];

  for (int i = 0; i < n_unarmed; i++)
    if (unarmed[i]->flight.foe == 0)
      order[n_pilots++] = unarmed[i];

  return n_pilots;
}

const SortieAction *
sortie_zero_answer_attack (const SortieDecision *decision)
{
  const SortieAction *action = sortie_zero_choose_head_home (decision);
  const SortiePilot *order[SORTIE_MAX_PILOTS];
  int n_pilots = line_up (decision->campaign, order);

  for (int i = 0; i < n_pilots && action == NULL; i++)
    action = choose_for_pilot (decision, order[i]);

  return action;
}

gboolean
sortie_zero_foresee_attack (const SortieDecision *decision, SortieAction *action)
{
  /* Whether to stay for overkill depends on everybody's attacks. */
  if (decision->mission->destroyed)
    return FALSE;

  const SortiePilot *order[SORTIE_MAX_PILOTS];
  int n_pilots = line_up (decision->campaign, order);
  SortieQuestion excerpt;

  for (int i = 0; i < n_pilots; i++)
    {
      SortieDecision own = sortie_decision_narrow (decision, &excerpt);

      sortie_zero_offer_attacks (order[i], &excerpt);

      /* Nobody else would jettison, or steady himself. */
      if (order[i]->flight.foe != 0 || sortie_pilot_is_unfit (order[i]))
        sortie_zero_offer_asides (order[i], &excerpt);

      const SortieAction *chosen = excerpt.n_actions > 0 ? choose_for_pilot (&own, order[i]) : NULL;

      if (chosen == NULL)
        continue;

      *action = *chosen;

      /* The rules may not ask at all if there is nothing but these. */
      return chosen->verb != SORTIE_VERB_JETTISON && chosen->verb != SORTIE_VERB_STEADY;
    }

  *action = (SortieAction){ SORTIE_VERB_DONE };

  return TRUE;
}

/* Everything goes at the target. Against a site, weapons are added until they are enough. */
const SortieAction *
sortie_zero_answer_salvo (const SortieDecision *decision)
{
  const SortieMission *mission = decision->mission;
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, decision->question->subject);
  const SortieEnemy *site = sortie_decision_get_enemy (decision, decision->question->object);
  const SortieAction *add = sortie_question_find_verb (decision->question, SORTIE_VERB_ADD);
  double miss = 1;
  SortieRoll roll;

  if (add == NULL || site == NULL || mission->n_salvo == 0)
    return add;
  if (!site->objective)
    return NULL;

  for (int i = 0; i < mission->n_salvo; i++)
    {
      sortie_zero_weapon_roll (&roll, pilot, site, mission->salvo[i].weapon);
      miss *= 1 - sortie_chance_of_hit (&roll);
    }

  gboolean last_chance = sortie_turns_left (mission) == 0 || sortie_work_left (mission) == 1;
  gboolean has_more = pilot->flight.n_weapons > mission->n_salvo + 1;

  return last_chance || (has_more && 1 - miss < SURE_ENOUGH) ? add : NULL;
}

/* How much one roll against the target matters: little, if the flight has weapons to spare. */
static double
get_urgency (const SortieDecision *decision, const SortieRoll *roll)
{
  if (!sortie_ref_is (roll->against, &sortie_target_cards))
    return 1;

  double plenty =
      sortie_expect_hits (decision->campaign) / (sortie_work_left (decision->mission) + 1);

  return plenty > 1 ? 1 / (plenty * plenty) : 1;
}

/* What the roll is worth to the pilot who may improve it. */
static double
weigh_roll (const SortieDecision *decision, const SortieRoll *roll, const SortieDogfightOdds *duel)
{
  if (duel != NULL)
    return sortie_duel_weigh (duel, roll);

  /* Suppression stops one attack and no more. */
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (SUPPRESSION)))
    return sortie_chance_of_hit (roll)
           * sortie_threat_of_enemy (sortie_decision_get_enemy (decision, roll->against));

  return sortie_worth_of_attack (decision->mission, roll);
}

static double
cost_of_aggression (const SortiePilot *pilot, const SortieRoll *roll)
{
  /* Stress lands after the roll, so it cannot spoil the last weapon that he drops. */
  SortiePilot after = *pilot;

  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (KAMIKAZE)))
    return 0;
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (WEAPON_ATTACK)) && !roll->more_follow)
    after.flight.n_weapons = 0;

  return sortie_cost_of_stress (&after, 1) + 0.03;
}

const SortieAction *
sortie_zero_answer_boost (const SortieDecision *decision)
{
  const SortieQuestion *question = decision->question;
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, question->subject);
  gboolean defends = sortie_ref_equal (question->roll.kind, SORTIE_ROLL (BANDIT_MANEUVER));
  SortieDogfightOdds duel;
  const SortieDogfightOdds *in_duel = NULL;

  if (!question->roll.counts_hits)
    {
      duel = sortie_duel_new (pilot);
      in_duel = &duel;
    }

  double plain = weigh_roll (decision, &question->roll, in_duel);
  double urgency = get_urgency (decision, &question->roll);
  SortieBest best = { sortie_question_find_verb (question, SORTIE_VERB_ROLL), 0 };

  SORTIE_EACH_ACTION (action, question)
    {
      if (action->verb == SORTIE_VERB_ROLL)
        continue;

      SortieRoll roll = question->roll;
      double cost;

      if (action->verb == SORTIE_VERB_AGGRESSION)
        {
          sortie_roll_keep_one_of_two (&roll, defends ? SORTIE_KEEP_LOWEST : SORTIE_KEEP_HIGHEST);
          sortie_roll_add_modifier (&roll, SORTIE_CAUSE (AGGRESSION),
                                    defends ? -action->amount : action->amount);
          cost = cost_of_aggression (pilot, &roll);
        }
      else if (action->verb == SORTIE_VERB_STRAIN)
        {
          sortie_roll_add_modifier (&roll, SORTIE_OPTION (HIGH_STRESS), SORTIE_STRAIN_BONUS);
          cost = cost_of_aggression (pilot, &roll);
        }
      else
        {
          sortie_roll_fix (&roll, SORTIE_DIE_SIDES);
          cost = sortie_worth_of_spirit (pilot);
        }

      double gain = urgency * (weigh_roll (decision, &roll, in_duel) - plain);

      /* High stress serves a whole salvo, and leaves the other boosts open. */
      if (action->verb != SORTIE_VERB_STRAIN)
        sortie_best_consider (&best, action, gain - cost);
      else if (gain * MAX (decision->mission->n_salvo, 1) > cost)
        return action;
    }

  return best.action;
}
