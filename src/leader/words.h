/* The words printed on the cards and sheets. A name is translated with its kind's id as context. */
#pragma once

#include "core/term.h"
#include "leader/marks.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_LENGTH_SHORT,
  SORTIE_LENGTH_MEDIUM,
  SORTIE_LENGTH_LONG,
} SortieLength;

extern const SortieKind sortie_lengths;

typedef enum
{
  SORTIE_DIFFICULTY_INTRODUCTORY,
  SORTIE_DIFFICULTY_STANDARD,
  SORTIE_DIFFICULTY_SKILLED,
  SORTIE_DIFFICULTY_EXPERT,
} SortieDifficulty;

extern const SortieKind sortie_difficulties;

/* Best first. */
typedef enum
{
  SORTIE_GRADE_GREAT,
  SORTIE_GRADE_GOOD,
  SORTIE_GRADE_ADEQUATE,
  SORTIE_GRADE_POOR,
  SORTIE_GRADE_DISMAL,
} SortieGrade;

extern const SortieKind sortie_grades;

typedef enum
{
  SORTIE_SERVICE_NAVY,
  SORTIE_SERVICE_ARMY,
  SORTIE_SERVICE_ALLIED,
} SortieService;

extern const SortieKind sortie_services;

typedef enum
{
  SORTIE_RANK_NEWBIE,
  SORTIE_RANK_GREEN,
  SORTIE_RANK_AVERAGE,
  SORTIE_RANK_SKILLED,
  SORTIE_RANK_VETERAN,
  SORTIE_RANK_LEGENDARY,

  /* Of Zero Leader's expansions. No place in a squadron has these, and no bandit. */
  SORTIE_RANK_TRAINEE,
  SORTIE_RANK_ROOKIE,
  SORTIE_RANK_ACE,
} SortieRank;

extern const SortieKind sortie_ranks;

/* For comparing ranks: the steps above Newbie, which are negative for a Trainee or Rookie. */
static inline int
sortie_rank_get_height (SortieRank rank)
{
  if (rank == SORTIE_RANK_ACE)
    return SORTIE_RANK_LEGENDARY + 1;

  return rank > SORTIE_RANK_LEGENDARY ? (int)rank - SORTIE_RANK_ACE : (int)rank;
}

/* The rank after so many promotions, up to Legendary. A negative number takes promotions back. */
static inline SortieRank
sortie_rank_raise (SortieRank rank, int promotions)
{
  int height = MIN (sortie_rank_get_height (rank) + promotions, (int)SORTIE_RANK_LEGENDARY);

  if (rank == SORTIE_RANK_ACE)
    return rank;

  return (SortieRank)(height < 0 ? height + SORTIE_RANK_ACE : height);
}

static inline gboolean
sortie_rank_is_top (SortieRank rank)
{
  return sortie_rank_raise (rank, 1) == rank;
}

typedef enum
{
  SORTIE_CONDITION_OKAY,
  SORTIE_CONDITION_SHAKEN,
  SORTIE_CONDITION_UNFIT,
} SortieCondition;

extern const SortieKind sortie_conditions;

typedef enum
{
  SORTIE_ALTITUDE_HIGH,
  SORTIE_ALTITUDE_LOW,
} SortieAltitude;

extern const SortieKind sortie_altitudes;

static inline SortieRef
sortie_altitude_ref (SortieAltitude altitude)
{
  return sortie_ref_word (&sortie_altitudes, (int)altitude);
}

/* How guns can be brought to bear. All but fixed guns are for defense only. */
typedef enum
{
  SORTIE_MOUNT_FIXED,
  SORTIE_MOUNT_GUNNER,
  SORTIE_MOUNT_TURRET,
} SortieMount;

extern const SortieKind sortie_mounts;

typedef enum
{
  SORTIE_AIRCRAFT_TRAIT_DIVE,
  SORTIE_AIRCRAFT_TRAIT_LEVEL,
  SORTIE_AIRCRAFT_TRAIT_LARGE,
} SortieAircraftTrait;

