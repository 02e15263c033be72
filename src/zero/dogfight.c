#include "zero/dogfight.h"

#include "leader/duel.h"
#include "zero/engagement.h"
#include "zero/harm.h"
#include "zero/hits.h"
#include "zero/reach.h"
#include "zero/rolls.h"
#include "zero/spirit.h"

void
sortie_zero_shoot (SortiePilot *pilot, SortieEnemy *enemy, int aim, SortieTable *table)
{
  const SortieBomberCard *bomber = enemy != NULL ? sortie_enemy_as_bomber (enemy) : NULL;
  SortiePosition position =
      pilot->flight.foe != 0 ? pilot->flight.position : SORTIE_POSITION_NEUTRAL;
  SortieRoll roll;

  if (bomber != NULL && sortie_zero_can_fire_back (bomber->mount, position))
    {
      sortie_zero_enemy_roll (&roll, enemy, pilot, 0);
      roll.interposes = TRUE;
      sortie_zero_take_fire (pilot, &roll, table);

      if (!sortie_pilot_is_flying (pilot) || sortie_pilot_is_unfit (pilot))
        return;
    }

  sortie_zero_gun_roll (&roll, pilot, enemy, aim);
  sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_ATTACK, table);
  sortie_score_hits (pilot->campaign, sortie_pilot_ref (pilot), enemy, roll.hits, table);
}

void
sortie_zero_fly_maneuver (SortiePilot *pilot,
                          const SortieManeuverCard *maneuver,
                          SortieTable *table)
{
  SortieEnemy *foe = sortie_mission_get_foe (pilot->campaign->mission, pilot);
  SortieRoll roll;

  sortie_zero_maneuver_roll (&roll, pilot, foe, maneuver);

  SortieOutcome outcome = sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_AGGRESSION, table);
  SortieManeuverResult result = sortie_zero_resolve_maneuver (pilot->flight.position, outcome);

  sortie_zero_set_position (pilot, result.position, table);

  if (result.position >= SORTIE_POSITION_NEUTRAL && !sortie_pilot_is_unfit (pilot)
      && !pilot->flight.kamikaze && pilot->card->aircraft->mount == SORTIE_MOUNT_FIXED)
    sortie_zero_shoot (pilot, foe, result.aim, table);

  /* One pass at a bomber, and the fighter is away. */
  if (sortie_enemy_as_bomber (foe) != NULL)
    sortie_zero_disengage (pilot, table);
}

static const SortieManeuverCard *
ask_defender (const SortieEnemy *bandit, const SortiePilot *pilot, SortieTable *table)
{
  SortieCardList maneuvers = sortie_content_list (table->game->content, &sortie_maneuver_cards);
  SortieRef ref = sortie_mission_ref_enemy (pilot->campaign->mission, bandit);
  SortieQuestion *question =
      sortie_duel_pose_defender (table, SORTIE_QUESTION_STEER, ref, sortie_pilot_ref (pilot));

  for (int i = 0; i < maneuvers.n_cards; i++)
    {
      const SortieManeuverCard *maneuver = maneuvers.cards[i];

      if (!maneuver->offensive || pilot->flight.position <= SORTIE_POSITION_NEUTRAL)
        SORTIE_OFFER (question, SORTIE_VERB_STEER, ref, sortie_ref_card (maneuver), .rolls = TRUE);
    }

  return sortie_ref_get_card (sortie_table_ask (table).object, &sortie_maneuver_cards);
}

static const SortieManeuverCard *
roll_for_maneuver (const SortieEnemy *bandit, const SortiePilot *pilot, SortieTable *table)
{
  SortieRoll roll;
  const SortieManeuverColumn *column = sortie_zero_bandit_choice_roll (&roll, bandit, pilot);

  sortie_table_roll (table, &roll);

  return column->rows[sortie_roll_find_band (&roll, roll.total)].maneuver;
}

static SortieManeuverResult
bandit_maneuvers (const SortieEnemy *bandit, SortiePilot *pilot, SortieTable *table)
{
  const SortieManeuverCard *maneuver = bandit->controlled
                                           ? ask_defender (bandit, pilot, table)
                                           : roll_for_maneuver (bandit, pilot, table);
  SortieRoll roll;

  sortie_zero_bandit_maneuver_roll (&roll, bandit, pilot, maneuver);

  SortieOutcome outcome = sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_DEFENSE, table);
  SortieManeuverResult result =
      sortie_zero_resolve_maneuver (sortie_position_mirror (pilot->flight.position), outcome);

  sortie_zero_set_position (pilot, sortie_position_mirror (result.position), table);

  return result;
}

gboolean
sortie_zero_bandit_closes_in (SortieEnemy *bandit, SortiePilot *pilot, int *aim, SortieTable *table)
{
  SortieManeuverResult result = { SORTIE_POSITION_NEUTRAL, 0 };

  if (sortie_mission_get_foe (pilot->campaign->mission, pilot) == bandit)
    result = bandit_maneuvers (bandit, pilot, table);

  if (result.position < SORTIE_POSITION_NEUTRAL)
    return FALSE;

  if (sortie_zero_can_fire_back (pilot->card->aircraft->mount, result.position)
      && (pilot->flight.kamikaze || !sortie_pilot_is_unfit (pilot)))
    {
      SortieRoll roll;

      sortie_zero_defensive_roll (&roll, pilot, bandit);
      sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_ATTACK, table);
      sortie_score_hits (pilot->campaign, sortie_pilot_ref (pilot), bandit, roll.hits, table);
    }

  *aim = result.aim;

  return !bandit->gone;
}
