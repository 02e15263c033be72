#include "app/advice/relief.h"

#include "app/mustangs/muster/careers-page.h"
#include "app/mustangs/muster/set-up-page.h"
#include "files/games.h"
#include "leader/campaign.h"
#include "mustangs/fight.h"

/* The debriefing is left to the player, since it shapes his squadron. */
static gboolean
is_in_mission (const SortieGame *game)
{
  if (sortie_game_is_over (game))
    return FALSE;
  if (!sortie_is_leader_game (game->rules))
    return !sortie_set_up_page_is_due (game) && !sortie_careers_page_is_due (game);

  const SortieCampaign *campaign = sortie_campaign_of (game);

  return campaign->phase >= SORTIE_PHASE_PRE_FLIGHT && campaign->phase <= SORTIE_PHASE_HOME_BOUND;
}

/* 0 before the first, and on the way home. */
static int
get_turn (const SortieGame *game)
{
  if (!sortie_is_leader_game (game->rules))
    return mustangs_fight_of (game)->turn;

  const SortieCampaign *campaign = sortie_campaign_of (game);

  return campaign->phase < SORTIE_PHASE_HOME_BOUND ? campaign->mission->turn : 0;
}

gboolean
sortie_spell_is_open (SortieSpell spell, const SortieGame *game)
{
  return spell != SORTIE_SPELL_NONE && is_in_mission (game)
         && (spell == SORTIE_SPELL_MISSION || get_turn (game) > 0);
}

SortieRelief
sortie_relief_begin (SortieSpell spell, const SortieMatch *match)
{
  return (SortieRelief){ spell, sortie_match_get_history (match)->chapters->len,
                         get_turn (sortie_match_get_game (match)) };
}

gboolean
sortie_relief_lasts (const SortieRelief *relief, const SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);

  return sortie_spell_is_open (relief->spell, game)
         && relief->chapter == sortie_match_get_history (match)->chapters->len
         && (relief->spell == SORTIE_SPELL_MISSION || relief->turn == get_turn (game));
}
