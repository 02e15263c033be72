/* Fulcrum Leader. Its root piece is a SortieCampaign, and its words are those of leader/. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

extern const SortieLeaderRules sortie_fulcrum_leader;

G_END_DECLS
