/* Private to the match: runs steps from a journal, and leaves them where the answers run out. */
#pragma once

#include "core/call.h"
#include "core/history.h"
#include "core/odds.h"
#include "core/table.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_STOP_NONE,      /* the step ran to its end */
  SORTIE_STOP_QUESTION,  /* the table's question is open */
  SORTIE_STOP_CALL,      /* the runner's call is open */
  SORTIE_STOP_CHANCE,    /* a preview came to a die or draw */
  SORTIE_STOP_MISFIT,    /* the journal, or a preview's actions, do not fit the rules */
  SORTIE_STOP_NOT_IN_BAG /* the next scripted draw cannot be drawn */
} SortieStop;

/* Where new dice and draws come from. */
typedef struct
{
  SortieRandom random;
  GQueue dice;          /* of numbers, used first */
  GQueue draws;         /* of ids, used first */
  SortieByHand by_hand; /* what must be called for */
  gboolean waived;      /* except for the next roll or draw */
} SortieChanceSource;

typedef void (*SortieHearFunc) (const SortieEvent *event, const SortieGame *game, gpointer data);

typedef struct
{
  SortieTable table;

  SortieChapter *chapter;
  guint next_entry;
  guint next_event; /* those before the end of the log have been heard already */

  /* In play, what the journal lacks comes from @chance and is written to the chapter. */
  SortieChanceSource *chance;
  SortieHearFunc hear;
  gpointer hear_data;
  SortieCall call;

  /* In a preview, @chance is NULL and nothing is written. */
  const char *const *trial_actions;
  SortieOdds *odds;

  gpointer exit; /* the jmp_buf of the running step */
  SortieStop stop;
} SortieRunner;

/* A runner with a game of its own like @model. */
SortieRunner *sortie_runner_new (const SortieGame *model);
void sortie_runner_free (SortieRunner *runner);

/* Puts the game and the cursors at the start of the current step of @history. */
void sortie_runner_seek (SortieRunner *runner, const SortieHistory *history);

SortieStop sortie_runner_run_step (SortieRunner *runner);

/* Runs the journal of @chapter from its start, and hears all of its events anew. */
void sortie_runner_run_chapter (SortieRunner *runner, const SortieChapter *chapter);

G_END_DECLS
