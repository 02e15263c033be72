/* The session's part in play with real dice, cards and counters. */
#include "app/session-private.h"
#include "files/joining.h"

SortieByHand
sortie_session_get_by_hand (SortieSession *session)
{
  return sortie_match_get_history (session->match)->by_hand;
}

/* A command that gives several answers goes on where a call broke it off. */
static void
go_on (SortieSession *self)
{
  if (self->deputy != NULL)
    sortie_session_follow_deputy (self, FALSE);

  sortie_session_play_on (self);
}

void
sortie_session_set_by_hand (SortieSession *session, SortieByHand by_hand)
{
  gboolean was_calling = sortie_match_get_call (session->match) != NULL;

  sortie_match_set_by_hand (session->match, by_hand);

  if (was_calling && sortie_match_get_call (session->match) == NULL)
    go_on (session);
  else
    sortie_session_save_and_show (session);
}

const SortieCall *
sortie_session_get_call (SortieSession *session)
{
  return session->wait == SORTIE_WAIT_CALL ? sortie_match_get_call (session->match) : NULL;
}

void
sortie_session_enter_die (SortieSession *session, int die)
{
  const SortieCall *call = sortie_session_get_call (session);

  if (call == NULL || call->is_draw)
    return;

  sortie_match_enter_die (session->match, die);
  go_on (session);
}

void
sortie_session_enter_draw (SortieSession *session, const SortieCard *card)
{
  const SortieCall *call = sortie_session_get_call (session);

  if (call == NULL || !sortie_cards_contain (call->bag.cards, call->bag.n_cards, card))
    return;

  sortie_match_enter_draw (session->match, card);
  go_on (session);
}

void
sortie_session_waive_call (SortieSession *session)
{
  if (sortie_session_get_call (session) == NULL)
    return;

  sortie_match_waive_call (session->match);
  go_on (session);
}

SortieMatch *
sortie_session_join_card (SortieSession *session, const SortieCard *face, int zone, GError **error)
{
  return sortie_join_card (session->match, face, zone, error);
}
