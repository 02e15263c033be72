/* The way in and the way out: placing the flight, diving, and moving. */
#include "leader/foresight.h"
#include "players/zero/answers.h"
#include "players/zero/forecast.h"
#include "players/zero/worth.h"
#include "zero/options.h"
#include "zero/reach.h"
#include "zero/rolls.h"
#include "zero/turn.h"

/* For a pilot who has nothing more to do over the target. */
#define NO_BUSINESS (-1)

/* Guns that hit the ground less often than this are not worth the flak. */
#define WORTH_STRAFING 0.15

static double
get_strafing_chance (const SortiePilot *pilot)
{
  SortieRoll roll;

  if (pilot->card->aircraft->mount != SORTIE_MOUNT_FIXED)
    return 0;

  sortie_zero_gun_roll (&roll, pilot, NULL, 0);

  return sortie_chance_of_hit (&roll);
}

static gboolean
can_bomb_from_high (const SortiePilot *pilot)
{
  const SortieTargetCard *target = pilot->campaign->mission->target;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_zero_weapon_suits_target (pilot->flight.weapons[i], target)
        && !sortie_zero_weapon_suits_altitude (pilot, pilot->flight.weapons[i],
                                               SORTIE_ALTITUDE_HIGH))
      return FALSE;

  return TRUE;
}

/* Where the bombers' altitude is not known beforehand, the fighters take turns at High and Low. */
static SortieAltitude
choose_intercept_altitude (const SortiePilot *fighter)
{
  guint altitudes = sortie_foresee_bombers (fighter->campaign, fighter->campaign->mission->target);
  gboolean low = sortie_flags_have (altitudes, SORTIE_ALTITUDE_LOW);

  SORTIE_EACH_FLYING (pilot, fighter->campaign)
    {
      if (pilot == fighter || altitudes != SORTIE_BOTH_ALTITUDES)
        break;
      low = !low;
    }

  return low ? SORTIE_ALTITUDE_LOW : SORTIE_ALTITUDE_HIGH;
}

static SortieAltitude
choose_altitude (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;

  if (pilot->flight.kamikaze)
    return SORTIE_ALTITUDE_HIGH;
  if (sortie_is_air_battle (mission->target))
    return choose_intercept_altitude (pilot);
  if (sortie_has_ordnance (pilot))
    return sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE) || can_bomb_from_high (pilot)
               ? SORTIE_ALTITUDE_HIGH
               : SORTIE_ALTITUDE_LOW;

  return get_strafing_chance (pilot) >= WORTH_STRAFING ? SORTIE_ALTITUDE_LOW : SORTIE_ALTITUDE_HIGH;
}

/* Where an aircraft stands until somebody places it. */
static gboolean
is_unplaced (const SortiePilot *pilot)
{
  return pilot->flight.area == SORTIE_AREA_SOUTH && pilot->flight.altitude == SORTIE_ALTITUDE_HIGH;
}

/* The fire that the flight draws in an area. A site fires once, at any altitude that it can. */
static double
weigh_area (const SortieMission *mission, SortieArea area, guint altitudes)
{
  double fire = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      const SortieSiteCard *site = sortie_enemy_as_site (enemy);
      gboolean low = sortie_flags_have (altitudes, SORTIE_ALTITUDE_LOW);

      if (site != NULL && site->special != SORTIE_SPECIAL_NONE && enemy->area == area)
        fire -= site->special == SORTIE_SPECIAL_RADIO ? 0.5 : low ? 0.2 : 0;
      else if ((low && sortie_zero_enemy_reaches (enemy, area, SORTIE_ALTITUDE_LOW))
               || (sortie_flags_have (altitudes, SORTIE_ALTITUDE_HIGH)
                   && sortie_zero_enemy_reaches (enemy, area, SORTIE_ALTITUDE_HIGH)))
        fire += sortie_threat_of_enemy (enemy);
    }

  return fire;
}

/* The flight stays together, so it joins anyone who has been placed elsewhere. Otherwise it starts
 * straight behind the quietest approach, where the fewest other guns can reach. */
