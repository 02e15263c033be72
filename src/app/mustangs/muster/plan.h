/* All that the players agree on before a game of Mustangs. */
#pragma once

#include "app/mustangs/muster/force.h"
#include "app/session.h"

G_BEGIN_DECLS

/* The terms that the rules ask for. */
typedef enum
{
  SORTIE_PLAN_ALLIED_PLAYERS,
  SORTIE_PLAN_AXIS_PLAYERS,
  SORTIE_PLAN_PAIRS,
  SORTIE_PLAN_POINTS,
  SORTIE_PLAN_TERRITORY,
} SortiePlanTerm;

#define SORTIE_N_PLAN_TERMS (SORTIE_PLAN_TERRITORY + 1)

/* A plain value. Whatever in it is blank, or does not fit the rules, is filled in as suggested. */
typedef struct
{
  SortieContent *content; /* whoever keeps the plan keeps this alive */
  const MustangsScenario *scenario;
  MustangsLength length;
  guint options; /* as for sortie_game_new() */
  gboolean free_undo;
  SortieSeating seating;
  SortieRef terms[SORTIE_N_PLAN_TERMS]; /* the subject of each answer */
  SortieForce forces[MUSTANGS_N_SIDES];
  SortiePersona personas[MUSTANGS_N_SIDES][MUSTANGS_MAX_SIDE_UNITS]; /* as in SortieFliers */
} SortiePlan;

/* One person flies for @side against the computer, with no more rules than the scenario's. */
SortiePlan
sortie_plan_new (SortieContent *content, const MustangsScenario *scenario, MustangsSide side);

/* The plan of the game that @session plays. */
SortiePlan sortie_plan_recall (SortieSession *session);

void sortie_plan_change_sides (SortiePlan *plan);

/* Whether the forces are part of the plan. Under an umpire or with a friend elsewhere they are not,
 * and each side chooses its own once the game has begun. */
gboolean sortie_plan_has_forces (const SortiePlan *plan);

/* The term that @question asks for, or -1. */
int sortie_plan_find_term (const SortieGame *game, const SortieQuestion *question);

/* Hears each term's answer, and each force's "done", before it is given. */
typedef void (*SortiePlanFunc) (const SortieGame *game,
                                const SortieQuestion *question,
                                const SortieAction *action,
                                gpointer user_data);

/* A new match, at the first question that @plan leaves open. @func may be NULL. */
SortieMatch *
sortie_plan_start (const SortiePlan *plan, guint64 seed, SortiePlanFunc func, gpointer user_data);

G_END_DECLS
