#include "core/match.h"

#include <glib/gi18n.h>

#include "core/runner.h"
#include "core/same-event.h"

struct _SortieMatch
{
  SortieHistory *history;
  SortieChanceSource chance;
  SortieRunner *runner;
  SortieRunner *previewer; /* made when first needed */
  gboolean waives_calls;
};

G_DEFINE_QUARK (sortie_match_error, sortie_match_error)

/* Notes that the runner stands between two steps. */
static void
mark_step (SortieMatch *match)
{
  SortieRunner *runner = match->runner;
  g_autoptr (GBytes) position = sortie_game_store (runner->table.game);

  if (sortie_game_is_at_chapter (runner->table.game))
    {
      runner->chapter = sortie_chapter_new (position);
      runner->next_entry = runner->next_event = 0;
      g_ptr_array_add (match->history->chapters, runner->chapter);
    }

  sortie_history_set_step (match->history, position, runner->next_entry, runner->next_event);
}

/* Runs the current step from its start, and those after it, until something stops them. */
static SortieStop
play_on (SortieMatch *match)
{
  SortieRunner *runner = match->runner;

  sortie_runner_seek (runner, match->history);
  runner->stop = SORTIE_STOP_NONE;
  match->chance.by_hand = match->waives_calls ? (SortieByHand){ FALSE } : match->history->by_hand;

  while (!sortie_game_is_over (runner->table.game))
    {
      SortieStop stop = sortie_runner_run_step (runner);

      if (stop != SORTIE_STOP_NONE)
        return stop;

      /* A chapter or game that ends with entries unread is not the one that wrote them. */
      if (runner->next_entry < runner->chapter->journal->len
          && (sortie_game_is_at_chapter (runner->table.game)
              || sortie_game_is_over (runner->table.game)))
        return SORTIE_STOP_MISFIT;

      mark_step (match);
    }

  return SORTIE_STOP_NONE;
}

/* Takes over @history in place of the present one, and plays to its question unwatched. */
static SortieStop
adopt_history (SortieMatch *match, SortieHistory *history)
{
  SortieHearFunc hear = g_steal_pointer (&match->runner->hear);

  if (match->history != history)
    g_clear_pointer (&match->history, sortie_history_free);

  match->history = history;
  match->chance.random = (SortieRandom){ history->seed, sortie_history_count_chance (history) };

  SortieStop stop = play_on (match);

  match->runner->hear = hear;

  return stop;
}

SortieMatch *
sortie_match_resume (const SortieGame *model, SortieHistory *history, gboolean *restarted)
{
  SortieMatch *match = g_new0 (SortieMatch, 1);

  match->runner = sortie_runner_new (model);
  match->runner->chance = &match->chance;

  /* The step tells its events again, and under a corrected rule they may be others. */
  g_array_set_size (sortie_history_get_last_chapter (history)->log, history->step.n_events);

  gboolean misfit = adopt_history (match, history) == SORTIE_STOP_MISFIT;

  if (misfit)
    {
      sortie_history_cut (history, history->chapters->len - 1, history->step.n_entries,
                          history->step.n_events);
      adopt_history (match, history);
    }

  if (restarted != NULL)
    *restarted = misfit;

  return match;
}

SortieMatch *
sortie_match_new (const SortieGame *start, guint64 seed, gboolean free_undo)
{
  SortieHistory *history = sortie_history_new (seed, free_undo);
  g_autoptr (GBytes) position = sortie_game_store (start);

  g_ptr_array_add (history->chapters, sortie_chapter_new (position));
  sortie_history_set_step (history, position, 0, 0);

  return sortie_match_resume (start, history, NULL);
}

static void
drop_script (SortieMatch *match)
{
  g_queue_clear (&match->chance.dice);
  g_queue_clear_full (&match->chance.draws, g_free);
}

void
sortie_match_free (SortieMatch *match)
{
  drop_script (match);
  sortie_history_free (match->history);
  sortie_runner_free (match->runner);
  g_clear_pointer (&match->previewer, sortie_runner_free);
  g_free (match);
}

const SortieGame *
sortie_match_get_game (const SortieMatch *match)
{
  return match->runner->table.game;
}

