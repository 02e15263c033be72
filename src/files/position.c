#include "files/position.h"

#include "fulcrum/agenda.h"
#include "fulcrum/fulcrum.h"
#include "mustangs/agenda.h"
#include "zero/agenda.h"
#include "zero/zero.h"

const char *
sortie_position_find_flaw (const SortieGame *game)
{
  const char *flaw = sortie_game_find_flaw (game);

  if (flaw != NULL)
    return flaw;
  if (game->rules == &sortie_zero_leader.rules)
    return sortie_zero_find_agenda_flaw (game);
  if (game->rules == &sortie_fulcrum_leader.rules)
    return sortie_fulcrum_find_agenda_flaw (game);

  return mustangs_find_agenda_flaw (game);
}
