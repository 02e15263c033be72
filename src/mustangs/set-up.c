/* From the roll for the sequence marker to the point at which units are placed. */
#include "mustangs/steps.h"

#define POINTS_PER_MISSING_UNIT 3

/* Pairs off identical units as wingmen, deals the elements out to the players, and counts them. */
static int
form_elements (MustangsFight *fight, MustangsSide side)
{
  int n_elements = 0;

  MUSTANGS_EACH_UNIT (unit, fight)
    if (mustangs_unit_get_side (unit) == side)
      unit->element = 0;

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      if (mustangs_unit_get_side (unit) != side || unit->element > 0)
        continue;

      unit->seat = mustangs_side_get_seat (side, n_elements % fight->teams[side].n_players);
      unit->element = ++n_elements;

      MUSTANGS_EACH_UNIT (wingman, fight)
        if (wingman->fighter == unit->fighter && wingman->element == 0)
          {
            wingman->seat = unit->seat;
            wingman->element = unit->element;
            break;
          }
    }

  return n_elements;
}

static void
queue_selection (SortieGame *game)
{
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  MustangsSide second = mustangs_side_get_enemy (fight->holder);

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_MULTI_PLAYER))
    mustangs_queue (game, MUSTANGS_STEP_PLAYERS, fight->holder);
  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_MULTI_PLAYER)
      && scenario->selection != MUSTANGS_SELECTION_PAIRS)
    mustangs_queue (game, MUSTANGS_STEP_PLAYERS, second);
  if (scenario->selection == MUSTANGS_SELECTION_PAIRS)
    mustangs_queue (game, MUSTANGS_STEP_PAIRS, 0);

  if (scenario->selection != MUSTANGS_SELECTION_GIVEN)
    {
      if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_POINT_VALUES))
        mustangs_queue (game, MUSTANGS_STEP_POINTS, 0);

      mustangs_queue (game, MUSTANGS_STEP_SELECT, fight->holder);
      mustangs_queue (game, MUSTANGS_STEP_SELECT, second);
    }
}

void
mustangs_step_set_up (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  const MustangsScenario *scenario = mustangs_scenario_of (game);

  mustangs_roll_for_marker (fight, table);

  /* The sides may have been selected before the game began. */
  if (fight->n_units == 0 || scenario->selection == MUSTANGS_SELECTION_GIVEN)
    queue_selection (game);

  if (mustangs_scenario_is_campaign (scenario))
    {
      mustangs_queue (game, MUSTANGS_STEP_ENROLL, 0);
      return;
    }

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_BAILING_OUT)
      && scenario->selection != MUSTANGS_SELECTION_GIVEN)
    mustangs_queue (game, MUSTANGS_STEP_TERRITORY, 0);

  mustangs_queue (game, MUSTANGS_STEP_MUSTER, 0);
}

void
mustangs_step_players (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  MustangsSide side = step->number;
  MustangsSelection selection = mustangs_scenario_of (game)->selection;
  int most = mustangs_fight_get_unit_limit (fight) / 2;

  if (selection == MUSTANGS_SELECTION_GIVEN)
    most = MIN (form_elements (fight, side), MUSTANGS_N_SEATS / MUSTANGS_N_SIDES);

  SortieQuestion *question = mustangs_pose (
      table, MUSTANGS_ASK_PLAYERS, mustangs_side_get_seat (side, 0), MUSTANGS_WORD (sides, side));

  for (int count = 1; count <= MAX (most, 1); count++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PLAYERS,
                  .subject = mustangs_ref_number (&mustangs_counts, count));

  fight->teams[side].n_players = mustangs_ask (table, step).subject.number;

  if (selection == MUSTANGS_SELECTION_PAIRS)
    fight->teams[mustangs_side_get_enemy (side)].n_players = fight->teams[side].n_players;
}

void
mustangs_step_pairs (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  int fewest = fight->teams[fight->holder].n_players;
  int most = mustangs_fight_has_rule (fight, MUSTANGS_OPTION_LARGER_GAMES)
                 ? MUSTANGS_MAX_SIDE_UNITS / 2
                 : fewest;
  SortieQuestion *question =
      mustangs_pose (table, MUSTANGS_ASK_PAIRS, mustangs_fight_get_holder (fight), SORTIE_NOTHING);

  for (int count = fewest; count <= most; count++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_PAIRS,
                  .subject = mustangs_ref_number (&mustangs_counts, count));

  fight->pairs = mustangs_ask (table, step).subject.number;
}

void
mustangs_step_territory (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  SortieQuestion *question = mustangs_pose (table, MUSTANGS_ASK_TERRITORY,
                                            mustangs_fight_get_holder (fight), SORTIE_NOTHING);

  for (int territory = 0; territory < MUSTANGS_N_TERRITORIES; territory++)
    SORTIE_OFFER (question, .verb = MUSTANGS_VERB_TERRITORY,
                  .subject = MUSTANGS_WORD (territories, territory));

  fight->territory = sortie_ref_get_value (mustangs_ask (table, step).subject);
}

