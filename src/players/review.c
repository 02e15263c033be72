/* The autopilot is the yardstick. What it would make of the mission changes only where a player
 * departs from it, and where a die falls or a card is drawn. The first is measured by playouts,
 * which know no more than the seat did, and luck is what remains. */
#include "players/review.h"

#include <math.h>

#include "core/replay.h"
#include "mustangs/mustangs.h"

/* The shares of the playouts, in the order of the work. */
#define FOR_EXPECTATION 0.05
#define FOR_DEPARTURES 0.4
#define FOR_SUSPECTS 0.4
#define FOR_VERDICTS 0.15

/* A whole fight takes about so many times as long as any other playout. */
#define FIGHT_WEIGHT 4

/* With fewer, hardly any gap is clear; more tell nothing new. */
#define LEAST_PLAYOUTS 20
#define MOST_PLAYOUTS 2000

/* Among so many decisions, some would pass the advisor's own mark by chance. */
#define CLEAR_ERRORS 3.0
#define LEAST_COST 0.1

#define MOST_SUSPECTS (2 * SORTIE_MAX_MISTAKES)

/* Answers that are judged as one, from the first that is not the autopilot's. So a weapon that is
 * unloaded and loaded again costs nothing. */
typedef struct
{
  const SortieMoment *first;
  const SortieMoment *last;
  SortieGap gap; /* for the reviewed seat */
} Departure;

/* A decision that looked costly on a first few playouts. */
typedef struct
{
  const SortieMoment *first;
  const SortieMoment *last;
  SortieJudgement judgement;
} Suspect;

typedef struct
{
  const SortieReviewOrder *order;
  gboolean is_fight;
  int budget;
  double progress;
  SortieRandom seeds;
  SortieReview *review;

  GArray *moments;
  GArray *departures;
  GArray *suspects;
} Inquiry;

static gboolean
is_cancelled (const Inquiry *inquiry)
{
  return g_cancellable_is_cancelled (inquiry->order->effort.cancellable);
}

static guint64
take_seed (Inquiry *inquiry)
{
  return (guint64)sortie_random_below (&inquiry->seeds, G_MAXINT);
}

/* Spends @share of the budget on playouts that each count for @weight. */
static SortieEffort
allot (Inquiry *inquiry, double share, int weight)
{
  SortieEffort effort = inquiry->order->effort;

  effort.playouts = (int)CLAMP (share * inquiry->budget / weight, 2, MOST_PLAYOUTS);

  if (inquiry->order->progress != NULL)
    inquiry->order->progress (MIN (inquiry->progress, 1), inquiry->order->user_data);

  inquiry->progress += share;

  return effort;
}

static const SortieMoment *
get_moment (const Inquiry *inquiry, guint index)
{
  return &g_array_index (inquiry->moments, SortieMoment, index);
}

static int
get_seat (const SortieMoment *moment)
{
  return moment->dilemma->question.seat;
}

/* Even and odd seats are on opposite sides. */
static int
get_sign (const Inquiry *inquiry, const SortieMoment *moment)
{
  return (get_seat (moment) + inquiry->order->seat) % 2 == 0 ? 1 : -1;
}

static gboolean
departs (const SortieMoment *moment)
{
  return moment->chosen != moment->dilemma->habit;
}

static gboolean
is_clear (SortieGap gap)
{
  return gap.clearly != 0 && fabs (gap.mean) > CLEAR_ERRORS * gap.error;
}

/* In a fight, all answers between two shots go together. One by one they are too many to measure,
 * and each is too small. */
static gboolean
goes_on (const Inquiry *inquiry, const SortieMoment *moment)
{
  const SortieMoment *before = moment - 1;

  return !moment->follows_chance
         && (inquiry->is_fight
             || (get_seat (moment) == get_seat (before)
                 && moment->dilemma->question.kind == before->dilemma->question.kind));
}

static void
find_departures (Inquiry *inquiry)
{
  Departure *open = NULL;

  for (guint i = 0; i < inquiry->moments->len; i++)
    {
      const SortieMoment *moment = get_moment (inquiry, i);

      if (open != NULL && !goes_on (inquiry, moment))
        open = NULL;

      if (open == NULL && departs (moment))
        {
          g_array_append_vals (inquiry->departures, &(Departure){ moment }, 1);
          open = &g_array_index (inquiry->departures, Departure, inquiry->departures->len - 1);
        }

      if (open != NULL && (departs (moment) || !inquiry->is_fight))
        open->last = moment;
    }
}

static void
suspect (Inquiry *inquiry, Suspect suspect)
{
  if (-suspect.judgement.chosen.over_best.mean > LEAST_COST / 2)
    g_array_append_val (inquiry->suspects, suspect);
}

