#include "stages.h"

#include "files/games.h"
#include "leader/campaign.h"
#include "mustangs/fight.h"

#define OVER "over"

const Stage stages[] = {
  { "zero", "zero/midway-1942", "" },
  { "zero-for-two", "zero/rabaul-1943-duel", "" },
  { "strike", "fulcrum/seven-days-1975", "bandits-move" },
  { "interception", "fulcrum/barents-1987", "bandits-move nuclear" },
  { "mustangs", "mustangs/bounce", "move" },
  { "mustangs-campaign", "mustangs/campaign", "move" },
  { NULL },
};

GPtrArray *
stage_list_phases (const Stage *stage)
{
  g_autofree char *game = g_path_get_dirname (stage->scenario);
  const SortieRules *rules = sortie_find_rules (game);
  g_auto (GStrv) passed = g_strsplit (stage->passed, " ", -1);
  const SortieKind *kind = sortie_is_leader_game (rules) ? &sortie_phases : &mustangs_phases;
  GPtrArray *phases = g_ptr_array_new ();

  for (const SortieTerm *phase = kind->terms; phase < kind->terms + kind->n_terms; phase++)
    if (sortie_rules_have (rules, phase->only) && !g_str_equal (phase->id, OVER)
        && !g_strv_contains ((const char *const *)passed, phase->id))
      g_ptr_array_add (phases, (gpointer)phase->id);

  g_ptr_array_add (phases, (gpointer)OVER);

  return phases;
}

const char *
get_phase (const SortieGame *game)
{
  if (sortie_game_is_over (game))
    return OVER;

  return sortie_is_leader_game (game->rules)
             ? sortie_phases.terms[sortie_campaign_of (game)->phase].id
             : mustangs_phases.terms[mustangs_fight_of (game)->phase].id;
}
