/* The advisor of all three games: it tries the actions of a question in playouts. A seed gives the
 * same result on any number of threads. Never pass the match's own seed. */
#pragma once

#include <gio/gio.h>

#include "core/advice.h"
#include "players/appraisal.h"
#include "players/dilemma.h"

G_BEGIN_DECLS

#define SORTIE_DEFAULT_PLAYOUTS 400
#define SORTIE_MAX_PLAYOUTS 1000000

typedef struct
{
  int playouts;              /* 0 for the default */
  int n_threads;             /* 0 for every core */
  GCancellable *cancellable; /* may be NULL; it is heeded before each playout */
} SortieEffort;

/**
 * SortieSearch:
 *
 * The playouts made so far for one dilemma. One thread at a time may use it.
 */
typedef struct _SortieSearch SortieSearch;

/* Among all legal actions. It keeps a reference to @dilemma. */
SortieSearch *sortie_search_new (const SortieDilemma *dilemma, guint64 seed);

/* Among the autopilot's choice and the actions with these indexes. */
SortieSearch *sortie_search_new_among (const SortieDilemma *dilemma,
                                       const int *indexes,
                                       int n_indexes,
                                       guint64 seed);

/* Among @courses, which are the dilemmas that some lines of play lead to from @dilemma. The
 * autopilot takes over at each, and they are valued for the seat of @dilemma. The first stands as
 * the autopilot's choice does, and the index of an advice is that of its course. */
SortieSearch *
sortie_search_new_between (const SortieDilemma *dilemma, GPtrArray *courses, guint64 seed);
void sortie_search_free (SortieSearch *search);

/* One slice: about so many playouts more, most of them for the likeliest actions, and at least one
 * for each. Slices that grow, such as by doubling, waste least. */
void sortie_search_run (SortieSearch *search, const SortieEffort *effort);

/* For a new search that is after the advised action alone: it drops the others as soon as they
 * trail, and stops once the choice is plain. */
void sortie_search_race (SortieSearch *search, const SortieEffort *effort);

int sortie_search_count_playouts (const SortieSearch *search);

/* A new array of SortieAdvice, best first, whose actions last as long as the dilemma. The first is
 * the advised one: the autopilot's choice, unless another is clearly better. */
GArray *sortie_search_rank (const SortieSearch *search);

/* The ranking of all actions after one slice. */
GArray *sortie_advise (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed);

/* The index of the action that the advisor plays. It races only where that is likely to pay, and
 * takes nothing back that the autopilot would keep. */
int sortie_advisor_choose (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed);

typedef struct
{
  SortieAdvice advised;
  SortieAdvice chosen; /* minus its over_best is what the choice costs */
} SortieJudgement;

/* Compares the action @chosen with the action @advised, on dice of their own. If @advised is -1,
 * sortie_advisor_choose() finds it first. Where the two are the same, no playout is spent on them.
 */
SortieJudgement sortie_judge (const SortieDilemma *dilemma,
                              int chosen,
                              int advised,
                              const SortieEffort *effort,
                              guint64 seed);

/* Compares the action @chosen of @later, which play led to from @dilemma, with the autopilot taking
 * over at @dilemma. Both are flown to the end, and valued for the seat of @dilemma. */
SortieJudgement sortie_judge_since (const SortieDilemma *dilemma,
                                    const SortieDilemma *later,
                                    int chosen,
                                    const SortieEffort *effort,
                                    guint64 seed);

/* The value and chances if the autopilot takes over here: it completes a half-made flight and flies
 * the mission, or in Mustangs the whole fight. */
SortieAdvice
sortie_foresee (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieSearch, sortie_search_free)

G_END_DECLS
