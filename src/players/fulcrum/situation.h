/* The display as the autopilot reads it: where the fire is, which way the flight will go, and so
 * what each enemy and each weapon is worth. */
#pragma once

#include "players/fulcrum/goal.h"

G_BEGIN_DECLS

typedef struct
{
  SortieGoal goal;
  const SortiePilot *lead;             /* who has most to bring to the goal; NULL if nobody flies */
  int n_carriers;                      /* of ordnance */
  SortieMap fire;                      /* the harm of one turn's fire from the sites */
  guint64 reaches[SORTIE_MAX_ENEMIES]; /* the spots under each site */
  double stay;                         /* turns of enemy fire after this one */
  double toll;                         /* the harm that they will bring */
  double worths[SORTIE_MAX_ENEMIES];   /* of destroying each */

  /* What a weapon is worth keeping for, for each hit that it can be expected to score. */
  double target_price;
  double site_price;
  double air_price;
} SortieSituation;

void sortie_situation_read (SortieSituation *situation, const SortieDecision *decision);

static inline gboolean
sortie_situation_site_reaches (const SortieSituation *situation,
                               const SortieEnemy *site,
                               SortieSpot spot)
{
  guint64 reach = situation->reaches[site - situation->goal.mission->enemies];

  return ((reach >> (spot.area * SORTIE_N_ALTITUDES + spot.altitude)) & 1) != 0;
}

/* Of destroying @enemy, or of one hit on the target if that is NULL. */
static inline double
sortie_situation_get_worth (const SortieSituation *situation, const SortieEnemy *enemy)
{
  return enemy != NULL ? situation->worths[enemy - situation->goal.mission->enemies]
                       : situation->goal.per_hit;
}

/* Of keeping @weapon for later. The cannon (NULL) is never used up. */
double sortie_situation_price_weapon (const SortieSituation *situation,
                                      const SortiePilot *pilot,
                                      const SortieWeaponCard *weapon);

static inline SortieSpot
sortie_pilot_get_spot (const SortiePilot *pilot)
{
  return (SortieSpot){ pilot->flight.area, pilot->flight.altitude };
}

G_END_DECLS
