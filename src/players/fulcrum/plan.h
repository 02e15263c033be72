/* Who should fly a mission, and roughly with what. */
#pragma once

#include "players/fulcrum/outlook.h"

G_BEGIN_DECLS

/* One way to fill a weight point. */
typedef struct
{
  SortiePunch punch;
  float cost;
  SortieUse use;
} SortieFilling;

/* A pilot who could be in the plan. */
typedef struct
{
  SortieAirman airman;
  float cost; /* of flying him at all */

  SortieFilling fillings[SORTIE_N_USES]; /* the best for each use that he can serve */
  int n_fillings;

  SortiePunch planned;  /* of his load, once he is in the plan */
  SortiePunch subtotal; /* of the flight up to his place */
} SortieFlightMember;

/* Members go by their places in the squadron. */
typedef struct
{
  SortieOutlook outlook;
  SortiePunch assets;
  SortieFlightMember members[SORTIE_MAX_PILOTS];
  SortiePilotSet candidates;

  SortiePilotSet flight;
  int size;
  SortiePunch total;
  gboolean in_order; /* the loads were planned by place, and have their subtotals */
} SortieFlightPlan;

/* Reads the outlook, and sizes up those of @pool who can fly the mission. */
void sortie_flight_plan_init (SortieFlightPlan *plan,
                              const SortieAlmanac *almanac,
                              const SortieCampaign *campaign,
                              const SortieTargetCard *target,
                              SortiePilotSet pool);

/* Settles which weapons the candidates would take at that price, and empties the flight. */
void sortie_flight_plan_equip (SortieFlightPlan *plan, float worth_of_so);

/* Makes the candidates in @flight the flight. */
void sortie_flight_plan_set_flight (SortieFlightPlan *plan, SortiePilotSet flight);

/* The place of the candidate who adds most; -1 if the flight is full, or more would not pay. */
int sortie_flight_plan_find_recruit (const SortieFlightPlan *plan, SortiePilotSet passed_over);

/* Plans each load again, now that the others are known. */
void sortie_flight_plan_share_out (SortieFlightPlan *plan);

G_END_DECLS
