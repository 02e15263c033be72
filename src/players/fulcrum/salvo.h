/* Which weapons go into an attack or a suppression. */
#pragma once

#include "players/fulcrum/situation.h"

G_BEGIN_DECLS

typedef struct
{
  const SortieWeaponCard *weapons[SORTIE_MAX_LOAD]; /* at least one, if any can be used */
  int n_weapons;
  double gain; /* less the price of the weapons */
} SortieVolley;

/* The best weapons for @pilot to send at @enemy, where a hit is worth @worth. NULL is the target.
 */
SortieVolley sortie_volley_plan (const SortieSituation *situation,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *enemy,
                                 double worth);

/* What one more shot adds to those that the mission's salvo has at @enemy, less its price. */
double sortie_weigh_extra_shot (const SortieSituation *situation,
                                const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                const SortieWeaponCard *weapon);

/* The mean of the hits of @roll that count: one on an enemy, and no more than needed on the target.
 */
double sortie_count_hits_of_roll (const SortieGoal *goal, const SortieRoll *roll);

/* The same of the roll that he would make now. */
double sortie_expect_shot (const SortieSituation *situation,
                           const SortiePilot *pilot,
                           const SortieEnemy *enemy,
                           const SortieWeaponCard *weapon);

G_END_DECLS
