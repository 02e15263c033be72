#pragma once

#include "core/bag.h"
#include "core/game.h"
#include "leader/digest.h"
#include "leader/mission.h"
#include "leader/sheet.h"
#include "leader/squadron.h"
#include "leader/target.h"

G_BEGIN_DECLS

#define SORTIE_MAX_TARGETS 24
#define SORTIE_MAX_SCARS 64

/* Where the tallies of a campaign stop, far above what play reaches. */
#define SORTIE_MAX_COUNT 9999
#define SORTIE_MAX_MAINTENANCE 99

/* The targets on the table, in the order in which they were drawn. */
#define SORTIE_EACH_TARGET(target, campaign)                                                       \
  for (SortieTarget *const *target##_place = (campaign)->targets, *(target);                       \
       target##_place < (campaign)->targets + (campaign)->n_targets                                \
       && ((target) = *target##_place) != NULL;                                                    \
       target##_place++)

/* The modifiers that the last mission's outcome left for the next one. */
typedef struct
{
  const SortieTargetCard *target;
  gboolean destroyed;
  gboolean overkill;
} SortieLegacy;

/* What earlier missions have left on a target, where damage persists. */
typedef struct
{
  const SortieTargetCard *target;
  int hits;
  int objectives;         /* destroyed */
  int vp;                 /* paid already */
  gboolean full_strength; /* some mission had all the aircraft that it could */
} SortieScar;

#define SORTIE_TYPE_CAMPAIGN (sortie_campaign_get_type ())

/**
 * SortieCampaign:
 *
 * The campaign sheet in play, with its decks and cups. It is the root of a Leader game.
 */
G_DECLARE_FINAL_TYPE (SortieCampaign, sortie_campaign, SORTIE, CAMPAIGN, SortiePiece)

struct _SortieCampaign
{
  SortiePiece parent_instance;

  SortieGame *game;
  SortieSquadron *squadron;
  SortieMission *mission;
  SortieTarget *targets[SORTIE_MAX_TARGETS];
  SortieCampaign *other; /* of two players: see duel.h; else NULL */
  SortieCardDigest digest;

  SortiePhase phase;
  int day; /* 0 during set-up */
  int so;
  int vp;
  int sake;
  int reinforcements;
  int tracks[SORTIE_N_TRACKS]; /* the counters' positions, 0 on the label */
  int gains[SORTIE_N_TRACKS];  /* moves earned today, made at nightfall */
  int so_gain;                 /* likewise, where a target's result waits */
  int n_targets;
  int n_drawn; /* today */
  int missions;
  SortieLegacy legacy;

  SortieBag target_deck;
  SortieBag target_discards;
  SortieBag destroyed_targets;
  SortieBag event_deck;
  SortieBag event_discards;
  SortieBag cup;
  SortieBag naval_cup;

  SortieBag zampolit_deck;
  SortieBag zampolit_discards;
  const SortieZampolitCard *zampolit; /* today's, unless it was refused */
  gboolean on_notice;                 /* today began on Loyalty's Last Turn */
  const SortieAssetCard *used_assets[SORTIE_MAX_SHEET_TYPES]; /* today */
  int n_used_assets;
  SortieScar scars[SORTIE_MAX_SCARS];
  int n_scars;

  /* Of two players */
  SortieSide side;
  gboolean choosing;    /* today's orders are still secret */
  SortieLegacy imposed; /* the other side's mission that bears on this side's next one */
  SortieGrade grade;    /* once the game is over */
};

/* Adds the campaign and all its pieces to @game, and makes it the root. */
void sortie_campaign_build (SortieGame *game);

/* Adds a second set of pieces, for the side that waits. */
void sortie_campaign_build_other (SortieGame *game);

static inline SortieCampaign *
sortie_campaign_of (const SortieGame *game)
{
  return game->root;
}

static inline const SortieSheet *
sortie_campaign_get_sheet (const SortieCampaign *campaign)
{
  const SortieSheet *sheet = (const SortieSheet *)campaign->game->scenario;

  return campaign->side == SORTIE_SIDE_ALLIES ? sheet->opponent : sheet;
}

static inline SortieLength
sortie_campaign_get_length (const SortieCampaign *campaign)
{
  return sortie_ref_get_value (campaign->game->length);
}

static inline SortiePilot *
sortie_campaign_find_pilot (const SortieCampaign *campaign, SortieRef ref)
{
  return sortie_squadron_find (campaign->squadron, ref);
}

const SortieDuration *sortie_campaign_get_duration (const SortieCampaign *campaign);

/* The target on the table with that card, or with that order; else NULL. */
SortieTarget *sortie_campaign_find_target (const SortieCampaign *campaign, SortieRef ref);
SortieTarget *sortie_campaign_find_order (const SortieCampaign *campaign, SortieOrder order);

/* Later targets move up. */
void sortie_campaign_remove_target (SortieCampaign *campaign, const SortieTarget *target);

/* How many targets may be drawn today without paying. */
int sortie_campaign_get_quota (const SortieCampaign *campaign);

/* The space that the counter of @track points to. */
static inline const SortieSpace *
sortie_campaign_get_space (const SortieCampaign *campaign, SortieTrack track)
{
  return &sortie_campaign_get_sheet (campaign)->tracks[track].spaces[campaign->tracks[track]];
}

gboolean sortie_campaign_allows_nukes (const SortieCampaign *campaign);

/* NULL if no earlier mission against @target is remembered. */
SortieScar *sortie_campaign_find_scar (const SortieCampaign *campaign,
                                       const SortieTargetCard *target);

/* No mission follows the one under way or just flown. */
gboolean sortie_campaign_is_ending (const SortieCampaign *campaign);

G_END_DECLS
