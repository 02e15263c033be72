#include "mustangs/victory.h"

#define BASIC_KILL_POINTS 10

static int
get_points_saved (const MustangsFight *fight, const MustangsUnit *unit)
{
  if (!unit->bailed_out)
    return 0;
  if (fight->territory == MUSTANGS_TERRITORY_NEUTRAL)
    return 3;

  return fight->territory == mustangs_side_get_home (mustangs_unit_get_side (unit)) ? 5 : 2;
}

int
mustangs_unit_get_worth (const SortieGame *game, const MustangsUnit *unit)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  int worth = mustangs_fight_get_price (fight, unit->fighter, unit->quality);

  if (unit->status != MUSTANGS_STATUS_ELIMINATED)
    return unit->hits;

  if (mustangs_scenario_of (game)->basic_victory
      && !mustangs_fight_has_rule (fight, MUSTANGS_OPTION_POINT_VALUES))
    worth = BASIC_KILL_POINTS + fight->charts->qualities[unit->quality].points;

  return MAX (worth - get_points_saved (fight, unit), 0);
}

int
mustangs_count_points (const SortieGame *game, MustangsSide side)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  int points = fight->teams[side].bonus;

  MUSTANGS_EACH_UNIT (unit, fight)
    if (mustangs_unit_get_side (unit) != side)
      points += mustangs_unit_get_worth (game, unit);

  return points;
}

MustangsResult
mustangs_judge_points (int allied_points, int axis_points)
{
  if (allied_points == axis_points)
    return MUSTANGS_RESULT_TIE;

  return allied_points > axis_points ? MUSTANGS_RESULT_ALLIED_VICTORY
                                     : MUSTANGS_RESULT_AXIS_VICTORY;
}

MustangsResult
mustangs_judge_fight (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  int points[] = { mustangs_count_points (game, MUSTANGS_ALLIES),
                   mustangs_count_points (game, MUSTANGS_AXIS) };

  if (mustangs_scenario_of (game)->basic_victory)
    return mustangs_judge_points (points[MUSTANGS_ALLIES], points[MUSTANGS_AXIS]);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      MustangsSide enemy = mustangs_side_get_enemy (side);
      int losses = mustangs_fight_count_with_status (fight, side, MUSTANGS_STATUS_ELIMINATED);
      int kills = mustangs_fight_count_with_status (fight, enemy, MUSTANGS_STATUS_ELIMINATED);

      if (points[side] > points[enemy] && kills > 0)
        return (losses == 0 ? MUSTANGS_RESULT_ALLIED_ABSOLUTE : MUSTANGS_RESULT_ALLIED_MARGINAL)
               + side;
      if (points[side] == points[enemy] && losses < kills)
        return MUSTANGS_RESULT_ALLIED_MARGINAL + side;
    }

  return MUSTANGS_RESULT_TIE;
}
