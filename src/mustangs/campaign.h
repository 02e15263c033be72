#pragma once

#include "mustangs/fight.h"

G_BEGIN_DECLS

/* A line of the campaign log: a pilot, and the aircraft that he has. The two are
 * lost and replaced apart, and a pilot flies any aircraft of that type. */
typedef struct
{
  const MustangsFighter *fighter;
  MustangsReadiness aircraft;
  MustangsReadiness pilot;
  MustangsQuality quality;
  int missions; /* survived */
  int kills;
  int assignment; /* the pilot's mission in this part of the day, from 1; 0 to rest. Secret. */
} MustangsLogLine;

#define MUSTANGS_TYPE_CAMPAIGN (mustangs_campaign_get_type ())

/**
 * MustangsCampaign:
 *
 * What lasts from one mission to the next. Pilots and aircraft are numbered by their line, from 1.
 */
G_DECLARE_FINAL_TYPE (MustangsCampaign, mustangs_campaign, MUSTANGS, CAMPAIGN, SortiePiece)

struct _MustangsCampaign
{
  SortiePiece parent_instance;

  int day;
  int part;
  int mission; /* 0 while pilots are assigned */
  int n_fights;
  int allied_points;
  int axis_points;
  MustangsLogLine lines[MUSTANGS_MAX_UNITS];
  int n_lines;
};

static inline SortieRef
mustangs_campaign_pilot_ref (const MustangsCampaign *campaign, int number)
{
  return (SortieRef){ &mustangs_pilots.terms[campaign->lines[number - 1].fighter->side], number };
}

/* Whether an aircraft of @fighter's type is ready, beyond those that assigned pilots will take. */
gboolean mustangs_campaign_has_aircraft (const MustangsCampaign *campaign,
                                         const MustangsFighter *fighter);

/* How many days @game lasts; 0 if it is a single fight. */
int mustangs_campaign_count_days (const SortieGame *game);

G_END_DECLS
