#include "leader/officers.h"

static gboolean
is_eligible (const SortiePilot *pilot, SortieOffice office)
{
  if (office == SORTIE_OFFICE_FLIGHT_LEADER)
    return sortie_pilot_is_flying (pilot);

  return sortie_pilot_is_alive (pilot) && !sortie_pilot_is_ground_crew (pilot)
         && pilot->office == SORTIE_OFFICE_NONE;
}

/* Anyone can be Zampolit, and anyone Skilled the first commander. Otherwise it takes the best. */
static int
get_least_height (const SortieCampaign *campaign, SortieOffice office)
{
  int best = sortie_rank_get_height (SORTIE_RANK_TRAINEE);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (office != SORTIE_OFFICE_ZAMPOLIT && is_eligible (pilot, office))
      best = MAX (best, sortie_rank_get_height (pilot->rank));

  return campaign->phase == SORTIE_PHASE_SQUADRON ? MIN (best, SORTIE_RANK_SKILLED) : best;
}

static SortiePilot *
choose_officer (SortieCampaign *campaign, SortieOffice office, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_APPOINT,
                         sortie_ref_word (&sortie_offices, (int)office), SORTIE_NOTHING);
  int least = get_least_height (campaign, office);
  SortieRef candidates[SORTIE_MAX_PILOTS];
  int n_candidates = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (is_eligible (pilot, office) && sortie_rank_get_height (pilot->rank) >= least)
      {
        candidates[n_candidates++] = sortie_pilot_ref (pilot);
        SORTIE_OFFER (question, SORTIE_VERB_APPOINT, sortie_pilot_ref (pilot));
      }

  if (n_candidates == 0)
    return NULL;

  if (n_candidates > 1 && office == SORTIE_OFFICE_ZAMPOLIT
      && campaign->phase == SORTIE_PHASE_SQUADRON)
    SORTIE_OFFER (question, SORTIE_VERB_DRAW);

  SortieAction action = sortie_table_ask (table);

  return sortie_campaign_find_pilot (
      campaign, action.verb == SORTIE_VERB_DRAW ? sortie_table_lot (table, candidates, n_candidates)
                                                : action.subject);
}

void
sortie_step_appoint (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieOffice office = sortie_ref_get_value (step->subject);

  if (sortie_squadron_find_officer (campaign->squadron, office) != NULL)
    return;

  SortiePilot *pilot = choose_officer (campaign, office, table);

  if (pilot == NULL)
    return;

  if (office == SORTIE_OFFICE_FLIGHT_LEADER)
    pilot->flight.leads = TRUE;
  else
    pilot->office = office;

  SORTIE_TELL (table, SORTIE_EVENT_APPOINTED, sortie_pilot_ref (pilot), step->subject);
}

static gboolean
shares_awareness (const SortiePilot *lender)
{
  return (sortie_pilot_is_flying (lender) || lender->flight.duty == SORTIE_DUTY_CONTROLLING)
         && (lender->flight.leads || sortie_pilot_is_controller (lender))
         && !sortie_pilot_is_unfit (lender);
}

static gboolean
can_lend (const SortiePilot *lender, const SortiePilot *pilot)
{
  return (lender == pilot || shares_awareness (lender)) && sortie_pilot_get_awareness (lender) > 0;
}

gboolean
sortie_flight_has_lender (const SortieCampaign *campaign)
{
  SORTIE_EACH_PILOT (lender, campaign)
    if (can_lend (lender, NULL))
      return TRUE;

  return FALSE;
}

gboolean
sortie_pilot_has_lender (const SortiePilot *pilot)
{
  return can_lend (pilot, pilot) || sortie_flight_has_lender (pilot->campaign);
}

/* His own SA comes first, since nobody else can use it. */
void
sortie_pay_awareness (SortiePilot *pilot, SortieTable *table)
{
  SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_AWARENESS,
                                                sortie_pilot_ref (pilot), SORTIE_NOTHING);

  question->refines = TRUE;

  if (can_lend (pilot, pilot))
    SORTIE_OFFER (question, SORTIE_VERB_LEND, sortie_pilot_ref (pilot));

  SORTIE_EACH_PILOT (lender, pilot->campaign)
    if (lender != pilot && can_lend (lender, pilot))
      SORTIE_OFFER (question, SORTIE_VERB_LEND, sortie_pilot_ref (lender));

  sortie_ledger_add_awareness (
      sortie_campaign_find_pilot (pilot->campaign, sortie_table_ask (table).subject), -1,
      SORTIE_CAUSE (EXTRA_ATTACK), table);
}
