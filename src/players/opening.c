#include "players/opening.h"

SortieGame *
sortie_play_opening (const SortieGame *start, SortiePlayerFunc player)
{
  SortieGame *opening = sortie_game_duplicate (start);
  g_autoptr (SortieGame) trial = sortie_game_duplicate (start);
  g_autofree SortieQuickTable *quick = g_new0 (SortieQuickTable, 1);

  sortie_quick_table_init (quick, trial, player, 0);

  while (player != NULL && !sortie_game_is_over (trial) && !sortie_game_is_at_chapter (trial))
    {
      sortie_game_run_step (trial, &quick->table);

      if (quick->dice.n_used > 0 || quick->whims.n_used > 0)
        break;

      sortie_game_copy (opening, trial);
    }

  return opening;
}