static SortieArea
choose_start (const SortieDecision *decision)
{
  static const SortieArea routes[][2] = {
    { SORTIE_AREA_SOUTH, SORTIE_AREA_SOUTH_APPROACH },
    { SORTIE_AREA_WEST, SORTIE_AREA_WEST_APPROACH },
    { SORTIE_AREA_NORTH, SORTIE_AREA_NORTH_APPROACH },
    { SORTIE_AREA_EAST, SORTIE_AREA_EAST_APPROACH },
  };
  SortieArea best = SORTIE_AREA_SOUTH;
  double least = G_MAXDOUBLE;
  guint altitudes = 0;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (!is_unplaced (pilot))
      return pilot->flight.area;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    altitudes |= 1U << choose_altitude (pilot);

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      double fire = weigh_area (decision->mission, routes[i][0], altitudes)
                    + weigh_area (decision->mission, routes[i][1], altitudes);

      if (fire < least)
        {
          least = fire;
          best = routes[i][0];
        }
    }

  return best;
}

/* The listed action that @foreseen stands for, or NULL. */
static const SortieAction *
find_listed (const SortieDecision *decision, const SortieAction *foreseen)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == foreseen->verb && sortie_ref_equal (action->subject, foreseen->subject)
        && sortie_ref_equal (action->object, foreseen->object)
        && sortie_ref_equal (action->detail, foreseen->detail))
      return action;

  return NULL;
}

/* A list may leave out an action that the rules allow, as when the advisor tries the others. */
static gboolean
is_open (const SortieDecision *decision, const SortieAction *legal)
{
  return sortie_question_is_foreseen (decision->question) || find_listed (decision, legal) != NULL;
}

gboolean
sortie_zero_foresee_place (const SortieDecision *decision, SortieAction *action)
{
  SortieArea start = choose_start (decision);

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    {
      if (!is_unplaced (pilot))
        continue;

      SortieAltitude altitude = choose_altitude (pilot);

      *action = (SortieAction){ SORTIE_VERB_PLACE, sortie_pilot_ref (pilot),
                                sortie_area_ref (start), sortie_altitude_ref (altitude) };

      if ((start != pilot->flight.area || altitude != pilot->flight.altitude)
          && is_open (decision, action))
        return TRUE;
    }

  *action = (SortieAction){ SORTIE_VERB_DONE };

  return TRUE;
}

const SortieAction *
sortie_zero_answer_place (const SortieDecision *decision)
{
  SortieAction place;

  sortie_zero_foresee_place (decision, &place);

  return find_listed (decision, &place);
}

static gboolean
can_attack (const SortiePilot *pilot)
{
  return !sortie_pilot_is_unfit (pilot) || sortie_pilot_get_spirit (pilot) > 0;
}

/* Circling steadies a kamikaze's aim, for as long as he survives it. */
static gboolean
should_strike (const SortiePilot *pilot)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortiePilot later = *pilot;
  SortieRoll roll;

  if (mission->destroyed)
    return FALSE;
  if (sortie_turns_left (mission) == 0)
    return TRUE;

  sortie_zero_kamikaze_roll (&roll, pilot);
  double chance = sortie_chance_of_hit (&roll);

  later.flight.center_turns++;
  sortie_zero_kamikaze_roll (&roll, &later);

  return chance
         >= (pilot->damaged || pilot->flight.foe != 0 ? 0.65 : 0.85) * sortie_chance_of_hit (&roll);
}

const SortieAction *
sortie_zero_answer_dive (const SortieDecision *decision)
{
  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_DIVE && !decision->withdrawing)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);

        if (pilot->flight.area == SORTIE_AREA_CENTER
            && (pilot->flight.kamikaze ? should_strike (pilot)
                                       : can_attack (pilot) && sortie_has_ordnance (pilot)))
          return action;
      }

  return NULL;
}

