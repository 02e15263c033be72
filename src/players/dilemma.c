#include "players/dilemma.h"

#include "core/correction.h"
#include "core/view.h"
#include "mustangs/mustangs.h"
#include "players/players.h"

/* Runs a step from its journal, and notes each entry as a cue. Past the journal's end, the step is
 * finished anyhow. */
typedef struct
{
  SortieTable table;
  const GArray *journal;
  guint next_entry;
  GArray *cues;
} Reader;

static const char *
read_value (Reader *reader)
{
  if (reader->next_entry == reader->journal->len)
    return NULL;

  return g_array_index (reader->journal, SortieEntry, reader->next_entry++).value;
}

static int
note (Reader *reader, int cue)
{
  g_array_append_val (reader->cues, cue);

  return cue;
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Reader *reader = (Reader *)table;
  const char *id = read_value (reader);

  if (id == NULL)
    return sortie_autopilot (table->game, question, NULL);

  const SortieAction *action = sortie_question_find (question, id);

  note (reader, (int)(action - sortie_question_get_action (question, 0)));

  return action;
}

static void
throw_dice (SortieTable *table, SortieRoll *roll)
{
  Reader *reader = (Reader *)table;

  for (int i = 0; i < roll->n_dice && !roll->fixed; i++)
    {
      const char *die = read_value (reader);

      roll->dice[i] = die != NULL ? note (reader, (int)g_ascii_strtoll (die, NULL, 10)) : 1;
    }
}

static int
pick_one (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates)
{
  Reader *reader = (Reader *)table;
  const char *id = read_value (reader);

  for (int i = 0; id != NULL && i < n_candidates; i++)
    {
      SortieRefId candidate = sortie_ref_get_id (candidates[i]);

      if (g_str_equal (candidate.text, id))
        return note (reader, i);
    }

  return 0;
}

/* Puts @start at the beginning of the current step of @history, and returns the cues from there. */
static GArray *
read_step (const SortieHistory *history, SortieGame *start)
{
  static const SortieTableHooks hooks = { answer, throw_dice, pick_one, NULL };
  g_autofree Reader *reader = g_new (Reader, 1);
  guint n_events = history->step.n_events;
  SortieEvent event;

  reader->journal = sortie_history_get_last_chapter (history)->journal;
  reader->next_entry = history->step.n_entries;
  reader->cues = g_array_new (FALSE, FALSE, sizeof (int));
  sortie_game_restore (start, history->step.position);

  while (reader->next_entry < reader->journal->len
         && sortie_correction_replay (
             start, &g_array_index (reader->journal, SortieEntry, reader->next_entry), n_events++,
             &event))
    reader->next_entry++;

  if (reader->next_entry < reader->journal->len)
    {
      g_autoptr (SortieGame) scratch = sortie_game_duplicate (start);

      sortie_table_init (&reader->table, &hooks, scratch, FALSE);
      sortie_game_run_step (scratch, &reader->table);
    }

  return reader->cues;
}

/* Takes over @start and @cues. */
static SortieDilemma *
new_dilemma (const SortieGame *game,
             const SortieQuestion *question,
             SortieGame *start,
             GArray *cues)
{
  SortieDilemma *dilemma = g_atomic_rc_box_new (SortieDilemma);

  dilemma->game = sortie_game_duplicate (game);
  dilemma->question = *question;
  dilemma->habit =
      (int)(sortie_autopilot (game, question, NULL) - sortie_question_get_action (question, 0));
  dilemma->start = start;
  dilemma->cues = cues;

  if (start != NULL)
    sortie_view_hide (start, 1U << question->seat);

  return dilemma;
}

SortieDilemma *
sortie_dilemma_new (const SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  if (game->rules == &sortie_mustangs)
    return new_dilemma (game, question, NULL, NULL);

  SortieGame *start = sortie_game_new_blank (game->rules, game->content);

  return new_dilemma (game, question, start, read_step (sortie_match_get_history (match), start));
}

SortieDilemma *
sortie_dilemma_new_at (const SortieGame *game,
                       const SortieQuestion *question,
                       const SortieGame *start,
                       const GArray *cues)
{
  if (game->rules == &sortie_mustangs)
    return new_dilemma (game, question, NULL, NULL);

  return new_dilemma (game, question, sortie_game_duplicate (start), g_array_copy ((GArray *)cues));
}

SortieDilemma *
sortie_dilemma_ref (const SortieDilemma *dilemma)
{
  return g_atomic_rc_box_acquire ((SortieDilemma *)dilemma);
}

static void
clear_dilemma (gpointer data)
{
  SortieDilemma *dilemma = data;

  g_object_unref (dilemma->game);
  g_clear_object (&dilemma->start);
  g_clear_pointer (&dilemma->cues, g_array_unref);
}

void
sortie_dilemma_unref (SortieDilemma *dilemma)
{
  g_atomic_rc_box_release_full (dilemma, clear_dilemma);
}
