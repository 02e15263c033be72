/* Simulation of a two-sided game, with a computer player for each side. */
#pragma once

#include "players/player.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 games;
  guint64 wins; /* the player's */
  guint64 losses;
  guint64 ties;
  guint64 side_wins[2]; /* by side, whoever played it */
  guint64 games_with_kill;
  guint64 kills;
  guint64 missions;
  double mean_vp;  /* the player's points less the opponent's */
  double vp_error; /* the standard error of the mean */
} SortieDuel;

/* Plays copies of @start to their ends. Game i uses @seed + i, whatever the number of threads, and
 * @player takes the first side in even games and the second in odd ones. */
SortieDuel sortie_simulate_duel (const SortieGame *start,
                                 const SortiePlayer *player,
                                 const SortiePlayer *opponent,
                                 guint64 n_games,
                                 guint64 seed,
                                 int n_threads);

G_END_DECLS
