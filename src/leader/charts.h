/* The prices and squadron mixes that begin each game's one card of charts. */
#pragma once

#include "leader/campaign.h"

G_BEGIN_DECLS

#define SORTIE_MAX_YEAR_MIXES 8
#define SORTIE_MAX_OPTION_PRICES 16

/* The usual squadron from @year on, in one length of campaign. */
typedef struct
{
  int year;
  SortieLength length;
  SortieMix mix;
  int n_mix;
} SortieYearMix;

typedef struct
{
  SortieByLength so;
  int n_so;
} SortiePrice;

typedef struct
{
  SortieOptionalRule option;
  SortieByLength so; /* negative if it pays */
  int n_so;
} SortieOptionPrice;

typedef struct
{
  SortieCard card;
  SortiePrice skill;
  SortiePrice promotions[SORTIE_N_RANKS - 1]; /* by the rank that is left */
  int n_promotions;
  SortiePrice training;      /* the promotion of a Trainee or Rookie */
  SortiePrice trainee_bonus; /* gained for a place that holds a single trainee */
  SortiePrice rest;
  SortieYearMix mixes[SORTIE_MAX_YEAR_MIXES * SORTIE_N_LENGTHS];
  int n_mixes;
  SortieOptionPrice options[SORTIE_MAX_OPTION_PRICES];
  int n_options;
  int rescue_under_fire; /* the least totals of the rescue roll */
  int rescue;
} SortieCharts;

extern const SortieLayout sortie_price_layout;
extern const SortieLayout sortie_year_mix_layout;
extern const SortieLayout sortie_option_price_layout;

#define SORTIE_PRICE .layout = &sortie_price_layout, .required = TRUE

/* The first fields of a kind of card whose struct begins with SortieCharts. */
#define SORTIE_CHART_FIELDS                                                                        \
  { SORTIE_ONE (SortieCharts, skill, "skill", RECORD), SORTIE_PRICE },                             \
      { SORTIE_LIST (SortieCharts, promotions, "promotion", RECORD),                               \
        .layout = &sortie_price_layout, .min_count = SORTIE_N_RANKS - 1 },                         \
      { SORTIE_ONE (SortieCharts, rest, "rest", RECORD), SORTIE_PRICE },                           \
      { SORTIE_LIST (SortieCharts, mixes, "squadron", RECORD),                                     \
        .layout = &sortie_year_mix_layout },                                                       \
  {                                                                                                \
    SORTIE_LIST (SortieCharts, options, "option", RECORD), .layout = &sortie_option_price_layout   \
  }

/* Checked content has exactly one. */
const SortieCharts *sortie_campaign_get_charts (const SortieCampaign *campaign);

/* @price in this campaign's length. */
int sortie_campaign_get_price (const SortieCampaign *campaign, const SortiePrice *price);

int sortie_charts_price_option (const SortieCharts *charts, SortieLength length, int option);

/* The SO that the campaign starts with, once its optional rules are paid for. */
int sortie_campaign_get_budget (const SortieCampaign *campaign);

/* Pilots of each rank that a squadron starts with; NULL if neither sheet nor charts say. */
const int *sortie_charts_find_mix (const SortieCharts *charts,
                                   const SortieSheet *sheet,
                                   const SortieDuration *duration);
const int *sortie_campaign_get_mix (const SortieCampaign *campaign);

/* The least that the pilots of @content can cost as a squadron for @sheet; negative if they pay. */
int sortie_charts_price_cheapest_squadron (const SortieCharts *charts,
                                           const SortieContent *content,
                                           const SortieSheet *sheet,
                                           const SortieDuration *duration);

G_END_DECLS