static void
measure_departures (Inquiry *inquiry)
{
  for (guint i = 0; i < inquiry->departures->len && !is_cancelled (inquiry); i++)
    {
      Departure *departure = &g_array_index (inquiry->departures, Departure, i);
      SortieEffort effort = allot (inquiry, FOR_DEPARTURES / inquiry->departures->len,
                                   inquiry->is_fight ? FIGHT_WEIGHT : 1);
      SortieJudgement judgement =
          sortie_judge_since (departure->first->dilemma, departure->last->dilemma,
                              departure->last->chosen, &effort, take_seed (inquiry));

      departure->gap = judgement.chosen.over_best;
      departure->gap.mean *= get_sign (inquiry, departure->first);

      if (!inquiry->is_fight && departure->first != departure->last
          && get_seat (departure->first) == inquiry->order->seat)
        suspect (inquiry, (Suspect){ departure->first, departure->last, judgement });
    }
}

/* Whether @moment is judged on its own. An order that follows the autopilot is no decision. */
static gboolean
stands_alone (const Inquiry *inquiry, const SortieMoment *moment)
{
  for (guint i = 0; i < inquiry->departures->len && !inquiry->is_fight; i++)
    {
      const Departure *departure = &g_array_index (inquiry->departures, Departure, i);

      if (departure->first != departure->last && moment >= departure->first
          && moment <= departure->last)
        return FALSE;
    }

  return get_seat (moment) == inquiry->order->seat && (moment->by_hand || departs (moment));
}

/* Sets each answer beside the advisor's. Where the playouts are too few for that, it is set beside
 * the autopilot's. */
static void
find_suspects (Inquiry *inquiry)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();

  for (guint i = 0; i < inquiry->moments->len; i++)
    if (stands_alone (inquiry, get_moment (inquiry, i)))
      g_ptr_array_add (alone, (gpointer)get_moment (inquiry, i));

  for (guint i = 0; i < alone->len && !is_cancelled (inquiry); i++)
    {
      const SortieMoment *moment = alone->pdata[i];
      /* Half go to finding the advisor's answer, and half to the comparison. */
      SortieEffort effort = allot (inquiry, FOR_SUSPECTS / alone->len, 2);
      gboolean searches = effort.playouts >= LEAST_PLAYOUTS;
      SortieJudgement judgement =
          sortie_judge (moment->dilemma, moment->chosen, searches ? -1 : moment->dilemma->habit,
                        &effort, take_seed (inquiry));

      suspect (inquiry, (Suspect){ moment, moment, judgement });
    }
}

/* By what each is fairly sure to have cost, the most first. */
static int
compare_suspects (gconstpointer a, gconstpointer b)
{
  SortieGap first = ((const Suspect *)a)->judgement.chosen.over_best;
  SortieGap second = ((const Suspect *)b)->judgement.chosen.over_best;
  double lead = (first.mean + first.error) - (second.mean + second.error);

  return (lead > 0) - (lead < 0);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  double lead = ((const Suspect *)a)->judgement.chosen.over_best.mean
                - ((const Suspect *)b)->judgement.chosen.over_best.mean;

  return (lead > 0) - (lead < 0);
}

/* Where the same thing has just been measured more closely. */
static void
amend_departure (Inquiry *inquiry, const Suspect *tried)
{
  if (inquiry->is_fight || !tried->judgement.advised.is_autopilots)
    return;

  for (guint i = 0; i < inquiry->departures->len; i++)
    {
      Departure *departure = &g_array_index (inquiry->departures, Departure, i);

      if (departure->first == tried->first)
        departure->gap = tried->judgement.chosen.over_best;
    }
}

/* The worst of many estimates is likely to be too bad, so each gets a trial on fresh dice. */
static void
try_suspects (Inquiry *inquiry)
{
  GArray *suspects = inquiry->suspects;

  g_array_sort (suspects, compare_suspects);
  g_array_set_size (suspects, MIN (suspects->len, MOST_SUSPECTS));

  for (guint i = 0; i < suspects->len && !is_cancelled (inquiry); i++)
    {
      Suspect *each = &g_array_index (suspects, Suspect, i);
      SortieEffort effort = allot (inquiry, FOR_VERDICTS / suspects->len, 1);

      each->judgement =
          each->first == each->last
              ? sortie_judge (each->first->dilemma, each->first->chosen,
                              each->judgement.advised.index, &effort, take_seed (inquiry))
              : sortie_judge_since (each->first->dilemma, each->last->dilemma, each->last->chosen,
                                    &effort, take_seed (inquiry));
      amend_departure (inquiry, each);
    }

  g_array_sort (suspects, compare_costs);
}

static void
name_answer (SortieReview *review, SortieMistake *mistake, const SortieMoment *moment)
{
  const SortieDilemma *dilemma = moment->dilemma;

  if (mistake->n_answers++ >= SORTIE_MAX_NAMED_ANSWERS)
    return;

  g_ptr_array_add (review->kept, sortie_dilemma_ref (dilemma));
  mistake->answers[mistake->n_answers - 1] =
      (SortieAnswer){ dilemma->game, &dilemma->question,
                      sortie_question_get_action (&dilemma->question, moment->chosen) };
}

