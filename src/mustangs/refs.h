/* Refs for things that are told apart by a number, which is the ref's own. */
#pragma once

#include "mustangs/hex.h"

G_BEGIN_DECLS

extern const SortieKind mustangs_counts;    /* "count-26": players, pairs or points */
extern const SortieKind mustangs_altitudes; /* "altitude-0" */
extern const SortieKind mustangs_speeds;    /* "speed-3" */
extern const SortieKind mustangs_missions;  /* "mission-1", within a part of a day */
extern const SortieKind mustangs_pilots;    /* "pilot-3"; the word's value is the pilot's side */
extern const SortieKind mustangs_hexes;     /* "hex-5044": two digits each for 50 + q and 50 + r */

#define MUSTANGS_HEX_OFFSET 50

static inline SortieRef
mustangs_ref_number (const SortieKind *kind, int number)
{
  return (SortieRef){ kind->terms, number };
}

/* For the hexes of the set-up, which lie near 0, 0. */
static inline SortieRef
mustangs_ref_hex (MustangsHex hex)
{
  return mustangs_ref_number (&mustangs_hexes,
                              100 * (hex.q + MUSTANGS_HEX_OFFSET) + hex.r + MUSTANGS_HEX_OFFSET);
}

static inline MustangsHex
mustangs_ref_get_hex (SortieRef ref)
{
  return (MustangsHex){ ref.number / 100 - MUSTANGS_HEX_OFFSET,
                        ref.number % 100 - MUSTANGS_HEX_OFFSET };
}

/* A word by the name of its vocabulary: `MUSTANGS_WORD (sides, MUSTANGS_AXIS)`. */
#define MUSTANGS_WORD(vocabulary, value) sortie_ref_word (&mustangs_##vocabulary, (value))

G_END_DECLS
