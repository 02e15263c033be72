#include "zero/charts.h"

#define TOTAL .min = -20, .max = 30
#define COLUMN .layout = &column_layout, .required = TRUE
#define DIE_TABLE .layout = &die_table_layout, .required = TRUE

static const SortieField maneuver_fields[] = {
  { SORTIE_LIST (SortieManeuverCard, results, "results", WORD), .kind = &sortie_outcomes,
    .min_count = SORTIE_N_MANEUVER_RESULTS },
  { SORTIE_ONE (SortieManeuverCard, offensive, "offensive", BOOL) },
  { SORTIE_ONE (SortieManeuverCard, basic, "basic", BOOL) },
};
SORTIE_DEFINE_CARD_KIND (sortie_maneuver_cards, "maneuver", SortieManeuverCard, maneuver_fields);

static const SortieField table_row_fields[] = {
  { SORTIE_ONE (SortieTableRow, from, "from", INT), TOTAL },
  { SORTIE_ONE (SortieTableRow, outcome, "outcome", WORD), .kind = &sortie_outcomes,
    .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (table_row_layout, SortieTableRow, table_row_fields);

static const SortieField die_table_fields[] = {
  { SORTIE_LIST (SortieDieTable, rows, "row", RECORD), .layout = &table_row_layout,
    .min_count = 1 },
};
static SORTIE_DEFINE_LAYOUT (die_table_layout, SortieDieTable, die_table_fields);

static const SortieField column_row_fields[] = {
  { SORTIE_ONE (SortieManeuverRow, from, "from", INT), TOTAL },
  { SORTIE_ONE (SortieManeuverRow, maneuver, "maneuver", CARD), .kind = &sortie_maneuver_cards,
    .required = TRUE },
};
static SORTIE_DEFINE_LAYOUT (column_row_layout, SortieManeuverRow, column_row_fields);

static const SortieField column_fields[] = {
  { SORTIE_LIST (SortieManeuverColumn, rows, "row", RECORD), .layout = &column_row_layout,
    .min_count = 1 },
};
static SORTIE_DEFINE_LAYOUT (column_layout, SortieManeuverColumn, column_fields);

static const SortieField ploy_fields[] = {
  { SORTIE_ONE (SortiePloyPrice, ploy, "kind", WORD), .kind = &sortie_ploys, .required = TRUE },
  { SORTIE_ONE (SortiePloyPrice, price, "price", INT), .min = 1, .max = 99, .required = TRUE },
  { SORTIE_ONE (SortiePloyPrice, limit, "limit", INT), .min = 1, .max = SORTIE_MAX_PLOY_LIMIT,
    .required = TRUE },
};

static SORTIE_DEFINE_LAYOUT (ploy_layout, SortiePloyPrice, ploy_fields);

static const SortieField chart_fields[] = {
  SORTIE_CHART_FIELDS,
  { SORTIE_ONE (SortieZeroCharts, crew, "crew", RECORD), SORTIE_PRICE },
  { SORTIE_ONE (SortieZeroCharts, sake, "sake", RECORD), SORTIE_PRICE },
  { SORTIE_ONE (SortieZeroCharts, recon_priority, "recon-priority", RECORD), SORTIE_PRICE },
  { SORTIE_ONE (SortieZeroCharts, common.training, "trainee-promotion", RECORD),
    .layout = &sortie_price_layout },
  { SORTIE_ONE (SortieZeroCharts, common.trainee_bonus, "trainee-bonus", RECORD),
    .layout = &sortie_price_layout },
  { SORTIE_LIST (SortieZeroCharts, maneuver_bands, "maneuver-bands", INT), TOTAL,
    .min_count = SORTIE_N_MANEUVER_RESULTS - 1 },
  { SORTIE_ONE (SortieZeroCharts, advantaged_bonus, "advantaged-bonus", INT), .max = 9 },
  { SORTIE_ONE (SortieZeroCharts, tailing_bonus, "tailing-bonus", INT), .max = 9 },
  { SORTIE_ONE (SortieZeroCharts, tailing, "bandit-tailing", RECORD), COLUMN },
  { SORTIE_ONE (SortieZeroCharts, even, "bandit-even", RECORD), COLUMN },
  { SORTIE_ONE (SortieZeroCharts, disadvantaged, "bandit-disadvantaged", RECORD), COLUMN },
  { SORTIE_ONE (SortieZeroCharts, tailed, "bandit-tailed", RECORD), COLUMN },
  { SORTIE_ONE (SortieZeroCharts, kamikaze_number, "kamikaze-number", INT), TOTAL,
    .required = TRUE },
  { SORTIE_ONE (SortieZeroCharts, maintenance_check, "maintenance-check", RECORD), DIE_TABLE },
  { SORTIE_ONE (SortieZeroCharts, minor_damage_check, "minor-damage-check", RECORD), DIE_TABLE },
  { SORTIE_ONE (SortieZeroCharts, damaged_check, "damaged-check", RECORD), DIE_TABLE },
  { SORTIE_ONE (SortieZeroCharts, push, "push", RECORD), DIE_TABLE },
  { SORTIE_ONE (SortieCharts, rescue_under_fire, "rescue-under-fire", INT), TOTAL },
  { SORTIE_ONE (SortieCharts, rescue, "rescue", INT), TOTAL },
  { SORTIE_LIST (SortieZeroCharts, ploys, "ploy", RECORD), .layout = &ploy_layout },
};
SORTIE_DEFINE_CARD_KIND (sortie_zero_chart_cards, "charts", SortieZeroCharts, chart_fields);

const SortieZeroCharts *
sortie_zero_get_charts (const SortieCampaign *campaign)
{
  return (const SortieZeroCharts *)sortie_campaign_get_charts (campaign);
}
