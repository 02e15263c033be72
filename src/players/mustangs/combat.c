/* The questions of a turn. */
#include "mustangs/flight.h"
#include "mustangs/rolls.h"
#include "players/mustangs/ratings.h"

#define CRUISING_SPEED 4
#define PER_SPEED_OFF 0.15
#define PER_LEVEL_APART 0.3
#define PER_LEVEL_KEPT 0.05
#define PER_LEVEL_DIVED_BURNING 2.0

/* What the last round of ammunition must be expected to earn, early in the fight. */
#define LAST_SHOT 1.2

#define WARNING_RANGE 4

/* A called climb or dive outweighs habit and position, but not a fire. */
#define CALLED_CHANGE 1.5

static int
count_rounds (const MustangsFight *fight, const MustangsUnit *unit)
{
  return mustangs_fight_has_rule (fight, MUSTANGS_OPTION_AMMUNITION)
             ? unit->fighter->ammunition - unit->shots
             : MUSTANGS_MAX_COUNT;
}

static double
rate_speed (int speed)
{
  return -PER_SPEED_OFF * ABS (speed - CRUISING_SPEED);
}

/* It pays to fire first, and to show one's course last. */
double
mustangs_rate_sequence (const MustangsPicture *picture,
                        const SortieQuestion *question,
                        const SortieAction *action)
{
  MustangsPhase phase = sortie_ref_get_value (question->subject);

  return (action->verb == MUSTANGS_VERB_PASS)
         == (phase == MUSTANGS_PHASE_MARK || phase == MUSTANGS_PHASE_CHANGE);
}

double
mustangs_rate_mark (const MustangsPicture *picture,
                    const SortieQuestion *question,
                    const SortieAction *action)
{
  MustangsUnit unit = *mustangs_picture_find (picture, question->subject);
  MustangsManeuver maneuver = sortie_ref_get_value (action->subject);

  mustangs_unit_mark (picture->fight, &unit, maneuver);

  return mustangs_rate_course (picture, &unit)
         + rate_speed (unit.speed - mustangs_maneuver_get_cost (maneuver));
}

double
mustangs_rate_spot (const MustangsPicture *picture,
                    const SortieQuestion *question,
                    const SortieAction *action)
{
  const MustangsUnit *unit = mustangs_picture_find (picture, action->subject);
  const MustangsUnit *enemy = mustangs_picture_find (picture, action->object);
  SortieRoll roll;

  mustangs_spot_roll (picture->fight, unit, enemy, &roll);

  /* The easiest to see is mostly the nearest too; one that a teammate names, or one under the guns,
   * comes before it. */
  return sortie_roll_sum_modifiers (&roll)
         + 4 * (enemy->number == picture->quarry || enemy->number == picture->menace)
         + 5 * (mustangs_check_arc (picture->fight, unit, enemy) == MUSTANGS_REASON_ALLOWED);
}

double
mustangs_rate_fire (const MustangsPicture *picture,
                    const SortieQuestion *question,
                    const SortieAction *action)
{
  if (action->verb == MUSTANGS_VERB_HOLD)
    return 0;

  const MustangsFight *fight = picture->fight;
  const MustangsUnit *unit = mustangs_picture_find (picture, action->subject);
  int rounds = count_rounds (fight, unit);
  double reserve = rounds <= MUSTANGS_N_TURNS - fight->turn ? LAST_SHOT / MAX (rounds, 1) : 0;

  return mustangs_rate_shot (fight, unit, mustangs_picture_find (picture, action->object))
         - reserve;
}

double
mustangs_rate_change (const MustangsPicture *picture,
                      const SortieQuestion *question,
                      const SortieAction *action)
{
  MustangsUnit unit = *mustangs_picture_find (picture, question->subject);
  const MustangsUnit *enemy = mustangs_picture_find_nearest (picture, &unit);

  unit.altitude = action->subject.number;
  unit.speed = action->object.number;

  double rating = rate_speed (unit.speed) + PER_LEVEL_KEPT * unit.altitude
                  + PER_LEVEL_DIVED_BURNING * unit.fires * MAX (-action->amount, 0);

  if (action->amount != 0
      && mustangs_picture_has_call (picture,
                                    action->amount > 0 ? MUSTANGS_CALL_CLIMB : MUSTANGS_CALL_DIVE))
    rating += CALLED_CHANGE;
  if (enemy != NULL)
    rating -= PER_LEVEL_APART * ABS (unit.altitude - enemy->altitude);
  if (unit.maneuver != MUSTANGS_UNMARKED)
    rating += mustangs_rate_course (picture, &unit);

  return rating;
}

double
mustangs_rate_break (const MustangsPicture *picture,
                     const SortieQuestion *question,
                     const SortieAction *action)
{
  const MustangsUnit *unit = mustangs_picture_find (picture, question->subject);
  gboolean spent =
      count_rounds (picture->fight, unit) <= 0 || unit->hits >= MAX (unit->fighter->defense - 1, 1);

  return (action->verb == MUSTANGS_VERB_BREAK)
         == (spent || mustangs_picture_has_call (picture, MUSTANGS_CALL_BREAK_OFF));
}

/* It warns a teammate of an enemy who is close behind one of his units. */
double
mustangs_rate_radio (const MustangsPicture *picture,
                     const SortieQuestion *question,
                     const SortieAction *action)
{
  if (action->verb == MUSTANGS_VERB_SILENCE)
    return 0;
  if (sortie_ref_get_value (action->object) != MUSTANGS_CALL_BEWARE)
    return -1;

  const MustangsUnit *enemy = mustangs_picture_find (picture, action->detail);
  double rating = -1;

  MUSTANGS_EACH_FLYING (unit, picture)
    if ((int)unit->seat == sortie_ref_get_value (action->subject)
        && mustangs_hex_distance (unit->hex, enemy->hex) <= WARNING_RANGE)
      rating = MAX (rating, mustangs_rate_posture (enemy, unit));

  return rating;
}
