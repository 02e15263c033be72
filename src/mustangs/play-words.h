/* The words of play: questions, actions, refusals, events, rolls and steps. A "unit" is a ref from
 * mustangs_unit_ref(); counts, hexes, altitudes, speeds, pilots and missions are in refs.h. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

/* Each with its verbs, and what its subject, object and amount are. */
typedef enum
{
  /* PLAYERS. Subject: side. Unless the selection is free or given, it holds for both */
  MUSTANGS_ASK_PLAYERS,
  MUSTANGS_ASK_PAIRS,  /* PAIRS: how many each side flies */
  MUSTANGS_ASK_POINTS, /* POINTS: the total that each side spends */
  /* DONE, ADD, REMOVE. Subject: side; amount: points left, if points count */
  MUSTANGS_ASK_SELECT,
  MUSTANGS_ASK_TERRITORY, /* TERRITORY: what lies below, for bailing out */
  MUSTANGS_ASK_PLACEMENT, /* PLACEMENT. Subject: side */
  MUSTANGS_ASK_PLACE,     /* PLACE. Subject: unit */
  MUSTANGS_ASK_LAUNCH,    /* FLY: the first altitude and speed. Subject: unit */
  MUSTANGS_ASK_SEQUENCE,  /* KEEP, PASS. Subject: the phase about to start */
  MUSTANGS_ASK_MARK,      /* MARK. Subject: unit */
  MUSTANGS_ASK_SPOT,      /* SPOT. Subject: unit */
  MUSTANGS_ASK_FIRE,      /* FIRE, HOLD: for all of the seat's units that may still fire */
  MUSTANGS_ASK_CHANGE,    /* FLY. Subject: unit */
  MUSTANGS_ASK_BREAK,     /* STAY, BREAK. Subject: unit */
  MUSTANGS_ASK_RADIO,     /* SILENCE, SEND */
  MUSTANGS_ASK_ASSIGN,    /* ASSIGN, REST. Subject: pilot; object: the pilot's fighter card */
  /* PLACEMENT, for both sides of a mission. Subject: the side that won the roll */
  MUSTANGS_ASK_APPROACH,
} MustangsQuestionKind;

#define MUSTANGS_N_QUESTIONS (MUSTANGS_ASK_APPROACH + 1)
extern const SortieKind mustangs_questions;

/* Each with its subject, object and detail. */
typedef enum
{
  MUSTANGS_VERB_PLAYERS, /* count */
  MUSTANGS_VERB_PAIRS,   /* count */
  MUSTANGS_VERB_POINTS,  /* count */
  MUSTANGS_VERB_ADD,     /* fighter card, and quality if that rule is on. Amount: its price */
  MUSTANGS_VERB_REMOVE,  /* unit */
  MUSTANGS_VERB_DONE,
  MUSTANGS_VERB_TERRITORY, /* territory */
  MUSTANGS_VERB_PLACEMENT, /* placement */
  MUSTANGS_VERB_PLACE,     /* hex, direction */
  MUSTANGS_VERB_FLY,       /* altitude, speed. Amount: levels climbed, negative for a dive */
  MUSTANGS_VERB_KEEP,
  MUSTANGS_VERB_PASS,
  MUSTANGS_VERB_MARK, /* maneuver. Amount: its length in hexes */
  MUSTANGS_VERB_SPOT, /* unit, enemy unit */
  MUSTANGS_VERB_FIRE, /* unit, enemy unit */
  MUSTANGS_VERB_HOLD,
  MUSTANGS_VERB_STAY,
  MUSTANGS_VERB_BREAK,
  MUSTANGS_VERB_SILENCE,
  MUSTANGS_VERB_SEND,   /* seat, call, and for some calls an enemy unit */
  MUSTANGS_VERB_ASSIGN, /* mission. Amount: the value of its territory */
  MUSTANGS_VERB_REST,
  MUSTANGS_VERB_WATCH, /* under an umpire, with no enemy left to spot */
} MustangsVerb;

