/* The end of a turn: changing altitude and speed, and breaking contact. */
#include "mustangs/damage.h"
#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "mustangs/steps.h"

static void
offer_change (SortieQuestion *question, const MustangsUnit *unit, int levels, int speed)
{
  MustangsReason reason = MUSTANGS_REASON_ALLOWED;

  if (ABS (levels) > 1 && unit->damage[MUSTANGS_PART_CREW] > 0)
    reason = MUSTANGS_REASON_CREW_HIT;
  else if (speed <= mustangs_maneuver_get_cost (unit->maneuver))
    reason = MUSTANGS_REASON_TOO_SLOW;

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_FLY,
                .subject = mustangs_ref_number (&mustangs_altitudes, unit->altitude + levels),
                .object = mustangs_ref_number (&mustangs_speeds, speed), .amount = levels,
                .refusal = reason);
}

/* Flying on as before comes first. */
static void
offer_changes (SortieQuestion *question, const MustangsFight *fight, const MustangsUnit *unit)
{
  int steady = MIN (unit->speed, unit->fighter->level_speed);
  int slowest;
  int fastest;

  offer_change (question, unit, 0, steady);

  for (int levels = MUSTANGS_MAX_LEVELS; levels >= -MUSTANGS_MAX_LEVELS; levels--)
    if (mustangs_unit_get_speed_range (fight, unit, levels, &slowest, &fastest))
      for (int speed = slowest; speed <= fastest; speed++)
        if (levels != 0 || speed != steady)
          offer_change (question, unit, levels, speed);
}

void
mustangs_step_change (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = mustangs_find_next_to_act (fight);

  if (unit == NULL)
    {
      if (mustangs_is_side_gone (fight))
        sortie_game_skip_to (game, MUSTANGS_STEP_END_FIGHT);

      return;
    }

  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_CHANGE, unit->seat, mustangs_unit_ref (unit));

  offer_changes (question, fight, unit);

  SortieAction action = mustangs_ask_discreetly (table, step);

  unit->to_act = FALSE;
  unit->altitude = action.subject.number;
  unit->speed = action.object.number;
  SORTIE_TELL (table, MUSTANGS_EVENT_CHANGED, .subject = mustangs_unit_ref (unit),
               .object = action.object, .amount = action.amount, .total = unit->altitude);

  sortie_game_repeat (game, step);
  mustangs_fight_fires (table, unit, MAX (-action.amount, 0));
}

void
mustangs_step_announce (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = mustangs_find_next_to_act (fight);

  if (unit == NULL)
    {
      MUSTANGS_EACH_UNIT (announced, fight)
        announced->to_act = announced->breaking;

      mustangs_queue (game, MUSTANGS_STEP_BREAK, 0);
      return;
    }

  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_BREAK, unit->seat, mustangs_unit_ref (unit));
  SortieRoll roll;

  mustangs_break_roll (fight, unit, &roll);
  sortie_question_set_roll (question, &roll);
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_STAY);
  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_BREAK);

  unit->breaking = mustangs_ask (table, step).verb == MUSTANGS_VERB_BREAK;
  unit->to_act = FALSE;

  if (unit->breaking)
    SORTIE_TELL (table, MUSTANGS_EVENT_BREAKING, .subject = mustangs_unit_ref (unit));

  sortie_game_repeat (game, step);
}

void
mustangs_step_break (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = mustangs_find_next_to_act (fight);
  SortieRoll roll;

  if (unit == NULL)
    return;

  unit->to_act = FALSE;
  unit->breaking = FALSE;
  sortie_game_repeat (game, step);
  mustangs_break_roll (fight, unit, &roll);

  if (sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_SUCCESS)
    {
      mustangs_remove_unit (table, unit, MUSTANGS_STATUS_DISENGAGED);
      SORTIE_TELL (table, MUSTANGS_EVENT_DISENGAGED, .subject = mustangs_unit_ref (unit));
    }
}
