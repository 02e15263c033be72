/* What can happen, what is rolled for, and why. */
#pragma once

#include "core/term.h"
#include "leader/marks.h"

G_BEGIN_DECLS

/* In the comments: subject, object, detail; amount, total. A cause is a word or a card. */
typedef enum
{
  SORTIE_EVENT_PILOT_JOINED,   /* pilot, rank, cause */
  SORTIE_EVENT_PILOT_TRAINED,  /* pilot, skill, cause */
  SORTIE_EVENT_PILOT_PROMOTED, /* pilot, new rank, cause */
  SORTIE_EVENT_DAY_BEGAN,      /* amount: the day; total: of how many */
  SORTIE_EVENT_TARGET_DRAWN,   /* target; of two players, the side that alone sees it */
  SORTIE_EVENT_TARGET_CHOSEN,  /* target, order word */
  SORTIE_EVENT_DOWN_TIME,
  SORTIE_EVENT_MISSION_BEGAN,  /* target, order word */
  SORTIE_EVENT_ENEMY_PLACED,   /* enemy, area, the cause "objective" or nothing */
  SORTIE_EVENT_ENEMY_REMOVED,  /* enemy, -, cause */
  SORTIE_EVENT_ENEMY_MOVED,    /* enemy, area */
  SORTIE_EVENT_PILOT_ASSIGNED, /* pilot */
  SORTIE_EVENT_KAMIKAZE_NAMED, /* pilot */
  SORTIE_EVENT_RIDER_NAMED,    /* pilot, carrier */
  SORTIE_EVENT_WEAPON_LOADED,  /* pilot, weapon; amount */
  SORTIE_EVENT_WEAPON_LOST,    /* pilot, weapon, cause; a weapon used in an attack shows in its roll
                                  instead */
  SORTIE_EVENT_EVENT_DRAWN,    /* event card, effect-list word of the section */
  SORTIE_EVENT_PILOT_ABORTED,  /* pilot, -, cause or nothing */
  SORTIE_EVENT_PILOT_PLACED,   /* pilot, area, altitude */
  SORTIE_EVENT_TURN_BEGAN,     /* amount: the turn; total: of how many */
  SORTIE_EVENT_PILOT_DIVED,    /* pilot */
  SORTIE_EVENT_PILOT_MOVED,    /* pilot, area, and the altitude where that can change */
  SORTIE_EVENT_ENGAGED,        /* pilot, enemy */
  SORTIE_EVENT_DISENGAGED,     /* pilot, enemy */
  SORTIE_EVENT_POSITION_CHANGED, /* pilot, enemy, the pilot's new position */
  SORTIE_EVENT_TARGET_HIT, /* pilot, target; hits, hits in all. Here and in the next three, an asset
                              can stand for the pilot */
  SORTIE_EVENT_TARGET_DESTROYED,  /* pilot, target */
  SORTIE_EVENT_OVERKILL,          /* pilot, target */
  SORTIE_EVENT_ENEMY_DESTROYED,   /* pilot, enemy */
  SORTIE_EVENT_CHANCE_TAKEN,      /* pilot, special site */
  SORTIE_EVENT_SUPPRESSED,        /* suppressing pilot, enemy */
  SORTIE_EVENT_STRESS,            /* pilot, -, cause; change, total */
  SORTIE_EVENT_CONDITION_CHANGED, /* pilot, condition */
  SORTIE_EVENT_WEAR,              /* pilot, wear word, cause; change, total */
  SORTIE_EVENT_PILOT_LOST,        /* pilot, -, cause */
  SORTIE_EVENT_PILOT_SACRIFICED,  /* pilot */
  SORTIE_EVENT_SPIRIT_SPENT, /* pilot, -, the cause "steadied", "canceled" or "spirit" (a sure 10);
                                total: left */
  SORTIE_EVENT_SPIRIT_RESTORED, /* pilot, or nothing for the squadron; -, cause */
  SORTIE_EVENT_AWARENESS,       /* pilot, -, cause; change, left */
  SORTIE_EVENT_MISSION_ENDED,   /* target, the outcome "destroyed" or "survived"; total: hits */
  SORTIE_EVENT_DEBRIEFED,       /* target: the mission's bookkeeping is complete */
  SORTIE_EVENT_STOCK,           /* stock word, -, cause; change, total */
  SORTIE_EVENT_TRACK_MOVED,     /* track, -, cause; change, new position */
  SORTIE_EVENT_XP,              /* pilot, -, cause; change, total */
  SORTIE_EVENT_VICTORIES,       /* pilot, enemy or target; change, total */
  SORTIE_EVENT_ACE,             /* pilot; total: 1 or 2 */
  SORTIE_EVENT_ACE_BONUS,       /* pilot, the cause "air" or "ground" */
  SORTIE_EVENT_PILOT_PREPARED,  /* pilot */
  SORTIE_EVENT_TURNOVER,        /* the side that acts from here on */
  SORTIE_EVENT_PLOY_USED,       /* ploy, side, its enemy or pilot or nothing */
  SORTIE_EVENT_WAITING_STOCK,   /* stock word, the side that is not acting, cause; change, total */
  SORTIE_EVENT_SIDE_GRADED,     /* grade, side; amount: pilots lost; total: VP */
  SORTIE_EVENT_DUEL_ENDED,      /* result */
  SORTIE_EVENT_CREW_FATIGUED,   /* -, -, cause; amount: the crew's number, from 1 */
  SORTIE_EVENT_APPOINTED,       /* pilot, office */
  SORTIE_EVENT_ZAMPOLIT_DRAWN,  /* Zampolit card */
  SORTIE_EVENT_ZAMPOLIT_DEFIED, /* commanding officer, Zampolit card */
  SORTIE_EVENT_PILOT_GROUNDED,  /* pilot, -, cause */
  SORTIE_EVENT_ASSET_HIRED,     /* asset, rank */
  SORTIE_EVENT_ANGLE_DRAWN,     /* site, angle card */
  SORTIE_EVENT_EVENT_VOIDED,    /* event card, the crew that ignored it or nothing for a redraw */
  SORTIE_EVENT_TACTIC_ADOPTED,  /* tactic */
  SORTIE_EVENT_JAMMING,         /* pilot, technique */
  SORTIE_EVENT_JAMMING_ENDED,   /* the same */
  SORTIE_EVENT_SINGLED_OUT,     /* pilot, the event card that attacks him */
  SORTIE_EVENT_BOGEY_REVEALED,  /* bogey, the enemy that it is, or nothing for a false contact */
  SORTIE_EVENT_ESCORT_BEGAN,    /* pilot, enemy */
  SORTIE_EVENT_ESCORT_ENDED,    /* pilot, enemy */
  SORTIE_EVENT_TASK_DONE,       /* task, target */
  SORTIE_EVENT_NUKE_DROPPED,    /* pilot, weapon */
  SORTIE_EVENT_DETONATION,      /* pilot, weapon */
  SORTIE_EVENT_SHOT_DOWN,       /* pilot, -, cause */
  SORTIE_EVENT_PILOT_MISSING,   /* pilot */
  SORTIE_EVENT_PILOT_RESCUED,   /* pilot, -, the card that brought him back or nothing */
  SORTIE_EVENT_TARGET_DAMAGED,  /* target; amount: objectives destroyed; total: hits kept */
  SORTIE_EVENT_RANK_PULLED,     /* pilot, the junior whose aircraft he takes */
  SORTIE_EVENT_CRITICAL_HIT,    /* pilot */
  SORTIE_EVENT_FLYING_OUT,
  SORTIE_EVENT_ESCALATION,     /* escalation word; amount: the Ops move that it earns */
  SORTIE_EVENT_PILOT_SACKED,   /* pilot */
  SORTIE_EVENT_CAMPAIGN_LOST,  /* -, -, the card or track that lost it */
  SORTIE_EVENT_BANKRUPT,       /* -, -, cause; amount: the SO that could not be paid */
  SORTIE_EVENT_CAMPAIGN_ENDED, /* grade; total: VP */
} SortieEventKind;

