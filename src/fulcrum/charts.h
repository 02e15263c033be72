/* Fulcrum Leader's own prices and die tables. */
#pragma once

#include "leader/charts.h"

G_BEGIN_DECLS

#define SORTIE_MAX_LOAD_PENALTIES 12

/* A row of the die table that places an added enemy. The first has no lower end. */
typedef struct
{
  int from;
  SortieArea area;
} SortiePlacementRow;

typedef struct
{
  SortieCharts common;        /* its rest is Fizkultura */
  int pincer;                 /* SO for each aircraft that goes round */
  SortiePrice moderate_loss;  /* SO for each missing pilot */
  SortieByLength severe_loss; /* VP for each */
  int n_severe_loss;

  /* Of air attacks at range 0, by air-to-ground weight from 0 up. The last holds for any more. */
  int load_penalties[SORTIE_MAX_LOAD_PENALTIES];
  int n_load_penalties;

  SortiePlacementRow placement[SORTIE_MAX_BANDS];
  int n_placement;
} SortieFulcrumCharts;

extern const SortieKind sortie_fulcrum_chart_cards;

const SortieFulcrumCharts *sortie_fulcrum_get_charts (const SortieCampaign *campaign);

/* The modifier, 0 or less, for carrying @weight points of air-to-ground weapons. */
int sortie_fulcrum_get_load_penalty (const SortieCampaign *campaign, int weight);

G_END_DECLS
