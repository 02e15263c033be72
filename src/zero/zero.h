/* Zero Leader. Its root piece is a SortieCampaign, and its words are those of leader/. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

extern const SortieRules sortie_zero_rules;

G_END_DECLS
