/* The session's part in a Leader game: the selected pilot, standing orders, and the commands that
 * give several answers at once. */
#include <glib/gi18n.h>

#include "app/orders.h"
#include "app/session-private.h"
#include "app/settings.h"
#include "app/sides.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"

static gboolean
can_act (const SortieQuestion *question, SortieRef pilot)
{
  for (int i = 0; i < question->n_actions && pilot.term != NULL; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

      if (action->verb == SORTIE_VERB_SWAP && sortie_ref_equal (action->object, pilot))
        return TRUE;

      /* These are on offer whether or not he has had his turn. */
      if (sortie_ref_equal (action->subject, pilot) && action->verb != SORTIE_VERB_JETTISON
          && action->verb != SORTIE_VERB_STEADY && action->verb != SORTIE_VERB_SWITCH_OFF)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_in_squadron (SortieSession *self, SortieRef ref)
{
  return sortie_campaign_find_pilot (sortie_campaign_of (self->shown), ref) != NULL;
}

/* Arranging starts with none, or else a first click on a counter would be a swap. */
static SortieRef
pick_enemy (SortieSession *self, const SortieQuestion *question)
{
  if (question->kind == SORTIE_QUESTION_ARRANGE || question->kind == SORTIE_QUESTION_PLOY)
    return SORTIE_NOTHING;
  if (self->suggestion->subject.term != NULL)
    return self->suggestion->subject;

  for (int i = 0; i < question->n_actions; i++)
    if (sortie_question_get_action (question, i)->subject.term != NULL)
      return sortie_question_get_action (question, i)->subject;

  return SORTIE_NOTHING;
}

static SortieRef
pick_selection (SortieSession *self, const SortieQuestion *question)
{
  if (sortie_session_asks_defender (self))
    return pick_enemy (self, question);

  /* A new flight opens on somebody's weapons. */
  if (question->kind == SORTIE_QUESTION_FLIGHT && self->asked != question->kind)
    SORTIE_EACH_FLYING (pilot, sortie_campaign_of (self->shown))
      return sortie_pilot_ref (pilot);

  if (is_in_squadron (self, self->selection) && can_act (question, self->selection))
    return self->selection;
  if (is_in_squadron (self, self->suggestion->subject))
    return self->suggestion->subject;
  if (is_in_squadron (self, question->subject))
    return question->subject;

  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (self->shown))
    if (can_act (question, sortie_pilot_ref (pilot)))
      return sortie_pilot_ref (pilot);

  return SORTIE_NOTHING;
}

/* A salvo of the player's own making is not taken apart again. */
static const SortieAction *
suggest (const SortieSession *self, const SortieGame *game, const SortieQuestion *question)
{
  const SortieAction *fire = sortie_question_find_verb (question, SORTIE_VERB_DONE);

  if (self->has_own_salvo && question->kind == SORTIE_QUESTION_SALVO && fire != NULL)
    return fire;

  return sortie_autopilot (game, question, NULL);
}

void
sortie_session_prepare_leader_question (SortieSession *self, const SortieQuestion *question)
{
  const SortieGame *game = sortie_match_get_game (self->match);

  self->suggestion = question != NULL ? suggest (self, game, question) : NULL;
  self->selection = question != NULL ? pick_selection (self, question) : SORTIE_NOTHING;
}

gboolean
sortie_session_waits_for (SortieSession *session, SortieRef pilot)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL && can_act (question, pilot);
}

void
sortie_session_obey_leader_orders (SortieSession *self)
{
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (self->match)) != NULL
         && sortie_session_get_sitter (self, question->seat) == SORTIE_SITTER_PERSON)
    {
      const SortieAction *order = sortie_orders_find_answer (self->match);
      int kind = question->kind;

      if (order != NULL)
        {
          sortie_match_choose (self->match, order, SORTIE_ENTRY_ORDER);
          continue;
        }

      if (sortie_orders_fill_question (question) && sortie_orders_count_parts (self->match) == 0)
        sortie_orders_fill_in (self->match);
      if (question->kind == kind)
        break;
    }
}

void
sortie_session_choose_as_leader (SortieSession *self, const SortieAction *action)
{
  self->has_own_salvo = sortie_match_get_question (self->match)->kind == SORTIE_QUESTION_SALVO
                        && action->verb != SORTIE_VERB_DONE && action != self->suggestion;
  sortie_orders_choose (self->match, action);
}

