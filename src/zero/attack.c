/* The attacks of the fast and the slow step. The player takes the pilots in any order. */
#include "leader/officers.h"
#include "leader/salvo.h"
#include "leader/turn.h"
#include "zero/dogfight.h"
#include "zero/harm.h"
#include "zero/hits.h"
#include "zero/options.h"
#include "zero/reach.h"
#include "zero/rolls.h"
#include "zero/salvo.h"
#include "zero/spirit.h"
#include "zero/turn.h"

#define NO_RANGE (-1)

static gboolean
is_plunging (const SortiePilot *pilot)
{
  return pilot->flight.kamikaze && pilot->flight.turn.dived
         && !pilot->campaign->mission->flying_out;
}

/* Only the Allies have a flight leader, who lends his own. */
static gboolean
can_pay_awareness (const SortiePilot *pilot)
{
  return pilot->campaign->side == SORTIE_SIDE_ALLIES ? sortie_pilot_has_lender (pilot)
                                                     : sortie_pilot_get_awareness (pilot) > 0;
}

static SortieAction
get_opening (const SortiePilot *pilot)
{
  gboolean needs_awareness = sortie_turn_get_opening (pilot, TRUE).amount > 0;

  return sortie_turn_get_opening (pilot, needs_awareness && can_pay_awareness (pilot));
}

static void
offer_maneuvers (const SortiePilot *pilot, SortieAction opening, SortieQuestion *question)
{
  SortieCardList maneuvers =
      sortie_content_list (pilot->campaign->game->content, &sortie_maneuver_cards);
  gboolean crippled = pilot->damaged || sortie_pilot_is_unfit (pilot);

  for (int i = 0; i < maneuvers.n_cards; i++)
    {
      const SortieManeuverCard *maneuver = maneuvers.cards[i];
      SortieAction action = opening;

      action.verb = SORTIE_VERB_MANEUVER;
      action.object = sortie_ref_card (maneuver);

      if (crippled && !maneuver->basic)
        action = sortie_action_refuse (action, SORTIE_REASON_CRIPPLED);
      if (maneuver->offensive && pilot->flight.position < SORTIE_POSITION_NEUTRAL)
        action = sortie_action_refuse (action, SORTIE_REASON_NEEDS_POSITION);

      sortie_question_offer (question, &action);
    }
}

static gboolean
is_engaged_pilot_due (const SortieCampaign *campaign)
{
  SORTIE_EACH_FLYING (pilot, campaign)
    if (pilot->flight.foe != 0 && sortie_pilot_is_due (pilot))
      return TRUE;

  return FALSE;
}

/* A spare escort fires from Neutral, once the engaged pilots have had their turn. */
static SortieReason
check_spare_shot (const SortiePilot *pilot, const SortieEnemy *enemy)
{
  SortieReason reach = sortie_zero_check_air_reach (pilot, enemy);

  if (pilot->flight.foe != 0)
    return SORTIE_REASON_IS_ENGAGED;
  if (!sortie_pilot_is_escort (pilot))
    return SORTIE_REASON_IS_BOMBER;
  if (reach != SORTIE_REASON_NONE)
    return reach;

  return is_engaged_pilot_due (pilot->campaign) ? SORTIE_REASON_ENGAGED_FIRST : SORTIE_REASON_NONE;
}

static void
offer_attacks_on (const SortiePilot *pilot,
                  const SortieEnemy *enemy,
                  SortieAction opening,
                  SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;
  gboolean on_ground = enemy == NULL || sortie_enemy_as_site (enemy) != NULL;

  /* His own foe he attacks by maneuvering. */
  if (enemy != NULL && enemy == sortie_mission_get_foe (mission, pilot))
    return;

  if (on_ground)
    sortie_salvo_offer (pilot, enemy, opening, question);

  SortieReason reach =
      on_ground ? sortie_zero_check_strafe (pilot, enemy) : check_spare_shot (pilot, enemy);

  sortie_turn_offer_guns (pilot, enemy, sortie_action_refuse (opening, reach), question);
}

/* No attack of his is legal beyond these two distances, so a playout looks no further. */
static int
get_air_range (const SortiePilot *pilot)
{
  return pilot->flight.foe == 0 && sortie_pilot_is_escort (pilot) ? 0 : NO_RANGE;
}

static int
get_ground_range (const SortiePilot *pilot)
{
  int range = pilot->flight.altitude == SORTIE_ALTITUDE_LOW ? 0 : NO_RANGE;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    range = MAX (range, pilot->flight.weapons[i]->range);

  return range;
}

