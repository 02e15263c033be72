#include "leader/rules.h"

#include "leader/duel.h"

const SortieKind *const sortie_leader_vocabularies[] = {
  &sortie_altitudes,
  &sortie_areas,
  &sortie_causes,
  &sortie_conditions,
  &sortie_effect_kinds,
  &sortie_effect_lists,
  &sortie_events,
  &sortie_grades,
  &sortie_lengths,
  &sortie_orders,
  &sortie_outcomes,
  &sortie_phases,
  &sortie_positions,
  &sortie_ranks,
  &sortie_rolls,
  &sortie_stocks,
  &sortie_tracks,
  &sortie_wears,
  &sortie_steps,
  &sortie_options,
  &sortie_offices,
  &sortie_techniques,
  &sortie_tactics,
  &sortie_tasks,
  &sortie_escalations,
  &sortie_target_traits,
  &sortie_enemy_traits,
  &sortie_sides,
  &sortie_duel_results,
  &sortie_ploys,
  NULL,
};

gboolean
sortie_leader_has_length (const SortieCard *scenario, int length)
{
  return sortie_sheet_find_duration ((const SortieSheet *)scenario, length) != NULL;
}

static void
fill_decks_and_cups (SortieCampaign *campaign, const SortieSheet *sheet)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);
  SortieCardList zampolits = sortie_content_list (campaign->game->content, &sortie_zampolit_cards);
  SortieCardList counters = sortie_content_list (campaign->game->content, &sortie_counter_cards);

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      sortie_bag_add (&campaign->target_deck, sheet->zones[i].places[j].target);

  for (int i = 0; i < events.n_cards; i++)
    if (!((const SortieEventCard *)events.cards[i])->needs_ace
        && sortie_campaign_has_card (campaign, events.cards[i]))
      sortie_bag_add (&campaign->event_deck, events.cards[i]);

  for (int i = 0; i < zampolits.n_cards; i++)
    sortie_bag_add (&campaign->zampolit_deck, zampolits.cards[i]);

  for (int i = 0; i < counters.n_cards; i++)
    {
      const SortieCounterCard *counter = counters.cards[i];

      for (int copy = 0; copy < counter->copies && sortie_campaign_has_card (campaign, counter);
           copy++)
        sortie_bag_add (counter->naval ? &campaign->naval_cup : &campaign->cup, counter);
    }
}

SortieScore
sortie_leader_get_score (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_duel_get_campaign (game, SORTIE_SIDE_JAPAN);
  SortieScore score = {
    .day = campaign->day,
    .n_days = sortie_campaign_get_duration (campaign)->days,
    .vp = campaign->vp,
    .missions = campaign->missions,
    .targets_destroyed = campaign->destroyed_targets.n_cards,
  };

  /* Of two players, the points are Japan's lead. */
  if (sortie_campaign_is_duel (campaign))
    {
      score.vp -= campaign->other->vp;
      score.missions += campaign->other->missions;
      score.targets_destroyed += campaign->other->destroyed_targets.n_cards;
    }

  return score;
}

void
sortie_campaign_begin (SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);

  campaign->so = sortie_campaign_get_budget (campaign);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    for (int i = 0; i < sheet->tracks[track].n_spaces; i++)
      if (sheet->tracks[track].spaces[i].start)
        campaign->tracks[track] = i;

  fill_decks_and_cups (campaign, sheet);
}
