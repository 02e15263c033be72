/* Hits, and what comes of them. */
#pragma once

#include "core/table.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* Whether @unit has taken more than it can bear, fires aside. */
gboolean mustangs_unit_is_wrecked (const MustangsFight *fight, const MustangsUnit *unit);

/* Records @n_hits, which may be 0, and eliminates @target if they wreck it. */
void mustangs_inflict_hits (SortieTable *table,
                            const MustangsUnit *firer,
                            MustangsUnit *target,
                            int n_hits);

/* Rolls for each of @unit's fires, and eliminates it if any burns on. */
void mustangs_fight_fires (SortieTable *table, MustangsUnit *unit, int levels_dived);

G_END_DECLS
