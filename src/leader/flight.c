#include "leader/flight.h"

gboolean
sortie_flight_is_on_call (const SortiePilot *pilot)
{
  return sortie_pilot_is_alive (pilot) && pilot->flight.duty == SORTIE_DUTY_NONE;
}

static gboolean
is_barred (const SortiePilot *pilot)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (pilot->campaign);

  for (const SortieZone *zone = sheet->zones; zone < sheet->zones + sheet->n_zones; zone++)
    if (((zone->no_gci && sortie_pilot_is_ground_crew (pilot))
         || sortie_cards_contain (zone->barred, zone->n_barred, pilot->card->aircraft))
        && zone == sortie_sheet_get_zone (sheet, pilot->campaign->mission->target))
      return TRUE;

  return FALSE;
}

SortieReason
sortie_flight_check_fit (const SortiePilot *pilot)
{
  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    return SORTIE_REASON_UNPREPARED;
  if (pilot->flew_today && !sortie_pilot_is_ground_crew (pilot))
    return SORTIE_REASON_FLOWN_TODAY;
  if (pilot->grounded)
    return SORTIE_REASON_GROUNDED;
  if (is_barred (pilot))
    return SORTIE_REASON_BARRED;

  return sortie_pilot_is_unfit (pilot) ? SORTIE_REASON_UNFIT : SORTIE_REASON_NONE;
}

int
sortie_flight_count_aircraft (const SortieCampaign *campaign)
{
  int count = 0;

  SORTIE_EACH_FLYING (pilot, campaign)
    count += sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL;

  return count;
}

gboolean
sortie_flight_is_possible (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL
        && (sortie_pilot_is_flying (pilot)
            || (sortie_flight_is_on_call (pilot)
                && sortie_flight_check_fit (pilot) == SORTIE_REASON_NONE)))
      return TRUE;

  return FALSE;
}

SortieQuestion *
sortie_flight_pose (const SortieCampaign *campaign, SortieTable *table)
{
  SortieQuestion *question = sortie_table_pose (
      table, SORTIE_QUESTION_FLIGHT, sortie_ref_card (campaign->mission->target), SORTIE_NOTHING);

  /* A chosen mission is flown, unless nobody can. */
  gboolean shirks =
      sortie_flight_count_aircraft (campaign) == 0 && sortie_flight_is_possible (campaign);

  question->amount = sortie_mission_get_max_aircraft (campaign->mission);
  SORTIE_OFFER (question, SORTIE_VERB_DONE,
                .refusal = shirks ? SORTIE_REASON_FLIGHT_EMPTY : SORTIE_REASON_NONE);

  return question;
}

static gboolean
is_in_supply (const SortieCampaign *campaign, const SortieWeaponCard *weapon)
{
  int n_left = weapon->supply;

  if (n_left == 0)
    return TRUE;

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if (pilot->flight.weapons[i] == weapon && --n_left == 0)
        return FALSE;

  return TRUE;
}

SortieReason
sortie_flight_check_load (const SortiePilot *pilot, const SortieWeaponCard *weapon, int price)
{
  if (weapon->type == SORTIE_WEAPON_TYPE_POD
      && sortie_pilot_find_weapon (pilot, weapon->type) != NULL)
    return SORTIE_REASON_HAS_POD;
  if (weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR && !sortie_campaign_allows_nukes (pilot->campaign))
    return SORTIE_REASON_NOT_AUTHORIZED;

  return is_in_supply (pilot->campaign, weapon) ? sortie_ledger_check_price (pilot->campaign, price)
                                                : SORTIE_REASON_NONE_LEFT;
}

void
sortie_flight_offer_weapons (const SortiePilot *pilot, SortieQuestion *question)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (pilot->campaign);
  int room = sortie_pilot_get_capacity (pilot) - sortie_pilot_get_load (pilot);

  if (room <= 0 && !question->lists_refusals)
    return;

  for (int i = 0; i < sheet->n_weapons; i++)
    {
      const SortieWeaponCard *weapon = sheet->weapons[i];
      gboolean fits = weapon->weight <= room;

      if ((!fits && !question->lists_refusals)
          || !sortie_aircraft_carries (pilot->card->aircraft, weapon))
        continue;

      int price = sortie_sheet_price_weapon (sheet, weapon);

      SORTIE_OFFER (question, SORTIE_VERB_LOAD, sortie_pilot_ref (pilot), sortie_ref_card (weapon),
                    .amount = fits ? price : MAX (room, 0),
                    .refusal = fits ? sortie_flight_check_load (pilot, weapon, price)
                                    : SORTIE_REASON_TOO_HEAVY);
    }
}

void
sortie_flight_offer_second_thoughts (const SortiePilot *pilot, SortieQuestion *question)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (sortie_pilot_is_first_weapon (pilot, i))
      SORTIE_OFFER (question, SORTIE_VERB_UNLOAD, sortie_pilot_ref (pilot),
                    sortie_ref_card (pilot->flight.weapons[i]));

  if (pilot->flight.duty != SORTIE_DUTY_NONE)
    SORTIE_OFFER (question, SORTIE_VERB_UNASSIGN, sortie_pilot_ref (pilot));
}

static void
unload (SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  pilot->campaign->so +=
      sortie_sheet_price_weapon (sortie_campaign_get_sheet (pilot->campaign), weapon);
  sortie_pilot_unload (pilot, weapon);
}

void
sortie_flight_change (SortiePilot *pilot, const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);

  switch (action->verb)
    {
    case SORTIE_VERB_ASSIGN:
      pilot->flight.duty =
          sortie_pilot_is_ground_crew (pilot) ? SORTIE_DUTY_CONTROLLING : SORTIE_DUTY_FLYING;
      break;
    case SORTIE_VERB_LOAD:
      pilot->flight.weapons[pilot->flight.n_weapons++] = weapon;
      pilot->campaign->so -= action->amount;
      break;
    case SORTIE_VERB_UNLOAD:
      unload (pilot, weapon);
      break;
    default:
      while (pilot->flight.n_weapons > 0)
        unload (pilot, pilot->flight.weapons[0]);

      pilot->flight = (SortieFlightState){ SORTIE_DUTY_NONE };
    }
}

void
sortie_flight_tell (const SortieCampaign *campaign, int untold, SortieTable *table)
{
  int price = 0;

  /* All of it is paid for already. */
  if (table->hooks->hear == NULL)
    return;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      if (sortie_pilot_is_flying (pilot) || pilot->flight.duty == SORTIE_DUTY_CONTROLLING)
        SORTIE_TELL (table, SORTIE_EVENT_PILOT_ASSIGNED, sortie_pilot_ref (pilot));

      for (int i = 0; i < pilot->flight.n_weapons; i++)
        {
          const SortieWeaponCard *weapon = pilot->flight.weapons[i];

          price += sortie_sheet_price_weapon (sortie_campaign_get_sheet (campaign), weapon);

          if (sortie_pilot_is_first_weapon (pilot, i))
            SORTIE_TELL (table, SORTIE_EVENT_WEAPON_LOADED, sortie_pilot_ref (pilot),
                         sortie_ref_card (weapon),
                         .amount = sortie_pilot_count_weapon (pilot, weapon));
        }
    }

  sortie_ledger_note_stock (SORTIE_STOCK_SO, -price, campaign->so + untold, SORTIE_CAUSE (WEAPONS),
                            table);
}
