#include "cli/view.h"

#include "core/view.h"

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

  sortie_view_hide (copy, 1U << seat);

  return copy;
}

gboolean
sortie_view_has_event (const SortieGame *game, int seat, const SortieEvent *event)
{
  return sortie_view_shows_event (game, 1U << seat, event);
}

const SortieQuestion *
sortie_view_get_question (const SortieMatch *match, int seat)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieGame *game = sortie_match_get_game (match);

  if (question == NULL || question->seat == seat)
    return question;

  return game->rules->is_secret != NULL && game->rules->is_secret (game, question->kind) ? NULL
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

  *uncertain = sortie_view_hide_odds (game, sortie_match_get_question (match)->seat, odds);

  return TRUE;
}
