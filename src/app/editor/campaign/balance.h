/* How a campaign or scenario turns out when the autopilot plays it many times. */
#pragma once

#include <gio/gio.h>

#include "core/game.h"
#include "files/draft.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

#define SORTIE_BALANCE_GAMES 1000

typedef struct
{
  int vp;
  int result;         /* a word of the rules' results */
  gboolean forfeited; /* lost or bankrupt, and so Dismal whatever the thresholds */
} SortieBalanceTrial;

#define SORTIE_TYPE_BALANCE (sortie_balance_get_type ())

/**
 * SortieBalance:
 *
 * One test. Game i has the seed i + 1, so the same cards always give the same results.
 */
G_DECLARE_FINAL_TYPE (SortieBalance, sortie_balance, SORTIE, BALANCE, GObject)

SortieBalance *sortie_balance_new (SortieGame *start, int n_games);

/* Plays on every core. A cancelled test stops after the games that are under way. */
void sortie_balance_run_async (SortieBalance *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean sortie_balance_run_finish (SortieBalance *self, GAsyncResult *result, GError **error);

/* This may be asked while the test runs. */
int sortie_balance_count_played (SortieBalance *self);

/* One for each game, once the test has run to its end. */
const SortieBalanceTrial *sortie_balance_get_trials (SortieBalance *self);

/* Thresholds, for the Leader games */

typedef struct
{
  double least;
  double most;
} SortieBalanceAim;

/* The share of campaigns in which the autopilot should reach Good or better. */
SortieBalanceAim sortie_difficulty_get_aim (SortieDifficulty difficulty);

/* The share of @trials that earn @grade or better under the thresholds of @duration. */
double sortie_trials_get_share (const SortieBalanceTrial *trials,
                                int n_trials,
                                const SortieDuration *duration,
                                SortieGrade grade);

/* @duration, with thresholds that put Good as near to the middle of its aim as whole VP allow. */
SortieDuration sortie_trials_propose (const SortieBalanceTrial *trials,
                                      int n_trials,
                                      const SortieDuration *duration,
                                      SortieDifficulty difficulty);

/* Gives the thresholds to that length of @campaign, as one step for undo. */
void sortie_campaign_card_set_thresholds (SortieDraftCard *campaign,
                                          const SortieDuration *duration);

G_END_DECLS
