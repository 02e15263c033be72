/* The campaign sheet. sheet.c gives each member's name in a pack. */
#pragma once

#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_MAX_TRACK_SPACES 12
#define SORTIE_MAX_ZONES 4
#define SORTIE_MAX_ZONE_TARGETS 48
#define SORTIE_MAX_SHEET_TYPES 24
#define SORTIE_MAX_SHEET_WEAPONS 48
#define SORTIE_MAX_THREATS 64

/* Pilots of each rank, from Newbie up. */
typedef int SortieMix[SORTIE_N_RANKS];

typedef struct
{
  SortieLength length;
  int days;
  int so;
  int thresholds[SORTIE_GRADE_DISMAL]; /* the least VP for Great, Good, Adequate and Poor */
  int n_thresholds;
  int reinforcements;
  SortieMix mix; /* in place of the usual one for the year */
  int n_mix;
} SortieDuration;

typedef struct
{
  const SortieTargetCard *target;
  const char *name; /* of the place */
  double latitude;
  double longitude;
  int stress; /* on top of its zone's */
} SortiePlace;

typedef struct
{
  int reach; /* how far from the base it ends, in km */
  int stress;
  int xp;
  SortiePlace places[SORTIE_MAX_ZONE_TARGETS];
  int n_places;
  int weight; /* weight points that go to fuel */
  gboolean no_gci;
  const SortieAircraftCard *barred[SORTIE_MAX_SHEET_TYPES];
  int n_barred;
} SortieZone;

typedef struct
{
  const char *name;
  double latitude;
  double longitude;
} SortieLandmark;

/* One space of a track. */
typedef struct
{
  SortieEffects effects;
  int draws; /* of targets, each day */
  gboolean start;
  gboolean last_turn; /* a day that begins and ends here is the last */
  gboolean nuclear;   /* from here on, nuclear weapons are authorized */
  gboolean lost;      /* the campaign, on reaching it */

  /* For interceptors */
  SortieAlert alert;
  SortieTask task;
  int identify;
  int escort;
  int range; /* at which bogeys show themselves, or SORTIE_DASH */
} SortieSpace;

/* The spaces to the right of a track's label. A counter at position p reads space p. */
typedef struct
{
  SortieSpace spaces[SORTIE_MAX_TRACK_SPACES];
  int n_spaces; /* 0 for a track that the game does not have */
} SortieTrackChart;

typedef struct _SortieSheet
{
  SortieCard card;                     /* its text is the history */
  const struct _SortieSheet *opponent; /* the Allied sheet, in a campaign for two */
  const char *summary;
  int year;
  SortieService service;
  SortieDifficulty difficulty;

  const SortieAircraftCard *aircraft[SORTIE_MAX_SHEET_TYPES];
  int n_aircraft;
  const SortieWeaponCard *weapons[SORTIE_MAX_SHEET_WEAPONS];
  int n_weapons;
  const SortieFighterCard *fighters[SORTIE_MAX_SHEET_TYPES];
  int n_fighters;
  const SortieBomberCard *bombers[SORTIE_MAX_SHEET_TYPES];
  int n_bombers;

  int crews;
  SortieRank reinforcement_rank;
  SortieRank bonus_rank;
  gboolean kamikaze;
  gboolean spirited; /* every target without a mark has the Samurai Spirit one */

  SortieDuration durations[SORTIE_N_LENGTHS];
  int n_durations;

  const SortieWeaponCard
      *special_weapons[SORTIE_MAX_SHEET_WEAPONS]; /* those of its weapons that cost SO */
  int n_special_weapons;
  int special_price; /* for each; if 0, their weight */
  const SortieCounterCard *threats[SORTIE_MAX_THREATS];
  int n_threats;
  const SortieAssetCard *assets[SORTIE_MAX_SHEET_TYPES];
  int n_assets;
  SortieLosses losses;
  gboolean interceptor;
  gboolean open_ground;  /* no site has an angle of attack */
  gboolean naval_angles; /* naval sites have one too */

  SortieTrackChart tracks[SORTIE_N_TRACKS];

  SortieEffects rule;
  SortieEffects start;

  SortieLandmark base;
  SortieLandmark landmarks[SORTIE_MAX_SHEET_TYPES]; /* names on the map */
  int n_landmarks;
  SortieZone zones[SORTIE_MAX_ZONES]; /* nearest first; their places make up the target deck */
  int n_zones;
} SortieSheet;

extern const SortieKind sortie_sheets;

static inline SortieSide
sortie_sheet_get_side (const SortieSheet *sheet)
{
  return sheet->service == SORTIE_SERVICE_ALLIED ? SORTIE_SIDE_ALLIES : SORTIE_SIDE_JAPAN;
}

/* Of Zero Leader: a card of the sheet's side and, if it is a pilot or counter, of its year and
 * types. */
gboolean sortie_sheet_admits (const SortieSheet *sheet, const SortieCard *card);

/* The SO before optional rules. Each of two players has double. */
int sortie_sheet_get_allowance (const SortieSheet *sheet, const SortieDuration *duration);

/* NULL if the campaign does not come in that length. */
const SortieDuration *sortie_sheet_find_duration (const SortieSheet *sheet, SortieLength length);

/* Where @target lies, and in which @zone (may be NULL); NULL if it is not in the campaign. */
const SortiePlace *sortie_sheet_find_place (const SortieSheet *sheet,
                                            const SortieTargetCard *target,
                                            const SortieZone **zone);

/* Listed, of the campaign's service, and in service in its year. */
gboolean sortie_sheet_allows_aircraft (const SortieSheet *sheet,
                                       const SortieAircraftCard *aircraft);

/* The zone of one of the campaign's targets. */
const SortieZone *sortie_sheet_get_zone (const SortieSheet *sheet, const SortieTargetCard *target);

/* In SO, for each one loaded. */
int sortie_sheet_price_weapon (const SortieSheet *sheet, const SortieWeaponCard *weapon);

static inline int
sortie_sheet_count_spaces (const SortieSheet *sheet, SortieTrack track)
{
  return sheet->tracks[track].n_spaces;
}

/* The mission stress and extra XP of flying against @target. */
int sortie_sheet_get_stress (const SortieSheet *sheet, const SortieTargetCard *target);
int sortie_sheet_get_xp (const SortieSheet *sheet, const SortieTargetCard *target);

SortieMark sortie_sheet_get_mark (const SortieSheet *sheet, const SortieTargetCard *target);

SortieGrade sortie_duration_grade (const SortieDuration *duration, int vp);

G_END_DECLS
