#include "mustangs/campaign.h"

G_DEFINE_FINAL_TYPE (MustangsCampaign, mustangs_campaign, SORTIE_TYPE_PIECE)

static const SortieField line_fields[] = {
  { SORTIE_ONE (MustangsLogLine, fighter, "fighter", CARD), .kind = &mustangs_fighter_cards,
    .required = TRUE },
  { SORTIE_ONE (MustangsLogLine, aircraft, "aircraft", WORD), .kind = &mustangs_readinesses },
  { SORTIE_ONE (MustangsLogLine, pilot, "pilot", WORD), .kind = &mustangs_readinesses },
  { SORTIE_ONE (MustangsLogLine, quality, "quality", WORD), .kind = &mustangs_qualities,
    .required = TRUE },
  { SORTIE_ONE (MustangsLogLine, missions, "missions", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsLogLine, kills, "kills", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsLogLine, assignment, "assignment", INT), .max = MUSTANGS_MAX_MISSIONS },
};
static SORTIE_DEFINE_LAYOUT (line_layout, MustangsLogLine, line_fields);

static const SortieField campaign_fields[] = {
  { SORTIE_ONE (MustangsCampaign, day, "day", INT), .max = MUSTANGS_MAX_DAYS },
  { SORTIE_ONE (MustangsCampaign, part, "part", INT), .max = MUSTANGS_MAX_DAY_PARTS },
  { SORTIE_ONE (MustangsCampaign, mission, "mission", INT), .max = MUSTANGS_MAX_MISSIONS },
  { SORTIE_ONE (MustangsCampaign, n_fights, "fights", INT), .max = MUSTANGS_MAX_COUNT },
  { SORTIE_ONE (MustangsCampaign, allied_points, "allied-points", INT), .max = 99999 },
  { SORTIE_ONE (MustangsCampaign, axis_points, "axis-points", INT), .max = 99999 },
  { SORTIE_LIST (MustangsCampaign, lines, "line", RECORD), .layout = &line_layout },
};
static SORTIE_DEFINE_LAYOUT (campaign_layout, MustangsCampaign, campaign_fields);

static void
mustangs_campaign_class_init (MustangsCampaignClass *campaign_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (campaign_class), &campaign_layout);
}

static void
mustangs_campaign_init (MustangsCampaign *campaign)
{
}

gboolean
mustangs_campaign_has_aircraft (const MustangsCampaign *campaign, const MustangsFighter *fighter)
{
  int n_spare = 0;

  for (int i = 0; i < campaign->n_lines; i++)
    if (campaign->lines[i].fighter == fighter)
      n_spare +=
          (campaign->lines[i].aircraft == MUSTANGS_READY) - (campaign->lines[i].assignment > 0);

  return n_spare > 0;
}

int
mustangs_campaign_count_days (const SortieGame *game)
{
  int length = sortie_ref_get_value (game->length);

  return length == MUSTANGS_LENGTH_SINGLE
             ? 0
             : mustangs_scenario_of (game)->days[length - MUSTANGS_LENGTH_SHORT];
}
