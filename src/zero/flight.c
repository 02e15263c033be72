/* Assigning pilots, naming kamikaze and riders, and arming. Nothing is revealed between these, so
 * they are one question, and nothing is told until the flight is complete. */
#include "leader/flight.h"
#include "leader/foresight.h"
#include "zero/options.h"
#include "zero/spirit.h"

static void
offer_assignment (const SortiePilot *pilot,
                  int max_aircraft,
                  SortieReason room,
                  SortieQuestion *question)
{
  SortieReason fit = sortie_flight_check_fit (pilot);

  SORTIE_OFFER (question, SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot), .amount = max_aircraft,
                .refusal = fit != SORTIE_REASON_NONE ? fit : room);

  /* Samurai Spirit gets even an Unfit pilot into the air. */
  if (fit == SORTIE_REASON_UNFIT && sortie_zero_can_steady (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot), .amount = max_aircraft,
                  .refusal = room);
}

static void
offer_riders (const SortiePilot *carrier, SortieQuestion *question)
{
  if (sortie_pilot_find_weapon (carrier, SORTIE_WEAPON_TYPE_MANNED) == NULL)
    return;

  SORTIE_EACH_PILOT (pilot, carrier->campaign)
    if (sortie_flight_is_on_call (pilot))
      SORTIE_OFFER (question, SORTIE_VERB_RIDE, sortie_pilot_ref (pilot),
                    sortie_pilot_ref (carrier),
                    .refusal = carrier->flight.kamikaze        ? SORTIE_REASON_IS_KAMIKAZE
                               : carrier->flight.rider != NULL ? SORTIE_REASON_HAS_RIDER
                                                               : sortie_flight_check_fit (pilot));
}

static void
offer_kamikaze (const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieCampaign *campaign = pilot->campaign;
  SortieReason refusal = pilot->flight.rider != NULL ? SORTIE_REASON_HAS_RIDER : SORTIE_REASON_NONE;

  if (!sortie_zero_allows_kamikaze (campaign) || pilot->flight.kamikaze)
    return;

  SORTIE_OFFER (question, SORTIE_VERB_KAMIKAZE, sortie_pilot_ref (pilot),
                .refusal =
                    campaign->mission->target->hits == 0 ? SORTIE_REASON_NO_HITS_RATING : refusal);
}

static void
unseat_rider (SortiePilot *carrier)
{
  SortiePilot *rider = sortie_pilot_get_rider (carrier);

  if (rider != NULL)
    rider->flight.duty = SORTIE_DUTY_NONE;

  carrier->flight.rider = NULL;
}

static void
offer_flight (const SortieCampaign *campaign, SortieQuestion *question)
{
  int limit = sortie_options_get_flight_limit (campaign->mission);
  SortieReason room = sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING) >= limit
                          ? SORTIE_REASON_FLIGHT_FULL
                          : SORTIE_REASON_NONE;

  if (!sortie_question_omits (question, room))
    SORTIE_EACH_PILOT (pilot, campaign)
      if (sortie_flight_is_on_call (pilot))
        offer_assignment (pilot, limit, room, question);

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      sortie_flight_offer_weapons (pilot, question);
      offer_kamikaze (pilot, question);
      offer_riders (pilot, question);

      if (sortie_zero_can_steady (pilot))
        SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot));
    }

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      /* The extra weight point goes with the order. */
      if (pilot->flight.kamikaze)
        SORTIE_OFFER (question, SORTIE_VERB_SPARE, sortie_pilot_ref (pilot),
                      .refusal = sortie_pilot_get_load (pilot) >= sortie_pilot_get_capacity (pilot)
                                     ? SORTIE_REASON_TOO_HEAVY
                                     : SORTIE_REASON_NONE);

      sortie_flight_offer_second_thoughts (pilot, question);
    }
}

static void
change_flight (SortiePilot *pilot, const SortieAction *action)
{
  switch (action->verb)
    {
    case SORTIE_VERB_STEADY:
      pilot->flight.steadied = TRUE;
      pilot->flight.duty = SORTIE_DUTY_FLYING;
      pilot->spirit_spent++;
      return;
    case SORTIE_VERB_KAMIKAZE:
    case SORTIE_VERB_SPARE:
      pilot->flight.kamikaze = action->verb == SORTIE_VERB_KAMIKAZE;
      return;
    case SORTIE_VERB_RIDE:
      pilot->flight.duty = SORTIE_DUTY_RIDING;
      sortie_campaign_find_pilot (pilot->campaign, action->object)->flight.rider = pilot->card;
      return;
    case SORTIE_VERB_UNASSIGN:
      unseat_rider (pilot->flight.duty == SORTIE_DUTY_RIDING ? sortie_pilot_get_carrier (pilot)
                                                             : pilot);
      pilot->spirit_spent -= pilot->flight.steadied;
      break;
    default:
      break;
    }

  sortie_flight_change (pilot, action);

  if (sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_MANNED) == NULL)
    unseat_rider (pilot);
}

static void
tell_special_orders (SortiePilot *pilot, SortieTable *table)
{
  SortieRef ref = sortie_pilot_ref (pilot);

  if (pilot->flight.steadied)
    SORTIE_TELL (table, SORTIE_EVENT_SPIRIT_SPENT, ref, .detail = SORTIE_CAUSE (STEADIED),
                 .total = sortie_pilot_get_spirit (pilot));

  if (pilot->flight.kamikaze)
    {
      SORTIE_TELL (table, SORTIE_EVENT_KAMIKAZE_NAMED, ref);
      pilot->flight.cleared_stress = pilot->stress;
      sortie_ledger_add_stress (pilot, -pilot->stress, SORTIE_CAUSE (KAMIKAZE), table);
    }

  if (pilot->flight.rider != NULL)
    SORTIE_TELL (table, SORTIE_EVENT_RIDER_NAMED, sortie_ref_card (pilot->flight.rider), ref);
}

void
sortie_zero_step_flight (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieAction action;

  /* Only pilots and their weapons are ever foreseen. */
  sortie_table_pose (table, SORTIE_QUESTION_FLIGHT, SORTIE_NOTHING, SORTIE_NOTHING);

  for (gboolean known = sortie_table_foresee (table, &action); known;
       known = sortie_table_foresee_next (table, &action))
    change_flight (sortie_campaign_find_pilot (campaign, action.subject), &action);

  offer_flight (campaign, sortie_flight_pose (campaign, table));
  action = sortie_table_ask (table);

  if (action.verb != SORTIE_VERB_DONE)
    {
      change_flight (sortie_campaign_find_pilot (campaign, action.subject), &action);
      sortie_game_repeat (game, step);
      return;
    }

  sortie_flight_tell (campaign, 0, table);
  sortie_options_settle_flight (campaign, table);

  SORTIE_EACH_FLYING (pilot, campaign)
    tell_special_orders (pilot, table);
}
