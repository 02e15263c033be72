#include "leader/ledger.h"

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

  pilot->rank++;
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
  int *position = track == SORTIE_TRACK_RECON ? &campaign->recon : &campaign->intel;
  int n_spaces = sortie_sheet_count_spaces (sortie_campaign_get_sheet (campaign), track);
  int made = adjust (position, change, 0, n_spaces - 1);

  if (made != 0)
    SORTIE_TELL (table, SORTIE_EVENT_TRACK_MOVED, sortie_ref_word (&sortie_tracks, track),
                 .detail = cause, .amount = made, .total = *position);
}
