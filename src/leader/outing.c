#include "leader/outing.h"

#include "leader/deal.h"
#include "leader/deeds.h"
#include "leader/duel.h"
#include "leader/effects.h"

void
sortie_outing_begin (SortieCampaign *campaign, SortieRef card, SortieTable *table)
{
  const SortieTarget *target = sortie_campaign_find_target (campaign, card);
  const SortieScar *scar = sortie_campaign_find_scar (campaign, target->card);
  SortieMission *mission = campaign->mission;

  campaign->phase = SORTIE_PHASE_PRE_FLIGHT;
  mission->target = target->card;
  mission->order = target->order;
  mission->hits = scar != NULL ? scar->hits : 0;
  SORTIE_TELL (table, SORTIE_EVENT_MISSION_BEGAN, card,
               sortie_ref_word (&sortie_orders, target->order));
  sortie_deal_defenders (campaign, SORTIE_FACE_SITE, table);
}

static SortieArea
get_first_entry (const SortieCampaign *campaign)
{
  return sortie_campaign_get_rules (campaign)->n_areas - SORTIE_RING_SIZE;
}

gboolean
sortie_outing_take_off (SortieCampaign *campaign)
{
  if (sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING) == 0)
    {
      campaign->mission->all_aborted = TRUE;
      sortie_game_skip_to (campaign->game, SORTIE_STEP_OUTCOME);
      return FALSE;
    }

  campaign->phase = SORTIE_PHASE_TARGET_BOUND;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->flight.duty != SORTIE_DUTY_NONE)
      {
        pilot->flew_today = TRUE;
        pilot->missions++;
        pilot->flight.area = get_first_entry (campaign) + SORTIE_RING_SIZE / 2;
      }

  return TRUE;
}

void
sortie_outing_abort (SortiePilot *pilot, SortieRef cause, SortieTable *table)
{
  pilot->flight.duty = SORTIE_DUTY_ABORTED;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_ABORTED, sortie_pilot_ref (pilot), .detail = cause);
}

gboolean
sortie_outing_is_exposed (const SortiePilot *pilot)
{
  return sortie_pilot_is_flying (pilot)
         || (pilot->flight.duty == SORTIE_DUTY_ABORTED && pilot->campaign->mission->all_aborted);
}

gboolean
sortie_outing_was_given_up (const SortieCampaign *campaign)
{
  return campaign->mission->all_aborted
         && sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_ABORTED) > 0;
}

gboolean
sortie_outing_earns_xp (const SortiePilot *pilot)
{
  SortieDuty duty = pilot->flight.duty;

  return duty == SORTIE_DUTY_FLYING || duty == SORTIE_DUTY_RESCUED
         || (duty == SORTIE_DUTY_CONTROLLING && !sortie_outing_was_given_up (pilot->campaign));
}

void
sortie_step_abort (SortieGame *game, const SortieStep *step, SortieTable *table)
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
      sortie_outing_abort (pilot, SORTIE_NOTHING, table);

  sortie_game_repeat (game, step);
}

static void
offer_places (const SortiePilot *pilot, SortieQuestion *question)
{
  SortieArea first = get_first_entry (pilot->campaign);

  for (SortieArea area = first; area < first + SORTIE_RING_SIZE; area++)
    for (SortieAltitude altitude = 0; altitude <= SORTIE_ALTITUDE_LOW; altitude++)
      if (area != pilot->flight.area || altitude != pilot->flight.altitude)
        SORTIE_OFFER (question, SORTIE_VERB_PLACE, sortie_pilot_ref (pilot), sortie_area_ref (area),
                      sortie_altitude_ref (altitude));
}

/* Interceptors come in from one side, so the others follow whoever is put on another. */
static void
keep_together (const SortiePilot *placed)
{
  SORTIE_EACH_FLYING (pilot, placed->campaign)
    if (sortie_area_get_side (pilot->flight.area) != sortie_area_get_side (placed->flight.area))
      pilot->flight.area = placed->flight.area;
}

