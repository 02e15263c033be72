/* The cards and counters of a Leader game. cards.c gives each member's name in a pack. */
#pragma once

#include "core/roll.h"
#include "leader/duel-words.h"
#include "leader/effect-words.h"
#include "leader/jet-words.h"

G_BEGIN_DECLS

#define SORTIE_MAX_EFFECTS 6
#define SORTIE_MAX_CARD_WEAPONS 16
#define SORTIE_MAX_PRINTED_SKILLS 2
#define SORTIE_MAX_OBJECTIVE_TYPES 8

/* Weapons of this range can also be fired before the first turn. */
#define SORTIE_EXTENDED_RANGE 5

/* A figure for short, medium and long campaigns; all 0 if absent. */
typedef int SortieByLength[SORTIE_N_LENGTHS];

/* What sites and bandits of the missile age have in common. */
typedef struct
{
  const char *picture;
  int first_year;
  int last_year; /* 0 for any */
  int modifier;  /* of attacks on it */
  guint traits;
} SortieThreat;

typedef struct
{
  SortieCard card;
  int numbers[3]; /* stressed, damaged, destroyed; none for a special site */
  int n_numbers;
  int range;
  guint altitudes;
  SortieSpecial special;
  SortieThreat threat;
} SortieSiteCard;

typedef struct
{
  SortieEffectKind kind;
  int amount;
  SortieWho who;
  SortieWhere where;
  guint provisos;
  const SortieSiteCard *site;
  gboolean by_length; /* twice the amount in a medium campaign, and three times in a long one */
  gboolean opponent;  /* it befalls the other player */
} SortieEffect;

typedef struct
{
  const char *title;
  SortieEffect effects[SORTIE_MAX_EFFECTS];
  int n_effects;
} SortieEffects;

typedef struct _SortieWeaponCard
{
  SortieCard card;
  SortieWeaponType type;
  int weight;
  int numbers[SORTIE_MAX_NUMBERS]; /* for 1 to 4 hits, or SORTIE_DASH; for a pod, to decoy */
  int n_numbers;
  int min_range;
  int range;
  guint altitudes;
  int soft_bonus;
  int price;  /* SO for each loading; a weapon with a price is special */
  int supply; /* how many a flight can carry; 0 for no limit */
  const char *picture;
  const struct _SortieWeaponCard *family; /* an aircraft that lists that one carries this too */
  int unguided;                           /* its kilograms, if it is unguided */
  guint traits;
  int vehicle_bonus;
  int suppression_bonus;
} SortieWeaponCard;

typedef struct
{
  SortieCard card;
  const char *picture;
  SortieService service;
  int first_year;
  int last_year;
  int weight;
  const SortieWeaponCard *weapons[SORTIE_MAX_CARD_WEAPONS];
  int n_weapons;
  int guns; /* or SORTIE_DASH */
  SortieMount mount;
  int robustness;
  int agility; /* Maneuverability */
  guint traits;
  SortieByLength price; /* SO; negative for an inferior type, which pays */
  int n_price;
  SortieRole role;
  int ecm;      /* its own decoy number; 0 for none */
  int unguided; /* it carries any unguided weapon of up to so many kilograms */
} SortieAircraftCard;

typedef struct
{
  SortieCard card;
  SortieEffects rule;
  gboolean political; /* for the Zampolit alone */
  guint sides;        /* none for both */
} SortieSkillCard;

/* A pilot's Okay or Shaken row. A controller's ratings are his bonuses to the flight. */
typedef struct
{
  int max_stress;
  gboolean fast;
  int air;
  int ground;
  int aggression; /* or SORTIE_DASH */
} SortieStats;

typedef struct
{
  int xp; /* needed for promotion */
  int awareness;
  int cool;
  int spirit;
  SortieStats okay;
  SortieStats shaken;
  const SortieSkillCard *skills[SORTIE_MAX_PRINTED_SKILLS];
  int n_skills;
  gboolean no_ordnance;

  /* Of support and ground control crews */
  int techniques[SORTIE_N_TECHNIQUES]; /* the stress that each costs, or SORTIE_DASH */
  int ecm;                             /* added to the flight's decoy rolls */
  int ignore;                          /* the roll that voids an event; 0 for none */
} SortieLevel;

/* An ace has this one level, in place of the usual six. */
typedef struct
{
  SortieByLength price; /* SO, with his aircraft and skills */
  int n_price;
  SortieLevel levels[1];
  int n_levels;
} SortieAce;

