#include "cli/view.h"

#include "mustangs/mustangs.h"
#include "mustangs/view.h"

int
sortie_view_find_seat (const SortieMatch *match, const char *id)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (id != NULL)
    return sortie_kind_find_word (sortie_match_get_game (match)->rules->seats, id);

  return question != NULL ? question->seat : 0;
}

SortieGame *
sortie_view_copy_position (const SortieGame *game, int seat)
{
  SortieGame *copy = sortie_game_duplicate (game);

  if (game->rules == &sortie_mustangs)
    mustangs_view (copy, seat);

  return copy;
}

gboolean
sortie_view_has_event (const SortieGame *game, int seat, const SortieEvent *event)
{
  return game->rules != &sortie_mustangs || mustangs_seat_sees_event (game, seat, event);
}

const SortieQuestion *
sortie_view_get_question (const SortieMatch *match, int seat)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL || question->seat == seat)
    return question;

  return mustangs_question_is_secret (sortie_match_get_game (match), question->kind) ? NULL
                                                                                     : question;
}

gboolean
sortie_view_get_odds (SortieMatch *match,
                      const SortieAction *action,
                      SortieOdds *odds,
                      gboolean *uncertain)
{
  const SortieGame *game = sortie_match_get_game (match);

  if (!sortie_match_get_odds (match, action, odds))
    return FALSE;

  SortieRoll roll = odds->rolls[0];

  *uncertain = game->rules == &sortie_mustangs
               && mustangs_view_roll (game, sortie_match_get_question (match)->seat, &roll);

  if (*uncertain)
    {
      *odds = (SortieOdds){ .n_rolls = 0 };
      sortie_odds_add_roll (odds, &roll);
    }

  return TRUE;
}
