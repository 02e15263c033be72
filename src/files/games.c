#include "files/games.h"

#include "fulcrum/fulcrum.h"
#include "mustangs/mustangs.h"
#include "zero/zero.h"

const SortieRules *const sortie_games[] = { &sortie_zero_leader.rules, &sortie_fulcrum_leader.rules,
                                            &sortie_mustangs, NULL };

const SortieRules *
sortie_find_rules (const char *id)
{
  for (int i = 0; sortie_games[i] != NULL; i++)
    if (g_str_equal (sortie_games[i]->id, id))
      return sortie_games[i];

  return NULL;
}

gboolean
sortie_is_leader_game (const SortieRules *rules)
{
  return rules == &sortie_zero_leader.rules || rules == &sortie_fulcrum_leader.rules;
}
