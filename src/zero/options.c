#include "zero/options.h"

#define KAMIKAZE_VP_A_DAY 1

gboolean
sortie_zero_allows_kamikaze (const SortieCampaign *campaign)
{
  return sortie_campaign_get_sheet (campaign)->kamikaze
         || (campaign->side == SORTIE_SIDE_JAPAN
             && sortie_game_has_option (campaign->game, SORTIE_OPTION_KAMIKAZE));
}

void
sortie_zero_charge_for_kamikaze (SortieCampaign *campaign, SortieTable *table)
{
  if (sortie_zero_allows_kamikaze (campaign) && !sortie_campaign_get_sheet (campaign)->kamikaze)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, -KAMIKAZE_VP_A_DAY * campaign->day,
                             SORTIE_OPTION (KAMIKAZE), table);
}

/* What a critical hit must score to destroy the target; 0 or less where there can be none. */
static int
count_critical_hits (const SortieMission *mission)
{
  if (!sortie_game_has_option (mission->campaign->game, SORTIE_OPTION_CRITICAL_HIT))
    return 0;

  return sortie_mission_get_hits_needed (mission) - mission->hits - mission->salvo_hits;
}

void
sortie_zero_add_critical_hit (SortieRoll *roll, const SortieMission *mission)
{
  int hits = count_critical_hits (mission);
  int first = sortie_roll_find_band (roll, SORTIE_CRITICAL_NUMBER);

  if (hits <= roll->bands[first].hits)
    return;

  /* The band that holds the critical number is split there. */
  if (roll->bands[first].from != SORTIE_CRITICAL_NUMBER)
    {
      memmove (roll->bands + first + 1, roll->bands + first,
               (roll->n_bands++ - first) * sizeof *roll->bands);
      roll->bands[++first].from = SORTIE_CRITICAL_NUMBER;
    }

  for (SortieBand *band = roll->bands + first; band < roll->bands + roll->n_bands; band++)
    *band = (SortieBand){ band->from, MAX (band->hits, hits), SORTIE_OUTCOME (HIT) };
}

void
sortie_zero_tell_critical_hit (const SortieRoll *roll,
                               const SortieMission *mission,
                               SortieTable *table)
{
  if (roll->total >= SORTIE_CRITICAL_NUMBER && count_critical_hits (mission) > 0)
    SORTIE_TELL (table, SORTIE_EVENT_CRITICAL_HIT, roll->by);
}

void
sortie_zero_leave_damage (SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;

  if (!sortie_game_has_option (campaign->game, SORTIE_OPTION_DAMAGED_TARGETS))
    return;

  int least = sortie_zero_get_damaging_hits (sortie_mission_get_hits_needed (mission));

  if (sortie_campaign_find_scar (campaign, mission->target) != NULL
      || (mission->hits >= least && campaign->n_scars < SORTIE_MAX_SCARS))
    sortie_options_deepen_scar (campaign, sortie_options_open_scar (campaign), 0,
                                SORTIE_OPTION (DAMAGED_TARGETS), table);
}

gboolean
sortie_zero_must_fly_out (const SortieCampaign *campaign)
{
  if (!sortie_game_has_option (campaign->game, SORTIE_OPTION_FLYING_OUT))
    return FALSE;

  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_area_get_ring (pilot->flight.area) < SORTIE_RING_PRE_APPROACH)
      return TRUE;

  return FALSE;
}

gboolean
sortie_zero_call_off_attack (SortieCampaign *campaign, SortieTable *table)
{
  if (!sortie_zero_must_fly_out (campaign))
    return FALSE;

  if (!campaign->mission->flying_out)
    SORTIE_TELL (table, SORTIE_EVENT_FLYING_OUT);

  campaign->mission->flying_out = TRUE;

  return TRUE;
}

static int
count_wear (const SortiePilot *pilot, SortieWear wear)
{
  if (wear == SORTIE_WEAR_MAINTENANCE)
    return pilot->maintenance;

  return wear == SORTIE_WEAR_DAMAGED ? pilot->damaged : pilot->minor_damage;
}

static gboolean
can_pull_rank (const SortiePilot *senior, const SortiePilot *junior)
{
  if (senior->standing != SORTIE_STANDING_READY || junior->standing != SORTIE_STANDING_READY
      || senior->card->aircraft != junior->card->aircraft
      || sortie_rank_get_height (senior->rank) <= sortie_rank_get_height (junior->rank)
      || senior->flew_today || !sortie_pilot_needs_work (senior))
    return FALSE;

  /* To swap like for like would only cost stress. */
  for (SortieWear wear = 0; wear <= SORTIE_WEAR_DAMAGED; wear++)
    if (count_wear (senior, wear) != count_wear (junior, wear))
      return TRUE;

  return FALSE;
}

static gboolean
is_battered (const SortiePilot *pilot)
{
  return pilot->minor_damage && pilot->damaged;
}

static void
swap_aircraft (SortiePilot *senior, SortiePilot *junior, SortieTable *table)
{
  SortieRef cause = SORTIE_OPTION (PULLING_RANK);

  SORTIE_TELL (table, SORTIE_EVENT_RANK_PULLED, sortie_pilot_ref (senior),
               sortie_pilot_ref (junior));

  for (SortieWear wear = 0; wear <= SORTIE_WEAR_DAMAGED; wear++)
    {
      int change = count_wear (junior, wear) - count_wear (senior, wear);

      sortie_ledger_change_wear (senior, wear, change, cause, table);
      sortie_ledger_change_wear (junior, wear, -change, cause, table);
    }

  sortie_ledger_add_stress (senior, SORTIE_PULLING_RANK_STRESS, cause, table);
  sortie_ledger_add_stress (junior, SORTIE_PULLING_RANK_STRESS, cause, table);
}

void
sortie_zero_step_pull_rank (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PULL_RANK, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (senior, campaign)
    SORTIE_EACH_PILOT (junior, campaign)
      if (can_pull_rank (senior, junior))
        SORTIE_OFFER (
            question, SORTIE_VERB_PULL_RANK, sortie_pilot_ref (senior), sortie_pilot_ref (junior),
            .refusal = is_battered (senior) || is_battered (junior) ? SORTIE_REASON_TOO_BATTERED
                                                                    : SORTIE_REASON_NONE);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  swap_aircraft (sortie_campaign_find_pilot (campaign, action.subject),
                 sortie_campaign_find_pilot (campaign, action.object), table);
  sortie_game_repeat (game, step);
}
