#include "players/mustangs/picture.h"

#include <math.h>

#include "core/odds.h"
#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/view.h"

/* What a kill scores where point values do not count. */
#define PLAIN_KILL 10

/* The part of a kill that the hits short of it are taken to earn, while there is time. */
#define KILL_IN_HITS 0.7
#define TURNS_TO_FINISH 3.0

/* How far a shot is believed if its target can mark another maneuver before it. */
#define UNSURE 0.3

/* How much a shot suffered weighs against one taken. */
#define CAUTION 0.8

#define POSTURE 1.0
#define POSTURE_RANGE 5.0
#define PER_HEX_APART 0.06
#define PER_IMPULSE_BOUND 0.08

#define WAYS_KEPT 16

typedef struct
{
  gboolean known;
  int own;
  int opposing;
  guint8 by_hits[SORTIE_MAX_HITS + 1];
} Ways;

static MustangsUnit
guess_unit (const MustangsUnit *unit)
{
  return (MustangsUnit){
    .fighter = unit->fighter,
    .number = unit->number,
    .seat = unit->seat,
    .element = unit->element,
    .status = unit->status,
    .hex = unit->hex,
    .facing = unit->facing,
    .altitude = unit->altitude,
    .speed = unit->speed,
    .maneuver = unit->maneuver,
    .hexes_left = unit->hexes_left,
    .quality = MUSTANGS_QUALITY_AVERAGE,
  };
}

/* The number of the enemy that is nearest to one of @seat's units, or 0. */
static int
find_pursuer (const MustangsPicture *picture, MustangsSeat seat)
{
  int nearest = G_MAXINT;
  int pursuer = 0;

  MUSTANGS_EACH_FLYING (unit, picture)
    MUSTANGS_EACH_ENEMY (enemy, picture, unit)
      if (unit->seat == seat && mustangs_hex_distance (unit->hex, enemy->hex) < nearest)
        {
          nearest = mustangs_hex_distance (unit->hex, enemy->hex);
          pursuer = enemy->number;
        }

  return pursuer;
}

static void
hear (MustangsPicture *picture, const MustangsMessage *message)
{
  const MustangsUnit *about = mustangs_fight_find_unit (picture->fight, message->about);

  picture->calls |= 1U << message->call;

  if (message->call == MUSTANGS_CALL_COVER_ME)
    picture->quarry = find_pursuer (picture, message->from);
  else if (message->call == MUSTANGS_CALL_BEWARE)
    picture->menace = message->about;
  else if (about != NULL && about->status == MUSTANGS_STATUS_FLYING)
    picture->quarry = message->about;
}

void
mustangs_picture_init (MustangsPicture *picture, const SortieGame *game, MustangsSeat seat)
{
  picture->scenario = mustangs_scenario_of (game);
  picture->fight = mustangs_fight_of (game);
  picture->n_units = 0;
  picture->calls = 0;
  picture->quarry = 0;
  picture->menace = 0;

  MUSTANGS_EACH_UNIT (unit, picture->fight)
    {
      MustangsUnit *seen = &picture->units[picture->n_units++];

      *seen = mustangs_seat_knows_unit (game, seat, unit) ? *unit : guess_unit (unit);

      if (!mustangs_seat_knows_tallies (game, seat, unit))
        seen->tallies = (1 << MUSTANGS_MAX_UNITS) - 1;
    }

  for (int i = 0; i < picture->fight->n_messages; i++)
    if (picture->fight->messages[i].delivered && picture->fight->messages[i].to == seat)
      hear (picture, &picture->fight->messages[i]);
}

const MustangsUnit *
mustangs_picture_find (const MustangsPicture *picture, SortieRef unit)
{
  return &picture->units[mustangs_fight_find_unit (picture->fight, unit.number)
                         - picture->fight->units];
}

const MustangsUnit *
mustangs_picture_find_nearest (const MustangsPicture *picture, const MustangsUnit *unit)
{
  const MustangsUnit *nearest = NULL;

  MUSTANGS_EACH_ENEMY (enemy, picture, unit)
    if (nearest == NULL
        || mustangs_hex_distance (unit->hex, enemy->hex)
               < mustangs_hex_distance (unit->hex, nearest->hex))
      nearest = enemy;

  return nearest;
}

double
mustangs_rate_hits (const MustangsFight *fight, const MustangsUnit *unit, int hits)
{
  int defense = unit->fighter->defense;
  double kill = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_POINT_VALUES)
                    ? mustangs_fight_get_price (fight, unit->fighter, unit->quality)
                    : PLAIN_KILL;

  /* With specific hits, any hit may be the last, and no number of them is sure to be. */
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS))
    return kill * hits / (hits + 3.0);
  if (hits >= defense)
    return kill;

  double time = MIN ((MUSTANGS_N_TURNS - fight->turn + 0.5) / TURNS_TO_FINISH, 1);

  return hits * (1 + time * MAX (KILL_IN_HITS * kill / defense - 1, 0));
}

