/* The vocabulary from which card effects are built. */
#pragma once

#include "core/term.h"
#include "leader/marks.h"

G_BEGIN_DECLS

/* An amount is signed, and adds to what is named. Deeds come first, then modifiers. */
typedef enum
{

  /* Deeds that befall the pilots named by `who` */
  SORTIE_EFFECT_STRESS,
  SORTIE_EFFECT_XP,
  SORTIE_EFFECT_MAINTENANCE,   /* Maintenance Needed counters */
  SORTIE_EFFECT_MINOR_DAMAGE,  /* one Minor Damage; no amount */
  SORTIE_EFFECT_LOSE_WEAPON,   /* one weapon counter, by lot; no amount */
  SORTIE_EFFECT_TURN_BACK,     /* the aircraft aborts; target-bound only; no amount */
  SORTIE_EFFECT_REGAIN_SPIRIT, /* no amount */
  SORTIE_EFFECT_AWARENESS,     /* SA for this mission */
  SORTIE_EFFECT_DAMAGE,        /* the aircraft is Damaged; no amount */
  SORTIE_EFFECT_GROUND,        /* he cannot be assigned for the rest of the day; no amount */

  /* Deeds of the campaign */
  SORTIE_EFFECT_SO, /* a loss that cannot be paid ends the campaign */
  SORTIE_EFFECT_VP,
  SORTIE_EFFECT_SAKE,
  SORTIE_EFFECT_REINFORCEMENTS,
  SORTIE_EFFECT_RECON, /* and the next four, in the order of the tracks */
  SORTIE_EFFECT_LOYALTY,
  SORTIE_EFFECT_INTEL,
  SORTIE_EFFECT_INFRA,
  SORTIE_EFFECT_OPS,
  SORTIE_EFFECT_RESCUE,       /* one missing pilot returns; no amount */
  SORTIE_EFFECT_END_CAMPAIGN, /* as Dismal; no amount */
  SORTIE_EFFECT_TIRE_CREW,    /* one crew misses its next shift; no amount */

  /* Deeds on the display: more are drawn into `where`; fewer are removed by the player from there
   */
  SORTIE_EFFECT_SITES,
  SORTIE_EFFECT_BANDITS,
  SORTIE_EFFECT_BANDITS_NORTH, /* all move to the north approach; no amount */
  SORTIE_EFFECT_SHIFT_SITES,   /* so many, drawn by lot, move to `where` */

  /* Deeds: so many attacks on aircraft drawn by lot, with the numbers of the card `site` */
  SORTIE_EFFECT_FLAK,         /* each air-to-ground weapon spent cancels one */
  SORTIE_EFFECT_AMBUSH,       /* no weapon cancels them */
  SORTIE_EFFECT_INTERCEPTION, /* like flak, but it takes air-to-air missiles to cancel them */

  /* Modifiers of one pilot's rolls and ratings; these alone can be skills */
  SORTIE_EFFECT_AIR_ATTACK, /* his attacks on aircraft, and his rolls to identify and escort */
  SORTIE_EFFECT_GROUND_ATTACK,
  SORTIE_EFFECT_SUPPRESSION,
  SORTIE_EFFECT_DEFENSIVE_FIRE,
  SORTIE_EFFECT_MANEUVER,
  SORTIE_EFFECT_BANDIT_MANEUVER, /* bandits' maneuvers against him */
  SORTIE_EFFECT_SITE_ATTACK,     /* sites' attacks on him */
  SORTIE_EFFECT_BANDIT_ATTACK,
  SORTIE_EFFECT_BOMBER_ATTACK,
  SORTIE_EFFECT_DECOY,
  SORTIE_EFFECT_INTERCEPT,   /* his rolls to identify and escort */
  SORTIE_EFFECT_RESCUE_ROLL, /* the roll to rescue him */
  SORTIE_EFFECT_PRE_FLIGHT,
  SORTIE_EFFECT_COOL,
  SORTIE_EFFECT_MAX_AWARENESS,
  SORTIE_EFFECT_MAX_SPIRIT,
  SORTIE_EFFECT_WEIGHT,         /* weight points that he can carry */
  SORTIE_EFFECT_SPEED,          /* above 0 he is Fast, below 0 Slow */
  SORTIE_EFFECT_EVASION_STRESS, /* what evading costs him */
  SORTIE_EFFECT_MISSION_STRESS,
  SORTIE_EFFECT_MISSION_XP,
  SORTIE_EFFECT_XP_PER_STRESS, /* XP for each stress from a site's or bandit's attack */

  /* Modifiers of the mission or day */
  SORTIE_EFFECT_TARGET_HITS,
  SORTIE_EFFECT_TURNS,
  SORTIE_EFFECT_AIRCRAFT_LIMIT,
  SORTIE_EFFECT_CENTER_SITES, /* draws for the center */
  SORTIE_EFFECT_CENTER_BANDITS,
  SORTIE_EFFECT_TURN_BANDITS, /* draws for the center as each turn begins */
  SORTIE_EFFECT_OBJECTIVES,   /* how many there are to intercept */
  SORTIE_EFFECT_MISSION_VP,   /* if the target is destroyed */
  SORTIE_EFFECT_TARGET_DRAWS, /* how many may be drawn in a day */
} SortieEffectKind;

