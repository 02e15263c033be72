/* A new campaign or scenario, and what it still needs. */
#pragma once

#include "files/draft.h"

G_BEGIN_DECLS

/* One step for undo. A Leader campaign has the lengths, tracks, aircraft and enemies of the game's
 * easiest, and lacks only a base and targets. A Mustangs scenario is a pair against a pair. */
SortieDraftCard *sortie_draft_add_campaign (SortieDraft *draft, const char *name);

G_END_DECLS
