/* A mission as it can be foreseen from the cards, before there is a display to build rolls from. */
#pragma once

#include "players/fulcrum/almanac.h"
#include "players/roster.h"

G_BEGIN_DECLS

/* He attacks once in a turn, so each missile adds this much of what the one before it did. */
#define SORTIE_NEXT_MISSILE 0.88F

/* More than floats can be off by in a worth. */
#define SORTIE_ROUNDING 0.001F

/* What effects add to a pilot's figures. */
typedef struct
{
  int air;
  int ground;
  int weight;
  int speed;
} SortieEdge;

typedef struct
{
  const SortieCampaign *campaign;
  const SortieAlmanac *almanac;
  const SortieTargetNotes *target;
  SortieTask task;
  int days_left;
  int turns;
  int max_aircraft;
  guint provisos; /* those that are expected to hold */
  SortieEdge edge;

  double worth;
  double work;
  double harm; /* that the enemy would do to a flight that did not fight back */

  /* For each use: the most that it can gain, and a quarter of the share of that which a first point
   * gains. */
  SortiePunch stakes;
  SortiePunch rates;

  /* What comes of a weapon's punch, by the pilot's speed and the weapon's reach. */
  SortiePunch deliveries[2][SORTIE_WAY_IN + 1];
  float shield; /* of an aircraft that decoys every attack */
} SortieOutlook;

/* A pilot as he would be on this mission. */
typedef struct
{
  const SortiePilot *pilot;
  int type;
  int air; /* steps of skill */
  int ground;
  int capacity;
  gboolean fast;
  SortiePunch own; /* with no load */
} SortieAirman;

void sortie_outlook_init (SortieOutlook *outlook,
                          const SortieAlmanac *almanac,
                          const SortieCampaign *campaign,
                          const SortieTargetCard *target);

SortieAirman sortie_outlook_size_up (const SortieOutlook *outlook, const SortiePilot *pilot);

/* Of his first weapon with that place on the sheet. */
static inline SortiePunch
sortie_outlook_weapon (const SortieOutlook *outlook, const SortieAirman *airman, int index)
{
  const SortieWeaponNotes *weapon = &outlook->almanac->weapons[index];
  const SortiePunch *punches = outlook->target->punches[index];
  const SortiePunch *deliveries = outlook->deliveries[airman->fast];

  if (weapon->type == SORTIE_WEAPON_TYPE_GROUND)
    return punches[airman->ground] * deliveries[weapon->reach];
  if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
    return punches[airman->air] * deliveries[weapon->reach];
  if (weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR)
    return punches[0] * deliveries[0] * (float)(1.5 * outlook->work);

  float more = punches[0][SORTIE_USE_SHIELD] * outlook->shield - airman->own[SORTIE_USE_SHIELD];

  return (SortiePunch){ 0, 0, 0, MAX (more, 0) };
}

/* What is still to be gained in each use, by a flight that has @punch. It falls off about as
 * e to the -x does, so a punch can be built up piece by piece. */
static inline SortiePunch
sortie_outlook_get_wants (const SortieOutlook *outlook, SortiePunch punch)
{
  SortiePunch quarter = punch * outlook->rates;
  SortiePunch growth = 1 + quarter * (1 + quarter * 0.55F);

  growth *= growth;

  return outlook->stakes / (growth * growth);
}

/* What @punch is worth, but for a constant. */
static inline float
sortie_outlook_weigh (const SortieOutlook *outlook, SortiePunch punch)
{
  SortiePunch wants = sortie_outlook_get_wants (outlook, punch);

  wants += __builtin_shufflevector (wants, wants, 2, 3, 2, 3);

  return -(wants[0] + wants[1]);
}

/* What a mission with @punch is expected to gain, less the enemy's toll. */
double sortie_outlook_judge (const SortieOutlook *outlook, SortiePunch punch);

/* The chance of @needed hits or more, where @expected is the mean. */
double sortie_chance_of_enough (double expected, double needed);

G_END_DECLS
