/* What the player can be asked, what the answers do, and why one may be refused. */
#pragma once

#include "core/term.h"
#include "leader/marks.h"

G_BEGIN_DECLS

/* In brackets: the question's subject, object and amount, where it has them. Then its verbs. */
typedef enum
{

  /* done, recruit, dismiss */
  SORTIE_QUESTION_SQUADRON,

  /* done, train, untrain, promote, demote, buy, sell */
  SORTIE_QUESTION_OUTFIT,

  /* (amount: free draws left) fly, draw, recon-priority, down-time */
  SORTIE_QUESTION_TARGET,

  /* (primary target) decline, fly */
  SORTIE_QUESTION_SECONDARY,

  /* (target; amount: most aircraft) done, assign, load, kamikaze, ride, steady, hire, unload,
   * spare, unassign, release */
  SORTIE_QUESTION_FLIGHT,

  /* done, abort, abort-all */
  SORTIE_QUESTION_ABORT,

  /* done, place */
  SORTIE_QUESTION_PLACE,

  /* (card that grants it; amount: how many more) remove */
  SORTIE_QUESTION_REMOVE_ENEMY,

  /* (card, effect word, the effect's amount) pick */
  SORTIE_QUESTION_PICK_PILOT,

  /* (event card, site card of the attacks, attacks left; detail: the victim, if he is known, and
   * then with the roll) done, expend */
  SORTIE_QUESTION_FEND_OFF,

  /* done, engage */
  SORTIE_QUESTION_ENGAGE,

  /* engage: the player gives a leftover bandit to a bomber */
  SORTIE_QUESTION_INTERCEPT,

  /* (phase word; amount: the SO of the seat that is asked) done, use */
  SORTIE_QUESTION_PLOY,

  /* The defender's, like the next four: done, station, swap */
  SORTIE_QUESTION_ARRANGE,

  /* aim, resolve: which enemy attacks next, and whom */
  SORTIE_QUESTION_AIM,

  /* (controlled bandit, pilot) steer */
  SORTIE_QUESTION_STEER,

  /* done, pounce: whom the controlled bandits engage */
  SORTIE_QUESTION_POUNCE,

  /* done, station: where the controlled bandits move */
  SORTIE_QUESTION_DIRECT,

  /* done, dive */
  SORTIE_QUESTION_DIVE,

  /* (phase word) done, maneuver, shoot, bomb, strike, launch, nuke, identify, escort, call, hold,
   * jettison, steady, head-home */
  SORTIE_QUESTION_ATTACK,

  /* (pilot, enemy or target, weapons chosen) done, add, withhold; the mission holds the salvo */
  SORTIE_QUESTION_SALVO,

  /* (pilot, with the roll) roll, aggression, spirit, strain */
  SORTIE_QUESTION_BOOST,

  /* resolve, steady */
  SORTIE_QUESTION_ENEMY_ORDER,

  /* (victim, enemy, with the enemy's roll) decline, shoot, bomb, launch */
  SORTIE_QUESTION_SUPPRESS,

  /* (victim, enemy or event card, with the roll) decline, evade */
  SORTIE_QUESTION_EVADE,

  /* (victim, outcome word) decline, spirit */
  SORTIE_QUESTION_CANCEL,

  /* done, move, break-off, jettison, steady, switch-off, head-home */
  SORTIE_QUESTION_MOVE,

  /* (target) restore-spirit or decline, recruit */
  SORTIE_QUESTION_BONUS_PILOT,

  /* advance */
  SORTIE_QUESTION_PHOTO,

  /* done, rest, sake */
  SORTIE_QUESTION_REST,

  /* (pilot) sharpen-air, sharpen-ground, promote, train */
  SORTIE_QUESTION_ACE,

  /* (amount: reinforcements left) recruit, decline */
  SORTIE_QUESTION_REINFORCE,

  /* (ace; amount: the XP that he has left to give) pick */
  SORTIE_QUESTION_LEADERSHIP,

  /* decline, call-up */
  SORTIE_QUESTION_TRAINEE,

  /* done, exchange: aces for a squadron that was drawn by lot */
  SORTIE_QUESTION_EXCHANGE,

  /* (pilot, if this is a pushed crew's extra shift; amount: free crews) done, service, patch,
   * prepare, reduce, overhaul */
  SORTIE_QUESTION_REPAIR,

  /* (amount: crews that can still be pushed) done, push */
  SORTIE_QUESTION_PUSH,
  /* done, pull-rank */
  SORTIE_QUESTION_PULL_RANK,
  /* recruit: the ground control crew, at set-up */
  SORTIE_QUESTION_CONTROLLER,
  /* (office word) appoint, draw */
  SORTIE_QUESTION_APPOINT,
  /* (Zampolit card; amount: the stress of refusing) obey, defy */
  SORTIE_QUESTION_ZAMPOLIT,
  /* (event card, effect-list word of the section; detail: the crew; with the roll) decline, roll */
  SORTIE_QUESTION_IGNORE,
  /* adopt */
  SORTIE_QUESTION_TACTIC,
  /* done, flank */
  SORTIE_QUESTION_PINCER,
  /* done, declare, retract; the mission holds the shots as its salvo */
  SORTIE_QUESTION_LONG_SHOTS,
  /* (event card, if it is against that card's attacks) done, jam */
  SORTIE_QUESTION_JAM,
  /* (pilot) lend: whose SA pays for his extra attack */
  SORTIE_QUESTION_AWARENESS,
  /* (pilot, with the roll) roll, expend, pick: another who is down goes first */
  SORTIE_QUESTION_RESCUE,
  /* (commanding officer) decline, sack */
  SORTIE_QUESTION_SACK,
  /* (lost pilot, rank) replace, decline */
  SORTIE_QUESTION_REPLACE,
} SortieQuestionKind;

