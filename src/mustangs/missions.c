/* The campaign game: days, missions and careers. */
#include "mustangs/campaign.h"
#include "mustangs/steps.h"
#include "mustangs/victory.h"

#define UNOPPOSED_POINTS 20
#define ABSOLUTE_BONUS 10
#define MARGINAL_BONUS 5

static void
clear_board (MustangsFight *fight)
{
  memset (fight->units, 0, sizeof fight->units);
  fight->n_units = 0;
  fight->n_messages = 0;
  fight->turn = 0;
  fight->impulse = 0;
  fight->phase = MUSTANGS_PHASE_SET_UP;

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    fight->teams[side] = (MustangsTeam){ .n_players = fight->teams[side].n_players };
}

void
mustangs_step_enroll (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;

  for (int i = 0; i < fight->n_units; i++)
    campaign->lines[i] =
        (MustangsLogLine){ .fighter = fight->units[i].fighter, .quality = fight->units[i].quality };

  campaign->n_lines = fight->n_units;
  clear_board (fight);
  mustangs_queue (game, MUSTANGS_STEP_DAY, 0);
}

void
mustangs_step_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;

  campaign->day++;
  campaign->part = 0;
  SORTIE_TELL (table, MUSTANGS_EVENT_DAY, .amount = campaign->day,
               .total = mustangs_campaign_count_days (game));

  mustangs_queue (game, MUSTANGS_STEP_PART, 0);
  mustangs_queue (game, MUSTANGS_STEP_END_DAY, 0);
}

void
mustangs_step_part (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  MustangsCampaign *campaign = fight->campaign;

  clear_board (fight);
  campaign->part++;
  campaign->mission = 0;
  SORTIE_TELL (table, MUSTANGS_EVENT_PART, .amount = campaign->part);

  for (int i = 0; i < campaign->n_lines; i++)
    mustangs_queue (game, MUSTANGS_STEP_ASSIGN, i);
  for (int mission = 1; mission <= scenario->n_missions; mission++)
    mustangs_queue (game, MUSTANGS_STEP_MISSION, mission);

  if (campaign->part < scenario->parts)
    sortie_game_repeat (game, step);
}

void
mustangs_step_assign (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  MustangsLogLine *line = &fight->campaign->lines[step->number];
  SortieRef pilot = mustangs_campaign_pilot_ref (fight->campaign, step->number + 1);

  if (line->pilot != MUSTANGS_READY)
    return;

  SortieQuestion *question = mustangs_pose (table, MUSTANGS_ASK_ASSIGN,
                                            mustangs_side_get_seat (line->fighter->side, 0), pilot);
  gboolean has_aircraft = mustangs_campaign_has_aircraft (fight->campaign, line->fighter);

  question->object = sortie_ref_card (line->fighter);

  for (int i = 0; i < scenario->n_missions; i++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_ASSIGN,
                  .subject = mustangs_ref_number (&mustangs_missions, i + 1),
                  .amount = scenario->missions[i],
                  .refusal = has_aircraft ? MUSTANGS_REASON_ALLOWED : MUSTANGS_REASON_NO_AIRCRAFT);

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_REST);

  SortieRef mission = mustangs_ask_discreetly (table, step).subject;

  line->assignment = mission.number;

  if (line->assignment > 0)
    SORTIE_TELL (table, MUSTANGS_EVENT_ASSIGNED, .subject = pilot, .object = mission);
}

static void
swap_aircraft (MustangsLogLine *line, MustangsLogLine *other)
{
  MustangsReadiness aircraft = line->aircraft;

  line->aircraft = other->aircraft;
  other->aircraft = aircraft;
}

/* Trades an aircraft that cannot fly for one whose pilot does not need it. The unit keeps its
 * pilot's number, and a lost aircraft goes to a line that anyone could name, so that the enemy
 * learns nothing of which are damaged. */
static void
ready_aircraft (MustangsCampaign *campaign, MustangsLogLine *line)
{
  MustangsLogLine *end = campaign->lines + campaign->n_lines;

  for (MustangsLogLine *other = campaign->lines; other < end && line->aircraft == MUSTANGS_LOST;
       other++)
    if (other->fighter == line->fighter && other->assignment != campaign->mission)
      swap_aircraft (line, other);

  for (MustangsLogLine *other = campaign->lines; other < end && line->aircraft != MUSTANGS_READY;
       other++)
    if (other->fighter == line->fighter && other->aircraft == MUSTANGS_READY
        && other->assignment == 0)
      swap_aircraft (line, other);
}

