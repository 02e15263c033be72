#include "leader/charts.h"

static const SortieField year_mix_fields[] = {
  { SORTIE_ONE (SortieYearMix, year, "year", INT), .min = 1900, .max = 2100, .required = TRUE },
  { SORTIE_ONE (SortieYearMix, length, "length", WORD), .kind = &sortie_lengths, .required = TRUE },
  { SORTIE_LIST (SortieYearMix, mix, "mix", INT), .max = 12, .min_count = 1 },
};
SORTIE_DEFINE_LAYOUT (sortie_year_mix_layout, SortieYearMix, year_mix_fields);

static const SortieField price_fields[] = {
  { SORTIE_LIST (SortiePrice, so, "so", INT), .min = 1, .max = 99, .min_count = SORTIE_N_LENGTHS },
};
SORTIE_DEFINE_LAYOUT (sortie_price_layout, SortiePrice, price_fields);

static const SortieField option_price_fields[] = {
  { SORTIE_ONE (SortieOptionPrice, option, "rule", WORD), .kind = &sortie_options,
    .required = TRUE },
  { SORTIE_LIST (SortieOptionPrice, so, "so", INT), .min = -99, .max = 99,
    .min_count = SORTIE_N_LENGTHS },
};
SORTIE_DEFINE_LAYOUT (sortie_option_price_layout, SortieOptionPrice, option_price_fields);

const SortieCharts *
sortie_campaign_get_charts (const SortieCampaign *campaign)
{
  return campaign->digest.charts;
}

int
sortie_charts_price_option (const SortieCharts *charts, SortieLength length, int option)
{
  for (int i = 0; i < charts->n_options; i++)
    if ((int)charts->options[i].option == option)
      return charts->options[i].so[length];

  return 0;
}

int
sortie_campaign_get_budget (const SortieCampaign *campaign)
{
  int budget = sortie_sheet_get_allowance (sortie_campaign_get_sheet (campaign),
                                           sortie_campaign_get_duration (campaign));

  for (int i = 0; i < campaign->game->n_options; i++)
    budget -= sortie_charts_price_option (sortie_campaign_get_charts (campaign),
                                          sortie_campaign_get_length (campaign),
                                          sortie_ref_get_value (campaign->game->options[i]));

  return budget;
}

int
sortie_campaign_get_price (const SortieCampaign *campaign, const SortiePrice *price)
{
  return price->so[sortie_campaign_get_length (campaign)];
}

const int *
sortie_charts_find_mix (const SortieCharts *charts,
                        const SortieSheet *sheet,
                        const SortieDuration *duration)
{
  const SortieYearMix *latest = NULL;

  if (duration->n_mix > 0)
    return duration->mix;

  for (const SortieYearMix *usual = charts->mixes; usual < charts->mixes + charts->n_mixes; usual++)
    if (usual->length == duration->length && usual->year <= sheet->year
        && (latest == NULL || usual->year > latest->year))
      latest = usual;

  return latest != NULL ? latest->mix : NULL;
}

const int *
sortie_campaign_get_mix (const SortieCampaign *campaign)
{
  return sortie_charts_find_mix (sortie_campaign_get_charts (campaign),
                                 sortie_campaign_get_sheet (campaign),
                                 sortie_campaign_get_duration (campaign));
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

int
sortie_charts_price_cheapest_squadron (const SortieCharts *charts,
                                       const SortieContent *content,
                                       const SortieSheet *sheet,
                                       const SortieDuration *duration)
{
  SortieCardList pilots = sortie_content_list (content, &sortie_pilot_cards);
  const int *mix = sortie_charts_find_mix (charts, sheet, duration);
  g_autoptr (GArray) prices = g_array_new (FALSE, FALSE, sizeof (int));
  int size = 0;
  int price = 0;

  for (int rank = 0; mix != NULL && rank < SORTIE_N_RANKS; rank++)
    size += mix[rank];

  for (int i = 0; i < pilots.n_cards; i++)
    {
      const SortieAircraftCard *aircraft = ((const SortiePilotCard *)pilots.cards[i])->aircraft;

      if (aircraft->role != SORTIE_ROLE_GCI && sortie_sheet_allows_aircraft (sheet, aircraft)
          && sortie_pilot_card_is_regular (pilots.cards[i]))
        g_array_append_val (prices, aircraft->price[duration->length]);
    }

  g_array_sort (prices, compare_ints);

  for (int i = 0; i < MIN (size, (int)prices->len); i++)
    price += g_array_index (prices, int, i);

  return price;
}
