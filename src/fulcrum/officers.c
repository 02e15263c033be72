#include "fulcrum/officers.h"

#include "fulcrum/day.h"
#include "fulcrum/steps.h"

#define SACKING_LOYALTY 2

void
sortie_fulcrum_queue_appointment (SortieGame *game, SortieOffice office)
{
  sortie_game_queue_word (game, SORTIE_STEP_APPOINT, &sortie_offices, (int)office);
}

static gboolean
is_eligible (const SortiePilot *pilot, SortieOffice office)
{
  if (office == SORTIE_OFFICE_FLIGHT_LEADER)
    return sortie_pilot_is_flying (pilot);

  return sortie_pilot_is_alive (pilot) && !sortie_pilot_is_ground_crew (pilot)
         && pilot->office == SORTIE_OFFICE_NONE;
}

/* Anyone can be Zampolit, and anyone Skilled the first commander. Otherwise it takes the best. */
static SortieRank
get_least_rank (const SortieCampaign *campaign, SortieOffice office)
{
  SortieRank best = SORTIE_RANK_NEWBIE;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (office != SORTIE_OFFICE_ZAMPOLIT && is_eligible (pilot, office))
      best = MAX (best, pilot->rank);

  return campaign->phase == SORTIE_PHASE_SQUADRON ? MIN (best, SORTIE_RANK_SKILLED) : best;
}

static SortiePilot *
choose_officer (SortieCampaign *campaign, SortieOffice office, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_APPOINT,
                         sortie_ref_word (&sortie_offices, (int)office), SORTIE_NOTHING);
  SortieRank least = get_least_rank (campaign, office);
  SortieRef candidates[SORTIE_MAX_PILOTS];
  int n_candidates = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (is_eligible (pilot, office) && pilot->rank >= least)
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
sortie_fulcrum_step_appoint (SortieGame *game, const SortieStep *step, SortieTable *table)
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

void
sortie_fulcrum_step_sack (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortiePilot *commander =
      sortie_squadron_find_officer (campaign->squadron, SORTIE_OFFICE_COMMANDER);

  if (!sortie_game_has_option (game, SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE) || commander == NULL
      || !sortie_fulcrum_is_out_of_favor (campaign) || sortie_fulcrum_has_run_its_course (campaign))
    return;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_SACK, sortie_pilot_ref (commander), SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DECLINE);
  SORTIE_OFFER (question, SORTIE_VERB_SACK);

  if (sortie_table_ask (table).verb == SORTIE_VERB_DECLINE)
    return;

  commander->standing = SORTIE_STANDING_SACKED;
  commander->office = SORTIE_OFFICE_NONE;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_SACKED, sortie_pilot_ref (commander));
  sortie_ledger_move_track (
      campaign, SORTIE_TRACK_LOYALTY, SACKING_LOYALTY,
      sortie_ref_word (&sortie_options, SORTIE_OPTION_NOBODY_IS_IRREPLACEABLE), table);
}