static void
score (MustangsCampaign *campaign, MustangsSide side, int points, SortieTable *table)
{
  int *total = side == MUSTANGS_ALLIES ? &campaign->allied_points : &campaign->axis_points;

  *total += points;
  SORTIE_TELL (table, MUSTANGS_EVENT_SCORED, .subject = MUSTANGS_WORD (sides, side),
               .amount = points, .total = *total);
}

static MustangsQuality
get_earned_quality (const MustangsLogLine *line)
{
  if (line->kills >= 5)
    return MUSTANGS_QUALITY_ACE;
  if (line->kills >= 2)
    return MUSTANGS_QUALITY_EXPERIENCED;
  if (line->kills >= 1 || line->missions >= 5)
    return MUSTANGS_QUALITY_AVERAGE;

  return line->missions >= 2 ? MUSTANGS_QUALITY_INEXPERIENCED : MUSTANGS_QUALITY_GREEN;
}

static MustangsReadiness
get_pilot_fate (const MustangsFight *fight, const MustangsUnit *unit)
{
  if (unit->status != MUSTANGS_STATUS_ELIMINATED)
    return MUSTANGS_READY;
  if (unit->bailed_out
      && fight->territory == mustangs_side_get_home (mustangs_unit_get_side (unit)))
    return MUSTANGS_READY;

  return unit->bailed_out && fight->territory == MUSTANGS_TERRITORY_NEUTRAL ? MUSTANGS_SITTING_OUT
                                                                            : MUSTANGS_LOST;
}

static void
log_pilot (const MustangsFight *fight, const MustangsUnit *unit, SortieTable *table)
{
  MustangsLogLine *line = &fight->campaign->lines[unit->pilot - 1];
  SortieRef pilot = mustangs_campaign_pilot_ref (fight->campaign, unit->pilot);

  line->assignment = 0;
  line->pilot = get_pilot_fate (fight, unit);

  MUSTANGS_EACH_UNIT (victim, fight)
    line->kills +=
        victim->status == MUSTANGS_STATUS_ELIMINATED && victim->last_hit_by == unit->number;

  if (line->pilot == MUSTANGS_LOST)
    {
      SORTIE_TELL (table, MUSTANGS_EVENT_PILOT_LOST, .subject = pilot);
      return;
    }

  if (line->pilot == MUSTANGS_SITTING_OUT)
    SORTIE_TELL (table, MUSTANGS_EVENT_PILOT_SITS_OUT, .subject = pilot);

  line->missions++;

  if (get_earned_quality (line) > line->quality)
    {
      line->quality = get_earned_quality (line);
      SORTIE_TELL (table, MUSTANGS_EVENT_PROMOTED, .subject = pilot,
                   .object = MUSTANGS_WORD (qualities, line->quality));
    }
}

static void
log_mission (const MustangsFight *fight, SortieTable *table)
{
  MUSTANGS_EACH_UNIT (unit, fight)
    {
      MustangsLogLine *line = &fight->campaign->lines[unit->number - 1];

      log_pilot (fight, unit, table);

      if (unit->status == MUSTANGS_STATUS_ELIMINATED)
        {
          line->aircraft = MUSTANGS_LOST;
        }
      else if (unit->hits > 0)
        {
          line->aircraft = MUSTANGS_SITTING_OUT;
          SORTIE_TELL (table, MUSTANGS_EVENT_AIRCRAFT_SITS_OUT,
                       .subject = mustangs_unit_ref (unit));
        }
    }
}

static void
roll_for_approach (SortieGame *game, SortieTable *table)
{
  MustangsOutcome outcome =
      mustangs_compete (table, MUSTANGS_ROLL_APPROACH, MUSTANGS_WORD (sides, MUSTANGS_ALLIES),
                        MUSTANGS_WORD (sides, MUSTANGS_AXIS));
  gboolean lopsided = outcome == MUSTANGS_OUTCOME_ROUTED || outcome == MUSTANGS_OUTCOME_LOPSIDED;

  sortie_game_queue_about (
      game, MUSTANGS_STEP_APPROACH,
      MUSTANGS_WORD (outcomes, lopsided ? MUSTANGS_OUTCOME_LOPSIDED : MUSTANGS_OUTCOME_WON),
      SORTIE_NOTHING, outcome > MUSTANGS_OUTCOME_TIED ? MUSTANGS_ALLIES : MUSTANGS_AXIS);
}

