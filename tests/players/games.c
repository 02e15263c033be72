#include "games.h"

#include "files/library.h"

SortieGame *
new_campaign (const char *scenario_id, SortieLength length)
{
  static SortieLibrary *library;
  g_autoptr (GError) error = NULL;

  if (library == NULL)
    library = sortie_library_load (NULL, &error);
  g_assert_no_error (error);

  const SortieScenario *scenario = sortie_library_find_scenario (library, scenario_id);

  g_assert_nonnull (scenario);

  return sortie_game_new (scenario->rules, scenario->content, scenario->card, (int)length, 0);
}

void
answer_as (SortieMatch *match, SortiePlayerFunc player, SortieRandom *random)
{
  const SortieAction *action =
      player (sortie_match_get_game (match), sortie_match_get_question (match), random);

  sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
}