extern const SortieKind sortie_aircraft_traits;

typedef enum
{
  SORTIE_WEAPON_TYPE_BOMB,
  SORTIE_WEAPON_TYPE_TORPEDO, /* naval targets and their sites only */
  SORTIE_WEAPON_TYPE_TANK,
  SORTIE_WEAPON_TYPE_MANNED,
  SORTIE_WEAPON_TYPE_AIR,
  SORTIE_WEAPON_TYPE_GROUND,
  SORTIE_WEAPON_TYPE_NUCLEAR,
  SORTIE_WEAPON_TYPE_POD,
} SortieWeaponType;

extern const SortieKind sortie_weapon_types;

typedef enum
{
  SORTIE_TARGET_TRAIT_NAVAL,
  SORTIE_TARGET_TRAIT_SOFT,
  SORTIE_TARGET_TRAIT_SCRAMBLE,
  SORTIE_TARGET_TRAIT_SECONDARY,
  SORTIE_TARGET_TRAIT_IMPROVEMENT,
  SORTIE_TARGET_TRAIT_BIG,
  SORTIE_TARGET_TRAIT_SMALL,
  SORTIE_TARGET_TRAIT_DISPERSED,
  SORTIE_TARGET_TRAIT_HARD,
  SORTIE_TARGET_TRAIT_FIXED,
  SORTIE_TARGET_TRAIT_VEHICLE,
  SORTIE_TARGET_TRAIT_FRIENDLY_FIRE,
  SORTIE_TARGET_TRAIT_NUCLEAR,
} SortieTargetTrait;

extern const SortieKind sortie_target_traits;

/* Counters that must be destroyed in place of a target's hits. */
typedef enum
{
  SORTIE_OBJECTIVE_NONE,
  SORTIE_OBJECTIVE_SITES,
  SORTIE_OBJECTIVE_BANDITS,
  SORTIE_OBJECTIVE_BOMBERS,
} SortieObjective;

extern const SortieKind sortie_objectives;

/* What destroying a target does for the squadron. */
typedef enum
{
  SORTIE_MARK_NONE,
  SORTIE_MARK_SPIRIT,
  SORTIE_MARK_SPIRIT_OR_PILOT,
  SORTIE_MARK_SPIRIT_AND_PILOT,
} SortieMark;

extern const SortieKind sortie_marks;

typedef enum
{
  SORTIE_SPECIAL_NONE,
  SORTIE_SPECIAL_OPPORTUNITY,
  SORTIE_SPECIAL_PHOTO_RECON,
  SORTIE_SPECIAL_FIRE_DIRECTOR,
  SORTIE_SPECIAL_DIVERSION,
  SORTIE_SPECIAL_RADIO,
} SortieSpecial;

extern const SortieKind sortie_specials;

/* In a dogfight, as the pilot sees it; worst first. */
typedef enum
{
  SORTIE_POSITION_TAILED,
  SORTIE_POSITION_DISADVANTAGED,
  SORTIE_POSITION_NEUTRAL,
  SORTIE_POSITION_ADVANTAGED,
  SORTIE_POSITION_TAILING,
} SortiePosition;

extern const SortieKind sortie_positions;

/* The counters that crews remove. */
typedef enum
{
  SORTIE_WEAR_MAINTENANCE,
  SORTIE_WEAR_MINOR_DAMAGE,
  SORTIE_WEAR_DAMAGED,
} SortieWear;

extern const SortieKind sortie_wears;

typedef enum
{
  SORTIE_TRACK_RECON,
  SORTIE_TRACK_LOYALTY,
  SORTIE_TRACK_INTEL,
  SORTIE_TRACK_INFRA,
  SORTIE_TRACK_OPS,
} SortieTrack;

extern const SortieKind sortie_tracks;

