#include "mustangs/flight.h"

#define WING_HITS_THAT_LIMIT 2
#define FUSELAGE_HITS_THAT_LIMIT 3

/* Both in hexsides, clockwise. */
static const struct
{
  int pivot;
  int shift;
} moves[MUSTANGS_N_MANEUVERS] = {
  [MUSTANGS_TURN_LEFT] = { .pivot = -1 },  [MUSTANGS_TURN_RIGHT] = { .pivot = 1 },
  [MUSTANGS_TIGHT_LEFT] = { .pivot = -2 }, [MUSTANGS_TIGHT_RIGHT] = { .pivot = 2 },
  [MUSTANGS_ROLL_LEFT] = { .shift = -1 },  [MUSTANGS_ROLL_RIGHT] = { .shift = 1 },
  [MUSTANGS_HALF_LOOP] = { .pivot = 3 },
};

static MustangsSymbol
get_symbol (const MustangsFighter *fighter, MustangsManeuver maneuver)
{
  if (maneuver == MUSTANGS_HALF_LOOP)
    return fighter->loop;
  if (moves[maneuver].shift != 0)
    return fighter->roll;

  return moves[maneuver].pivot != 0 ? fighter->turn : MUSTANGS_RED_CIRCLE;
}

int
mustangs_maneuver_get_length (const MustangsFight *fight,
                              const MustangsUnit *unit,
                              MustangsManeuver maneuver)
{
  MustangsSymbol symbol = get_symbol (unit->fighter, maneuver);

  if (unit->damage[MUSTANGS_PART_RUDDER] > 0 && symbol != MUSTANGS_TAN_TRIANGLE)
    symbol++;

  return fight->charts->lines[symbol].hexes[unit->speed - 1];
}

int
mustangs_maneuver_get_cost (MustangsManeuver maneuver)
{
  return ABS (moves[maneuver].pivot) > 1 ? 1 : 0;
}

MustangsReason
mustangs_check_airframe (const MustangsUnit *unit, MustangsManeuver maneuver)
{
  gboolean loops_or_rolls = maneuver == MUSTANGS_HALF_LOOP || moves[maneuver].shift != 0;

  if (unit->damage[MUSTANGS_PART_WING] >= WING_HITS_THAT_LIMIT
      && (loops_or_rolls || maneuver == MUSTANGS_TIGHT_LEFT || maneuver == MUSTANGS_TIGHT_RIGHT))
    return MUSTANGS_REASON_WING_DAMAGE;
  if (unit->damage[MUSTANGS_PART_FUSELAGE] >= FUSELAGE_HITS_THAT_LIMIT && loops_or_rolls)
    return MUSTANGS_REASON_FUSELAGE_DAMAGE;

  return MUSTANGS_REASON_ALLOWED;
}

static MustangsHex
find_end (const MustangsUnit *unit, MustangsManeuver maneuver, int n_hexes)
{
  MustangsHex marker = mustangs_hex_step (unit->hex, unit->facing, n_hexes);
  int shift = moves[maneuver].shift;

  return mustangs_hex_step (marker, mustangs_direction_turn (unit->facing, shift), ABS (shift));
}

/* The board follows the fight, so all that can leave it is a unit too far from another. */
static gboolean
leaves_board (const MustangsFight *fight, const MustangsUnit *unit, MustangsManeuver maneuver)
{
  MustangsHex end = find_end (unit, maneuver, mustangs_maneuver_get_length (fight, unit, maneuver));

  MUSTANGS_EACH_FLYING (other, fight)
    {
      int distance = mustangs_hex_distance (end, other->hex);

      if (distance > fight->charts->board_width && other->number != unit->number
          && distance > mustangs_hex_distance (unit->hex, other->hex))
        return TRUE;
    }

  return FALSE;
}

static MustangsReason
check_maneuver (const MustangsFight *fight, const MustangsUnit *unit, MustangsManeuver maneuver)
{
  if (unit->speed <= mustangs_maneuver_get_cost (maneuver))
    return MUSTANGS_REASON_TOO_SLOW;
  if (fight->charts->qualities[unit->quality].forbids & 1U << maneuver)
    return MUSTANGS_REASON_PILOT_QUALITY;

  MustangsReason reason = mustangs_check_airframe (unit, maneuver);

  if (reason == MUSTANGS_REASON_ALLOWED && leaves_board (fight, unit, maneuver))
    return MUSTANGS_REASON_OFF_BOARD;

  return reason;
}