/* Every two of the @n_rivals roll against each other. Keeps those who won most, and counts them. */
static int
roll_all_pairs (SortieTable *table, MustangsSeat *rivals, int n_rivals)
{
  int wins[MUSTANGS_N_SEATS] = { 0 };
  int most = 0;
  int n_kept = 0;

  for (int i = 0; i < n_rivals; i++)
    for (int j = i + 1; j < n_rivals; j++)
      {
        MustangsOutcome outcome =
            mustangs_compete (table, MUSTANGS_ROLL_SEQUENCE, MUSTANGS_WORD (seats, rivals[i]),
                              MUSTANGS_WORD (seats, rivals[j]));
        int winner = outcome == MUSTANGS_OUTCOME_WON ? i : j;

        wins[winner]++;
        most = MAX (most, wins[winner]);
      }

  for (int i = 0; i < n_rivals; i++)
    if (wins[i] == most)
      rivals[n_kept++] = rivals[i];

  return n_kept;
}

static void
roll_among_teammates (MustangsFight *fight, SortieTable *table)
{
  MustangsTeam *team = &fight->teams[fight->holder];
  MustangsSeat rivals[MUSTANGS_N_SEATS] = { 0 };
  int n_rivals = team->n_players;

  if (n_rivals == 1)
    return;

  for (int player = 0; player < n_rivals; player++)
    rivals[player] = mustangs_side_get_seat (fight->holder, player);

  while (n_rivals > 1)
    n_rivals = roll_all_pairs (table, rivals, n_rivals);

  team->marker_player = (int)rivals[0] / MUSTANGS_N_SIDES;
  SORTIE_TELL (table, MUSTANGS_EVENT_MARKER_TAKEN,
               .subject = MUSTANGS_WORD (seats, mustangs_fight_get_holder (fight)));
}

static void
award_bounce_bonus (MustangsFight *fight, MustangsSide side, SortieTable *table)
{
  MustangsSide enemy = mustangs_side_get_enemy (side);
  int n_missing =
      mustangs_fight_count_units (fight, enemy) - mustangs_fight_count_units (fight, side);
  int bonus = POINTS_PER_MISSING_UNIT * MAX (n_missing, 0);

  if (side == fight->holder)
    bonus += mustangs_fight_sum_prices (fight, enemy) / 10;

  fight->teams[side].bonus = bonus;

  if (bonus > 0)
    SORTIE_TELL (table, MUSTANGS_EVENT_BONUS, .subject = MUSTANGS_WORD (sides, side),
                 .amount = bonus);
}

static void
place_sun (MustangsFight *fight, SortieTable *table)
{
  SortieRef directions[MUSTANGS_N_DIRECTIONS];

  for (int i = 0; i < MUSTANGS_N_DIRECTIONS; i++)
    directions[i] = MUSTANGS_WORD (directions, i);

  fight->sun = sortie_ref_get_value (sortie_table_lot (table, directions, MUSTANGS_N_DIRECTIONS));
  SORTIE_TELL (table, MUSTANGS_EVENT_SUN, .subject = directions[fight->sun]);
}

void
mustangs_step_muster (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  MustangsFight *fight = mustangs_fight_of (game);
  const MustangsSide sides[] = { fight->holder, mustangs_side_get_enemy (fight->holder) };

  roll_among_teammates (fight, table);
  form_elements (fight, MUSTANGS_ALLIES);
  form_elements (fight, MUSTANGS_AXIS);

  MUSTANGS_EACH_UNIT (unit, fight)
    {
      SORTIE_TELL (table, MUSTANGS_EVENT_SELECTED, .subject = mustangs_unit_ref (unit),
                   .object = MUSTANGS_WORD (seats, unit->seat));

      if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_PILOT_QUALITY))
        SORTIE_TELL (table, MUSTANGS_EVENT_PILOT, .subject = mustangs_unit_ref (unit),
                     .object = MUSTANGS_WORD (qualities, unit->quality));
    }

  if (mustangs_fight_has_rule (fight, MUSTANGS_OPTION_SUN))
    place_sun (fight, table);

  for (int i = 0; i < MUSTANGS_N_SIDES; i++)
    {
      if (fight->start == MUSTANGS_START_BOUNCE)
        award_bounce_bonus (fight, sides[i], table);

      /* For a mission, the winner of its roll has chosen already. */
      if ((fight->start == MUSTANGS_START_EITHER || fight->start == MUSTANGS_START_FREE)
          && !mustangs_scenario_is_campaign (mustangs_scenario_of (game)))
        mustangs_queue (game, MUSTANGS_STEP_PLACEMENT, sides[i]);

      mustangs_queue (game, MUSTANGS_STEP_PLACE, sides[i]);
    }

  mustangs_queue (game, MUSTANGS_STEP_MARK, 0);
  mustangs_queue (game, MUSTANGS_STEP_TURN, 0);
  mustangs_queue (game, MUSTANGS_STEP_END_FIGHT, 0);
}
