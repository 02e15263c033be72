/* The spotting and fire phases. */
#include "mustangs/damage.h"
#include "mustangs/rolls.h"
#include "mustangs/steps.h"

/* Whether @unit would gain a tally if @spotter spotted @target. */
static gboolean
gains_tally (const MustangsFight *fight,
             const MustangsUnit *unit,
             const MustangsUnit *spotter,
             const MustangsUnit *target)
{
  gboolean is_wingman = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_WINGMEN)
                        && unit->fighter == spotter->fighter && unit->element == spotter->element;

  return (unit == spotter || is_wingman)
         && (unit->tallies & mustangs_fight_get_bit (fight, target)) == 0;
}

static gboolean
is_worth_spotting (const MustangsFight *fight,
                   const MustangsUnit *spotter,
                   const MustangsUnit *target)
{
  MUSTANGS_EACH_FLYING (unit, fight)
    if (gains_tally (fight, unit, spotter, target))
      return TRUE;

  return FALSE;
}

static void
record_tally (MustangsFight *fight,
              const MustangsUnit *spotter,
              const MustangsUnit *target,
              SortieTable *table)
{
  MUSTANGS_EACH_FLYING (unit, fight)
    {
      if (!gains_tally (fight, unit, spotter, target))
        continue;

      unit->tallies |= mustangs_fight_get_bit (fight, target);
      SORTIE_TELL (table, MUSTANGS_EVENT_SPOTTED, .subject = mustangs_unit_ref (unit),
                   .object = mustangs_unit_ref (target),
                   .detail = unit != spotter ? mustangs_unit_ref (spotter) : SORTIE_NOTHING,
                   .amount = unit->seat);
    }
}

/* Whether @unit's tallies decide if it has a choice, and no unit just before it has put its seat to
 * play already. */
static gboolean
must_seem_to_spot (const MustangsFight *fight, const MustangsUnit *unit)
{
  MustangsSide side = mustangs_unit_get_side (unit);
  const MustangsUnit *before = NULL;

  MUSTANGS_EACH_FLYING (other, fight)
    if (other < unit && mustangs_unit_get_side (other) == side)
      before = other;

  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE)
         && (before == NULL || before->seat != unit->seat)
         && mustangs_fight_count_with_status (fight, mustangs_side_get_enemy (side),
                                              MUSTANGS_STATUS_FLYING)
                > 1;
}

void
mustangs_step_spot (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsUnit *unit = mustangs_find_next_to_act (fight);
  SortieRoll roll;

  if (unit == NULL)
    return;

  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_SPOT, unit->seat, mustangs_unit_ref (unit));

  /* Looking costs nothing, so declining is not offered. */
  MUSTANGS_EACH_FLYING (enemy, fight)
    {
      if (mustangs_unit_get_side (enemy) != mustangs_unit_get_side (unit)
          && is_worth_spotting (fight, unit, enemy))
        SORTIE_OFFER (question, .verb = MUSTANGS_VERB_SPOT, .subject = mustangs_unit_ref (unit),
                      .object = mustangs_unit_ref (enemy), .rolls = TRUE);
    }

  if (question->n_actions == 0)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_WATCH);

  SortieAction action = must_seem_to_spot (fight, unit) ? mustangs_ask_discreetly (table, step)
                                                        : mustangs_ask (table, step);

  if (action.verb == MUSTANGS_VERB_SPOT)
    {
      const MustangsUnit *target = mustangs_fight_find_unit (fight, action.object.number);

      mustangs_spot_roll (fight, unit, target, &roll);

      if (sortie_table_roll (table, &roll) == MUSTANGS_OUTCOME_SUCCESS)
        record_tally (fight, unit, target, table);
    }

  unit->to_act = FALSE;
  sortie_game_repeat (game, step);
}

/* Firing costs a unit every tally but its target's, and being fired at all but its attackers'. Both
 * apply to a unit that fires at one enemy and is fired at by another. */
static void
lose_tallies (MustangsFight *fight, SortieTable *table)
{
  MUSTANGS_EACH_FLYING (unit, fight)
    {
      int lost = unit->tallies
                 & ((unit->aimed_at != 0 ? ~unit->aimed_at : 0)
                    | (unit->engaged != 0 ? ~unit->engaged : 0));

      unit->tallies &= ~lost;
      unit->engaged = 0;
      unit->aimed_at = 0;

      for (int i = 0; lost >> i != 0; i++)
        if (lost & 1 << i)
          SORTIE_TELL (table, MUSTANGS_EVENT_TALLY_LOST, .subject = mustangs_unit_ref (unit),
                       .object = mustangs_unit_ref (&fight->units[i]), .amount = unit->seat);
    }
}

static void
offer_shots (SortieQuestion *question, const MustangsFight *fight, const MustangsUnit *firer)
{
  MUSTANGS_EACH_FLYING (target, fight)
    {
      if (mustangs_unit_get_side (target) == mustangs_unit_get_side (firer))
        continue;

      MustangsReason reason = mustangs_check_shot (fight, firer, target);

      SORTIE_OFFER (question, .verb = MUSTANGS_VERB_FIRE, .subject = mustangs_unit_ref (firer),
                    .object = mustangs_unit_ref (target), .refusal = reason,
                    .rolls = reason == MUSTANGS_REASON_ALLOWED,
                    .amount = reason == MUSTANGS_REASON_HEAD_ON ? firer->speed + target->speed : 0);
    }
}

static void
shoot (MustangsFight *fight, MustangsUnit *firer, MustangsUnit *target, SortieTable *table)
{
  SortieRoll roll;

  firer->to_act = FALSE;
  firer->shots++;
  firer->aimed_at |= mustangs_fight_get_bit (fight, target);
  target->engaged |= mustangs_fight_get_bit (fight, firer);
  target->times_fired_at++;
  SORTIE_TELL (table, MUSTANGS_EVENT_FIRED, .subject = mustangs_unit_ref (firer),
               .object = mustangs_unit_ref (target));

  mustangs_fire_roll (fight, firer, target, &roll);
  sortie_table_roll (table, &roll);
  mustangs_inflict_hits (table, firer, target, roll.hits);

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION)
      && firer->shots == firer->fighter->ammunition)
    SORTIE_TELL (table, MUSTANGS_EVENT_OUT_OF_AMMUNITION, .subject = mustangs_unit_ref (firer));
}

void
mustangs_step_fire (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  const MustangsUnit *next = mustangs_find_next_to_act (fight);

  if (next == NULL)
    {
      lose_tallies (fight, table);
      return;
    }

  SortieQuestion *question = mustangs_pose (table, MUSTANGS_ASK_FIRE, next->seat, SORTIE_NOTHING);
  gboolean has_target = FALSE;

  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->to_act && unit->seat == next->seat)
      {
        offer_shots (question, fight, unit);
        has_target |= mustangs_has_target (fight, unit);
      }

  SORTIE_OFFER (question, .verb = MUSTANGS_VERB_HOLD);

  SortieAction action =
      has_target ? mustangs_ask_discreetly (table, step) : mustangs_ask (table, step);

  /* Before the shot, which drops what is queued if it ends the fight. */
  sortie_game_repeat (game, step);

  if (action.verb == MUSTANGS_VERB_FIRE)
    {
      shoot (fight, mustangs_fight_find_unit (fight, action.subject.number),
             mustangs_fight_find_unit (fight, action.object.number), table);
      return;
    }

  MUSTANGS_EACH_UNIT (unit, fight)
    if (unit->seat == next->seat)
      unit->to_act = FALSE;
}
