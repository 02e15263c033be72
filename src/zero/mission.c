#include "zero/mission.h"

#include "zero/defenses.h"
#include "zero/harm.h"
#include "zero/rolls.h"

static void
queue_event (SortieGame *game, SortieEffectList section)
{
  sortie_game_queue_about (game, SORTIE_STEP_DRAW_EVENT,
                           sortie_ref_word (&sortie_effect_lists, section), SORTIE_NOTHING, 0);
}

void
sortie_zero_step_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieTarget *target = sortie_campaign_find_target (campaign, step->subject);

  campaign->phase = SORTIE_PHASE_PRE_FLIGHT;
  campaign->mission->target = target->card;
  campaign->mission->order = target->order;
  SORTIE_TELL (table, SORTIE_EVENT_MISSION_BEGAN, step->subject,
               sortie_ref_word (&sortie_orders, target->order));
  sortie_zero_place_sites (campaign, table);

  sortie_game_queue (game, SORTIE_STEP_FLIGHT);
  sortie_game_queue (game, SORTIE_STEP_TAKE_OFF);
  queue_event (game, SORTIE_LIST_TARGET_BOUND);
  sortie_game_queue (game, SORTIE_STEP_ABORT);
  sortie_game_queue (game, SORTIE_STEP_PLACE);
  sortie_game_queue (game, SORTIE_STEP_SCRAMBLE_BANDITS);
  queue_event (game, SORTIE_LIST_OVER_TARGET);
  sortie_game_queue (game, SORTIE_STEP_ENGAGE);
  sortie_game_queue (game, SORTIE_STEP_TURN);
  sortie_game_queue (game, SORTIE_STEP_HOME_BOUND);
  queue_event (game, SORTIE_LIST_HOME_BOUND);
  sortie_game_queue (game, SORTIE_STEP_OUTCOME);
  sortie_game_queue (game, SORTIE_STEP_PHOTOS);
  sortie_game_queue (game, SORTIE_STEP_WEAR_AND_STRESS);
  sortie_game_queue (game, SORTIE_STEP_REST);
  sortie_game_queue (game, SORTIE_STEP_EXPERIENCE);
  sortie_game_queue (game, SORTIE_STEP_ACE);
  sortie_game_queue (game, SORTIE_STEP_CLOSE_MISSION);
}

static void
check_counter (SortiePilot *pilot, SortieWear wear, SortieTable *table)
{
  SortieRoll roll;

  sortie_zero_pre_flight_roll (&roll, pilot, wear);
  sortie_zero_inflict (pilot, sortie_table_roll (table, &roll), SORTIE_CAUSE (PRE_FLIGHT), table);
}

/* One roll for each counter that the aircraft had before the first roll. */
static void
check_aircraft (SortiePilot *pilot, SortieTable *table)
{
  gboolean careless = pilot->flight.kamikaze;
  const int n_counters[] = {
    [SORTIE_WEAR_MAINTENANCE] = careless ? 0 : pilot->maintenance,
    [SORTIE_WEAR_MINOR_DAMAGE] = careless ? 0 : pilot->minor_damage,
    [SORTIE_WEAR_DAMAGED] = pilot->damaged,
  };

  for (SortieWear wear = 0; wear < G_N_ELEMENTS (n_counters); wear++)
    for (int i = 0; i < n_counters[wear] && sortie_pilot_is_flying (pilot); i++)
      check_counter (pilot, wear, table);
}

void
sortie_zero_step_take_off (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING) == 0)
    {
      campaign->mission->all_aborted = TRUE;
      sortie_game_skip_to (game, SORTIE_STEP_OUTCOME);
      return;
    }

  campaign->phase = SORTIE_PHASE_TARGET_BOUND;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->flight.duty != SORTIE_DUTY_NONE)
      {
        pilot->flew_today = TRUE;
        pilot->missions++;
        pilot->flight.area = SORTIE_AREA_SOUTH;
      }

  SORTIE_EACH_FLYING (pilot, campaign)
    check_aircraft (pilot, table);
}

void
sortie_zero_abort (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  pilot->flight.duty = SORTIE_DUTY_ABORTED;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_ABORTED, sortie_pilot_ref (pilot), .detail = cause);
}

