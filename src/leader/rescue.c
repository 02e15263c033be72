/* Combat search and rescue, for each aircraft shot down on this mission. */
#include "leader/effects.h"
#include "leader/rules.h"

#define TARGET_BOUND_BONUS 2
#define HOME_BOUND_BONUS 1
#define QUICK_RESCUE_STRESS 3
#define UNDER_FIRE_STRESS 5

static void
build_rescue_roll (SortieRoll *roll, const SortiePilot *pilot)
{
  const SortieCampaign *campaign = pilot->campaign;
  const SortieCharts *charts = sortie_campaign_get_charts (campaign);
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

/* The pilots who have not been searched for. The first is next. */
typedef struct
{
  SortiePilot *pilots[SORTIE_MAX_PILOTS];
  int n_pilots;
} Waiting;

static void
offer_cover (const SortieCampaign *campaign, SortieQuestion *question)
{
  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if ((pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_GROUND
           || pilot->flight.weapons[i]->type == SORTIE_WEAPON_TYPE_BOMB)
          && sortie_pilot_is_first_weapon (pilot, i))
        SORTIE_OFFER (question, SORTIE_VERB_EXPEND, sortie_pilot_ref (pilot),
                      sortie_ref_card (pilot->flight.weapons[i]),
                      .amount = pilot->flight.weapons[i]->weight, .rolls = TRUE);
}

/* The order matters only while there are weapons to share out. */
static SortieAction
ask (const Waiting *waiting, gboolean may_reorder, SortieTable *table)
{
  const SortiePilot *next = waiting->pilots[0];
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_RESCUE, sortie_pilot_ref (next), SORTIE_NOTHING);
  SortieRoll roll;

  build_rescue_roll (&roll, next);
  sortie_question_set_roll (question, &roll);
  question->refines = TRUE;
  SORTIE_OFFER (question, SORTIE_VERB_ROLL, .rolls = TRUE);
  offer_cover (next->campaign, question);

  if (may_reorder && question->n_actions > 1)
    for (int i = 1; i < waiting->n_pilots; i++)
      SORTIE_OFFER (question, SORTIE_VERB_PICK, sortie_pilot_ref (waiting->pilots[i]));

  return sortie_table_ask (table);
}

static void
take_out (Waiting *waiting, const SortiePilot *pilot)
{
  int n_kept = 0;

  for (int i = 0; i < waiting->n_pilots; i++)
    if (waiting->pilots[i] != pilot)
      waiting->pilots[n_kept++] = waiting->pilots[i];

  waiting->n_pilots = n_kept;
}

static void
put_first (Waiting *waiting, SortiePilot *pilot)
{
  take_out (waiting, pilot);

  for (int i = waiting->n_pilots++; i > 0; i--)
    waiting->pilots[i] = waiting->pilots[i - 1];

  waiting->pilots[0] = pilot;
}

/* Lets the player say who is next, and spend weapons to keep the enemy away from him. */
static SortiePilot *
prepare_search (SortieCampaign *campaign, Waiting *waiting, SortieTable *table)
{
  for (SortieAction action = ask (waiting, TRUE, table); action.verb != SORTIE_VERB_ROLL;
       action = ask (waiting, FALSE, table))
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (campaign, action.subject);

      if (action.verb == SORTIE_VERB_PICK)
        put_first (waiting, pilot);
      else
        {
          waiting->pilots[0]->flight.rescue_weight += action.amount;
          sortie_ledger_lose_weapon (pilot, action.object, SORTIE_CAUSE (RESCUE), table);
        }
    }

  return waiting->pilots[0];
}

static void
search_for (SortiePilot *pilot, SortieTable *table)
{
  SortieRoll roll;

  build_rescue_roll (&roll, pilot);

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
sortie_step_rescue (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  Waiting waiting = { .n_pilots = 0 };

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->flight.duty == SORTIE_DUTY_DOWN && pilot->standing == SORTIE_STANDING_MISSING)
      waiting.pilots[waiting.n_pilots++] = pilot;

  while (waiting.n_pilots > 0)
    {
      SortiePilot *pilot = prepare_search (campaign, &waiting, table);

      search_for (pilot, table);
      take_out (&waiting, pilot);
    }
}
