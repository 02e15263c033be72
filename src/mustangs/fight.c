#include "mustangs/fight.h"

#define ALL_UNITS ((1 << MUSTANGS_MAX_UNITS) - 1)

G_DEFINE_FINAL_TYPE (MustangsFight, mustangs_fight, SORTIE_TYPE_PIECE)

static const SortieField unit_fields[] = {
  { SORTIE_ONE (MustangsUnit, fighter, "fighter", CARD), .kind = &mustangs_fighter_cards,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, number, "number", INT), .min = 1, .max = MUSTANGS_MAX_UNITS,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, seat, "seat", WORD), .kind = &mustangs_seats },
  { SORTIE_ONE (MustangsUnit, element, "element", INT), .max = MUSTANGS_MAX_UNITS },
  { SORTIE_ONE (MustangsUnit, pilot, "pilot", INT), .max = MUSTANGS_MAX_UNITS },
  { SORTIE_ONE (MustangsUnit, status, "status", WORD), .kind = &mustangs_statuses },
  { SORTIE_ONE (MustangsUnit, hex.q, "q", INT), .min = -MUSTANGS_MAX_COUNT,
    .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsUnit, hex.r, "r", INT), .min = -MUSTANGS_MAX_COUNT,
    .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsUnit, facing, "facing", WORD), .kind = &mustangs_directions,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, altitude, "altitude", INT), .max = MUSTANGS_MAX_ALTITUDE,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, speed, "speed", INT), .min = 1, .max = MUSTANGS_MAX_SPEED,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, maneuver, "maneuver", WORD), .kind = &mustangs_maneuvers },
  { SORTIE_ONE (MustangsUnit, hexes_left, "hexes-left", INT), .max = 9 },
  { SORTIE_ONE (MustangsUnit, to_act, "to-act", BOOL) },
  { SORTIE_ONE (MustangsUnit, breaking, "breaking", BOOL) },
  { SORTIE_ONE (MustangsUnit, bailed_out, "bailed-out", BOOL) },
  { SORTIE_ONE (MustangsUnit, times_fired_at, "times-fired-at", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsUnit, quality, "quality", WORD), .kind = &mustangs_qualities,
    .required = TRUE },
  { SORTIE_ONE (MustangsUnit, shots, "shots", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsUnit, hits, "hits", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_LIST (MustangsUnit, damage, "damage", INT), .max = MUSTANGS_MAX_COUNT,
    .min_count = MUSTANGS_N_PARTS },
  { SORTIE_ONE (MustangsUnit, fires, "fires", INT), .max = MUSTANGS_N_PARTS },
  { SORTIE_ONE (MustangsUnit, last_hit_by, "last-hit-by", INT), .max = MUSTANGS_MAX_UNITS },
  { SORTIE_ONE (MustangsUnit, tallies, "tallies", INT), .max = ALL_UNITS },
  { SORTIE_ONE (MustangsUnit, engaged, "engaged", INT), .max = ALL_UNITS },
  { SORTIE_ONE (MustangsUnit, aimed_at, "aimed-at", INT), .max = ALL_UNITS },
};
static SORTIE_DEFINE_LAYOUT (unit_layout, MustangsUnit, unit_fields);

static const SortieField team_fields[] = {
  { SORTIE_ONE (MustangsTeam, n_players, "players", INT), .min = 1, .max = 4, .required = TRUE },
  { SORTIE_ONE (MustangsTeam, marker_player, "marker-player", INT), .max = 3 },
  { SORTIE_ONE (MustangsTeam, placement, "placement", WORD), .kind = &mustangs_placements },
  { SORTIE_ONE (MustangsTeam, bonus, "bonus", INT), .max = MUSTANGS_MAX_COUNT },
};
static SORTIE_DEFINE_LAYOUT (team_layout, MustangsTeam, team_fields);

