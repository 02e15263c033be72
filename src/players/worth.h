/* What things are worth to the autopilot. Every worth, cost and harm is in victory points, so that
 * a point of stress can be weighed against a chance to hit. */
#pragma once

#include "leader/campaign.h"
#include "leader/events.h"

G_BEGIN_DECLS

/* Days after this one. */
int sortie_days_left (const SortieCampaign *campaign);

/* Turns after this one. */
int sortie_turns_left (const SortieMission *mission);

/* SO beyond what is kept back against the payments that cards can force. */
int sortie_spare_so (const SortieCampaign *campaign);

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

/* Of the part that he has still to play in this mission. */
double sortie_worth_of_role (const SortiePilot *pilot);

/* Of keeping one use of Samurai Spirit for later. */
double sortie_worth_of_spirit (const SortiePilot *pilot);

double sortie_cost_of_stress (const SortiePilot *pilot, int stress);

/* What an outcome of enemy fire does to @pilot, and the mean of that over @roll. */
double sortie_harm_of_outcome (const SortiePilot *pilot, SortieOutcome outcome);
double sortie_harm_of_fire (const SortiePilot *pilot, const SortieRoll *roll);

/* The harm of one attack by a site or bandit on an ordinary aircraft. */
double sortie_threat_of_enemy (const SortieEnemy *enemy);

/* The sum of that over the sites that reach an aircraft there. */
double sortie_flak_at (const SortieMission *mission, SortieArea area, SortieAltitude altitude);

/* The chance that one die and @modifier make @number or more. */
static inline double
sortie_chance_of_number (int number, int modifier)
{
  return CLAMP (SORTIE_DIE_SIDES + 1 + modifier - number, 0, SORTIE_DIE_SIDES)
         / (double)SORTIE_DIE_SIDES;
}

/* The chance that an attack roll scores at all. */
double sortie_chance_of_hit (const SortieRoll *roll);

static inline SortieOutcome
sortie_band_get_outcome (const SortieBand *band)
{
  return sortie_ref_get_value ((SortieRef){ band->outcome, 0 });
}

G_END_DECLS