extern const SortieKind sortie_events;

/* In the comments: by, against, with. The id is also that of the rule, and of its help. */
typedef enum
{
  SORTIE_ROLL_SITE_ATTACK,     /* site, pilot */
  SORTIE_ROLL_BANDIT_ATTACK,   /* bandit, pilot */
  SORTIE_ROLL_BOMBER_ATTACK,   /* bomber, pilot: defensive fire */
  SORTIE_ROLL_EVENT_ATTACK,    /* event card, pilot, site card */
  SORTIE_ROLL_GUN_ATTACK,      /* pilot, enemy or target */
  SORTIE_ROLL_WEAPON_ATTACK,   /* pilot, enemy or target, weapon */
  SORTIE_ROLL_SUPPRESSION,     /* pilot, enemy, weapon or nothing for guns */
  SORTIE_ROLL_DEFENSIVE_FIRE,  /* pilot, bandit */
  SORTIE_ROLL_KAMIKAZE,        /* pilot, target */
  SORTIE_ROLL_MANEUVER,        /* pilot, enemy, maneuver */
  SORTIE_ROLL_BANDIT_CHOICE,   /* bandit, pilot, the bandit's position */
  SORTIE_ROLL_BANDIT_MANEUVER, /* bandit, pilot, maneuver */
  SORTIE_ROLL_PRE_FLIGHT,      /* pilot, -, wear word */
  SORTIE_ROLL_PUSH,            /* -, pilot */
  SORTIE_ROLL_PLACEMENT,       /* enemy or nothing; its outcome is an area */
  SORTIE_ROLL_ASSET_ATTACK,    /* asset, enemy or target */
  SORTIE_ROLL_DECOY,           /* pilot, enemy or event card */
  SORTIE_ROLL_IGNORE,          /* crew, event card */
  SORTIE_ROLL_DETONATION,      /* pilot, target, weapon */
  SORTIE_ROLL_RESCUE,          /* -, pilot */
  SORTIE_ROLL_IDENTIFY,        /* pilot, -, area */
  SORTIE_ROLL_ESCORT,          /* pilot, enemy */
  SORTIE_ROLL_INTERFERENCE,    /* bandit, pilot */
} SortieRollKind;

