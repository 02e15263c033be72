#include "players/fulcrum/stamp.h"

SortieStamp
sortie_stamp_setting (const SortieAlmanac *almanac, const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  SortieStamp stamp = 0;

  sortie_stamp_add (&stamp, almanac->edition);
  sortie_stamp_add (&stamp, campaign->day << 8 | campaign->squadron->n_pilots);
  sortie_stamp_add (&stamp, MIN (campaign->so, almanac->worst_payment));
  SORTIE_STAMP_MEMBERS (&stamp, campaign, tracks, gains);
  SORTIE_STAMP_MEMBERS (&stamp, campaign, legacy, legacy);
  sortie_stamp_add_card (&stamp, campaign->zampolit);

  for (int i = 0; i < campaign->n_targets; i++)
    if (campaign->targets[i]->card->improvement.n_effects > 0)
      sortie_stamp_add_card (&stamp, campaign->targets[i]->card);

  for (int i = 0; i < campaign->n_scars; i++)
    SORTIE_STAMP_MEMBERS (&stamp, &campaign->scars[i], target, objectives);
  for (int i = 0; i < campaign->game->n_options; i++)
    sortie_stamp_add_card (&stamp, campaign->game->options[i].term);

  SORTIE_STAMP_MEMBERS (&stamp, mission, target, order);
  sortie_stamp_add (&stamp, mission->void_sections << 8 | mission->tactic << 2
                                | mission->destroyed << 1 | mission->all_aborted);

  for (int i = 0; i < mission->n_events; i++)
    sortie_stamp_add_card (&stamp, mission->events[i]);
  for (int i = 0; i < mission->n_assets; i++)
    SORTIE_STAMP_MEMBERS (&stamp, &mission->assets[i], card, rank);

  return stamp;
}

void
sortie_stamp_add_enemies (SortieStamp *stamp, const SortieMission *mission)
{
  SortieStamp sum = *stamp;

  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++)
    sortie_stamp_add_enemy (&sum, enemy);

  *stamp = sum;
}
