#pragma once

#include <gtk/gtk.h>

#include "app/autosave.h"
#include "app/load-outs.h"
#include "core/match.h"
#include "report/chronicle.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SESSION (sortie_session_get_type ())

/**
 * SortieSession:
 *
 * An open campaign, as every view sees it. It plays the match, shows each answer's events one at
 * a time in a lasting game, applies standing orders, and saves after every action.
 *
 * It also seats the players. All that it hands out (game, events, log, question, suggestion
 * and odds) holds only what those at the screen may know, so no view need filter.
 *
 * Signals:
 * - `changed ()`: the shown game, the question, the selection, the seats or the wait is different.
 * - `choosing (const SortieAction *)`: the player is about to answer; TRUE holds the answer back.
 * - `event (const SortieEvent *)`: the shown game has just reached that event; `changed` follows.
 *   When the player skips ahead it is emitted for each event, with one `changed` after the last.
 * - `sound (SortieSound)`: the one that goes with the events just shown; never for skipped ones.
 * - `log-reset ()`: the log was cut short by an undo, or is now another seat's.
 * - `notice (const char *)`: something to tell in passing, such as why an action is refused.
 */
G_DECLARE_FINAL_TYPE (SortieSession, sortie_session, SORTIE, SESSION, GObject)

/* What keeps the game from going on. */
typedef enum
{
  SORTIE_WAIT_EVENTS,   /* events are being shown */
  SORTIE_WAIT_ANSWER,   /* the viewer is asked: only now is there a question */
  SORTIE_WAIT_CALL,     /* a real die or draw is to be entered */
  SORTIE_WAIT_COMPUTER, /* it is thinking, or paused */
  SORTIE_WAIT_CURTAIN,  /* another person must take the screen, and lift the curtain */
  SORTIE_WAIT_FRIEND,   /* the file must go to a friend, and come back */
  SORTIE_WAIT_OVER,
} SortieWait;

/* Takes over @match, and saves it to @path from now on. If the match has no seating, one person
 * plays against the computer: see sortie_match_set_seating(). */
SortieSession *
sortie_session_new_for_file (SortieMatch *match, const char *path, SortieStamp stamp);

/* The same, in place of whatever the file holds now. */
SortieSession *sortie_session_new (SortieMatch *match, const char *path);

/* For a campaign that has just begun: fills in its first question, and saves. */
void sortie_session_begin (SortieSession *session);

/* The shown game. It and its pieces are the same objects for as long as the session lasts. */
SortieGame *sortie_session_get_game (SortieSession *session);

/* It is ahead of the shown game, and hides nothing: for its name and history, not for a view. */
const SortieMatch *sortie_session_get_match (SortieSession *session);

/* NULL unless the wait is for an answer. It and its actions last until the next `changed`: keep an
 * action's id, not its address. */
const SortieQuestion *sortie_session_get_question (SortieSession *session);

/* A number that differs for each question shown, and is 0 while there is none. */
guint sortie_session_get_moment (SortieSession *session);

/* The autopilot's answer to the question, or NULL. */
const SortieAction *sortie_session_get_suggestion (SortieSession *session);

/* Answers as the player. For a refused action it emits `notice` with the reason instead. */
void sortie_session_choose (SortieSession *session, const SortieAction *action);
void sortie_session_choose_id (SortieSession *session, const char *action_id);

/* Answers with a legal action, and does not emit `choosing`. */
void sortie_session_insist (SortieSession *session, const SortieAction *action);

/* Answers with the suggestion, and goes on doing so until the question closes. */
void sortie_session_follow_suggestions (SortieSession *session);

/* At the target question: draws all the cards that cost nothing. */
void sortie_session_draw_free_targets (SortieSession *session);

/* At the flight question, each as one step for undo. To assign a pilot arms him too, as the
 * standing order says. */
void sortie_session_arm (SortieSession *session, const SortieArming *arming);
void sortie_session_assign (SortieSession *session, const SortieAction *assignment);

/* As sortie_recall_load_outs(). */
int sortie_session_recall (SortieSession *session,
                           const SortiePilotCard *pilot,
                           SortieMemory memories[SORTIE_MAX_MEMORIES]);

/* Follows the suggestions for the ground control crew and the officers. */
void sortie_session_fill_posts (SortieSession *session);

/* Takes back every answer to the open question. With @suggest, the autopilot fills it in anew. */
void sortie_session_start_over (SortieSession *session, gboolean suggest);

/* Leaves the remaining turns over the target to the autopilot, which gets the flight out. */
gboolean sortie_session_can_withdraw (SortieSession *session);
void sortie_session_withdraw (SortieSession *session);

/* Lets a standing order that has just been given answer the open question. */
void sortie_session_apply_orders (SortieSession *session);

