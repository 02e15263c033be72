/* The cards of a Mustangs pack: <fighter>, <scenario> and one <charts>. */
#pragma once

#include "core/layout.h"
#include "mustangs/hex.h"

G_BEGIN_DECLS

#define MUSTANGS_N_TURNS 8
#define MUSTANGS_N_IMPULSES 6
#define MUSTANGS_MAX_SPEED 6
#define MUSTANGS_MAX_ALTITUDE 12
#define MUSTANGS_MAX_LEVELS 6          /* of one change of altitude */
#define MUSTANGS_MAX_SIDE_FIGHTERS 100 /* cards, variants included */
#define MUSTANGS_MAX_SIDE_UNITS 8
#define MUSTANGS_MAX_UNITS 16
#define MUSTANGS_MAX_PRICE 30
#define MUSTANGS_MAX_MISSIONS 4
#define MUSTANGS_MAX_DAYS 30
#define MUSTANGS_MAX_DAY_PARTS 4

/* The speed and the altitude at which the basic game starts. */
#define MUSTANGS_BASIC_START 3

typedef struct _MustangsFighter MustangsFighter;

/* An aircraft's counter. A variant gives all of its values, not only those that differ. */
struct _MustangsFighter
{
  SortieCard card;
  MustangsSide side;
  const MustangsFighter *variant_of;
  const char *picture; /* its silhouette; a variant without one has its base's */
  int points;
  int guns;
  int ammunition;
  int ceiling;
  gboolean canopy; /* all-round vision */
  int defense;
  MustangsEngine engine;
  gboolean twin_engine;
  gboolean high_power;
  int level_speed;
  int dive_speed;
  MustangsSymbol loop;
  MustangsSymbol roll;
  MustangsSymbol turn;
};

typedef struct
{
  int speeds[MUSTANGS_MAX_SPEED]; /* those that move */
  int n_speeds;
} MustangsImpulse;

typedef struct
{
  int hexes[MUSTANGS_MAX_SPEED]; /* at speeds 1 to 6 */
  int n_hexes;
} MustangsManeuverLine;

/* One cell of the change chart. A change of altitude that has none is not allowed. */
typedef struct
{
  MustangsPower power;
  int levels; /* negative for a dive */
  int least;  /* change of speed */
  int most;
} MustangsChange;

/* A firer's place on the diagram, whose target is at 0, 0 and faces north. It stands for its
 * mirror image too, so the diagram lists only the eastern half. */
typedef struct
{
  MustangsHex hex;
  MustangsDirection facing;
  int modifier;
  gboolean head_on;
} MustangsPosition;

typedef struct
{
  int from; /* the lowest die */
  MustangsPart part;
  int fatal; /* so many hits there eliminate the unit */
} MustangsLocation;

typedef struct
{
  int points;
  int firing;
  int spotting;
  guint forbids; /* a bit for each maneuver */
} MustangsQualityLine;

typedef struct
{
  SortieCard card;
  int board_width; /* no maneuver may end further than this from another unit */
  int blue_radius; /* of the giant hexagons, both around 0, 0 */
  int red_radius;
  int low_altitude; /* the highest at which a bounced unit starts */
  MustangsImpulse impulses[MUSTANGS_N_IMPULSES];
  int n_impulses;
  MustangsManeuverLine lines[MUSTANGS_N_SYMBOLS]; /* by symbol */
  int n_lines;
  MustangsChange changes[32];
  int n_changes;
  MustangsPosition positions[64];
  int n_positions;
  MustangsLocation locations[MUSTANGS_PART_SECOND_ENGINE]; /* each part once, by rising die */
  int n_locations;
  MustangsQualityLine qualities[MUSTANGS_N_QUALITIES]; /* green first */
  int n_qualities;
} MustangsCharts;

/* A unit of a scenario with given forces. Its place counts only if the start is given too. */
typedef struct
{
  const MustangsFighter *fighter;
  MustangsQuality quality; /* counts only with the pilot quality rule */
  MustangsHex hex;
  MustangsDirection facing;
  int altitude;
  int speed;
} MustangsGivenUnit;

/* A fight, or a campaign if it has @days. */
typedef struct
{
  SortieCard card;
  MustangsSelection selection;
  MustangsStart start;
  gboolean basic_victory;      /* 10 points a kill, and the most points win */
  guint rules;                 /* a bit for each option that is always in force */
  MustangsTerritory territory; /* with given forces; otherwise it is asked */
  MustangsGivenUnit units[MUSTANGS_MAX_UNITS];
  int n_units;

  int days[3]; /* of a short, a medium and a long campaign */
  int n_days;
  int parts;                                         /* of each day */
  MustangsTerritory missions[MUSTANGS_MAX_MISSIONS]; /* of each part */
  int n_missions;
} MustangsScenario;

extern const SortieKind mustangs_fighter_cards;
extern const SortieKind mustangs_chart_cards;
extern const SortieKind mustangs_scenario_cards;

static inline gboolean
mustangs_scenario_is_campaign (const MustangsScenario *scenario)
{
  return scenario->n_days > 0;
}

/* The bits of @options, with those that @scenario and the options themselves bring along. */
guint mustangs_scenario_complete_rules (const MustangsScenario *scenario, guint options);

/* Whether units at @speed move in @impulse, from 1. */
gboolean mustangs_charts_moves (const MustangsCharts *charts, int impulse, int speed);

/* NULL if the chart has no such cell. */
const MustangsChange *
mustangs_charts_find_change (const MustangsCharts *charts, MustangsPower power, int levels);

/* The aircraft whose counter @fighter uses. */
static inline const MustangsFighter *
mustangs_fighter_get_base (const MustangsFighter *fighter)
{
  return fighter->variant_of != NULL ? fighter->variant_of : fighter;
}

G_END_DECLS
