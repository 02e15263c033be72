/* The deeds of combat: the three attacks with their jamming, shifting sites, and damage. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Each returns whether the deed was one of those. */
gboolean sortie_fulcrum_do_combat_deed (const SortieDeed *deed);
gboolean sortie_fulcrum_befall_in_combat (const SortieDeed *deed, SortiePilot *pilot);

G_END_DECLS
