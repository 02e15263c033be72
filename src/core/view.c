#include "core/view.h"

gboolean
sortie_seat_takes_part (const SortieGame *game, int seat)
{
  if (game->rules->seat_rules == NULL)
    return seat == 0;

  return seat < game->rules->seats->n_terms && game->rules->seat_rules->takes_part (game, seat);
}

void
sortie_view_hide (SortieGame *copy, guint audience)
{
  for (int seat = 0; seat < SORTIE_MAX_SEATS && sortie_game_has_seats (copy); seat++)
    if (audience & 1U << seat)
      copy->rules->seat_rules->hide (copy, seat);
}

gboolean
sortie_view_shows_event (const SortieGame *game, guint audience, const SortieEvent *event)
{
  for (int seat = 0; seat < SORTIE_MAX_SEATS && sortie_game_has_seats (game); seat++)
    if (audience & 1U << seat && !game->rules->seat_rules->sees_event (game, seat, event))
      return FALSE;

  return TRUE;
}

gboolean
sortie_view_hide_odds (const SortieGame *game, int seat, SortieOdds *odds)
{
  if (game->rules->seat_rules == NULL)
    return FALSE;

  SortieOdds known = { .has_hazard = odds->has_hazard, .hazard = odds->hazard };
  gboolean uncertain = FALSE;

  for (int i = 0; i < odds->n_rolls; i++)
    {
      uncertain |= game->rules->seat_rules->hide_modifiers (game, seat, &odds->rolls[i]);
      sortie_odds_add_roll (&known, &odds->rolls[i]);
    }

  *odds = known;

  return uncertain;
}
