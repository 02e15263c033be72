#include "leader/options.h"

#include "leader/expansions.h"
#include "leader/flight.h"
#include "leader/outing.h"
#include "leader/setup.h"

/* After so many squadrons that cannot be paid for, the player picks one himself. */
#define MAX_DRAFTS 50

int
sortie_options_price (const SortieContent *content,
                      const SortieKind *chart_cards,
                      int length,
                      int option)
{
  return sortie_charts_price_option (sortie_content_list (content, chart_cards).cards[0], length,
                                     option);
}

int
sortie_options_get_shortfall (const SortieRules *rules,
                              const SortieContent *content,
                              const SortieCard *scenario,
                              int length,
                              guint options)
{
  const SortieSheet *sheet = (const SortieSheet *)scenario;
  const SortieDuration *duration = sortie_sheet_find_duration (sheet, length);
  const SortieCharts *charts =
      sortie_content_list (content, ((const SortieLeaderRules *)rules)->chart_cards).cards[0];
  int squadron = sortie_charts_price_cheapest_squadron (charts, content, sheet, duration);
  int price = MAX (squadron, 0);

  for (int option = 0; option < sortie_options.n_terms; option++)
    if (sortie_flags_have (options, option))
      price += sortie_charts_price_option (charts, length, option);

  int shortfall = MAX (price - sortie_sheet_get_allowance (sheet, duration), 0);

  /* Each of two players pays. */
  return sheet->opponent != NULL
             ? MAX (shortfall, sortie_options_get_shortfall (rules, content, &sheet->opponent->card,
                                                             length, options))
             : shortfall;
}

void
sortie_options_queue_squadron (SortieGame *game)
{
  sortie_game_queue (game, sortie_game_has_option (game, SORTIE_OPTION_RANDOM_SQUADRON)
                               ? SORTIE_STEP_DRAFT
                               : SORTIE_STEP_SQUADRON);
}

static void
draw_squadron (SortieCampaign *campaign, SortieTable *table)
{
  const int *mix = sortie_campaign_get_mix (campaign);
  SortieBag cup;

  sortie_gather_free_pilots (campaign, NULL, &cup);

  for (SortieRank rank = 0; rank < SORTIE_N_RANKS; rank++)
    for (int i = 0; i < mix[rank]; i++)
      {
        const SortiePilotCard *card = sortie_table_draw (table, &cup);

        sortie_squadron_add (campaign->squadron, card, rank);
        campaign->so -= sortie_pilot_card_get_price (campaign, card);
      }
}

static void
disband (SortieCampaign *campaign)
{
  SortieSquadron *squadron = campaign->squadron;

  while (squadron->n_pilots > 0)
    sortie_squadron_remove (squadron, squadron->pilots[squadron->n_pilots - 1]);

  campaign->so = sortie_campaign_get_budget (campaign);
}

void
sortie_step_draft (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  disband (campaign);

  for (int i = 0; i < MAX_DRAFTS; i++)
    {
      draw_squadron (campaign, table);

      if (campaign->so >= 0)
        {
          sortie_exchange_aces (campaign, table);
          sortie_setup_tell_squadron (campaign, table);
          return;
        }

      disband (campaign);
    }

  sortie_game_queue (game, SORTIE_STEP_SQUADRON);
}

int
sortie_options_get_flight_limit (const SortieMission *mission)
{
  return sortie_mission_get_max_aircraft (mission)
         + sortie_game_has_option (mission->campaign->game, SORTIE_OPTION_ONE_LESS_ONE_MORE);
}

void
sortie_options_settle_flight (SortieCampaign *campaign, SortieTable *table)
{
  SortieMission *mission = campaign->mission;
  int surplus = sortie_flight_count_aircraft (campaign) - sortie_mission_get_max_aircraft (mission);

  /* To buy a place and leave it empty is not to fly short. */
  mission->understrength = surplus + mission->ploys[SORTIE_PLOY_EXTRA_AIRCRAFT] < 0;

  if (surplus > 0)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, -SORTIE_EXTRA_AIRCRAFT_VP,
                             SORTIE_OPTION (ONE_LESS_ONE_MORE), table);
}

void
sortie_options_reward (SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  SortieScar *found = sortie_campaign_find_scar (campaign, mission->target);
  SortieScar scar = found != NULL ? *found : (SortieScar){ mission->target };

  sortie_outing_reward (campaign, scar.vp, table);

  if (sortie_game_has_option (campaign->game, SORTIE_OPTION_ONE_LESS_ONE_MORE)
      && mission->understrength && !scar.full_strength)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, SORTIE_UNDERSTRENGTH_VP,
                             SORTIE_OPTION (ONE_LESS_ONE_MORE), table);

  if (found != NULL)
    *found = campaign->scars[--campaign->n_scars];
}

SortieScar *
sortie_options_open_scar (SortieCampaign *campaign)
{
  SortieScar *scar = sortie_campaign_find_scar (campaign, campaign->mission->target);

  if (scar == NULL)
    {
      scar = &campaign->scars[campaign->n_scars++];
      *scar = (SortieScar){ campaign->mission->target };
    }

  return scar;
}

void
sortie_options_deepen_scar (SortieCampaign *campaign,
                            SortieScar *scar,
                            int objectives,
                            SortieRef option,
                            SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  gboolean was_damaged = scar->hits + scar->objectives > 0;

  if (mission->hits == scar->hits && objectives == scar->objectives)
    return;

  scar->hits = mission->hits;
  scar->objectives = objectives;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_DAMAGED, sortie_ref_card (mission->target),
               .amount = objectives, .total = scar->hits);

  if (was_damaged)
    return;

  scar->vp = mission->target->vp / 2;
  sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, scar->vp, option, table);
}

gboolean
sortie_options_can_strain (const SortiePilot *pilot)
{
  return sortie_game_has_option (pilot->campaign->game, SORTIE_OPTION_HIGH_STRESS)
         && !pilot->flight.turn.strained;
}

void
sortie_options_add_strain (SortieRoll *roll, const SortiePilot *pilot)
{
  if (pilot->flight.turn.strained)
    sortie_roll_add_modifier (roll, SORTIE_OPTION (HIGH_STRESS), SORTIE_STRAIN_BONUS);
}