static const SortieField message_fields[] = {
  { SORTIE_ONE (MustangsMessage, from, "from", WORD), .kind = &mustangs_seats, .required = TRUE },
  { SORTIE_ONE (MustangsMessage, to, "to", WORD), .kind = &mustangs_seats, .required = TRUE },
  { SORTIE_ONE (MustangsMessage, call, "call", WORD), .kind = &mustangs_calls, .required = TRUE },
  { SORTIE_ONE (MustangsMessage, about, "about", INT), .max = MUSTANGS_MAX_UNITS },
  { SORTIE_ONE (MustangsMessage, delivered, "delivered", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (message_layout, MustangsMessage, message_fields);

static const SortieField fight_fields[] = {
  { SORTIE_ONE (MustangsFight, charts, "charts", CARD), .kind = &mustangs_chart_cards,
    .required = TRUE },
  { SORTIE_ONE (MustangsFight, rules, "rules", FLAGS), .kind = &mustangs_options },
  { SORTIE_ONE (MustangsFight, start, "start", WORD), .kind = &mustangs_starts },
  { SORTIE_ONE (MustangsFight, territory, "territory", WORD), .kind = &mustangs_territories },
  { SORTIE_ONE (MustangsFight, sun, "sun", WORD), .kind = &mustangs_directions },
  { SORTIE_ONE (MustangsFight, pairs, "pairs", INT), .max = 4 },
  { SORTIE_ONE (MustangsFight, points, "points", INT), .max = MUSTANGS_MAX_POINTS },
  { SORTIE_ONE (MustangsFight, turn, "turn", INT), .max = MUSTANGS_N_TURNS },
  { SORTIE_ONE (MustangsFight, impulse, "impulse", INT), .max = MUSTANGS_N_IMPULSES },
  { SORTIE_ONE (MustangsFight, phase, "phase", WORD), .kind = &mustangs_phases },
  { SORTIE_ONE (MustangsFight, holder, "holder", WORD), .kind = &mustangs_sides },
  { SORTIE_LIST (MustangsFight, teams, "team", RECORD), .layout = &team_layout,
    .min_count = MUSTANGS_N_SIDES },
  { SORTIE_LIST (MustangsFight, units, "unit", RECORD), .layout = &unit_layout },
  { SORTIE_LIST (MustangsFight, messages, "message", RECORD), .layout = &message_layout },
};
static SORTIE_DEFINE_LAYOUT (fight_layout, MustangsFight, fight_fields);

static void
mustangs_fight_class_init (MustangsFightClass *fight_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (fight_class), &fight_layout);
}

static void
mustangs_fight_init (MustangsFight *fight)
{
}

guint
mustangs_rules_in_force (const SortieGame *game)
{
  guint options = 0;

  for (int i = 0; i < game->n_options; i++)
    options |= 1U << sortie_ref_get_value (game->options[i]);

  return mustangs_scenario_complete_rules (mustangs_scenario_of (game), options);
}

int
mustangs_fight_get_bit (const MustangsFight *fight, const MustangsUnit *unit)
{
  return 1 << (mustangs_fight_find_unit (fight, unit->number) - fight->units);
}

MustangsUnit *
mustangs_fight_find_unit (const MustangsFight *fight, int number)
{
  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->number == number)
      return (MustangsUnit *)unit;

  return NULL;
}

MustangsUnit *
mustangs_fight_add_unit (MustangsFight *fight,
                         const MustangsFighter *fighter,
                         MustangsQuality quality)
{
  MustangsUnit *unit = &fight->units[fight->n_units++];

  *unit = (MustangsUnit){
    .fighter = fighter,
    .number = fight->n_units,
    .seat = mustangs_side_get_seat (fighter->side, 0),
    .altitude = MUSTANGS_BASIC_START,
    .speed = MUSTANGS_BASIC_START,
    .quality = quality,
    .n_damage = MUSTANGS_N_PARTS,
  };

  return unit;
}

int
mustangs_fight_count_units (const MustangsFight *fight, MustangsSide side)
{
  int count = 0;

  MUSTANGS_EACH_UNIT (unit, fight)
    count += mustangs_unit_get_side (unit) == side;

  return count;
}

int
mustangs_fight_count_with_status (const MustangsFight *fight,
                                  MustangsSide side,
                                  MustangsStatus status)
{
  int count = 0;

  MUSTANGS_EACH_UNIT (unit, fight)
    count += mustangs_unit_get_side (unit) == side && unit->status == status;

  return count;
}

int
mustangs_fight_get_price (const MustangsFight *fight,
                          const MustangsFighter *fighter,
                          MustangsQuality quality)
{
  return fighter->points + fight->charts->qualities[quality].points;
}

int
mustangs_fight_sum_prices (const MustangsFight *fight, MustangsSide side)
{
  int sum = 0;

  MUSTANGS_EACH_UNIT (unit, fight)
    if (mustangs_unit_get_side (unit) == side)
      sum += mustangs_fight_get_price (fight, unit->fighter, unit->quality);

  return sum;
}

MustangsSeat
mustangs_fight_get_holder (const MustangsFight *fight)
{
  return mustangs_side_get_seat (fight->holder, fight->teams[fight->holder].marker_player);
}
