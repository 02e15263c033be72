#include "zero/content-check.h"

#include <glib/gi18n.h>

#include "leader/card-check.h"
#include "zero/zero.h"

/* With these, every question has room for its actions. */
#define MAX_CAMPAIGN_PILOTS 200
#define MAX_SQUADRON 16
#define MAX_SKILLS 64
#define MAX_MANEUVERS 16

static void
check_maneuver (const SortieChecker *checker, const SortieManeuverCard *maneuver)
{
  for (int i = 0; i < maneuver->n_results; i++)
    sortie_checker_require (checker,
                            maneuver->results[i] == SORTIE_OUTCOME_NO_EFFECT
                                || maneuver->results[i] > SORTIE_OUTCOME_CHOSEN,
                            /* Translators: %s is an outcome's id. */
                            _ ("“%s” is not a result that this chart can have."),
                            sortie_outcomes.terms[maneuver->results[i]].id);
}

static void
check_rising (const SortieChecker *checker, gboolean rises)
{
  sortie_checker_require (checker, rises,
                          _ ("The rows of a chart must run from the lowest roll to the highest."));
}

static void
check_die_table (const SortieChecker *checker,
                 const SortieDieTable *table,
                 SortieOutcome first,
                 SortieOutcome last)
{
  for (int i = 0; i < table->n_rows; i++)
    {
      SortieOutcome outcome = table->rows[i].outcome;

      check_rising (checker, i < 2 || table->rows[i].from > table->rows[i - 1].from);
      sortie_checker_require (checker, outcome >= first && outcome <= last,
                              _ ("“%s” is not a result that this chart can have."),
                              sortie_outcomes.terms[outcome].id);
    }
}

static void
check_charts (const SortieChecker *checker, const SortieZeroCharts *charts)
{
  const SortieDieTable *const checks[] = { &charts->maintenance_check, &charts->minor_damage_check,
                                           &charts->damaged_check };
  const SortieColumn *const columns[] = { &charts->tailing, &charts->even, &charts->disadvantaged,
                                          &charts->tailed };

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    check_die_table (checker, checks[i], SORTIE_OUTCOME_MINOR_DAMAGE, SORTIE_OUTCOME_MAINTENANCE);

  check_die_table (checker, &charts->push, SORTIE_OUTCOME_MISTAKE, SORTIE_OUTCOME_SHIFT);
  check_rising (checker, sortie_numbers_rise (charts->maneuver_bands, charts->n_maneuver_bands));

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    for (int row = 2; row < columns[i]->n_rows; row++)
      check_rising (checker, columns[i]->rows[row].from > columns[i]->rows[row - 1].from);
}