/* A trainee has these before the usual six: Trainee and Rookie. */
typedef struct
{
  SortieLevel levels[2];
  int n_levels;
} SortieTraining;

typedef struct
{
  SortieCard card;
  const SortieAircraftCard *aircraft;
  SortieLevel levels[SORTIE_N_RANKS];
  int n_levels;
  SortieTraining training;
  SortieAce ace;
} SortiePilotCard;

static inline gboolean
sortie_pilot_card_is_ace (const SortiePilotCard *card)
{
  return card->ace.n_levels > 0;
}

static inline gboolean
sortie_pilot_card_is_trainee (const SortiePilotCard *card)
{
  return card->training.n_levels > 0;
}

static inline gboolean
sortie_pilot_card_is_regular (const SortiePilotCard *card)
{
  return !sortie_pilot_card_is_ace (card) && !sortie_pilot_card_is_trainee (card);
}

static inline const SortieLevel *
sortie_pilot_card_get_level (const SortiePilotCard *card, SortieRank rank)
{
  static const gsize offsets[] = {
    [SORTIE_RANK_NEWBIE] = offsetof (SortiePilotCard, levels[SORTIE_RANK_NEWBIE]),
    [SORTIE_RANK_GREEN] = offsetof (SortiePilotCard, levels[SORTIE_RANK_GREEN]),
    [SORTIE_RANK_AVERAGE] = offsetof (SortiePilotCard, levels[SORTIE_RANK_AVERAGE]),
    [SORTIE_RANK_SKILLED] = offsetof (SortiePilotCard, levels[SORTIE_RANK_SKILLED]),
    [SORTIE_RANK_VETERAN] = offsetof (SortiePilotCard, levels[SORTIE_RANK_VETERAN]),
    [SORTIE_RANK_LEGENDARY] = offsetof (SortiePilotCard, levels[SORTIE_RANK_LEGENDARY]),
    [SORTIE_RANK_TRAINEE] = offsetof (SortiePilotCard, training.levels[0]),
    [SORTIE_RANK_ROOKIE] = offsetof (SortiePilotCard, training.levels[1]),
    [SORTIE_RANK_ACE] = offsetof (SortiePilotCard, ace.levels[0]),
  };

  return G_STRUCT_MEMBER_P (card, offsets[rank]);
}

/* The rank that he starts with in a place of the rank @place. */
static inline SortieRank
sortie_pilot_card_get_entry (const SortiePilotCard *card, SortieRank place)
{
  if (sortie_pilot_card_is_ace (card))
    return SORTIE_RANK_ACE;

  return sortie_pilot_card_is_trainee (card) ? SORTIE_RANK_TRAINEE : place;
}

/* To go through all the ranks of a card, from its lowest. */
static inline int
sortie_pilot_card_count_ranks (const SortiePilotCard *card)
{
  return card->training.n_levels + card->n_levels + card->ace.n_levels;
}

static inline SortieRank
sortie_pilot_card_get_rank (const SortiePilotCard *card, int index)
{
  return sortie_rank_raise (sortie_pilot_card_get_entry (card, SORTIE_RANK_NEWBIE), index);
}

/* A type of enemy fighter, which a campaign lists and its bandits share. */
typedef struct
{
  SortieCard card;
  const char *picture;
} SortieFighterCard;

typedef struct
{
  SortieCard card;
  const SortieFighterCard *fighter;
  SortieRank rank;
  int air;
  int numbers[3]; /* stressed, damaged, destroyed */
  int n_numbers;
  int range;
  SortieThreat threat;
} SortieBanditCard;

typedef struct
{
  SortieCard card;
  const char *picture;
  SortieAltitude altitude;
  int air;
  int numbers[4]; /* stressed, minor damage, damaged, destroyed */
  int n_numbers;
  SortieMount mount;
} SortieBomberCard;

/* A counter in a cup. A missing face is blank: No Site, or No Bandit. */
typedef struct
{
  SortieCard card;
  const SortieSiteCard *site;
  gboolean indicator; /* its site face stands for a special site */
  const SortieBanditCard *bandit;
  gboolean naval;
  int year; /* 0 for any */
  int copies;
  guint sides; /* whose cup it is in; none for Japan */
} SortieCounterCard;

/* How many counters are drawn. */
typedef struct
{
  int approach; /* for each of the four */
  int center;
} SortieDraws;

