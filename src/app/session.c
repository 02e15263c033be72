#include "app/session.h"

#include <glib/gi18n.h>

#include "app/autosave.h"
#include "app/orders.h"
#include "app/pace.h"
#include "app/settings.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"
#include "report/report.h"

struct _SortieSession
{
  GObject parent_instance;

  SortieMatch *match; /* already at the next question while events are shown */
  SortieAutosave *autosave;

  SortieGame *shown;
  GQueue frames;    /* of GBytes: the position at each event that is still to be shown */
  guint n_shown;    /* of the log's events */
  gboolean showing; /* the last of those is on show, and nothing is asked */
  gboolean held;
  guint dwell_source;

  int asked; /* the kind of question that was last shown */
  const SortieAction *suggestion;
  gboolean has_own_salvo; /* the player has changed it against the suggestion */
  SortieRef selection;
};

G_DEFINE_FINAL_TYPE (SortieSession, sortie_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  EVENT,
  LOG_RESET,
  SAVE_CHANGED,
  NOTICE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Showing */

static gboolean
can_act (const SortieQuestion *question, SortieRef pilot)
{
  for (int i = 0; i < question->n_actions && pilot.term != NULL; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);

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

static SortieRef
pick_selection (SortieSession *self, const SortieQuestion *question)
{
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

static void
show_question (SortieSession *self)
{
  const SortieGame *game = sortie_match_get_game (self->match);
  const SortieQuestion *question = sortie_match_get_question (self->match);
  g_autoptr (GBytes) position = sortie_game_store (game);

  self->showing = FALSE;
  self->suggestion = question != NULL ? suggest (self, game, question) : NULL;
  sortie_game_sync (self->shown, position);
  self->selection = question != NULL ? pick_selection (self, question) : SORTIE_NOTHING;
  self->asked = question != NULL ? question->kind : -1;
}

static const SortieEvent *
show_next_frame (SortieSession *self)
{
  g_autoptr (GBytes) position = g_queue_pop_head (&self->frames);
  const SortieEvent *event = sortie_session_get_logged (self, self->n_shown++);

  self->showing = TRUE;
  sortie_game_sync (self->shown, position);
  g_signal_emit (self, signals[EVENT], 0, event);

  return event;
}

static void show_frames (SortieSession *self, gboolean skipping);

static void
dwell_ended (gpointer user_data)
{
  SortieSession *self = user_data;

  self->dwell_source = 0;
  show_frames (self, FALSE);
}

/* Goes on to the next event that is worth a pause, or else to the question. */
static void
show_frames (SortieSession *self, gboolean skipping)
{
  guint dwell = 0;

  g_clear_handle_id (&self->dwell_source, g_source_remove);

  while (dwell == 0 && !self->held && !g_queue_is_empty (&self->frames))
    {
      const SortieEvent *event = show_next_frame (self);

      dwell = skipping ? 0 : sortie_event_get_dwell (event, g_queue_is_empty (&self->frames));
    }

  if (dwell > 0 && !self->held)
    self->dwell_source = g_timeout_add_once (dwell, dwell_ended, self);
  else if (!self->held)
    show_question (self);

  g_signal_emit (self, signals[CHANGED], 0);
}

void
sortie_session_skip (SortieSession *session)
{
  if (session->showing && !session->held)
    show_frames (session, TRUE);
}

void
sortie_session_hold (SortieSession *session)
{
  session->held = TRUE;
}

gboolean
sortie_session_is_held (SortieSession *session)
{
  return session->held;
}

void
sortie_session_resume (SortieSession *session)
{
  session->held = FALSE;
  show_frames (session, FALSE);
}

/* Playing */

static void
keep_frame (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  SortieSession *self = user_data;

  g_queue_push_tail (&self->frames, sortie_game_store (game));
}

static void
save_and_show (SortieSession *self)
{
  sortie_autosave_request (self->autosave, self->match);
  show_frames (self, FALSE);
}

/* Gives every answer that the player need not, up to the next question that is his. */
static void
play_on (SortieSession *self)
{
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (self->match)) != NULL)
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

  save_and_show (self);
}

void
sortie_session_begin (SortieSession *session)
{
  play_on (session);
}

void
sortie_session_apply_orders (SortieSession *session)
{
  if (sortie_session_get_question (session) != NULL
      && sortie_orders_find_answer (session->match) != NULL)
    play_on (session);
}

void
sortie_session_choose (SortieSession *session, const SortieAction *action)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  g_return_if_fail (question != NULL);

  if (action->refusal != SORTIE_ALLOWED)
    {
      g_autofree char *reason = sortie_report_refusal (session->shown, question, action);

      g_signal_emit (session, signals[NOTICE], 0, reason);
      return;
    }

  session->has_own_salvo = question->kind == SORTIE_QUESTION_SALVO
                           && action->verb != SORTIE_VERB_DONE && action != session->suggestion;
  sortie_orders_choose (session->match, action);
  play_on (session);
}