/* In how many ways the dice of @roll give each number of hits. That depends only on the two sums
 * of modifiers, and a search asks for the same few all the time. */
static const guint8 *
count_ways (const SortieRoll *roll)
{
  static _Thread_local Ways memory[WAYS_KEPT][WAYS_KEPT];
  int own = sortie_roll_sum_modifiers (roll);
  int opposing = sortie_roll_sum_opposing_modifiers (roll);
  Ways *ways = &memory[(guint)own % WAYS_KEPT][(guint)opposing % WAYS_KEPT];

  if (!ways->known || ways->own != own || ways->opposing != opposing)
    {
      int ratios[SORTIE_N_THROWS];

      *ways = (Ways){ TRUE, own, opposing };
      sortie_roll_list_ratios (roll, ratios);

      for (int i = 0; i < SORTIE_N_THROWS; i++)
        ways->by_hits[CLAMP (ratios[i], 0, SORTIE_MAX_HITS)]++;
    }

  return ways->by_hits;
}

double
mustangs_rate_roll (const MustangsFight *fight, const MustangsUnit *target, const SortieRoll *roll)
{
  const guint8 *ways = count_ways (roll);
  double worth = 0;

  for (int hits = 0, left = SORTIE_N_THROWS; left > 0; left -= ways[hits++])
    if (ways[hits] > 0)
      worth += ways[hits] * mustangs_rate_hits (fight, target, target->hits + hits);

  return worth / SORTIE_N_THROWS - mustangs_rate_hits (fight, target, target->hits);
}

double
mustangs_rate_shot (const MustangsFight *fight,
                    const MustangsUnit *firer,
                    const MustangsUnit *target)
{
  SortieRoll roll;

  if (mustangs_check_shot (fight, firer, target) != MUSTANGS_REASON_ALLOWED)
    return 0;

  mustangs_fire_roll (fight, firer, target, &roll);

  return mustangs_rate_roll (fight, target, &roll);
}

/* From 0 with @other dead astern to 1 with it dead ahead. */
static double
get_aim (const MustangsUnit *unit, const MustangsUnit *other)
{
  MustangsHex seen = mustangs_hex_seen_from (other->hex, unit->hex, unit->facing);
  int northing = mustangs_hex_get_northing (seen);

  if (seen.q == 0 && seen.r == 0)
    return 0.3;

  return 0.5 + 0.5 * northing / sqrt (northing * northing + 3 * seen.q * seen.q);
}

static double
get_closeness (const MustangsUnit *unit, const MustangsUnit *enemy)
{
  double range = mustangs_hex_distance (unit->hex, enemy->hex)
                 + 2 * MAX (ABS (unit->altitude - enemy->altitude) - 1, 0);

  return POSTURE_RANGE / MAX (range, POSTURE_RANGE);
}

double
mustangs_rate_posture (const MustangsUnit *unit, const MustangsUnit *enemy)
{
  return POSTURE * get_closeness (unit, enemy) * (get_aim (unit, enemy) - get_aim (enemy, unit));
}

/* Posture, and the wish to close in and to point at @enemy, without which nobody would attack. */
static double
rate_pursuit (const MustangsUnit *unit, const MustangsUnit *enemy)
{
  return mustangs_rate_posture (unit, enemy) + POSTURE * get_aim (unit, enemy)
         - PER_HEX_APART * mustangs_hex_distance (unit->hex, enemy->hex);
}

double
mustangs_rate_course (const MustangsPicture *picture, const MustangsUnit *unit)
{
  const MustangsFight *fight = picture->fight;
  MustangsUnit ghost = mustangs_unit_get_ghost (unit);
  int arrival = mustangs_unit_count_impulses (fight, unit);
  double best_shot = 0;
  double best_pursuit = -MUSTANGS_MAX_POINTS;
  double danger = 0;

  MUSTANGS_EACH_ENEMY (enemy, picture, unit)
    {
      MustangsUnit target = mustangs_unit_project (fight, enemy, arrival);
      int reply = 0;

      if (enemy->maneuver != MUSTANGS_UNMARKED)
        {
          reply = mustangs_unit_count_impulses (fight, enemy);

          MustangsUnit firer = mustangs_unit_get_ghost (enemy);
          MustangsUnit exposed = mustangs_unit_project (fight, unit, reply);

          danger += (reply <= arrival ? 1 : UNSURE) * mustangs_rate_shot (fight, &firer, &exposed);
        }

      double shot = (arrival <= reply ? 1 : UNSURE) * mustangs_rate_shot (fight, &ghost, &target);
      double pursuit = rate_pursuit (&ghost, &target);

      best_shot = MAX (best_shot, shot);

      if (picture->quarry == 0 || picture->quarry == enemy->number)
        best_pursuit = MAX (best_pursuit, pursuit);
    }

  return best_shot - CAUTION * danger + best_pursuit - PER_IMPULSE_BOUND * arrival;
}
