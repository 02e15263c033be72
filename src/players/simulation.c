#include "players/simulation.h"

#include <math.h>

#include "players/opening.h"
#include "players/parallel.h"
#include "players/players.h"

/* Whole numbers, so that the order in which games are added cannot change the result. */
typedef struct
{
  SortieSimulation counts;
  gint64 vp;
  gint64 vp_squared;
} Tally;

/* What one thread plays on. The table is big, so no two tallies share a cache line. */
typedef struct
{
  SortieGame *game;
  Tally tally;
  SortieQuickTable table;
} Board;

typedef struct
{
  const SortieGame *start;
  SortiePlayer player;
  guint64 seed;
  Board *boards; /* by worker */
} Series;

static void
count_game (Tally *tally, const SortieGame *game)
{
  SortieScore score = game->rules->get_score (game);

  tally->counts.games++;
  tally->counts.missions += score.missions;
  tally->counts.targets_destroyed += score.targets_destroyed;
  tally->counts.results[sortie_ref_get_value (game->result)]++;
  tally->vp += score.vp;
  tally->vp_squared += (gint64)score.vp * score.vp;
}

static void
add_tally (Tally *sum, const Tally *part)
{
  sum->counts.games += part->counts.games;
  sum->counts.missions += part->counts.missions;
  sum->counts.targets_destroyed += part->counts.targets_destroyed;
  sum->vp += part->vp;
  sum->vp_squared += part->vp_squared;

  for (int i = 0; i < SORTIE_MAX_RESULTS; i++)
    sum->counts.results[i] += part->counts.results[i];
}

static void
play_game (guint64 index, int worker, gpointer user_data)
{
  const Series *series = user_data;
  Board *board = &series->boards[worker];

  /* Made here, it lies in this thread's own memory. */
  if (board->game == NULL)
    board->game = sortie_game_new_blank (series->start->rules, series->start->content);

  sortie_game_copy (board->game, series->start);

  if (series->player.answer == sortie_autopilot)
    sortie_autopilot_play (&board->table, board->game, series->seed + index);
  else if (series->player.answer != NULL)
    sortie_quick_table_play (&board->table, board->game, series->player.answer,
                             series->seed + index);
  else
    sortie_players_play ((const SortiePlayer *[]){ &series->player, &series->player }, board->game,
                         series->seed + index, NULL, NULL);

  count_game (&board->tally, board->game);
}

static SortieSimulation
summarize (const Tally *tally)
{
  SortieSimulation simulation = tally->counts;
  double n = (double)simulation.games;

  if (simulation.games > 0)
    simulation.mean_vp = (double)tally->vp / n;

  if (simulation.games > 1)
    {
      double squares = (double)tally->vp_squared - (double)tally->vp * simulation.mean_vp;

      simulation.vp_error = sqrt (MAX (squares, 0) / (n - 1) / n);
    }

  return simulation;
}

SortieSimulation
sortie_simulate_player (
    const SortieGame *start, SortiePlayer player, guint64 n_games, guint64 seed, int n_threads)
{
  int n_boards = (int)MAX (MIN ((guint64)MAX (n_threads, 1), n_games), 1);
  g_autofree Board *boards = g_new0 (Board, n_boards);
  g_autoptr (SortieGame) opening = sortie_play_opening (start, player.answer);
  Series series = { opening, player, seed, boards };
  Tally sum = { 0 };

  g_assert (start->rules->results->n_terms <= SORTIE_MAX_RESULTS);

  /* The searches get the threads that the games leave over. */
  series.player.effort.n_threads = MAX (n_threads / n_boards, 1);
  sortie_run_in_parallel (n_games, n_boards, play_game, &series);

  for (int i = 0; i < n_boards; i++)
    {
      add_tally (&sum, &boards[i].tally);
      g_clear_object (&boards[i].game);
    }

  return summarize (&sum);
}

SortieSimulation
sortie_simulate (
    const SortieGame *start, SortiePlayerFunc player, guint64 n_games, guint64 seed, int n_threads)
{
  return sortie_simulate_player (start, (SortiePlayer){ player }, n_games, seed, n_threads);
}
