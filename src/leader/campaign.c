#include "leader/campaign.h"

#include "leader/effects.h"
#include "leader/rules.h"

#define SIGNED_COUNT .min = -SORTIE_MAX_COUNT, .max = SORTIE_MAX_COUNT

G_DEFINE_FINAL_TYPE (SortieCampaign, sortie_campaign, SORTIE_TYPE_PIECE)

static const SortieField legacy_fields[] = {
  { SORTIE_ONE (SortieLegacy, target, "target", CARD), .kind = &sortie_target_cards },
  { SORTIE_ONE (SortieLegacy, destroyed, "destroyed", BOOL) },
  { SORTIE_ONE (SortieLegacy, overkill, "overkill", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (legacy_layout, SortieLegacy, legacy_fields);

static const SortieField scar_fields[] = {
  { SORTIE_ONE (SortieScar, target, "target", CARD), .kind = &sortie_target_cards,
    .required = TRUE },
  { SORTIE_ONE (SortieScar, hits, "hits", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieScar, objectives, "objectives", INT), .max = SORTIE_MAX_ENEMIES },
  { SORTIE_ONE (SortieScar, vp, "vp", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieScar, full_strength, "full-strength", BOOL) },
};
static SORTIE_DEFINE_LAYOUT (scar_layout, SortieScar, scar_fields);

#define TRACK(track, id, marks)                                                                    \
  { SORTIE_ONE (SortieCampaign, tracks[SORTIE_TRACK_##track], id, INT),                            \
    .max = SORTIE_MAX_TRACK_SPACES - 1, .only = (marks) },                                         \
  {                                                                                                \
    SORTIE_ONE (SortieCampaign, gains[SORTIE_TRACK_##track], id "-gain", INT), SIGNED_COUNT,       \
        .only = (marks)                                                                            \
  }

static const SortieField campaign_fields[] = {
  { SORTIE_ONE (SortieCampaign, phase, "phase", WORD), .kind = &sortie_phases, .required = TRUE },
  { SORTIE_ONE (SortieCampaign, day, "day", INT), .max = 60 },
  { SORTIE_ONE (SortieCampaign, so, "so", INT), SIGNED_COUNT },
  { SORTIE_ONE (SortieCampaign, vp, "vp", INT), SIGNED_COUNT },
  { SORTIE_ONE (SortieCampaign, sake, "sake", INT), .max = SORTIE_MAX_COUNT, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCampaign, reinforcements, "reinforcements", INT), .max = SORTIE_MAX_COUNT,
    SORTIE_ZERO_ONLY },
  TRACK (RECON, "recon", SORTIE_ZERO_MARK),
  TRACK (LOYALTY, "loyalty", SORTIE_FULCRUM_MARK),
  TRACK (INTEL, "intel", 0),
  TRACK (INFRA, "infra", SORTIE_FULCRUM_MARK),
  TRACK (OPS, "ops", SORTIE_FULCRUM_MARK),
  { SORTIE_ONE (SortieCampaign, n_targets, "targets", INT), .max = SORTIE_MAX_TARGETS },
  { SORTIE_ONE (SortieCampaign, n_drawn, "drawn", INT), .max = SORTIE_MAX_TARGETS },
  { SORTIE_ONE (SortieCampaign, missions, "missions", INT), .max = SORTIE_MAX_COUNT },
  { SORTIE_ONE (SortieCampaign, legacy, "legacy", RECORD), .layout = &legacy_layout },
  { SORTIE_BAG (SortieCampaign, target_deck, "target-deck", &sortie_target_cards) },
  { SORTIE_BAG (SortieCampaign, target_discards, "target-discards", &sortie_target_cards) },
  { SORTIE_BAG (SortieCampaign, destroyed_targets, "destroyed-targets", &sortie_target_cards) },
  { SORTIE_BAG (SortieCampaign, event_deck, "event-deck", &sortie_event_cards) },
  { SORTIE_BAG (SortieCampaign, event_discards, "event-discards", &sortie_event_cards) },
  { SORTIE_BAG (SortieCampaign, cup, "cup", &sortie_counter_cards) },
  { SORTIE_BAG (SortieCampaign, naval_cup, "naval-cup", &sortie_counter_cards), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCampaign, so_gain, "so-gain", INT), SIGNED_COUNT, SORTIE_FULCRUM_ONLY },
  { SORTIE_BAG (SortieCampaign, zampolit_deck, "zampolit-deck", &sortie_zampolit_cards),
    SORTIE_FULCRUM_ONLY },
  { SORTIE_BAG (SortieCampaign, zampolit_discards, "zampolit-discards", &sortie_zampolit_cards),
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieCampaign, zampolit, "zampolit", CARD), .kind = &sortie_zampolit_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_ONE (SortieCampaign, on_notice, "on-notice", BOOL), SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieCampaign, used_assets, "used-assets", CARD), .kind = &sortie_asset_cards,
    SORTIE_FULCRUM_ONLY },
  { SORTIE_LIST (SortieCampaign, scars, "scar", RECORD), .layout = &scar_layout },

  { SORTIE_ONE (SortieCampaign, side, "side", WORD), .kind = &sortie_sides, SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCampaign, choosing, "choosing", BOOL), SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCampaign, imposed, "imposed", RECORD), .layout = &legacy_layout,
    SORTIE_ZERO_ONLY },
  { SORTIE_ONE (SortieCampaign, grade, "grade", WORD), .kind = &sortie_grades, .secret = TRUE,
    SORTIE_ZERO_ONLY },
};
static SORTIE_DEFINE_LAYOUT (campaign_layout, SortieCampaign, campaign_fields);

static void
sortie_campaign_class_init (SortieCampaignClass *campaign_class)
{
  sortie_piece_class_set_layout (SORTIE_PIECE_CLASS (campaign_class), &campaign_layout);
}

static void
sortie_campaign_init (SortieCampaign *campaign)
{
}

typedef struct
{
  const char *campaign;
  const char *squadron;
  const char *pilot;
  const char *target;
  const char *mission;
} SlotNames;

static SortieCampaign *
add_pieces (SortieGame *game, SlotNames names)
{
  SortieCampaign *campaign =
      sortie_game_add_piece (game, names.campaign, g_object_new (SORTIE_TYPE_CAMPAIGN, NULL));

  campaign->game = game;
  campaign->digest =
      sortie_digest_read (game->content, sortie_campaign_get_rules (campaign)->chart_cards);
  campaign->squadron =
      sortie_game_add_piece (game, names.squadron, g_object_new (SORTIE_TYPE_SQUADRON, NULL));

  for (int i = 0; i < SORTIE_MAX_PILOTS; i++)
    campaign->squadron->pilots[i] =
        sortie_game_add_piece (game, names.pilot, sortie_pilot_new (campaign));

  for (int i = 0; i < SORTIE_MAX_TARGETS; i++)
    campaign->targets[i] =
        sortie_game_add_piece (game, names.target, g_object_new (SORTIE_TYPE_TARGET, NULL));

  campaign->mission = sortie_game_add_piece (game, names.mission, sortie_mission_new (campaign));

  return campaign;
}

void
sortie_campaign_build (SortieGame *game)
{
  game->root =
      add_pieces (game, (SlotNames){ "campaign", "squadron", "pilot", "target", "mission" });
}

void
sortie_campaign_build_other (SortieGame *game)
{
  SortieCampaign *acting = sortie_campaign_of (game);

  acting->other =
      add_pieces (game, (SlotNames){ "waiting-campaign", "waiting-squadron", "waiting-pilot",
                                     "waiting-target", "waiting-mission" });
  acting->other->other = acting;
}

const SortieDuration *
sortie_campaign_get_duration (const SortieCampaign *campaign)
{
  return sortie_sheet_find_duration (sortie_campaign_get_sheet (campaign),
                                     sortie_campaign_get_length (campaign));
}

SortieTarget *
sortie_campaign_find_target (const SortieCampaign *campaign, SortieRef ref)
{
  SORTIE_EACH_TARGET (target, campaign)
    if (sortie_ref_equal (sortie_ref_card (target->card), ref))
      return target;

  return NULL;
}

SortieTarget *
sortie_campaign_find_order (const SortieCampaign *campaign, SortieOrder order)
{
  SORTIE_EACH_TARGET (target, campaign)
    if (target->order == order)
      return target;

  return NULL;
}

void
sortie_campaign_remove_target (SortieCampaign *campaign, const SortieTarget *target)
{
  gboolean passed = FALSE;

  campaign->n_targets--;

  for (int i = 0; i < campaign->n_targets; i++)
    {
      passed |= campaign->targets[i] == target;
      if (passed)
        sortie_piece_copy (campaign->targets[i], campaign->targets[i + 1]);
    }

  sortie_piece_clear (campaign->targets[campaign->n_targets]);
}

int
sortie_campaign_get_quota (const SortieCampaign *campaign)
{
  int quota = sortie_effects_sum (campaign, NULL, SORTIE_EFFECT_TARGET_DRAWS);

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    quota += sortie_campaign_get_space (campaign, track)->draws;

  return MAX (quota, 1);
}

gboolean
sortie_campaign_is_ending (const SortieCampaign *campaign)
{
  return campaign->day >= sortie_campaign_get_duration (campaign)->days
         && sortie_campaign_find_order (campaign, SORTIE_ORDER_SECONDARY) == NULL;
}

gboolean
sortie_campaign_allows_nukes (const SortieCampaign *campaign)
{
  const SortieTrackChart *ops = &sortie_campaign_get_sheet (campaign)->tracks[SORTIE_TRACK_OPS];

  for (int i = 0; i <= campaign->tracks[SORTIE_TRACK_OPS]; i++)
    if (ops->spaces[i].nuclear)
      return TRUE;

  return FALSE;
}

SortieScar *
sortie_campaign_find_scar (const SortieCampaign *campaign, const SortieTargetCard *target)
{
  for (int i = 0; i < campaign->n_scars; i++)
    if (campaign->scars[i].target == target)
      return (SortieScar *)&campaign->scars[i];

  return NULL;
}