const SortieQuestion *
sortie_match_get_question (const SortieMatch *match)
{
  const SortieTable *table = &match->runner->table;

  return sortie_game_is_over (table->game) || sortie_match_get_call (match) != NULL
             ? NULL
             : &table->question;
}

const SortieCall *
sortie_match_get_call (const SortieMatch *match)
{
  return match->runner->stop == SORTIE_STOP_CALL ? &match->runner->call : NULL;
}

const SortieHistory *
sortie_match_get_history (const SortieMatch *match)
{
  return match->history;
}

void
sortie_match_set_seating (SortieMatch *match, const SortieSeating *seating)
{
  match->history->seating = *seating;
}

void
sortie_match_set_name (SortieMatch *match, const char *name)
{
  match->history->name = sortie_tidy_name (name);
}

void
sortie_match_set_persona (SortieMatch *match, SortieRef subject, SortiePersona persona)
{
  match->history->cast = sortie_cast_with (match->history->cast, subject, persona);
}

void
sortie_match_watch (SortieMatch *match, SortieWatchFunc func, gpointer user_data)
{
  match->runner->hear = func;
  match->runner->hear_data = user_data;
}

static gboolean
check_action (const SortieQuestion *question, const char *action_id, GError **error)
{
  const SortieAction *action = question != NULL ? sortie_question_find (question, action_id) : NULL;

  if (question == NULL)
    g_set_error_literal (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_OVER,
                         _ ("The game is over."));
  else if (action == NULL)
    g_set_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_UNKNOWN_ACTION,
                 /* Translators: %s is the id of an action, such as “move:kuma:north”. */
                 _ ("“%s” is not an answer to the current question."), action_id);
  else if (action->refusal != SORTIE_ALLOWED)
    g_set_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_REFUSED,
                 /* Translators: %s is the id of an action, such as “move:kuma:north”. */
                 _ ("The rules do not allow “%s” now."), action_id);
  else
    return TRUE;

  return FALSE;
}

gboolean
sortie_match_apply (SortieMatch *match, const char *action_id, SortieEntryKind by, GError **error)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieRules *rules = sortie_match_get_game (match)->rules;
  g_autoptr (SortieHistory) before = NULL;

  g_return_val_if_fail (sortie_match_get_call (match) == NULL, FALSE);

  if (!check_action (question, action_id, error))
    return FALSE;

  /* Only a scripted draw can fail once the action has been accepted. */
  if (!g_queue_is_empty (&match->chance.draws))
    before = sortie_history_copy (match->history);

  SortieEntry entry = { by, (char *)rules->questions->terms[question->kind].id, (char *)action_id };

  if (sortie_game_has_seats (sortie_match_get_game (match)))
    entry.seat.term = &rules->seats->terms[question->seat];

  sortie_chapter_add_entry (sortie_history_get_last_chapter (match->history), &entry);

  if (play_on (match) != SORTIE_STOP_NOT_IN_BAG)
    return TRUE;

  g_set_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_SCRIPT,
               /* Translators: %s is the id of a card or counter. */
               _ ("“%s” is not in the deck or cup that is drawn from next."),
               (const char *)g_queue_peek_head (&match->chance.draws));
  drop_script (match);
  adopt_history (match, g_steal_pointer (&before));

  return FALSE;
}

void
sortie_match_choose (SortieMatch *match, const SortieAction *action, SortieEntryKind by)
{
  SortieActionId id = sortie_question_get_action_id (sortie_match_get_question (match), action);
  g_autoptr (GError) error = NULL;

  if (!sortie_match_apply (match, id.text, by, &error))
    g_critical ("%s", error->message);
}

void
sortie_match_script_die (SortieMatch *match, int die)
{
  g_return_if_fail (die >= 1 && die <= SORTIE_DIE_SIDES);

  g_queue_push_tail (&match->chance.dice, GINT_TO_POINTER (die));
}

void
sortie_match_script_draw (SortieMatch *match, const char *id)
{
  g_queue_push_tail (&match->chance.draws, g_strdup (id));
}

