/* What the things of Fulcrum Leader are worth to the autopilot, in victory points. */
#pragma once

#include "players/harm.h"
#include "players/worth.h"

G_BEGIN_DECLS

/* What losing the campaign costs: far more than any one target brings. */
#define SORTIE_LOST_CAMPAIGN 40

/* Of one SO: the less there is for each day to come, the more. */
double sortie_fulcrum_worth_of_so (const SortieCampaign *campaign);

static inline double
sortie_fulcrum_worth_of_spare_so (int spare, int days)
{
  return spare > 0 ? 0.02 + 0.5 * days / (spare + 2.0 * days) : SORTIE_LOST_CAMPAIGN;
}

/* The SO that @card can take in a day. */
int sortie_fulcrum_price_zampolit (const SortieCampaign *campaign, const SortieZampolitCard *card);

/* Of a card's deeds, and of its modifiers for one mission. Below 0 if they do harm. */
double sortie_fulcrum_worth_of_effects (const SortieCampaign *campaign,
                                        const SortieEffects *effects);

/* The same for one effect that does not move a track. */
double sortie_fulcrum_worth_of_effect (const SortieCampaign *campaign, const SortieEffect *effect);

/* Of moving a track by @change, on top of what the day has earned so far. */
double sortie_fulcrum_worth_of_move (const SortieCampaign *campaign, SortieTrack track, int change);

/* How much better success is than failure. */
double sortie_fulcrum_worth_of_target (const SortieCampaign *campaign,
                                       const SortieTargetCard *target);

/* The harm of one attack with these three numbers on an ordinary pilot, who evades if it pays. */
double sortie_fulcrum_threat_of_numbers (const int *numbers, int n_numbers);

/* The same for an enemy on the display; 0 for one that does not attack. */
double sortie_fulcrum_threat_of_enemy (const SortieEnemy *enemy);

/* The chance that an aircraft's own ECM, or @pod (may be NULL), decoys an attack. */
double sortie_fulcrum_guess_decoy (const SortieAircraftCard *aircraft, const SortieWeaponCard *pod);

/* Whether the target is to be shot down or intercepted rather than bombed. */
static inline gboolean
sortie_fulcrum_is_air_target (const SortieTargetCard *target)
{
  return target->hits == 0 && target->objective != SORTIE_OBJECTIVE_SITES;
}

/* These are for the doctrine. */
int sortie_fulcrum_keep_back (const SortieCampaign *campaign);
double sortie_fulcrum_cost_of_down_time (const SortieCampaign *campaign);
gboolean sortie_fulcrum_has_ordnance (const SortiePilot *pilot);
double sortie_fulcrum_worth_of_role (const SortiePilot *pilot);
double sortie_fulcrum_harm_of_hit (const SortieStakes *stakes, SortieOutcome outcome);

G_END_DECLS