gboolean
sortie_zero_is_exposed (const SortiePilot *pilot)
{
  return sortie_pilot_is_flying (pilot)
         || (pilot->flight.duty == SORTIE_DUTY_ABORTED && pilot->campaign->mission->all_aborted);
}

void
sortie_zero_step_abort (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  int n_flying = sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING);

  if (n_flying == 0)
    {
      campaign->mission->all_aborted = TRUE;
      sortie_game_skip_to (game, SORTIE_STEP_HOME_BOUND);
      return;
    }

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_ABORT, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    SORTIE_OFFER (question, SORTIE_VERB_ABORT, sortie_pilot_ref (pilot));

  SORTIE_OFFER (question, SORTIE_VERB_ABORT_ALL);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  SORTIE_EACH_FLYING (pilot, campaign)
    if (action.verb == SORTIE_VERB_ABORT_ALL
        || sortie_ref_equal (action.subject, sortie_pilot_ref (pilot)))
      sortie_zero_abort (pilot, SORTIE_NOTHING, table);

  sortie_game_repeat (game, step);
}

static SortieRef
ref_altitude (SortieAltitude altitude)
{
  return sortie_ref_word (&sortie_altitudes, altitude);
}

static void
offer_places (const SortiePilot *pilot, SortieQuestion *question)
{
  for (SortieArea area = SORTIE_AREA_NORTH; area < SORTIE_N_AREAS; area++)
    for (SortieAltitude altitude = 0; altitude <= SORTIE_ALTITUDE_LOW; altitude++)
      if (area != pilot->flight.area || altitude != pilot->flight.altitude)
        SORTIE_OFFER (question, SORTIE_VERB_PLACE, sortie_pilot_ref (pilot), sortie_area_ref (area),
                      ref_altitude (altitude));
}

/* The flight stands High in the south until the player puts it elsewhere. */
void
sortie_zero_step_place (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PLACE, SORTIE_NOTHING, SORTIE_NOTHING);

  campaign->phase = SORTIE_PHASE_ARRIVAL;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    offer_places (pilot, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_PLACE)
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action.subject);

      pilot->flight.area = sortie_ref_get_value (action.object);
      pilot->flight.altitude = sortie_ref_get_value (action.detail);
      sortie_game_repeat (game, step);
      return;
    }

  SORTIE_EACH_FLYING (pilot, campaign)
    SORTIE_TELL (table, SORTIE_EVENT_PILOT_PLACED, sortie_pilot_ref (pilot),
                 sortie_area_ref (pilot->flight.area), ref_altitude (pilot->flight.altitude));
}

void
sortie_zero_step_home_bound (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_HOME_BOUND;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      pilot->flight.foe = 0;
      pilot->flight.turn = (SortieTurnState){ FALSE };
    }
}

/* The tracks wait for the day's last mission, so that the first cannot help the second. */
static void
move_tracks (SortieCampaign *campaign, SortieTable *table)
{
  sortie_ledger_move_track (campaign, SORTIE_TRACK_RECON, campaign->recon_gain,
                            SORTIE_CAUSE (MISSION), table);
  sortie_ledger_move_track (campaign, SORTIE_TRACK_INTEL, campaign->intel_gain,
                            SORTIE_CAUSE (MISSION), table);
  campaign->recon_gain = campaign->intel_gain = 0;
}

void
sortie_zero_step_close_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  if (sortie_campaign_find_order (campaign, SORTIE_ORDER_SECONDARY) == NULL)
    move_tracks (campaign, table);

  SORTIE_TELL (table, SORTIE_EVENT_DEBRIEFED, sortie_ref_card (mission->target));

  /* Unused weapons are lost, paid ones too. */
  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->flight = (SortieFlightState){ SORTIE_DUTY_NONE };

  SORTIE_EACH_ENEMY (enemy, mission)
    sortie_zero_return_counter (campaign, enemy->counter);

  campaign->phase = SORTIE_PHASE_NIGHT;
  campaign->legacy = (SortieLegacy){ mission->target, mission->destroyed, mission->overkill };
  sortie_piece_clear (mission);
}
