/* Takes in the files that friends send. */
#pragma once

#include "core/match.h"
#include "files/disk.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_ARRIVAL_NONE,   /* an ordinary save, which is played where it is */
  SORTIE_ARRIVAL_FIRST,  /* of a game that is new to the library */
  SORTIE_ARRIVAL_REPLY,  /* it has brought the library's game up to date */
  SORTIE_ARRIVAL_STALE,  /* the library's game has all of its moves already */
  SORTIE_ARRIVAL_FORKED, /* it has other moves than the library's game, and is kept beside that */
} SortieArrival;

typedef struct
{
  char *path;         /* where the game is to be saved; the caller frees it */
  SortieStamp stamp;  /* of that file */
  gboolean restarted; /* the game that is opened, as for sortie_match_resume() */
  SortieArrival arrival;
} SortieOpening;

/* Reads the save at @path. A game that is played by file goes to the library, and the file itself
 * is left as it is. */
SortieMatch *sortie_post_open (const char *path, SortieOpening *opening, GError **error);

/* What the player should be told of @opening, or NULL. */
const char *sortie_opening_get_notice (const SortieOpening *opening);

G_END_DECLS