extern const SortieKind sortie_questions;

/* In the comments: an action's subject, object and detail. A price is its amount, in SO. */
typedef enum
{
  SORTIE_VERB_DONE,
  SORTIE_VERB_DECLINE,
  SORTIE_VERB_RECRUIT, /* pilot card, rank; price (negative for a gain) */
  SORTIE_VERB_DISMISS, /* pilot */
  SORTIE_VERB_TRAIN,   /* pilot, skill; price */
  SORTIE_VERB_UNTRAIN, /* pilot, skill */
  SORTIE_VERB_PROMOTE, /* pilot; price */
  SORTIE_VERB_DEMOTE,  /* pilot */
  SORTIE_VERB_BUY,     /* stock word (crews or sake); price */
  SORTIE_VERB_SELL,    /* stock word */
  SORTIE_VERB_FLY,     /* target */
  SORTIE_VERB_DRAW,
  SORTIE_VERB_RECON_PRIORITY, /* price */
  SORTIE_VERB_DOWN_TIME,
  SORTIE_VERB_ASSIGN,   /* pilot */
  SORTIE_VERB_UNASSIGN, /* pilot */
  SORTIE_VERB_LOAD,     /* pilot, weapon; price */
  SORTIE_VERB_UNLOAD,   /* pilot, weapon */
  SORTIE_VERB_KAMIKAZE, /* pilot */
  SORTIE_VERB_SPARE,    /* pilot: no kamikaze after all */
  SORTIE_VERB_RIDE,     /* pilot, the pilot whose aircraft carries the bomb */
  SORTIE_VERB_STEADY,   /* pilot: Samurai Spirit, to count as Okay */
  SORTIE_VERB_ABORT,    /* pilot */
  SORTIE_VERB_ABORT_ALL,
  SORTIE_VERB_PLACE,    /* pilot, area, altitude */
  SORTIE_VERB_REMOVE,   /* enemy */
  SORTIE_VERB_PICK,     /* pilot */
  SORTIE_VERB_EXPEND,   /* pilot, weapon */
  SORTIE_VERB_ENGAGE,   /* pilot, enemy */
  SORTIE_VERB_DIVE,     /* pilot */
  SORTIE_VERB_MANEUVER, /* pilot, maneuver; here and in the next three, amount 1 means that it costs
                           SA */
  SORTIE_VERB_SHOOT,    /* pilot, enemy or target: guns */
  SORTIE_VERB_BOMB,     /* pilot, enemy or target: weapon counters */
  SORTIE_VERB_STRIKE,   /* pilot, target: a kamikaze's attack */
  SORTIE_VERB_HOLD,     /* pilot: gives up his attack in this step */
  SORTIE_VERB_JETTISON, /* pilot, weapon */
  SORTIE_VERB_HEAD_HOME, /* the whole flight leaves the target */
  SORTIE_VERB_ADD,       /* weapon, and its aim if that is not the salvo's */
  SORTIE_VERB_WITHHOLD,  /* the same */
  SORTIE_VERB_ROLL,
  SORTIE_VERB_AGGRESSION, /* amount: the pilot's rating */
  SORTIE_VERB_SPIRIT,
  SORTIE_VERB_RESOLVE,   /* enemy */
  SORTIE_VERB_EVADE,     /* amount: its stress */
  SORTIE_VERB_MOVE,      /* pilot, area, and the altitude where that can change */
  SORTIE_VERB_BREAK_OFF, /* pilot */
  SORTIE_VERB_RESTORE_SPIRIT,
  SORTIE_VERB_ADVANCE, /* track */
  SORTIE_VERB_REST,    /* price */
  SORTIE_VERB_SAKE,
  SORTIE_VERB_SHARPEN_AIR,
  SORTIE_VERB_SHARPEN_GROUND,
  SORTIE_VERB_SERVICE,  /* pilot: one Maintenance Needed, for half a shift */
  SORTIE_VERB_PATCH,    /* pilot: Minor Damage */
  SORTIE_VERB_PREPARE,  /* pilot: a reinforcement */
  SORTIE_VERB_REDUCE,   /* pilot: Damaged to Minor Damage */
  SORTIE_VERB_OVERHAUL, /* pilot: Damaged, by two crews */
  SORTIE_VERB_PUSH,     /* pilot */
  SORTIE_VERB_USE,      /* ploy, and the enemy or pilot if it has one; price */
  SORTIE_VERB_STATION,  /* enemy, area */
  SORTIE_VERB_SWAP,     /* enemy, enemy */
  SORTIE_VERB_AIM,      /* enemy, pilot */
  SORTIE_VERB_STEER,    /* bandit, maneuver */
  SORTIE_VERB_POUNCE,   /* bandit, pilot */
  SORTIE_VERB_EXCHANGE, /* ace, the pilot whom he replaces; price */
  SORTIE_VERB_CALL_UP,  /* aircraft: one of its trainees, by lot */
  SORTIE_VERB_APPOINT,  /* pilot */
  SORTIE_VERB_OBEY,
  SORTIE_VERB_DEFY,
  SORTIE_VERB_HIRE,       /* asset, rank; price */
  SORTIE_VERB_RELEASE,    /* asset */
  SORTIE_VERB_ADOPT,      /* tactic */
  SORTIE_VERB_FLANK,      /* pilot, area; price */
  SORTIE_VERB_DECLARE,    /* pilot, weapon, enemy */
  SORTIE_VERB_RETRACT,    /* the same */
  SORTIE_VERB_JAM,        /* pilot, technique; amount: its stress */
  SORTIE_VERB_SWITCH_OFF, /* pilot, technique */
  SORTIE_VERB_LAUNCH,     /* pilot, enemy: air-to-air missiles; here and in the next three, amount 1
                             means SA */
  SORTIE_VERB_NUKE,       /* pilot, weapon */
  SORTIE_VERB_IDENTIFY,   /* pilot */
  SORTIE_VERB_ESCORT,     /* pilot, enemy */
  SORTIE_VERB_CALL,       /* asset, enemy or target */
  SORTIE_VERB_LEND,       /* pilot */
  SORTIE_VERB_STRAIN,     /* a high-stress attack */
  SORTIE_VERB_PULL_RANK,  /* pilot, the junior whose aircraft he takes */
  SORTIE_VERB_SACK,
  SORTIE_VERB_REPLACE,
} SortieVerb;