typedef struct
{
  SortieCard card;
  int number;
  const char *picture;
  int hits; /* 0 for a target that is only its objectives */
  SortieObjective objective;
  int n_objectives;
  const SortieBomberCard *bomber; /* the objective; if absent, one of the campaign's types by lot */

  /* The objective is one of these that is in service, by lot; if none is listed, it is drawn. */
  const SortieSiteCard *site_types[SORTIE_MAX_OBJECTIVE_TYPES];
  int n_site_types;
  const SortieBanditCard *bandit_types[SORTIE_MAX_OBJECTIVE_TYPES];
  int n_bandit_types;

  int max_aircraft;
  SortieDraws sites;
  SortieDraws bandits;
  int vp;
  int moves[SORTIE_N_TRACKS];
  SortieMark mark;
  int stress; /* in place of its zone's, unless SORTIE_DASH */
  int xp;
  guint traits;
  int overkill_hits; /* 0 for none */
  SortieEffects rule;
  SortieEffects improvement;
  SortieEffects reward;
  SortieEffects overkill;
  SortieEffects penalty;
  SortieEffects duel_reward;
  SortieEffects duel_penalty;
  guint sides; /* who can attack it; none for both */
} SortieTargetCard;

typedef struct
{
  SortieCard card;
  SortieEffects target_bound;
  SortieEffects over_target;
  SortieEffects home_bound;
  guint sides;        /* none for Japan */
  gboolean needs_ace; /* it is in the deck only if the squadron starts with an ace's card */
} SortieEventCard;

/* What the political officer brings as a day begins. */
typedef struct
{
  SortieCard card;
  gboolean optional;
  SortieEffects day;
  SortieEffects primary;
  SortieEffects reward;
  SortieEffects penalty;
} SortieZampolitCard;

typedef struct
{
  int price;
  int attacks;                     /* on one mission */
  int numbers[SORTIE_MAX_NUMBERS]; /* for 1 to 4 hits, or SORTIE_DASH */
  int n_numbers;
  SortieEffects rule;
} SortieAssetLevel;

/* Another unit's help, hired for one mission. */
typedef struct
{
  SortieCard card;
  const char *picture;
  guint aims;
  SortieAssetLevel average;
  SortieAssetLevel veteran;
} SortieAssetCard;

/* An angle of attack counter: the octants of each ring that its site can see. */
typedef struct
{
  SortieCard card;
  guint approach;
  guint pre_approach;
  int copies;
} SortieAngleCard;

extern const SortieLayout sortie_effect_layout;
extern const SortieLayout sortie_effects_layout;

extern const SortieKind sortie_site_cards;
extern const SortieKind sortie_weapon_cards;
extern const SortieKind sortie_aircraft_cards;
extern const SortieKind sortie_pilot_cards;
extern const SortieKind sortie_skill_cards;
extern const SortieKind sortie_fighter_cards;
extern const SortieKind sortie_bandit_cards;
extern const SortieKind sortie_bomber_cards;
extern const SortieKind sortie_counter_cards;
extern const SortieKind sortie_target_cards;
extern const SortieKind sortie_event_cards;
extern const SortieKind sortie_zampolit_cards;
extern const SortieKind sortie_asset_cards;
extern const SortieKind sortie_angle_cards;

/* The one card, with nothing but a name, that stands on the display for an unknown aircraft. */
extern const SortieKind sortie_bogey_cards;

static inline gboolean
sortie_threat_serves (const SortieThreat *threat, int year)
{
  return threat->first_year <= year && (threat->last_year == 0 || year <= threat->last_year);
}

static inline const SortieAssetLevel *
sortie_asset_get_level (const SortieAssetCard *asset, SortieRank rank)
{
  return rank == SORTIE_RANK_VETERAN ? &asset->veteran : &asset->average;
}

static inline gboolean
sortie_weapon_has_trait (const SortieWeaponCard *weapon, SortieWeaponTrait trait)
{
  return sortie_flags_have (weapon->traits, (int)trait);
}

/* Whether @side can have the card. */
gboolean sortie_card_serves (const SortieCard *card, SortieSide side);

/* Listed, itself or by its family; or unguided and light enough; or a pod. */
gboolean sortie_aircraft_carries (const SortieAircraftCard *aircraft,
                                  const SortieWeaponCard *weapon);

/* The most hits that one roll against these numbers can score. */
static inline int
sortie_count_max_hits (const int *numbers, int n_numbers)
{
  while (n_numbers > 0 && numbers[n_numbers - 1] == SORTIE_DASH)
    n_numbers--;

  return n_numbers;
}

static inline int
sortie_weapon_get_max_hits (const SortieWeaponCard *weapon)
{
  return sortie_count_max_hits (weapon->numbers, weapon->n_numbers);
}

G_END_DECLS