guint
sortie_match_count_unused_dice (const SortieMatch *match)
{
  return match->chance.dice.length;
}

guint
sortie_match_count_unused_draws (const SortieMatch *match)
{
  return match->chance.draws.length;
}

void
sortie_match_set_by_hand (SortieMatch *match, SortieByHand by_hand)
{
  match->history->by_hand = by_hand;

  if (sortie_match_get_call (match) != NULL)
    play_on (match);
}

/* Whether the match would now call for such an entry. */
static gboolean
is_made_by_hand (const SortieMatch *match, const SortieEntry *entry)
{
  return !match->waives_calls
         && ((entry->kind == SORTIE_ENTRY_DIE && match->history->by_hand.dice)
             || (entry->kind == SORTIE_ENTRY_DRAW && match->history->by_hand.draws));
}

/* Replays chapter @index up to its entry @n_entries, which is dropped with all that follows. */
static SortieStop
cut_back (SortieMatch *match, guint index, guint n_entries)
{
  SortieHistory *history = match->history;

  sortie_history_cut (history, index, n_entries, 0);
  sortie_history_set_step (history, sortie_history_get_last_chapter (history)->position, 0, 0);

  return adopt_history (match, history);
}

void
sortie_match_begin_by_hand (SortieMatch *match, SortieByHand by_hand)
{
  const GPtrArray *chapters = match->history->chapters;

  match->history->by_hand = by_hand;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *journal = ((SortieChapter *)chapters->pdata[i])->journal;

      for (guint j = 0; j < journal->len; j++)
        if (is_made_by_hand (match, &g_array_index (journal, SortieEntry, j)))
          {
            cut_back (match, i, j);
            return;
          }
    }
}

void
sortie_match_waive_calls (SortieMatch *match)
{
  match->waives_calls = TRUE;

  if (sortie_match_get_call (match) != NULL)
    play_on (match);
}

static void
enter (SortieMatch *match, SortieEntryKind kind, const char *value)
{
  sortie_chapter_add_entry (
      sortie_history_get_last_chapter (match->history),
      &(SortieEntry){ .kind = kind, .value = (char *)value, .entered = TRUE });

  /* The generator's place follows from the journal. */
  match->chance.random.n_used++;
  play_on (match);
}

void
sortie_match_enter_die (SortieMatch *match, int die)
{
  const SortieCall *call = sortie_match_get_call (match);
  char text[8];

  g_return_if_fail (call != NULL && !call->is_draw);
  g_return_if_fail (die >= 1 && die <= SORTIE_DIE_SIDES);

  g_snprintf (text, sizeof text, "%d", die);
  enter (match, SORTIE_ENTRY_DIE, text);
}

void
sortie_match_enter_draw (SortieMatch *match, const SortieCard *card)
{
  const SortieCall *call = sortie_match_get_call (match);

  g_return_if_fail (call != NULL
                    && sortie_cards_contain (call->bag.cards, call->bag.n_cards, card));

  enter (match, SORTIE_ENTRY_DRAW, card->term.id);
}

void
sortie_match_waive_call (SortieMatch *match)
{
  g_return_if_fail (sortie_match_get_call (match) != NULL);

  match->chance.waived = TRUE;
  play_on (match);
}

/* Whether @entry answers a question that was put to @seat. */
static gboolean
is_answer_of (const SortieMatch *match, const SortieEntry *entry, int seat)
{
  const SortieRules *rules = sortie_match_get_game (match)->rules;

  return !sortie_entry_is_chance (entry)
         && (!sortie_game_has_seats (sortie_match_get_game (match))
             || entry->seat.term == &rules->seats->terms[seat]);
}

static gboolean
is_computer_answer (const SortieMatch *match, const SortieEntry *entry)
{
  return entry->seat.term != NULL
         && sortie_sitter_is_computer (
             match->history->seating.sitters[sortie_ref_get_value (entry->seat)]);
}

typedef struct
{
  gboolean found;
  gboolean entered; /* it is a die or draw */
  gboolean past_other_person;
  gboolean past_chance;
  gboolean past_other_seat;
  guint chapter;
  guint entry;
} LastAnswer;

