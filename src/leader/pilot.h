#pragma once

#include "core/piece.h"
#include "leader/area.h"
#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_MAX_SKILLS 4
/* The heaviest aircraft card, with a skill and a card that each add a weight point. */
#define SORTIE_MAX_LOAD 10

typedef struct _SortieCampaign SortieCampaign;

/* What a pilot has done in the current turn. */
typedef struct
{
  gboolean dived;
  gboolean may_act;     /* he has a free attack in this step */
  gboolean acted;       /* in this step */
  gboolean used_attack; /* the turn's free one */
  gboolean used_awareness;
  gboolean failed_to_suppress;
  gboolean moved;
  gboolean fast;       /* as the turn began */
  gboolean strained;   /* he has taken stress for better attacks */
  gboolean identified; /* or tried to */
  gboolean harassed;   /* a bandit has interfered with him */
} SortieTurnState;

/* What lasts for one mission. */
typedef struct
{
  SortieDuty duty;
  gboolean kamikaze;
  int cleared_stress; /* what a kamikaze gets back if he comes home */
  gboolean steadied;  /* Samurai Spirit makes him Okay */
  int awareness_change;
  const SortieWeaponCard *weapons[SORTIE_MAX_LOAD];
  int n_weapons;
  const SortiePilotCard *rider; /* of the piloted bomb that this aircraft carries */
  SortieArea area;
  SortieAltitude altitude;
  int center_turns; /* earlier turns begun in the center */
  int foe;          /* the number of the enemy he is engaged with, or 0 */
  SortiePosition position;
  SortieTurnState turn;
  gboolean leads;
  guint techniques; /* of jamming, now switched on */
  int gun_kills;
  SortiePhase lost_in; /* if he was shot down */
  int rescue_weight;   /* of the weapons spent to cover his rescue */
} SortieFlightState;

#define SORTIE_TYPE_PILOT (sortie_pilot_get_type ())

/**
 * SortiePilot:
 *
 * A pilot and his aircraft. One who is lost keeps his place in the squadron's list.
 */
G_DECLARE_FINAL_TYPE (SortiePilot, sortie_pilot, SORTIE, PILOT, SortiePiece)

struct _SortiePilot
{
  SortiePiece parent_instance;

  SortieCampaign *campaign;

  const SortiePilotCard *card; /* NULL in an empty place */
  SortieRank rank;
  SortieRank first_rank; /* of the place in which he joined */
  gboolean shares_place; /* he is the second trainee in it */
  SortieStanding standing;
  int stress;
  int xp;
  int victories;
  int missions;
  int ace_rewards;
  int air_bonus;
  int ground_bonus;
  int spirit_spent;
  const SortieSkillCard *skills[SORTIE_MAX_SKILLS];
  int n_skills;
  int maintenance;
  gboolean minor_damage;
  gboolean damaged;
  gboolean flew_today;
  gboolean grounded; /* for today */
  SortieOffice office;
  gboolean written_off; /* the squadron has paid for his loss */
  SortieFlightState flight;
};

SortiePilot *sortie_pilot_new (SortieCampaign *campaign);

static inline SortieRef
sortie_pilot_ref (const SortiePilot *pilot)
{
  return sortie_ref_card (pilot->card);
}

static inline const SortieLevel *
sortie_pilot_get_level (const SortiePilot *pilot)
{
  return sortie_pilot_card_get_level (pilot->card, pilot->rank);
}

static inline int
sortie_pilot_count_promotions (const SortiePilot *pilot)
{
  return sortie_rank_get_height (pilot->rank)
         - sortie_rank_get_height (sortie_pilot_card_get_entry (pilot->card, pilot->first_rank));
}

static inline gboolean
sortie_pilot_is_alive (const SortiePilot *pilot)
{
  return pilot->standing == SORTIE_STANDING_READY || pilot->standing == SORTIE_STANDING_UNPREPARED;
}