void
mustangs_check_maneuvers (const MustangsFight *fight,
                          const MustangsUnit *unit,
                          MustangsReason reasons[MUSTANGS_N_MANEUVERS])
{
  gboolean any_allowed = FALSE;

  reasons[MUSTANGS_UNMARKED] = MUSTANGS_REASON_ALLOWED;

  for (int maneuver = MUSTANGS_STRAIGHT; maneuver < MUSTANGS_N_MANEUVERS; maneuver++)
    {
      reasons[maneuver] = check_maneuver (fight, unit, maneuver);
      any_allowed |= reasons[maneuver] == MUSTANGS_REASON_ALLOWED;
    }

  /* A unit must mark something, so the board gives way. */
  for (int maneuver = MUSTANGS_STRAIGHT; maneuver < MUSTANGS_N_MANEUVERS && !any_allowed;
       maneuver++)
    if (reasons[maneuver] == MUSTANGS_REASON_OFF_BOARD)
      reasons[maneuver] = MUSTANGS_REASON_ALLOWED;
}

void
mustangs_unit_mark (const MustangsFight *fight, MustangsUnit *unit, MustangsManeuver maneuver)
{
  unit->maneuver = maneuver;
  unit->hexes_left = mustangs_maneuver_get_length (fight, unit, maneuver);
}

static void
complete (MustangsUnit *unit)
{
  unit->hex = find_end (unit, unit->maneuver, unit->hexes_left);
  unit->facing = mustangs_direction_turn (unit->facing, moves[unit->maneuver].pivot);
  unit->speed -= mustangs_maneuver_get_cost (unit->maneuver);
  unit->maneuver = MUSTANGS_UNMARKED;
  unit->hexes_left = 0;
}

gboolean
mustangs_unit_advance (MustangsUnit *unit)
{
  if (unit->hexes_left == 1)
    {
      complete (unit);
      return TRUE;
    }

  unit->hex = mustangs_hex_step (unit->hex, unit->facing, 1);
  unit->hexes_left = MAX (unit->hexes_left - 1, 0);

  return FALSE;
}

MustangsUnit
mustangs_unit_get_ghost (const MustangsUnit *unit)
{
  MustangsUnit ghost = *unit;

  complete (&ghost);

  return ghost;
}

static gboolean
moves_in (const MustangsFight *fight, int impulses_from_now, int speed)
{
  int impulse = (fight->impulse + impulses_from_now - 1) % MUSTANGS_N_IMPULSES + 1;

  return mustangs_charts_moves (fight->charts, impulse, speed);
}

int
mustangs_unit_count_impulses (const MustangsFight *fight, const MustangsUnit *unit)
{
  int n_impulses = 0;

  for (int n_hexes = 0; n_hexes < unit->hexes_left;)
    n_hexes += moves_in (fight, ++n_impulses, unit->speed);

  return n_impulses;
}

MustangsUnit
mustangs_unit_project (const MustangsFight *fight, const MustangsUnit *unit, int n_impulses)
{
  MustangsUnit ghost = *unit;

  for (int i = 1; i <= n_impulses; i++)
    if (moves_in (fight, i, ghost.speed))
      mustangs_unit_advance (&ghost);

  return ghost;
}

MustangsPower
mustangs_unit_get_power (const MustangsFight *fight, const MustangsUnit *unit)
{
  gboolean damaged = unit->hits > 0;

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS))
    damaged = unit->damage[MUSTANGS_PART_ENGINE] > 0
              && (!unit->fighter->twin_engine || unit->damage[MUSTANGS_PART_SECOND_ENGINE] > 0);

  if (damaged)
    return MUSTANGS_POWER_DAMAGED;

  return unit->fighter->high_power ? MUSTANGS_POWER_HIGH : MUSTANGS_POWER_NORMAL;
}

gboolean
mustangs_unit_get_speed_range (
    const MustangsFight *fight, const MustangsUnit *unit, int levels, int *slowest, int *fastest)
{
  int altitude = unit->altitude + levels;

  if (altitude < 0 || altitude > unit->fighter->ceiling)
    return FALSE;

  const MustangsChange *change =
      mustangs_charts_find_change (fight->charts, mustangs_unit_get_power (fight, unit), levels);
  int limit = levels < 0 ? unit->fighter->dive_speed : unit->fighter->level_speed;

  if (change == NULL)
    return FALSE;

  *slowest = CLAMP (unit->speed + change->least, 1, limit);
  *fastest = MIN (unit->speed + change->most, limit);

  /* Flying on as before is always allowed. */
  if (levels == 0)
    {
      *slowest = MIN (*slowest, unit->speed);
      *fastest = MAX (*fastest, MIN (unit->speed, limit));
    }

  return *slowest <= *fastest;
}
