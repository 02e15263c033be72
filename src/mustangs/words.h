/* The words that Mustangs' cards and positions are made of. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

typedef enum
{
  MUSTANGS_ALLIES,
  MUSTANGS_AXIS,
} MustangsSide;

#define MUSTANGS_N_SIDES (MUSTANGS_AXIS + 1)
extern const SortieKind mustangs_sides;

/* A seat's side is its value modulo 2. All but the first two need the multi-player rule. */
typedef enum
{
  MUSTANGS_SEAT_ALLIES,
  MUSTANGS_SEAT_AXIS,
  MUSTANGS_SEAT_ALLIES_2,
  MUSTANGS_SEAT_AXIS_2,
  MUSTANGS_SEAT_ALLIES_3,
  MUSTANGS_SEAT_AXIS_3,
  MUSTANGS_SEAT_ALLIES_4,
  MUSTANGS_SEAT_AXIS_4,
} MustangsSeat;

#define MUSTANGS_N_SEATS (MUSTANGS_SEAT_AXIS_4 + 1)
extern const SortieKind mustangs_seats;

typedef enum
{
  MUSTANGS_OPTION_AMMUNITION,
  MUSTANGS_OPTION_SPECIFIC_HITS,
  MUSTANGS_OPTION_BAILING_OUT,
  /* both sides spend the same points, and a kill scores its value */
  MUSTANGS_OPTION_POINT_VALUES,
  MUSTANGS_OPTION_PILOT_QUALITY,
  MUSTANGS_OPTION_VARIANTS,
  MUSTANGS_OPTION_HEAD_ON,
  MUSTANGS_OPTION_SPOTTING,
  MUSTANGS_OPTION_SUN,     /* brings spotting with it */
  MUSTANGS_OPTION_WINGMEN, /* brings spotting with it */
  MUSTANGS_OPTION_BREAKING_CONTACT,
  MUSTANGS_OPTION_MULTI_PLAYER,
  MUSTANGS_OPTION_RADIO,        /* brings multi-player with it */
  MUSTANGS_OPTION_LARGER_GAMES, /* up to eight units a side, and any number of one type */
  MUSTANGS_OPTION_UMPIRE,
} MustangsOption;

#define MUSTANGS_N_OPTIONS (MUSTANGS_OPTION_UMPIRE + 1)
extern const SortieKind mustangs_options;

/* A fight has only the first, and a campaign only the others. */
typedef enum
{
  MUSTANGS_LENGTH_SINGLE,
  MUSTANGS_LENGTH_SHORT,
  MUSTANGS_LENGTH_MEDIUM,
  MUSTANGS_LENGTH_LONG,
} MustangsLength;

extern const SortieKind mustangs_lengths;

/* The basic game and a campaign are simply won; a scenario is won by degree. */
typedef enum
{
  MUSTANGS_RESULT_TIE,
  MUSTANGS_RESULT_ALLIED_VICTORY,
  MUSTANGS_RESULT_AXIS_VICTORY,
  MUSTANGS_RESULT_ALLIED_MARGINAL,
  MUSTANGS_RESULT_AXIS_MARGINAL,
  MUSTANGS_RESULT_ALLIED_ABSOLUTE,
  MUSTANGS_RESULT_AXIS_ABSOLUTE,
} MustangsResult;

extern const SortieKind mustangs_results;

/* The rulebook's directions 1 to 6, clockwise. */
typedef enum
{
  MUSTANGS_NORTH,
  MUSTANGS_NORTH_EAST,
  MUSTANGS_SOUTH_EAST,
  MUSTANGS_SOUTH,
  MUSTANGS_SOUTH_WEST,
  MUSTANGS_NORTH_WEST,
} MustangsDirection;

#define MUSTANGS_N_DIRECTIONS (MUSTANGS_NORTH_WEST + 1)
extern const SortieKind mustangs_directions;

typedef enum
{
  MUSTANGS_UNMARKED,
  MUSTANGS_STRAIGHT,
  MUSTANGS_TURN_LEFT,
  MUSTANGS_TURN_RIGHT,
  MUSTANGS_TIGHT_LEFT,
  MUSTANGS_TIGHT_RIGHT,
  MUSTANGS_ROLL_LEFT,
  MUSTANGS_ROLL_RIGHT,
  MUSTANGS_HALF_LOOP,
} MustangsManeuver;

#define MUSTANGS_N_MANEUVERS (MUSTANGS_HALF_LOOP + 1)
extern const SortieKind mustangs_maneuvers;

/* The lines of the maneuver chart, best first. */
typedef enum
{
  MUSTANGS_RED_CIRCLE,
  MUSTANGS_WHITE_DIAMOND,
  MUSTANGS_GREEN_SHIELD,
  MUSTANGS_TAN_TRIANGLE,
} MustangsSymbol;

#define MUSTANGS_N_SYMBOLS (MUSTANGS_TAN_TRIANGLE + 1)
extern const SortieKind mustangs_symbols;

