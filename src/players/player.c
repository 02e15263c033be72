#include "players/player.h"

#include "players/mustangs/playout.h"
#include "players/players.h"

gboolean
sortie_player_init (SortiePlayer *player, const SortieRules *rules, const char *id)
{
  *player = (SortiePlayer){ .answer = sortie_find_player (id) };

  return player->answer != NULL || (g_str_equal (id, "advisor") && sortie_advisor_plays (rules));
}

const SortieAction *
sortie_player_choose (const SortiePlayer *player,
                      const SortieGame *game,
                      const SortieQuestion *question,
                      SortieRandom *random)
{
  if (player->answer != NULL)
    return player->answer (game, question, random);

  /* A playout sees too little of what a set-up or an assignment leads to. */
  if (!mustangs_is_in_flight (question) || question->n_actions == 1)
    return sortie_autopilot (game, question, random);

  g_autoptr (GArray) ranking =
      sortie_advise (game, question, &player->effort, sortie_random_below (random, G_MAXINT));

  return g_array_index (ranking, SortieAdvice, 0).action;
}