#define MUSTANGS_N_VERBS (MUSTANGS_VERB_WATCH + 1)
extern const SortieKind mustangs_verbs;

/* Why an action is refused. Where a figure is named, it is the action's amount. */
typedef enum
{
  MUSTANGS_REASON_ALLOWED,
  MUSTANGS_REASON_NO_VARIANTS,    /* the variants rule is off */
  MUSTANGS_REASON_SIDE_FULL,      /* the most units that the side may have */
  MUSTANGS_REASON_NO_COUNTERS,    /* the most units of one type, its variants included */
  MUSTANGS_REASON_NEEDS_PAIR,     /* units come in identical pairs */
  MUSTANGS_REASON_ONE_ODD_UNIT,   /* only one unit may be without a twin */
  MUSTANGS_REASON_TOO_FEW_UNITS,  /* the fewest units that the side may have */
  MUSTANGS_REASON_TOO_DEAR,       /* the points left */
  MUSTANGS_REASON_POINTS_UNSPENT, /* the points left */
  /* no legal selection with this unit spends the total, which is the amount */
  MUSTANGS_REASON_POINTS_UNREACHABLE,
  MUSTANGS_REASON_TOO_SLOW,      /* the maneuver would end below speed 1 */
  MUSTANGS_REASON_PILOT_QUALITY, /* the pilot may not fly this maneuver */
  MUSTANGS_REASON_WING_DAMAGE,
  MUSTANGS_REASON_FUSELAGE_DAMAGE,
  MUSTANGS_REASON_OFF_BOARD,    /* the board's width */
  MUSTANGS_REASON_NO_POSITION,  /* not on the firing diagram */
  MUSTANGS_REASON_ALTITUDE_GAP, /* more than one level apart */
  MUSTANGS_REASON_SAME_HEX,     /* same hex and same level */
  MUSTANGS_REASON_NO_AMMUNITION,
  MUSTANGS_REASON_HEAD_ON, /* the combined speed */
  MUSTANGS_REASON_NO_TALLY,
  MUSTANGS_REASON_CREW_HIT,     /* no more than one level a turn */
  MUSTANGS_REASON_NOT_LOPSIDED, /* the placement roll does not allow a bounce */
  MUSTANGS_REASON_NO_AIRCRAFT,  /* none of the pilot's type is ready */
} MustangsReason;

#define MUSTANGS_N_REASONS (MUSTANGS_REASON_NO_AIRCRAFT + 1)
extern const SortieKind mustangs_reasons;