typedef enum
{
  MUSTANGS_POWER_NORMAL,
  MUSTANGS_POWER_HIGH,
  MUSTANGS_POWER_DAMAGED,
} MustangsPower;

extern const SortieKind mustangs_powers;

typedef enum
{
  MUSTANGS_ENGINE_INLINE,
  MUSTANGS_ENGINE_RADIAL,
  MUSTANGS_ENGINE_JET,
} MustangsEngine;

extern const SortieKind mustangs_engines;

typedef enum
{
  MUSTANGS_PART_ENGINE,
  MUSTANGS_PART_CREW,
  MUSTANGS_PART_FUEL,
  MUSTANGS_PART_WING,
  MUSTANGS_PART_FUSELAGE,
  MUSTANGS_PART_RUDDER,
  MUSTANGS_PART_SECOND_ENGINE, /* not on the hit table: a further die picks a twin's engine */
} MustangsPart;

#define MUSTANGS_N_PARTS (MUSTANGS_PART_SECOND_ENGINE + 1)
extern const SortieKind mustangs_parts;

typedef enum
{
  MUSTANGS_QUALITY_GREEN,
  MUSTANGS_QUALITY_INEXPERIENCED,
  MUSTANGS_QUALITY_AVERAGE,
  MUSTANGS_QUALITY_EXPERIENCED,
  MUSTANGS_QUALITY_ACE,
} MustangsQuality;

#define MUSTANGS_N_QUALITIES (MUSTANGS_QUALITY_ACE + 1)
extern const SortieKind mustangs_qualities;

/* Of an air unit. */
typedef enum
{
  MUSTANGS_STATUS_WAITING,
  MUSTANGS_STATUS_FLYING,
  MUSTANGS_STATUS_ELIMINATED,
  MUSTANGS_STATUS_DISENGAGED,
} MustangsStatus;

extern const SortieKind mustangs_statuses;

/* Of a campaign's pilot or aircraft. */
typedef enum
{
  MUSTANGS_READY,
  MUSTANGS_SITTING_OUT,
  MUSTANGS_LOST,
} MustangsReadiness;

extern const SortieKind mustangs_readinesses;

typedef enum
{
  MUSTANGS_TERRITORY_NEUTRAL,
  MUSTANGS_TERRITORY_ALLIED,
  MUSTANGS_TERRITORY_AXIS,
} MustangsTerritory;

#define MUSTANGS_N_TERRITORIES (MUSTANGS_TERRITORY_AXIS + 1)
extern const SortieKind mustangs_territories;

typedef enum
{
  MUSTANGS_PHASE_SET_UP,
  MUSTANGS_PHASE_MOVE,
  MUSTANGS_PHASE_SPOT,
  MUSTANGS_PHASE_FIRE,
  MUSTANGS_PHASE_MARK,
  MUSTANGS_PHASE_CHANGE,
  MUSTANGS_PHASE_BREAK,
} MustangsPhase;

#define MUSTANGS_N_PHASES (MUSTANGS_PHASE_BREAK + 1)
extern const SortieKind mustangs_phases;

/* How a scenario's sides come by their aircraft. */
typedef enum
{
  MUSTANGS_SELECTION_PAIRS, /* one pair for each player */
  MUSTANGS_SELECTION_FREE,  /* needs point values */
  MUSTANGS_SELECTION_GIVEN,
} MustangsSelection;

extern const SortieKind mustangs_selections;

/* How a scenario's units are placed. */
typedef enum
{
  MUSTANGS_START_BASIC,  /* placement one, at speed 3 and altitude 3 */
  MUSTANGS_START_EITHER, /* as basic, or placement two at a chosen speed and altitude */
  MUSTANGS_START_FREE,   /* either placement, at a chosen speed and altitude */
  MUSTANGS_START_BOUNCE, /* the holder of the sequence marker is caught in the red hexagon */
  MUSTANGS_START_GIVEN,
} MustangsStart;

extern const SortieKind mustangs_starts;

typedef enum
{
  MUSTANGS_PLACEMENT_ONE, /* sides a and b facing south, or d and e facing north */
  MUSTANGS_PLACEMENT_TWO, /* the same, one side further clockwise */
  MUSTANGS_PLACEMENT_BOUNCE,
} MustangsPlacement;

extern const SortieKind mustangs_placements;

/* What a radio message says. The first two are about an enemy unit. */
typedef enum
{
  MUSTANGS_CALL_ATTACK,
  MUSTANGS_CALL_BEWARE,
  MUSTANGS_CALL_COVER_ME,
  MUSTANGS_CALL_CLIMB,
  MUSTANGS_CALL_DIVE,
  MUSTANGS_CALL_BREAK_OFF,
} MustangsCall;

#define MUSTANGS_N_CALLS (MUSTANGS_CALL_BREAK_OFF + 1)
extern const SortieKind mustangs_calls;

G_END_DECLS
