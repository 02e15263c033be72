#include "mustangs/invariants.h"

#include "mustangs/campaign.h"
#include "mustangs/damage.h"
#include "mustangs/flight.h"
#include "mustangs/selection.h"

static const char *
find_damage_flaw (const MustangsFight *fight, const MustangsUnit *unit)
{
  const MustangsUnit *victor = mustangs_fight_find_unit (fight, unit->last_hit_by);
  int n_located = 0;

  for (int part = 0; part < MUSTANGS_N_PARTS; part++)
    n_located += unit->damage[part];

  if (n_located != (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPECIFIC_HITS) ? unit->hits : 0)
      || unit->fires > n_located)
    return "damage";
  if (unit->status != MUSTANGS_STATUS_ELIMINATED
      && (unit->bailed_out || mustangs_unit_is_wrecked (fight, unit)))
    return "eliminated";
  if (unit->last_hit_by > 0
      && (victor == NULL || mustangs_unit_get_side (victor) == mustangs_unit_get_side (unit)))
    return "last-hit-by";
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION)
      && unit->shots > unit->fighter->ammunition)
    return "ammunition";

  return NULL;
}

static const char *
find_unit_flaw (const MustangsFight *fight, const MustangsUnit *unit)
{
  MustangsSide side = mustangs_unit_get_side (unit);
  int enemies = 0;

  MUSTANGS_EACH_UNIT (other, fight)
    if (mustangs_unit_get_side (other) != side && other->status == MUSTANGS_STATUS_FLYING)
      enemies |= 1 << (other - fight->units);

  if (mustangs_fight_find_unit (fight, unit->number) != unit)
    return "number";
  if (mustangs_seat_get_side (unit->seat) != side
      || (int)unit->seat / MUSTANGS_N_SIDES >= fight->teams[side].n_players)
    return "seat";
  if (unit->altitude > unit->fighter->ceiling)
    return "altitude";
  if (unit->speed > unit->fighter->dive_speed
      || unit->speed <= mustangs_maneuver_get_cost (unit->maneuver))
    return "speed";
  if ((unit->maneuver == MUSTANGS_UNMARKED) != (unit->hexes_left == 0))
    return "maneuver";
  if (unit->status != MUSTANGS_STATUS_FLYING
      && (unit->maneuver != MUSTANGS_UNMARKED || unit->to_act || unit->breaking))
    return "status";
  if ((unit->tallies & ~enemies) != 0)
    return "tallies";
  if (!mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY)
      && unit->quality != MUSTANGS_QUALITY_AVERAGE)
    return "quality";

  return find_damage_flaw (fight, unit);
}

static gboolean
is_in_log (const MustangsCampaign *campaign, int number, const MustangsFighter *fighter)
{
  return number >= 1 && number <= campaign->n_lines
         && campaign->lines[number - 1].fighter == fighter;
}

static const char *
find_campaign_flaw (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsCampaign *campaign = fight->campaign;
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  int n_allied = 0;

  if (campaign->day > mustangs_campaign_count_days (game) || campaign->part > scenario->parts
      || campaign->mission > scenario->n_missions)
    return "day";

  for (const MustangsLogLine *line = campaign->lines; line < campaign->lines + campaign->n_lines;
       line++)
    {
      int n_spare = 0;

      if (line->fighter == NULL)
        return "fighter";

      for (const MustangsLogLine *other = campaign->lines;
           other < campaign->lines + campaign->n_lines; other++)
        if (other->fighter == line->fighter)
          n_spare += (other->aircraft == MUSTANGS_READY) - (other->assignment > 0);

      if (n_spare < 0
          || line->assignment > (line->pilot == MUSTANGS_READY ? scenario->n_missions : 0))
        return "assignment";

      n_allied += line->fighter->side == MUSTANGS_ALLIES;
    }

  if (MAX (n_allied, campaign->n_lines - n_allied) > MUSTANGS_MAX_SIDE_UNITS)
    return "line";

  MUSTANGS_EACH_UNIT (unit, fight)
    if (campaign->n_lines > 0
        && (!is_in_log (campaign, unit->number, unit->fighter)
            || !is_in_log (campaign, unit->pilot, unit->fighter)))
      return "pilot";

  return NULL;
}

