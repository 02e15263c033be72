#include "zero/zero.h"

#include "zero/content-check.h"
#include "zero/invariants.h"
#include "zero/steps.h"

static const SortieKind *const card_kinds[] = {
  &sortie_zero_chart_cards, &sortie_maneuver_cards, &sortie_weapon_cards,
  &sortie_aircraft_cards,   &sortie_pilot_cards,    &sortie_skill_cards,
  &sortie_site_cards,       &sortie_fighter_cards,  &sortie_bandit_cards,
  &sortie_bomber_cards,     &sortie_counter_cards,  &sortie_target_cards,
  &sortie_event_cards,      &sortie_sheets,         NULL,
};

static const SortieKind *const vocabularies[] = {
  &sortie_altitudes,    &sortie_areas,  &sortie_causes,    &sortie_conditions, &sortie_effect_kinds,
  &sortie_effect_lists, &sortie_events, &sortie_grades,    &sortie_lengths,    &sortie_orders,
  &sortie_outcomes,     &sortie_phases, &sortie_positions, &sortie_ranks,      &sortie_rolls,
  &sortie_stocks,       &sortie_tracks, &sortie_wears,     &sortie_zero_steps, NULL,
};

extern const SortieKind sortie_zero_seats;

SORTIE_DEFINE_VOCABULARY (sortie_zero_seats, "seat", { &sortie_zero_seats, "japan" });

static gboolean
uses_card (const SortieCard *card, gconstpointer sheet)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_pilot_cards)
    return sortie_sheet_allows_aircraft (sheet, ((const SortiePilotCard *)card)->aircraft);
  if (kind == &sortie_counter_cards)
    return sortie_sheet_uses_counter (sheet, (const SortieCounterCard *)card);
  if (kind == &sortie_site_cards)
    return ((const SortieSiteCard *)card)->special != SORTIE_SPECIAL_NONE;

  return card == sheet || kind == &sortie_skill_cards || kind == &sortie_event_cards
         || kind == &sortie_maneuver_cards || kind == &sortie_zero_chart_cards;
}

static gboolean
has_length (const SortieCard *scenario, int length)
{
  return sortie_sheet_find_duration ((const SortieSheet *)scenario, length) != NULL;
}

static void
fill_decks_and_cups (SortieCampaign *campaign, const SortieSheet *sheet)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);
  SortieCardList counters = sortie_content_list (campaign->game->content, &sortie_counter_cards);

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      sortie_bag_add (&campaign->target_deck, sheet->zones[i].places[j].target);

  for (int i = 0; i < events.n_cards; i++)
    sortie_bag_add (&campaign->event_deck, events.cards[i]);

  for (int i = 0; i < counters.n_cards; i++)
    {
      const SortieCounterCard *counter = counters.cards[i];

      for (int copy = 0; copy < counter->copies; copy++)
        sortie_bag_add (counter->naval ? &campaign->naval_cup : &campaign->cup, counter);
    }
}

static void
begin (SortieGame *game, const SortieCard *scenario, int length)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);

  campaign->so = duration->so;
  campaign->reinforcements = duration->reinforcements;
  campaign->squadron->n_crews = sheet->crews;
  fill_decks_and_cups (campaign, sheet);

  sortie_game_queue (game, SORTIE_STEP_SQUADRON);
  sortie_game_queue (game, SORTIE_STEP_OUTFIT);
  sortie_game_queue (game, SORTIE_STEP_DAY);
}

static SortieScore
get_score (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  return (SortieScore){
    .day = campaign->day,
    .n_days = sortie_campaign_get_duration (campaign)->days,
    .vp = campaign->vp,
    .missions = campaign->missions,
    .targets_destroyed = campaign->destroyed_targets.n_cards,
  };
}

const SortieRules sortie_zero_rules = {
  .id = "zero",
  .title = "Zero Leader",
  .card_kinds = card_kinds,
  .vocabularies = vocabularies,
  .scenarios = &sortie_sheets,
  .lengths = &sortie_lengths,
  .seats = &sortie_zero_seats,
  .results = &sortie_grades,
  .questions = &sortie_questions,
  .verbs = &sortie_verbs,
  .reasons = &sortie_reasons,
  .events = &sortie_events,
  .rolls = &sortie_rolls,
  .steps = &sortie_zero_steps,
  .step_rules = sortie_zero_step_rules,
  .check_content = sortie_zero_check_content,
  .uses_card = uses_card,
  .has_length = has_length,
  .build = sortie_campaign_build,
  .begin = begin,
  .find_flaw = sortie_zero_find_flaw,
  .get_score = get_score,
};