/* Each with its subject, object and detail, and then its figures. */
typedef enum
{
  MUSTANGS_EVENT_MARKER_TAKEN,  /* seat */
  MUSTANGS_EVENT_MARKER_PASSED, /* seat that passed, seat that now holds it */
  MUSTANGS_EVENT_SELECTED,      /* unit, the seat that flies it */
  MUSTANGS_EVENT_PILOT,         /* unit, quality */
  MUSTANGS_EVENT_BONUS,         /* side. Amount: victory points for being bounced or outnumbered */
  MUSTANGS_EVENT_SUN,           /* the direction in which it lies */
  MUSTANGS_EVENT_PLACED,        /* unit, direction. Amount: q; total: r */
  MUSTANGS_EVENT_LAUNCHED,      /* unit. Amount: altitude; total: speed */
  MUSTANGS_EVENT_TURN,          /* Amount: its number */
  MUSTANGS_EVENT_IMPULSE,       /* Amount: its number */
  MUSTANGS_EVENT_MARKED,        /* unit, maneuver. Amount: hexes */
  MUSTANGS_EVENT_MOVED,         /* unit, direction now faced. Amount: q; total: r */
  MUSTANGS_EVENT_COMPLETED,     /* unit, maneuver. Amount: change of speed; total: speed */
  /* unit, enemy unit, and the wingman if the tally is his. Amount: the unit's seat */
  MUSTANGS_EVENT_SPOTTED,
  MUSTANGS_EVENT_TALLY_LOST,        /* unit, enemy unit. Amount: the unit's seat */
  MUSTANGS_EVENT_FIRED,             /* unit, target */
  MUSTANGS_EVENT_OUT_OF_AMMUNITION, /* unit */
  MUSTANGS_EVENT_HIT,         /* target, firer. Amount: hits, 0 for a miss; total: all its hits */
  MUSTANGS_EVENT_DAMAGED,     /* unit, part. Total: hits on that part */
  MUSTANGS_EVENT_CAUGHT_FIRE, /* unit. Total: its fires */
  MUSTANGS_EVENT_FIRE_OUT,    /* unit. Total: its fires */
  MUSTANGS_EVENT_ELIMINATED,  /* unit, the unit credited */
  MUSTANGS_EVENT_BAILED_OUT,  /* unit, territory */
  MUSTANGS_EVENT_CHANGED,     /* unit, speed. Amount: levels climbed; total: altitude */
  MUSTANGS_EVENT_BREAKING,    /* unit that announces an attempt */
  MUSTANGS_EVENT_DISENGAGED,  /* unit */
  /* sender's seat, call, enemy unit or nothing. Amount: addressee's seat */
  MUSTANGS_EVENT_MESSAGE_SENT,
  MUSTANGS_EVENT_MESSAGE_RECEIVED, /* as for a message sent */
  MUSTANGS_EVENT_FIGHT_OVER,       /* result. Amount: Allied points; total: Axis points */
  MUSTANGS_EVENT_DAY,              /* Amount: its number; total: days in all */
  MUSTANGS_EVENT_PART,             /* Amount: the number of this part of the day */
  MUSTANGS_EVENT_ASSIGNED,         /* pilot, mission */
  MUSTANGS_EVENT_MISSION,          /* mission, territory */
  MUSTANGS_EVENT_UNOPPOSED,        /* side */
  /* side. Amount: campaign points, bonus included; total: all that it has */
  MUSTANGS_EVENT_SCORED,
  MUSTANGS_EVENT_PROMOTED,          /* pilot, quality */
  MUSTANGS_EVENT_PILOT_LOST,        /* pilot */
  MUSTANGS_EVENT_PILOT_SITS_OUT,    /* pilot */
  MUSTANGS_EVENT_AIRCRAFT_SITS_OUT, /* unit */
  MUSTANGS_EVENT_PILOT_REPLACED,    /* pilot */
  MUSTANGS_EVENT_AIRCRAFT_REPLACED, /* unit */
  MUSTANGS_EVENT_CAMPAIGN_OVER,     /* result. Amount: Allied points; total: Axis points */
} MustangsEventKind;

#define MUSTANGS_N_EVENTS (MUSTANGS_EVENT_CAMPAIGN_OVER + 1)
extern const SortieKind mustangs_events;

/* Each with who rolls against whom, and its outcomes. The first seven are opposed. */
typedef enum
{
  MUSTANGS_ROLL_SEQUENCE,   /* side against side, or seat against teammate: LOST, TIED, WON */
  MUSTANGS_ROLL_APPROACH,   /* Allies against Axis: ROUTED, LOST, TIED, WON, LOPSIDED */
  MUSTANGS_ROLL_FIRE,       /* unit against target: MISS, HIT */
  MUSTANGS_ROLL_SPOT,       /* unit against enemy unit: FAILURE, SUCCESS */
  MUSTANGS_ROLL_BAIL_OUT,   /* unit: FAILURE, SUCCESS */
  MUSTANGS_ROLL_BREAK,      /* unit: FAILURE, SUCCESS */
  MUSTANGS_ROLL_RADIO,      /* seat: FAILURE, SUCCESS */
  MUSTANGS_ROLL_LOCATION,   /* unit: a part */
  MUSTANGS_ROLL_ENGINE,     /* unit: the part ENGINE or SECOND_ENGINE */
  MUSTANGS_ROLL_IGNITION,   /* unit, with a part: FIRE, NO_FIRE */
  MUSTANGS_ROLL_EXTINGUISH, /* unit: FAILURE, SUCCESS */
} MustangsRollKind;

