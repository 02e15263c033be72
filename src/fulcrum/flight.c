/* Assigning pilots and a controller, hiring assets, and arming. */
#include "fulcrum/flight.h"

#include "fulcrum/steps.h"
#include "leader/foresight.h"
#include "leader/options.h"

static SortieReason
check_room (const SortieCampaign *campaign, int max_aircraft)
{
  int n_aircraft = sortie_flight_count_aircraft (campaign);

  if (n_aircraft < max_aircraft)
    return SORTIE_REASON_NONE;
  if (n_aircraft >= sortie_options_get_flight_limit (campaign->mission))
    return SORTIE_REASON_FLIGHT_FULL;

  return campaign->vp < SORTIE_EXTRA_AIRCRAFT_VP ? SORTIE_REASON_NO_VP : SORTIE_REASON_NONE;
}

static gboolean
has_controller (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_controller (pilot) && pilot->flight.duty != SORTIE_DUTY_NONE)
      return TRUE;

  return FALSE;
}

SortieReason
sortie_fulcrum_check_support (const SortiePilot *pilot)
{
  SortieReason fit = sortie_flight_check_fit (pilot);

  if (fit != SORTIE_REASON_NONE)
    return fit;
  if (sortie_pilot_is_controller (pilot) && has_controller (pilot->campaign))
    return SORTIE_REASON_HAS_CONTROLLER;

  /* Support does not go without anyone to support. */
  return sortie_flight_is_possible (pilot->campaign) ? SORTIE_REASON_NONE
                                                     : SORTIE_REASON_FLIGHT_EMPTY;
}

/* @room is whether the flight can take one more aircraft. */
static SortieReason
check_assignment (const SortiePilot *pilot, SortieReason room)
{
  if (sortie_pilot_get_role (pilot) != SORTIE_ROLE_TACTICAL)
    return sortie_fulcrum_check_support (pilot);

  SortieReason fit = sortie_flight_check_fit (pilot);

  return fit != SORTIE_REASON_NONE ? fit : room;
}

static int
find_asset (const SortieMission *mission, const SortieAssetCard *card)
{
  for (int i = 0; i < mission->n_assets; i++)
    if (mission->assets[i].card == card)
      return i;

  return -1;
}

static int
get_asset_price (const SortieAsset *asset)
{
  return sortie_asset_get_level (asset->card, asset->rank)->price;
}

SortieReason
sortie_fulcrum_check_hire (const SortieCampaign *campaign,
                           const SortieAsset *asset,
                           gboolean has_flight)
{
  if (sortie_cards_contain (campaign->used_assets, campaign->n_used_assets, asset->card))
    return SORTIE_REASON_USED_TODAY;
  if (find_asset (campaign->mission, asset->card) >= 0)
    return SORTIE_REASON_ALREADY_HIRED;
  if (!has_flight)
    return SORTIE_REASON_FLIGHT_EMPTY;

  return sortie_ledger_check_price (campaign, get_asset_price (asset));
}

static void
offer_asset (const SortieCampaign *campaign,
             SortieAsset asset,
             gboolean has_flight,
             SortieQuestion *question)
{
  SORTIE_OFFER (question, SORTIE_VERB_HIRE, sortie_ref_card (asset.card),
                sortie_ref_word (&sortie_ranks, asset.rank), .amount = get_asset_price (&asset),
                .refusal = sortie_fulcrum_check_hire (campaign, &asset, has_flight));
}

