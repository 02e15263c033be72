#include "mustangs/cards.h"

static const SortieField fighter_fields[] = {
  { SORTIE_ONE (MustangsFighter, side, "side", WORD), .kind = &mustangs_sides, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, variant_of, "variant-of", CARD), .kind = &mustangs_fighter_cards },
  { SORTIE_ONE (MustangsFighter, picture, "picture", TEXT) },
  { SORTIE_ONE (MustangsFighter, points, "points", INT), .min = 6, .max = MUSTANGS_MAX_PRICE,
    .required = TRUE },
  { SORTIE_ONE (MustangsFighter, guns, "guns", INT), .min = 1, .max = 15, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, ammunition, "ammunition", INT), .min = 1, .max = 20,
    .required = TRUE },
  { SORTIE_ONE (MustangsFighter, ceiling, "ceiling", INT), .min = MUSTANGS_BASIC_START,
    .max = MUSTANGS_MAX_ALTITUDE, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, canopy, "canopy", BOOL) },
  { SORTIE_ONE (MustangsFighter, defense, "defense", INT), .min = 1, .max = 15, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, engine, "engine", WORD), .kind = &mustangs_engines,
    .required = TRUE },
  { SORTIE_ONE (MustangsFighter, twin_engine, "twin-engine", BOOL) },
  { SORTIE_ONE (MustangsFighter, high_power, "high-power", BOOL) },
  { SORTIE_ONE (MustangsFighter, level_speed, "level-speed", INT), .min = MUSTANGS_BASIC_START,
    .max = MUSTANGS_MAX_SPEED, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, dive_speed, "dive-speed", INT), .min = MUSTANGS_BASIC_START,
    .max = MUSTANGS_MAX_SPEED, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, loop, "loop", WORD), .kind = &mustangs_symbols, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, roll, "roll", WORD), .kind = &mustangs_symbols, .required = TRUE },
  { SORTIE_ONE (MustangsFighter, turn, "turn", WORD), .kind = &mustangs_symbols, .required = TRUE },
};
SORTIE_DEFINE_CARD_KIND (mustangs_fighter_cards, "fighter", MustangsFighter, fighter_fields);

static const SortieField impulse_fields[] = {
  { SORTIE_LIST (MustangsImpulse, speeds, "speeds", INT), .min = 1, .max = MUSTANGS_MAX_SPEED,
    .min_count = 1 },
};
static SORTIE_DEFINE_LAYOUT (impulse_layout, MustangsImpulse, impulse_fields);

static const SortieField line_fields[] = {
  { SORTIE_LIST (MustangsManeuverLine, hexes, "hexes", INT), .min = 1, .max = 9,
    .min_count = MUSTANGS_MAX_SPEED },
};
static SORTIE_DEFINE_LAYOUT (line_layout, MustangsManeuverLine, line_fields);

