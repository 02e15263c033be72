/* Assigning pilots, naming kamikaze and riders, and arming. Nothing is revealed between these, so
 * they are one question, and nothing is told until the flight is complete. */
#include "zero/spirit.h"

static SortieReason
check_available (const SortiePilot *pilot)
{
  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    return SORTIE_REASON_UNPREPARED;

  return pilot->flew_today ? SORTIE_REASON_FLOWN_TODAY : SORTIE_REASON_NONE;
}

static SortieReason
check_fit (const SortiePilot *pilot)
{
  SortieReason reason = check_available (pilot);

  return reason == SORTIE_REASON_NONE && sortie_pilot_is_unfit (pilot) ? SORTIE_REASON_UNFIT
                                                                       : reason;
}

static gboolean
is_on_call (const SortiePilot *pilot)
{
  return sortie_pilot_is_alive (pilot) && pilot->flight.duty == SORTIE_DUTY_NONE;
}

/* A chosen mission is flown, unless nobody can. */
static SortieReason
check_done (const SortieCampaign *campaign)
{
  if (sortie_squadron_count_duty (campaign->squadron, SORTIE_DUTY_FLYING) > 0)
    return SORTIE_REASON_NONE;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (is_on_call (pilot) && check_fit (pilot) == SORTIE_REASON_NONE)
      return SORTIE_REASON_FLIGHT_EMPTY;

  return SORTIE_REASON_NONE;
}

static void
offer_assignment (const SortiePilot *pilot, int max_aircraft, SortieQuestion *question)
{
  gboolean full =
      sortie_squadron_count_duty (pilot->campaign->squadron, SORTIE_DUTY_FLYING) >= max_aircraft;
  SortieReason fit = check_fit (pilot);
  SortieReason room = full ? SORTIE_REASON_FLIGHT_FULL : SORTIE_REASON_NONE;

  SORTIE_OFFER (question, SORTIE_VERB_ASSIGN, sortie_pilot_ref (pilot), .amount = max_aircraft,
                .refusal = fit != SORTIE_REASON_NONE ? fit : room);

  /* Samurai Spirit gets even an Unfit pilot into the air. */
  if (fit == SORTIE_REASON_UNFIT && sortie_zero_can_steady (pilot))
    SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot), .amount = max_aircraft,
                  .refusal = room);
}

static gboolean
is_in_supply (const SortieCampaign *campaign, const SortieWeaponCard *weapon)
{
  int n_loaded = 0;

  if (weapon->supply == 0)
    return TRUE;

  SORTIE_EACH_FLYING (pilot, campaign)
    n_loaded += sortie_pilot_count_weapon (pilot, weapon);

  return n_loaded < weapon->supply;
}

static void
offer_weapons (const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (pilot->campaign);
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  int room = sortie_pilot_get_capacity (pilot) - sortie_pilot_get_load (pilot);

  for (int i = 0; i < aircraft->n_weapons; i++)
    {
      const SortieWeaponCard *weapon = aircraft->weapons[i];
      SortieAction load = { SORTIE_VERB_LOAD, sortie_pilot_ref (pilot), sortie_ref_card (weapon),
                            .amount = weapon->price };

      if (!sortie_cards_contain (sheet->weapons, sheet->n_weapons, weapon))
        continue;

      if (weapon->weight > room)
        {
          load.refusal = SORTIE_REASON_TOO_HEAVY;
          load.amount = MAX (room, 0);
        }
      else if (!is_in_supply (pilot->campaign, weapon))
        load.refusal = SORTIE_REASON_NONE_LEFT;
      else
        load.refusal = sortie_ledger_check_price (pilot->campaign, weapon->price);

      sortie_question_offer (question, &load);
    }
}

static void
offer_riders (const SortiePilot *carrier, SortieQuestion *question)
{
  if (sortie_pilot_find_weapon (carrier, SORTIE_WEAPON_TYPE_MANNED) == NULL)
    return;

  SORTIE_EACH_PILOT (pilot, carrier->campaign)
    if (is_on_call (pilot))
      SORTIE_OFFER (question, SORTIE_VERB_RIDE, sortie_pilot_ref (pilot),
                    sortie_pilot_ref (carrier),
                    .refusal = carrier->flight.kamikaze        ? SORTIE_REASON_IS_KAMIKAZE
                               : carrier->flight.rider != NULL ? SORTIE_REASON_HAS_RIDER
                                                               : check_fit (pilot));
}

static void
offer_kamikaze (const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieCampaign *campaign = pilot->campaign;
  SortieReason refusal = pilot->flight.rider != NULL ? SORTIE_REASON_HAS_RIDER : SORTIE_REASON_NONE;

  if (!sortie_campaign_get_sheet (campaign)->kamikaze || pilot->flight.kamikaze)
    return;

  SORTIE_OFFER (question, SORTIE_VERB_KAMIKAZE, sortie_pilot_ref (pilot),
                .refusal =
                    campaign->mission->target->hits == 0 ? SORTIE_REASON_NO_HITS_RATING : refusal);
}

