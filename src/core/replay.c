#include "core/replay.h"

#include "core/runner.h"
#include "core/same-event.h"

typedef struct
{
  const GArray *log;
  guint n_told;
  gboolean has_strayed;
  SortieWatchFunc func;
  gpointer user_data;
} Retelling;

static void
tell_if_logged (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  Retelling *retelling = user_data;

  if (retelling->has_strayed || retelling->n_told == retelling->log->len)
    return;

  const SortieEvent *logged = &g_array_index (retelling->log, SortieEvent, retelling->n_told);

  retelling->has_strayed = !sortie_event_is_same (event, logged);
  if (retelling->has_strayed)
    return;

  retelling->n_told++;
  retelling->func (event, game, retelling->user_data);
}

gboolean
sortie_match_replay (const SortieMatch *match,
                     guint index,
                     SortieWatchFunc func,
                     gpointer user_data)
{
  const SortieChapter *chapter = sortie_match_get_history (match)->chapters->pdata[index];
  Retelling retelling = { chapter->log, .func = func, .user_data = user_data };
  SortieRunner *runner = sortie_runner_new (sortie_match_get_game (match));
  SortieChanceSource chance = { 0 };

  runner->chance = &chance;
  runner->hear = tell_if_logged;
  runner->hear_data = &retelling;
  sortie_runner_run_chapter (runner, chapter);
  sortie_runner_free (runner);

  return retelling.n_told == chapter->log->len;
}

SortieMatch *
sortie_match_copy (const SortieMatch *match)
{
  return sortie_match_resume (sortie_match_get_game (match),
                              sortie_history_copy (sortie_match_get_history (match)), NULL);
}

SortieMatch *
sortie_history_branch (const SortieGame *model,
                       const SortieHistory *past,
                       guint index,
                       guint64 seed)
{
  SortieHistory *history = sortie_history_copy (past);

  history->seed = seed;
  sortie_history_cut (history, index, 0, 0);
  sortie_history_set_step (history, sortie_history_get_last_chapter (history)->position, 0, 0);

  return sortie_match_resume (model, history, NULL);
}

SortieMatch *
sortie_match_branch (const SortieMatch *match, guint index, guint64 seed)
{
  return sortie_history_branch (sortie_match_get_game (match), sortie_match_get_history (match),
                                index, seed);
}
