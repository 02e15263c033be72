#include "leader/ledger.h"

#include "leader/duel.h"

/* Returns the change that was really made. */
static int
adjust (int *tally, int change, int lowest, int highest)
{
  int before = *tally;

  *tally = CLAMP (before + change, lowest, highest);

  return *tally - before;
}

void
sortie_ledger_note_condition (const SortiePilot *pilot, SortieCondition before, SortieTable *table)
{
  SortieCondition condition = sortie_pilot_get_condition (pilot);

  if (condition != before)
    SORTIE_TELL (table, SORTIE_EVENT_CONDITION_CHANGED, sortie_pilot_ref (pilot),
                 sortie_ref_word (&sortie_conditions, condition));
}

void
sortie_ledger_add_stress (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table)
{
  SortieCondition before = sortie_pilot_get_condition (pilot);
  int made = adjust (&pilot->stress, change, 0, SORTIE_MAX_COUNT);

  if (made == 0)
    return;

  SORTIE_TELL (table, SORTIE_EVENT_STRESS, sortie_pilot_ref (pilot), .detail = cause,
               .amount = made, .total = pilot->stress);
  sortie_ledger_note_condition (pilot, before, table);
}

void
sortie_ledger_add_xp (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table)
{
  /* An ace only passes experience on, to those who fly with him. */
  if (pilot->rank == SORTIE_RANK_ACE && pilot->flight.duty == SORTIE_DUTY_NONE && change > 0)
    return;

  int made = adjust (&pilot->xp, change, 0, SORTIE_MAX_COUNT);

  if (made != 0)
    SORTIE_TELL (table, SORTIE_EVENT_XP, sortie_pilot_ref (pilot), .detail = cause, .amount = made,
                 .total = pilot->xp);
}

void
sortie_ledger_add_awareness (SortiePilot *pilot, int change, SortieRef cause, SortieTable *table)
{
  int least = -sortie_pilot_get_awareness (pilot);
  int made = adjust (&pilot->flight.awareness_change, MAX (change, least), -SORTIE_MAX_COUNT,
                     SORTIE_MAX_COUNT);

  if (made != 0)
    SORTIE_TELL (table, SORTIE_EVENT_AWARENESS, sortie_pilot_ref (pilot), .detail = cause,
                 .amount = made, .total = sortie_pilot_get_awareness (pilot));
}

void
sortie_ledger_add_victories (SortiePilot *pilot, int change, SortieRef victim, SortieTable *table)
{
  int made = adjust (&pilot->victories, change, 0, SORTIE_MAX_COUNT);

  SORTIE_TELL (table, SORTIE_EVENT_VICTORIES, sortie_pilot_ref (pilot), victim, .amount = made,
               .total = pilot->victories);
}

void
sortie_ledger_promote (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  SortieCondition before = sortie_pilot_get_condition (pilot);

  pilot->rank = sortie_rank_raise (pilot->rank, 1);
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_PROMOTED, sortie_pilot_ref (pilot),
               sortie_ref_word (&sortie_ranks, pilot->rank), cause);
  sortie_ledger_note_condition (pilot, before, table);
}

void
sortie_ledger_note_stock (
    SortieStock stock, int change, int total, SortieRef cause, SortieTable *table)
{
  if (change != 0)
    SORTIE_TELL (table, SORTIE_EVENT_STOCK, sortie_ref_word (&sortie_stocks, stock),
                 .detail = cause, .amount = change, .total = total);
}

void
sortie_ledger_add_stock (
    SortieCampaign *campaign, SortieStock stock, int change, SortieRef cause, SortieTable *table)
{
  int *const tallies[] = {
    [SORTIE_STOCK_SO] = &campaign->so,
    [SORTIE_STOCK_VP] = &campaign->vp,
    [SORTIE_STOCK_SAKE] = &campaign->sake,
    [SORTIE_STOCK_REINFORCEMENTS] = &campaign->reinforcements,
  };

  g_return_if_fail (tallies[stock] != NULL);

  int made = adjust (tallies[stock], change, stock == SORTIE_STOCK_VP ? -SORTIE_MAX_COUNT : 0,
                     SORTIE_MAX_COUNT);

  sortie_ledger_note_stock (stock, made, *tallies[stock], cause, table);
}