/* The last that @seat gave by hand, and what has come since. With @or_entered, a die or draw that
 * anybody entered counts as one. */
static LastAnswer
find_last_answer (const SortieMatch *match, int seat, gboolean or_entered)
{
  const GPtrArray *chapters = match->history->chapters;
  LastAnswer last = { FALSE };

  for (last.chapter = chapters->len; last.chapter-- > 0;)
    {
      const GArray *journal = ((SortieChapter *)chapters->pdata[last.chapter])->journal;

      for (last.entry = journal->len; last.entry-- > 0;)
        {
          const SortieEntry *entry = &g_array_index (journal, SortieEntry, last.entry);

          last.entered = or_entered && entry->entered && is_made_by_hand (match, entry);
          last.found = last.entered || entry->kind == SORTIE_ENTRY_CORRECTION
                       || (entry->kind == SORTIE_ENTRY_ANSWER && is_answer_of (match, entry, seat));
          if (last.found)
            return last;

          if (sortie_entry_is_chance (entry))
            last.past_chance = TRUE;
          else if (!is_answer_of (match, entry, seat))
            {
              last.past_other_seat = TRUE;
              last.past_other_person |=
                  entry->kind == SORTIE_ENTRY_ANSWER && !is_computer_answer (match, entry);
            }
        }
    }

  return (LastAnswer){ FALSE };
}

/* Whether @seat's answer @last was secret, and play has since passed to another seat, or a new
 * chapter or the end of the game has revealed what the others chose. */
static gboolean
is_past_secret (const SortieMatch *match, int seat, LastAnswer last)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieChapter *chapter = match->history->chapters->pdata[last.chapter];
  const char *asked = g_array_index (chapter->journal, SortieEntry, last.entry).question;

  if (game->rules->is_secret == NULL
      || !game->rules->is_secret (game, sortie_kind_find_word (game->rules->questions, asked)))
    return FALSE;

  const SortieQuestion *question = sortie_match_get_question (match);

  return sortie_game_is_over (game) || last.chapter + 1 < match->history->chapters->len
         || (question != NULL && question->seat != seat);
}

/* Why only free undo may go back to @last, or NULL. */
static const char *
find_barrier (const SortieMatch *match, int seat, LastAnswer last)
{
  if (last.entered ? last.past_other_person : last.past_other_seat)
    return _ ("Another player has answered since, so the last answer stands.");
  if (last.entered)
    return NULL;
  if (last.past_chance)
    return _ ("A die was rolled or a card drawn after the last answer, so it stands.");
  if (is_past_secret (match, seat, last))
    return _ ("The last answer was secret and play has passed on, so it stands.");

  return NULL;
}

gboolean
sortie_match_can_undo_as (const SortieMatch *match, int seat)
{
  LastAnswer last = find_last_answer (match, seat, TRUE);

  return last.found && (match->history->free_undo || find_barrier (match, seat, last) == NULL);
}

/* Whether a replay up to @last has told what @before logged, and come to the same question. After
 * a rule was corrected, the same answers can be legal and yet lead elsewhere. */
static gboolean
has_retraced (const SortieMatch *match, const SortieHistory *before, LastAnswer last)
{
  const SortieChapter *old = before->chapters->pdata[last.chapter];
  const SortieChapter *now = sortie_history_get_last_chapter (match->history);
  const SortieEntry *undone = &g_array_index (old->journal, SortieEntry, last.entry);
  const SortieKind *questions = sortie_match_get_game (match)->rules->questions;
  gboolean is_correction = undone->kind == SORTIE_ENTRY_CORRECTION;

  /* A correction took the place of its step's events. */
  guint n_events = is_correction ? match->history->step.n_events : now->log->len;

  if (match->history->chapters->len != last.chapter + 1 || now->journal->len != last.entry
      || n_events > old->log->len)
    return FALSE;

  for (guint i = 0; i < n_events; i++)
    if (!sortie_event_is_same (&g_array_index (now->log, SortieEvent, i),
                               &g_array_index (old->log, SortieEvent, i)))
      return FALSE;

  return last.entered || is_correction
         || g_str_equal (undone->question,
                         questions->terms[sortie_match_get_question (match)->kind].id);
}

