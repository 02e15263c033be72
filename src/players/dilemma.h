/* A question, with all that a playout needs to start from it, and nothing of the dice to come. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/**
 * SortieDilemma:
 *
 * It never changes, and any thread may read it or hold a reference.
 */
typedef struct
{
  SortieGame *game;        /* at the question */
  SortieQuestion question; /* with its legal actions in the match's order */
  int habit;               /* the index of the autopilot's choice */

  /* A Leader game asks in the middle of a step. So a playout runs that step again from @start, and
   * takes its first answers, dice and picks from @cues. */
  SortieGame *start;
  GArray *cues; /* of int: an action's index, a die, or a candidate's index */
} SortieDilemma;

/* A snapshot of @match, which must have a question. */
SortieDilemma *sortie_dilemma_new (const SortieMatch *match);

/* The same without a match: @start and @cues led to @question in @game. Mustangs needs neither. */
SortieDilemma *sortie_dilemma_new_at (const SortieGame *game,
                                      const SortieQuestion *question,
                                      const SortieGame *start,
                                      const GArray *cues);

SortieDilemma *sortie_dilemma_ref (const SortieDilemma *dilemma);
void sortie_dilemma_unref (SortieDilemma *dilemma);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieDilemma, sortie_dilemma_unref)

G_END_DECLS
