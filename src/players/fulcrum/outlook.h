/* A mission as it can be foreseen from the cards, before there is a display to build rolls from. */
#pragma once

#include "players/roster.h"

G_BEGIN_DECLS

/* What weapons and aircraft bring to a mission. Punches add up. */
typedef struct
{
  double work;   /* hits on the target, or their like in objectives */
  double air;    /* bandits shot down */
  double radars; /* radar sites silenced */
  double shield; /* harm kept off by decoys, in victory points */
} SortiePunch;

typedef struct
{
  const SortieCampaign *campaign;
  const SortieTargetCard *target;
  SortieTask task;
  double worth;
  double worth_of_so;
  double work;
  double bandits;
  double radars; /* those that matter */

  /* What the enemy would do to a flight that did not fight back */
  double bandit_harm;
  double radar_harm;
  double harm; /* in all */

  int turns;
  int max_aircraft;
  int fuel; /* weight points */
  int stress;
} SortieOutlook;

/* He attacks once in a turn, so each missile adds this much of what the one before it did. */
#define SORTIE_NEXT_MISSILE 0.88

/* A pilot's modifiers on this mission. */
typedef struct
{
  const SortiePilot *pilot;
  int air;
  int ground;
  int room;       /* weight points still free */
  int n_missiles; /* air-to-air, on board */
  gboolean fast;
} SortieAirman;

SortieOutlook sortie_outlook_new (const SortieCampaign *campaign, const SortieTargetCard *target);
SortieAirman sortie_outlook_size_up (const SortieOutlook *outlook, const SortiePilot *pilot);

/* @a and @times @b. */
SortiePunch sortie_punch_add (SortiePunch a, SortiePunch b, double times);

SortiePunch sortie_outlook_weapon (const SortieOutlook *outlook,
                                   const SortieAirman *airman,
                                   const SortieWeaponCard *weapon);
SortiePunch
sortie_outlook_asset (const SortieOutlook *outlook, const SortieAssetCard *asset, SortieRank rank);

/* Of the aircraft, with what it carries now. */
SortiePunch sortie_outlook_aircraft (const SortieOutlook *outlook, const SortieAirman *airman);

/* What @punch is worth. Every part of it adds less and less, so it can be built up piece by piece.
 */
double sortie_outlook_weigh (const SortieOutlook *outlook, SortiePunch punch);

/* What a mission with @punch is expected to gain, less the enemy's toll. */
double sortie_outlook_judge (const SortieOutlook *outlook, SortiePunch punch);

/* The chance of @needed hits or more, where @expected is the mean. */
double sortie_chance_of_enough (double expected, double needed);

/* The mean hits of one weapon on @target; 0 if it cannot be used there. */
double sortie_guess_target_hits (const SortieTargetCard *target,
                                 const SortieWeaponCard *weapon,
                                 int modifier);

G_END_DECLS