const SortieAction *
sortie_session_finish_leader_question (SortieSession *self, gboolean first)
{
  const SortieGame *game = sortie_match_get_game (self->match);

  /* The next turn may put the same question, with no other in between. */
  if ((!first && sortie_orders_count_parts (self->match) == 0)
      || sortie_campaign_of (game)->mission->turn
             != sortie_campaign_of (self->shown)->mission->turn)
    return NULL;

  return sortie_autopilot (game, sortie_match_get_question (self->match), NULL);
}

static const SortieAction *
draw_free_target (SortieSession *self, gboolean first)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  if (question->kind != SORTIE_QUESTION_TARGET || question->amount <= 0)
    return NULL;

  return sortie_question_find_verb (question, SORTIE_VERB_DRAW);
}

void
sortie_session_draw_free_targets (SortieSession *session)
{
  sortie_session_hand_over (session, draw_free_target);
}

static const SortieAction *
fill_post (SortieSession *self, gboolean first)
{
  const SortieQuestion *question = sortie_match_get_question (self->match);

  if (question->kind != SORTIE_QUESTION_CONTROLLER && question->kind != SORTIE_QUESTION_APPOINT)
    return NULL;

  return sortie_autopilot (sortie_match_get_game (self->match), question, NULL);
}

void
sortie_session_fill_posts (SortieSession *session)
{
  sortie_session_hand_over (session, fill_post);
}

static void
arm (SortieSession *self, const SortieArming *arming, SortieEntryKind by)
{
  gboolean complete = sortie_arm (self->match, arming, by);

  self->mover = self->viewer;
  sortie_session_save_and_show (self);
  if (!complete)
    g_signal_emit_by_name (self, "notice",
                           _ ("Some weapons were left off, for lack of room, supply or SO."));
}

void
sortie_session_arm (SortieSession *session, const SortieArming *arming)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (question != NULL && question->kind == SORTIE_QUESTION_FLIGHT)
    arm (session, arming, SORTIE_ENTRY_ANSWER);
}

void
sortie_session_assign (SortieSession *session, const SortieAction *assignment)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (assignment->subject, &sortie_pilot_cards);
  SortieMemory memories[SORTIE_MAX_MEMORIES];
  gboolean repeats =
      sortie_setting_is ("load", "same") && sortie_session_recall (session, pilot, memories) > 0;

  if (assignment->refusal != SORTIE_ALLOWED)
    {
      sortie_session_choose (session, assignment);
      return;
    }

  sortie_match_choose (session->match, assignment, SORTIE_ENTRY_ANSWER);
  arm (session,
       &(SortieArming){ repeats ? SORTIE_ARMING_REMEMBERED : SORTIE_ARMING_SUGGESTED, pilot },
       SORTIE_ENTRY_ORDER);
}

int
sortie_session_recall (SortieSession *session,
                       const SortiePilotCard *pilot,
                       SortieMemory memories[SORTIE_MAX_MEMORIES])
{
  return sortie_recall_load_outs (sortie_match_get_history (session->match), pilot, memories);
}

static gboolean
is_over_target (const SortieGame *game)
{
  SortiePhase phase = sortie_campaign_of (game)->phase;

  return phase >= SORTIE_PHASE_DIVE && phase <= SORTIE_PHASE_BANDITS_MOVE;
}

static const SortieAction *
get_out (SortieSession *self, gboolean first)
{
  const SortieGame *game = sortie_match_get_game (self->match);

  if (!is_over_target (game))
    return NULL;

  return sortie_autopilot_withdraw (game, sortie_match_get_question (self->match), NULL);
}

gboolean
sortie_session_can_withdraw (SortieSession *session)
{
  /* The way out would stop at each of a defender's questions. */
  return session->wait != SORTIE_WAIT_EVENTS && is_over_target (session->shown)
         && !sortie_game_has_seats (session->shown);
}

void
sortie_session_withdraw (SortieSession *session)
{
  sortie_session_hand_over (session, get_out);
}

void
sortie_session_start_over (SortieSession *session, gboolean suggest)
{
  if (sortie_session_get_question (session) == NULL)
    return;

  SortieHistory *history = sortie_history_copy (sortie_match_get_history (session->match));
  guint n_entries = sortie_history_get_last_chapter (history)->journal->len;

  sortie_history_cut (history, history->chapters->len - 1,
                      n_entries - sortie_orders_count_parts (session->match), 0);
  sortie_history_set_step (history, sortie_history_get_last_chapter (history)->position, 0, 0);
  sortie_session_adopt_match (session, sortie_match_resume (session->shown, history, NULL));

  if (suggest)
    sortie_session_play_on (session);
  else
    sortie_session_save_and_show (session);
}
