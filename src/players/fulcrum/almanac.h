/* What the autopilot can know of a campaign from its cards alone. It is compiled once. */
#pragma once

#include "fulcrum/spots.h"
#include "leader/campaign.h"
#include "players/fulcrum/punch.h"

G_BEGIN_DECLS

/* The modifiers that weapons are rated for. A pilot beyond them counts as the nearest. */
#define SORTIE_LEAST_SKILL (-3)
#define SORTIE_N_SKILL_STEPS 9

/* What sites would do to a flight that did not fight back. */
typedef struct
{
  double harm;
  double radar_harm;    /* the part of those with radar */
  double radar_squares; /* the sum of their squared harms */
} SortieHazard;

typedef struct
{
  const SortieWeaponCard *card;
  SortieWeaponType type;
  int reach; /* its range, up to the whole way in */
  int price;
  float share; /* of it in one weight point */
} SortieWeaponNotes;

typedef struct
{
  guint64 weapons; /* flags for those that it carries */
  double decoy;

  /* What a full load of its best weapon would do, by an ordinary pilot */
  double kills;
  double hits;
} SortieTypeNotes;

/* The best weapon that costs nothing, and a better one that does not. Either may be -1. */
typedef struct
{
  gint8 free;
  gint8 special;
} SortiePicks;

typedef struct
{
  const SortieTargetCard *card;
  const SortieZone *zone;
  int stress;
  guint64 choices[SORTIE_MAX_SHEET_TYPES]; /* flags for the weapons that are worth a thought */
  SortiePicks picks[SORTIE_MAX_SHEET_TYPES][SORTIE_N_USES];
  SortiePunch punches[SORTIE_MAX_SHEET_WEAPONS][SORTIE_N_SKILL_STEPS];
} SortieTargetNotes;

/* Weapons and types of aircraft go by their places on the sheet. */
typedef struct
{
  int edition; /* no two almanacs have the same */
  const SortieSheet *sheet;

  /* The means for one counter from the cup */
  SortieHazard approach_site;
  SortieHazard center_site;
  double bandit_share;
  double bandit_threat;

  double site_harm; /* at an average target, to a flight that did not fight back */

  /* In SO */
  int worst_payment;  /* that a target's worth depends on being able to make */
  int worst_zampolit; /* of his cards that cannot be defied */
  int total_zampolit;
  int n_zampolit_cards;

  SortieWeaponNotes weapons[SORTIE_MAX_SHEET_WEAPONS];
  SortieTypeNotes types[SORTIE_MAX_SHEET_TYPES];
  SortieCardList target_cards;
  SortieTargetNotes targets[];
} SortieAlmanac;

const SortieAlmanac *sortie_almanac_of (const SortieCampaign *campaign);

/* A type that the sheet does not list is taken for its first. */
static inline int
sortie_almanac_find_type (const SortieAlmanac *almanac, const SortieAircraftCard *aircraft)
{
  int type = sortie_cards_index (almanac->sheet->aircraft, almanac->sheet->n_aircraft, aircraft);

  return MAX (type, 0);
}

static inline const SortieTargetNotes *
sortie_almanac_find_target (const SortieAlmanac *almanac, const SortieTargetCard *card)
{
  return &almanac->targets[sortie_cards_index (almanac->target_cards.cards,
                                               almanac->target_cards.n_cards, card)];
}

static inline int
sortie_skill_get_step (int modifier)
{
  return CLAMP (modifier - SORTIE_LEAST_SKILL, 0, SORTIE_N_SKILL_STEPS - 1);
}

static inline SortiePunch
sortie_target_notes_get_punch (const SortieTargetNotes *target, int weapon, int modifier)
{
  return target->punches[weapon][sortie_skill_get_step (modifier)];
}

/* Of the sites that will be drawn for @target. */
SortieHazard sortie_almanac_foresee_sites (const SortieAlmanac *almanac,
                                           const SortieTargetCard *target);

SortieHazard sortie_hazard_of_site (const SortieSiteCard *site, gboolean in_center);

static inline void
sortie_hazard_add (SortieHazard *sum, SortieHazard part, double times)
{
  sum->harm += times * part.harm;
  sum->radar_harm += times * part.radar_harm;
  sum->radar_squares += times * part.radar_squares;
}

G_END_DECLS
