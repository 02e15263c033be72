/* Playout i of every action has the same secrets and dice, so actions are compared in pairs, each
 * with the autopilot's choice. Playouts run in batches, which read the tree together and are then
 * recorded in order, so threads have no bearing on the result. */
#include "players/advisor.h"

#include <math.h>

#include "mustangs/mustangs.h"
#include "players/contenders.h"
#include "players/parallel.h"
#include "players/playout.h"

#define BATCH 128

/* A gap is clear if it is so many standard errors wide, and more than a trifle. */
#define CLEAR_ERRORS 2.0
#define TRIFLE 0.01

/* A few playouts may all miss a rare turn of events. So the error of a gap counts one more pair,
 * which differs by so many victory points. */
#define SURPRISE 1.0

typedef struct
{
  const SortieDilemma *dilemma; /* the search's, or one that play leads to from there */
  int index;
  GArray *samples; /* of SortieSample, by playout */
  SortieGap gap;   /* over the autopilot's choice */
} Candidate;

struct _SortieSearch
{
  SortieDilemma *dilemma;
  GPtrArray *courses; /* for sortie_search_new_between() */
  guint64 seed;
  SortieTree *tree;      /* for Mustangs, unless this is a forecast */
  Candidate *candidates; /* the autopilot's choice, and then its rivals, the likeliest first */
  int n_candidates;
  int budget; /* of all slices so far */

  const SortieEffort *effort;      /* of this slice */
  SortieSandbox *sandboxes[BATCH]; /* by worker, made when first needed */
  SortieTrial trials[BATCH];
  Candidate *tried[BATCH]; /* NULL for a trial that was cancelled */
};

static void
add_candidate (SortieSearch *search, int index)
{
  search->candidates[search->n_candidates++] =
      (Candidate){ search->dilemma, index, g_array_new (FALSE, FALSE, sizeof (SortieSample)) };
}

SortieSearch *
sortie_search_new_among (const SortieDilemma *dilemma,
                         const int *indexes,
                         int n_indexes,
                         guint64 seed)
{
  SortieSearch *search = g_new0 (SortieSearch, 1);

  search->dilemma = sortie_dilemma_ref (dilemma);
  search->seed = sortie_random_apart_from (seed).seed;
  search->tree = dilemma->game->rules == &sortie_mustangs ? sortie_tree_new () : NULL;
  search->candidates = g_new (Candidate, n_indexes + 1);
  add_candidate (search, dilemma->habit);

  for (int i = 0; i < n_indexes; i++)
    if (indexes[i] != dilemma->habit)
      add_candidate (search, indexes[i]);

  return search;
}

SortieSearch *
sortie_search_new (const SortieDilemma *dilemma, guint64 seed)
{
  int indexes[SORTIE_MAX_ACTIONS] = { 0 };

  for (int i = 0; i < dilemma->question.n_actions; i++)
    indexes[i] = i;

  return sortie_search_new_among (dilemma, indexes, dilemma->question.n_actions, seed);
}

SortieSearch *
sortie_search_new_between (const SortieDilemma *dilemma, GPtrArray *courses, guint64 seed)
{
  SortieSearch *search = sortie_search_new_among (dilemma, NULL, 0, seed);

  g_clear_pointer (&search->tree, sortie_tree_free);
  search->courses = g_ptr_array_ref (courses);
  search->candidates = g_renew (Candidate, search->candidates, courses->len);

  for (guint i = 0; i < courses->len; i++)
    {
      if (i > 0)
        add_candidate (search, 0);

      search->candidates[i].dilemma = courses->pdata[i];
      search->candidates[i].index = (int)i;
    }

  return search;
}

void
sortie_search_free (SortieSearch *search)
{
  for (int i = 0; i < BATCH; i++)
    if (search->sandboxes[i] != NULL)
      {
        g_object_unref (search->sandboxes[i]->game);
        g_free (search->sandboxes[i]);
      }

  for (int i = 0; i < search->n_candidates; i++)
    g_array_unref (search->candidates[i].samples);

  g_clear_pointer (&search->tree, sortie_tree_free);
  g_clear_pointer (&search->courses, g_ptr_array_unref);
  sortie_dilemma_unref (search->dilemma);
  g_free (search->candidates);
  g_free (search);
}

static const SortieAction *
get_action (const SortieSearch *search, const Candidate *candidate)
{
  const SortieDilemma *dilemma = candidate->dilemma;

  return sortie_question_get_action (&dilemma->question,
                                     search->courses != NULL ? dilemma->habit : candidate->index);
}

static int
count_samples (const Candidate *candidate)
{
  return (int)candidate->samples->len;
}

static const SortieSample *
get_sample (const Candidate *candidate, int number)
{
  return &g_array_index (candidate->samples, SortieSample, number);
}

