#pragma once

#include "core/table.h"

G_BEGIN_DECLS

/* The action that the rules of thumb rate highest, from what the asked seat knows. */
const SortieAction *mustangs_autopilot (const SortieGame *game, const SortieQuestion *question);

G_END_DECLS
