/* The frame of a mission: from the choice of target out to it, and back. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Opens the mission against that target on the table, and places its sites. */
void sortie_outing_begin (SortieCampaign *campaign, SortieRef card, SortieTable *table);

/* If nobody was assigned, it skips to the outcome and returns FALSE. */
gboolean sortie_outing_take_off (SortieCampaign *campaign);

/* The aircraft leaves the mission before it reaches the target. */
void sortie_outing_abort (SortiePilot *pilot, SortieRef cause, SortieTable *table);

/* Whether cards can befall the pilot's aircraft. Those who aborted are met again only if nobody
 * went on. */
gboolean sortie_outing_is_exposed (const SortiePilot *pilot);

/* Whether nobody went on, and not just because all were shot down on the way. */
gboolean sortie_outing_was_given_up (const SortieCampaign *campaign);

/* Who turned back earns nothing, nor does the controller of a flight that did. */
gboolean sortie_outing_earns_xp (const SortiePilot *pilot);

void sortie_outing_head_home (SortieCampaign *campaign);

/* The parts of the debriefing, in order. The reward is for a destroyed target only, and putting the
 * target away queues the deeds of its result. */
void sortie_outing_conclude (SortieCampaign *campaign, SortieTable *table);
void sortie_outing_reward (SortieCampaign *campaign, int vp_paid, SortieTable *table);
void sortie_outing_put_target_away (SortieCampaign *campaign);
void sortie_outing_award_xp (SortiePilot *pilot, int extra, SortieTable *table);
void sortie_outing_close (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
