/* The cards and counters of a Leader game. cards.c gives each member's name in a pack. */
#pragma once

#include "core/roll.h"
#include "leader/effect-words.h"
#include "leader/words.h"

G_BEGIN_DECLS

#define SORTIE_MAX_EFFECTS 6
#define SORTIE_MAX_CARD_WEAPONS 12

/* A figure for short, medium and long campaigns; all 0 if absent. */
typedef int SortieByLength[SORTIE_N_LENGTHS];

typedef struct
{
  SortieCard card;
  int numbers[3]; /* stressed, damaged, destroyed; none for a special site */
  int n_numbers;
  int range;
  guint altitudes;
  SortieSpecial special;
} SortieSiteCard;

typedef struct
{
  SortieEffectKind kind;
  int amount;
  SortieWho who;
  SortieWhere where;
  guint provisos;
  const SortieSiteCard *site;
} SortieEffect;

typedef struct
{
  const char *title;
  SortieEffect effects[SORTIE_MAX_EFFECTS];
  int n_effects;
} SortieEffects;

typedef struct
{
  SortieCard card;
  SortieWeaponType type;
  int weight;
  int numbers[SORTIE_MAX_NUMBERS]; /* for 1 to 4 hits, or SORTIE_DASH */
  int n_numbers;
  int min_range;
  int range;
  guint altitudes;
  int soft_bonus;
  int price;  /* SO for each loading; a weapon with a price is special */
  int supply; /* how many a flight can carry; 0 for no limit */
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
  int guns;
  SortieMount mount;
  int robustness;
  int agility; /* Maneuverability */
  guint traits;
  SortieByLength price; /* SO; negative for an inferior type, which pays */
  int n_price;
} SortieAircraftCard;

/* A pilot's Okay or Shaken row. */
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
} SortieLevel;

typedef struct
{
  SortieCard card;
  const SortieAircraftCard *aircraft;
  SortieLevel levels[SORTIE_N_RANKS];
  int n_levels;
} SortiePilotCard;

typedef struct
{
  SortieCard card;
  SortieEffects rule;
} SortieSkillCard;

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
  int hits; /* 0 for a target with objectives */
  SortieObjective objective;
  int n_objectives;
  const SortieBomberCard *bomber; /* the objective; if absent, one of the campaign's types by lot */
  int max_aircraft;
  SortieDraws sites;
  SortieDraws bandits;
  int vp;
  int recon;
  int intel;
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
} SortieTargetCard;

typedef struct
{
  SortieCard card;
  SortieEffects target_bound;
  SortieEffects over_target;
  SortieEffects home_bound;
} SortieEventCard;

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

/* The most hits that one such weapon can score. */
static inline int
sortie_weapon_get_max_hits (const SortieWeaponCard *weapon)
{
  int hits = weapon->n_numbers;

  while (hits > 0 && weapon->numbers[hits - 1] == SORTIE_DASH)
    hits--;

  return hits;
}

G_END_DECLS
