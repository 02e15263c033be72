/* What a review finds. It stands here because players/ works it out and report/ words it. */
#pragma once

#include "core/advice.h"
#include "core/game.h"

G_BEGIN_DECLS

#define SORTIE_MAX_MISTAKES 3
#define SORTIE_MAX_NAMED_ANSWERS 3

/* An answer, with the position and question that it was given at. */
typedef struct
{
  const SortieGame *game;
  const SortieQuestion *question;
  const SortieAction *action;
} SortieAnswer;

/* A decision that was clearly worse than another. It may be made of several answers, as a flight
 * is; then the better one is to leave them all to the autopilot. */
typedef struct
{
  SortieAnswer answers[SORTIE_MAX_NAMED_ANSWERS]; /* the first of them */
  int n_answers;                                  /* in all */
  guint n_events;                                 /* of the chapter's log, before it */

  SortieAdvice better; /* its action is one of the first answer's question */
  SortieAdvice chosen; /* minus its over_best is the cost */
} SortieMistake;

/**
 * SortieReview:
 *
 * One mission or fight, for one seat. The figures are in victory points, on the advisor's scale.
 * They are whole tenths, and @expected, @decisions and @luck add up to @result.
 */
typedef struct
{
  guint chapter;
  int seat;
  gboolean has_opponent;

  double expected;  /* of the autopilot, at the first question */
  double decisions; /* what departing from it clearly gained or cost; an opponent's count too */
  double luck;
  double result;
  double expected_error; /* standard errors */
  double decisions_error;

  int n_answers; /* of the seat */

  SortieMistake mistakes[SORTIE_MAX_MISTAKES]; /* the seat's own, costliest first */
  int n_mistakes;

  GPtrArray *kept; /* owns what the mistakes point to */
} SortieReview;

G_END_DECLS