static void
offer_flight (const SortieCampaign *campaign, SortieQuestion *question)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieMission *mission = campaign->mission;
  SortieReason room = check_room (campaign, question->amount);
  gboolean possible = sortie_flight_is_possible (campaign);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_flight_is_on_call (pilot)
        && !(sortie_question_omits (question, room)
             && sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL))
      SORTIE_OFFER (question, SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot),
                    .amount = question->amount, .refusal = check_assignment (pilot, room));

  SORTIE_EACH_FLYING (pilot, campaign)
    sortie_flight_offer_weapons (pilot, question);

  for (int i = 0; i < sheet->n_assets; i++)
    {
      offer_asset (campaign, (SortieAsset){ sheet->assets[i], SORTIE_RANK_AVERAGE }, possible,
                   question);
      offer_asset (campaign, (SortieAsset){ sheet->assets[i], SORTIE_RANK_VETERAN }, possible,
                   question);
    }

  SORTIE_EACH_PILOT (pilot, campaign)
    sortie_flight_offer_second_thoughts (pilot, question);

  for (int i = 0; i < mission->n_assets; i++)
    SORTIE_OFFER (question, SORTIE_VERB_RELEASE, sortie_ref_card (mission->assets[i].card),
                  .amount = get_asset_price (&mission->assets[i]));
}

static void
change_assets (SortieCampaign *campaign, const SortieAction *action)
{
  SortieMission *mission = campaign->mission;
  const SortieAssetCard *card = sortie_ref_get_card (action->subject, &sortie_asset_cards);

  if (action->verb == SORTIE_VERB_HIRE)
    mission->assets[mission->n_assets++] =
        (SortieAsset){ card, sortie_ref_get_value (action->object) };
  else
    {
      for (int i = find_asset (mission, card) + 1; i < mission->n_assets; i++)
        mission->assets[i - 1] = mission->assets[i];

      mission->n_assets--;
    }

  campaign->so += action->verb == SORTIE_VERB_HIRE ? -action->amount : action->amount;

  /* What a tanker let an aircraft carry comes off with it. */
  SORTIE_EACH_FLYING (pilot, campaign)
    while (sortie_pilot_get_load (pilot) > sortie_pilot_get_capacity (pilot))
      sortie_flight_change (
          pilot, &(SortieAction){ SORTIE_VERB_UNLOAD,
                                  .object = sortie_ref_card (
                                      pilot->flight.weapons[pilot->flight.n_weapons - 1]) });
}

static void
finish_flight (SortieCampaign *campaign, SortieTable *table)
{
  SortieMission *mission = campaign->mission;
  int assets_price = 0;

  for (int i = 0; i < mission->n_assets; i++)
    assets_price += get_asset_price (&mission->assets[i]);

  sortie_flight_tell (campaign, assets_price, table);

  for (const SortieAsset *asset = mission->assets; asset < mission->assets + mission->n_assets;
       asset++)
    {
      campaign->used_assets[campaign->n_used_assets++] = asset->card;
      SORTIE_TELL (table, SORTIE_EVENT_ASSET_HIRED, sortie_ref_card (asset->card),
                   sortie_ref_word (&sortie_ranks, asset->rank));
    }

  sortie_ledger_note_stock (SORTIE_STOCK_SO, -assets_price, campaign->so, SORTIE_CAUSE (ASSETS),
                            table);
  sortie_options_settle_flight (campaign, table);
}

/* Pilots and weapons that are foreseen are added at once. */
static SortieAction
ask_for_change (SortieCampaign *campaign, SortieTable *table)
{
  SortieAction action;

  sortie_table_pose (table, SORTIE_QUESTION_FLIGHT, SORTIE_NOTHING, SORTIE_NOTHING);

  for (gboolean known = sortie_table_foresee (table, &action); known;
       known = sortie_table_foresee_next (table, &action))
    {
      if (action.verb == SORTIE_VERB_DONE || action.verb == SORTIE_VERB_HIRE)
        return action;

      sortie_flight_change (sortie_campaign_find_pilot (campaign, action.subject), &action);
    }

  offer_flight (campaign, sortie_flight_pose (campaign, table));

  return sortie_table_ask (table);
}

void
sortie_fulcrum_step_flight (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieAction action = ask_for_change (campaign, table);

  if (action.verb == SORTIE_VERB_DONE)
    {
      finish_flight (campaign, table);
      return;
    }

  if (sortie_ref_is (action.subject, &sortie_asset_cards))
    change_assets (campaign, &action);
  else
    sortie_flight_change (sortie_campaign_find_pilot (campaign, action.subject), &action);

  sortie_game_repeat (game, step);
}
