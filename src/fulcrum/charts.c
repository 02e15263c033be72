#include "fulcrum/charts.h"

#define TOTAL .min = -20, .max = 30

static const SortieField placement_row_fields[] = {
  { SORTIE_ONE (SortiePlacementRow, from, "from", INT), TOTAL },
  { SORTIE_ONE (SortiePlacementRow, area, "area", WORD), .kind = &sortie_areas, .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (placement_row_layout, SortiePlacementRow, placement_row_fields);

static const SortieField chart_fields[] = {
  SORTIE_CHART_FIELDS,
  { SORTIE_ONE (SortieFulcrumCharts, pincer, "pincer", INT), .max = 99 },
  { SORTIE_ONE (SortieFulcrumCharts, moderate_loss, "moderate-loss", RECORD), SORTIE_PRICE },
  { SORTIE_LIST (SortieFulcrumCharts, severe_loss, "severe-loss-vp", INT), .max = 99,
    .min_count = SORTIE_N_LENGTHS },
  { SORTIE_ONE (SortieCharts, rescue_under_fire, "rescue-under-fire", INT), TOTAL,
    .required = TRUE },
  { SORTIE_ONE (SortieCharts, rescue, "rescue", INT), TOTAL, .required = TRUE },
  { SORTIE_LIST (SortieFulcrumCharts, load_penalties, "load-penalties", INT), .min = -9, .max = 0,
    .min_count = 1 },
  { SORTIE_LIST (SortieFulcrumCharts, placement, "placement", RECORD),
    .layout = &placement_row_layout, .min_count = 1 },
};
SORTIE_DEFINE_CARD_KIND (sortie_fulcrum_chart_cards, "charts", SortieFulcrumCharts, chart_fields);

const SortieFulcrumCharts *
sortie_fulcrum_get_charts (const SortieCampaign *campaign)
{
  return (const SortieFulcrumCharts *)sortie_campaign_get_charts (campaign);
}

int
sortie_fulcrum_get_load_penalty (const SortieCampaign *campaign, int weight)
{
  const SortieFulcrumCharts *charts = sortie_fulcrum_get_charts (campaign);

  return charts->load_penalties[MIN (weight, charts->n_load_penalties - 1)];
}