static void
offer_second_thoughts (SortiePilot *pilot, SortieQuestion *question)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_pilot_is_first_weapon (pilot, i))
      SORTIE_OFFER (question, SORTIE_VERB_UNLOAD, sortie_pilot_ref (pilot),
                    sortie_ref_card (pilot->flight.weapons[i]));

  /* The extra weight point goes with the order. */
  if (pilot->flight.kamikaze)
    SORTIE_OFFER (question, SORTIE_VERB_SPARE, sortie_pilot_ref (pilot),
                  .refusal = sortie_pilot_get_load (pilot) >= sortie_pilot_get_capacity (pilot)
                                 ? SORTIE_REASON_TOO_HEAVY
                                 : SORTIE_REASON_NONE);

  SORTIE_OFFER (question, SORTIE_VERB_UNASSIGN, sortie_pilot_ref (pilot));
}

static void
offer_flight (const SortieCampaign *campaign, SortieQuestion *question)
{
  question->amount = sortie_mission_get_max_aircraft (campaign->mission);
  SORTIE_OFFER (question, SORTIE_VERB_DONE, .refusal = check_done (campaign));

  SORTIE_EACH_PILOT (pilot, campaign)
    if (is_on_call (pilot))
      offer_assignment (pilot, question->amount, question);

  SORTIE_EACH_FLYING (pilot, campaign)
    {
      offer_weapons (pilot, question);
      offer_kamikaze (pilot, question);
      offer_riders (pilot, question);

      if (sortie_zero_can_steady (pilot))
        SORTIE_OFFER (question, SORTIE_VERB_STEADY, sortie_pilot_ref (pilot));
    }

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->flight.duty != SORTIE_DUTY_NONE)
      offer_second_thoughts (pilot, question);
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
unload (SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  pilot->campaign->so += weapon->price;
  sortie_pilot_unload (pilot, weapon);

  if (sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_MANNED) == NULL)
    unseat_rider (pilot);
}

static void
unassign (SortiePilot *pilot)
{
  if (pilot->flight.duty == SORTIE_DUTY_RIDING)
    unseat_rider (sortie_pilot_get_carrier (pilot));

  while (pilot->flight.n_weapons > 0)
    unload (pilot, pilot->flight.weapons[0]);

  pilot->spirit_spent -= pilot->flight.steadied;
  pilot->flight = (SortieFlightState){ SORTIE_DUTY_NONE };
}

static void
change_flight (SortiePilot *pilot, const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);

  switch (action->verb)
    {
    case SORTIE_VERB_STEADY:
      pilot->flight.steadied = TRUE;
      pilot->spirit_spent++;
      G_GNUC_FALLTHROUGH;
    case SORTIE_VERB_ASSIGN:
      pilot->flight.duty = SORTIE_DUTY_FLYING;
      break;
    case SORTIE_VERB_LOAD:
      pilot->flight.weapons[pilot->flight.n_weapons++] = weapon;
      pilot->campaign->so -= action->amount;
      break;
    case SORTIE_VERB_UNLOAD:
      unload (pilot, weapon);
      break;
    case SORTIE_VERB_KAMIKAZE:
    case SORTIE_VERB_SPARE:
      pilot->flight.kamikaze = action->verb == SORTIE_VERB_KAMIKAZE;
      break;
    case SORTIE_VERB_RIDE:
      pilot->flight.duty = SORTIE_DUTY_RIDING;
      sortie_campaign_find_pilot (pilot->campaign, action->object)->flight.rider = pilot->card;
      break;
    default:
      unassign (pilot);
    }
}

/* Returns what his weapons cost. */
static int
send_off (SortiePilot *pilot, SortieTable *table)
{
  SortieRef ref = sortie_pilot_ref (pilot);
  int price = 0;

  SORTIE_TELL (table, SORTIE_EVENT_PILOT_ASSIGNED, ref);

  if (pilot->flight.steadied)
    SORTIE_TELL (table, SORTIE_EVENT_SPIRIT_SPENT, ref, .detail = SORTIE_CAUSE (STEADIED),
                 .total = sortie_pilot_get_spirit (pilot));

  if (pilot->flight.kamikaze)
    {
      SORTIE_TELL (table, SORTIE_EVENT_KAMIKAZE_NAMED, ref);
      pilot->flight.cleared_stress = pilot->stress;
      sortie_ledger_add_stress (pilot, -pilot->stress, SORTIE_CAUSE (KAMIKAZE), table);
    }

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      price += weapon->price;
      if (sortie_pilot_is_first_weapon (pilot, i))
        SORTIE_TELL (table, SORTIE_EVENT_WEAPON_LOADED, ref, sortie_ref_card (weapon),
                     .amount = sortie_pilot_count_weapon (pilot, weapon));
    }

  if (pilot->flight.rider != NULL)
    SORTIE_TELL (table, SORTIE_EVENT_RIDER_NAMED, sortie_ref_card (pilot->flight.rider), ref);

  return price;
}

void
sortie_zero_step_flight (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  int price = 0;

  offer_flight (campaign,
                sortie_table_pose (table, SORTIE_QUESTION_FLIGHT,
                                   sortie_ref_card (campaign->mission->target), SORTIE_NOTHING));

  SortieAction action = sortie_table_ask (table);

  if (action.verb != SORTIE_VERB_DONE)
    {
      change_flight (sortie_campaign_find_pilot (campaign, action.subject), &action);
      sortie_game_repeat (game, step);
      return;
    }

  SORTIE_EACH_FLYING (pilot, campaign)
    price += send_off (pilot, table);

  sortie_ledger_note_stock (SORTIE_STOCK_SO, -price, campaign->so, SORTIE_CAUSE (WEAPONS), table);
}