static gboolean
can_run (const SortieGame *game, const SortieStep *step)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  MustangsStepKind kind = sortie_ref_get_value (step->kind);
  int number = step->number;

  if (number < 0 || (kind >= MUSTANGS_STEP_ENROLL && !mustangs_scenario_is_campaign (scenario)))
    return FALSE;

  switch (kind)
    {
    case MUSTANGS_STEP_PLAYERS:
    case MUSTANGS_STEP_PLACEMENT:
    case MUSTANGS_STEP_PLACE:
    case MUSTANGS_STEP_APPROACH:
      return number < MUSTANGS_N_SIDES;
    case MUSTANGS_STEP_SELECT:
      return number < MUSTANGS_N_SIDES && mustangs_can_finish_selection (game, number);
    case MUSTANGS_STEP_LAUNCH:
      return number < fight->n_units;
    case MUSTANGS_STEP_TURN:
      return fight->turn < MUSTANGS_N_TURNS;
    case MUSTANGS_STEP_RADIO:
      return number < MUSTANGS_N_SEATS;
    case MUSTANGS_STEP_IMPULSE:
      return fight->impulse < MUSTANGS_N_IMPULSES;
    case MUSTANGS_STEP_OPEN_PHASE:
      return number >= MUSTANGS_PHASE_SPOT && number < MUSTANGS_N_PHASES;
    case MUSTANGS_STEP_END_FIGHT:
      return !mustangs_scenario_is_campaign (scenario) || fight->campaign->n_lines > 0;
    case MUSTANGS_STEP_ASSIGN:
      return number < fight->campaign->n_lines;
    case MUSTANGS_STEP_MISSION:
      return number >= 1 && number <= scenario->n_missions;
    default:
      return TRUE;
    }
}

static const char *
find_step_flaw (const SortieGame *game)
{
  if (game->n_steps == 0)
    return NULL;

  /* Play never needs more, and the next steps need room for what they queue. */
  if (game->n_steps > SORTIE_MAX_STEPS / 2)
    return "step";

  for (int i = 0; i < game->n_steps; i++)
    if (!can_run (game, &game->steps[i]))
      return "step";

  MustangsStepKind last = sortie_ref_get_value (game->steps[0].kind);

  if (mustangs_scenario_is_campaign (mustangs_scenario_of (game))
          ? last != MUSTANGS_STEP_SET_UP && last != MUSTANGS_STEP_ENROLL
                && last != MUSTANGS_STEP_DAY && last != MUSTANGS_STEP_END_DAY
          : last != MUSTANGS_STEP_SET_UP && last != MUSTANGS_STEP_MUSTER
                && last != MUSTANGS_STEP_END_FIGHT)
    return "step";

  return NULL;
}

const char *
mustangs_find_flaw (const SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const char *flaw = NULL;

  if (fight->charts == NULL || fight->n_teams != MUSTANGS_N_SIDES)
    return "charts";
  if (fight->rules != mustangs_rules_in_force (game))
    return "rules";

  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->fighter == NULL)
      return "fighter";

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      if (fight->teams[side].marker_player >= fight->teams[side].n_players)
        return "marker-player";
      if (mustangs_fight_count_units (fight, side) > MUSTANGS_MAX_SIDE_UNITS)
        return "unit";
    }

  for (int i = 0; i < fight->n_units && flaw == NULL; i++)
    flaw = find_unit_flaw (fight, &fight->units[i]);

  if (flaw == NULL)
    flaw = find_campaign_flaw (game);

  return flaw != NULL ? flaw : find_step_flaw (game);
}