static void
offer_attacks (const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieAction opening = get_opening (pilot);

  if (sortie_question_omits (question, opening.refusal))
    return;

  if (pilot->flight.foe != 0)
    offer_maneuvers (pilot,
                     is_plunging (pilot) ? sortie_action_refuse (opening, SORTIE_REASON_MUST_STRIKE)
                                         : opening,
                     question);

  if (pilot->flight.kamikaze)
    {
      SortieAction strike =
          is_plunging (pilot)
              ? opening
              : sortie_action_refuse (opening, mission->flying_out ? SORTIE_REASON_FLYING_OUT
                                                                   : SORTIE_REASON_NOT_DIVING);

      strike.verb = SORTIE_VERB_STRIKE;
      strike.object = sortie_ref_card (mission->target);
      sortie_question_offer (question, &strike);
      opening = sortie_action_refuse (opening, SORTIE_REASON_IS_KAMIKAZE);
    }
  else if (sortie_pilot_is_unfit (pilot))
    opening = sortie_action_refuse (opening, SORTIE_REASON_UNFIT);

  SortieArea area = pilot->flight.area;
  int ground_range = question->lists_refusals ? G_MAXINT : get_ground_range (pilot);
  int air_range = question->lists_refusals ? G_MAXINT : get_air_range (pilot);

  if (ground_range == NO_RANGE && air_range == NO_RANGE)
    return;

  if (sortie_area_distance (area, SORTIE_AREA_CENTER) <= ground_range)
    offer_attacks_on (pilot, NULL, opening, question);

  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_area_distance (area, enemy->area)
        <= (sortie_enemy_is_airborne (enemy) ? air_range : ground_range))
      offer_attacks_on (pilot, enemy, opening, question);
}

gboolean
sortie_zero_offer_attacks (const SortiePilot *pilot, SortieQuestion *question)
{
  int n_before = question->n_actions;

  offer_attacks (pilot, question);

  if (question->n_actions == n_before)
    return FALSE;

  if (sortie_pilot_is_due (pilot) && !is_plunging (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_HOLD, sortie_pilot_ref (pilot));

  return TRUE;
}

/* Jettisoning and steadying can wait for the move, unless something may come of them sooner. */
static gboolean
are_asides_urgent (const SortiePilot *pilot)
{
  gboolean enemy_is_next = pilot->campaign->phase == SORTIE_PHASE_FAST;

  if (sortie_zero_can_steady (pilot) && (enemy_is_next || sortie_pilot_is_unfit (pilot)))
    return TRUE;

  SORTIE_EACH_ENEMY (enemy, pilot->campaign->mission)
    if (enemy->area == pilot->flight.area && sortie_enemy_as_site (enemy) == NULL
        && (enemy_is_next || get_opening (pilot).refusal == SORTIE_REASON_NONE))
      return TRUE;

  return FALSE;
}

static SortieReason
check_done (const SortiePilot *const *flying, int n_flying)
{
  for (int i = 0; i < n_flying; i++)
    if (is_plunging (flying[i]) && sortie_pilot_is_due (flying[i]))
      return SORTIE_REASON_MUST_STRIKE;

  return SORTIE_REASON_NONE;
}

/* Returns whether there is anything to decide. */
static gboolean
offer_step (const SortieCampaign *campaign, SortieQuestion *question)
{
  const SortiePilot *flying[SORTIE_MAX_PILOTS];
  int n_flying = sortie_squadron_list_flying (campaign->squadron, flying);
  gboolean matters = FALSE;

  SORTIE_OFFER (question, SORTIE_VERB_DONE, .refusal = check_done (flying, n_flying));

  for (int i = 0; i < n_flying; i++)
    matters |= sortie_zero_offer_attacks (flying[i], question);

  for (int i = 0; i < n_flying; i++)
    if (sortie_zero_offer_asides (flying[i], question) && !matters)
      matters = are_asides_urgent (flying[i]);

  sortie_zero_offer_head_home (campaign, question);

  return matters || (campaign->mission->destroyed && !campaign->mission->flying_out);
}

/* Hit or miss, he does not come back. */
static void
strike (SortiePilot *pilot, SortieTable *table)
{
  SortieRoll roll;

  sortie_zero_kamikaze_roll (&roll, pilot);
  sortie_zero_roll_boosted (pilot, &roll, SORTIE_BOOST_OWN_LIFE, table);
  sortie_zero_tell_critical_hit (&roll, pilot->campaign->mission, table);
  sortie_score_hits (pilot->campaign, sortie_pilot_ref (pilot), NULL, roll.hits, table);
  sortie_zero_sacrifice (pilot, table);
}

static void
attack (SortiePilot *pilot, const SortieAction *action, SortieTable *table)
{
  SortieEnemy *enemy = sortie_mission_find_enemy (pilot->campaign->mission, action->object);

  if (action->verb == SORTIE_VERB_HOLD)
    {
      pilot->flight.turn.acted = TRUE;
      return;
    }

  if (sortie_turn_use_attack (pilot))
    sortie_pay_awareness (pilot, table);

  if (action->verb == SORTIE_VERB_MANEUVER)
    sortie_zero_fly_maneuver (pilot, sortie_ref_get_card (action->object, &sortie_maneuver_cards),
                              table);
  else if (action->verb == SORTIE_VERB_SHOOT)
    sortie_zero_shoot (pilot, enemy, 0, table);
  else if (action->verb == SORTIE_VERB_BOMB)
    sortie_zero_release_salvo (pilot, enemy, FALSE, table);
  else
    strike (pilot, table);
}

void
sortie_zero_step_attack (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question = sortie_turn_pose_attacks (campaign, table);
  SortieAction action;

  if (!sortie_table_foresee (table, &action))
    {
      if (!offer_step (campaign, question))
        return;

      action = sortie_table_ask (table);
    }

  if (action.verb == SORTIE_VERB_DONE)
    return;

  sortie_game_repeat (game, step);

  if (!sortie_zero_take_aside (campaign, &action, table))
    attack (sortie_campaign_find_pilot (campaign, action.subject), &action, table);

  sortie_zero_leave_if_over (campaign, table);
}
