#include "fulcrum/losses.h"

#include "fulcrum/day.h"
#include "fulcrum/officers.h"
#include "fulcrum/steps.h"
#include "leader/deeds.h"
#include "leader/setup.h"

#define RETURN_STRESS 3
#define RETURN_XP 1

static SortieLosses
get_loss_level (const SortieCampaign *campaign)
{
  return sortie_campaign_get_sheet (campaign)->losses;
}

static int
get_moderate_price (const SortieCampaign *campaign)
{
  return sortie_campaign_get_price (campaign, &sortie_fulcrum_get_charts (campaign)->moderate_loss);
}

static void
pay_for_loss (SortieCampaign *campaign, SortieTable *table)
{
  int vp = sortie_fulcrum_get_charts (campaign)->severe_loss[sortie_campaign_get_length (campaign)];

  if (get_loss_level (campaign) == SORTIE_LOSSES_MODERATE)
    sortie_ledger_force_so (campaign, -get_moderate_price (campaign), SORTIE_CAUSE (LOSS), table);
  else if (get_loss_level (campaign) == SORTIE_LOSSES_SEVERE)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, -vp, SORTIE_CAUSE (LOSS), table);
}

static void
offer_replacement (const SortiePilot *lost, SortieTable *table)
{
  SortieCampaign *campaign = lost->campaign;
  SortieRank rank = get_loss_level (campaign) == SORTIE_LOSSES_NOMINAL
                        ? SORTIE_RANK_GREEN
                        : MAX (lost->rank, SORTIE_RANK_GREEN) - 1;
  SortieRef rank_ref = sortie_ref_word (&sortie_ranks, (int)rank);
  SortieBag cup;

  sortie_gather_free_pilots (campaign, lost->card->aircraft, &cup);

  if (cup.n_cards == 0 || campaign->squadron->n_pilots == SORTIE_MAX_PILOTS)
    return;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_REPLACE, sortie_pilot_ref (lost), rank_ref);

  SORTIE_OFFER (question, SORTIE_VERB_REPLACE);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);

  if (sortie_table_ask (table).verb == SORTIE_VERB_REPLACE)
    sortie_recruit (campaign,
                    &(SortieAction){ SORTIE_VERB_RECRUIT,
                                     sortie_ref_card (sortie_table_draw (table, &cup)), rank_ref },
                    SORTIE_STANDING_READY, SORTIE_CAUSE (REPLACEMENT), table);
}

/* One loss at a time. Then the offices that they left are filled. */
void
sortie_fulcrum_step_write_off (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean goes_on = !sortie_fulcrum_is_last_day (campaign);

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      if (sortie_pilot_is_alive (pilot) || pilot->written_off)
        continue;

      pilot->written_off = TRUE;

      if (pilot->standing == SORTIE_STANDING_MISSING)
        pay_for_loss (campaign, table);
      if (goes_on && get_loss_level (campaign) <= SORTIE_LOSSES_NOMINAL)
        offer_replacement (pilot, table);

      sortie_game_repeat (game, step);
      return;
    }

  if (goes_on)
    {
      sortie_fulcrum_queue_appointment (game, SORTIE_OFFICE_COMMANDER);
      sortie_fulcrum_queue_appointment (game, SORTIE_OFFICE_ZAMPOLIT);
    }
}

void
sortie_fulcrum_bring_back (const SortieDeed *deed)
{
  SortieCampaign *campaign = deed->campaign;
  SortieRef missing[SORTIE_MAX_PILOTS];
  int n_missing = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->standing == SORTIE_STANDING_MISSING && pilot->flight.duty == SORTIE_DUTY_NONE)
      missing[n_missing++] = sortie_pilot_ref (pilot);

  if (n_missing == 0)
    return;

  SortiePilot *pilot =
      sortie_campaign_find_pilot (campaign, sortie_deed_let_player_pick (deed, missing, n_missing));

  pilot->standing = SORTIE_STANDING_READY;
  pilot->damaged = FALSE;
  SORTIE_TELL (deed->table, SORTIE_EVENT_PILOT_RESCUED, sortie_pilot_ref (pilot),
               .detail = deed->cause);
  sortie_ledger_add_stress (pilot, RETURN_STRESS - pilot->stress, SORTIE_CAUSE (RESCUE),
                            deed->table);
  sortie_ledger_add_xp (pilot, RETURN_XP, SORTIE_CAUSE (MISSION), deed->table);

  if (pilot->written_off && get_loss_level (campaign) == SORTIE_LOSSES_MODERATE)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, get_moderate_price (campaign),
                             SORTIE_CAUSE (RESCUE), deed->table);

  pilot->written_off = FALSE;
}