void
sortie_session_choose_id (SortieSession *session, const char *action_id)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *action = question != NULL ? sortie_question_find (question, action_id) : NULL;

  /* A click can arrive after its question has gone. */
  if (action != NULL)
    sortie_session_choose (session, action);
}

/* Gives the answers of @player, until it has none, as one step for undo. */
static void
hand_over (SortieSession *self, const SortieAction *(*player) (SortieSession *self, gboolean first))
{
  const SortieAction *action;
  gboolean first = TRUE;

  if (sortie_session_get_question (self) == NULL)
    return;

  while (sortie_match_get_question (self->match) != NULL && (action = player (self, first)) != NULL)
    {
      sortie_match_choose (self->match, action, first ? SORTIE_ENTRY_ANSWER : SORTIE_ENTRY_ORDER);
      first = FALSE;
    }

  play_on (self);
}

static const SortieAction *
finish_question (SortieSession *self, gboolean first)
{
  const SortieGame *game = sortie_match_get_game (self->match);

  /* The next turn may put the same question, with no other in between. */
  if ((!first && sortie_orders_count_parts (self->match) == 0)
      || sortie_campaign_of (game)->mission->turn
             != sortie_campaign_of (self->shown)->mission->turn)
    return NULL;

  return sortie_autopilot (game, sortie_match_get_question (self->match), NULL);
}

void
sortie_session_follow_suggestions (SortieSession *session)
{
  hand_over (session, finish_question);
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
  hand_over (session, draw_free_target);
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
  hand_over (session, fill_post);
}

static void
arm (SortieSession *self, const SortieArming *arming, SortieEntryKind by)
{
  gboolean complete = sortie_arm (self->match, arming, by);

  save_and_show (self);
  if (!complete)
    g_signal_emit (self, signals[NOTICE], 0,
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
  return !session->showing && is_over_target (session->shown);
}

void
sortie_session_withdraw (SortieSession *session)
{
  hand_over (session, get_out);
}

/* Going back */

static guint
count_logged (const SortieMatch *match)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  guint count = 0;

  for (guint i = 0; i < chapters->len; i++)
    count += ((SortieChapter *)chapters->pdata[i])->log->len;

  return count;
}

static void
reset_log (SortieSession *self)
{
  g_queue_clear_full (&self->frames, (GDestroyNotify)g_bytes_unref);
  self->held = FALSE;
  self->showing = FALSE;
  self->n_shown = count_logged (self->match);
  g_signal_emit (self, signals[LOG_RESET], 0);
}

static void
adopt_match (SortieSession *self, SortieMatch *match)
{
  g_clear_pointer (&self->match, sortie_match_free);
  self->match = match;
  sortie_match_watch (match, keep_frame, self);
  reset_log (self);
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
  adopt_match (session, sortie_match_resume (session->shown, history, NULL));

  if (suggest)
    play_on (session);
  else
    save_and_show (session);
}

gboolean
sortie_session_can_undo (SortieSession *session)
{
  return sortie_match_can_undo (session->match);
}

void
sortie_session_undo (SortieSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!sortie_match_undo (session->match, &error))
    {
      g_signal_emit (session, signals[NOTICE], 0, error->message);
      return;
    }

  reset_log (session);
  save_and_show (session);
}