/* Replays the chapter of @last up to that answer. */
static gboolean
rewind_to (SortieMatch *match, int seat, LastAnswer last)
{
  g_autoptr (SortieHistory) before = sortie_history_copy (match->history);

  match->history->n_rewinds += find_barrier (match, seat, last) != NULL;

  if (cut_back (match, last.chapter, last.entry)
          == (last.entered ? SORTIE_STOP_CALL : SORTIE_STOP_QUESTION)
      && has_retraced (match, before, last))
    return TRUE;

  adopt_history (match, g_steal_pointer (&before));

  return FALSE;
}

gboolean
sortie_match_undo_as (SortieMatch *match, int seat, GError **error)
{
  LastAnswer last = find_last_answer (match, seat, TRUE);
  const char *cause = NULL;

  if (!last.found)
    cause = _ ("There is nothing to undo.");
  else if (!match->history->free_undo)
    cause = find_barrier (match, seat, last);

  if (cause == NULL && !rewind_to (match, seat, last))
    cause = _ ("The earlier answers no longer fit the rules, so they cannot be undone.");

  if (cause != NULL)
    g_set_error_literal (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_UNDO, cause);

  return cause == NULL;
}

static int
get_asked_seat (const SortieMatch *match)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  return question != NULL ? question->seat : 0;
}

gboolean
sortie_match_can_undo (const SortieMatch *match)
{
  return sortie_match_can_undo_as (match, get_asked_seat (match));
}

gboolean
sortie_match_undo (SortieMatch *match, GError **error)
{
  return sortie_match_undo_as (match, get_asked_seat (match), error);
}

typedef struct
{
  SortieRunner *runner;
  guint n_known; /* of the chapter's entries */
  SortieWatchFunc func;
  gpointer user_data;
} Recap;

static void
tell_if_new (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  const Recap *recap = user_data;

  if (recap->runner->next_entry >= recap->n_known)
    recap->func (event, game, recap->user_data);
}

void
sortie_match_recap (const SortieMatch *match, int seat, SortieWatchFunc func, gpointer user_data)
{
  const GPtrArray *chapters = match->history->chapters;
  LastAnswer last = find_last_answer (match, seat, FALSE);
  /* It ends at a call, as the match has. */
  SortieChanceSource chance = { .by_hand = match->chance.by_hand };
  Recap recap = { sortie_runner_new (sortie_match_get_game (match)),
                  last.found ? last.entry + 1 : 0, func, user_data };

  recap.runner->chance = &chance;
  recap.runner->hear = tell_if_new;
  recap.runner->hear_data = &recap;

  for (guint i = last.chapter; i < chapters->len; i++, recap.n_known = 0)
    sortie_runner_run_chapter (recap.runner, chapters->pdata[i]);

  sortie_runner_free (recap.runner);
}

const SortieGame *
sortie_match_preview (SortieMatch *match, const char *const *action_ids, SortieOdds *odds)
{
  SortieStop stop = SORTIE_STOP_NONE;

  if (match->previewer == NULL)
    match->previewer = sortie_runner_new (sortie_match_get_game (match));

  SortieRunner *previewer = match->previewer;

  memset (odds, 0, sizeof *odds);
  sortie_runner_seek (previewer, match->history);
  previewer->trial_actions = action_ids;
  previewer->odds = odds;

  while (stop == SORTIE_STOP_NONE && !sortie_game_is_over (previewer->table.game))
    stop = sortie_runner_run_step (previewer);

  return stop == SORTIE_STOP_MISFIT ? NULL : previewer->table.game;
}

gboolean
sortie_match_get_odds (SortieMatch *match, const SortieAction *action, SortieOdds *odds)
{
  if (!action->rolls || action->refusal != SORTIE_ALLOWED)
    return FALSE;

  SortieActionId id = sortie_question_get_action_id (sortie_match_get_question (match), action);

  return sortie_match_preview (match, (const char *const[]){ id.text, NULL }, odds) != NULL
         && odds->n_rolls > 0;
}
