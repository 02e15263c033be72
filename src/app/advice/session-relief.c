#include "app/advice/session-relief.h"

#include "app/session-private.h"
#include "files/games.h"
#include "leader/campaign.h"
#include "leader/questions.h"

gboolean
sortie_session_can_relieve (SortieSession *session, SortieSpell spell)
{
  return session->wait == SORTIE_WAIT_ANSWER && sortie_spell_is_open (spell, session->shown);
}

void
sortie_session_answer_in_relief (SortieSession *self, const SortieAction *action)
{
  SortieRelief *relief = &self->reliefs[sortie_match_get_question (self->match)->seat];

  /* The whole spell is one step for undo. */
  sortie_match_choose (self->match, action,
                       relief->has_answered ? SORTIE_ENTRY_ORDER : SORTIE_ENTRY_ANSWER);
  relief->has_answered = TRUE;
}

static gboolean
is_armed (const SortieCampaign *campaign)
{
  SORTIE_EACH_FLYING (pilot, campaign)
    if (sortie_pilot_get_load (pilot) > 0)
      return TRUE;

  return FALSE;
}

/* A flight that the player has armed takes off as it is. The computer completes any other. */
static const SortieAction *
find_take_off (SortieSession *self, const SortieQuestion *question)
{
  return sortie_is_leader_game (self->shown->rules) && question->kind == SORTIE_QUESTION_FLIGHT
                 && is_armed (sortie_campaign_of (self->shown))
             ? sortie_question_find_verb (question, SORTIE_VERB_DONE)
             : NULL;
}

void
sortie_session_relieve (SortieSession *session, SortieSpell spell)
{
  if (!sortie_session_can_relieve (session, spell))
    return;

  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *take_off = find_take_off (session, question);

  session->mover = question->seat;
  session->has_own_salvo = FALSE;
  session->reliefs[question->seat] = sortie_relief_begin (spell, session->match);

  if (take_off != NULL)
    sortie_session_answer_in_relief (session, take_off);

  sortie_session_play_on (session);
}

SortieSpell
sortie_session_get_spell (SortieSession *session, int seat)
{
  return session->held ? SORTIE_SPELL_NONE : session->reliefs[seat].spell;
}

int
sortie_session_find_relieved_seat (SortieSession *session)
{
  for (int i = 0; i < SORTIE_MAX_SEATS; i++)
    if (sortie_session_get_spell (session, (session->viewer + i) % SORTIE_MAX_SEATS)
        != SORTIE_SPELL_NONE)
      return (session->viewer + i) % SORTIE_MAX_SEATS;

  return -1;
}

void
sortie_session_expire_reliefs (SortieSession *self)
{
  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    if (sortie_session_get_sitter (self, seat) != SORTIE_SITTER_PERSON
        || !sortie_relief_lasts (&self->reliefs[seat], self->match))
      self->reliefs[seat].spell = SORTIE_SPELL_NONE;
}

void
sortie_session_end_reliefs (SortieSession *self)
{
  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    self->reliefs[seat].spell = SORTIE_SPELL_NONE;
}

void
sortie_session_take_control (SortieSession *session)
{
  gboolean is_answering =
      session->wait == SORTIE_WAIT_COMPUTER
      && sortie_session_get_spell (session, sortie_session_get_awaited_seat (session))
             != SORTIE_SPELL_NONE;

  sortie_session_end_reliefs (session);

  if (is_answering)
    {
      sortie_session_stop_thinking (session);
      sortie_session_show_frames (session);
    }
  else
    g_signal_emit_by_name (session, "changed");
}
