/* What an aircraft on the display has to fight with. */
#pragma once

#include "players/fulcrum/route.h"
#include "players/fulcrum/stamp.h"

G_BEGIN_DECLS

/* His weapons of one card. */
typedef struct
{
  const SortieWeaponCard *weapon;
  int count;
  float hits; /* of one, on the target */
  float kill; /* its chance against an ordinary enemy */
} SortieArm;

/* The hits that he can still score on one aim. */
typedef struct
{
  SortieMemoStamp stamp;
  double hits;
} SortiePromise;

typedef struct
{
  SortieMemoStamp stamp;
  const SortiePilot *pilot;
  gboolean able;
  gboolean has_ordnance;
  int air; /* his ratings */
  int ground;
  double heft; /* what speaks for him as the lead, beside his hits */

  SortieArm arms[SORTIE_MAX_LOAD];
  int n_arms;
  const SortieWeaponCard *nuke; /* the first, or NULL */
  float cannon_hits;

  /* The kills that all his weapons could make */
  float air_supply;
  float ground_supply;

  SortieMap yields; /* the hits of one attack on the target */

  /* Kept by the situation */
  SortiePromise on_target;
  SortiePromise on_objective;
  SortieMemoStamp frailty_stamp;
  float frailty; /* what an attack costs him, where it costs an ordinary pilot 1 */
  int beat;      /* the area that he is to search or escort in, or -1 */
} SortieKit;

/* Makes @kit that of @pilot, unless it is already. @mission_stamp stands for the game, the target
 * and the blackout. */
void sortie_kit_update (SortieKit *kit, const SortiePilot *pilot, SortieMemoStamp mission_stamp);

/* The chance that one shot hits @enemy, or its mean hits on the target if that is NULL. It is a
 * quick guess from the cards, and 0 if the weapon (NULL for the cannon) is of no use there. */
double
sortie_guess_shot (const SortieKit *kit, const SortieEnemy *enemy, const SortieWeaponCard *weapon);

/* The hits of one attack on @enemy from each spot. */
void sortie_kit_map_yields (const SortieKit *kit, const SortieEnemy *enemy, SortieMap *yields);

G_END_DECLS
