#include "players/mustangs/autopilot.h"

#include "players/mustangs/ratings.h"

/* Any other question takes its first action: the fewest players and pairs, the usual placement. */
static MustangsRateFunc *const ratings[MUSTANGS_N_QUESTIONS] = {
  [MUSTANGS_ASK_POINTS] = mustangs_rate_points,
  [MUSTANGS_ASK_SELECT] = mustangs_rate_selection,
  [MUSTANGS_ASK_PLACE] = mustangs_rate_place,
  [MUSTANGS_ASK_LAUNCH] = mustangs_rate_launch,
  [MUSTANGS_ASK_SEQUENCE] = mustangs_rate_sequence,
  [MUSTANGS_ASK_MARK] = mustangs_rate_mark,
  [MUSTANGS_ASK_SPOT] = mustangs_rate_spot,
  [MUSTANGS_ASK_FIRE] = mustangs_rate_fire,
  [MUSTANGS_ASK_CHANGE] = mustangs_rate_change,
  [MUSTANGS_ASK_BREAK] = mustangs_rate_break,
  [MUSTANGS_ASK_RADIO] = mustangs_rate_radio,
  [MUSTANGS_ASK_ASSIGN] = mustangs_rate_assignment,
  [MUSTANGS_ASK_APPROACH] = mustangs_rate_approach,
};

const SortieAction *
mustangs_autopilot (const SortieGame *game, const SortieQuestion *question)
{
  MustangsRateFunc *rate = ratings[question->kind];
  const SortieAction *best = sortie_question_get_action (question, 0);
  double best_rating = -G_MAXDOUBLE;
  MustangsPicture picture;

  if (rate == NULL || question->n_actions == 1)
    return best;

  mustangs_picture_init (&picture, game, question->seat);

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);
      double rating = rate (&picture, question, action);

      if (rating > best_rating)
        {
          best = action;
          best_rating = rating;
        }
    }

  return best;
}