int
sortie_search_count_playouts (const SortieSearch *search)
{
  int count = 0;

  for (int i = 0; i < search->n_candidates; i++)
    count += count_samples (&search->candidates[i]);

  return count;
}

static double
get_error (double sum, double squares, int n)
{
  return sqrt (MAX (squares - sum * sum / n, 0) / MAX (n - 1, 1) / n);
}

/* Over the playouts that both have had. */
static SortieGap
measure_gap (const Candidate *candidate, const Candidate *other)
{
  int n = MIN (count_samples (candidate), count_samples (other));
  double sum = 0;
  double squares = SURPRISE * SURPRISE;

  if (n == 0 || candidate == other)
    return (SortieGap){ 0 };

  for (int i = 0; i < n; i++)
    {
      double difference = get_sample (candidate, i)->value - get_sample (other, i)->value;

      sum += difference;
      squares += difference * difference;
    }

  SortieGap gap = { sum / n, get_error (sum, squares, n) };

  if (n >= 4 && fabs (gap.mean) > CLEAR_ERRORS * gap.error + TRIFLE)
    gap.clearly = gap.mean > 0 ? 1 : -1;

  return gap;
}

static gboolean
is_cancelled (const SortieSearch *search)
{
  return g_cancellable_is_cancelled (search->effort->cancellable);
}

static void
make_trial (guint64 task, int worker, gpointer user_data)
{
  SortieSearch *search = user_data;
  const SortieGame *game = search->dilemma->game;

  if (is_cancelled (search))
    {
      search->tried[task] = NULL;
      return;
    }

  if (search->sandboxes[worker] == NULL)
    {
      search->sandboxes[worker] = g_new (SortieSandbox, 1);
      search->sandboxes[worker]->game = sortie_game_duplicate (game);
    }

  if (game->rules == &sortie_mustangs)
    mustangs_play_out (search->sandboxes[worker], &search->trials[task]);
  else
    sortie_leader_play_out (search->sandboxes[worker], &search->trials[task]);
}

/* In a fight, one side's loss is the other's success. A Leader game's chances are the flight's. */
static void
change_sides (SortieSample *sample, const SortieGame *game)
{
  const SortieSample theirs = *sample;

  sample->value = -theirs.value;

  if (game->rules == &sortie_mustangs)
    {
      sample->success = theirs.loss;
      sample->loss = theirs.success;
    }
}

static void
run_batch (SortieSearch *search, int n_trials)
{
  int n_threads = search->effort->n_threads;

  sortie_run_in_parallel (n_trials, n_threads > 0 ? n_threads : (int)g_get_num_processors (),
                          make_trial, search);

  for (int i = 0; i < n_trials && search->tried[i] != NULL; i++)
    {
      SortieTrial *trial = &search->trials[i];

      /* Even and odd seats are on opposite sides. */
      if ((trial->dilemma->question.seat + search->dilemma->question.seat) % 2 != 0)
        change_sides (&trial->sample, search->dilemma->game);

      g_array_append_val (search->tried[i]->samples, trial->sample);

      if (search->tree != NULL)
        sortie_tree_record (search->tree, &trial->line, trial->sample.value);
    }
}

static int
compare_rivals (gconstpointer a, gconstpointer b, gpointer user_data)
{
  double first = ((const Candidate *)a)->gap.mean;
  double second = ((const Candidate *)b)->gap.mean;

  return (first < second) - (first > second);
}

/* Brings the autopilot's choice and the first @n_rivals up to @n_each playouts, and sorts those. */
static void
run_round (SortieSearch *search, int n_rivals, int n_each)
{
  Candidate *const end = search->candidates + 1 + n_rivals;
  int n_trials = 0;

  for (int number = 0; number < n_each && !is_cancelled (search); number++)
    for (Candidate *each = search->candidates; each < end; each++)
      {
        if (number < count_samples (each))
          continue;

        search->tried[n_trials] = each;
        search->trials[n_trials] = (SortieTrial){ each->dilemma, get_action (search, each),
                                                  search->seed, number, search->tree };

        if (++n_trials == BATCH)
          {
            run_batch (search, n_trials);
            n_trials = 0;
          }
      }

  run_batch (search, n_trials);

  for (Candidate *each = search->candidates + 1; each < end; each++)
    each->gap = measure_gap (each, search->candidates);

  g_qsort_with_data (search->candidates + 1, n_rivals, sizeof (Candidate), compare_rivals, NULL);
}

static int
begin_slice (SortieSearch *search, const SortieEffort *effort)
{
  search->effort = effort;
  search->budget += effort->playouts > 0 ? effort->playouts : SORTIE_DEFAULT_PLAYOUTS;

  return search->budget;
}

