/* What the things of Zero Leader are worth to the autopilot, in victory points. */
#pragma once

#include "players/harm.h"
#include "players/worth.h"

G_BEGIN_DECLS

/* Whether the target is to be shot down rather than bombed. */
static inline gboolean
sortie_is_air_battle (const SortieTargetCard *target)
{
  return target->objective == SORTIE_OBJECTIVE_BANDITS
         || target->objective == SORTIE_OBJECTIVE_BOMBERS;
}

/* Whether a type is at home in a dogfight. */
gboolean sortie_is_fighter (const SortieAircraftCard *aircraft);

/* Whether he carries anything that can harm the mission's target or its sites. */
gboolean sortie_has_ordnance (const SortiePilot *pilot);

/* Hits or objectives that remain until the target is destroyed, or after that, until overkill. */
int sortie_work_left (const SortieMission *mission);

double sortie_worth_of_target (const SortieCampaign *campaign, const SortieTargetCard *target);

/* Of scoring @hits on @enemy, or on the target if that is NULL. */
double sortie_worth_of_hits (const SortieMission *mission, const SortieEnemy *enemy, int hits);

/* The mean of that over an attack roll. */
double sortie_worth_of_attack (const SortieMission *mission, const SortieRoll *roll);

double sortie_worth_of_pilot (const SortiePilot *pilot);

/* Of flying his aircraft with the counters that it has. */
double sortie_cost_of_disrepair (const SortiePilot *pilot);

/* These two are for the doctrine. */
double sortie_zero_worth_of_role (const SortiePilot *pilot);
double sortie_zero_harm_of_hit (const SortieStakes *stakes, SortieOutcome outcome);

/* Of keeping one use of Samurai Spirit for later. */
double sortie_worth_of_spirit (const SortiePilot *pilot);

/* The harm of one attack by a site or bandit on an ordinary aircraft. */
double sortie_threat_of_enemy (const SortieEnemy *enemy);

/* The sum of that over the sites that reach an aircraft there. */
double sortie_flak_at (const SortieMission *mission, SortieArea area, SortieAltitude altitude);

G_END_DECLS
