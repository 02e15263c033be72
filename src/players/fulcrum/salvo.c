#include "players/fulcrum/salvo.h"

#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "leader/attack-roll.h"
#include "leader/hits.h"
#include "leader/salvo.h"
#include "players/fulcrum/answers.h"
#include "players/fulcrum/outlook.h"
#include "players/fulcrum/worth.h"

/* The same shots are weighed for the choice of an attack, for its salvo, and for the next. */
#define N_KEPT_SHOTS 256

double
sortie_count_hits_of_roll (const SortieGoal *goal, const SortieRoll *roll)
{
  int useful = sortie_ref_is (roll->against, &sortie_target_cards) ? goal->hits : 1;

  return sortie_mean_hits_of_roll (roll, useful);
}

/* Of all that bears on a roll, but for the weapon. Many enemies are alike in that, and his stress
 * and load count only now and then. */
static inline SortieMemoStamp
stamp_attack (const SortieSituation *situation, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  const SortieFlightState *flight = &pilot->flight;
  SortieMemoStamp stamp = situation->shots_stamp;
  gboolean close = enemy != NULL && enemy->area == flight->area && sortie_enemy_is_airborne (enemy);
  int useful = enemy == NULL ? MIN (situation->goal.hits, SORTIE_MAX_NUMBERS) : 0;

  sortie_memo_add_card (&stamp, pilot->card);
  sortie_memo_add (&stamp, pilot->rank << 16 | pilot->office << 8
                               | sortie_pilot_get_condition (pilot) << 4 | flight->altitude << 3
                               | pilot->damaged << 2 | flight->turn.strained << 1
                               | (flight->n_weapons == 0));

  for (int i = 0; i < pilot->n_skills; i++)
    sortie_memo_add_card (&stamp, pilot->skills[i]);

  sortie_memo_add (&stamp, close ? sortie_fulcrum_get_load_modifier (pilot) : 0);
  sortie_memo_add (&stamp, (guint64)useful << 32 | sortie_describe_attack (enemy, NULL));

  if (enemy != NULL && sortie_enemy_get_threat (enemy) != NULL)
    sortie_memo_add (&stamp, 2 * sortie_enemy_get_threat (enemy)->modifier
                                 + sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_HIGH_SPEED));

  return stamp;
}

static double
expect_shot (const SortieSituation *situation,
             SortieMemoStamp stamp,
             const SortiePilot *pilot,
             const SortieEnemy *enemy,
             const SortieWeaponCard *weapon)
{
  static _Thread_local struct
  {
    SortieMemoStamp stamp;
    double hits;
  } kept[N_KEPT_SHOTS];
  SortieRoll roll;

  sortie_memo_add_card (&stamp, weapon);

  double *hits = &kept[stamp % N_KEPT_SHOTS].hits;

  if (sortie_memo_renew (&kept[stamp % N_KEPT_SHOTS].stamp, stamp))
    {
      sortie_fulcrum_shot_roll (&roll, pilot, enemy, weapon);
      *hits = sortie_count_hits_of_roll (&situation->goal, &roll);
    }

  return *hits;
}

double
sortie_expect_shot (const SortieSituation *situation,
                    const SortiePilot *pilot,
                    const SortieEnemy *enemy,
                    const SortieWeaponCard *weapon)
{
  return expect_shot (situation, stamp_attack (situation, pilot, enemy), pilot, enemy, weapon);
}

/* The weapons of one card that he could send. */
typedef struct
{
  const SortieWeaponCard *weapon;
  int count;
  double hits;
  double price;
} Stock;

static int
list_stocks (const SortieSituation *situation,
             const SortiePilot *pilot,
             const SortieEnemy *enemy,
             Stock stocks[SORTIE_MAX_LOAD])
{
  const SortieMission *mission = situation->goal.mission;
  const SortieKit *kit = sortie_situation_find_kit (situation, pilot);
  SortieMemoStamp stamp = stamp_attack (situation, pilot, enemy);
  int n_stocks = 0;

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    {
      const SortieWeaponCard *weapon = arm->weapon;

      if (!sortie_weapon_suits_enemy (weapon, enemy)
          || sortie_fulcrum_check_weapon (pilot, enemy, weapon) != SORTIE_REASON_NONE)
        continue;

      int elsewhere =
          sortie_mission_count_shots (mission, (SortieShot){ weapon, pilot->card, -1 })
          - sortie_mission_count_shots (mission, sortie_shot_aim (pilot, weapon, enemy));

      stocks[n_stocks++] = (Stock){ weapon, arm->count - elsewhere,
                                    expect_shot (situation, stamp, pilot, enemy, weapon),
                                    sortie_situation_price_arm (situation, arm) };
    }

  return n_stocks;
}

/* A weapon that goes at the target now is not lost to it. */
static double
weigh_stock (const SortieSituation *situation,
             const Stock *stock,
             const SortieEnemy *enemy,
             double worth)
{
  if (enemy == NULL)
    return stock->hits * (worth - 0.3 * situation->site_price) - 0.01;

  return stock->hits * worth - stock->price;
}

SortieVolley
sortie_volley_plan (const SortieSituation *situation,
                    const SortiePilot *pilot,
                    const SortieEnemy *enemy,
                    double worth)
{
  Stock stocks[SORTIE_MAX_LOAD];
  int n_stocks = list_stocks (situation, pilot, enemy, stocks);
  SortieVolley volley = { .n_weapons = 0 };
  double standing = 1; /* the chance that the shots so far are not enough */
  double hits = 0;

  for (;;)
    {
      Stock *best = NULL;
      double best_gain = volley.n_weapons > 0 ? 0 : -G_MAXDOUBLE;

      for (Stock *stock = stocks; stock < stocks + n_stocks; stock++)
        {
          double gain = weigh_stock (situation, stock, enemy, standing * worth);

          if (stock->count > 0 && gain > best_gain)
            {
              best_gain = gain;
              best = stock;
            }
        }

      if (best == NULL)
        return volley;

      volley.weapons[volley.n_weapons++] = best->weapon;
      volley.gain += best_gain;

      /* With nothing left to send, the odds so far do not matter. */
      if (--best->count == 0 && n_stocks == 1)
        return volley;

      hits += best->hits;
      standing = enemy != NULL ? standing * (1 - best->hits)
                               : 1 - sortie_chance_of_enough (hits, situation->goal.hits);
    }
}

