/* One mission outside a campaign. It is played as a campaign of one day and one target, derived
 * from a real one, so it needs no rule of its own and is saved like any other. */
#pragma once

#include "core/match.h"
#include "leader/sheet.h"
#include "report/chronicle.h"

G_BEGIN_DECLS

#define SORTIE_MAX_SINGLE_FLIGHT 12

typedef struct
{
  const SortiePilotCard *pilot;
  SortieRank rank;
} SortieFlyer;

/* A plain value. */
typedef struct
{
  const SortieRules *rules;
  SortieContent *content;     /* whoever keeps the mission keeps this alive */
  const SortieSheet *theater; /* gives the map, the enemies and the special rules */
  const SortieTargetCard *target;
  SortieFlyer flight[SORTIE_MAX_SINGLE_FLIGHT]; /* of any year and service, but nobody twice */
  int n_flight;
} SortieSingleMission;

/* Why the theater cannot stage the mission, as a sentence to free; or NULL. */
char *sortie_single_mission_find_fault (const SortieSingleMission *mission);

/* Replaces the flight with the one that the autopilot would send from the theater's squadron. */
void sortie_single_mission_suggest_flight (SortieSingleMission *mission);

/* A match at the flight question, with the flight assigned and armed. Whoever is beyond the
 * target's limit stays in reserve. The mission must have no fault. */
SortieMatch *sortie_single_mission_start (const SortieSingleMission *mission, guint64 seed);

G_END_DECLS