static void
name_mistakes (Inquiry *inquiry)
{
  SortieReview *review = inquiry->review;

  for (guint i = 0; i < inquiry->suspects->len && review->n_mistakes < SORTIE_MAX_MISTAKES; i++)
    {
      const Suspect *each = &g_array_index (inquiry->suspects, Suspect, i);
      SortieGap gap = each->judgement.chosen.over_best;

      if (!is_clear (gap) || -gap.mean < LEAST_COST)
        continue;

      SortieMistake *mistake = &review->mistakes[review->n_mistakes++];

      mistake->n_events = each->first->n_events;
      mistake->better = each->judgement.advised;
      mistake->chosen = each->judgement.chosen;
      mistake->chosen.is_autopilots = !departs (each->first);
      g_ptr_array_add (review->kept, sortie_dilemma_ref (each->last->dilemma));

      for (const SortieMoment *moment = each->first; moment <= each->last; moment++)
        if (moment == each->first || departs (moment))
          name_answer (review, mistake, moment);
    }
}

/* Gaps that are each lost in the noise count too, if together they stand clear of it. */
static void
sum_departures (Inquiry *inquiry)
{
  double sums[2] = { 0 };
  double variances[2] = { 0 };

  for (guint i = 0; i < inquiry->departures->len; i++)
    {
      SortieGap gap = g_array_index (inquiry->departures, Departure, i).gap;

      sums[is_clear (gap)] += gap.mean;
      variances[is_clear (gap)] += gap.error * gap.error;
    }

  gboolean rest_counts = fabs (sums[FALSE]) > (CLEAR_ERRORS - 1) * sqrt (variances[FALSE]);

  inquiry->review->decisions = sums[TRUE] + (rest_counts ? sums[FALSE] : 0);
  inquiry->review->decisions_error = sqrt (variances[TRUE] + variances[FALSE]);
}

typedef struct
{
  int seat;
  gboolean has_begun;
  double before;
  double after;
} Tally;

/* A fight begins level, and a Leader mission with what the campaign has made so far. */
static void
appraise_ends (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  Tally *tally = user_data;

  if (!tally->has_begun && game->rules != &sortie_mustangs)
    tally->before = sortie_appraise (game, tally->seat);
  if (sortie_event_ends_mission (event))
    tally->after = sortie_appraise (game, tally->seat);

  tally->has_begun = TRUE;
}

static void
foresee (Inquiry *inquiry, const Tally *tally)
{
  SortieReview *review = inquiry->review;

  review->expected = review->result = tally->after - tally->before;
  if (inquiry->moments->len == 0)
    return;

  const SortieMoment *first = get_moment (inquiry, 0);
  SortieEffort effort = allot (inquiry, FOR_EXPECTATION, inquiry->is_fight ? FIGHT_WEIGHT : 1);
  SortieAdvice outlook = sortie_foresee (first->dilemma, &effort, take_seed (inquiry));

  review->expected = get_sign (inquiry, first) * outlook.value - tally->before;
  review->expected_error = outlook.error;
}

static double
round_to_tenths (double figure)
{
  return (double)lround (10 * figure) / 10;
}

static void
balance (SortieReview *review)
{
  review->expected = round_to_tenths (review->expected);
  review->decisions = round_to_tenths (review->decisions);
  review->result = round_to_tenths (review->result);
  review->luck = round_to_tenths (review->result - review->expected - review->decisions);
}

SortieReview *
sortie_review_new (const SortieMatch *match, const SortieReviewOrder *order)
{
  const SortieGame *game = sortie_match_get_game (match);
  Tally tally = { order->seat };

  if (!sortie_match_replay (match, order->chapter, appraise_ends, &tally))
    return NULL;

  g_autoptr (GArray) moments = sortie_retrace (match, order->chapter, order->effort.cancellable);

  if (moments == NULL)
    return NULL;

  g_autoptr (SortieReview) review = g_new0 (SortieReview, 1);
  g_autoptr (GArray) departures = g_array_new (FALSE, FALSE, sizeof (Departure));
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (Suspect));
  Inquiry inquiry = {
    .order = order,
    .is_fight = game->rules == &sortie_mustangs,
    .budget = order->effort.playouts > 0 ? order->effort.playouts : SORTIE_REVIEW_PLAYOUTS,
    .seeds = sortie_random_apart_from (order->seed),
    .review = review,
    .moments = moments,
    .departures = departures,
    .suspects = suspects,
  };

  review->chapter = order->chapter;
  review->seat = order->seat;
  review->has_opponent = sortie_game_has_seats (game);
  review->kept = g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_dilemma_unref);

  for (guint i = 0; i < moments->len; i++)
    review->n_answers += get_seat (get_moment (&inquiry, i)) == order->seat;

  foresee (&inquiry, &tally);
  find_departures (&inquiry);
  measure_departures (&inquiry);
  inquiry.progress = FOR_EXPECTATION + FOR_DEPARTURES;
  find_suspects (&inquiry);
  inquiry.progress = 1 - FOR_VERDICTS;
  try_suspects (&inquiry);
  name_mistakes (&inquiry);
  sum_departures (&inquiry);
  balance (review);

  return is_cancelled (&inquiry) ? NULL : g_steal_pointer (&review);
}

void
sortie_review_free (SortieReview *review)
{
  g_ptr_array_unref (review->kept);
  g_free (review);
}
