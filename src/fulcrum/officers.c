#include "fulcrum/officers.h"

#include "fulcrum/day.h"
#include "fulcrum/steps.h"

#define SACKING_LOYALTY 2

void
sortie_fulcrum_queue_appointment (SortieGame *game, SortieOffice office)
{
  sortie_game_queue_word (game, SORTIE_STEP_APPOINT, &sortie_offices, (int)office);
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
