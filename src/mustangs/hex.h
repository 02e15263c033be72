/* Flat-topped hexes in axial coordinates: q grows to the south-east, and r to the south. */
#pragma once

#include "mustangs/words.h"

G_BEGIN_DECLS

typedef struct
{
  int q;
  int r;
} MustangsHex;

/* @direction after @sides hexsides clockwise, from -6 on. */
static inline MustangsDirection
mustangs_direction_turn (MustangsDirection direction, int sides)
{
  return ((int)direction + sides + MUSTANGS_N_DIRECTIONS) % MUSTANGS_N_DIRECTIONS;
}

static inline MustangsHex
mustangs_hex_step (MustangsHex hex, MustangsDirection direction, int n_hexes)
{
  static const MustangsHex steps[] = { { 0, -1 }, { 1, -1 }, { 1, 0 },
                                       { 0, 1 },  { -1, 1 }, { -1, 0 } };

  return (MustangsHex){ hex.q + n_hexes * steps[direction].q,
                        hex.r + n_hexes * steps[direction].r };
}

static inline int
mustangs_hex_distance (MustangsHex a, MustangsHex b)
{
  int q = a.q - b.q;
  int r = a.r - b.r;

  return (ABS (q) + ABS (r) + ABS (q + r)) / 2;
}

/* Where @hex lies once the board is moved and turned to put @origin at 0, 0 and @facing north. */
static inline MustangsHex
mustangs_hex_seen_from (MustangsHex hex, MustangsHex origin, MustangsDirection facing)
{
  MustangsHex seen = { hex.q - origin.q, hex.r - origin.r };

  for (int i = 0; i < (int)facing; i++)
    seen = (MustangsHex){ seen.q + seen.r, -seen.q };

  return seen;
}

/* How far north of 0, 0 the hex lies, in half hexes. */
static inline int
mustangs_hex_get_northing (MustangsHex hex)
{
  return -2 * hex.r - hex.q;
}

/* Whether @hex is within 30° of due south of 0, 0, borders included. */
static inline gboolean
mustangs_hex_is_astern (MustangsHex hex)
{
  int southing = -mustangs_hex_get_northing (hex);

  return southing > 0 && 3 * ABS (hex.q) <= southing;
}

/* Hex number @index on the rim of a giant hexagon around 0, 0, clockwise from its @corner. */
static inline MustangsHex
mustangs_hex_on_rim (int radius, MustangsDirection corner, int index)
{
  MustangsDirection side = mustangs_direction_turn (corner, index / radius);

  return mustangs_hex_step (mustangs_hex_step ((MustangsHex){ 0, 0 }, side, radius),
                            mustangs_direction_turn (side, 2), index % radius);
}

G_END_DECLS