void
mustangs_step_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;

  clear_board (fight);
  campaign->mission = step->number;
  fight->territory = mustangs_scenario_of (game)->missions[campaign->mission - 1];

  for (int pilot = 1; pilot <= campaign->n_lines; pilot++)
    {
      MustangsLogLine *line = &campaign->lines[pilot - 1];

      if (line->assignment != campaign->mission)
        continue;

      ready_aircraft (campaign, line);

      MustangsUnit *unit = mustangs_fight_add_unit (fight, line->fighter, line->quality);

      unit->number = pilot;
      unit->pilot = pilot;
    }

  if (fight->n_units == 0)
    return;

  MustangsSide side = mustangs_unit_get_side (&fight->units[0]);

  SORTIE_TELL (table, MUSTANGS_EVENT_MISSION,
               .subject = mustangs_ref_number (&mustangs_missions, campaign->mission),
               .object = MUSTANGS_WORD (territories, fight->territory));

  if (mustangs_fight_count_units (fight, side) < fight->n_units)
    {
      roll_for_approach (game, table);
      return;
    }

  SORTIE_TELL (table, MUSTANGS_EVENT_UNOPPOSED, .subject = MUSTANGS_WORD (sides, side));
  score (campaign, side, UNOPPOSED_POINTS, table);
  log_mission (fight, table);
}

void
mustangs_step_approach (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = step->number;
  gboolean lopsided =
      sortie_ref_equal (step->subject, MUSTANGS_WORD (outcomes, MUSTANGS_OUTCOME_LOPSIDED));
  SortieQuestion *question = mustangs_pose (
      table, MUSTANGS_ASK_APPROACH, mustangs_side_get_seat (side, 0), MUSTANGS_WORD (sides, side));

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACEMENT,
                .subject = MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_ONE));
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACEMENT,
                .subject = MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_TWO));
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLACEMENT,
                .subject = MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_BOUNCE),
                .refusal = lopsided ? MUSTANGS_REASON_ALLOWED : MUSTANGS_REASON_NOT_LOPSIDED);

  MustangsPlacement placement = sortie_ref_get_value (mustangs_ask (table, step).subject);

  fight->teams[MUSTANGS_ALLIES].placement = placement;
  fight->teams[MUSTANGS_AXIS].placement = placement;

  if (placement == MUSTANGS_PLACEMENT_BOUNCE)
    {
      fight->start = MUSTANGS_START_BOUNCE;
      fight->holder = mustangs_side_get_enemy (side);
      SORTIE_TELL (table, MUSTANGS_EVENT_MARKER_TAKEN,
                   .subject = MUSTANGS_WORD (seats, mustangs_fight_get_holder (fight)));
    }
  else
    {
      fight->start = MUSTANGS_START_FREE;
      mustangs_roll_for_marker (fight, table);
    }

  mustangs_queue (game, MUSTANGS_STEP_MUSTER, 0);
}

void
mustangs_debrief (SortieGame *game, SortieTable *table)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  int result = mustangs_judge_fight (game);

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    {
      int points = mustangs_count_points (game, side);

      if (result == MUSTANGS_RESULT_ALLIED_ABSOLUTE + side)
        points += ABSOLUTE_BONUS;
      if (result == MUSTANGS_RESULT_ALLIED_MARGINAL + side)
        points += MARGINAL_BONUS;

      score (fight->campaign, side, points, table);
    }

  fight->campaign->n_fights++;
  log_mission (fight, table);
}

static void
replace_losses (MustangsCampaign *campaign, SortieTable *table)
{
  for (int number = 1; number <= campaign->n_lines; number++)
    {
      MustangsLogLine *line = &campaign->lines[number - 1];

      if (line->aircraft == MUSTANGS_LOST)
        SORTIE_TELL (table, MUSTANGS_EVENT_AIRCRAFT_REPLACED,
                     .subject = { &line->fighter->card.term, number });

      if (line->pilot == MUSTANGS_LOST)
        {
          *line = (MustangsLogLine){ .fighter = line->fighter,
                                     .quality = MUSTANGS_QUALITY_INEXPERIENCED };
          SORTIE_TELL (table, MUSTANGS_EVENT_PILOT_REPLACED,
                       .subject = mustangs_campaign_pilot_ref (campaign, number));
        }

      line->aircraft = MUSTANGS_READY;
      line->pilot = MUSTANGS_READY;
    }
}

void
mustangs_step_end_day (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsCampaign *campaign = fight->campaign;

  clear_board (fight);

  if (campaign->day < mustangs_campaign_count_days (game))
    {
      replace_losses (campaign, table);
      mustangs_queue (game, MUSTANGS_STEP_DAY, 0);
      return;
    }

  MustangsResult result = mustangs_judge_points (campaign->allied_points, campaign->axis_points);

  SORTIE_TELL (table, MUSTANGS_EVENT_CAMPAIGN_OVER, .subject = MUSTANGS_WORD (results, result),
               .amount = campaign->allied_points, .total = campaign->axis_points);
  sortie_game_end (game, result);
}
