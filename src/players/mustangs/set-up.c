/* Before a fight: forces, places, and a campaign's missions. */
#include "mustangs/campaign.h"
#include "players/mustangs/ratings.h"

/* Hexes between two friends, and the points of two good aircraft. */
#define SPACING 2
#define PAIR_POINTS 26

double
mustangs_rate_points (const MustangsPicture *picture,
                      const SortieQuestion *question,
                      const SortieAction *action)
{
  int n_pairs = mustangs_scenario_is_campaign (picture->scenario) ? 2 : 1;

  return -ABS (action->subject.number - n_pairs * PAIR_POINTS);
}

static double
rate_fighter (const MustangsFighter *fighter)
{
  return fighter->guns + 2 * fighter->defense + fighter->level_speed + fighter->high_power
         - (int)fighter->turn;
}

/* The rules offer only what leaves a legal selection within reach, so adding always ends. */
double
mustangs_rate_selection (const MustangsPicture *picture,
                         const SortieQuestion *question,
                         const SortieAction *action)
{
  if (action->verb != MUSTANGS_VERB_ADD)
    return action->verb == MUSTANGS_VERB_DONE ? G_MAXINT : -G_MAXINT;

  const MustangsFighter *fighter = sortie_ref_get_card (action->subject, &mustangs_fighter_cards);
  int quality = action->object.term != NULL ? sortie_ref_get_value (action->object)
                                            : MUSTANGS_QUALITY_AVERAGE;

  return rate_fighter (fighter) + picture->fight->charts->qualities[quality].firing + quality / 2.0;
}

double
mustangs_rate_place (const MustangsPicture *picture,
                     const SortieQuestion *question,
                     const SortieAction *action)
{
  MustangsUnit unit = *mustangs_picture_find (picture, question->subject);
  double rating = 0;

  unit.hex = mustangs_ref_get_hex (action->subject);
  unit.facing = sortie_ref_get_value (action->object);

  MustangsHex center = mustangs_hex_seen_from ((MustangsHex){ 0, 0 }, unit.hex, unit.facing);

  MUSTANGS_EACH_FLYING (other, picture)
    rating += mustangs_unit_get_side (other) != mustangs_unit_get_side (&unit)
                  ? 4 * mustangs_rate_posture (&unit, other)
                  : -0.3 * ABS (mustangs_hex_distance (unit.hex, other->hex) - SPACING);

  return rating + 0.05 * mustangs_hex_get_northing (center) - 0.1 * ABS (center.q);
}

double
mustangs_rate_launch (const MustangsPicture *picture,
                      const SortieQuestion *question,
                      const SortieAction *action)
{
  const MustangsUnit *enemy =
      mustangs_picture_find_nearest (picture, mustangs_picture_find (picture, question->subject));
  int altitude = enemy != NULL ? enemy->altitude : MUSTANGS_BASIC_START;

  return action->object.number - ABS (action->subject.number - altitude);
}

/* A mission that nobody flies is a gift to the enemy, so pilots are spread over all of them. */
double
mustangs_rate_assignment (const MustangsPicture *picture,
                          const SortieQuestion *question,
                          const SortieAction *action)
{
  const MustangsCampaign *campaign = picture->fight->campaign;
  MustangsSide side = mustangs_seat_get_side (question->seat);
  int n_assigned = 0;

  if (action->verb != MUSTANGS_VERB_ASSIGN)
    return -G_MAXINT;

  for (int i = 0; i < campaign->n_lines; i++)
    n_assigned += campaign->lines[i].fighter->side == side
                  && campaign->lines[i].assignment == action->subject.number;

  /* Whoever bails out over the enemy's territory is lost. */
  if (action->amount == MUSTANGS_TERRITORY_NEUTRAL)
    return -n_assigned;

  return (action->amount == (int)(MUSTANGS_TERRITORY_ALLIED + side) ? 0.25 : -0.25) - n_assigned;
}

double
mustangs_rate_approach (const MustangsPicture *picture,
                        const SortieQuestion *question,
                        const SortieAction *action)
{
  return sortie_ref_equal (action->subject, MUSTANGS_WORD (placements, MUSTANGS_PLACEMENT_BOUNCE));
}
