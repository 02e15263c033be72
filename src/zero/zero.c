#include "zero/zero.h"

#include "leader/day.h"
#include "leader/options.h"
#include "zero/content-check.h"
#include "zero/day.h"
#include "zero/deeds.h"
#include "zero/duel.h"
#include "zero/hits.h"
#include "zero/invariants.h"
#include "zero/reach.h"

static const SortieKind *const card_kinds[] = {
  &sortie_zero_chart_cards, &sortie_maneuver_cards, &sortie_weapon_cards,
  &sortie_aircraft_cards,   &sortie_pilot_cards,    &sortie_skill_cards,
  &sortie_site_cards,       &sortie_fighter_cards,  &sortie_bandit_cards,
  &sortie_bomber_cards,     &sortie_counter_cards,  &sortie_target_cards,
  &sortie_event_cards,      &sortie_sheets,         NULL,
};

static gboolean
side_uses_card (const SortieCard *card, gconstpointer sheet)
{
  const SortieKind *kind = card->term.kind;

  if (!sortie_sheet_admits (sheet, card))
    return FALSE;
  if (kind == &sortie_pilot_cards || kind == &sortie_counter_cards)
    return TRUE;
  if (kind == &sortie_site_cards)
    return ((const SortieSiteCard *)card)->special != SORTIE_SPECIAL_NONE;

  return card == sheet || kind == &sortie_skill_cards || kind == &sortie_event_cards
         || kind == &sortie_maneuver_cards || kind == &sortie_zero_chart_cards;
}

static gboolean
has_option (const SortieCard *scenario, int option)
{
  return option != SORTIE_OPTION_KAMIKAZE || !((const SortieSheet *)scenario)->kamikaze;
}

static int
price_option (const SortieContent *content, int length, int option)
{
  return sortie_options_price (content, &sortie_zero_chart_cards, length, option);
}

static gboolean
uses_card (const SortieCard *card, gconstpointer scenario)
{
  const SortieSheet *opponent = ((const SortieSheet *)scenario)->opponent;

  return side_uses_card (card, scenario) || (opponent != NULL && side_uses_card (card, opponent));
}

static gboolean
is_part (const SortieCard *scenario)
{
  return sortie_sheet_get_side ((const SortieSheet *)scenario) == SORTIE_SIDE_ALLIES;
}

/* The content of a game for one holds just its sheet. */
static void
build (SortieGame *game)
{
  sortie_campaign_build (game);

  if (sortie_content_list (game->content, &sortie_sheets).n_cards != 1)
    sortie_campaign_build_other (game);
}

static void
set_up (SortieCampaign *campaign)
{
  SortieGame *game = campaign->game;
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);

  campaign->reinforcements = duration->reinforcements;
  campaign->squadron->n_crews = sheet->crews;
  sortie_campaign_begin (campaign);

  sortie_options_queue_squadron (game);
  sortie_game_queue (game, SORTIE_STEP_OUTFIT);
}

static void
begin (SortieGame *game, const SortieCard *scenario, int length)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  set_up (campaign);

  if (sortie_campaign_is_duel (campaign))
    {
      campaign->other->side = SORTIE_SIDE_ALLIES;
      sortie_zero_queue_turnover (game, SORTIE_SIDE_ALLIES);
      set_up (campaign->other);
      sortie_zero_queue_turnover (game, SORTIE_SIDE_JAPAN);
    }

  sortie_game_queue (game, SORTIE_STEP_DAY);
}

static SortieArea
choose_area (SortieCampaign *campaign, SortieRef enemy, SortieTable *table)
{
  return SORTIE_AREA_CENTER;
}

const SortieLeaderRules sortie_zero_leader = {
  .rules = {
    SORTIE_LEADER_RULES,
    .id = "zero",
    /* untranslated: a game's title */
    .title = "Zero Leader",
    .mark = SORTIE_ZERO_MARK,
    .card_kinds = card_kinds,
    .seats = &sortie_sides,
    .step_rules = sortie_zero_step_rules,
    .check_content = sortie_zero_check_content,
    .uses_card = uses_card,
    .has_option = has_option,
    .price_option = price_option,
    .is_part = is_part,
    .build = build,
    .contest_results = &sortie_duel_results,
    .is_secret = sortie_zero_is_secret,
    .seat_rules = &sortie_zero_seat_rules,
    .begin = begin,
    .find_flaw = sortie_zero_find_flaw,
  },
  .chart_cards = &sortie_zero_chart_cards,
  .n_areas = SORTIE_N_INNER_AREAS,
  .down_time = { [SORTIE_TRACK_RECON] = -1, [SORTIE_TRACK_INTEL] = -1 },
  .discards_targets = TRUE,
  .has_naval_cup = TRUE,
  .offer_extra_draw = sortie_zero_offer_recon_priority,
  .take_down_time = sortie_rest_grounded,
  .choose_area = choose_area,
  .do_deed = sortie_zero_do_deed,
  .befall = sortie_zero_befall,
  .check_weapon = sortie_zero_check_weapon,
  .credit_kill = sortie_zero_credit_kill,
};
