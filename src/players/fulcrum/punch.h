/* What weapons and aircraft bring to a mission, as it can be foreseen from the cards. */
#pragma once

#include "leader/cards.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_USE_WORK,   /* hits on the target, or their like in objectives */
  SORTIE_USE_AIR,    /* bandits shot down */
  SORTIE_USE_RADARS, /* radar sites silenced */
  SORTIE_USE_SHIELD, /* harm kept off by decoys, in victory points */
  SORTIE_N_USES,
} SortieUse;

/* A figure for each use. Arithmetic works on all four at once, and punches add up. */
typedef float SortiePunch __attribute__ ((vector_size (SORTIE_N_USES * sizeof (float))));

/* From the stand-off areas to the center. */
#define SORTIE_WAY_IN 3

/* An objective takes one hit, but the rest of that salvo is wasted. */
#define SORTIE_HITS_PER_OBJECTIVE 1.3

/* The mean hits of one weapon on @target; 0 if it cannot be used there. */
double sortie_guess_target_hits (const SortieTargetCard *target,
                                 const SortieWeaponCard *weapon,
                                 int modifier);

/* Of one weapon on a mission against @target, if it gets to be launched. A nuclear weapon's work
 * and a pod's shield are the chance that it does its job. */
SortiePunch sortie_punch_of_weapon (const SortieTargetCard *target,
                                    const SortieWeaponCard *weapon,
                                    int modifier);

/* @shoots says whether the flight may fire at its objectives. */
SortiePunch sortie_punch_of_asset (const SortieTargetCard *target,
                                   const SortieAssetCard *asset,
                                   SortieRank rank,
                                   gboolean shoots);

/* The share of weapons with @range that are launched at the center before their aircraft is hit,
 * where @danger is about the chance of that on the whole way in. */
static inline float
sortie_guess_delivery (int range, float danger)
{
  static const float exposure[] = { 1, 0.55F, 0.25F, 0.1F };

  return 1 / (1 + exposure[MIN (range, SORTIE_WAY_IN)] * danger);
}

G_END_DECLS
