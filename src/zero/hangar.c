/* The night: reinforcements arrive, and the crews work. */
#include "leader/setup.h"
#include "zero/harm.h"
#include "zero/rolls.h"

/* Tonight, and the idle night that follows. */
#define PUSH_FATIGUE 2

/* The player names the type, and the lot picks the man. Returns whether one came. */
static gboolean
call_up_trainee (SortieCampaign *campaign, SortieTable *table)
{
  SortieCardList types = sortie_content_list (campaign->game->content, &sortie_aircraft_cards);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_TRAINEE, SORTIE_NOTHING, SORTIE_NOTHING);
  SortieBag cup;

  for (int i = 0; i < types.n_cards && campaign->squadron->n_pilots < SORTIE_MAX_PILOTS; i++)
    {
      sortie_gather_free_trainees (campaign, types.cards[i], &cup);

      if (cup.n_cards > 0)
        SORTIE_OFFER (question, SORTIE_VERB_CALL_UP, sortie_ref_card (types.cards[i]));
    }

  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DECLINE)
    return FALSE;

  sortie_gather_free_trainees (campaign,
                               sortie_ref_get_card (action.subject, &sortie_aircraft_cards), &cup);

  SortieAction recruit = { SORTIE_VERB_RECRUIT, sortie_ref_card (sortie_table_draw (table, &cup)),
                           sortie_ref_word (&sortie_ranks, SORTIE_RANK_TRAINEE) };

  campaign->squadron->vacancies--;
  sortie_recruit (campaign, &recruit, SORTIE_STANDING_UNPREPARED, SORTIE_CAUSE (REINFORCEMENT),
                  table);

  return TRUE;
}

void
sortie_zero_step_reinforce (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  campaign->phase = SORTIE_PHASE_NIGHT;

  if (campaign->squadron->vacancies == 0)
    return;

  if (campaign->reinforcements == 0)
    {
      if (sortie_game_has_option (game, SORTIE_OPTION_TRAINEES)
          && call_up_trainee (campaign, table))
        sortie_game_repeat (game, step);
      return;
    }

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_REINFORCE, SORTIE_NOTHING, SORTIE_NOTHING);

  question->amount = campaign->reinforcements;
  sortie_offer_recruits (campaign, sortie_campaign_get_sheet (campaign)->reinforcement_rank,
                         question);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DECLINE)
    return;

  campaign->squadron->vacancies--;
  sortie_recruit (campaign, &action, SORTIE_STANDING_UNPREPARED, SORTIE_CAUSE (REINFORCEMENT),
                  table);
  sortie_ledger_add_stock (campaign, SORTIE_STOCK_REINFORCEMENTS, -1, SORTIE_CAUSE (REINFORCEMENT),
                           table);
  sortie_game_repeat (game, step);
}

/* The action's amount is the number of crews that it takes. */
static void
offer_job (const SortiePilot *pilot, SortieVerb verb, int n_crews, SortieQuestion *question)
{
  SortieReason refusal = n_crews > question->amount ? SORTIE_REASON_NO_CREW : SORTIE_REASON_NONE;

  if (verb == SORTIE_VERB_REDUCE && pilot->minor_damage)
    refusal = SORTIE_REASON_HAS_MINOR_DAMAGE;

  SORTIE_OFFER (question, verb, sortie_pilot_ref (pilot), .amount = n_crews, .refusal = refusal);
}

static void
offer_jobs (const SortiePilot *pilot, SortieQuestion *question)
{
  if (pilot->maintenance > 0)
    offer_job (pilot, SORTIE_VERB_SERVICE, pilot->campaign->squadron->half_shift ? 0 : 1, question);
  if (pilot->minor_damage)
    offer_job (pilot, SORTIE_VERB_PATCH, 1, question);
  if (pilot->standing == SORTIE_STANDING_UNPREPARED)
    offer_job (pilot, SORTIE_VERB_PREPARE, 1, question);

  if (pilot->damaged)
    {
      offer_job (pilot, SORTIE_VERB_REDUCE, 1, question);
      offer_job (pilot, SORTIE_VERB_OVERHAUL, 2, question);
    }
}

