#include "core/match.h"

#include <glib/gi18n.h>

#include "core/runner.h"

struct _SortieMatch
{
  SortieHistory *history;
  SortieChanceSource chance;
  SortieRunner *runner;
  SortieRunner *previewer; /* made when first needed */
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

  return sortie_game_is_over (table->game) ? NULL : &table->question;
}

const SortieHistory *
sortie_match_get_history (const SortieMatch *match)
{
  return match->history;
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

  if (!check_action (question, action_id, error))
    return FALSE;

  /* Only a scripted draw can fail once the action has been accepted. */
  if (!g_queue_is_empty (&match->chance.draws))
    before = sortie_history_copy (match->history);

  sortie_chapter_add_entry (sortie_history_get_last_chapter (match->history), by,
                            rules->questions->terms[question->kind].id, action_id);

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

typedef struct
{
  gboolean found;
  gboolean past_chance;
  guint chapter;
  guint entry;
} LastAnswer;

static LastAnswer
find_last_answer (const SortieHistory *history)
{
  gboolean past_chance = FALSE;

  for (guint chapter = history->chapters->len; chapter-- > 0;)
    {
      const GArray *journal = ((SortieChapter *)history->chapters->pdata[chapter])->journal;

      for (guint entry = journal->len; entry-- > 0;)
        {
          if (g_array_index (journal, SortieEntry, entry).kind == SORTIE_ENTRY_ANSWER)
            return (LastAnswer){ TRUE, past_chance, chapter, entry };

          past_chance |= sortie_entry_is_chance (&g_array_index (journal, SortieEntry, entry));
        }
    }

  return (LastAnswer){ FALSE };
}

/* Ends @history before @last, to be replayed from the start of that chapter. */
static void
cut_at (SortieHistory *history, LastAnswer last)
{
  sortie_history_cut (history, last.chapter, last.entry, 0);

  const SortieChapter *chapter = history->chapters->pdata[last.chapter];

  sortie_history_set_step (history, chapter->position, 0, 0);
}

/* Whether going back to @last would show a secret question to another seat, or let its own seat
 * answer anew after a new chapter or the end of the game has revealed what the others chose. */
static gboolean
is_past_secret (const SortieMatch *match, LastAnswer last)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieChapter *chapter = match->history->chapters->pdata[last.chapter];
  const char *asked = g_array_index (chapter->journal, SortieEntry, last.entry).question;

  if (game->rules->is_secret == NULL || asked == NULL
      || !game->rules->is_secret (game, sortie_kind_find_word (game->rules->questions, asked)))
    return FALSE;
  if (sortie_game_is_over (game) || last.chapter + 1 < match->history->chapters->len)
    return TRUE;

  /* The journal does not name the seat, so only a replay can tell. */
  SortieHistory *history = sortie_history_copy (match->history);

  cut_at (history, last);

  g_autoptr (SortieMatch) earlier = sortie_match_resume (game, history, NULL);

  return earlier->runner->table.question.seat != match->runner->table.question.seat;
}

gboolean
sortie_match_can_undo (const SortieMatch *match)
{
  LastAnswer last = find_last_answer (match->history);

  return last.found
         && (match->history->free_undo || (!last.past_chance && !is_past_secret (match, last)));
}

/* Replays the chapter of @last up to that answer. */
static gboolean
rewind_to (SortieMatch *match, LastAnswer last)
{
  g_autoptr (SortieHistory) before = sortie_history_copy (match->history);
  SortieHistory *history = match->history;

  history->n_rewinds += last.past_chance || is_past_secret (match, last);
  cut_at (history, last);

  if (adopt_history (match, history) == SORTIE_STOP_QUESTION)
    return TRUE;

  adopt_history (match, g_steal_pointer (&before));

  return FALSE;
}

gboolean
sortie_match_undo (SortieMatch *match, GError **error)
{
  LastAnswer last = find_last_answer (match->history);
  const char *cause = NULL;

  if (!last.found)
    cause = _ ("There is nothing to undo.");
  else if (last.past_chance && !match->history->free_undo)
    cause = _ ("A die was rolled or a card drawn after the last answer, so it stands.");
  else if (!match->history->free_undo && is_past_secret (match, last))
    cause = _ ("The last answer was secret and play has passed on, so it stands.");
  else if (!rewind_to (match, last))
    cause = _ ("The earlier answers no longer fit the rules, so they cannot be undone.");

  if (cause != NULL)
    g_set_error_literal (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_UNDO, cause);

  return cause == NULL;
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