/* Sequential halving: each round has an even share, and drops the worse half of the rivals. A later
 * slice goes through the rounds again, and makes only the playouts that are missing. */
void
sortie_search_run (SortieSearch *search, const SortieEffort *effort)
{
  int left = begin_slice (search, effort);
  int n_rivals = search->n_candidates - 1;
  int n_each = 0;

  for (int n_rounds = n_rivals > 1 ? (int)g_bit_storage (n_rivals - 1) + 1 : 1; n_rounds > 0;
       n_rounds--, n_rivals = (n_rivals + 1) / 2)
    {
      int n_more = MAX (left / n_rounds / (n_rivals + 1), n_each == 0);

      n_each += n_more;
      left -= n_more * (n_rivals + 1);
      run_round (search, n_rivals, n_each);
    }
}

void
sortie_search_race (SortieSearch *search, const SortieEffort *effort)
{
  int left = begin_slice (search, effort);
  int n_rivals = search->n_candidates - 1;
  const Candidate *rivals = search->candidates + 1;
  int n_more = CLAMP (left / 2 / (n_rivals + 1), 1, SORTIE_PLAYOUTS_A_BLOCK);

  for (int n_each = 0; n_rivals > 0 && n_more > 0 && !is_cancelled (search);)
    {
      n_each += n_more;
      left -= n_more * (n_rivals + 1);
      run_round (search, n_rivals, n_each);

      for (n_rivals = (n_rivals + 1) / 2; n_rivals > 0; n_rivals--)
        if (rivals[n_rivals - 1].gap.mean > 2 * TRIFLE)
          break;

      if (n_rivals == 1 && rivals[0].gap.mean > (CLEAR_ERRORS + 1) * rivals[0].gap.error)
        break;

      n_more = MIN (n_each, left / (n_rivals + 1));
    }
}

/* Of the rivals that are clearly better, the one that is surest to be worth most. */
static const Candidate *
find_advised (const SortieSearch *search)
{
  const Candidate *advised = search->candidates;
  double best = 0;

  for (const Candidate *each = advised + 1; each < search->candidates + search->n_candidates;
       each++)
    if (each->gap.clearly > 0 && each->gap.mean - CLEAR_ERRORS * each->gap.error > best)
      {
        advised = each;
        best = each->gap.mean - CLEAR_ERRORS * each->gap.error;
      }

  /* Gaps over unequal numbers of playouts can mislead, as the tree grows in between. */
  for (const Candidate *each = search->candidates + 1;
       each < search->candidates + search->n_candidates; each++)
    if (each->gap.clearly > 0 && measure_gap (each, advised).clearly > 0)
      advised = each;

  return advised;
}

/* Over its first @n playouts, of which there is at least one. */
static SortieChances
count_chances (const Candidate *candidate, int n)
{
  SortieChances sums = { 0 };

  for (int i = 0; i < n; i++)
    {
      sums.success += get_sample (candidate, i)->success;
      sums.loss += get_sample (candidate, i)->loss;
      sums.stress += get_sample (candidate, i)->stress;
    }

  return (SortieChances){ sums.success / n, sums.loss / n, sums.stress / n };
}

/* From its own playouts alone. */
static SortieAdvice
sum_up (const SortieSearch *search, const Candidate *candidate)
{
  int n = count_samples (candidate);
  SortieAdvice advice = { get_action (search, candidate), candidate->index,
                          candidate == search->candidates, .playouts = n,
                          .over_autopilot = candidate->gap };
  double sum = 0;
  double squares = n == 1 ? SURPRISE * SURPRISE : 0;

  if (n == 0)
    return advice;

  for (int i = 0; i < n; i++)
    {
      double value = get_sample (candidate, i)->value;

      sum += value;
      squares += value * value;
    }

  advice.value = sum / n;
  advice.error = get_error (sum, squares, n);
  advice.chances = count_chances (candidate, n);

  return advice;
}

/* The chance that is to @whole as @own is to @part. Where @own differs from @part, never and always
 * stay as they are. */
static double
scale_chance (double own, double part, double whole)
{
  if (own == part)
    return whole;

  return own < part ? own / part * whole : 1 - (1 - own) / (1 - part) * (1 - whole);
}

/* An action that dropped out early is valued by how it compared on the same dice, so the luck of
 * its few playouts does not count. */
static SortieAdvice
sum_up_beside (const SortieSearch *search,
               const Candidate *candidate,
               const Candidate *best,
               double best_value)
{
  SortieAdvice advice = sum_up (search, candidate);

  advice.over_best = measure_gap (candidate, best);
  advice.value = best_value + MIN (advice.over_best.mean, 0);

  if (advice.playouts > 0 && advice.playouts < count_samples (best))
    {
      SortieChances own = advice.chances;
      SortieChances part = count_chances (best, advice.playouts);
      SortieChances whole = count_chances (best, count_samples (best));

      advice.chances = (SortieChances){ scale_chance (own.success, part.success, whole.success),
                                        scale_chance (own.loss, part.loss, whole.loss),
                                        own.stress - part.stress + whole.stress };
    }

  return advice;
}