extern const SortieKind sortie_effect_kinds;

typedef enum
{
  SORTIE_WHO_FLIGHT,   /* everyone still on the mission; outside one, every pilot */
  SORTIE_WHO_RANDOM,   /* one of them, by lot */
  SORTIE_WHO_CHOSEN,   /* one of them, as the player likes */
  SORTIE_WHO_SQUADRON, /* every living pilot */
  SORTIE_WHO_ZAMPOLIT,
  SORTIE_WHO_GCI, /* the ground control crew */
} SortieWho;

extern const SortieKind sortie_whos;

typedef enum
{
  SORTIE_WHERE_ANYWHERE, /* additions go where the game's own rule puts them */
  SORTIE_WHERE_CENTER,
  SORTIE_WHERE_APPROACH, /* additions go to an approach drawn by lot */
  SORTIE_WHERE_PRE_APPROACH,
  SORTIE_WHERE_STAND_OFF,
} SortieWhere;

extern const SortieKind sortie_wheres;

/* An effect holds only while all of its provisos do. */
typedef enum
{

  /* Of the pilot */
  SORTIE_PROVISO_HIGH,
  SORTIE_PROVISO_LOW,
  SORTIE_PROVISO_ESCORT,
  SORTIE_PROVISO_BOMBER,
  SORTIE_PROVISO_SHAKEN,  /* or worse */
  SORTIE_PROVISO_DAMAGED, /* Minor Damage counts */
  SORTIE_PROVISO_DIVING,
  SORTIE_PROVISO_ADVANTAGED, /* or tailing */

  /* Of the mission */
  SORTIE_PROVISO_NAVAL,
  SORTIE_PROVISO_LAND,
  SORTIE_PROVISO_FIRST_TURN,
  SORTIE_PROVISO_TARGET_DESTROYED,
  SORTIE_PROVISO_TARGET_SURVIVED,

  /* Of the pilot's own attack */
  SORTIE_PROVISO_GUNS,
  SORTIE_PROVISO_BOMBS,
  SORTIE_PROVISO_TORPEDOES,
  SORTIE_PROVISO_MISSILES, /* air-to-air ones */
  SORTIE_PROVISO_AT_TARGET,
  SORTIE_PROVISO_AT_SITE,
  SORTIE_PROVISO_AT_BANDIT,
  SORTIE_PROVISO_AT_BOMBER,
} SortieProviso;

extern const SortieKind sortie_provisos;

/* Where on a card effects stand. Modifiers of a target's last three hold for the next mission;
 * a Zampolit card has deeds there, for the outcome of the primary mission. */
typedef enum
{
  SORTIE_LIST_TARGET_BOUND, /* events: from the draw to the end of the debriefing */
  SORTIE_LIST_OVER_TARGET,
  SORTIE_LIST_HOME_BOUND,
  SORTIE_LIST_RULE,    /* modifiers of a campaign, a skill, or a mission against this target */
  SORTIE_LIST_START,   /* a campaign's deeds, once the squadron is complete */
  SORTIE_LIST_DAY,     /* a Zampolit card: deeds at once, and modifiers all day */
  SORTIE_LIST_PRIMARY, /* a Zampolit card, on the day's primary mission */
  SORTIE_LIST_RECON,   /* the current space of each track, in the order of the tracks */
  SORTIE_LIST_LOYALTY,
  SORTIE_LIST_INTEL,
  SORTIE_LIST_INFRA,
  SORTIE_LIST_OPS,
  SORTIE_LIST_IMPROVEMENT, /* a target's modifiers, on every mission until it is destroyed */
  SORTIE_LIST_REWARD,
  SORTIE_LIST_OVERKILL,
  SORTIE_LIST_PENALTY,

  /* With two players only. Their deeds on the display wait for the next mission too. */
  SORTIE_LIST_DUEL_REWARD,
  SORTIE_LIST_DUEL_PENALTY,
} SortieEffectList;

extern const SortieKind sortie_effect_lists;

G_END_DECLS
