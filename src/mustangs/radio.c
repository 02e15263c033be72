/* Messages between teammates: sent as a turn starts, and read as its change phase does. */
#include "mustangs/rolls.h"
#include "mustangs/steps.h"

static gboolean
is_airborne (const MustangsFight *fight, MustangsSeat seat)
{
  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->status == MUSTANGS_STATUS_FLYING && unit->seat == seat)
      return TRUE;

  return FALSE;
}

static void
offer_calls (SortieQuestion *question, const MustangsFight *fight, MustangsSeat to)
{
  for (int call = 0; call < MUSTANGS_N_CALLS; call++)
    {
      SortieAction action = { .verb = MUSTANGS_VERB_SEND,
                              .subject = MUSTANGS_WORD (seats, to),
                              .object = MUSTANGS_WORD (calls, call) };

      if (call != MUSTANGS_CALL_ATTACK && call != MUSTANGS_CALL_BEWARE)
        {
          sortie_question_offer (question, &action);
          continue;
        }

      MUSTANGS_EACH_FLYING (enemy, fight)
        {
          action.detail = mustangs_unit_ref (enemy);

          if (mustangs_unit_get_side (enemy) != mustangs_seat_get_side (to))
            sortie_question_offer (question, &action);
        }
    }
}

static void
tell_message (SortieTable *table, MustangsEventKind kind, const MustangsMessage *message)
{
  const MustangsUnit *about =
      mustangs_fight_find_unit (mustangs_fight_of (table->game), message->about);

  SORTIE_TELL (table, kind, .subject = MUSTANGS_WORD (seats, message->from),
               .object = MUSTANGS_WORD (calls, message->call),
               .detail = about != NULL ? mustangs_unit_ref (about) : SORTIE_NOTHING,
               .amount = message->to);
}

void
mustangs_step_radio (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSeat seat = step->number;

  if (!is_airborne (fight, seat) || fight->n_messages == G_N_ELEMENTS (fight->messages))
    return;

  SortieQuestion *question = mustangs_pose (table, MUSTANGS_ASK_RADIO, seat, SORTIE_NOTHING);

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_SILENCE);

  for (MustangsSeat to = 0; to < MUSTANGS_N_SEATS; to++)
    if (to != seat && mustangs_seat_get_side (to) == mustangs_seat_get_side (seat)
        && is_airborne (fight, to))
      offer_calls (question, fight, to);

  SortieAction action = mustangs_ask (table, step);

  if (action.verb == MUSTANGS_VERB_SILENCE)
    return;

  MustangsMessage message = { .from = seat,
                              .to = sortie_ref_get_value (action.subject),
                              .call = sortie_ref_get_value (action.object),
                              .about = action.detail.number };
  SortieRoll roll;

  tell_message (table, MUSTANGS_EVENT_MESSAGE_SENT, &message);
  mustangs_radio_roll (seat, &roll);

  if (sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_SUCCESS)
    fight->messages[fight->n_messages++] = message;
}

void
mustangs_step_deliver (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  int n_new = 0;

  for (int i = 0; i < fight->n_messages; i++)
    if (!fight->messages[i].delivered)
      fight->messages[n_new++] = fight->messages[i];

  fight->n_messages = n_new;

  for (int i = 0; i < n_new; i++)
    {
      fight->messages[i].delivered = TRUE;
      tell_message (table, MUSTANGS_EVENT_MESSAGE_RECEIVED, &fight->messages[i]);
    }
}
