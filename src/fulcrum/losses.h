/* What a missing pilot costs, who replaces him, and how he may yet return. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Returns one pilot whom an earlier mission left missing. */
void sortie_fulcrum_bring_back (const SortieDeed *deed);

G_END_DECLS
