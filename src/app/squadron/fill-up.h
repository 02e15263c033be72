#pragma once

#include "report/muster.h"

G_BEGIN_DECLS

/* Adds the pilots whom the autopilot would pick for the empty places in @scenario. */
void
sortie_lineup_fill_up (SortieLineup *lineup, SortieContent *content, const SortieCard *scenario);

G_END_DECLS
