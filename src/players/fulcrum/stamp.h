/* A question usually finds most of the position as the last one left it. So each thread keeps what
 * it last worked out, with a stamp of all that went into it, and works it out again only when the
 * stamp differs. The answers are the same as without. */
#pragma once

#include "players/fulcrum/almanac.h"

G_BEGIN_DECLS

typedef guint64 SortieMemoStamp;

static inline void
sortie_memo_add (SortieMemoStamp *stamp, guint64 word)
{
  guint64 mixed = (*stamp ^ word) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  *stamp = mixed << 29 | mixed >> 35;
}

static inline void
sortie_memo_add_card (SortieMemoStamp *stamp, gconstpointer card)
{
  sortie_memo_add (stamp, GPOINTER_TO_SIZE (card));
}

G_ALWAYS_INLINE static inline void
sortie_memo_add_bytes (SortieMemoStamp *stamp, gconstpointer start, gsize size)
{
  gsize n_words = size / sizeof (guint64);
  guint64 word;
  guint32 rest;

#pragma GCC unroll 16
  for (gsize i = 0; i < n_words; i++)
    {
      memcpy (&word, (const guint64 *)start + i, sizeof word);
      sortie_memo_add (stamp, word);
    }

  if (size % sizeof word != 0)
    {
      memcpy (&rest, (const guint64 *)start + n_words, sizeof rest);
      sortie_memo_add (stamp, rest);
    }
}

/* The members of a struct from @first to @last, none of them smaller than an int. */
#define SORTIE_MEMO_ADD_MEMBERS(stamp, record, first, last)                                        \
  sortie_memo_add_bytes ((stamp), &(record)->first,                                                \
                         offsetof (typeof (*(record)), last) + sizeof (record)->last               \
                             - offsetof (typeof (*(record)), first))

/* Whether what was worked out for @kept must be worked out again. Notes @stamp in its place. */
static inline gboolean
sortie_memo_renew (SortieMemoStamp *kept, SortieMemoStamp stamp)
{
  gboolean differs = *kept != stamp;

  *kept = stamp;

  return differs;
}

/* The cards in play, and all else that the effects in force and the worth of a target rest on,
 * apart from the turn. */
SortieMemoStamp sortie_memo_setting (const SortieAlmanac *almanac, const SortieCampaign *campaign);

static inline void
sortie_memo_add_enemy (SortieMemoStamp *stamp, const SortieEnemy *enemy)
{
  sortie_memo_add (stamp, GPOINTER_TO_SIZE (enemy->card) + enemy->gone);
  SORTIE_MEMO_ADD_MEMBERS (stamp, enemy, area, objective);
  sortie_memo_add_card (stamp, enemy->angle);
}

/* Which enemies are where. */
void sortie_memo_add_enemies (SortieMemoStamp *stamp, const SortieMission *mission);

/* Who he is and how he fares, but not his place in the flight. */
static inline void
sortie_memo_add_pilot (SortieMemoStamp *stamp, const SortiePilot *pilot)
{
  /* What is kept points at him, and a new game may have only some of its pieces where the last had.
   */
  sortie_memo_add (stamp, GPOINTER_TO_SIZE (pilot));
  SORTIE_MEMO_ADD_MEMBERS (stamp, pilot, card, stress);
  SORTIE_MEMO_ADD_MEMBERS (stamp, pilot, damaged, office);

  for (int i = 0; i < pilot->n_skills; i++)
    sortie_memo_add_card (stamp, pilot->skills[i]);
}

static inline void
sortie_memo_add_load (SortieMemoStamp *stamp, const SortiePilot *pilot)
{
  for (int i = 0; i < pilot->flight.n_weapons; i++)
    sortie_memo_add_card (stamp, pilot->flight.weapons[i]);
}

G_END_DECLS
