#include "players/duel.h"

#include <math.h>

#include "leader/duel-words.h"
#include "mustangs/campaign.h"
#include "mustangs/mustangs.h"
#include "mustangs/victory.h"
#include "players/opening.h"
#include "players/parallel.h"

/* One thread's game, and its sums: whole numbers, so that their order cannot change the result. */
typedef struct
{
  SortieGame *game;
  SortieDuel counts;
  gint64 vp;
  gint64 vp_squared;
} Board;

typedef struct
{
  const SortieGame *start;
  SortiePlayer player;
  SortiePlayer opponent;
  guint64 seed;
  Board *boards; /* by worker */
} Series;

static void
hear (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  SortieScore *score = user_data;

  score->targets_destroyed +=
      sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_ELIMINATED));
  score->missions +=
      sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_FIGHT_OVER));
}

/* The side that has won, or -1. */
static int
get_winner (const SortieGame *game)
{
  int result = sortie_ref_get_value (game->result);

  if (game->rules == &sortie_mustangs)
    return mustangs_result_get_winner (result);

  return result == SORTIE_DUEL_RESULT_TIE ? -1 : result;
}

static void
count_game (Board *board, MustangsSide side)
{
  const SortieGame *game = board->game;
  int winner = get_winner (game);
  gint64 vp = (side == MUSTANGS_ALLIES ? 1 : -1) * (gint64)game->rules->get_score (game).vp;

  board->counts.wins += winner == (int)side;
  board->counts.ties += winner < 0;
  board->vp += vp;
  board->vp_squared += vp * vp;

  if (winner >= 0)
    board->counts.side_wins[winner]++;
}

static void
play_game (guint64 index, int worker, gpointer user_data)
{
  const Series *series = user_data;
  Board *board = &series->boards[worker];
  MustangsSide side = index % MUSTANGS_N_SIDES;
  gboolean is_mustangs = board->game->rules == &sortie_mustangs;
  SortieScore score = { 0 }; /* counted apart, since the boards lie side by side */
  const SortiePlayer *players[MUSTANGS_N_SIDES];

  players[side] = &series->player;
  players[mustangs_side_get_enemy (side)] = &series->opponent;
  sortie_game_copy (board->game, series->start);
  sortie_players_play (players, board->game, series->seed + index, is_mustangs ? hear : NULL,
                       &score);

  if (!is_mustangs)
    score = board->game->rules->get_score (board->game);

  board->counts.missions += score.missions;
  board->counts.kills += score.targets_destroyed;
  board->counts.games_with_kill += score.targets_destroyed > 0;
  count_game (board, side);
}

static SortieDuel
summarize (const Board *boards, int n_boards, guint64 n_games)
{
  SortieDuel duel = { .games = n_games };
  double n = (double)n_games;
  gint64 vp = 0;
  gint64 vp_squared = 0;

  for (const Board *board = boards; board < boards + n_boards; board++)
    {
      duel.wins += board->counts.wins;
      duel.ties += board->counts.ties;
      duel.games_with_kill += board->counts.games_with_kill;
      duel.kills += board->counts.kills;
      duel.missions += board->counts.missions;
      vp += board->vp;
      vp_squared += board->vp_squared;

      for (int side = 0; side < MUSTANGS_N_SIDES; side++)
        duel.side_wins[side] += board->counts.side_wins[side];
    }

  duel.losses = n_games - duel.wins - duel.ties;

  if (n_games > 0)
    duel.mean_vp = (double)vp / n;
  if (n_games > 1)
    duel.vp_error = sqrt (MAX ((double)vp_squared - (double)vp * duel.mean_vp, 0) / (n - 1) / n);

  return duel;
}

SortieDuel
sortie_simulate_duel (const SortieGame *start,
                      const SortiePlayer *player,
                      const SortiePlayer *opponent,
                      guint64 n_games,
                      guint64 seed,
                      int n_threads)
{
  int n_boards = (int)MAX (MIN ((guint64)MAX (n_threads, 1), n_games), 1);
  g_autofree Board *boards = g_new0 (Board, n_boards);
  g_autoptr (SortieGame) opening =
      sortie_play_opening (start, player->answer == opponent->answer ? player->answer : NULL);
  Series series = { opening, *player, *opponent, seed, boards };

  /* The searches get the threads that the games leave over. */
  series.player.effort.n_threads = series.opponent.effort.n_threads = MAX (n_threads / n_boards, 1);

  for (int i = 0; i < n_boards; i++)
    boards[i].game = sortie_game_duplicate (start);

  sortie_run_in_parallel (n_games, n_boards, play_game, &series);

  for (int i = 0; i < n_boards; i++)
    g_object_unref (boards[i].game);

  return summarize (boards, n_boards, n_games);
}
