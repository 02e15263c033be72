/* Combat search and rescue, for each aircraft shot down on this mission. */
#include "fulcrum/steps.h"
#include "leader/effects.h"

#define TARGET_BOUND_BONUS 2
#define HOME_BOUND_BONUS 1
#define QUICK_RESCUE_STRESS 3
#define UNDER_FIRE_STRESS 5

static void
build_rescue_roll (SortieRoll *roll, const SortiePilot *pilot)
{
  const SortieCampaign *campaign = pilot->campaign;
  const SortieFulcrumCharts *charts = sortie_fulcrum_get_charts (campaign);
  const SortieZone *zone =
      sortie_sheet_get_zone (sortie_campaign_get_sheet (campaign), campaign->mission->target);
  const int numbers[] = { charts->rescue_under_fire, charts->rescue };

  sortie_roll_init (roll, SORTIE_ROLL (RESCUE), SORTIE_NOTHING, sortie_pilot_ref (pilot),
                    SORTIE_OUTCOME (MISSING));
  sortie_roll_set_numbers (roll, numbers, G_N_ELEMENTS (numbers));
  sortie_roll_add_band (roll, charts->rescue_under_fire, SORTIE_OUTCOME (RESCUED_UNDER_FIRE), 0);
  sortie_roll_add_band (roll, charts->rescue, SORTIE_OUTCOME (RESCUED), 0);

  if (pilot->flight.lost_in == SORTIE_PHASE_TARGET_BOUND)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (LOST_OUTBOUND), TARGET_BOUND_BONUS);
  else if (pilot->flight.lost_in == SORTIE_PHASE_HOME_BOUND)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (LOST_HOMEBOUND), HOME_BOUND_BONUS);

  sortie_roll_add_modifier (roll, SORTIE_CAUSE (WEAPONS), pilot->flight.rescue_weight);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (DISTANCE), -zone->weight);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_RESCUE_ROLL, 0);
}

/* Returns whether a weapon was spent to keep the enemy away from him. */
static gboolean
offer_cover (SortiePilot *downed, const SortieRoll *roll, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_RESCUE, sortie_pilot_ref (downed), SORTIE_NOTHING);

  sortie_question_set_roll (question, roll);
  question->refines = TRUE;
  SORTIE_OFFER (question, SORTIE_VERB_ROLL, .rolls = TRUE);

  SORTIE_EACH_FLYING (pilot, downed->campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if (pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_GROUND
          && sortie_pilot_is_first_weapon (pilot, i))
        SORTIE_OFFER (question, SORTIE_VERB_EXPEND, sortie_pilot_ref (pilot),
                      sortie_ref_card (pilot->flight.weapons[i]),
                      .amount = pilot->flight.weapons[i]->weight, .rolls = TRUE);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_ROLL)
    return FALSE;

  downed->flight.rescue_weight += action.amount;
  sortie_ledger_lose_weapon (sortie_campaign_find_pilot (downed->campaign, action.subject),
                             action.object, SORTIE_CAUSE (RESCUE), table);

  return TRUE;
}

static void
search_for (SortiePilot *pilot, SortieTable *table)
{
  SortieRoll roll;

  do
    build_rescue_roll (&roll, pilot);
  while (offer_cover (pilot, &roll, table));

  SortieOutcome outcome = sortie_table_roll (table, &roll);

  if (outcome == SORTIE_OUTCOME_MISSING)
    {
      pilot->office = SORTIE_OFFICE_NONE;
      SORTIE_TELL (table, SORTIE_EVENT_PILOT_MISSING, sortie_pilot_ref (pilot));
      return;
    }

  pilot->standing = SORTIE_STANDING_READY;
  pilot->flight.duty = SORTIE_DUTY_RESCUED;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_RESCUED, sortie_pilot_ref (pilot));
  sortie_ledger_add_stress (
      pilot, outcome == SORTIE_OUTCOME_RESCUED ? QUICK_RESCUE_STRESS : UNDER_FIRE_STRESS,
      SORTIE_CAUSE (RESCUE), table);
}

void
sortie_fulcrum_step_rescue (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (game))
    if (pilot->flight.duty == SORTIE_DUTY_DOWN)
      search_for (pilot, table);
}
