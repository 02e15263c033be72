#include "core/runner.h"

#include <setjmp.h>

#include "core/correction.h"
#include "core/view.h"

/* The one longjmp of the program. It crosses only steps and the hooks below, none of which holds
 * anything that needs freeing. */
G_NORETURN static void
leave_step (SortieRunner *runner, SortieStop stop)
{
  runner->stop = stop;
  longjmp (*(jmp_buf *)runner->exit, 1);
}

static const SortieEntry *
read_entry (SortieRunner *runner)
{
  GArray *journal = runner->chapter->journal;

  if (runner->next_entry == journal->len)
    return NULL;

  return &g_array_index (journal, SortieEntry, runner->next_entry++);
}

static void
write_chance (SortieRunner *runner, SortieEntryKind kind, const char *value)
{
  sortie_chapter_add_entry (runner->chapter,
                            &(SortieEntry){ .kind = kind, .value = (char *)value });
  runner->next_entry++;
}

static const SortieAction *
require_action (SortieRunner *runner, const SortieQuestion *question, const char *id)
{
  const SortieAction *action = sortie_question_find (question, id);

  if (action == NULL || action->refusal != SORTIE_ALLOWED)
    leave_step (runner, SORTIE_STOP_MISFIT);

  return action;
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  SortieRunner *runner = (SortieRunner *)table;
  const SortieEntry *entry = read_entry (runner);

  if (entry != NULL)
    {
      if (g_strcmp0 (entry->question, table->game->rules->questions->terms[question->kind].id) != 0)
        leave_step (runner, SORTIE_STOP_MISFIT);

      return require_action (runner, question, entry->value);
    }

  if (runner->chance == NULL && *runner->trial_actions != NULL)
    return require_action (runner, question, *runner->trial_actions++);
  if (runner->chance == NULL && question->refines)
    return sortie_question_get_action (question, 0);

  leave_step (runner, SORTIE_STOP_QUESTION);
}

static int
read_die (SortieRunner *runner, const SortieEntry *entry)
{
  guint64 die;

  if (entry->kind != SORTIE_ENTRY_DIE
      || !g_ascii_string_to_unsigned (entry->value, 10, 1, SORTIE_DIE_SIDES, &die, NULL))
    leave_step (runner, SORTIE_STOP_MISFIT);

  return (int)die;
}

static int
throw_die (SortieRunner *runner)
{
  /* The generator moves on even for a scripted die, so that its place follows from the journal. */
  int die = 1 + sortie_random_below (&runner->chance->random, SORTIE_DIE_SIDES);
  char text[8];

  if (!g_queue_is_empty (&runner->chance->dice))
    die = GPOINTER_TO_INT (g_queue_pop_head (&runner->chance->dice));

  g_snprintf (text, sizeof text, "%d", die);
  write_chance (runner, SORTIE_ENTRY_DIE, text);

  return die;
}

/* Within a salvo the dice bear on each other only by slips, which the odds allow for. So a preview
 * goes on with any die, and without a slip. A hazard is made to miss. */
static void
preview_roll (SortieRunner *runner, SortieRoll *roll)
{
  if (roll->interposes)
    {
      runner->odds->has_hazard = TRUE;
      runner->odds->hazard = *roll;
      roll->n_bands = 1;
    }
  else
    {
      sortie_odds_add_roll (runner->odds, roll);
      roll->slips.to_stop = 0;

      if (!roll->more_follow)
        leave_step (runner, SORTIE_STOP_CHANCE);
    }

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    roll->dice[i] = 1;
}

/* Nobody at the table could throw a roll that some seat must not see. */
static gboolean
is_thrown_by_hand (const SortieRunner *runner, const SortieRoll *roll)
{
  SortieEvent event = { sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_ROLL),
                        .roll = roll };

  return runner->chance->by_hand.dice
         && sortie_view_shows_event (runner->table.game, G_MAXUINT, &event);
}

static gboolean
take_waiver (SortieChanceSource *chance)
{
  gboolean waived = chance->waived;

  chance->waived = FALSE;

  return waived;
}

G_NORETURN static void
leave_for_call (SortieRunner *runner)
{
  /* Whoever still holds the last question finds that it has closed. */
  sortie_table_pose (&runner->table, -1, SORTIE_NOTHING, SORTIE_NOTHING);
  leave_step (runner, SORTIE_STOP_CALL);
}

static void
throw_dice (SortieTable *table, SortieRoll *roll)
{
  SortieRunner *runner = (SortieRunner *)table;
  gboolean journal_ended = runner->next_entry == runner->chapter->journal->len;

  /* The roll that a preview is after comes when the journal and its own actions are used up. */
  if (runner->chance == NULL && journal_ended && *runner->trial_actions == NULL)
    {
      preview_roll (runner, roll);
      return;
    }

  gboolean waived = FALSE;

  roll->entered = FALSE;

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    {
      const SortieEntry *entry = read_entry (runner);

      if (entry == NULL && runner->chance == NULL)
        leave_step (runner, SORTIE_STOP_CHANCE);

      if (entry != NULL)
        {
          roll->dice[i] = read_die (runner, entry);
          roll->entered |= entry->entered;
          continue;
        }

      waived |= take_waiver (runner->chance);

      if (!waived && is_thrown_by_hand (runner, roll))
        {
          runner->call = (SortieCall){ .roll = *roll, .die = i };
          leave_for_call (runner);
        }

      roll->dice[i] = throw_die (runner);
    }
}

