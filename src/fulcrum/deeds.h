/* The deeds that are Fulcrum Leader's own, or that it plays its own way. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

gboolean sortie_fulcrum_do_deed (const SortieDeed *deed);
void sortie_fulcrum_befall (const SortieDeed *deed, SortiePilot *pilot);

/* Queues the deeds at @list on today's Zampolit card, if this is the primary mission. */
void sortie_fulcrum_queue_zampolit_deeds (SortieCampaign *campaign, SortieEffectList list);

G_END_DECLS