double
sortie_weigh_extra_shot (const SortieSituation *situation,
                         const SortiePilot *pilot,
                         const SortieEnemy *enemy,
                         const SortieWeaponCard *weapon)
{
  const SortieGoal *goal = &situation->goal;
  const SortieMission *mission = goal->mission;
  double worth = sortie_situation_get_worth (situation, enemy);

  for (const SortieShot *shot = mission->salvo; shot < mission->salvo + mission->n_salvo; shot++)
    if (enemy != NULL && sortie_mission_get_aim (mission, shot) == enemy)
      worth *= 1
               - sortie_expect_shot (situation, sortie_mission_get_shooter (mission, shot), enemy,
                                     shot->weapon);

  return worth * sortie_expect_shot (situation, pilot, enemy, weapon)
         - sortie_situation_price_weapon (situation, pilot, weapon);
}

/* The action with @verb for @weapon at the salvo's own aim, or NULL. */
static const SortieAction *
find_change (const SortieDecision *decision, SortieVerb verb, const SortieWeaponCard *weapon)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == (int)verb && action->subject.term == &weapon->card.term
        && action->object.term == NULL)
      return action;

  return NULL;
}

/* The next step toward @volley, or "done". Weapons are added before any is withheld, since a salvo
 * cannot be empty. */
static SortieAction
approach_volley (const SortieDecision *decision,
                 const SortiePilot *pilot,
                 const SortieEnemy *enemy,
                 const SortieVolley *volley)
{
  SortieAction change = { SORTIE_VERB_DONE };

  for (int i = 0; i < pilot->flight.n_weapons && change.verb != SORTIE_VERB_ADD; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (!sortie_pilot_is_first_weapon (pilot, i))
        continue;

      int missing =
          sortie_cards_count (volley->weapons, volley->n_weapons, weapon)
          - sortie_mission_count_shots (decision->mission, sortie_shot_aim (pilot, weapon, enemy));
      SortieVerb verb = missing > 0 ? SORTIE_VERB_ADD : SORTIE_VERB_WITHHOLD;

      if (missing != 0
          && (sortie_question_is_foreseen (decision->question)
              || find_change (decision, verb, weapon) != NULL))
        change = (SortieAction){ verb, sortie_ref_card (weapon) };
    }

  return change;
}

static SortieVolley
plan_salvo (const SortieSituation *situation, const SortiePilot *pilot, const SortieEnemy *enemy)
{
  return sortie_volley_plan (situation, pilot, enemy,
                             pilot->campaign->phase == SORTIE_PHASE_ENEMY
                                 ? 1.3 * sortie_fulcrum_threat_of_enemy (enemy)
                                 : sortie_situation_get_worth (situation, enemy));
}

/* Weapons that could have aims of their own are left to the list. */
gboolean
sortie_fulcrum_foresee_salvo (const SortieDecision *decision, SortieAction *action)
{
  static _Thread_local SortieVolley volley;
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, decision->question->subject);
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, decision->question->object);
  int n_choices = 0;

  if (sortie_question_get_last_subject (decision->question).term == NULL)
    {
      for (int i = 0; i < pilot->flight.n_weapons; i++)
        {
          if (!sortie_weapon_suits_enemy (pilot->flight.weapons[i], enemy))
            continue;
          if (sortie_weapon_has_trait (pilot->flight.weapons[i], SORTIE_WEAPON_TRAIT_INDEPENDENT))
            return FALSE;

          n_choices++;
        }

      if (n_choices <= 1)
        return FALSE;

      /* A salvo is foreseen only straight after the autopilot has chosen its attack. */
      volley = plan_salvo (sortie_situation_recall (), pilot, enemy);
    }

  *action = approach_volley (decision, pilot, enemy, &volley);

  return TRUE;
}

/* The plan for the salvo's own aim does not depend on what is aimed there now, and shots at other
 * aims are only ever added. So it comes to an end. */
const SortieAction *
sortie_fulcrum_answer_salvo (const SortieDecision *decision)
{
  const SortiePilot *pilot = sortie_decision_get_pilot (decision, decision->question->subject);
  const SortieEnemy *enemy = sortie_decision_get_enemy (decision, decision->question->object);
  const SortieSituation *situation = sortie_situation_read (decision);
  SortieBest best = { 0 };
  SortieVolley volley = plan_salvo (situation, pilot, enemy);
  SortieAction change = approach_volley (decision, pilot, enemy, &volley);

  if (change.verb != SORTIE_VERB_DONE)
    return find_change (decision, change.verb, sortie_ref_get_weapon (change.subject));

  SORTIE_EACH_ACTION (action, decision->question)
    {
      const SortieEnemy *other = sortie_decision_get_enemy (decision, action->object);

      if (action->verb == SORTIE_VERB_ADD && other != NULL
          && (!sortie_enemy_is_bogey (other) || sortie_enemy_is_bogey (enemy)))
        sortie_best_consider (&best, action,
                              sortie_weigh_extra_shot (situation, pilot, other,
                                                       sortie_ref_get_weapon (action->subject)));
    }

  return best.action;
}
