/* The campaign sheet. sheet.c gives each member's name in a pack. */
#pragma once

#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_MAX_TRACK_SPACES 12
#define SORTIE_MAX_ZONES 4
#define SORTIE_MAX_ZONE_TARGETS 48
#define SORTIE_MAX_SHEET_TYPES 24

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
} SortiePlace;

typedef struct
{
  int reach; /* how far from the base it ends, in km */
  int stress;
  int xp;
  SortiePlace places[SORTIE_MAX_ZONE_TARGETS];
  int n_places;
} SortieZone;

typedef struct
{
  const char *name;
  double latitude;
  double longitude;
} SortieLandmark;

typedef struct
{
  SortieCard card; /* its text is the history */
  const char *summary;
  int year;
  SortieService service;
  SortieDifficulty difficulty;

  const SortieAircraftCard *aircraft[SORTIE_MAX_SHEET_TYPES];
  int n_aircraft;
  const SortieWeaponCard *weapons[SORTIE_MAX_SHEET_TYPES];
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

  /* The spaces to the right of each track's label. A counter at position p reads space p. */
  int recon[SORTIE_MAX_TRACK_SPACES];
  int n_recon;
  SortieEffects intel[SORTIE_MAX_TRACK_SPACES];
  int n_intel;

  SortieEffects rule;
  SortieEffects start;

  SortieLandmark base;
  SortieLandmark landmarks[SORTIE_MAX_SHEET_TYPES]; /* names on the map */
  int n_landmarks;
  SortieZone zones[SORTIE_MAX_ZONES]; /* nearest first; their places make up the target deck */
  int n_zones;
} SortieSheet;

extern const SortieKind sortie_sheets;

/* NULL if the campaign does not come in that length. */
const SortieDuration *sortie_sheet_find_duration (const SortieSheet *sheet, SortieLength length);

/* Where @target lies, and in which @zone (may be NULL); NULL if it is not in the campaign. */
const SortiePlace *sortie_sheet_find_place (const SortieSheet *sheet,
                                            const SortieTargetCard *target,
                                            const SortieZone **zone);

/* Listed, of the campaign's service, and in service in its year. */
gboolean sortie_sheet_allows_aircraft (const SortieSheet *sheet,
                                       const SortieAircraftCard *aircraft);

/* Whether @counter goes into one of the campaign's cups. */
gboolean sortie_sheet_uses_counter (const SortieSheet *sheet, const SortieCounterCard *counter);

int sortie_sheet_count_spaces (const SortieSheet *sheet, SortieTrack track);

/* The mission stress and extra XP of flying against @target. */
int sortie_sheet_get_stress (const SortieSheet *sheet, const SortieTargetCard *target);
int sortie_sheet_get_xp (const SortieSheet *sheet, const SortieTargetCard *target);

SortieMark sortie_sheet_get_mark (const SortieSheet *sheet, const SortieTargetCard *target);

SortieGrade sortie_duration_grade (const SortieDuration *duration, int vp);

G_END_DECLS
