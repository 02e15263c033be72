/* Drawing events, and carrying out what a card says. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Queues a step for each deed at @list on @card. */
void sortie_queue_deeds (SortieCampaign *campaign, const SortieCard *card, SortieEffectList list);

void sortie_queue_event (SortieGame *game, SortieEffectList section);

/* Draws the mission's next event. Its deeds are the caller's to queue. */
const SortieEventCard *
sortie_draw_event (SortieCampaign *campaign, SortieEffectList section, SortieTable *table);

/* The pilots whom the deed could befall. Returns how many. */
int sortie_deed_list_candidates (const SortieDeed *deed, SortieRef candidates[SORTIE_MAX_PILOTS]);

SortieRef
sortie_deed_let_player_pick (const SortieDeed *deed, const SortieRef *candidates, int n_candidates);

/* Starts the question whether to cancel one of a card's attacks. sortie_deed_fend_off() asks it,
 * and returns whether a weapon of one of those types was spent. */
SortieQuestion *sortie_deed_pose_attacks (const SortieDeed *deed, int n_attacks);
gboolean
sortie_deed_fend_off (const SortieDeed *deed, SortieQuestion *question, guint weapon_types);

G_END_DECLS
