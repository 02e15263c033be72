/* Who takes on whom, and what a maneuver is worth. */
#include "players/zero/dogfight.h"

#include "players/zero/answers.h"
#include "players/zero/worth.h"
#include "zero/reach.h"

/* No die is high enough. */
#define NO_SHOT 99

/* How much of a bandit's threat remains, by the pilot's position before the bandit's maneuver. */
static const double exposure[] = { 2.2, 1.4, 0.9, 0.35, 0.1 };

static gboolean
fires_back (const SortieEnemy *enemy, SortiePosition position)
{
  const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);

  return bomber != NULL && sortie_zero_can_fire_back (bomber->mount, position);
}

double
sortie_harm_of_pass (const SortiePilot *pilot, const SortieEnemy *enemy, SortiePosition position)
{
  SortieRoll roll;

  if (!fires_back (enemy, position))
    return 0;

  sortie_zero_enemy_roll (&roll, enemy, pilot, 0);

  return sortie_harm_of_fire (pilot, &roll);
}

SortieDogfightOdds
sortie_duel_new (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;
  const SortieEnemy *foe = sortie_mission_get_foe (mission, pilot);
  gboolean shoots =
      pilot->card->aircraft->mount == SORTIE_MOUNT_FIXED && !sortie_pilot_is_unfit (pilot);
  SortieDogfightOdds duel = { pilot, sortie_worth_of_hits (mission, foe, 1) };
  double threat = sortie_threat_of_enemy (foe);
  double gunners = shoots ? sortie_harm_of_pass (pilot, foe, SORTIE_POSITION_TAILING) : 0;
  SortiePilot moved = *pilot;
  SortieRoll roll;

  for (SortiePosition position = 0; position <= SORTIE_POSITION_TAILING; position++)
    {
      duel.needed[position] = NO_SHOT;
      duel.peril[position] = threat * exposure[position];

      if (position < SORTIE_POSITION_NEUTRAL || !shoots)
        continue;

      moved.flight.position = position;
      sortie_zero_gun_roll (&roll, &moved, foe, 0);
      duel.needed[position] = roll.numbers[0] - sortie_roll_sum_modifiers (&roll);

      if (fires_back (foe, position))
        duel.peril[position] += gunners;
    }

  return duel;
}

static double
weigh_own_result (const SortieDogfightOdds *duel, SortieOutcome outcome)
{
  SortieManeuverResult result =
      sortie_zero_resolve_maneuver (duel->pilot->flight.position, outcome);
  double kill = sortie_chance_of_number (duel->needed[result.position], result.aim);

  return kill * duel->prize - (1 - 0.5 * kill) * duel->peril[result.position];
}

static double
weigh_bandit_result (const SortieDogfightOdds *duel, SortieOutcome outcome)
{
  SortieManeuverResult result =
      sortie_zero_resolve_maneuver (sortie_position_mirror (duel->pilot->flight.position), outcome);
  SortiePosition position = sortie_position_mirror (result.position);
  double shot = position > SORTIE_POSITION_NEUTRAL ? 0 : 1 + 0.25 * result.aim;

  return 0.5 * sortie_chance_of_number (duel->needed[position], 0) * duel->prize
         - shot * duel->peril[position];
}

double
sortie_duel_weigh (const SortieDogfightOdds *duel, const SortieRoll *roll)
{
  gboolean own = sortie_ref_equal (roll->kind, SORTIE_ROLL (MANEUVER));
  double chances[SORTIE_MAX_BANDS];
  double worth = duel->peril[duel->pilot->flight.position];

  sortie_roll_get_chances (roll, chances);

  for (int i = 0; i < roll->n_bands; i++)
    {
      SortieOutcome outcome = sortie_band_get_outcome (&roll->bands[i]);

      worth += chances[i]
               * (own ? weigh_own_result (duel, outcome) : weigh_bandit_result (duel, outcome));
    }

  return worth;
}

double
sortie_duel_weigh_maneuver (SortieDogfightOdds *duel, const SortieManeuverCard *maneuver)
{
  double worth = duel->peril[duel->pilot->flight.position];

  /* Maneuvers differ only in what the bands of their roll mean. */
  if (duel->n_bands == 0)
    {
      SortieRoll roll;

      sortie_zero_maneuver_roll (
          &roll, duel->pilot, sortie_mission_get_foe (duel->pilot->campaign->mission, duel->pilot),
          maneuver);
      sortie_roll_get_chances (&roll, duel->chances);
      duel->n_bands = roll.n_bands;
    }

  for (int i = 0; i < duel->n_bands; i++)
    worth += duel->chances[i] * weigh_own_result (duel, maneuver->results[i]);

  return worth;
}

static double
rate_dogfighter (const SortiePilot *pilot)
{
  return sortie_pilot_get_air (pilot) + 0.5 * pilot->card->aircraft->agility
         - (pilot->damaged ? 4 : 0);
}

static gboolean
has_strikers_near (const SortiePilot *escort)
{
  SORTIE_EACH_FLYING (pilot, escort->campaign)
    if (pilot->flight.area == escort->flight.area && !sortie_pilot_is_escort (pilot))
      return TRUE;

  return FALSE;
}

/* The best fighter takes the most dangerous enemy. */
const SortieAction *
sortie_zero_answer_engage (const SortieDecision *decision)
{
  SortieBest best = { 0 };
  const SortiePilot *pilot = NULL;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      if (action->verb != SORTIE_VERB_ENGAGE)
        continue;

      /* The actions of one pilot follow each other. */
      if (pilot == NULL || action->subject.term != &pilot->card->card.term)
        pilot = sortie_decision_get_pilot (decision, action->subject);

      const SortieEnemy *enemy = sortie_decision_get_enemy (decision, action->object);
      gboolean bomber = sortie_enemy_as_bomber (enemy) != NULL;
      gboolean crippled = pilot->damaged || sortie_pilot_is_unfit (pilot);

      if ((bomber && decision->withdrawing) || (crippled && (bomber || !has_strikers_near (pilot))))
        continue;

      sortie_best_consider (&best, action,
                            100 + rate_dogfighter (pilot) + sortie_threat_of_enemy (enemy)
                                + (enemy->objective ? 0.5 : 0));
    }

  return best.action;
}

/* The bandit gets the bomber that has the least to lose. */
const SortieAction *
sortie_zero_answer_intercept (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;
  SortieRoll roll;

  SORTIE_EACH_ACTION (action, decision->question)
    {
      const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

      sortie_zero_enemy_roll (&roll, sortie_decision_get_enemy (decision, action->object), pilot,
                              0);
      sortie_best_consider (&best, action, -sortie_harm_of_fire (pilot, &roll));
    }

  return best.action;
}
