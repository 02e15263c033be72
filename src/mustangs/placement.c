/* Putting the units on the board. */
#include "mustangs/steps.h"

#define SLOWEST_START 2

void
mustangs_step_placement (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = step->number;
  SortieQuestion *question = mustangs_pose (
      table, MUSTANGS_ASK_PLACEMENT, mustangs_side_get_seat (side, 0), MUSTANGS_WORD (sides, side));

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACEMENT,
                .subject = MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_ONE));
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACEMENT,
                .subject = MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_TWO));

  fight->teams[side].placement = sortie_ref_get_value (mustangs_ask (table, step).subject);
}

static void
offer_rim (SortieQuestion *question,
           int radius,
           MustangsDirection corner,
           int n_hexes,
           MustangsDirection facing)
{
  for (int i = 0; i < n_hexes; i++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACE,
                  .subject = mustangs_ref_hex (mustangs_hex_on_rim (radius, corner, i)),
                  .object = MUSTANGS_WORD (directions, facing));
}

static void
offer_places (SortieQuestion *question, const MustangsFight *fight, MustangsSide side)
{
  int blue = fight->charts->blue_radius;
  int red = fight->charts->red_radius;

  if (fight->start != MUSTANGS_START_BOUNCE)
    {
      MustangsDirection facing = side == fight->holder ? MUSTANGS_SOUTH : MUSTANGS_NORTH;

      if (fight->teams[side].placement == MUSTANGS_PLACEMENT_TWO)
        facing = mustangs_direction_turn (facing, 1);

      /* The two sides that meet at the corner behind the units. */
      offer_rim (question, blue, mustangs_direction_turn (facing, 2), 2 * blue + 1, facing);
    }
  else if (side == fight->holder)
    {
      offer_rim (question, red, MUSTANGS_NORTH_WEST, 2 * red + 1, MUSTANGS_SOUTH);
      offer_rim (question, red, MUSTANGS_NORTH_WEST, 2 * red + 1, MUSTANGS_SOUTH_WEST);
    }
  else
    {
      for (int facing = 0; facing < MUSTANGS_N_DIRECTIONS; facing++)
        offer_rim (question, blue, MUSTANGS_NORTH, MUSTANGS_N_DIRECTIONS * blue, facing);
    }
}

static gboolean
chooses_speed (const MustangsFight *fight, MustangsSide side)
{
  return fight->start == MUSTANGS_START_FREE || fight->start == MUSTANGS_START_BOUNCE
         || (fight->start == MUSTANGS_START_EITHER
             && fight->teams[side].placement == MUSTANGS_PLACEMENT_TWO);
}

static void
tell_launch (const MustangsUnit *unit, SortieTable *table)
{
  SORTIE_TELL (table, MUSTANGS_EVENT_LAUNCHED, .subject = mustangs_unit_ref (unit),
               .amount = unit->altitude, .total = unit->speed);
}

static MustangsUnit *
find_waiting (MustangsFight *fight, MustangsSide side)
{
  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->status == MUSTANGS_STATUS_WAITING && mustangs_unit_get_side (unit) == side)
      return unit;

  return NULL;
}

void
mustangs_step_place (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = step->number;
  MustangsUnit *unit = find_waiting (fight, side);

  if (unit == NULL)
    return;

  if (fight->start != MUSTANGS_START_GIVEN)
    {
      SortieQuestion *question =
          mustangs_pose (table, MUSTANGS_ASK_PLACE, unit->seat, mustangs_unit_ref (unit));

      offer_places (question, fight, side);

      SortieAction action = mustangs_ask (table, step);

      unit->hex = mustangs_ref_get_hex (action.subject);
      unit->facing = sortie_ref_get_value (action.object);
    }

  unit->status = MUSTANGS_STATUS_FLYING;
  unit->to_act = TRUE;
  SORTIE_TELL (table, MUSTANGS_EVENT_PLACED, .subject = mustangs_unit_ref (unit),
               .object = MUSTANGS_WORD (directions, unit->facing), .amount = unit->hex.q,
               .total = unit->hex.r);

  if (chooses_speed (fight, side))
    mustangs_queue (game, MUSTANGS_STEP_LAUNCH, (int)(unit - fight->units));
  else
    tell_launch (unit, table);

  sortie_game_repeat (game, step);
}

void
mustangs_step_launch (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = &fight->units[step->number];
  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_LAUNCH, unit->seat, mustangs_unit_ref (unit));
  int highest = unit->fighter->ceiling / 2;
  int slowest = SLOWEST_START;
  int fastest = unit->fighter->level_speed;

  if (fight->start == MUSTANGS_START_BOUNCE && mustangs_unit_get_side (unit) == fight->holder)
    {
      highest = fight->charts->low_altitude;
      fastest = MUSTANGS_BASIC_START;
    }
  else if (fight->start == MUSTANGS_START_BOUNCE)
    {
      highest = unit->fighter->ceiling;
      slowest = 1;
    }

  for (int altitude = highest; altitude >= 0; altitude--)
    for (int speed = fastest; speed >= slowest; speed--)
      SORTIE_OFFER (question, .verb = MUSTANGS_VERB_FLY,
                    .subject = mustangs_ref_number (&mustangs_altitudes, altitude),
                    .object = mustangs_ref_number (&mustangs_speeds, speed));

  SortieAction action = mustangs_ask (table, step);

  unit->altitude = action.subject.number;
  unit->speed = action.object.number;
  tell_launch (unit, table);
}
