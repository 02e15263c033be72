#include "app/editor/campaign/balance.h"

#include <math.h>

#include "leader/events.h"
#include "players/parallel.h"
#include "players/players.h"

/* Of the campaigns that reach Good, this share is Great. Of the others, these shares reach Adequate
 * and Poor. */
#define GREAT_SHARE 0.35
#define ADEQUATE_SHARE 0.55
#define POOR_SHARE 0.85

struct _SortieBalance
{
  GObject parent_instance;

  SortieGame *start;
  SortieBalanceTrial *trials;
  int n_games;
  int n_played; /* atomic */
};

G_DEFINE_FINAL_TYPE (SortieBalance, sortie_balance, G_TYPE_OBJECT)

/* One thread's table. */
typedef struct
{
  SortieQuickTable quick;
  SortieTableHooks hooks;
  SortieGame *game;
  SortieBalanceTrial *trial;
} Board;

typedef struct
{
  SortieBalance *balance;
  GCancellable *cancellable;
  Board *boards; /* by worker */
} Run;

static void
hear (SortieTable *table, const SortieEvent *event)
{
  if (sortie_ref_equal (event->kind, sortie_ref_word (&sortie_events, SORTIE_EVENT_CAMPAIGN_LOST))
      || sortie_ref_equal (event->kind, sortie_ref_word (&sortie_events, SORTIE_EVENT_BANKRUPT)))
    ((Board *)table)->trial->forfeited = TRUE;
}

static void
play_game (guint64 index, int worker, gpointer user_data)
{
  const Run *run = user_data;
  Board *board = &run->boards[worker];
  SortieGame *game = board->game;

  if (g_cancellable_is_cancelled (run->cancellable))
    return;

  sortie_game_copy (game, run->balance->start);
  sortie_quick_table_init (&board->quick, game, sortie_autopilot, index + 1);
  board->trial = &run->balance->trials[index];
  board->hooks = *board->quick.table.hooks;
  board->hooks.hear = hear;
  board->quick.table.hooks = &board->hooks;

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &board->quick.table);

  board->trial->vp = game->rules->get_score (game).vp;
  board->trial->result = sortie_ref_get_value (game->result);
  g_atomic_int_inc (&run->balance->n_played);
}

static void
play_games (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  SortieBalance *self = source;
  int n_boards = (int)g_get_num_processors ();
  g_autofree Board *boards = g_new0 (Board, n_boards);

  for (int i = 0; i < n_boards; i++)
    boards[i].game = sortie_game_duplicate (self->start);

  sortie_run_in_parallel (self->n_games, n_boards, play_game, &(Run){ self, cancellable, boards });

  for (int i = 0; i < n_boards; i++)
    g_object_unref (boards[i].game);

  g_task_return_boolean (task, TRUE);
}

static void
sortie_balance_finalize (GObject *object)
{
  g_object_unref (SORTIE_BALANCE (object)->start);
  g_free (SORTIE_BALANCE (object)->trials);

  G_OBJECT_CLASS (sortie_balance_parent_class)->finalize (object);
}

static void
sortie_balance_class_init (SortieBalanceClass *balance_class)
{
  G_OBJECT_CLASS (balance_class)->finalize = sortie_balance_finalize;
}

static void
sortie_balance_init (SortieBalance *self)
{
}

SortieBalance *
sortie_balance_new (SortieGame *start, int n_games)
{
  SortieBalance *self = g_object_new (SORTIE_TYPE_BALANCE, NULL);

  self->start = g_object_ref (start);
  self->trials = g_new0 (SortieBalanceTrial, n_games);
  self->n_games = n_games;

  return self;
}

void
sortie_balance_run_async (SortieBalance *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_run_in_thread (task, play_games);
}

