/* The rule for each step of Fulcrum Leader. */
#pragma once

#include "fulcrum/charts.h"
#include "leader/rules.h"

G_BEGIN_DECLS

extern const SortieStepRule sortie_fulcrum_step_rules[SORTIE_N_STEPS];

G_END_DECLS