/* If there is no way back, undo emits `notice` with the reason. */
gboolean sortie_session_can_undo (SortieSession *session);
void sortie_session_undo (SortieSession *session);

gboolean sortie_session_has_free_undo (SortieSession *session);

/* How often undo has gone back past a die or a draw. */
int sortie_session_count_rewinds (SortieSession *session);

/* As sortie_match_get_odds(), for the current question. */
gboolean
sortie_session_get_odds (SortieSession *session, const SortieAction *action, SortieOdds *odds);

/* Whether those odds may lack a modifier that the viewer cannot know. */
gboolean sortie_session_odds_are_uncertain (SortieSession *session, const SortieAction *action);

/* The pilot whom the player is handling, a defender's site or bandit, or nothing. With each
 * question it moves to one who can act, unless the selected pilot still can. */
SortieRef sortie_session_get_selection (SortieSession *session);
void sortie_session_select (SortieSession *session, SortieRef pilot);

/* Whether the question has something for @pilot to do. */
gboolean sortie_session_waits_for (SortieSession *session, SortieRef pilot);

/* The event being shown, or NULL while the player is asked. */
const SortieEvent *sortie_session_get_event (SortieSession *session);

/* Shows the remaining events at once. */
void sortie_session_skip (SortieSession *session);

/* For a handler of `event`: stays at that event, even when skipping, until play is resumed. */
void sortie_session_hold (SortieSession *session);
gboolean sortie_session_is_held (SortieSession *session);
void sortie_session_resume (SortieSession *session);

/* NULL in a replay. */
SortieAutosave *sortie_session_get_autosave (SortieSession *session);

/* Why the last save failed, or NULL if it did not. */
const char *sortie_session_get_save_error (SortieSession *session);

/* Returns once every action is on disk, or with FALSE if that fails. */
gboolean sortie_session_flush (SortieSession *session);

/* The log, as far as it has been shown. */
guint sortie_session_count_events (SortieSession *session);
const SortieEvent *sortie_session_get_logged (SortieSession *session, guint index);

/* What that much of the log adds up to. */
SortieChronicle *sortie_session_write_chronicle (SortieSession *session);

/* Real dice, cards and counters. The choice can be changed at any time. */

SortieByHand sortie_session_get_by_hand (SortieSession *session);
void sortie_session_set_by_hand (SortieSession *session, SortieByHand by_hand);

/* NULL unless the wait is for a call. It lasts until the next `changed`. */
const SortieCall *sortie_session_get_call (SortieSession *session);

/* As the match's. Each does nothing if its call has gone. */
void sortie_session_enter_die (SortieSession *session, int die);
void sortie_session_enter_draw (SortieSession *session, const SortieCard *card);
void sortie_session_waive_call (SortieSession *session);

/* As sortie_join_card(). The new match has other cards, so it needs a session of its own. */
SortieMatch *
sortie_session_join_card (SortieSession *session, const SortieCard *face, int zone, GError **error);

/* Seats, numbered as the rules' seats. */

SortieWait sortie_session_get_wait (SortieSession *session);

/* The seat whose person has the screen, or had it last. It is a seat even if nobody here plays. */
int sortie_session_get_viewer (SortieSession *session);

/* The seat that the wait is for; -1 while events are shown, and once the game is over. */
int sortie_session_get_awaited_seat (SortieSession *session);

/* Whether @seat takes part in the game as it has been set up so far. */
gboolean sortie_session_has_seat (SortieSession *session, int seat);

/* Any seat can change hands at any time, even one that takes no part yet. */
SortieSitter sortie_session_get_sitter (SortieSession *session, int seat);
void sortie_session_set_sitter (SortieSession *session, int seat, SortieSitter sitter);

/* Gives the screen to the awaited seat, and replays what happened since its last move. */
void sortie_session_lift_curtain (SortieSession *session);

gboolean sortie_session_is_thinking (SortieSession *session);

/* While paused, the computer gives no answer. */
gboolean sortie_session_is_paused (SortieSession *session);
void sortie_session_set_paused (SortieSession *session, gboolean paused);

/* The seat of the friend who is to get the file now, for their turn or to see the end; or -1. */
int sortie_session_get_addressee (SortieSession *session);

/* Writes that file. The one that comes back is for sortie_post_open(). */
gboolean sortie_session_write_for_friend (SortieSession *session, const char *path, GError **error);

/* For SortieReplay. */

/* Takes over @match, and never asks, plays or saves. Its log starts empty. */
SortieSession *sortie_session_new_for_replay (SortieMatch *match);

/* Returns the log's new length, or 0 if those at the screen may not know of @event. */
guint sortie_session_log_past_event (SortieSession *session, const SortieEvent *event);

/* Shows the first @n_events of the log, and what may be known of @position. */
void sortie_session_show_past (SortieSession *session, guint n_events, GBytes *position);

G_END_DECLS
