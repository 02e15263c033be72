/* The card effects that are Zero Leader's own. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

gboolean sortie_zero_do_deed (const SortieDeed *deed);
void sortie_zero_befall (const SortieDeed *deed, SortiePilot *pilot);

G_END_DECLS
