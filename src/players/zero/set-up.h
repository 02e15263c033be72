#pragma once

#include "leader/campaign.h"

G_BEGIN_DECLS

/* What a skill or the next rank would add to @pilot, in points of his main rating. */
double sortie_rate_skill (const SortiePilot *pilot, const SortieSkillCard *skill);
double sortie_rate_promotion (const SortiePilot *pilot);

G_END_DECLS