/* The flight stands High in the south until the player puts it elsewhere. */
void
sortie_step_place (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PLACE, SORTIE_NOTHING, SORTIE_NOTHING);
  SortieAction action;

  campaign->phase = SORTIE_PHASE_ARRIVAL;

  if (!sortie_table_foresee (table, &action))
    {
      SORTIE_OFFER (question, SORTIE_VERB_DONE);

      SORTIE_EACH_FLYING (pilot, campaign)
        offer_places (pilot, question);

      action = sortie_table_ask (table);
    }

  if (action.verb == SORTIE_VERB_PLACE)
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action.subject);

      pilot->flight.area = sortie_ref_get_value (action.object);
      pilot->flight.altitude = sortie_ref_get_value (action.detail);

      if (sortie_campaign_get_sheet (campaign)->interceptor)
        keep_together (pilot);

      sortie_game_repeat (game, step);
      return;
    }

  SORTIE_EACH_FLYING (pilot, campaign)
    SORTIE_TELL (table, SORTIE_EVENT_PILOT_PLACED, sortie_pilot_ref (pilot),
                 sortie_area_ref (pilot->flight.area),
                 sortie_altitude_ref (pilot->flight.altitude));
}

void
sortie_outing_head_home (SortieCampaign *campaign)
{
  campaign->phase = SORTIE_PHASE_HOME_BOUND;
  campaign->mission->flying_out = FALSE;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      pilot->flight.foe = 0;
      pilot->flight.techniques = 0;
      pilot->flight.turn = (SortieTurnState){ FALSE };
    }
}

void
sortie_outing_conclude (SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;

  campaign->phase = SORTIE_PHASE_DEBRIEFING;
  campaign->missions++;
  SORTIE_TELL (table, SORTIE_EVENT_MISSION_ENDED, sortie_ref_card (mission->target),
               mission->destroyed ? SORTIE_OUTCOME (DESTROYED) : SORTIE_OUTCOME (SURVIVED),
               .total = mission->hits);
}

void
sortie_outing_reward (SortieCampaign *campaign, int vp_paid, SortieTable *table)
{
  const SortieTargetCard *target = campaign->mission->target;

  sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP,
                           target->vp - vp_paid
                               + sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_MISSION_VP),
                           SORTIE_CAUSE (SUCCESS), table);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    campaign->gains[track] += target->moves[track];
}

void
sortie_outing_put_target_away (SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  SortieTarget *target = sortie_campaign_find_target (campaign, sortie_ref_card (mission->target));

  sortie_queue_deeds (campaign, &target->card->card,
                      mission->destroyed ? SORTIE_LIST_REWARD : SORTIE_LIST_PENALTY);

  if (mission->overkill)
    sortie_queue_deeds (campaign, &target->card->card, SORTIE_LIST_OVERKILL);

  target->order = SORTIE_ORDER_NONE;

  if (!mission->destroyed
      && sortie_target_card_has_trait (target->card, SORTIE_TARGET_TRAIT_IMPROVEMENT))
    return;

  sortie_bag_add (mission->destroyed ? &campaign->destroyed_targets : &campaign->target_deck,
                  target->card);
  sortie_campaign_remove_target (campaign, target);
}

void
sortie_outing_award_xp (SortiePilot *pilot, int extra, SortieTable *table)
{
  const SortieMission *mission = pilot->campaign->mission;
  int xp = 1 + extra + sortie_effects_sum (pilot->campaign, pilot, SORTIE_EFFECT_MISSION_XP);

  sortie_ledger_add_xp (pilot, MAX (xp, 0), SORTIE_CAUSE (MISSION), table);

  if (mission->destroyed && mission->losses == 0)
    sortie_ledger_add_xp (pilot, 1, SORTIE_CAUSE (CLEAN_SWEEP), table);
}

void
sortie_outing_close (SortieCampaign *campaign, SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  SORTIE_TELL (table, SORTIE_EVENT_DEBRIEFED, sortie_ref_card (mission->target));

  /* Unused weapons are lost, paid ones too. */
  SORTIE_EACH_PILOT (pilot, campaign)
    pilot->flight = (SortieFlightState){ SORTIE_DUTY_NONE };

  for (int i = 0; i < mission->n_enemies; i++)
    sortie_return_counter (campaign, &mission->enemies[i]);

  campaign->phase = SORTIE_PHASE_NIGHT;
  campaign->legacy = (SortieLegacy){ mission->target, mission->destroyed, mission->overkill };
  sortie_mission_clear (mission);
}
