#include "mustangs/steps.h"

#include "mustangs/rolls.h"

const SortieStepRule mustangs_step_rules[MUSTANGS_N_STEPS] = {
  [MUSTANGS_STEP_SET_UP] = { mustangs_step_set_up },
  [MUSTANGS_STEP_PLAYERS] = { mustangs_step_players },
  [MUSTANGS_STEP_PAIRS] = { mustangs_step_pairs },
  [MUSTANGS_STEP_POINTS] = { mustangs_step_points },
  [MUSTANGS_STEP_SELECT] = { mustangs_step_select },
  [MUSTANGS_STEP_TERRITORY] = { mustangs_step_territory },
  [MUSTANGS_STEP_MUSTER] = { mustangs_step_muster },
  [MUSTANGS_STEP_PLACEMENT] = { mustangs_step_placement },
  [MUSTANGS_STEP_PLACE] = { mustangs_step_place },
  [MUSTANGS_STEP_LAUNCH] = { mustangs_step_launch },
  [MUSTANGS_STEP_TURN] = { mustangs_step_turn },
  [MUSTANGS_STEP_RADIO] = { mustangs_step_radio },
  [MUSTANGS_STEP_IMPULSE] = { mustangs_step_impulse },
  [MUSTANGS_STEP_OPEN_PHASE] = { mustangs_step_open_phase },
  [MUSTANGS_STEP_SPOT] = { mustangs_step_spot },
  [MUSTANGS_STEP_FIRE] = { mustangs_step_fire },
  [MUSTANGS_STEP_MARK] = { mustangs_step_mark },
  [MUSTANGS_STEP_DELIVER] = { mustangs_step_deliver },
  [MUSTANGS_STEP_CHANGE] = { mustangs_step_change },
  [MUSTANGS_STEP_ANNOUNCE] = { mustangs_step_announce },
  [MUSTANGS_STEP_BREAK] = { mustangs_step_break },
  [MUSTANGS_STEP_END_FIGHT] = { mustangs_step_end_fight },
  [MUSTANGS_STEP_ENROLL] = { mustangs_step_enroll },
  [MUSTANGS_STEP_DAY] = { mustangs_step_day, .opens_chapter = TRUE },
  [MUSTANGS_STEP_PART] = { mustangs_step_part },
  [MUSTANGS_STEP_ASSIGN] = { mustangs_step_assign },
  [MUSTANGS_STEP_MISSION] = { mustangs_step_mission, .opens_chapter = TRUE },
  [MUSTANGS_STEP_APPROACH] = { mustangs_step_approach },
  [MUSTANGS_STEP_END_DAY] = { mustangs_step_end_day },
};

SortieQuestion *
mustangs_pose (SortieTable *table, MustangsQuestionKind kind, MustangsSeat seat, SortieRef subject)
{
  SortieQuestion *question = sortie_table_pose (table, kind, subject, SORTIE_NOTHING);

  question->seat = seat;

  return question;
}

static SortieAction
ask (SortieTable *table, const SortieStep *step, gboolean insists)
{
  sortie_game_repeat (table->game, step);

  SortieAction action =
      insists ? *table->hooks->answer (table, &table->question) : sortie_table_ask (table);

  table->game->n_steps--;

  return action;
}

SortieAction
mustangs_ask (SortieTable *table, const SortieStep *step)
{
  return ask (table, step, FALSE);
}

SortieAction
mustangs_ask_discreetly (SortieTable *table, const SortieStep *step)
{
  return ask (table, step,
              mustangs_fight_has_rule (mustangs_fight_of (table->game), MUSTANGS_OPTION_UMPIRE));
}

void
mustangs_queue (SortieGame *game, MustangsStepKind kind, int number)
{
  sortie_game_queue_about (game, kind, SORTIE_NOTHING, SORTIE_NOTHING, number);
}

MustangsUnit *
mustangs_find_next_to_act (MustangsFight *fight)
{
  MustangsUnit *second = NULL;

  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (unit->to_act && mustangs_unit_get_side (unit) == fight->holder)
        return unit;
      if (unit->to_act && second == NULL)
        second = unit;
    }

  return second;
}

gboolean
mustangs_has_target (const MustangsFight *fight, const MustangsUnit *unit)
{
  MUSTANGS_EACH_FLYING (target, fight)
    {
      if (mustangs_unit_get_side (target) != mustangs_unit_get_side (unit)
          && (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE)
                  ? mustangs_check_arc (fight, unit, target)
                  : mustangs_check_shot (fight, unit, target))
                 == MUSTANGS_REASON_ALLOWED)
        return TRUE;
    }

  return FALSE;
}

gboolean
mustangs_is_side_gone (const MustangsFight *fight)
{
  return mustangs_fight_count_with_status (fight, MUSTANGS_ALLIES, MUSTANGS_STATUS_FLYING) == 0
         || mustangs_fight_count_with_status (fight, MUSTANGS_AXIS, MUSTANGS_STATUS_FLYING) == 0;
}

MustangsOutcome
mustangs_compete (SortieTable *table, MustangsRollKind kind, SortieRef by, SortieRef against)
{
  MustangsOutcome outcome = MUSTANGS_OUTCOME_TIED;
  SortieRoll roll;

  while (outcome == MUSTANGS_OUTCOME_TIED)
    {
      mustangs_competitive_roll (kind, by, against, &roll);
      outcome = sortie_table_roll (table, &roll);
    }

  return outcome;
}

void
mustangs_roll_for_marker (MustangsFight *fight, SortieTable *table)
{
  MustangsOutcome outcome =
      mustangs_compete (table, MUSTANGS_ROLL_SEQUENCE, MUSTANGS_WORD (sides, MUSTANGS_ALLIES),
                        MUSTANGS_WORD (sides, MUSTANGS_AXIS));

  fight->holder = outcome == MUSTANGS_OUTCOME_WON ? MUSTANGS_ALLIES : MUSTANGS_AXIS;
  SORTIE_TELL (table, MUSTANGS_EVENT_MARKER_TAKEN,
               .subject = MUSTANGS_WORD (seats, mustangs_fight_get_holder (fight)));
}

void
mustangs_remove_unit (SortieTable *table, MustangsUnit *unit, MustangsStatus status)
{
  MustangsFight *fight = mustangs_fight_of (table->game);
  int bit = mustangs_fight_get_bit (fight, unit);

  unit->status = status;
  unit->maneuver = MUSTANGS_UNMARKED;
  unit->hexes_left = 0;
  unit->to_act = FALSE;
  unit->tallies = 0;
  unit->engaged = 0;
  unit->aimed_at = 0;

  MUSTANGS_EACH_UNIT (other, fight)
    other->tallies &= ~bit;

  if (!mustangs_is_side_gone (fight))
    return;

  /* Otherwise the order of changing would decide which of two burning units goes down. */
  MUSTANGS_EACH_UNIT (other, fight)
    other->to_act = other->to_act && other->fires > 0 && fight->phase == MUSTANGS_PHASE_CHANGE;

  if (mustangs_find_next_to_act (fight) == NULL)
    sortie_game_skip_to (table->game, MUSTANGS_STEP_END_FIGHT);
}