/* What a campaign keeps count of. */
typedef enum
{
  SORTIE_STOCK_SO,
  SORTIE_STOCK_VP,
  SORTIE_STOCK_SAKE,
  SORTIE_STOCK_CREWS,
  SORTIE_STOCK_REINFORCEMENTS,
} SortieStock;

extern const SortieKind sortie_stocks;

/* A pilot's place in the squadron. */
typedef enum
{
  SORTIE_STANDING_READY,
  SORTIE_STANDING_UNPREPARED, /* a reinforcement, until a crew has spent a shift on the aircraft */
  SORTIE_STANDING_LOST,
  SORTIE_STANDING_SACRIFICED,
  SORTIE_STANDING_MISSING, /* from being shot down until he is rescued */
  SORTIE_STANDING_SACKED,
} SortieStanding;

extern const SortieKind sortie_standings;

/* A pilot's part in the current mission. */
typedef enum
{
  SORTIE_DUTY_NONE,
  SORTIE_DUTY_FLYING,
  SORTIE_DUTY_RIDING,
  SORTIE_DUTY_ABORTED,
  SORTIE_DUTY_DOWN, /* lost or sacrificed on this mission */
  SORTIE_DUTY_CONTROLLING,
  SORTIE_DUTY_RESCUED, /* shot down on this mission, and brought back */
} SortieDuty;

extern const SortieKind sortie_duties;

/* What is planned for a target on the table. */
typedef enum
{
  SORTIE_ORDER_NONE,
  SORTIE_ORDER_PRIMARY,
  SORTIE_ORDER_SECONDARY,
} SortieOrder;

extern const SortieKind sortie_orders;

/* Where the campaign stands, in order of play. */
typedef enum
{
  SORTIE_PHASE_SQUADRON,
  SORTIE_PHASE_TARGETS,
  SORTIE_PHASE_PRE_FLIGHT,
  SORTIE_PHASE_TARGET_BOUND,
  SORTIE_PHASE_ARRIVAL, /* aircraft and bandits are placed */
  SORTIE_PHASE_LONG_RANGE,
  SORTIE_PHASE_DIVE,
  SORTIE_PHASE_FAST,
  SORTIE_PHASE_ENEMY,
  SORTIE_PHASE_SLOW,
  SORTIE_PHASE_MOVE,
  SORTIE_PHASE_BANDITS_MOVE,
  SORTIE_PHASE_NUCLEAR,
  SORTIE_PHASE_HOME_BOUND,
  SORTIE_PHASE_DEBRIEFING,
  SORTIE_PHASE_NIGHT, /* reinforcements and repairs */
  SORTIE_PHASE_OVER,
} SortiePhase;

extern const SortieKind sortie_phases;

#define SORTIE_N_TRACKS (SORTIE_TRACK_OPS + 1)
#define SORTIE_N_LENGTHS (SORTIE_LENGTH_LONG + 1)
#define SORTIE_N_RANKS (SORTIE_RANK_LEGENDARY + 1)

/* Whether the flags @set hold the word @value. */
static inline gboolean
sortie_flags_have (guint set, int value)
{
  return (set & (1U << value)) != 0;
}

typedef enum
{
  SORTIE_OPTION_ONE_LESS_ONE_MORE,
  SORTIE_OPTION_RANDOM_SQUADRON,
  SORTIE_OPTION_HIGH_STRESS,
  SORTIE_OPTION_GUNFIGHTING,
  SORTIE_OPTION_PERSISTENT_DAMAGE,
  SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE,
  SORTIE_OPTION_CRITICAL_HIT,
  SORTIE_OPTION_DAMAGED_TARGETS,
  SORTIE_OPTION_KAMIKAZE,
  SORTIE_OPTION_PULLING_RANK,
  SORTIE_OPTION_FLYING_OUT,
  SORTIE_OPTION_ACES,
  SORTIE_OPTION_TRAINEES,
} SortieOptionalRule;
extern const SortieKind sortie_options;

G_END_DECLS