extern const SortieKind sortie_rolls;

typedef enum
{
  SORTIE_OUTCOME_MISS,
  SORTIE_OUTCOME_HIT,
  SORTIE_OUTCOME_STRESSED,
  SORTIE_OUTCOME_MINOR_DAMAGE,
  SORTIE_OUTCOME_DAMAGED,
  SORTIE_OUTCOME_DESTROYED,
  SORTIE_OUTCOME_SURVIVED,
  SORTIE_OUTCOME_NO_EFFECT,
  SORTIE_OUTCOME_MAINTENANCE,

  /* Pushing a crew */
  SORTIE_OUTCOME_MISTAKE,
  SORTIE_OUTCOME_FATIGUE,
  SORTIE_OUTCOME_SHIFT_AND_FATIGUE,
  SORTIE_OUTCOME_SHIFT,

  /* Maneuvers, for whoever flies them */
  SORTIE_OUTCOME_CHOSEN,
  SORTIE_OUTCOME_GAIN_1,
  SORTIE_OUTCOME_GAIN_2,
  SORTIE_OUTCOME_GAIN_4,
  SORTIE_OUTCOME_LOSE_1,
  SORTIE_OUTCOME_LOSE_2,
  SORTIE_OUTCOME_AIM_1,
  SORTIE_OUTCOME_AIM_2,
  SORTIE_OUTCOME_AIM_4,
  SORTIE_OUTCOME_SPOIL_1,
  SORTIE_OUTCOME_ESCAPE,
  SORTIE_OUTCOME_REVERSE,
  SORTIE_OUTCOME_FAILURE,
  SORTIE_OUTCOME_SUCCESS,
  SORTIE_OUTCOME_RATTLED, /* by interference */
  SORTIE_OUTCOME_MISSING,
  SORTIE_OUTCOME_RESCUED_UNDER_FIRE,
  SORTIE_OUTCOME_RESCUED,
} SortieOutcome;

extern const SortieKind sortie_outcomes;

