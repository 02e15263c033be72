#include "zero/turn.h"

#include "leader/duel.h"
#include "leader/turn.h"
#include "zero/harm.h"
#include "zero/options.h"
#include "zero/reach.h"
#include "zero/spirit.h"

static gboolean
leave (SortieCampaign *campaign, SortieTable *table)
{
  if (sortie_zero_call_off_attack (campaign, table))
    return FALSE;

  sortie_game_skip_to (campaign->game, SORTIE_STEP_HOME_BOUND);

  return TRUE;
}

gboolean
sortie_zero_leave_if_over (SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  gboolean finished = mission->target->overkill_hits > 0 ? mission->overkill : mission->destroyed;

  if (!finished && !mission->flying_out
      && sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING) > 0)
    return FALSE;

  return leave (campaign, table);
}

gboolean
sortie_zero_offer_asides (const SortiePilot *pilot, SortieQuestion *question)
{
  int n_before = question->n_actions;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_pilot_is_first_weapon (pilot, i))
      SORTIE_OFFER (question, SORTIE_VERB_JETTISON, sortie_pilot_ref (pilot),
                    sortie_ref_card (pilot->flight.weapons[i]),
                    .refusal = sortie_pilot_is_ridden (pilot, pilot->flight.weapons[i])
                                   ? SORTIE_REASON_HAS_RIDER
                                   : SORTIE_REASON_NONE);

  if (sortie_zero_can_steady (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot));

  return question->n_actions > n_before;
}

void
sortie_zero_offer_head_home (const SortieCampaign *campaign, SortieQuestion *question)
{
  gboolean at_will = sortie_campaign_is_duel (campaign) && campaign->phase == SORTIE_PHASE_MOVE;

  if ((campaign->mission->destroyed || at_will) && !campaign->mission->flying_out)
    SORTIE_OFFER (question, SORTIE_VERB_HEAD_HOME);
}

gboolean
sortie_zero_take_aside (SortieCampaign *campaign, const SortieAction *action, SortieTable *table)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);

  switch (action->verb)
    {
    case SORTIE_VERB_JETTISON:
      sortie_ledger_lose_weapon (pilot, action->object, SORTIE_CAUSE (JETTISON), table);
      return TRUE;
    case SORTIE_VERB_STEADY:
      sortie_zero_steady (pilot, table);
      return TRUE;
    case SORTIE_VERB_HEAD_HOME:
      leave (campaign, table);
      return TRUE;
    default:
      return FALSE;
    }
}

void
sortie_zero_step_turn (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_zero_leave_if_over (campaign, table))
    return;

  campaign->phase = SORTIE_PHASE_DIVE;
  sortie_turn_begin (campaign, table);
  sortie_game_queue (game, SORTIE_STEP_DIVE);

  if (sortie_campaign_is_duel (campaign))
    sortie_game_queue_about (game, SORTIE_STEP_ENGAGE, SORTIE_NOTHING, SORTIE_NOTHING, 1);

  sortie_turn_queue_steps (game);
}

static gboolean
could_bomb_from_low (const SortiePilot *pilot, const SortieEnemy *site)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_BOMB
        && sortie_zero_check_weapon_from (pilot, SORTIE_ALTITUDE_LOW, site,
                                          pilot->flight.weapons[i])
               == SORTIE_REASON_NONE)
      return TRUE;

  return FALSE;
}

/* A dive is the start of an attack, and no other way to change altitude. */
static SortieReason
check_dive (const SortiePilot *pilot)
{
  if (pilot->flight.kamikaze && pilot->campaign->mission->flying_out)
    return SORTIE_REASON_FLYING_OUT;
  if (pilot->flight.kamikaze)
    return pilot->flight.area == SORTIE_AREA_CENTER ? SORTIE_REASON_NONE
                                                    : SORTIE_REASON_NOT_IN_CENTER;
  if (sortie_pilot_is_unfit (pilot) && !sortie_zero_can_steady (pilot))
    return SORTIE_REASON_UNFIT;
  if (could_bomb_from_low (pilot, NULL))
    return SORTIE_REASON_NONE;

  SORTIE_EACH_ENEMY (enemy, pilot->campaign->mission)
    if (sortie_enemy_as_site (enemy) != NULL && could_bomb_from_low (pilot, enemy))
      return SORTIE_REASON_NONE;

  return SORTIE_REASON_NOTHING_TO_BOMB;
}

