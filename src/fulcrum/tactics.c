/* How interceptors go about meeting the bogeys. */
#include "fulcrum/charts.h"
#include "fulcrum/turn.h"

#define HALF_TURN (SORTIE_RING_SIZE / 2)

void
sortie_fulcrum_step_tactic (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  /* How far the bogeys are turned from facing the flight. */
  static const int turns[] = {
    [SORTIE_TACTIC_STERN] = HALF_TURN,
    [SORTIE_TACTIC_BEAM] = HALF_TURN / 2,
    [SORTIE_TACTIC_PINCER] = HALF_TURN / 2,
    [SORTIE_TACTIC_HIGH_ASPECT] = 0,
  };
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  if (sortie_fulcrum_take_stock (campaign, table))
    return;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_TACTIC, SORTIE_NOTHING, SORTIE_NOTHING);

  campaign->phase = SORTIE_PHASE_LONG_RANGE;

  for (int tactic = SORTIE_TACTIC_STERN; tactic <= SORTIE_TACTIC_HIGH_ASPECT; tactic++)
    SORTIE_OFFER (question, SORTIE_VERB_ADOPT, sortie_ref_word (&sortie_tactics, tactic));

  SortieRef tactic = sortie_table_ask (table).subject;

  mission->tactic = sortie_ref_get_value (tactic);
  mission->heading = (mission->heading + turns[mission->tactic]) % SORTIE_RING_SIZE;
  SORTIE_TELL (table, SORTIE_EVENT_TACTIC_ADOPTED, tactic);

  if (mission->tactic == SORTIE_TACTIC_PINCER)
    sortie_game_queue (game, SORTIE_STEP_PINCER);
}

static void
offer_flank (const SortiePilot *pilot, SortieQuestion *question)
{
  int price = sortie_fulcrum_get_charts (pilot->campaign)->pincer;
  SortieArea opposite =
      SORTIE_N_INNER_AREAS
      + (sortie_area_get_bearing (pilot->flight.area) + HALF_TURN) % SORTIE_RING_SIZE;
  SortieReason refusal = price > pilot->campaign->so ? SORTIE_REASON_TOO_DEAR : SORTIE_REASON_NONE;

  SORTIE_OFFER (question, SORTIE_VERB_FLANK, sortie_pilot_ref (pilot), sortie_area_ref (opposite),
                .amount = price,
                .refusal = pilot->flight.turn.moved ? SORTIE_REASON_ALREADY_MOVED : refusal);
}

void
sortie_fulcrum_step_pincer (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PINCER, SORTIE_NOTHING, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    offer_flank (pilot, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  SortiePilot *flanker = sortie_campaign_find_pilot (campaign, action.subject);

  flanker->flight.area = sortie_ref_get_value (action.object);
  flanker->flight.turn.moved = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_PILOT_MOVED, action.subject, action.object,
               sortie_altitude_ref (flanker->flight.altitude));
  sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, -action.amount,
                           sortie_ref_word (&sortie_tactics, SORTIE_TACTIC_PINCER), table);
  sortie_game_repeat (game, step);
}
