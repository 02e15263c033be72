#include "mustangs/content-check.h"

#include <glib/gi18n.h>

#include "core/checker.h"
#include "mustangs/cards.h"

static void
check_fighter (const SortieChecker *checker, const MustangsFighter *fighter)
{
  const MustangsFighter *base = mustangs_fighter_get_base (fighter);

  sortie_checker_require (SORTIE_AT (checker, fighter->dive_speed),
                          fighter->dive_speed >= fighter->level_speed,
                          _ ("The dive speed cannot be below the level speed."));
  sortie_checker_require (SORTIE_AT (checker, fighter->variant_of),
                          base->variant_of == NULL && base->side == fighter->side,
                          _ ("A variant must be based on a standard aircraft of its own side."));
}

static void
check_movement (const SortieChecker *checker, const MustangsCharts *charts)
{
  for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
    {
      int n_moves = 0;

      for (int impulse = 1; impulse <= MUSTANGS_N_IMPULSES; impulse++)
        n_moves += mustangs_charts_moves (charts, impulse, speed);

      /* Translators: both are numbers from 0 to 6. */
      sortie_checker_require (
          SORTIE_AT (checker, charts->impulses), n_moves == speed,
          _ ("A speed must move in as many impulses as its number, but speed %1$d moves in %2$d."),
          speed, n_moves);
    }

  for (const MustangsChange *change = charts->changes; change < charts->changes + charts->n_changes;
       change++)
    {
      /* Translators: “least” and “most” are XML attributes. */
      sortie_checker_require (SORTIE_AT (checker, change->least), change->least <= change->most,
                              _ ("In a change, “least” cannot be above “most”."));
      sortie_checker_require (
          SORTIE_AT (checker, change->levels),
          mustangs_charts_find_change (charts, change->power, change->levels) == change,
          /* Translators: %1$s is the id of an engine power, %2$d a change of altitude. */
          _ ("The change for the power “%1$s” and the levels “%2$d” is given twice."),
          mustangs_powers.terms[change->power].id, change->levels);
    }

  sortie_checker_require (SORTIE_AT (checker, charts->red_radius),
                          charts->red_radius < charts->blue_radius,
                          _ ("The red hexagon must be smaller than the blue one."));
  sortie_checker_require (SORTIE_AT (checker, charts->blue_radius),
                          2 * charts->blue_radius <= charts->board_width,
                          _ ("The blue hexagon must fit on the board."));
}

static void
check_firing (const SortieChecker *checker, const MustangsCharts *charts)
{
  gboolean rises = charts->locations[0].from == 1;
  guint parts = 0;

  for (int i = 0; i < charts->n_positions; i++)
    sortie_checker_require (SORTIE_AT (checker, charts->positions[i]),
                            charts->positions[i].hex.q != 0 || charts->positions[i].hex.r != 0,
                            _ ("A firing position cannot be in the target’s own hex."));

  for (int i = 0; i < charts->n_locations; i++)
    {
      rises &= i == 0 || charts->locations[i].from > charts->locations[i - 1].from;
      parts |= 1U << charts->locations[i].part;
    }

  sortie_checker_require (SORTIE_AT (checker, charts->locations), rises,
                          _ ("The hit locations must start at 1 and rise."));
  sortie_checker_require (
      SORTIE_AT (checker, charts->locations), parts == (1U << MUSTANGS_PART_SECOND_ENGINE) - 1,
      _ ("The hit locations must name the engine, crew, fuel, wing, fuselage and rudder once "
         "each."));
}

static void
check_qualities (const SortieChecker *checker, const MustangsQualityLine *qualities)
{
  gboolean is_even = qualities[MUSTANGS_QUALITY_AVERAGE].points == 0;
  guint forbidden = qualities[0].forbids;

  for (int i = 1; i < MUSTANGS_N_QUALITIES; i++)
    {
      int rise = qualities[i].points - qualities[i - 1].points;

      is_even &= rise == 0 || rise == 1;
      forbidden |= qualities[i].forbids;
    }

  sortie_checker_require (
      checker, is_even,
      _ ("An average pilot must cost nothing, and each quality as much as the one before or 1 "
         "more."));
  sortie_checker_require (checker, (forbidden & 1U << MUSTANGS_STRAIGHT) == 0,
                          _ ("Every pilot must be able to fly straight."));
}