/* How far from the center he can attack. */
static int
get_attack_range (const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons && !pilot->flight.kamikaze; i++)
    if (sortie_zero_weapon_suits_target (pilot->flight.weapons[i],
                                         pilot->campaign->mission->target))
      return MIN (pilot->flight.weapons[i]->range, SORTIE_RING_APPROACH);

  return 0;
}

static gboolean
is_striking (const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze)
    return !pilot->campaign->mission->destroyed;

  return sortie_has_ordnance (pilot) && can_attack (pilot);
}

static gboolean
is_gunning (const SortiePilot *pilot)
{
  if (!sortie_pilot_is_escort (pilot) || pilot->damaged || !can_attack (pilot))
    return FALSE;

  if (!sortie_is_air_battle (pilot->campaign->mission->target))
    return pilot->flight.altitude == SORTIE_ALTITUDE_LOW
           && get_strafing_chance (pilot) >= WORTH_STRAFING;

  SORTIE_EACH_ENEMY (enemy, pilot->campaign->mission)
    {
      const SortieBomberCard *bomber = sortie_enemy_as_bomber (enemy);

      if (enemy->objective && (bomber == NULL || bomber->altitude == pilot->flight.altitude))
        return TRUE;
    }

  return FALSE;
}

/* What the flight as a whole still has to offer. */
typedef struct
{
  int turns_left;
  gboolean has_strikers;
  int closest; /* how near to the center a striker must go */
  gboolean gives_up;
} Outlook;

/* The hits to the next result that pays, which may be a damaged target. */
static int
count_hits_to_pay (const SortieMission *mission)
{
  int to_damage =
      sortie_zero_get_damaging_hits (sortie_mission_get_hits_needed (mission)) - mission->hits;

  return sortie_game_has_option (mission->campaign->game, SORTIE_OPTION_DAMAGED_TARGETS)
                 && mission->target->hits > 0 && to_damage > 0
             ? to_damage
             : sortie_work_left (mission);
}

static Outlook
get_outlook (const SortieDecision *decision)
{
  const SortieMission *mission = decision->mission;
  Outlook outlook = { sortie_turns_left (mission), .gives_up = decision->withdrawing };
  double hits = 0;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (is_striking (pilot))
      {
        int range = get_attack_range (pilot);

        outlook.closest = outlook.has_strikers ? MIN (outlook.closest, range) : range;
        outlook.has_strikers = TRUE;
      }

  if (outlook.has_strikers || outlook.gives_up)
    return outlook;

  /* With guns alone, the flight stays only for a fair chance. */
  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (is_gunning (pilot))
      hits += (sortie_is_air_battle (mission->target) ? 0.6 : get_strafing_chance (pilot))
              * (outlook.turns_left + sortie_pilot_get_awareness (pilot));

  outlook.gives_up = hits < (mission->destroyed ? 1.0 : 0.45) * (count_hits_to_pay (mission) - 0.5);

  return outlook;
}

const SortieAction *
sortie_zero_choose_head_home (const SortieDecision *decision)
{
  const SortieAction *home =
      decision->mission->destroyed
          ? sortie_question_find_verb (decision->question, SORTIE_VERB_HEAD_HOME)
          : NULL;

  if (home == NULL || decision->withdrawing)
    return home;

  /* Attacks that are ready cost nothing. Another turn under fire must be worth it. */
  if (decision->question->kind == SORTIE_QUESTION_ATTACK)
    {
      SORTIE_EACH_ACTION (action, decision->question)
        if ((action->verb == SORTIE_VERB_BOMB || action->verb == SORTIE_VERB_SHOOT)
            && sortie_ref_is (action->object, &sortie_target_cards))
          return NULL;
    }

  double hits = sortie_expect_hits (decision->campaign);
  int work = sortie_work_left (decision->mission);
  double gain = 2 * sortie_worth_of_hits (decision->mission, NULL, work);

  return hits >= work
                 && gain > sortie_flak_at (decision->mission, SORTIE_AREA_CENTER,
                                           SORTIE_ALTITUDE_LOW)
             ? NULL
             : home;
}

