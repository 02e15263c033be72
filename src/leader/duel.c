#include "leader/duel.h"

/* Bytes that the compiler can swap in registers. */
#define EXCHANGE_BLOCK 64

gboolean
sortie_campaign_has_card (const SortieCampaign *campaign, gconstpointer card)
{
  return !sortie_campaign_is_duel (campaign)
         || sortie_sheet_admits (sortie_campaign_get_sheet (campaign), card);
}

int
sortie_campaign_count_losses (const SortieCampaign *campaign)
{
  int count = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    count += !sortie_pilot_is_alive (pilot);

  return count;
}

SortieQuestion *
sortie_duel_pose_defender (SortieTable *table,
                           SortieQuestionKind kind,
                           SortieRef subject,
                           SortieRef object)
{
  SortieQuestion *question = sortie_table_pose (table, (int)kind, subject, object);

  question->seat = (int)sortie_campaign_of (table->game)->other->side;

  return question;
}

static inline void
exchange_block (guint8 *ours, guint8 *theirs, gsize size)
{
  guint8 held[EXCHANGE_BLOCK];

  memcpy (held, ours, size);
  memcpy (ours, theirs, size);
  memcpy (theirs, held, size);
}

static void
exchange (gpointer piece, gpointer other)
{
  gsize size;
  guint8 *ours = sortie_piece_get_state (piece, &size);
  guint8 *theirs = sortie_piece_get_state (other, &size);
  gsize done = 0;

  for (; done + EXCHANGE_BLOCK <= size; done += EXCHANGE_BLOCK)
    exchange_block (ours + done, theirs + done, EXCHANGE_BLOCK);

  exchange_block (ours + done, theirs + done, size - done);
}

void
sortie_duel_turn_to (SortieGame *game, SortieSide side, SortieTable *table)
{
  SortieCampaign *acting = sortie_campaign_of (game);
  SortieCampaign *waiting = acting->other;

  if (acting->side == side)
    return;

  exchange (acting, waiting);
  exchange (acting->squadron, waiting->squadron);

  /* The empty places are alike. */
  for (int i = 0; i < MAX (acting->squadron->n_pilots, waiting->squadron->n_pilots); i++)
    exchange (acting->squadron->pilots[i], waiting->squadron->pilots[i]);

  for (int i = 0; i < MAX (acting->n_targets, waiting->n_targets); i++)
    exchange (acting->targets[i], waiting->targets[i]);

  SORTIE_TELL (table, SORTIE_EVENT_TURNOVER, sortie_side_ref (side));
}

void
sortie_duel_add_waiting_stock (
    SortieGame *game, SortieStock stock, int change, SortieRef cause, SortieTable *table)
{
  SortieCampaign *waiting = sortie_campaign_of (game)->other;
  int *tally = stock == SORTIE_STOCK_SO ? &waiting->so : &waiting->vp;
  int before = *tally;

  *tally =
      CLAMP (before + change, stock == SORTIE_STOCK_SO ? 0 : -SORTIE_MAX_COUNT, SORTIE_MAX_COUNT);

  if (*tally != before)
    SORTIE_TELL (table, SORTIE_EVENT_WAITING_STOCK, sortie_ref_word (&sortie_stocks, stock),
                 sortie_side_ref (waiting->side), cause, *tally - before, *tally);
}

/* The better evaluation, then more VP, then fewer pilots lost. */
static SortieDuelResult
compare (const SortieCampaign *japan, const SortieCampaign *allies)
{
  int lead = (int)allies->grade - (int)japan->grade;

  if (lead == 0)
    lead = japan->vp - allies->vp;
  if (lead == 0)
    lead = sortie_campaign_count_losses (allies) - sortie_campaign_count_losses (japan);
  if (lead == 0)
    return SORTIE_DUEL_RESULT_TIE;

  return lead > 0 ? SORTIE_DUEL_RESULT_JAPAN : SORTIE_DUEL_RESULT_ALLIES;
}

void
sortie_duel_end (SortieGame *game, gboolean forfeited, SortieTable *table)
{
  const SortieCampaign *acting = sortie_campaign_of (game);

  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    {
      SortieCampaign *campaign = sortie_duel_get_campaign (game, side);

      campaign->phase = SORTIE_PHASE_OVER;
      campaign->grade =
          forfeited && campaign == acting
              ? SORTIE_GRADE_DISMAL
              : sortie_duration_grade (sortie_campaign_get_duration (campaign), campaign->vp);
      SORTIE_TELL (table, SORTIE_EVENT_SIDE_GRADED,
                   sortie_ref_word (&sortie_grades, campaign->grade), sortie_side_ref (side),
                   .amount = sortie_campaign_count_losses (campaign), .total = campaign->vp);
    }

  sortie_game_end (game, forfeited
                             ? (int)acting->other->side
                             : (int)compare (sortie_duel_get_campaign (game, SORTIE_SIDE_JAPAN),
                                             sortie_duel_get_campaign (game, SORTIE_SIDE_ALLIES)));
  SORTIE_TELL (table, SORTIE_EVENT_DUEL_ENDED, game->result);
}
