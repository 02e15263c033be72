/* The sequence of play, movement and marking. */
#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/steps.h"
#include "mustangs/victory.h"

void
mustangs_step_turn (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);

  fight->turn++;
  fight->impulse = 0;
  SORTIE_TELL (table, MUSTANGS_EVENT_TURN, .amount = fight->turn);

  for (int seat = 0;
       seat < MUSTANGS_N_SEATS && mustangs_fight_has_rule (fight, MUSTANGS_OPTION_RADIO); seat++)
    mustangs_queue (game, MUSTANGS_STEP_RADIO, seat);

  mustangs_queue (game, MUSTANGS_STEP_IMPULSE, 0);

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_RADIO))
    mustangs_queue (game, MUSTANGS_STEP_DELIVER, 0);

  mustangs_queue (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_CHANGE);

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_BREAKING_CONTACT) && fight->turn > 1)
    mustangs_queue (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_BREAK);
  if (fight->turn < MUSTANGS_N_TURNS)
    mustangs_queue (game, MUSTANGS_STEP_TURN, 0);
}

/* Returns whether @unit completed its maneuver. */
static gboolean
move (MustangsUnit *unit, SortieTable *table)
{
  MustangsManeuver maneuver = unit->maneuver;
  gboolean completed = mustangs_unit_advance (unit);

  SORTIE_TELL (table, MUSTANGS_EVENT_MOVED, .subject = mustangs_unit_ref (unit),
               .object = MUSTANGS_WORD (directions, unit->facing), .amount = unit->hex.q,
               .total = unit->hex.r);

  if (completed)
    SORTIE_TELL (table, MUSTANGS_EVENT_COMPLETED, .subject = mustangs_unit_ref (unit),
                 .object = MUSTANGS_WORD (maneuvers, maneuver),
                 .amount = -mustangs_maneuver_get_cost (maneuver), .total = unit->speed);

  return completed;
}

void
mustangs_step_impulse (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  gboolean any_completed = FALSE;

  fight->impulse = fight->impulse % MUSTANGS_N_IMPULSES + 1;
  fight->phase = MUSTANGS_PHASE_MOVE;
  SORTIE_TELL (table, MUSTANGS_EVENT_IMPULSE, .amount = fight->impulse);

  /* Moving holds no choice, so its order does not matter. */
  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (mustangs_charts_moves (fight->charts, fight->impulse, unit->speed))
        any_completed |= move (unit, table);
    }

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SPOTTING))
    mustangs_queue (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_SPOT);

  if (any_completed)
    {
      mustangs_queue (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_FIRE);
      mustangs_queue (game, MUSTANGS_STEP_OPEN_PHASE, MUSTANGS_PHASE_MARK);
    }

  if (fight->impulse < MUSTANGS_N_IMPULSES)
    sortie_game_repeat (game, step);
}

static gboolean
acts_in (const MustangsUnit *unit, MustangsPhase phase)
{
  if (unit->status != MUSTANGS_STATUS_FLYING)
    return FALSE;

  return (phase != MUSTANGS_PHASE_FIRE && phase != MUSTANGS_PHASE_MARK)
         || unit->maneuver == MUSTANGS_UNMARKED;
}

static void
offer_to_pass (MustangsFight *fight, const SortieStep *step, SortieTable *table)
{
  MustangsSeat seat = mustangs_fight_get_holder (fight);
  MustangsTeam *team = &fight->teams[fight->holder];
  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_SEQUENCE, seat, MUSTANGS_WORD (phases, step->number));

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_KEEP);
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PASS);

  if (mustangs_ask (table, step).verb == MUSTANGS_VERB_KEEP)
    return;

  team->marker_player = (team->marker_player + 1) % team->n_players;
  fight->holder = mustangs_side_get_enemy (fight->holder);
  SORTIE_TELL (table, MUSTANGS_EVENT_MARKER_PASSED, .subject = MUSTANGS_WORD (seats, seat),
               .object = MUSTANGS_WORD (seats, mustangs_fight_get_holder (fight)));
}

void
mustangs_step_open_phase (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  static const MustangsStepKind steps[MUSTANGS_N_PHASES] = {
    [MUSTANGS_PHASE_SPOT] = MUSTANGS_STEP_SPOT,      [MUSTANGS_PHASE_FIRE] = MUSTANGS_STEP_FIRE,
    [MUSTANGS_PHASE_MARK] = MUSTANGS_STEP_MARK,      [MUSTANGS_PHASE_CHANGE] = MUSTANGS_STEP_CHANGE,
    [MUSTANGS_PHASE_BREAK] = MUSTANGS_STEP_ANNOUNCE,
  };
  MustangsPhase phase = step->number;
  gboolean acts[MUSTANGS_N_SIDES] = { FALSE, FALSE };

  /* This comes out the same when the step is run again from its question. */
  fight->phase = phase;
  MUSTANGS_EACH_UNIT (unit, fight)
    {
      unit->to_act = acts_in (unit, phase);
      acts[mustangs_unit_get_side (unit)] |=
          unit->to_act && (phase != MUSTANGS_PHASE_FIRE || mustangs_has_target (fight, unit));
    }

  /* Who goes first matters only if both sides act, and never in spotting. */
  if (acts[MUSTANGS_ALLIES] && acts[MUSTANGS_AXIS] && phase != MUSTANGS_PHASE_SPOT)
    offer_to_pass (fight, step, table);

  if (acts[MUSTANGS_ALLIES] || acts[MUSTANGS_AXIS])
    mustangs_queue (game, steps[phase], 0);
}

void
mustangs_step_mark (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = mustangs_find_next_to_act (fight);
  MustangsReason reasons[MUSTANGS_N_MANEUVERS];

  if (unit == NULL)
    return;

  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_MARK, unit->seat, mustangs_unit_ref (unit));

  mustangs_check_maneuvers (fight, unit, reasons);

  for (int maneuver = MUSTANGS_STRAIGHT; maneuver < MUSTANGS_N_MANEUVERS; maneuver++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_MARK,
                  .subject = MUSTANGS_WORD (maneuvers, maneuver), .refusal = reasons[maneuver],
                  .amount = reasons[maneuver] == MUSTANGS_REASON_OFF_BOARD
                                ? fight->charts->board_width
                                : mustangs_maneuver_get_length (fight, unit, maneuver));

  SortieRef maneuver = mustangs_ask_discreetly (table, step).subject;

  mustangs_unit_mark (fight, unit, sortie_ref_get_value (maneuver));
  unit->to_act = FALSE;
  SORTIE_TELL (table, MUSTANGS_EVENT_MARKED, .subject = mustangs_unit_ref (unit),
               .object = maneuver, .amount = unit->hexes_left);
  sortie_game_repeat (game, step);
}

void
mustangs_step_end_fight (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsResult result = mustangs_judge_fight (game);

  SORTIE_TELL (table, MUSTANGS_EVENT_FIGHT_OVER, .subject = MUSTANGS_WORD (results, result),
               .amount = mustangs_count_points (game, MUSTANGS_ALLIES),
               .total = mustangs_count_points (game, MUSTANGS_AXIS));

  if (mustangs_scenario_is_campaign (mustangs_scenario_of (game)))
    mustangs_debrief (game, table);
  else
    sortie_game_end (game, result);
}
