/* Aircraft move, and then bandits. */
#include "fulcrum/interception.h"
#include "fulcrum/jamming.h"
#include "fulcrum/reach.h"
#include "fulcrum/turn.h"
#include "leader/foresight.h"
#include "leader/pursuit.h"

static inline void
offer_move (const SortiePilot *pilot,
            SortieArea area,
            SortieAltitude altitude,
            SortieQuestion *question)
{
  if (area != pilot->flight.area || altitude != pilot->flight.altitude)
    SORTIE_OFFER (question, SORTIE_VERB_MOVE, sortie_pilot_ref (pilot), sortie_area_ref (area),
                  sortie_altitude_ref (altitude));
}

static void
offer_moves (const SortiePilot *pilot, gboolean may_climb, SortieQuestion *question)
{
  if (pilot->flight.turn.moved && !question->lists_refusals)
    return;

  SORTIE_EACH_FLAG (area, sortie_fulcrum_get_moves (pilot) & SORTIE_HIGH_SPOTS)
    {
      if (pilot->flight.turn.moved)
        {
          SORTIE_OFFER (question, SORTIE_VERB_MOVE, sortie_pilot_ref (pilot),
                        sortie_area_ref (area), .refusal = SORTIE_REASON_ALREADY_MOVED);
          continue;
        }

      offer_move (pilot, area, pilot->flight.altitude, question);

      if (may_climb)
        offer_move (pilot, area, SORTIE_ALTITUDE_LOW - pilot->flight.altitude, question);
    }
}

static void
move_pilot (SortieCampaign *campaign, const SortieAction *action, SortieTable *table)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action->subject);

  pilot->flight.area = sortie_ref_get_value (action->object);
  pilot->flight.altitude = sortie_ref_get_value (action->detail);
  pilot->flight.turn.moved = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_MOVED, action->subject, action->object, action->detail);
  sortie_fulcrum_review_escorts (campaign->mission, table);
}

/* A high aspect intercept carries every aircraft into another area before the first turn. */
void
sortie_fulcrum_step_press_on (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_MOVE, SORTIE_NOTHING, SORTIE_NOTHING);
  int n_left = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      n_left += !pilot->flight.turn.moved;
      offer_moves (pilot, FALSE, question);
    }

  if (n_left == 0)
    return;

  campaign->phase = SORTIE_PHASE_MOVE;
  SORTIE_OFFER (question, SORTIE_VERB_DONE, .amount = n_left, .refusal = SORTIE_REASON_MUST_MOVE);

  SortieAction action = sortie_table_ask (table);

  move_pilot (campaign, &action, table);
  sortie_game_repeat (game, step);
}

/* Moves that are foreseen are made at once. */
static SortieAction
ask_for_move (SortieCampaign *campaign, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_MOVE, SORTIE_NOTHING, SORTIE_NOTHING);
  SortieAction action;

  for (gboolean known = sortie_table_foresee (table, &action); known;
       known = sortie_table_foresee_next (table, &action))
    {
      if (action.verb != SORTIE_VERB_MOVE)
        return action;

      move_pilot (campaign, &action, table);
    }

  question->detail = SORTIE_NOTHING;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    offer_moves (pilot, TRUE, question);

  SORTIE_EACH_FLYING (pilot, campaign)
    sortie_fulcrum_offer_switches (pilot, question);

  SORTIE_OFFER (question, SORTIE_VERB_HEAD_HOME);

  return sortie_table_ask (table);
}

void
sortie_fulcrum_step_move (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieAction action = ask_for_move (campaign, table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  sortie_game_repeat (game, step);

  if (action.verb == SORTIE_VERB_MOVE)
    move_pilot (campaign, &action, table);
  else if (action.verb == SORTIE_VERB_HEAD_HOME)
    sortie_fulcrum_leave (campaign, table);
  else
    sortie_fulcrum_switch_off (campaign, &action, table);
}

/* Unless an aircraft is in its range, it makes for the nearest area that has one. */
static void
move_bandit (SortieMission *mission, SortieEnemy *bandit, SortieTable *table)
{
  SortieRef nearest[SORTIE_N_AREAS];
  int n_nearest = 0;
  int least = G_MAXINT;
  guint occupied = 0;

  SORTIE_EACH_FLYING (pilot, mission->campaign)
    {
      occupied |= 1U << pilot->flight.area;
      least = MIN (least, sortie_area_distance (bandit->area, pilot->flight.area));
    }

  if (occupied == 0 || least <= sortie_fulcrum_get_enemy_range (bandit, 0))
    return;

  SORTIE_EACH_FLAG (area, occupied)
    if (sortie_area_distance (bandit->area, area) == least)
      nearest[n_nearest++] = sortie_area_ref (area);

  SortieArea goal = sortie_ref_get_value (sortie_table_lot (table, nearest, n_nearest));

  sortie_enemy_move (mission, bandit,
                     sortie_choose_step (mission->campaign, bandit->area, goal, table), table);
}

void
sortie_fulcrum_step_move_bandits (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_BANDITS_MOVE;

  if (sortie_fulcrum_get_alert (campaign) != SORTIE_ALERT_RED)
    return;

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (sortie_fulcrum_is_fighter (enemy))
      move_bandit (campaign->mission, enemy, table);
}
