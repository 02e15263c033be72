/* The order of a day, and whether another follows. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Loyalty points to Last Turn. */
gboolean sortie_fulcrum_is_out_of_favor (const SortieCampaign *campaign);

/* After the day's missions: whether the days or the targets have run out. */
gboolean sortie_fulcrum_has_run_its_course (const SortieCampaign *campaign);

/* Once the tracks have moved: that, or the day both began and ends on Last Turn. */
gboolean sortie_fulcrum_is_last_day (const SortieCampaign *campaign);

G_END_DECLS