void
sortie_zero_step_dive (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_DIVE, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (pilot->flight.altitude == SORTIE_ALTITUDE_HIGH
        && (pilot->flight.kamikaze || sortie_pilot_has_trait (pilot, SORTIE_AIRCRAFT_TRAIT_DIVE)))
      SORTIE_OFFER (question, SORTIE_VERB_DIVE, sortie_pilot_ref (pilot),
                    .refusal = check_dive (pilot));

  SortiePilot *diver = sortie_campaign_find_pilot (campaign, sortie_table_ask (table).subject);

  if (diver == NULL)
    return;

  diver->flight.altitude = SORTIE_ALTITUDE_LOW;
  diver->flight.turn.dived = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_DIVED, sortie_pilot_ref (diver));
  sortie_game_repeat (game, step);
}

/* Speed is read as the step opens. One who has become Fast since the fast step opened without him
 * still has his attack, in the slow step. */
void
sortie_zero_step_open_attacks (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = sortie_ref_get_value (step->subject);

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      SortieTurnState *turn = &pilot->flight.turn;
      gboolean fast = sortie_pilot_is_fast (pilot);

      turn->acted = FALSE;
      turn->may_act = campaign->phase == SORTIE_PHASE_FAST
                          ? fast
                          : !turn->used_attack && !(fast && turn->may_act);
    }

  sortie_game_queue (game, SORTIE_STEP_ATTACK);
}

static SortieSpecial
get_special (const SortieEnemy *enemy)
{
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);

  return site != NULL ? site->special : SORTIE_SPECIAL_NONE;
}

void
sortie_zero_step_open_moves (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_MOVE;

  /* Nobody has moved yet, so this is where each began the turn. */
  SORTIE_EACH_FLYING (pilot, campaign)
    pilot->flight.center_turns +=
        pilot->flight.area == SORTIE_AREA_CENTER && !campaign->mission->flying_out;

  if (!sortie_turn_is_last (campaign->mission) || sortie_zero_call_off_attack (campaign, table))
    {
      sortie_game_queue (game, SORTIE_STEP_MOVE);
      sortie_game_queue (game, SORTIE_STEP_ENGAGE);
      if (sortie_campaign_is_duel (campaign))
        sortie_game_queue (game, SORTIE_STEP_DIRECT);

      sortie_game_queue (game, SORTIE_STEP_MOVE_BANDITS);
      sortie_game_queue (game, SORTIE_STEP_ENGAGE);
      return;
    }

  /* After the last attack, a move can matter only to a photograph. */
  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (get_special (enemy) == SORTIE_SPECIAL_PHOTO_RECON)
      {
        sortie_game_queue (game, SORTIE_STEP_MOVE);
        return;
      }
}

static gboolean
earns_visit (const SortiePilot *pilot, const SortieEnemy *site)
{
  if (pilot->flight.area != site->area)
    return FALSE;
  if (get_special (site) == SORTIE_SPECIAL_PHOTO_RECON)
    return pilot->flight.altitude == SORTIE_ALTITUDE_LOW;

  return pilot->flight.altitude == SORTIE_ALTITUDE_HIGH && !sortie_pilot_is_escort (pilot);
}

static void
visit (SortieMission *mission, SortieEnemy *site, SortieTable *table)
{
  SORTIE_EACH_FLYING (pilot, mission->campaign)
    if (earns_visit (pilot, site))
      {
        if (get_special (site) == SORTIE_SPECIAL_PHOTO_RECON)
          mission->photos++;
        else
          mission->radio_contact = TRUE;

        site->gone = TRUE;
        SORTIE_TELL (table, SORTIE_EVENT_CHANCE_TAKEN, sortie_pilot_ref (pilot),
                     sortie_mission_ref_enemy (mission, site));
        return;
      }
}

void
sortie_zero_visit_sites (SortieMission *mission, SortieTable *table)
{
  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_special_is_visited (get_special (enemy)))
      visit (mission, enemy, table);
}

void
sortie_zero_step_end_turn (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieMission *mission = sortie_campaign_of (game)->mission;

  sortie_zero_visit_sites (mission, table);

  if (!sortie_turn_is_last (mission) || sortie_zero_call_off_attack (mission->campaign, table))
    sortie_game_queue (game, SORTIE_STEP_TURN);
}
