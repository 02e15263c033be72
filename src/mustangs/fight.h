#pragma once

#include "core/game.h"
#include "mustangs/cards.h"
#include "mustangs/play-words.h"
#include "mustangs/refs.h"

G_BEGIN_DECLS

#define MUSTANGS_MAX_COUNT 999
#define MUSTANGS_MAX_POINTS 300

/* One aircraft and its pilot. A plain value, so that a ghost is a changed copy. */
typedef struct
{
  const MustangsFighter *fighter;
  int number; /* as in "fighter-3": its place from 1, or its line in a campaign's log */
  MustangsSeat seat;
  int element; /* shared with its wingman, and with no other unit of its side */
  int pilot;   /* in a campaign: the pilot's number */
  MustangsStatus status;

  MustangsHex hex;
  MustangsDirection facing;
  int altitude;
  int speed;
  MustangsManeuver maneuver;
  int hexes_left; /* to its maneuver marker */

  gboolean to_act;   /* it has yet to act in this phase */
  gboolean breaking; /* it has announced an attempt to break contact */
  gboolean bailed_out;
  int times_fired_at;

  /* An umpire hides the rest from the enemy. */
  MustangsQuality quality;
  int shots;
  int hits;
  int damage[MUSTANGS_N_PARTS]; /* specific hits, by part */
  int n_damage;                 /* always all of them */
  int fires;
  int last_hit_by; /* a unit's number, or 0 */
  int tallies;     /* bit i: it has spotted units[i]. Hidden from teammates too. */
  int engaged;     /* bit i: units[i] fired at it in this phase */
  int aimed_at;    /* bit i: it fired at units[i] in this phase */
} MustangsUnit;

typedef struct
{
  int n_players;
  int marker_player; /* which of them holds the sequence marker, or will next */
  MustangsPlacement placement;
  int bonus; /* victory points from the scenario */
} MustangsTeam;

/* A radio message that got through. */
typedef struct
{
  MustangsSeat from;
  MustangsSeat to;
  MustangsCall call;
  int about;          /* a unit's number, or 0 */
  gboolean delivered; /* then it stays until the next change phase */
} MustangsMessage;

#define MUSTANGS_TYPE_FIGHT (mustangs_fight_get_type ())

/**
 * MustangsFight:
 *
 * The board with all that is on it, and the root piece of a game.
 */
G_DECLARE_FINAL_TYPE (MustangsFight, mustangs_fight, MUSTANGS, FIGHT, SortiePiece)

struct _MustangsFight
{
  SortiePiece parent_instance;

  struct _MustangsCampaign *campaign; /* blank outside a campaign */

  const MustangsCharts *charts;
  guint rules; /* a bit for each option in force */
  MustangsStart start;
  MustangsTerritory territory;
  MustangsDirection sun; /* where it lies; its arrow points the other way */
  int pairs;             /* that each side selects, if it selects pairs */
  int points;            /* that each side spends; 0 if points do not count */

  int turn;    /* 0 during the set-up */
  int impulse; /* 0 before the first of a turn */
  MustangsPhase phase;
  MustangsSide holder; /* of the sequence marker */

  MustangsTeam teams[MUSTANGS_N_SIDES];
  int n_teams;
  MustangsUnit units[MUSTANGS_MAX_UNITS];
  int n_units;
  MustangsMessage messages[2 * MUSTANGS_N_SEATS];
  int n_messages;
};

/* Runs the next statement with @unit at each unit, or each that is on the board. */
#define MUSTANGS_EACH_UNIT(unit, fight)                                                            \
  for (__typeof__ (&(fight)->units[0]) (unit) = (fight)->units;                                    \
       (unit) < (fight)->units + (fight)->n_units; (unit)++)
#define MUSTANGS_EACH_FLYING(unit, fight)                                                          \
  MUSTANGS_EACH_UNIT (unit, fight)                                                                 \
    if ((unit)->status == MUSTANGS_STATUS_FLYING)

static inline MustangsFight *
mustangs_fight_of (const SortieGame *game)
{
  return game->root;
}

static inline const MustangsScenario *
mustangs_scenario_of (const SortieGame *game)
{
  return (const MustangsScenario *)game->scenario;
}

static inline gboolean
mustangs_fight_has_rule (const MustangsFight *fight, MustangsOption option)
{
  return (fight->rules & 1U << option) != 0;
}

static inline MustangsSide
mustangs_seat_get_side (MustangsSeat seat)
{
  return seat % MUSTANGS_N_SIDES;
}

/* The seat of @side's player number @player, from 0. */
static inline MustangsSeat
mustangs_side_get_seat (MustangsSide side, int player)
{
  return side + MUSTANGS_N_SIDES * player;
}

static inline MustangsSide
mustangs_side_get_enemy (MustangsSide side)
{
  return side == MUSTANGS_ALLIES ? MUSTANGS_AXIS : MUSTANGS_ALLIES;
}

static inline MustangsSide
mustangs_unit_get_side (const MustangsUnit *unit)
{
  return unit->fighter->side;
}

/* The fighter's card with the unit's number; its id is "fighter-3". */
static inline SortieRef
mustangs_unit_ref (const MustangsUnit *unit)
{
  return (SortieRef){ &unit->fighter->card.term, unit->number };
}

/* What a fight's rules must be: the game's options, and all that comes with them. */
guint mustangs_rules_in_force (const SortieGame *game);

/* The bit that stands for @unit, which may be a ghost, among tallies. */
int mustangs_fight_get_bit (const MustangsFight *fight, const MustangsUnit *unit);

/* The unit with @number, which is that of its ref; NULL if there is none. */
MustangsUnit *mustangs_fight_find_unit (const MustangsFight *fight, int number);

/* A new unit that waits to be placed. */
MustangsUnit *mustangs_fight_add_unit (MustangsFight *fight,
                                       const MustangsFighter *fighter,
                                       MustangsQuality quality);

int mustangs_fight_count_units (const MustangsFight *fight, MustangsSide side);
int mustangs_fight_count_with_status (const MustangsFight *fight,
                                      MustangsSide side,
                                      MustangsStatus status);

/* The most units that a side may select. */
static inline int
mustangs_fight_get_unit_limit (const MustangsFight *fight)
{
  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_LARGER_GAMES) ? MUSTANGS_MAX_SIDE_UNITS
                                                                       : 4;
}

/* What such a unit costs to select, and is worth as a kill. */
int mustangs_fight_get_price (const MustangsFight *fight,
                              const MustangsFighter *fighter,
                              MustangsQuality quality);
int mustangs_fight_sum_prices (const MustangsFight *fight, MustangsSide side);

static inline MustangsTerritory
mustangs_side_get_home (MustangsSide side)
{
  return side == MUSTANGS_ALLIES ? MUSTANGS_TERRITORY_ALLIED : MUSTANGS_TERRITORY_AXIS;
}

/* The seat that holds the sequence marker. */
MustangsSeat mustangs_fight_get_holder (const MustangsFight *fight);

G_END_DECLS