static int
find_candidate (const SortieRef *candidates, int n_candidates, const char *id)
{
  for (int i = 0; i < n_candidates; i++)
    {
      SortieRefId candidate = sortie_ref_get_id (candidates[i]);

      if (g_str_equal (candidate.text, id))
        return i;
    }

  return -1;
}

static int
pick_anew (SortieRunner *runner, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  SortieChanceSource *chance = runner->chance;
  const char *wanted = g_queue_peek_head (&chance->draws);
  int picked = sortie_random_below (&chance->random, n_candidates);
  int scripted = wanted != NULL ? find_candidate (candidates, n_candidates, wanted) : -1;

  if (scripted >= 0)
    {
      g_free (g_queue_pop_head (&chance->draws));
      return scripted;
    }

  if (wanted != NULL && pick == SORTIE_PICK_DRAW)
    leave_step (runner, SORTIE_STOP_NOT_IN_BAG);

  return picked;
}

static int
pick_one (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  SortieRunner *runner = (SortieRunner *)table;
  SortieEntryKind kind = pick == SORTIE_PICK_LOT ? SORTIE_ENTRY_LOT : SORTIE_ENTRY_DRAW;
  const SortieEntry *entry = read_entry (runner);
  int picked;

  if (entry != NULL)
    {
      picked = find_candidate (candidates, n_candidates, entry->value);
      if (entry->kind != kind || picked < 0)
        leave_step (runner, SORTIE_STOP_MISFIT);

      return picked;
    }

  if (runner->chance == NULL)
    leave_step (runner, SORTIE_STOP_CHANCE);

  if (pick == SORTIE_PICK_DRAW && !take_waiver (runner->chance) && runner->chance->by_hand.draws)
    {
      runner->call = (SortieCall){ .is_draw = TRUE, .purpose = table->purpose };
      for (int i = 0; i < n_candidates; i++)
        sortie_bag_add (&runner->call.bag, candidates[i].term);

      leave_for_call (runner);
    }

  picked = pick_anew (runner, pick, candidates, n_candidates);

  SortieRefId id = sortie_ref_get_id (candidates[picked]);

  write_chance (runner, kind, id.text);

  return picked;
}

static void
hear (SortieTable *table, const SortieEvent *event)
{
  SortieRunner *runner = (SortieRunner *)table;

  if (runner->next_event++ < runner->chapter->log->len || runner->chance == NULL)
    return;

  sortie_log_append (runner->chapter->log, event);

  if (runner->hear != NULL)
    runner->hear (event, table->game, runner->hear_data);
}

SortieRunner *
sortie_runner_new (const SortieGame *model)
{
  static const SortieTableHooks hooks = { answer, throw_dice, pick_one, hear };
  SortieRunner *runner = g_new0 (SortieRunner, 1);

  sortie_table_init (&runner->table, &hooks, sortie_game_duplicate (model), TRUE);

  return runner;
}

void
sortie_runner_free (SortieRunner *runner)
{
  g_object_unref (runner->table.game);
  g_free (runner);
}

void
sortie_runner_seek (SortieRunner *runner, const SortieHistory *history)
{
  sortie_game_restore (runner->table.game, history->step.position);
  runner->chapter = sortie_history_get_last_chapter (history);
  runner->next_entry = history->step.n_entries;
  runner->next_event = history->step.n_events;
}

static void
replay_corrections (SortieRunner *runner)
{
  const GArray *journal = runner->chapter->journal;
  SortieEvent event;

  while (runner->next_entry < journal->len
         && sortie_correction_replay (runner->table.game,
                                      &g_array_index (journal, SortieEntry, runner->next_entry),
                                      runner->next_event, &event))
    {
      runner->next_entry++;
      hear (&runner->table, &event);
    }
}

SortieStop
sortie_runner_run_step (SortieRunner *runner)
{
  jmp_buf exit;

  replay_corrections (runner);
  runner->exit = &exit;

  if (setjmp (exit) == 0)
    {
      runner->stop = SORTIE_STOP_NONE;
      sortie_game_run_step (runner->table.game, &runner->table);
    }

  runner->exit = NULL;

  return runner->stop;
}

void
sortie_runner_run_chapter (SortieRunner *runner, const SortieChapter *chapter)
{
  const SortieGame *game = runner->table.game;

  runner->chapter = sortie_chapter_copy (chapter, chapter->journal->len, 0);
  runner->next_entry = runner->next_event = 0;
  sortie_game_restore (runner->table.game, chapter->position);

  for (gboolean goes_on = !sortie_game_is_over (game); goes_on;)
    goes_on = sortie_runner_run_step (runner) == SORTIE_STOP_NONE && !sortie_game_is_over (game)
              && !sortie_game_is_at_chapter (game);

  sortie_chapter_unref (runner->chapter);
}