static void
check_count (const SortieChecker *checker, const SortieKind *kind, int count, int least, int most)
{
  sortie_checker_require (
      checker, count >= least && count <= most,
      /* Translators: %1$s is the name of an XML element, such as “event”. */
      _ ("The number of “%1$s” cards in this campaign is %2$d, and must be from %3$d to %4$d."),
      kind->id, count, least, most);
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

static void
check_squadron (const SortieChecker *checker,
                const SortieContent *used,
                const SortieDuration *duration,
                const int *mix)
{
  SortieCardList pilots = sortie_content_list (used, &sortie_pilot_cards);
  const char *length = sortie_lengths.terms[duration->length].id;
  g_autoptr (GArray) prices = g_array_new (FALSE, FALSE, sizeof (int));
  int size = 0;
  int least_price = 0;

  for (int rank = 0; mix != NULL && rank < SORTIE_N_RANKS; rank++)
    size += mix[rank];

  sortie_checker_require (checker, size >= 1 && size <= MAX_SQUADRON,
                          /* Translators: %1$s is “short”, “medium” or “long”, untranslated. */
                          _ ("The length “%1$s” needs a squadron mix with a size from 1 to %2$d."),
                          length, MAX_SQUADRON);
  check_count (checker, &sortie_pilot_cards, pilots.n_cards, size, MAX_CAMPAIGN_PILOTS);

  for (int i = 0; i < pilots.n_cards; i++)
    g_array_append_vals (
        prices, &((const SortiePilotCard *)pilots.cards[i])->aircraft->price[duration->length], 1);

  g_array_sort (prices, compare_ints);

  for (int i = 0; i < MIN (size, pilots.n_cards); i++)
    least_price += g_array_index (prices, int, i);

  sortie_checker_require (checker, least_price <= duration->so,
                          /* Translators: %s is “short”, “medium” or “long”, untranslated. */
                          _ ("At the length “%s”, no squadron can be paid for."), length);
}

typedef struct
{
  int counters;
  int sites;
  int bandits;
} CupCount;

static CupCount
count_cup (const SortieContent *used, gboolean naval)
{
  SortieCardList counters = sortie_content_list (used, &sortie_counter_cards);
  CupCount count = { 0 };

  for (int i = 0; i < counters.n_cards; i++)
    {
      const SortieCounterCard *counter = counters.cards[i];
      int copies = counter->naval == naval ? counter->copies : 0;

      count.counters += copies;
      count.sites += counter->site != NULL ? copies : 0;
      count.bandits += counter->bandit != NULL ? copies : 0;
    }

  return count;
}

static gboolean
can_field_objectives (const SortieContent *used,
                      const SortieSheet *sheet,
                      const SortieTargetCard *target)
{
  gboolean naval = sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL);

  switch (target->objective)
    {
    case SORTIE_OBJECTIVE_SITES:
      return count_cup (used, naval).sites >= target->n_objectives;
    case SORTIE_OBJECTIVE_BANDITS:
      return count_cup (used, FALSE).bandits >= target->n_objectives;
    case SORTIE_OBJECTIVE_BOMBERS:
      return target->bomber != NULL || sheet->n_bombers > 0;
    default:
      return TRUE;
    }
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

static void
check_campaign (const SortieChecker *checker, SortieContent *content, const SortieSheet *sheet)
{
  g_autoptr (SortieContent) used =
      sortie_content_new_subset (content, sortie_zero_rules.uses_card, sheet);
  SortieCardList charts = sortie_content_list (used, &sortie_zero_chart_cards);
  SortieCardList maneuvers = sortie_content_list (used, &sortie_maneuver_cards);

  check_count (checker, &sortie_zero_chart_cards, charts.n_cards, 1, 1);
  check_count (checker, &sortie_maneuver_cards, maneuvers.n_cards, 1, MAX_MANEUVERS);
  check_count (checker, &sortie_event_cards,
               sortie_content_list (used, &sortie_event_cards).n_cards, 1, SORTIE_BAG_CAPACITY);
  check_count (checker, &sortie_skill_cards,
               sortie_content_list (used, &sortie_skill_cards).n_cards, 0, MAX_SKILLS);

  for (gboolean naval = FALSE; naval <= TRUE; naval++)
    check_count (checker, &sortie_counter_cards, count_cup (used, naval).counters, 0,
                 SORTIE_BAG_CAPACITY);

  sortie_checker_require (checker, has_fallback_maneuver (maneuvers),
                          _ ("One maneuver must be basic and not offensive."));

  for (int i = 0; i < sheet->n_durations && charts.n_cards > 0; i++)
    check_squadron (checker, used, &sheet->durations[i],
                    sortie_zero_find_mix (charts.cards[0], sheet, &sheet->durations[i]));

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      sortie_checker_require (checker,
                              can_field_objectives (used, sheet, sheet->zones[i].places[j].target),
                              /* Translators: %s is a target's id. */
                              _ ("This campaign has too few counters for the objectives of “%s”."),
                              sheet->zones[i].places[j].target->card.term.id);
}

void
sortie_zero_check_content (SortieContent *content, SortieFaultFunc func, gpointer user_data)
{
  for (const SortieKind *const *kind = sortie_zero_rules.card_kinds; *kind != NULL; kind++)
    {
      SortieCardList cards = sortie_content_list (content, *kind);

      for (int i = 0; i < cards.n_cards; i++)
        {
          SortieChecker checker = { func, user_data, cards.cards[i] };

          sortie_checker_check_card (&checker);

          if (*kind == &sortie_maneuver_cards)
            check_maneuver (&checker, cards.cards[i]);
          else if (*kind == &sortie_zero_chart_cards)
            check_charts (&checker, cards.cards[i]);
          else if (*kind == &sortie_sheets)
            check_campaign (&checker, content, cards.cards[i]);
        }
    }
}