/* Equals go by their playouts, since the search gave more to the likelier. */
static int
compare_advice (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const SortieAdvice *first = a;
  const SortieAdvice *second = b;

  if (first->value == second->value)
    return second->playouts - first->playouts;

  return first->value < second->value ? 1 : -1;
}

GArray *
sortie_search_rank (const SortieSearch *search)
{
  GArray *ranking = g_array_sized_new (FALSE, FALSE, sizeof (SortieAdvice), search->n_candidates);
  const Candidate *best = find_advised (search);
  SortieAdvice advised = sum_up (search, best);

  g_array_append_val (ranking, advised);

  for (int i = 0; i < search->n_candidates; i++)
    if (&search->candidates[i] != best)
      {
        SortieAdvice advice = sum_up_beside (search, &search->candidates[i], best, advised.value);

        g_array_append_val (ranking, advice);
      }

  g_qsort_with_data (&g_array_index (ranking, SortieAdvice, 1), search->n_candidates - 1,
                     sizeof (SortieAdvice), compare_advice, NULL);

  return ranking;
}

GArray *
sortie_advise (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed)
{
  g_autoptr (SortieSearch) search = sortie_search_new (dilemma, seed);

  sortie_search_run (search, effort);

  return sortie_search_rank (search);
}

int
sortie_advisor_choose (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed)
{
  int indexes[SORTIE_MAX_ACTIONS];
  int n_indexes = sortie_list_contenders (
      dilemma->game, &dilemma->question,
      sortie_question_get_action (&dilemma->question, dilemma->habit), indexes);

  if (n_indexes == 0)
    return dilemma->habit;

  g_autoptr (SortieSearch) search = sortie_search_new_among (dilemma, indexes, n_indexes, seed);

  /* A playout of Mustangs improves as the tree grows, so it is too early to stop. */
  if (search->tree != NULL)
    sortie_search_run (search, effort);
  else
    sortie_search_race (search, effort);

  return find_advised (search)->index;
}

SortieJudgement
sortie_judge (
    const SortieDilemma *dilemma, int chosen, int advised, const SortieEffort *effort, guint64 seed)
{
  if (advised < 0)
    advised = sortie_advisor_choose (dilemma, effort, ~seed);

  g_autoptr (SortieSearch) search = sortie_search_new_among (dilemma, NULL, 0, seed);
  SortieJudgement judgement;

  /* Here the advised action stands in the autopilot's place. */
  search->candidates = g_renew (Candidate, search->candidates, 2);
  search->candidates[0].index = advised;
  add_candidate (search, chosen);

  if (chosen != advised)
    sortie_search_run (search, effort);

  judgement.advised = sum_up (search, &search->candidates[0]);
  judgement.chosen = sum_up_beside (search, &search->candidates[1], &search->candidates[0],
                                    judgement.advised.value);
  judgement.advised.is_autopilots = advised == dilemma->habit;
  judgement.chosen.is_autopilots = chosen == dilemma->habit;
  judgement.chosen.over_autopilot =
      advised == dilemma->habit ? judgement.chosen.over_best : (SortieGap){ 0 };

  if (chosen == dilemma->habit)
    judgement.advised.over_autopilot = measure_gap (&search->candidates[0], &search->candidates[1]);

  return judgement;
}

SortieJudgement
sortie_judge_since (const SortieDilemma *dilemma,
                    const SortieDilemma *later,
                    int chosen,
                    const SortieEffort *effort,
                    guint64 seed)
{
  g_autoptr (SortieSearch) search = sortie_search_new_among (dilemma, NULL, 0, seed);

  g_clear_pointer (&search->tree, sortie_tree_free);
  search->candidates = g_renew (Candidate, search->candidates, 2);
  add_candidate (search, chosen);
  search->candidates[1].dilemma = later;
  sortie_search_run (search, effort);

  SortieAdvice habit = sum_up (search, &search->candidates[0]);

  return (SortieJudgement){ habit, sum_up_beside (search, &search->candidates[1],
                                                  &search->candidates[0], habit.value) };
}

SortieAdvice
sortie_foresee (const SortieDilemma *dilemma, const SortieEffort *effort, guint64 seed)
{
  g_autoptr (SortieSearch) search = sortie_search_new_among (dilemma, NULL, 0, seed);

  g_clear_pointer (&search->tree, sortie_tree_free);
  sortie_search_run (search, effort);

  return sum_up (search, search->candidates);
}
