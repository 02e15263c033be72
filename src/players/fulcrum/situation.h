/* The display as the autopilot reads it: where the fire is, which way the flight will go, and so
 * what each enemy and each weapon is worth. */
#pragma once

#include "players/fulcrum/field.h"
#include "players/fulcrum/goal.h"

G_BEGIN_DECLS

typedef struct
{
  SortieGoal goal;
  SortieBattlefield field;

  SortieKit *kits[SORTIE_MAX_PILOTS]; /* of those who fly */
  int n_kits;
  const SortieKit *lead; /* who has most to bring to the goal; NULL if nobody flies */
  int n_carriers;        /* of ordnance */
  double hits;           /* that they can still score on the target */

  double stay;                      /* turns of enemy fire after this one */
  double toll;                      /* the harm that they will bring */
  float worths[SORTIE_MAX_ENEMIES]; /* of destroying each foe, but for this turn's fire */
  SortieSpots exposed;              /* where the flight is, if that fire is still to come */

  /* What a weapon is worth keeping for, for each hit that it can be expected to score. */
  double target_price;
  double site_price;
  double air_price;

  SortieMemoStamp goal_stamp;
  SortieMemoStamp field_stamp;
  SortieMemoStamp shots_stamp; /* of all that bears on a shot, but for who fires what at whom */
} SortieSituation;

#define SORTIE_EACH_KIT(kit, situation)                                                            \
  for (SortieKit *const *kit##_place = (situation)->kits, *(kit);                                  \
       kit##_place < (situation)->kits + (situation)->n_kits && ((kit) = *kit##_place, TRUE);      \
       kit##_place++)

/* It holds until this thread reads the next. Frailties are known only at a question of moving. */
const SortieSituation *sortie_situation_read (const SortieDecision *decision);

/* The one that this thread read last. */
const SortieSituation *sortie_situation_recall (void);

/* The ways of @kit to the goal, if it bears @share of the fire. They hold until the next call, and
 * are still to be planned for a number of turns. */
SortieRoutes *
sortie_situation_get_routes (const SortieSituation *situation, const SortieKit *kit, float share);

/* The chance that the flight reaches its goal if it stays. */
double sortie_situation_get_chance (const SortieSituation *situation);

/* One that is about to fire is worth that attack too. */
static inline float
sortie_situation_weigh_foe (const SortieSituation *situation, const SortieFoe *foe)
{
  gboolean fires =
      (foe->reach & situation->exposed) != 0
      && !(foe->enemy->acted && situation->goal.mission->campaign->phase == SORTIE_PHASE_ENEMY);

  return situation->worths[foe - situation->field.foes] + (fires ? foe->threat : 0);
}

/* Of destroying @enemy, or of one hit on the target if that is NULL. */
static inline double
sortie_situation_get_worth (const SortieSituation *situation, const SortieEnemy *enemy)
{
  const SortieBattlefield *field = &situation->field;

  if (enemy == NULL)
    return situation->goal.per_hit;

  return sortie_situation_weigh_foe (
      situation, &field->foes[field->places[enemy - situation->goal.mission->enemies]]);
}

/* Of a pilot who flies. */
static inline const SortieKit *
sortie_situation_find_kit (const SortieSituation *situation, const SortiePilot *pilot)
{
  SortieKit *const *kit = situation->kits;

  while ((*kit)->pilot != pilot)
    kit++;

  return *kit;
}

/* Of keeping @weapon for later. The cannon (NULL) is never used up. */
double sortie_situation_price_weapon (const SortieSituation *situation,
                                      const SortiePilot *pilot,
                                      const SortieWeaponCard *weapon);

double sortie_situation_price_arm (const SortieSituation *situation, const SortieArm *arm);

/* The least of those prices among his weapons for @enemy. */
double sortie_situation_price_cheapest (const SortieSituation *situation,
                                        const SortiePilot *pilot,
                                        const SortieEnemy *enemy);

G_END_DECLS
