/* What would otherwise be searched for among the cards over and over. It is read from the content
 * when a game is built. Cards never change, so it cannot go stale, and no position holds it. */
#pragma once

#include "core/content.h"
#include "leader/cards.h"

G_BEGIN_DECLS

#define SORTIE_N_EFFECT_KINDS (SORTIE_EFFECT_TARGET_DRAWS + 1)

/* The places in which a modifier can be in force, as flags. */
typedef enum
{
  SORTIE_HOLDER_SHEET = 1 << 0,
  SORTIE_HOLDER_SKILL = 1 << 1,
  SORTIE_HOLDER_IMPROVEMENT = 1 << 2,
  SORTIE_HOLDER_LEGACY = 1 << 3,
  SORTIE_HOLDER_ZAMPOLIT = 1 << 4,
  SORTIE_HOLDER_TARGET = 1 << 5,
  SORTIE_HOLDER_EVENT = 1 << 6,
  SORTIE_HOLDER_ASSET = 1 << 7,
  SORTIE_HOLDER_TRACK = 1 << 8, /* the first track; the others follow */
} SortieHolder;

/* The SO that cards can take from a squadron. */
typedef struct
{
  int worst_event;
  int all_events;
  int n_events;
  int worst_penalty; /* of a target */
} SortieForfeits;

typedef struct
{
  gconstpointer charts;                 /* NULL if the content has none */
  guint holders[SORTIE_N_EFFECT_KINDS]; /* where some card has an effect of each kind */
  SortieForfeits forfeits[SORTIE_N_LENGTHS];
} SortieCardDigest;

SortieCardDigest sortie_digest_read (const SortieContent *content, const SortieKind *chart_cards);

/* The SO that @effects take in a campaign of @length. */
int sortie_effects_sum_forfeit (const SortieEffects *effects, SortieLength length);

G_END_DECLS
