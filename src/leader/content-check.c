#include "leader/content-check.h"

#include <glib/gi18n.h>

#include "leader/deal.h"
#include "leader/expansions.h"

/* With these, every question has room for its actions. */
#define MAX_CAMPAIGN_PILOTS 200
#define MAX_SQUADRON 16
#define MAX_SKILLS 64

void
sortie_checker_require_count (
    const SortieChecker *checker, const SortieKind *kind, int count, int least, int most)
{
  sortie_checker_require (
      checker, count >= least && count <= most,
      /* Translators: %1$s is the name of an XML element, such as “event”. */
      _ ("The number of “%1$s” cards in this campaign is %2$d, and must be from %3$d to %4$d."),
      kind->id, count, least, most);
}

static void
check_squadron (const SortieChecker *checker,
                const SortieContent *used,
                const SortieCharts *charts,
                const SortieDuration *duration)
{
  SortieCardList pilots = sortie_content_list (used, &sortie_pilot_cards);
  const int *mix = sortie_charts_find_mix (charts, (const SortieSheet *)checker->card, duration);
  const char *length = sortie_lengths.terms[duration->length].id;
  int size = 0;
  int n_pilots = 0;
  int n_others = 0; /* aces and trainees */

  for (int rank = 0; mix != NULL && rank < SORTIE_N_RANKS; rank++)
    size += mix[rank];

  for (int i = 0; i < pilots.n_cards; i++)
    if (sortie_pilot_card_is_regular (pilots.cards[i]))
      n_pilots += ((const SortiePilotCard *)pilots.cards[i])->aircraft->role != SORTIE_ROLE_GCI;
    else
      n_others++;

  sortie_checker_require (
      SORTIE_AT (checker, duration->mix), mix != NULL,
      /* Translators: %1$s is “short”, “medium” or “long”, untranslated, and so is “mix”. */
      _ ("The charts have no “%1$s” squadron as early as %2$d. Give this length its own “mix”."),
      length, ((const SortieSheet *)checker->card)->year);
  sortie_checker_require (SORTIE_AT (checker, duration->mix),
                          mix == NULL || (size >= 1 && size <= MAX_SQUADRON),
                          /* Translators: %1$s is “short”, “medium” or “long”, untranslated. */
                          _ ("The length “%1$s” needs a squadron mix with a size from 1 to %2$d."),
                          length, MAX_SQUADRON);
  sortie_checker_require_count (checker, &sortie_pilot_cards, n_pilots, size,
                                MAX_CAMPAIGN_PILOTS - n_others);

  int least_price = sortie_charts_price_cheapest_squadron (
      charts, used, (const SortieSheet *)checker->card, duration);

  sortie_checker_require (
      SORTIE_AT (checker, duration->so),
      least_price <= sortie_sheet_get_allowance ((const SortieSheet *)checker->card, duration),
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
can_field_objectives (const SortieLeaderRules *rules,
                      const SortieContent *used,
                      const SortieSheet *sheet,
                      const SortieTargetCard *target)
{
  gboolean naval =
      rules->has_naval_cup && sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_NAVAL);
  SortieRef types[SORTIE_MAX_OBJECTIVE_TYPES];

  if (target->n_site_types + target->n_bandit_types > 0)
    return sortie_list_objective_types (sheet, target, types) > 0;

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

static void
check_campaign (const SortieChecker *checker,
                const SortieLeaderRules *rules,
                const SortieContent *used)
{
  const SortieSheet *sheet = (const SortieSheet *)checker->card;
  SortieCardList charts = sortie_content_list (used, rules->chart_cards);
  int n_ace_events = sortie_count_ace_events (used);

  sortie_checker_require_count (checker, rules->chart_cards, charts.n_cards, 1, 1);
  sortie_checker_require_count (checker, &sortie_event_cards,
                                sortie_content_list (used, &sortie_event_cards).n_cards
                                    - n_ace_events,
                                1, SORTIE_BAG_CAPACITY - n_ace_events);
  sortie_checker_require_count (checker, &sortie_skill_cards,
                                sortie_content_list (used, &sortie_skill_cards).n_cards, 0,
                                MAX_SKILLS);

  for (gboolean naval = FALSE; naval <= TRUE; naval++)
    sortie_checker_require_count (checker, &sortie_counter_cards, count_cup (used, naval).counters,
                                  0, SORTIE_BAG_CAPACITY);

  for (int i = 0; i < sheet->n_durations && charts.n_cards > 0; i++)
    check_squadron (checker, used, charts.cards[0], &sheet->durations[i]);

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++)
      sortie_checker_require (
          SORTIE_AT (checker, sheet->zones[i].places[j].target),
          can_field_objectives (rules, used, sheet, sheet->zones[i].places[j].target),
          /* Translators: %s is a target's id. */
          _ ("This campaign has too few counters for the objectives of “%s”."),
          sheet->zones[i].places[j].target->card.term.id);
}

static gboolean
is_own_card (const SortieCard *card, gconstpointer sheet)
{
  return ((const SortieSheet *)sheet)->opponent == NULL || sortie_sheet_admits (sheet, card);
}

void
sortie_leader_check_content (const SortieLeaderRules *rules,
                             SortieContent *content,
                             SortieChecker checker,
                             SortieCheckFunc check_more)
{
  for (const SortieKind *const *kind = rules->rules.card_kinds; *kind != NULL; kind++)
    {
      SortieCardList cards = sortie_content_list (content, *kind);

      for (int i = 0; i < cards.n_cards; i++)
        {
          g_autoptr (SortieContent) used = NULL;

          checker.card = cards.cards[i];
          sortie_checker_check_card (&checker);

          if (*kind == &sortie_sheets)
            {
              /* Each sheet of a campaign for two must do with the cards of its own side. */
              g_autoptr (SortieContent) both =
                  sortie_content_new_subset (content, rules->rules.uses_card, checker.card);

              used = sortie_content_new_subset (both, is_own_card, checker.card);
              check_campaign (&checker, rules, used);
            }

          check_more (&checker, used);
        }
    }
}
