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

int sortie_sum_so_lost (const SortieCampaign *campaign, const SortieEffects *effects);

/* SO beyond what is kept back against the payments that cards can force. */
int sortie_spare_so (const SortieCampaign *campaign);

/* What the target's own rule does to @kind, whatever the circumstances. */
int sortie_read_rule (const SortieTargetCard *target, SortieEffectKind kind);

/* The chance that one die and @modifier make @number or more. */
static inline double
sortie_chance_of_number (int number, int modifier)
{
  return CLAMP (SORTIE_DIE_SIDES + 1 + modifier - number, 0, SORTIE_DIE_SIDES)
         / (double)SORTIE_DIE_SIDES;
}

/* The chance that an attack roll scores at all. */
double sortie_chance_of_hit (const SortieRoll *roll);

/* The mean hits of an attack roll, if no more than @useful count. */
double sortie_mean_hits_of_roll (const SortieRoll *roll, int useful);

static inline SortieOutcome
sortie_band_get_outcome (const SortieBand *band)
{
  return sortie_ref_get_value (band->outcome);
}

/* The mean hits of a roll with @modifier on the numbers for one hit, two and so on. */
double sortie_mean_hits_of_numbers (const int *numbers, int n_numbers, int modifier);

static inline double
sortie_mean_hits (const SortieWeaponCard *weapon, int modifier)
{
  return sortie_mean_hits_of_numbers (weapon->numbers, weapon->n_numbers, modifier);
}

G_END_DECLS
