/* The order of a mission, and its pre-flight checks. */
#include "leader/deal.h"
#include "leader/deeds.h"
#include "leader/outing.h"
#include "zero/duel.h"
#include "zero/harm.h"
#include "zero/options.h"
#include "zero/ploys.h"
#include "zero/rolls.h"

void
sortie_zero_step_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean duel = sortie_campaign_is_duel (campaign);
  gboolean allied = campaign->side == SORTIE_SIDE_ALLIES;

  sortie_outing_begin (campaign, step->subject, table);

  if (duel)
    {
      sortie_game_queue (game, SORTIE_STEP_ARRANGE);
      sortie_zero_queue_aftermath (campaign, TRUE);
      sortie_zero_queue_ploys (game);
    }

  if (sortie_game_has_option (game, SORTIE_OPTION_PULLING_RANK))
    sortie_game_queue (game, SORTIE_STEP_PULL_RANK);

  sortie_game_queue (game, SORTIE_STEP_FLIGHT);
  if (allied)
    sortie_game_queue_word (game, SORTIE_STEP_APPOINT, &sortie_offices,
                            SORTIE_OFFICE_FLIGHT_LEADER);

  sortie_game_queue (game, SORTIE_STEP_TAKE_OFF);
  sortie_queue_event (game, SORTIE_LIST_TARGET_BOUND);
  sortie_game_queue (game, SORTIE_STEP_ABORT);
  sortie_game_queue (game, SORTIE_STEP_PLACE);
  sortie_game_queue (game, SORTIE_STEP_SCRAMBLE_BANDITS);
  sortie_queue_event (game, SORTIE_LIST_OVER_TARGET);
  if (duel)
    sortie_zero_queue_ploys (game);

  sortie_game_queue (game, SORTIE_STEP_ENGAGE);
  sortie_game_queue (game, SORTIE_STEP_TURN);
  sortie_game_queue (game, SORTIE_STEP_HOME_BOUND);
  sortie_queue_event (game, SORTIE_LIST_HOME_BOUND);
  if (allied)
    sortie_game_queue (game, SORTIE_STEP_RESCUE);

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

  if (sortie_outing_take_off (campaign))
    SORTIE_EACH_FLYING (pilot, campaign)
      check_aircraft (pilot, table);
}

static void
place_bombers (SortieCampaign *campaign, SortieTable *table)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  const SortieTargetCard *target = campaign->mission->target;
  const SortieBomberCard *bomber = target->bomber;
  SortieRef types[SORTIE_MAX_SHEET_TYPES];

  for (int i = 0; i < sheet->n_bombers; i++)
    types[i] = sortie_ref_card (sheet->bombers[i]);

  if (bomber == NULL)
    bomber = sortie_ref_get_card (sortie_table_lot (table, types, sheet->n_bombers),
                                  &sortie_bomber_cards);

  for (int i = 0; i < target->n_objectives; i++)
    sortie_place_enemy (campaign, (SortieEnemy){ &bomber->card, .objective = TRUE }, table);
}

/* The bandits show only once the flight is committed. Then Intel has its say. */
void
sortie_zero_step_scramble_bandits (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (campaign->mission->target->objective == SORTIE_OBJECTIVE_BOMBERS)
    place_bombers (campaign, table);

  int n_earlier = campaign->mission->n_enemies;

  sortie_deal_defenders (campaign, SORTIE_FACE_BANDIT, table);

  if (sortie_campaign_is_duel (campaign))
    {
      sortie_game_queue_about (game, SORTIE_STEP_ARRANGE, SORTIE_NOTHING, SORTIE_NOTHING,
                               n_earlier);
      sortie_zero_queue_aftermath (campaign, FALSE);
    }

  sortie_queue_deeds (campaign, &sortie_campaign_get_sheet (campaign)->card, SORTIE_LIST_INTEL);
}

void
sortie_zero_step_home_bound (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_outing_head_home (sortie_campaign_of (game));
}

/* The tracks wait for the day's last mission, so that the first cannot help the second. */
void
sortie_zero_step_close_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_campaign_find_order (campaign, SORTIE_ORDER_SECONDARY) == NULL)
    sortie_ledger_settle_tracks (campaign, table);

  if (sortie_campaign_is_duel (campaign))
    sortie_zero_impose_outcome (campaign);

  sortie_outing_close (campaign, table);
}
