#pragma once

#include "core/table.h"

G_BEGIN_DECLS

/* A copy of @start with as much of the set-up behind it as @player would make alike with any seed,
 * so that a simulation makes it only once. It stops before the first step that uses chance, and
 * before the first day or mission. @player may be NULL, for a plain copy. */
SortieGame *sortie_play_opening (const SortieGame *start, SortiePlayerFunc player);

G_END_DECLS