int
sortie_session_count_rewinds (SortieSession *session)
{
  return sortie_match_get_history (session->match)->n_rewinds;
}

/* Looking */

SortieGame *
sortie_session_get_game (SortieSession *session)
{
  return session->shown;
}

const SortieQuestion *
sortie_session_get_question (SortieSession *session)
{
  return session->showing ? NULL : sortie_match_get_question (session->match);
}

const SortieAction *
sortie_session_get_suggestion (SortieSession *session)
{
  return session->showing ? NULL : session->suggestion;
}

gboolean
sortie_session_get_odds (SortieSession *session, const SortieAction *action, SortieOdds *odds)
{
  return !session->showing && sortie_match_get_odds (session->match, action, odds);
}

SortieRef
sortie_session_get_selection (SortieSession *session)
{
  return session->selection;
}

void
sortie_session_select (SortieSession *session, SortieRef pilot)
{
  if (sortie_ref_equal (session->selection, pilot))
    return;

  session->selection = pilot;
  g_signal_emit (session, signals[CHANGED], 0);
}

const SortieEvent *
sortie_session_get_event (SortieSession *session)
{
  return session->showing ? sortie_session_get_logged (session, session->n_shown - 1) : NULL;
}

guint
sortie_session_count_events (SortieSession *session)
{
  return session->n_shown;
}

const SortieEvent *
sortie_session_get_logged (SortieSession *session, guint index)
{
  const GPtrArray *chapters = sortie_match_get_history (session->match)->chapters;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((SortieChapter *)chapters->pdata[i])->log;

      if (index < log->len)
        return &g_array_index (log, SortieEvent, index);

      index -= log->len;
    }

  g_return_val_if_reached (NULL);
}

const char *
sortie_session_get_save_error (SortieSession *session)
{
  return sortie_autosave_get_error (session->autosave);
}

gboolean
sortie_session_flush (SortieSession *session)
{
  return sortie_autosave_flush (session->autosave);
}

static void
save_changed (SortieSession *self)
{
  g_signal_emit (self, signals[SAVE_CHANGED], 0);
}

static void
sortie_session_finalize (GObject *object)
{
  SortieSession *self = SORTIE_SESSION (object);

  g_clear_handle_id (&self->dwell_source, g_source_remove);
  g_queue_clear_full (&self->frames, (GDestroyNotify)g_bytes_unref);
  sortie_autosave_stop (self->autosave);
  g_object_unref (self->autosave);
  g_object_unref (self->shown);
  sortie_match_free (self->match);

  G_OBJECT_CLASS (sortie_session_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_parameters, GType parameter)
{
  return g_signal_new (name, SORTIE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_parameters, parameter);
}

static void
sortie_session_class_init (SortieSessionClass *session_class)
{
  G_OBJECT_CLASS (session_class)->finalize = sortie_session_finalize;

  signals[CHANGED] = add_signal ("changed", 0, G_TYPE_NONE);
  signals[EVENT] = add_signal ("event", 1, G_TYPE_POINTER);
  signals[LOG_RESET] = add_signal ("log-reset", 0, G_TYPE_NONE);
  signals[SAVE_CHANGED] = add_signal ("save-changed", 0, G_TYPE_NONE);
  signals[NOTICE] = add_signal ("notice", 1, G_TYPE_STRING);
}

static void
sortie_session_init (SortieSession *self)
{
}

SortieSession *
sortie_session_new (SortieMatch *match, const char *path)
{
  SortieSession *self = g_object_new (SORTIE_TYPE_SESSION, NULL);

  self->shown = sortie_game_duplicate (sortie_match_get_game (match));
  self->autosave = sortie_autosave_new (path);
  g_signal_connect_object (self->autosave, "changed", G_CALLBACK (save_changed), self,
                           G_CONNECT_SWAPPED);
  adopt_match (self, match);
  show_question (self);

  return self;
}

gboolean
sortie_session_waits_for (SortieSession *session, SortieRef pilot)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  return question != NULL && can_act (question, pilot);
}
