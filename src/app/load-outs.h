/* Arming many aircraft at once, and remembering how they were armed. */
#pragma once

#include "core/match.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

#define SORTIE_MAX_MEMORIES 3

typedef struct
{
  const SortieWeaponCard *weapons[SORTIE_MAX_LOAD];
  int n_weapons;
} SortieLoadOut;

SortieLoadOut sortie_pilot_get_load_out (const SortiePilot *pilot);

/* The order of the weapons plays no part. */
gboolean sortie_load_out_equal (const SortieLoadOut *a, const SortieLoadOut *b);

/* A load-out with which somebody took off. */
typedef struct
{
  SortieLoadOut load_out;
  SortieRef pilot;
  SortieRef target;
} SortieMemory;

/* His own last load-out, and then those of his type of aircraft from the newest on. No two are
 * alike. They are read from the log, so they last as long as the save. Returns how many. */
int sortie_recall_load_outs (const SortieHistory *history,
                             const SortiePilotCard *pilot,
                             SortieMemory memories[SORTIE_MAX_MEMORIES]);

typedef enum
{
  SORTIE_ARMING_GIVEN,
  SORTIE_ARMING_SUGGESTED,
  SORTIE_ARMING_REMEMBERED, /* whoever has nothing to remember keeps what he has */
} SortieArmingKind;

/* It is for the whole flight, unless it names a pilot or a type. */
typedef struct
{
  SortieArmingKind kind;
  const SortiePilotCard *pilot;
  const SortieAircraftCard *type;
  SortieLoadOut load_out; /* the given one */
} SortieArming;

/* At the flight question. Only the first answer is entered as @by, so that one undo takes back all.
 * Returns FALSE if the rules refused some of the weapons. */
gboolean sortie_arm (SortieMatch *match, const SortieArming *arming, SortieEntryKind by);

G_END_DECLS
