/* The root's actions share the playouts by sequential halving: each round drops the worse half.
 * Playout i of every action has the same secrets and dice. Playouts run in batches, which read the
 * tree together and are then recorded in order, so threads have no bearing on the result. */
#include "players/advisor.h"

#include <math.h>

#include "mustangs/mustangs.h"
#include "players/mustangs/autopilot.h"
#include "players/mustangs/playout.h"
#include "players/parallel.h"

#define BATCH 128

/* A head start for the autopilot's choice, in victory points over all its playouts. It settles
 * ties, and outweighs the noise of the first few. */
#define HEAD_START 2.0

/* Enough to halve SORTIE_MAX_ACTIONS down to one. */
#define MAX_ROUNDS 12

typedef struct
{
  const SortieAction *action;
  int playouts;
  double head_start;
  double sum;
  double squares;
  int last_round;
  double means[MAX_ROUNDS]; /* after each round that it took part in */
} Candidate;

typedef struct
{
  Candidate *candidate;
  guint64 seed;
  gboolean made;
  double value;
  SortieLine line;
} Trial;

typedef struct
{
  const SortieGame *game;
  const SortieQuestion *question;
  GCancellable *cancellable;
  guint64 seed;
  int n_threads;
  SortieTree *tree;
  MustangsPlayout *playouts[BATCH]; /* by worker, made when first needed */
  Trial trials[BATCH];
} Search;

gboolean
sortie_advisor_plays (const SortieRules *rules)
{
  return rules == &sortie_mustangs;
}

static void
make_trial (guint64 task, int worker, gpointer user_data)
{
  Search *search = user_data;
  Trial *trial = &search->trials[task];

  trial->made = !g_cancellable_is_cancelled (search->cancellable);
  if (!trial->made)
    return;

  if (search->playouts[worker] == NULL)
    search->playouts[worker] = mustangs_playout_new (search->game, search->question, search->tree);

  trial->value = mustangs_playout_run (search->playouts[worker], trial->candidate->action,
                                       trial->seed, &trial->line);
}

static void
run_batch (Search *search, int n_trials)
{
  sortie_run_in_parallel (n_trials, search->n_threads, make_trial, search);

  for (const Trial *trial = search->trials; trial < search->trials + n_trials; trial++)
    if (trial->made)
      {
        trial->candidate->playouts++;
        trial->candidate->sum += trial->value;
        trial->candidate->squares += trial->value * trial->value;
        sortie_tree_record (search->tree, &trial->line, trial->value);
      }
}

/* Gives each of the first @n_candidates another @n_each playouts. */
static void
run_round (Search *search, Candidate *candidates, int n_candidates, int n_each)
{
  int n_before = candidates[0].playouts;
  int n_trials = 0;

  for (int i = 0; i < n_each && !g_cancellable_is_cancelled (search->cancellable); i++)
    for (int j = 0; j < n_candidates; j++)
      {
        search->trials[n_trials].candidate = &candidates[j];
        search->trials[n_trials].seed = sortie_random_apart_from (search->seed + n_before + i).seed;

        if (++n_trials == BATCH)
          {
            run_batch (search, n_trials);
            n_trials = 0;
          }
      }

  run_batch (search, n_trials);
}

static double
get_mean (const Candidate *candidate)
{
  return (candidate->sum + candidate->head_start) / MAX (candidate->playouts, 1);
}

static double
get_error (const Candidate *candidate)
{
  double n = candidate->playouts;

  return n < 2 ? 0
               : sqrt (MAX (candidate->squares - candidate->sum * candidate->sum / n, 0) / (n - 1)
                       / n);
}

/* Best first, and last those that a cancelled search never came to. */
static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if ((first->playouts == 0) != (second->playouts == 0))
    return first->playouts == 0 ? 1 : -1;

  return (get_mean (first) < get_mean (second)) - (get_mean (first) > get_mean (second));
}

static int
compare_advice (gconstpointer a, gconstpointer b)
{
  const SortieAdvice *first = a;
  const SortieAdvice *second = b;

  return (first->value < second->value) - (first->value > second->value);
}

static void
halve (Search *search, Candidate *candidates, int n_candidates, int budget)
{
  int n_rounds = (int)g_bit_storage (MAX (n_candidates - 1, 1));

  for (int round = 0; round < n_rounds; round++, n_candidates = (n_candidates + 1) / 2)
    {
      run_round (search, candidates, n_candidates, MAX (budget / n_rounds / n_candidates, 1));
      g_qsort_with_data (candidates, n_candidates, sizeof *candidates, compare_candidates, NULL);

      for (int i = 0; i < n_candidates; i++)
        {
          candidates[i].last_round = round;
          candidates[i].means[round] = get_mean (&candidates[i]);
        }
    }
}

/* An action that dropped out is valued by how far it trailed the best one on the same dice. */
static GArray *
rank (const Candidate *candidates, int n_candidates)
{
  GArray *ranking = g_array_sized_new (FALSE, FALSE, sizeof (SortieAdvice), n_candidates);
  const Candidate *best = &candidates[0];

  for (const Candidate *each = candidates; each < candidates + n_candidates; each++)
    {
      double lag = MAX (best->means[each->last_round] - each->means[each->last_round], 0);
      SortieAdvice advice = { each->action, best->sum / MAX (best->playouts, 1) - lag,
                              get_error (each), each->playouts };

      g_array_append_val (ranking, advice);
    }

  g_array_sort (ranking, compare_advice);

  return ranking;
}

GArray *
sortie_advise (const SortieGame *game,
               const SortieQuestion *question,
               const SortieEffort *effort,
               guint64 seed)
{
  g_return_val_if_fail (sortie_advisor_plays (game->rules), NULL);

  g_autoptr (SortieTree) tree = sortie_tree_new ();
  g_autofree Search *search = g_new0 (Search, 1);
  g_autofree Candidate *candidates = g_new0 (Candidate, question->n_actions);
  const SortieAction *habit = mustangs_autopilot (game, question);

  search->game = game;
  search->question = question;
  search->cancellable = effort->cancellable;
  search->seed = sortie_random_apart_from (seed).seed;
  search->n_threads = effort->n_threads > 0 ? effort->n_threads : (int)g_get_num_processors ();
  search->tree = tree;

  for (int i = 0; i < question->n_actions; i++)
    {
      candidates[i].action = sortie_question_get_action (question, i);
      candidates[i].head_start = candidates[i].action == habit ? HEAD_START : 0;
    }

  halve (search, candidates, question->n_actions,
         effort->playouts > 0 ? effort->playouts : SORTIE_DEFAULT_PLAYOUTS);

  for (int i = 0; i < BATCH; i++)
    g_clear_pointer (&search->playouts[i], mustangs_playout_free);

  return rank (candidates, question->n_actions);
}
