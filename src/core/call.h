#pragma once

#include "core/table.h"

G_BEGIN_DECLS

/**
 * SortieCall:
 *
 * The real die or draw that a match is waiting for.
 */
typedef struct
{
  gboolean is_draw;

  SortieRoll roll;
  int die; /* the place in the roll's dice of the one that is wanted; those before it are set */

  SortieBag bag; /* what can be drawn; never empty, and all of one kind */
  SortieDrawPurpose purpose;
} SortieCall;

G_END_DECLS
