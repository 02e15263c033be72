#include "players/worth.h"

#include "leader/effects.h"
#include "players/doctrine.h"

int
sortie_days_left (const SortieCampaign *campaign)
{
  return sortie_campaign_get_duration (campaign)->days - campaign->day;
}

int
sortie_turns_left (const SortieMission *mission)
{
  return MAX (sortie_mission_get_turns (mission) - mission->turn, 0);
}

int
sortie_sum_so_lost (const SortieCampaign *campaign, const SortieEffects *effects)
{
  return sortie_effects_sum_forfeit (effects, sortie_campaign_get_length (campaign));
}

int
sortie_spare_so (const SortieCampaign *campaign)
{
  const SortieForfeits *forfeits =
      &campaign->digest.forfeits[sortie_campaign_get_length (campaign)];
  int missions = sortie_days_left (campaign) + 1;
  const SortieDoctrine *doctrine = sortie_doctrine_of (campaign);
  int so = campaign->so - (doctrine->keep_back != NULL ? doctrine->keep_back (campaign) : 0);

  /* The worst event, two failed missions, and twice the usual losses of the missions to come. */
  return so - forfeits->worst_event - 2 * forfeits->worst_penalty
         - 2 * missions * forfeits->all_events / MAX (forfeits->n_events, 1);
}

double
sortie_chance_of_hit (const SortieRoll *roll)
{
  double chances[SORTIE_MAX_BANDS];

  sortie_roll_get_chances (roll, chances);

  return 1 - chances[0];
}

double
sortie_mean_hits_of_roll (const SortieRoll *roll, int useful)
{
  double chances[SORTIE_MAX_BANDS];
  double hits = 0;

  sortie_roll_get_chances (roll, chances);

  for (int i = 0; i < roll->n_bands; i++)
    hits += chances[i] * MIN (roll->bands[i].hits, useful);

  return hits;
}

double
sortie_mean_hits_of_numbers (const int *numbers, int n_numbers, int modifier)
{
  double hits = 0;

  for (int i = 0, reached = 0; i < n_numbers; i++)
    if (numbers[i] != SORTIE_DASH)
      {
        hits += (i + 1 - reached) * sortie_chance_of_number (numbers[i], modifier);
        reached = i + 1;
      }

  return hits;
}

int
sortie_read_rule (const SortieTargetCard *target, SortieEffectKind kind)
{
  int sum = 0;

  for (int i = 0; i < target->rule.n_effects; i++)
    if (target->rule.effects[i].kind == kind && target->rule.effects[i].provisos == 0)
      sum += target->rule.effects[i].amount;

  return sum;
}