static gboolean
has_bandits (const SortieMission *mission)
{
  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_bandit (enemy) != NULL)
      return TRUE;

  return FALSE;
}

/* How far from the center @pilot wants to be, or NO_BUSINESS. */
static int
choose_distance (const SortiePilot *pilot, const Outlook *outlook)
{
  int distance = sortie_area_distance (pilot->flight.area, SORTIE_AREA_CENTER);
  int wanted = NO_BUSINESS;

  if (outlook->gives_up)
    return NO_BUSINESS;

  if (is_striking (pilot))
    wanted = get_attack_range (pilot);
  else if (is_gunning (pilot))
    wanted = 0;
  else if (sortie_pilot_is_escort (pilot)
           && (outlook->has_strikers || sortie_is_air_battle (pilot->campaign->mission->target))
           && !pilot->damaged && can_attack (pilot) && has_bandits (pilot->campaign->mission))
    wanted = outlook->closest;

  return distance - wanted > outlook->turns_left ? NO_BUSINESS : wanted;
}

/* An escort stays on a bandit to keep it from the strikers, or to finish it. */
static gboolean
holds_bandit (const SortiePilot *pilot, const Outlook *outlook)
{
  if (pilot->flight.foe == 0 || !sortie_pilot_is_escort (pilot))
    return FALSE;
  if (sortie_is_air_battle (pilot->campaign->mission->target))
    return FALSE;

  return outlook->has_strikers && pilot->flight.position >= SORTIE_POSITION_NEUTRAL;
}

/* The danger to one who only wants to get home. A free bandit flies as fast as he does, so the
 * flight keeps together, near the escorts who are fighting. */
static double
weigh_refuge (const SortiePilot *pilot, SortieArea area)
{
  const SortieMission *mission = pilot->campaign->mission;
  double flak = sortie_flak_at (mission, area, pilot->flight.altitude);
  double bandits = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_bandit (enemy) != NULL
        && sortie_area_distance (enemy->area, area) <= (enemy->objective ? 0 : 1))
      bandits += sortie_threat_of_enemy (enemy) * (enemy->objective ? 2 : 1);

  if (bandits > 0)
    SORTIE_EACH_FLYING (friend, pilot->campaign)
      if (friend != pilot && friend->flight.area == area
          && (friend->flight.turn.moved || friend->flight.foe != 0))
        bandits *= sortie_pilot_is_escort (friend) ? 0.5 : 0.8;

  double danger = flak + 0.5 * bandits;

  return danger > 0 ? danger + 0.05 * (SORTIE_RING_PRE_APPROACH - sortie_area_get_ring (area)) : 0;
}

/* One who has the better of a bandit that could follow him is safest finishing it. */
static gboolean
is_winning (const SortiePilot *pilot)
{
  const SortieEnemy *foe = sortie_mission_get_foe (pilot->campaign->mission, pilot);

  return foe != NULL && !foe->objective && pilot->flight.position > SORTIE_POSITION_NEUTRAL
         && !sortie_pilot_is_unfit (pilot);
}

/* An approach is as good as the friends who are there, less its fire. */
static double
weigh_step (const SortiePilot *mover, SortieArea area)
{
  double worth = -sortie_flak_at (mover->campaign->mission, area, mover->flight.altitude);

  SORTIE_EACH_FLYING (pilot, mover->campaign)
    worth += pilot->flight.area == area;

  return worth;
}

static SortieAction
make_move (const SortiePilot *pilot, SortieArea area)
{
  return (SortieAction){ SORTIE_VERB_MOVE, sortie_pilot_ref (pilot), sortie_area_ref (area) };
}

