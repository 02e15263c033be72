#include "players/fulcrum/stamp.h"

SortieMemoStamp
sortie_memo_setting (const SortieAlmanac *almanac, const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  SortieMemoStamp stamp = 0;

  sortie_memo_add (&stamp, almanac->edition);
  sortie_memo_add (&stamp, campaign->day << 8 | campaign->squadron->n_pilots);
  sortie_memo_add (&stamp, MIN (campaign->so, almanac->worst_payment));
  SORTIE_MEMO_ADD_MEMBERS (&stamp, campaign, tracks, gains);
  SORTIE_MEMO_ADD_MEMBERS (&stamp, campaign, legacy, legacy);
  sortie_memo_add_card (&stamp, campaign->zampolit);

  for (int i = 0; i < campaign->n_targets; i++)
    if (campaign->targets[i]->card->improvement.n_effects > 0)
      sortie_memo_add_card (&stamp, campaign->targets[i]->card);

  for (int i = 0; i < campaign->n_scars; i++)
    SORTIE_MEMO_ADD_MEMBERS (&stamp, &campaign->scars[i], target, objectives);
  for (int i = 0; i < campaign->game->n_options; i++)
    sortie_memo_add_card (&stamp, campaign->game->options[i].term);

  SORTIE_MEMO_ADD_MEMBERS (&stamp, mission, target, order);
  sortie_memo_add (&stamp, mission->void_sections << 8 | mission->tactic << 2
                               | mission->destroyed << 1 | mission->all_aborted);

  for (int i = 0; i < mission->n_events; i++)
    sortie_memo_add_card (&stamp, mission->events[i]);
  for (int i = 0; i < mission->n_assets; i++)
    SORTIE_MEMO_ADD_MEMBERS (&stamp, &mission->assets[i], card, rank);

  return stamp;
}

void
sortie_memo_add_enemies (SortieMemoStamp *stamp, const SortieMission *mission)
{
  SortieMemoStamp sum = *stamp;

  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++)
    sortie_memo_add_enemy (&sum, enemy);

  *stamp = sum;
}