static void
check_given_units (const SortieChecker *checker, const MustangsScenario *scenario)
{
  int counts[MUSTANGS_N_SIDES] = { 0 };

  for (const MustangsGivenUnit *unit = scenario->units; unit < scenario->units + scenario->n_units;
       unit++)
    {
      const MustangsFighter *fighter = unit->fighter;

      counts[fighter->side]++;
      sortie_checker_require (
          SORTIE_AT (checker, unit->speed),
          scenario->start != MUSTANGS_START_GIVEN
              || (unit->speed >= 1 && unit->speed <= fighter->dive_speed
                  && unit->altitude <= fighter->ceiling),
          /* Translators: %1$s is the id of an aircraft. */
          _ ("“%1$s” must start at a speed from 1 to %2$d and an altitude up to %3$d."),
          fighter->card.term.id, fighter->dive_speed, fighter->ceiling);
    }

  sortie_checker_require (SORTIE_AT (checker, scenario->units),
                          MIN (counts[MUSTANGS_ALLIES], counts[MUSTANGS_AXIS]) >= 1
                              && MAX (counts[MUSTANGS_ALLIES], counts[MUSTANGS_AXIS])
                                     <= MUSTANGS_MAX_SIDE_UNITS,
                          /* Translators: %d is 8. */
                          _ ("Each side needs from 1 to %d units."), MUSTANGS_MAX_SIDE_UNITS);
}

static void
check_scenario (const SortieChecker *checker, const MustangsScenario *scenario)
{
  if (scenario->selection == MUSTANGS_SELECTION_GIVEN)
    check_given_units (checker, scenario);
  else
    /* Translators: selection="given" is XML. */
    sortie_checker_require (SORTIE_AT (checker, scenario->selection),
                            scenario->n_units == 0 && scenario->start != MUSTANGS_START_GIVEN,
                            _ ("Units and given positions need selection=\"given\"."));

  if (mustangs_scenario_is_campaign (scenario))
    sortie_checker_require (
        SORTIE_AT (checker, scenario->parts),
        scenario->parts > 0 && scenario->n_missions > 0 && !scenario->basic_victory
            && scenario->start != MUSTANGS_START_GIVEN,
        /* Translators: the quoted words are XML attributes. */
        _ ("A campaign needs “parts” and “missions”, and can have neither “basic-victory” nor "
           "given positions."));
  else
    /* Translators: the quoted words are XML attributes. */
    sortie_checker_require (SORTIE_AT (checker, scenario->days),
                            scenario->parts == 0 && scenario->n_missions == 0,
                            _ ("“parts” and “missions” belong to a campaign, which needs “days”."));
}

void
mustangs_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data)
{
  SortieCardList fighters = sortie_content_list (content, &mustangs_fighter_cards);
  SortieCardList charts = sortie_content_list (content, &mustangs_chart_cards);
  SortieCardList scenarios = sortie_content_list (content, &mustangs_scenario_cards);
  SortieChecker checker = { func, user_data, charts.n_cards > 1 ? charts.cards[1] : NULL };
  int n_types[MUSTANGS_N_SIDES] = { 0 };
  int n_cards[MUSTANGS_N_SIDES] = { 0 };

  sortie_checker_require (
      &checker, charts.n_cards == 1,
      _ ("Mustangs needs exactly one set of charts. To replace it, use its id."));

  for (int i = 0; i < charts.n_cards; i++)
    {
      const MustangsCharts *set = charts.cards[i];

      checker.card = &set->card;
      check_movement (&checker, set);
      check_firing (&checker, set);
      check_qualities (SORTIE_AT (&checker, set->qualities), set->qualities);
    }

  for (int i = 0; i < fighters.n_cards; i++)
    {
      const MustangsFighter *fighter = fighters.cards[i];

      checker.card = &fighter->card;
      check_fighter (&checker, fighter);
      n_types[fighter->side] += fighter->variant_of == NULL;
      n_cards[fighter->side]++;
      /* Translators: %d is 100. */
      sortie_checker_require (&checker, n_cards[fighter->side] != MUSTANGS_MAX_SIDE_FIGHTERS + 1,
                              _ ("A side can have at most %d types of aircraft."),
                              MUSTANGS_MAX_SIDE_FIGHTERS);
    }

  for (int i = 0; i < scenarios.n_cards; i++)
    {
      const MustangsScenario *scenario = scenarios.cards[i];

      checker.card = &scenario->card;
      check_scenario (&checker, scenario);
      sortie_checker_require (&checker,
                              scenario->selection == MUSTANGS_SELECTION_GIVEN
                                  || MIN (n_types[MUSTANGS_ALLIES], n_types[MUSTANGS_AXIS]) >= 2,
                              _ ("Each side needs at least two standard aircraft to select from."));
    }
}
