#include "app/computer.h"

#include "players/player.h"

#define LONG_THOUGHT G_USEC_PER_SEC

typedef struct
{
  SortieDilemma *dilemma;
  SortieSitter strength;
  SortieRandom random;
} Problem;

static void
free_problem (gpointer data)
{
  Problem *problem = data;

  sortie_dilemma_unref (problem->dilemma);
  g_free (problem);
}

static void
think (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Problem *problem = data;
  gboolean searches = problem->strength != SORTIE_SITTER_EASY;
  gint64 start = g_get_monotonic_time ();
  SortiePlayer player;

  sortie_player_init (&player, searches ? "advisor" : "autopilot");
  player.effort.cancellable = cancellable;

  int action = sortie_player_choose (&player, problem->dilemma, &problem->random);

  /* A search must know its budget beforehand, and the quick one has shown what a second holds. */
  if (searches && problem->strength == SORTIE_SITTER_HARD)
    {
      gint64 taken = MAX (g_get_monotonic_time () - start, 1);
      gint64 playouts = SORTIE_DEFAULT_PLAYOUTS * (LONG_THOUGHT - taken) / taken;

      player.effort.playouts = (int)MIN (playouts, SORTIE_MAX_PLAYOUTS);
      if (playouts > SORTIE_DEFAULT_PLAYOUTS)
        action = sortie_player_choose (&player, problem->dilemma, &problem->random);
    }

  g_task_return_int (task, action);
}

void
sortie_computer_think_async (const SortieMatch *match,
                             SortieSitter strength,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  const SortieHistory *history = sortie_match_get_history (match);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Problem *problem = g_new0 (Problem, 1);

  problem->dilemma = sortie_dilemma_new (match);
  problem->strength = strength;
  problem->random = sortie_random_apart_from (history->seed);
  problem->random.n_used = sortie_history_get_last_chapter (history)->journal->len;

  /* Drawing comes first, however fast the answers follow each other. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_source_tag (task, sortie_computer_think_async);
  g_task_set_task_data (task, problem, free_problem);
  g_task_run_in_thread (task, think);
}

int
sortie_computer_think_finish (GAsyncResult *result)
{
  return (int)g_task_propagate_int (G_TASK (result), NULL);
}