gboolean
sortie_balance_run_finish (SortieBalance *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

int
sortie_balance_count_played (SortieBalance *self)
{
  return g_atomic_int_get (&self->n_played);
}

const SortieBalanceTrial *
sortie_balance_get_trials (SortieBalance *self)
{
  return self->trials;
}

SortieBalanceAim
sortie_difficulty_get_aim (SortieDifficulty difficulty)
{
  static const SortieBalanceAim aims[] = {
    [SORTIE_DIFFICULTY_INTRODUCTORY] = { 0.60, 0.85 },
    [SORTIE_DIFFICULTY_STANDARD] = { 0.40, 0.65 },
    [SORTIE_DIFFICULTY_SKILLED] = { 0.25, 0.50 },
    [SORTIE_DIFFICULTY_EXPERT] = { 0.10, 0.30 },
  };

  return aims[difficulty];
}

static double
get_share_from (const SortieBalanceTrial *trials, int n_trials, int vp)
{
  int count = 0;

  for (int i = 0; i < n_trials; i++)
    count += !trials[i].forfeited && trials[i].vp >= vp;

  return (double)count / n_trials;
}

double
sortie_trials_get_share (const SortieBalanceTrial *trials,
                         int n_trials,
                         const SortieDuration *duration,
                         SortieGrade grade)
{
  return grade == SORTIE_GRADE_DISMAL
             ? 1
             : get_share_from (trials, n_trials, duration->thresholds[grade]);
}

/* The score that is reached in as near to @share of the trials as any is. */
static int
find_threshold (const SortieBalanceTrial *trials, int n_trials, double share)
{
  int best = 0;
  double least_miss = INFINITY;

  for (int i = 0; i < n_trials; i++)
    {
      double miss = fabs (get_share_from (trials, n_trials, trials[i].vp) - share);

      if (!trials[i].forfeited && miss < least_miss)
        {
          best = trials[i].vp;
          least_miss = miss;
        }
    }

  return best;
}

SortieDuration
sortie_trials_propose (const SortieBalanceTrial *trials,
                       int n_trials,
                       const SortieDuration *duration,
                       SortieDifficulty difficulty)
{
  SortieBalanceAim aim = sortie_difficulty_get_aim (difficulty);
  double good = (aim.least + aim.most) / 2;
  const double shares[] = {
    [SORTIE_GRADE_GREAT] = good * GREAT_SHARE,
    [SORTIE_GRADE_GOOD] = good,
    [SORTIE_GRADE_ADEQUATE] = good + (1 - good) * ADEQUATE_SHARE,
    [SORTIE_GRADE_POOR] = good + (1 - good) * POOR_SHARE,
  };
  SortieDuration proposal = *duration;
  int *least = proposal.thresholds;

  for (SortieGrade grade = SORTIE_GRADE_GREAT; grade < SORTIE_GRADE_DISMAL; grade++)
    least[grade] = find_threshold (trials, n_trials, shares[grade]);

  /* They must fall, and where scores lie close together it is the others that give way to Good. */
  least[SORTIE_GRADE_GREAT] = MAX (least[SORTIE_GRADE_GREAT], least[SORTIE_GRADE_GOOD] + 1);
  for (SortieGrade grade = SORTIE_GRADE_ADEQUATE; grade < SORTIE_GRADE_DISMAL; grade++)
    least[grade] = MIN (least[grade], least[grade - 1] - 1);

  return proposal;
}

void
sortie_campaign_card_set_thresholds (SortieDraftCard *campaign, const SortieDuration *duration)
{
  SortieDraft *draft = sortie_draft_card_get_draft (campaign);

  sortie_draft_begin_group (draft);

  for (int i = 0; i < sortie_draft_card_count (campaign, "duration"); i++)
    {
      g_autofree char *length_path = g_strdup_printf ("duration/%d/length", i);
      g_autofree char *length = sortie_draft_card_get (campaign, length_path);

      if (g_strcmp0 (length, sortie_lengths.terms[duration->length].id) != 0)
        continue;

      for (int grade = 0; grade < duration->n_thresholds; grade++)
        {
          g_autofree char *path = g_strdup_printf ("duration/%d/thresholds/%d", i, grade);

          sortie_draft_card_set_int (campaign, path, duration->thresholds[grade]);
        }
    }

  sortie_draft_end_group (draft);
}