/* Whether a crew could do something for his aircraft. */
static inline gboolean
sortie_pilot_needs_work (const SortiePilot *pilot)
{
  return sortie_pilot_is_alive (pilot)
         && (pilot->maintenance > 0 || pilot->minor_damage || pilot->damaged
             || pilot->standing == SORTIE_STANDING_UNPREPARED);
}

static inline gboolean
sortie_pilot_is_flying (const SortiePilot *pilot)
{
  return pilot->flight.duty == SORTIE_DUTY_FLYING;
}

static inline gboolean
sortie_pilot_has_trait (const SortiePilot *pilot, SortieAircraftTrait trait)
{
  return sortie_flags_have (pilot->card->aircraft->traits, (int)trait);
}

static inline SortieRole
sortie_pilot_get_role (const SortiePilot *pilot)
{
  return pilot->card->aircraft->role;
}

/* A ground control crew has a pilot's card and career, but never leaves the ground. */
static inline gboolean
sortie_pilot_is_ground_crew (const SortiePilot *pilot)
{
  return sortie_pilot_get_role (pilot) == SORTIE_ROLE_GCI;
}

static inline gboolean
sortie_pilot_is_controller (const SortiePilot *pilot)
{
  return sortie_pilot_get_role (pilot) >= SORTIE_ROLE_AEW;
}

/* Bought, or printed on his present level. */
gboolean sortie_pilot_has_skill (const SortiePilot *pilot, const SortieSkillCard *skill);

SortieCondition sortie_pilot_get_condition (const SortiePilot *pilot);

static inline gboolean
sortie_pilot_is_unfit (const SortiePilot *pilot)
{
  return sortie_pilot_get_condition (pilot) == SORTIE_CONDITION_UNFIT;
}

/* The row that his stress selects; an Unfit pilot uses the Shaken one. */
const SortieStats *sortie_pilot_get_stats (const SortiePilot *pilot);

/* These include ace bonuses, skills and cards in play. */
int sortie_pilot_get_air (const SortiePilot *pilot);
int sortie_pilot_get_ground (const SortiePilot *pilot);
gboolean sortie_pilot_is_fast (const SortiePilot *pilot);
int sortie_pilot_get_cool (const SortiePilot *pilot);
int sortie_pilot_get_awareness (const SortiePilot *pilot); /* left on this mission */
int sortie_pilot_get_spirit (const SortiePilot *pilot);    /* left */
int sortie_pilot_get_capacity (const SortiePilot *pilot);  /* in weight points */

/* Weight points carried, drop tanks included. */
int sortie_pilot_get_load (const SortiePilot *pilot);
int sortie_pilot_weigh (const SortiePilot *pilot, SortieWeaponType type);
int sortie_pilot_count_weapon (const SortiePilot *pilot, const SortieWeaponCard *weapon);

/* The first weapon of @type on board, or NULL. */
const SortieWeaponCard *sortie_pilot_find_weapon (const SortiePilot *pilot, SortieWeaponType type);

/* Whether weapon number @index is the first of its card, so that lists name each once. */
gboolean sortie_pilot_is_first_weapon (const SortiePilot *pilot, int index);
void sortie_pilot_unload (SortiePilot *pilot, const SortieWeaponCard *weapon);

/* Who sits in the piloted bomb of @carrier, and whose aircraft carries @rider; else NULL. */
SortiePilot *sortie_pilot_get_rider (const SortiePilot *carrier);
SortiePilot *sortie_pilot_get_carrier (const SortiePilot *rider);

/* Whether a squadron pilot sits in that weapon, which then leaves only by being launched. */
static inline gboolean
sortie_pilot_is_ridden (const SortiePilot *carrier, const SortieWeaponCard *weapon)
{
  return weapon->type == SORTIE_WEAPON_TYPE_MANNED && carrier->flight.rider != NULL;
}

/* Free to start a dogfight: fixed guns, not Large, no kamikaze, and no load but drop tanks. Any
 * other aircraft is a bomber. */
gboolean sortie_pilot_is_escort (const SortiePilot *pilot);

G_END_DECLS
