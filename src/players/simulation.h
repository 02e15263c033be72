#pragma once

#include "players/player.h"

G_BEGIN_DECLS

#define SORTIE_MAX_RESULTS 8

typedef struct
{
  guint64 games;
  guint64 missions;
  guint64 targets_destroyed;
  double mean_vp;
  double vp_error;                     /* the standard error of the mean */
  guint64 results[SORTIE_MAX_RESULTS]; /* indexed like the rules' results */
} SortieSimulation;

/* Plays copies of @start to their ends. Game i uses @seed + i, whatever the number of threads. */
SortieSimulation sortie_simulate (
    const SortieGame *start, SortiePlayerFunc player, guint64 n_games, guint64 seed, int n_threads);

/* The same for any player, the advisor too. */
SortieSimulation sortie_simulate_player (
    const SortieGame *start, SortiePlayer player, guint64 n_games, guint64 seed, int n_threads);

G_END_DECLS
