/* Zero Leader's own cards: the maneuvers of the dogfight sheet, and the prices and die tables. */
#pragma once

#include "leader/charts.h"
#include "leader/events.h"

G_BEGIN_DECLS

#define SORTIE_N_MANEUVER_RESULTS 4

typedef struct
{
  SortieCard card;
  SortieOutcome results[SORTIE_N_MANEUVER_RESULTS]; /* for the charts' four bands, lowest first */
  int n_results;
  gboolean offensive; /* it needs a position of Neutral or better */
  gboolean basic;     /* a Damaged or Unfit pilot can fly it */
} SortieManeuverCard;

/* A die table. Its first row has no lower end. */
typedef struct
{
  int from;
  SortieOutcome outcome;
} SortieTableRow;

typedef struct
{
  SortieTableRow rows[SORTIE_MAX_BANDS];
  int n_rows;
} SortieDieTable;

typedef struct
{
  int from;
  const SortieManeuverCard *maneuver;
} SortieManeuverRow;

/* Which maneuver a bandit tries. */
typedef struct
{
  SortieManeuverRow rows[SORTIE_MAX_BANDS];
  int n_rows;
} SortieManeuverColumn;

typedef struct
{
  SortiePloy ploy;
  int price;
  int limit; /* for one mission */
} SortiePloyPrice;

typedef struct
{
  SortieCharts common;
  SortiePrice crew;
  SortiePrice sake;
  SortiePrice recon_priority;

  int maneuver_bands[SORTIE_N_MANEUVER_RESULTS - 1]; /* where the second to fourth begin */
  int n_maneuver_bands;
  int advantaged_bonus;
  int tailing_bonus;
  SortieManeuverColumn tailing; /* by the bandit's own position */
  SortieManeuverColumn even;    /* Advantaged or Neutral */
  SortieManeuverColumn disadvantaged;
  SortieManeuverColumn tailed;

  int kamikaze_number;

  SortieDieTable maintenance_check;
  SortieDieTable minor_damage_check;
  SortieDieTable damaged_check;
  SortieDieTable push;
  SortiePloyPrice ploys[SORTIE_N_PLOYS]; /* those that can be bought */
  int n_ploys;
} SortieZeroCharts;

extern const SortieKind sortie_maneuver_cards;
extern const SortieKind sortie_zero_chart_cards;

const SortieZeroCharts *sortie_zero_get_charts (const SortieCampaign *campaign);

G_END_DECLS
