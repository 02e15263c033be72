#include "fulcrum/fulcrum.h"

#include "fulcrum/content-check.h"
#include "fulcrum/deeds.h"
#include "fulcrum/invariants.h"
#include "fulcrum/officers.h"
#include "fulcrum/placement.h"
#include "fulcrum/reach.h"
#include "fulcrum/salvo.h"
#include "fulcrum/steps.h"
#include "leader/options.h"

static const SortieKind *const card_kinds[] = {
  &sortie_fulcrum_chart_cards, &sortie_weapon_cards,   &sortie_aircraft_cards, &sortie_skill_cards,
  &sortie_pilot_cards,         &sortie_asset_cards,    &sortie_site_cards,     &sortie_bandit_cards,
  &sortie_bogey_cards,         &sortie_counter_cards,  &sortie_angle_cards,    &sortie_target_cards,
  &sortie_event_cards,         &sortie_zampolit_cards, &sortie_sheets,         NULL,
};

extern const SortieKind sortie_fulcrum_seats;

SORTIE_DEFINE_VOCABULARY (sortie_fulcrum_seats, "seat", { &sortie_fulcrum_seats, "warsaw-pact" });

/* The sheet brings along the counters, assets and targets that it lists. */
static gboolean
uses_card (const SortieCard *card, gconstpointer sheet)
{
  const SortieKind *kind = card->term.kind;

  if (kind == &sortie_pilot_cards)
    return sortie_sheet_allows_aircraft (sheet, ((const SortiePilotCard *)card)->aircraft);

  return card == sheet || kind == &sortie_skill_cards || kind == &sortie_event_cards
         || kind == &sortie_zampolit_cards || kind == &sortie_angle_cards
         || kind == &sortie_bogey_cards || kind == &sortie_fulcrum_chart_cards;
}

static gboolean
has_option (const SortieCard *scenario, int option)
{
  return option != SORTIE_OPTION_PERSISTENT_DAMAGE || !((const SortieSheet *)scenario)->interceptor;
}

static int
price_option (const SortieContent *content, int length, int option)
{
  return sortie_options_price (content, &sortie_fulcrum_chart_cards, length, option);
}

static void
begin (SortieGame *game, const SortieCard *scenario, int length)
{
  sortie_campaign_begin (sortie_campaign_of (game));

  sortie_options_queue_squadron (game);
  sortie_game_queue (game, SORTIE_STEP_CONTROLLER);
  sortie_fulcrum_queue_appointment (game, SORTIE_OFFICE_COMMANDER);
  sortie_fulcrum_queue_appointment (game, SORTIE_OFFICE_ZAMPOLIT);
  sortie_game_queue (game, SORTIE_STEP_OUTFIT);
  sortie_game_queue (game, SORTIE_STEP_DAY);
}

const SortieLeaderRules sortie_fulcrum_leader = {
  .rules = {
    SORTIE_LEADER_RULES,
    .id = "fulcrum",
    /* untranslated: a game's title */
    .title = "Fulcrum Leader",
    .mark = SORTIE_FULCRUM_MARK,
    .card_kinds = card_kinds,
    .seats = &sortie_fulcrum_seats,
    .step_rules = sortie_fulcrum_step_rules,
    .check_content = sortie_fulcrum_check_content,
    .uses_card = uses_card,
    .has_option = has_option,
    .price_option = price_option,
    .build = sortie_campaign_build,
    .begin = begin,
    .find_flaw = sortie_fulcrum_find_flaw,
  },
  .chart_cards = &sortie_fulcrum_chart_cards,
  .n_areas = SORTIE_N_AREAS,
  .down_time = { [SORTIE_TRACK_LOYALTY] = -2, [SORTIE_TRACK_INTEL] = -1, [SORTIE_TRACK_INFRA] = -1, [SORTIE_TRACK_OPS] = -1 },
  .choose_area = sortie_fulcrum_choose_area,
  .settle_enemy = sortie_fulcrum_settle_enemy,
  .do_deed = sortie_fulcrum_do_deed,
  .befall = sortie_fulcrum_befall,
  .check_weapon = sortie_fulcrum_check_weapon,
  .credit_kill = sortie_fulcrum_credit_kill,
};