void
sortie_ledger_move_track (
    SortieCampaign *campaign, SortieTrack track, int change, SortieRef cause, SortieTable *table)
{
  int *position = &campaign->tracks[track];
  int n_spaces = sortie_sheet_count_spaces (sortie_campaign_get_sheet (campaign), track);
  int made = sortie_game_is_over (campaign->game)
                 ? 0
                 : adjust (position, change, 0, MAX (n_spaces - 1, 0));

  if (made != 0)
    SORTIE_TELL (table, SORTIE_EVENT_TRACK_MOVED, sortie_ref_word (&sortie_tracks, track),
                 .detail = cause, .amount = made, .total = *position);

  if (made != 0 && sortie_campaign_get_space (campaign, track)->lost)
    sortie_ledger_lose_campaign (campaign, sortie_ref_word (&sortie_tracks, track), table);
}

void
sortie_ledger_settle_tracks (SortieCampaign *campaign, SortieTable *table)
{
  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    {
      int gain = campaign->gains[track];

      campaign->gains[track] = 0;
      sortie_ledger_move_track (campaign, track, gain, SORTIE_CAUSE (MISSION), table);
    }
}

void
sortie_ledger_end_campaign (SortieCampaign *campaign, SortieGrade grade, SortieTable *table)
{
  /* Only a defeat ends the campaign of one side alone. */
  if (sortie_campaign_is_duel (campaign))
    {
      sortie_duel_end (campaign->game, TRUE, table);
      return;
    }

  campaign->phase = SORTIE_PHASE_OVER;
  sortie_game_end (campaign->game, grade);
  SORTIE_TELL (table, SORTIE_EVENT_CAMPAIGN_ENDED, campaign->game->result, .total = campaign->vp);
}

void
sortie_ledger_lose_campaign (SortieCampaign *campaign, SortieRef cause, SortieTable *table)
{
  SORTIE_TELL (table, SORTIE_EVENT_CAMPAIGN_LOST, .detail = cause);
  sortie_ledger_end_campaign (campaign, SORTIE_GRADE_DISMAL, table);
}

void
sortie_ledger_force_so (SortieCampaign *campaign, int change, SortieRef cause, SortieTable *table)
{
  if (campaign->so + change >= 0)
    {
      sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, change, cause, table);
      return;
    }

  SORTIE_TELL (table, SORTIE_EVENT_BANKRUPT, .detail = cause, .amount = -change);
  sortie_ledger_end_campaign (campaign, SORTIE_GRADE_DISMAL, table);
}

void
sortie_ledger_change_wear (
    SortiePilot *pilot, SortieWear wear, int change, SortieRef cause, SortieTable *table)
{
  int *const counters[] = {
    [SORTIE_WEAR_MAINTENANCE] = &pilot->maintenance,
    [SORTIE_WEAR_MINOR_DAMAGE] = &pilot->minor_damage,
    [SORTIE_WEAR_DAMAGED] = &pilot->damaged,
  };
  int most = wear == SORTIE_WEAR_MAINTENANCE ? SORTIE_MAX_MAINTENANCE : 1;
  int before = *counters[wear];
  int total = CLAMP (before + change, 0, most);

  *counters[wear] = total;

  if (total != before)
    SORTIE_TELL (table, SORTIE_EVENT_WEAR, sortie_pilot_ref (pilot),
                 sortie_ref_word (&sortie_wears, wear), cause, total - before, total);
}

void
sortie_ledger_lose_weapon (SortiePilot *pilot,
                           SortieRef weapon,
                           SortieRef cause,
                           SortieTable *table)
{
  sortie_pilot_unload (pilot, sortie_ref_get_card (weapon, &sortie_weapon_cards));
  SORTIE_TELL (table, SORTIE_EVENT_WEAPON_LOST, sortie_pilot_ref (pilot), weapon, cause);
}

void
sortie_ledger_promote_by_xp (SortiePilot *pilot, SortieTable *table)
{
  while (!sortie_rank_is_top (pilot->rank) && pilot->xp >= sortie_pilot_get_level (pilot)->xp)
    {
      pilot->xp -= sortie_pilot_get_level (pilot)->xp;
      sortie_ledger_promote (pilot, SORTIE_CAUSE (EXPERIENCE), table);
    }
}
