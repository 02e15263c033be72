/* The words that come with jets, missiles and radar. A name is translated with its kind's id as
 * context. */
#pragma once

#include "leader/words.h"

G_BEGIN_DECLS

/* What a crew is for. Jammers and AEW are support aircraft, and a GCI crew stays on the ground. */
typedef enum
{
  SORTIE_ROLE_TACTICAL,
  SORTIE_ROLE_JAMMER,
  SORTIE_ROLE_AEW,
  SORTIE_ROLE_GCI,
} SortieRole;
extern const SortieKind sortie_roles;

typedef enum
{
  SORTIE_OFFICE_NONE,
  SORTIE_OFFICE_COMMANDER,
  SORTIE_OFFICE_ZAMPOLIT,
  SORTIE_OFFICE_FLIGHT_LEADER, /* for one mission, beside any other office */
} SortieOffice;
extern const SortieKind sortie_offices;

/* The ways of jamming. */
typedef enum
{
  SORTIE_TECHNIQUE_SIRENA,
  SORTIE_TECHNIQUE_LANDYSH,
  SORTIE_TECHNIQUE_BUKET,
  SORTIE_TECHNIQUE_FASOL,
} SortieTechnique;
extern const SortieKind sortie_techniques;

typedef enum
{
  SORTIE_WEAPON_TRAIT_ANTI_RADAR,  /* radar sites only */
  SORTIE_WEAPON_TRAIT_AREA,        /* not held to one hit by a Dispersed target */
  SORTIE_WEAPON_TRAIT_INDEPENDENT, /* each may have an aim of its own */
  SORTIE_WEAPON_TRAIT_FIXED,
  SORTIE_WEAPON_TRAIT_NAVAL,
} SortieWeaponTrait;
extern const SortieKind sortie_weapon_traits;

typedef enum
{
  SORTIE_ENEMY_TRAIT_RADAR,
  SORTIE_ENEMY_TRAIT_HAWK, /* Fasol blinds it */
  SORTIE_ENEMY_TRAIT_NAVAL,
  SORTIE_ENEMY_TRAIT_BOMBER,
  SORTIE_ENEMY_TRAIT_HIGH_SPEED,
} SortieEnemyTrait;
extern const SortieKind sortie_enemy_traits;

/* What an asset can attack. */
typedef enum
{
  SORTIE_AIM_TARGET,
  SORTIE_AIM_SITES,
  SORTIE_AIM_RADAR_SITES,
  SORTIE_AIM_BANDITS,
} SortieAim;
extern const SortieKind sortie_aims;

/* Eighths of a turn, clockwise from an angle of attack counter's arrow. */
typedef enum
{
  SORTIE_OCTANT_AHEAD,
  SORTIE_OCTANT_AHEAD_RIGHT,
  SORTIE_OCTANT_RIGHT,
  SORTIE_OCTANT_BEHIND_RIGHT,
  SORTIE_OCTANT_BEHIND,
  SORTIE_OCTANT_BEHIND_LEFT,
  SORTIE_OCTANT_LEFT,
  SORTIE_OCTANT_AHEAD_LEFT,
} SortieOctant;
extern const SortieKind sortie_octants;

/* What a missing pilot costs. */
typedef enum
{
  SORTIE_LOSSES_NEGLIGIBLE,
  SORTIE_LOSSES_NOMINAL,
  SORTIE_LOSSES_MODERATE,
  SORTIE_LOSSES_SEVERE,
} SortieLosses;
extern const SortieKind sortie_loss_levels;

/* The threat warning condition of an interceptor campaign. */
typedef enum
{
  SORTIE_ALERT_WHITE,
  SORTIE_ALERT_YELLOW,
  SORTIE_ALERT_RED,
} SortieAlert;
extern const SortieKind sortie_alerts;

/* What interceptors are ordered to do with the objectives. */
typedef enum
{
  SORTIE_TASK_ATTACK,
  SORTIE_TASK_IDENTIFY,
  SORTIE_TASK_ESCORT,
} SortieTask;
extern const SortieKind sortie_tasks;

typedef enum
{
  SORTIE_TACTIC_NONE, /* until one is chosen */
  SORTIE_TACTIC_STERN,
  SORTIE_TACTIC_BEAM,
  SORTIE_TACTIC_PINCER,
  SORTIE_TACTIC_HIGH_ASPECT,
} SortieTactic;
extern const SortieKind sortie_tactics;

/* What an interception did to the peace. */
typedef enum
{
  SORTIE_ESCALATION_PROVOKED,
  SORTIE_ESCALATION_COLLIDED,
  SORTIE_ESCALATION_HARASSED,
} SortieEscalation;
extern const SortieKind sortie_escalations;

#define SORTIE_N_TECHNIQUES (SORTIE_TECHNIQUE_FASOL + 1)

G_END_DECLS