extern const SortieKind sortie_verbs;

/* In the comments: what the refused action's amount then means, if not the usual. */
typedef enum
{
  SORTIE_REASON_NONE,
  SORTIE_REASON_TOO_DEAR,
  SORTIE_REASON_IN_DEBT, /* the squadron costs more SO than there are */
  SORTIE_REASON_RANK_FULL,
  SORTIE_REASON_SQUADRON_SHORT, /* pilots missing */
  SORTIE_REASON_SKILLS_FULL,
  SORTIE_REASON_TOP_RANK,
  SORTIE_REASON_STOCK_FULL,
  SORTIE_REASON_QUOTA_DRAWN,
  SORTIE_REASON_QUOTA_NOT_DRAWN,
  SORTIE_REASON_DECK_EMPTY,
  SORTIE_REASON_TABLE_FULL,
  SORTIE_REASON_SCRAMBLED,
  SORTIE_REASON_FLIGHT_FULL, /* most aircraft */
  SORTIE_REASON_FLIGHT_EMPTY,
  SORTIE_REASON_UNFIT,
  SORTIE_REASON_FLOWN_TODAY,
  SORTIE_REASON_UNPREPARED,
  SORTIE_REASON_TOO_HEAVY, /* weight points free */
  SORTIE_REASON_NONE_LEFT,
  SORTIE_REASON_NO_HITS_RATING,
  SORTIE_REASON_HAS_RIDER,
  SORTIE_REASON_ALREADY_ACTED,
  SORTIE_REASON_WRONG_SPEED,
  SORTIE_REASON_ALREADY_MOVED,
  SORTIE_REASON_OUT_OF_RANGE,   /* the distance; the detail is the weapon, or nothing for guns */
  SORTIE_REASON_WRONG_ALTITUDE, /* the detail is the weapon, or nothing for guns */
  SORTIE_REASON_NOT_NAVAL,
  SORTIE_REASON_DEFENSIVE_GUNS,
  SORTIE_REASON_IS_BOMBER,
  SORTIE_REASON_IS_KAMIKAZE,
  SORTIE_REASON_IS_ENGAGED,
  SORTIE_REASON_ENEMY_ENGAGED,
  SORTIE_REASON_BANDITS_FIRST,
  SORTIE_REASON_ENGAGED_FIRST, /* engaged pilots act before spare escorts */
  SORTIE_REASON_NEEDS_POSITION,
  SORTIE_REASON_CRIPPLED, /* a Damaged or Unfit pilot has one maneuver only */
  SORTIE_REASON_NOT_DIVING,
  SORTIE_REASON_MUST_STRIKE,
  SORTIE_REASON_NOT_IN_CENTER,
  SORTIE_REASON_NOTHING_TO_BOMB,
  SORTIE_REASON_OBJECTIVE,
  SORTIE_REASON_UNTOUCHABLE, /* a special site that is visited, not attacked */
  SORTIE_REASON_FAILED_THIS_TURN,
  SORTIE_REASON_BOMBERS_COVER_BOMBERS,
  SORTIE_REASON_NO_CREW, /* crews needed */
  SORTIE_REASON_HAS_MINOR_DAMAGE,
  SORTIE_REASON_TOO_BATTERED, /* an aircraft with both kinds of damage does not change hands */
  SORTIE_REASON_FLYING_OUT,
  SORTIE_REASON_AREA_FULL,    /* its quota */
  SORTIE_REASON_PLOY_LIMIT,   /* the limit */
  SORTIE_REASON_NOT_ZAMPOLIT, /* the skill is for him alone */
  SORTIE_REASON_GROUNDED,
  SORTIE_REASON_BARRED, /* the target's zone is closed to this type, or beyond ground control */
  SORTIE_REASON_HAS_CONTROLLER,
  SORTIE_REASON_HAS_POD,
  SORTIE_REASON_NOT_AUTHORIZED, /* nuclear weapons */
  SORTIE_REASON_USED_TODAY,
  SORTIE_REASON_ALREADY_HIRED,
  SORTIE_REASON_NO_VP, /* an extra aircraft costs 1 */
  SORTIE_REASON_DAMAGED,
  SORTIE_REASON_NO_GUNS,
  SORTIE_REASON_NOT_FIXED, /* here and in the next five, the detail is the weapon, or nothing for
                              guns */
  SORTIE_REASON_NOT_RADAR,
  SORTIE_REASON_TARGET_ONLY,
  SORTIE_REASON_TOO_HARD,
  SORTIE_REASON_TOO_FAST, /* a high-speed objective needs a weapon with more range */
  SORTIE_REASON_BLACKOUT, /* the turn after a nuclear blast */
  SORTIE_REASON_MASKED,   /* outside the site's angle of attack */
  SORTIE_REASON_ALREADY_DESTROYED,
  SORTIE_REASON_SCREENED, /* each bandit in a bomber's area must be shot at too */
  SORTIE_REASON_WOULD_BE_UNFIT,
  SORTIE_REASON_NO_BOGEY, /* in his area */
  SORTIE_REASON_NOT_IN_AREA,
  SORTIE_REASON_ALREADY_ESCORTED,
  SORTIE_REASON_IS_ESCORTING,
  SORTIE_REASON_ALREADY_IDENTIFIED, /* he has tried in this turn */
  SORTIE_REASON_MUST_MOVE,          /* aircraft that have not moved */
} SortieReason;

extern const SortieKind sortie_reasons;

G_END_DECLS
