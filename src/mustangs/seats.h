#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

extern const SortieSeatRules mustangs_seat_rules;

G_END_DECLS