static void
employ_crews (SortieSquadron *squadron, int n_wanted)
{
  for (int i = 0; i < squadron->n_crews && n_wanted > 0; i++)
    if (squadron->crews[i].fatigue == 0 && !squadron->crews[i].worked)
      {
        squadron->crews[i].worked = TRUE;
        n_wanted--;
      }
}

static void
do_job (SortiePilot *pilot, const SortieAction *action, SortieTable *table)
{
  SortieSquadron *squadron = pilot->campaign->squadron;
  SortieRef cause = SORTIE_CAUSE (REPAIR);

  employ_crews (squadron, action->amount);

  switch (action->verb)
    {
    case SORTIE_VERB_SERVICE:
      squadron->half_shift = !squadron->half_shift;
      sortie_ledger_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, -1, cause, table);
      break;
    case SORTIE_VERB_PATCH:
      sortie_ledger_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, -1, cause, table);
      break;
    case SORTIE_VERB_PREPARE:
      pilot->standing = SORTIE_STANDING_READY;
      SORTIE_TELL (table, SORTIE_EVENT_PILOT_PREPARED, action->subject);
      break;
    default:
      sortie_ledger_change_wear (pilot, SORTIE_WEAR_DAMAGED, -1, cause, table);

      if (action->verb == SORTIE_VERB_REDUCE)
        sortie_ledger_change_wear (pilot, SORTIE_WEAR_MINOR_DAMAGE, 1, cause, table);
    }
}

/* One job, on @only or on any aircraft. Returns FALSE when the shifts are over; unused ones lapse.
 */
static gboolean
work (SortieCampaign *campaign, const SortiePilot *only, SortieTable *table)
{
  SortieSquadron *squadron = campaign->squadron;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_REPAIR,
                         only != NULL ? sortie_pilot_ref (only) : SORTIE_NOTHING, SORTIE_NOTHING);

  question->amount = sortie_squadron_count_free_crews (squadron);
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_needs_work (pilot) && (only == NULL || pilot == only))
      offer_jobs (pilot, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb != SORTIE_VERB_DONE)
    {
      do_job (sortie_campaign_find_pilot (campaign, action.subject), &action, table);
      return TRUE;
    }

  employ_crews (squadron, squadron->n_crews);
  squadron->half_shift = FALSE;

  return FALSE;
}

void
sortie_zero_step_repair (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  if (work (sortie_campaign_of (game), NULL, table))
    sortie_game_repeat (game, step);
}

static void
push_crew (SortiePilot *pilot, SortieCrew *crew, SortieTable *table)
{
  SortieCampaign *campaign = pilot->campaign;
  SortieRoll roll;

  crew->pushed = TRUE;
  sortie_zero_push_roll (&roll, pilot);

  SortieOutcome outcome = sortie_table_roll (table, &roll);

  if (outcome == SORTIE_OUTCOME_SHIFT || outcome == SORTIE_OUTCOME_SHIFT_AND_FATIGUE)
    {
      crew->worked = FALSE;

      while (work (campaign, pilot, table))
        continue;
    }

  if (outcome == SORTIE_OUTCOME_MISTAKE)
    sortie_ledger_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, 1, SORTIE_CAUSE (PUSH), table);

  if (outcome != SORTIE_OUTCOME_SHIFT)
    {
      crew->fatigue = PUSH_FATIGUE;
      SORTIE_TELL (table, SORTIE_EVENT_CREW_FATIGUED, .detail = SORTIE_CAUSE (PUSH),
                   .amount = (int)(crew - campaign->squadron->crews) + 1);
    }
}

void
sortie_zero_step_push (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieSquadron *squadron = campaign->squadron;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PUSH, SORTIE_NOTHING, SORTIE_NOTHING);
  SortieCrew *crew = NULL;

  for (int i = squadron->n_crews - 1; i >= 0; i--)
    if (squadron->crews[i].fatigue == 0 && !squadron->crews[i].pushed)
      {
        crew = &squadron->crews[i];
        question->amount++;
      }

  if (crew == NULL)
    return;

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_needs_work (pilot))
      SORTIE_OFFER (question, SORTIE_VERB_PUSH, sortie_pilot_ref (pilot), .rolls = TRUE);

  SortiePilot *chosen = sortie_campaign_find_pilot (campaign, sortie_table_ask (table).subject);

  if (chosen == NULL)
    return;

  push_crew (chosen, crew, table);
  sortie_game_repeat (game, step);
}
