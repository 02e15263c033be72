#include "zero/content-check.h"

#include <glib/gi18n.h>

#include "leader/content-check.h"
#include "zero/zero.h"

/* With this, every question has room for its actions. */
#define MAX_MANEUVERS 16

gboolean
sortie_zero_chart_has_outcome (const char *chart, SortieOutcome outcome)
{
  if (g_str_equal (chart, "results"))
    return outcome == SORTIE_OUTCOME_NO_EFFECT
           || (outcome > SORTIE_OUTCOME_CHOSEN && outcome <= SORTIE_OUTCOME_REVERSE);
  if (g_str_equal (chart, "push"))
    return outcome >= SORTIE_OUTCOME_MISTAKE && outcome <= SORTIE_OUTCOME_SHIFT;

  return outcome >= SORTIE_OUTCOME_MINOR_DAMAGE && outcome <= SORTIE_OUTCOME_MAINTENANCE;
}

static void
check_maneuver (const SortieChecker *checker, const SortieManeuverCard *maneuver)
{
  for (int i = 0; i < maneuver->n_results; i++)
    sortie_checker_require (SORTIE_AT (checker, maneuver->results[i]),
                            sortie_zero_chart_has_outcome ("results", maneuver->results[i]),
                            /* Translators: %s is an outcome's id. */
                            _ ("“%s” is not a result that this chart can have."),
                            sortie_outcomes.terms[maneuver->results[i]].id);
}

static void
check_die_table (const SortieChecker *checker, const SortieDieTable *table, const char *chart)
{
  for (int i = 0; i < table->n_rows; i++)
    {
      SortieOutcome outcome = table->rows[i].outcome;

      sortie_checker_require_rising (SORTIE_AT (checker, table->rows[i].from),
                                     i < 2 || table->rows[i].from > table->rows[i - 1].from);
      sortie_checker_require (SORTIE_AT (checker, table->rows[i].outcome),
                              sortie_zero_chart_has_outcome (chart, outcome),
                              _ ("“%s” is not a result that this chart can have."),
                              sortie_outcomes.terms[outcome].id);
    }
}

static void
check_charts (const SortieChecker *checker, const SortieZeroCharts *charts)
{
  const SortieDieTable *const checks[] = { &charts->maintenance_check, &charts->minor_damage_check,
                                           &charts->damaged_check };
  const SortieManeuverColumn *const columns[] = { &charts->tailing, &charts->even,
                                                  &charts->disadvantaged, &charts->tailed };

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    check_die_table (checker, checks[i], "check");

  for (int i = 0; i < charts->n_ploys; i++)
    for (int j = 0; j < i; j++)
      sortie_checker_require (SORTIE_AT (checker, charts->ploys[i].ploy),
                              charts->ploys[i].ploy != charts->ploys[j].ploy,
                              _ ("“%s” is listed twice."),
                              sortie_ploys.terms[charts->ploys[i].ploy].id);

  sortie_checker_require_rising (SORTIE_AT (checker, charts->common.rescue),
                                 charts->common.rescue == 0
                                     || charts->common.rescue_under_fire < charts->common.rescue);
  check_die_table (checker, &charts->push, "push");
  sortie_checker_require_rising (
      SORTIE_AT (checker, charts->maneuver_bands),
      sortie_numbers_rise (charts->maneuver_bands, charts->n_maneuver_bands));

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    for (int row = 2; row < columns[i]->n_rows; row++)
      sortie_checker_require_rising (SORTIE_AT (checker, columns[i]->rows[row].from),
                                     columns[i]->rows[row].from > columns[i]->rows[row - 1].from);
}

static gboolean
has_fallback_maneuver (SortieCardList maneuvers)
{
  for (int i = 0; i < maneuvers.n_cards; i++)
    {
      const SortieManeuverCard *maneuver = maneuvers.cards[i];

      if (maneuver->basic && !maneuver->offensive)
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_same_calendar (const SortieSheet *sheet, const SortieSheet *other)
{
  for (int i = 0; i < sheet->n_durations; i++)
    {
      const SortieDuration *theirs = sortie_sheet_find_duration (other, sheet->durations[i].length);

      if (theirs == NULL || theirs->days != sheet->durations[i].days)
        return FALSE;
    }

  return sheet->year == other->year && sheet->n_durations == other->n_durations;
}

static void
check_sides (const SortieChecker *checker, const SortieSheet *sheet, const SortieContent *used)
{
  SortieCardList charts = sortie_content_list (used, &sortie_zero_chart_cards);
  SortieSide side = sortie_sheet_get_side (sheet);

  for (int i = 0; i < sheet->n_zones; i++)
    for (const SortiePlace *place = sheet->zones[i].places;
         place < sheet->zones[i].places + sheet->zones[i].n_places; place++)
      sortie_checker_require (
          SORTIE_AT (checker, place->target), sortie_card_serves (&place->target->card, side),
          /* Translators: %s is a target's id. */
          _ ("“%s” is a target for the other side."), place->target->card.term.id);

  if (sheet->opponent == NULL)
    return;

  sortie_checker_require (
      SORTIE_AT (checker, sheet->opponent),
      side == SORTIE_SIDE_JAPAN && sortie_sheet_get_side (sheet->opponent) == SORTIE_SIDE_ALLIES,
      _ ("Only a Japanese campaign has an opponent, which must be an Allied campaign."));
  sortie_checker_require (SORTIE_AT (checker, sheet->opponent),
                          has_same_calendar (sheet, sheet->opponent),
                          _ ("Both sides need the same year, lengths and days."));
  sortie_checker_require (SORTIE_AT (checker, sheet->opponent),
                          charts.n_cards == 0
                              || ((const SortieCharts *)charts.cards[0])->rescue > 0,
                          _ ("A campaign for two players needs charts with the rescue numbers."));
}

static void
check_card (const SortieChecker *checker, const SortieContent *used)
{
  const SortieKind *kind = checker->card->term.kind;
  gconstpointer card = checker->card;

  if (kind == &sortie_maneuver_cards)
    check_maneuver (checker, card);
  else if (kind == &sortie_zero_chart_cards)
    check_charts (checker, card);
  else if (kind == &sortie_target_cards)
    {
      const SortieTargetCard *target = card;

      sortie_checker_require (SORTIE_AT (checker, target->hits),
                              target->hits == 0 || target->n_objectives == 0,
                              _ ("A target cannot have both hits and an objective."));
    }
  else if (kind == &sortie_sheets)
    {
      SortieCardList maneuvers = sortie_content_list (used, &sortie_maneuver_cards);

      check_sides (checker, card, used);
      sortie_checker_require_count (checker, &sortie_maneuver_cards, maneuvers.n_cards, 1,
                                    MAX_MANEUVERS);
      sortie_checker_require (checker, has_fallback_maneuver (maneuvers),
                              _ ("One maneuver must be basic and not offensive."));
    }
}

void
sortie_zero_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data)
{
  sortie_leader_check_content (&sortie_zero_leader, content, (SortieChecker){ func, user_data },
                               check_card);
}
