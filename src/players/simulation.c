#include "players/simulation.h"

#include <math.h>

/* Whole numbers, so that the order in which games are added cannot change the result. */
typedef struct
{
  SortieSimulation counts;
  gint64 vp;
  gint64 vp_squared;
} Tally;

/* One thread's games: @first, @first + @stride and so on, below @n_games. */
typedef struct
{
  const SortieGame *start;
  SortiePlayer player;
  guint64 seed;
  guint64 first;
  guint64 stride;
  guint64 n_games;
  GThread *thread;
  Tally tally;
} Share;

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

static gpointer
play_share (gpointer user_data)
{
  Share *share = user_data;
  g_autoptr (SortieGame) game = sortie_game_duplicate (share->start);
  g_autofree SortieQuickTable *table = g_new0 (SortieQuickTable, 1);

  for (guint64 i = share->first; i < share->n_games; i += share->stride)
    {
      sortie_game_copy (game, share->start);

      if (share->player.answer != NULL)
        sortie_quick_table_play (table, game, share->player.answer, share->seed + i);
      else
        sortie_players_play ((const SortiePlayer *[]){ &share->player, &share->player }, game,
                             share->seed + i, NULL, NULL);

      count_game (&share->tally, game);
    }

  return NULL;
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
  guint64 n_shares = MIN ((guint64)MAX (n_threads, 1), n_games);
  g_autofree Share *shares = g_new0 (Share, n_shares);
  Tally sum = { 0 };

  g_assert (start->rules->results->n_terms <= SORTIE_MAX_RESULTS);

  /* The searches get the threads that the games leave over. */
  player.effort.n_threads = MAX (n_threads / (int)MAX (n_shares, 1), 1);

  for (guint64 i = 0; i < n_shares; i++)
    {
      shares[i] =
          (Share){ start, player, seed, .first = i, .stride = n_shares, .n_games = n_games };
      shares[i].thread = g_thread_new ("simulation", play_share, &shares[i]);
    }

  for (guint64 i = 0; i < n_shares; i++)
    {
      g_thread_join (shares[i].thread);
      add_tally (&sum, &shares[i].tally);
    }

  return summarize (&sum);
}

SortieSimulation
sortie_simulate (
    const SortieGame *start, SortiePlayerFunc player, guint64 n_games, guint64 seed, int n_threads)
{
  return sortie_simulate_player (start, (SortiePlayer){ player }, n_games, seed, n_threads);
}