#define MUSTANGS_N_ROLLS (MUSTANGS_ROLL_EXTINGUISH + 1)
extern const SortieKind mustangs_rolls;

typedef enum
{
  MUSTANGS_OUTCOME_ROUTED,
  MUSTANGS_OUTCOME_LOST,
  MUSTANGS_OUTCOME_TIED,
  MUSTANGS_OUTCOME_WON,
  MUSTANGS_OUTCOME_LOPSIDED,
  MUSTANGS_OUTCOME_MISS,
  MUSTANGS_OUTCOME_HIT,
  MUSTANGS_OUTCOME_FAILURE,
  MUSTANGS_OUTCOME_SUCCESS,
  MUSTANGS_OUTCOME_FIRE,
  MUSTANGS_OUTCOME_NO_FIRE,
} MustangsOutcome;

extern const SortieKind mustangs_outcomes;

typedef enum
{
  MUSTANGS_MODIFIER_GUNS,
  MUSTANGS_MODIFIER_POSITION,
  MUSTANGS_MODIFIER_ALTITUDE,
  MUSTANGS_MODIFIER_QUALITY,
  MUSTANGS_MODIFIER_UNSEEN,
  MUSTANGS_MODIFIER_DEFENSE,
  MUSTANGS_MODIFIER_HITS,
  MUSTANGS_MODIFIER_RANGE,
  MUSTANGS_MODIFIER_SUN,
  MUSTANGS_MODIFIER_CANOPY,
  MUSTANGS_MODIFIER_REAR,
  MUSTANGS_MODIFIER_CREW_HITS,
  MUSTANGS_MODIFIER_FIRES,
  MUSTANGS_MODIFIER_DIVE,
  MUSTANGS_MODIFIER_TURN,
} MustangsModifier;

extern const SortieKind mustangs_modifiers;

typedef enum
{
  MUSTANGS_STEP_SET_UP,
  MUSTANGS_STEP_PLAYERS,
  MUSTANGS_STEP_PAIRS,
  MUSTANGS_STEP_POINTS,
  MUSTANGS_STEP_SELECT,
  MUSTANGS_STEP_TERRITORY,
  MUSTANGS_STEP_MUSTER,
  MUSTANGS_STEP_PLACEMENT,
  MUSTANGS_STEP_PLACE,
  MUSTANGS_STEP_LAUNCH,
  MUSTANGS_STEP_TURN,
  MUSTANGS_STEP_RADIO,
  MUSTANGS_STEP_IMPULSE,
  MUSTANGS_STEP_OPEN_PHASE,
  MUSTANGS_STEP_SPOT,
  MUSTANGS_STEP_FIRE,
  MUSTANGS_STEP_MARK,
  MUSTANGS_STEP_DELIVER,
  MUSTANGS_STEP_CHANGE,
  MUSTANGS_STEP_ANNOUNCE,
  MUSTANGS_STEP_BREAK,
  MUSTANGS_STEP_END_FIGHT,
  MUSTANGS_STEP_ENROLL,
  MUSTANGS_STEP_DAY,
  MUSTANGS_STEP_PART,
  MUSTANGS_STEP_ASSIGN,
  MUSTANGS_STEP_MISSION,
  MUSTANGS_STEP_APPROACH,
  MUSTANGS_STEP_END_DAY,
} MustangsStepKind;

#define MUSTANGS_N_STEPS (MUSTANGS_STEP_END_DAY + 1)
extern const SortieKind mustangs_steps;

G_END_DECLS