/* Where @pilot goes, which is where he is if he stays. */
static SortieArea
choose_area (const SortieDecision *decision, const SortiePilot *pilot, const Outlook *outlook)
{
  SortieArea best = pilot->flight.area;
  int wanted = choose_distance (pilot, outlook);
  int gap = ABS (sortie_area_distance (best, SORTIE_AREA_CENTER) - wanted);
  double best_worth = wanted == NO_BUSINESS ? -weigh_refuge (pilot, best) : -G_MAXDOUBLE;

  if (wanted == NO_BUSINESS ? best_worth == 0 || is_winning (pilot)
                            : gap == 0 || holds_bandit (pilot, outlook))
    return best;

  SortieArea ways[SORTIE_N_INNER_AREAS];
  int n_ways = 0;

  for (SortieArea area = 0; area < SORTIE_N_INNER_AREAS; area++)
    if (sortie_zero_is_one_move (pilot, area)
        && (wanted == NO_BUSINESS
            || ABS (sortie_area_distance (area, SORTIE_AREA_CENTER) - wanted) < gap))
      {
        SortieAction move = make_move (pilot, area);

        if (is_open (decision, &move))
          ways[n_ways++] = area;
      }

  if (wanted != NO_BUSINESS && n_ways == 1)
    return ways[0];

  for (int i = 0; i < n_ways; i++)
    {
      double worth =
          wanted == NO_BUSINESS ? -weigh_refuge (pilot, ways[i]) : weigh_step (pilot, ways[i]);

      if (worth > best_worth)
        {
          best_worth = worth;
          best = ways[i];
        }
    }

  return best;
}

/* The mission ends once the last aircraft is out, so nobody lingers, and nobody turns back. */
static const SortieAction *
choose_way_out (const SortieDecision *decision)
{
  SortieBest best = SORTIE_BEST_OF_ANY;

  SORTIE_EACH_ACTION (action, decision->question)
    if (action->verb == SORTIE_VERB_MOVE)
      {
        const SortiePilot *pilot = sortie_decision_get_pilot (decision, action->subject);
        SortieArea area = sortie_ref_get_value (action->object);

        if (sortie_area_get_ring (area) > sortie_area_get_ring (pilot->flight.area))
          sortie_best_consider (&best, action, -weigh_refuge (pilot, area));
      }

  return best.action;
}

static gboolean
has_everyone_moved (const SortieCampaign *campaign)
{
  SORTIE_EACH_FLYING (pilot, campaign)
    if (!pilot->flight.turn.moved)
      return FALSE;

  return TRUE;
}

/* Over the target. @exits is a decision that lists heading home, if that is on offer. */
static SortieAction
choose_move (const SortieDecision *decision, const SortieDecision *exits)
{
  const SortieAction *home = sortie_question_find_verb (exits->question, SORTIE_VERB_HEAD_HOME);

  if (home != NULL && sortie_zero_choose_head_home (exits) != NULL)
    return *home;
  if (home == NULL && has_everyone_moved (decision->campaign))
    return (SortieAction){ SORTIE_VERB_DONE };

  Outlook outlook = get_outlook (decision);

  /* One of two players need not wait for the last turn. */
  if (home != NULL && outlook.gives_up && !decision->mission->destroyed)
    return *home;

  SORTIE_EACH_FLYING (pilot, decision->campaign)
    if (outlook.turns_left > 0 && !pilot->flight.turn.moved)
      {
        SortieArea area = choose_area (decision, pilot, &outlook);

        if (area != pilot->flight.area)
          return make_move (pilot, area);
      }

  return (SortieAction){ SORTIE_VERB_DONE };
}

const SortieAction *
sortie_zero_answer_move (const SortieDecision *decision)
{
  if (decision->mission->flying_out)
    return choose_way_out (decision);

  SortieAction move = choose_move (decision, decision);

  return find_listed (decision, &move);
}

gboolean
sortie_zero_foresee_move (const SortieDecision *decision, SortieAction *action)
{
  if (decision->mission->flying_out)
    return FALSE;

  SortieQuestion excerpt;
  SortieDecision exits = sortie_decision_narrow (decision, &excerpt);

  sortie_zero_offer_head_home (decision->campaign, &excerpt);
  *action = choose_move (decision, &exits);

  return TRUE;
}