static const SortieField change_fields[] = {
  { SORTIE_ONE (MustangsChange, power, "power", WORD), .kind = &mustangs_powers, .required = TRUE },
  { SORTIE_ONE (MustangsChange, levels, "levels", INT), .min = -MUSTANGS_MAX_LEVELS,
    .max = MUSTANGS_MAX_LEVELS, .required = TRUE },
  { SORTIE_ONE (MustangsChange, least, "least", INT), .min = -5, .max = 5, .required = TRUE },
  { SORTIE_ONE (MustangsChange, most, "most", INT), .min = -5, .max = 5, .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (change_layout, MustangsChange, change_fields);

static const SortieField position_fields[] = {
  { SORTIE_ONE (MustangsPosition, hex.q, "q", INT), .max = 9, .required = TRUE },
  { SORTIE_ONE (MustangsPosition, hex.r, "r", INT), .min = -9, .max = 9, .required = TRUE },
  { SORTIE_ONE (MustangsPosition, facing, "facing", WORD), .kind = &mustangs_directions,
    .required = TRUE },
  { SORTIE_ONE (MustangsPosition, modifier, "modifier", INT), .min = -15, .max = 15,
    .required = TRUE },
  { SORTIE_ONE (MustangsPosition, head_on, "head-on", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (position_layout, MustangsPosition, position_fields);

static const SortieField location_fields[] = {
  { SORTIE_ONE (MustangsLocation, from, "from", INT), .min = 1, .max = 10, .required = TRUE },
  { SORTIE_ONE (MustangsLocation, part, "part", WORD), .kind = &mustangs_parts, .required = TRUE },
  { SORTIE_ONE (MustangsLocation, fatal, "fatal", INT), .min = 1, .max = 9, .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (location_layout, MustangsLocation, location_fields);

static const SortieField quality_fields[] = {
  { SORTIE_ONE (MustangsQualityLine, points, "points", INT), .min = -4, .max = 4 },
  { SORTIE_ONE (MustangsQualityLine, firing, "firing", INT), .min = -9, .max = 9 },
  { SORTIE_ONE (MustangsQualityLine, spotting, "spotting", INT), .min = -9, .max = 9 },
  { SORTIE_ONE (MustangsQualityLine, forbids, "forbids", FLAGS), .kind = &mustangs_maneuvers },
};
static SORTIE_DEFINE_LAYOUT (quality_layout, MustangsQualityLine, quality_fields);

static const SortieField chart_fields[] = {
  { SORTIE_ONE (MustangsCharts, board_width, "board-width", INT), .min = 4, .max = 99,
    .required = TRUE },
  { SORTIE_ONE (MustangsCharts, blue_radius, "blue-radius", INT), .min = 2, .max = 20,
    .required = TRUE },
  { SORTIE_ONE (MustangsCharts, red_radius, "red-radius", INT), .min = 1, .max = 19,
    .required = TRUE },
  { SORTIE_ONE (MustangsCharts, low_altitude, "low-altitude", INT), .max = MUSTANGS_BASIC_START,
    .required = TRUE },
  { SORTIE_LIST (MustangsCharts, impulses, "impulse", RECORD), .layout = &impulse_layout,
    .min_count = MUSTANGS_N_IMPULSES },
  { SORTIE_LIST (MustangsCharts, lines, "maneuver-line", RECORD), .layout = &line_layout,
    .min_count = MUSTANGS_N_SYMBOLS },
  { SORTIE_LIST (MustangsCharts, changes, "change", RECORD), .layout = &change_layout,
    .min_count = 1 },
  { SORTIE_LIST (MustangsCharts, positions, "position", RECORD), .layout = &position_layout,
    .min_count = 1 },
  { SORTIE_LIST (MustangsCharts, locations, "location", RECORD), .layout = &location_layout,
    .min_count = MUSTANGS_PART_SECOND_ENGINE },
  { SORTIE_LIST (MustangsCharts, qualities, "quality", RECORD), .layout = &quality_layout,
    .min_count = MUSTANGS_N_QUALITIES },
};
SORTIE_DEFINE_CARD_KIND (mustangs_chart_cards, "charts", MustangsCharts, chart_fields);

static const SortieField given_unit_fields[] = {
  { SORTIE_ONE (MustangsGivenUnit, fighter, "fighter", CARD), .kind = &mustangs_fighter_cards,
    .required = TRUE },
  { SORTIE_ONE (MustangsGivenUnit, quality, "quality", WORD), .kind = &mustangs_qualities,
    .required = TRUE },
  { SORTIE_ONE (MustangsGivenUnit, hex.q, "q", INT), .min = -40, .max = 40 },
  { SORTIE_ONE (MustangsGivenUnit, hex.r, "r", INT), .min = -40, .max = 40 },
  { SORTIE_ONE (MustangsGivenUnit, facing, "facing", WORD), .kind = &mustangs_directions },
  { SORTIE_ONE (MustangsGivenUnit, altitude, "altitude", INT), .max = MUSTANGS_MAX_ALTITUDE },
  { SORTIE_ONE (MustangsGivenUnit, speed, "speed", INT), .max = MUSTANGS_MAX_SPEED },
};
static SORTIE_DEFINE_LAYOUT (given_unit_layout, MustangsGivenUnit, given_unit_fields);

static const SortieField scenario_fields[] = {
  { SORTIE_ONE (MustangsScenario, selection, "selection", WORD), .kind = &mustangs_selections },
  { SORTIE_ONE (MustangsScenario, start, "start", WORD), .kind = &mustangs_starts },
  { SORTIE_ONE (MustangsScenario, basic_victory, "basic-victory", BOOL) },
  { SORTIE_ONE (MustangsScenario, rules, "rules", FLAGS), .kind = &mustangs_options },
  { SORTIE_ONE (MustangsScenario, territory, "territory", WORD), .kind = &mustangs_territories },
  { SORTIE_LIST (MustangsScenario, units, "unit", RECORD), .layout = &given_unit_layout },
  { SORTIE_LIST (MustangsScenario, days, "days", INT), .min = 1, .max = MUSTANGS_MAX_DAYS },
  { SORTIE_ONE (MustangsScenario, parts, "parts", INT), .max = MUSTANGS_MAX_DAY_PARTS },
  { SORTIE_LIST (MustangsScenario, missions, "missions", WORD), .kind = &mustangs_territories },
};
SORTIE_DEFINE_CARD_KIND (mustangs_scenario_cards, "scenario", MustangsScenario, scenario_fields);

guint
mustangs_scenario_complete_rules (const MustangsScenario *scenario, guint options)
{
  guint rules = options | scenario->rules;

  if (rules & (1U << MUSTANGS_OPTION_SUN | 1U << MUSTANGS_OPTION_WINGMEN))
    rules |= 1U << MUSTANGS_OPTION_SPOTTING;
  if (rules & 1U << MUSTANGS_OPTION_RADIO)
    rules |= 1U << MUSTANGS_OPTION_MULTI_PLAYER;
  if (scenario->selection == MUSTANGS_SELECTION_FREE)
    rules |= 1U << MUSTANGS_OPTION_POINT_VALUES;
  if (mustangs_scenario_is_campaign (scenario))
    rules |= 1U << MUSTANGS_OPTION_PILOT_QUALITY | 1U << MUSTANGS_OPTION_LARGER_GAMES;

  return rules;
}

gboolean
mustangs_charts_moves (const MustangsCharts *charts, int impulse, int speed)
{
  const MustangsImpulse *row = &charts->impulses[impulse - 1];

  for (int i = 0; i < row->n_speeds; i++)
    if (row->speeds[i] == speed)
      return TRUE;

  return FALSE;
}

const MustangsChange *
mustangs_charts_find_change (const MustangsCharts *charts, MustangsPower power, int levels)
{
  for (int i = 0; i < charts->n_changes; i++)
    if (charts->changes[i].levels == levels && charts->changes[i].power == power)
      return &charts->changes[i];

  return NULL;
}