/* Why a number changed, or where a roll's modifier comes from. */
typedef enum
{
  SORTIE_CAUSE_AIR,
  SORTIE_CAUSE_GROUND,
  SORTIE_CAUSE_ENEMY_AIR,
  SORTIE_CAUSE_PILOT_AIR,
  SORTIE_CAUSE_AGILITY,
  SORTIE_CAUSE_ROBUSTNESS,
  SORTIE_CAUSE_LOAD,
  SORTIE_CAUSE_POSITION,
  SORTIE_CAUSE_MANEUVER,
  SORTIE_CAUSE_AGGRESSION,
  SORTIE_CAUSE_SOFT,
  SORTIE_CAUSE_DIVE,
  SORTIE_CAUSE_CIRCLING,
  SORTIE_CAUSE_UNFIT,
  SORTIE_CAUSE_DAMAGED,
  SORTIE_CAUSE_FIRE_DIRECTOR,
  SORTIE_CAUSE_RADIO,
  SORTIE_CAUSE_SPIRIT,
  SORTIE_CAUSE_STEADIED,
  SORTIE_CAUSE_CANCELED,
  SORTIE_CAUSE_ENEMY_FIRE,
  SORTIE_CAUSE_EVASION,
  SORTIE_CAUSE_SUPPRESSION,
  SORTIE_CAUSE_EXTRA_ATTACK,
  SORTIE_CAUSE_JETTISON,
  SORTIE_CAUSE_PRE_FLIGHT,
  SORTIE_CAUSE_KAMIKAZE,
  SORTIE_CAUSE_OBJECTIVE,

  SORTIE_CAUSE_OPPORTUNITY,
  SORTIE_CAUSE_MISSION,
  SORTIE_CAUSE_SUCCESS,
  SORTIE_CAUSE_CLEAN_SWEEP,
  SORTIE_CAUSE_MINOR_DAMAGE,
  SORTIE_CAUSE_COOL,
  SORTIE_CAUSE_DAY_OFF,
  SORTIE_CAUSE_REST,
  SORTIE_CAUSE_SAKE,
  SORTIE_CAUSE_DOWN_TIME,
  SORTIE_CAUSE_EXPERIENCE,
  SORTIE_CAUSE_LEADERSHIP,
  SORTIE_CAUSE_ACE,
  SORTIE_CAUSE_SET_UP,
  SORTIE_CAUSE_AIRCRAFT,
  SORTIE_CAUSE_PURCHASE,
  SORTIE_CAUSE_RECON_PRIORITY,
  SORTIE_CAUSE_WEAPONS,
  SORTIE_CAUSE_BONUS,
  SORTIE_CAUSE_REINFORCEMENT,
  SORTIE_CAUSE_REPAIR,
  SORTIE_CAUSE_PUSH,
  SORTIE_CAUSE_BOGEYS,
  SORTIE_CAUSE_BANDITS,
  SORTIE_CAUSE_CLOSE_PASS,
  SORTIE_CAUSE_INTERFERENCE,
  SORTIE_CAUSE_DISTANCE,
  SORTIE_CAUSE_LOST_OUTBOUND,
  SORTIE_CAUSE_LOST_HOMEBOUND,
  SORTIE_CAUSE_RESCUE,
  SORTIE_CAUSE_BLAST,
  SORTIE_CAUSE_FIZKULTURA,
  SORTIE_CAUSE_OPTIONS,
  SORTIE_CAUSE_ASSETS,
  SORTIE_CAUSE_LOSS,
  SORTIE_CAUSE_REPLACEMENT,
  SORTIE_CAUSE_BOMBER_PAIR,
  SORTIE_CAUSE_WASTED,
} SortieCause;

extern const SortieKind sortie_causes;

#define SORTIE_CAUSE(name) sortie_ref_word (&sortie_causes, SORTIE_CAUSE_##name)
#define SORTIE_OUTCOME(name) sortie_ref_word (&sortie_outcomes, SORTIE_OUTCOME_##name)
#define SORTIE_ROLL(name) sortie_ref_word (&sortie_rolls, SORTIE_ROLL_##name)

G_END_DECLS
