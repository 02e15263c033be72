/* The advisor: information-set Monte Carlo tree search, for Mustangs. */
#pragma once

#include <gio/gio.h>

#include "core/table.h"

G_BEGIN_DECLS

#define SORTIE_DEFAULT_PLAYOUTS 400
#define SORTIE_MAX_PLAYOUTS 1000000

typedef struct
{
  int playouts;              /* for one question; 0 for the default */
  int n_threads;             /* 0 for every core; it has no bearing on the result */
  GCancellable *cancellable; /* may be NULL */
} SortieEffort;

typedef struct
{
  const SortieAction *action; /* of the question */
  double value;               /* the lead in victory points that the asked side can expect */
  double error;               /* the standard error of that */
  int playouts;
} SortieAdvice;

gboolean sortie_advisor_plays (const SortieRules *rules);

/**
 * sortie_advise:
 *
 * Ranks the legal actions from what the asked seat knows. It only reads @game and @question, and
 * may be called on any thread. If it is cancelled, it ranks them by the playouts made so far.
 *
 * Returns: a SortieAdvice for each legal action, best first
 */
GArray *sortie_advise (const SortieGame *game,
                       const SortieQuestion *question,
                       const SortieEffort *effort,
                       guint64 seed);

G_END_DECLS
