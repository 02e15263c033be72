/* Records across campaigns. They hold only text and numbers, so no game need stay in memory. */
#pragma once

#include "report/chronicle.h"

G_BEGIN_DECLS

typedef struct _SortieDigest SortieDigest;

/* A pilot on the player's side. */
typedef struct
{
  const SortieDigest *campaign;
  int index; /* among the chronicle's careers */
  char *name;
  char *post;
  char *epitaph; /* NULL unless he was lost */
  char *key;     /* the same in every copy of the campaign */
  int missions;
  int victories;
} SortieVeteran;

/* What the records need of one game. */
struct _SortieDigest
{
  char *path;
  char *title;
  char *description;
  char *contest;      /* the game, scenario and length, within which scores compare */
  gboolean has_score; /* over, unedited, never rewound, played for one side; no single mission */
  int score;          /* in Mustangs, his side's lead */
  char *score_text;
  GArray *veterans; /* of SortieVeteran; none outside a campaign */
};

SortieDigest *sortie_digest_new (const SortieChronicle *chronicle, const char *path);
SortieDigest *sortie_digest_ref (SortieDigest *digest);
void sortie_digest_unref (SortieDigest *digest);

typedef enum
{
  SORTIE_HONOR_VICTORIES,
  SORTIE_HONOR_MISSIONS,
  SORTIE_HONOR_MEMORIAL, /* in the order of the digests */
} SortieHonor;

/* Of the SortieVeterans of @digests, the best first. A pilot whose campaign was duplicated is
 * listed once. */
GPtrArray *sortie_honors_list_pilots (const GPtrArray *digests, SortieHonor honor);

/* Of those @digests that have the best score of their contest. */
GPtrArray *sortie_honors_list_scores (const GPtrArray *digests);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieDigest, sortie_digest_unref)

G_END_DECLS
