/* The order of play over the target. */
#include "fulcrum/turn.h"

#include "fulcrum/interception.h"
#include "fulcrum/nuclear.h"
#include "leader/deal.h"
#include "leader/effects.h"

void
sortie_fulcrum_open_combat (SortieCampaign *campaign, SortieTable *table)
{
  if (sortie_campaign_get_sheet (campaign)->interceptor)
    sortie_game_queue (campaign->game, SORTIE_STEP_TACTIC);

  sortie_game_queue (campaign->game, SORTIE_STEP_LONG_SHOTS);
  sortie_game_queue (campaign->game, SORTIE_STEP_JAM);
  sortie_game_queue (campaign->game, SORTIE_STEP_TURN);
}

void
sortie_fulcrum_leave (SortieCampaign *campaign, SortieTable *table)
{
  sortie_fulcrum_resolve_nukes (campaign, TRUE, table);

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    enemy->escort = NULL;

  sortie_game_skip_to (campaign->game, SORTIE_STEP_HOME_BOUND);
}

gboolean
sortie_fulcrum_take_stock (SortieCampaign *campaign, SortieTable *table)
{
  sortie_fulcrum_review_escorts (campaign->mission, table);

  SORTIE_EACH_FLYING (pilot, campaign)
    return FALSE;

  sortie_fulcrum_leave (campaign, table);

  return TRUE;
}

void
sortie_fulcrum_step_turn (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  if (sortie_fulcrum_take_stock (campaign, table))
    return;

  campaign->phase = SORTIE_PHASE_FAST;
  sortie_turn_begin (campaign, table);

  /* Speed is read once, so that nobody gains or loses his attack by being shaken. */
  SORTIE_EACH_FLYING (pilot, campaign)
    pilot->flight.turn.fast = sortie_pilot_is_fast (pilot);

  for (int i = 0; i < mission->n_assets; i++)
    mission->assets[i].acted = FALSE;

  sortie_deal_more (campaign, SORTIE_FACE_BANDIT,
                    sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_TURN_BANDITS),
                    SORTIE_WHERE_CENTER, table);
  sortie_turn_queue_steps (game);
}

void
sortie_fulcrum_step_open_attacks (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = sortie_ref_get_value (step->subject);

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      pilot->flight.turn.acted = FALSE;
      pilot->flight.turn.may_act =
          pilot->flight.turn.fast == (campaign->phase == SORTIE_PHASE_FAST);
    }

  sortie_game_queue (game, SORTIE_STEP_ATTACK);
}

void
sortie_fulcrum_step_open_moves (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_MOVE;

  /* After the last attack, no move is better than going home. */
  if (sortie_turn_is_last (campaign->mission))
    {
      sortie_fulcrum_leave (campaign, table);
      return;
    }

  sortie_game_queue (game, SORTIE_STEP_MOVE);
  sortie_game_queue (game, SORTIE_STEP_MOVE_BANDITS);
}

void
sortie_fulcrum_step_end_turn (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_fulcrum_resolve_nukes (campaign, FALSE, table);

  /* The blast may have destroyed an Improvement, and with it a turn. */
  if (sortie_turn_is_last (campaign->mission))
    sortie_fulcrum_leave (campaign, table);
  else
    sortie_game_queue (game, SORTIE_STEP_TURN);
}
