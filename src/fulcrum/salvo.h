/* Firing the cannon and weapon counters. An enemy of NULL means the target. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Offers `bomb` or `launch`, and `shoot`. @opening brings their amount and refusal. */
void sortie_fulcrum_offer_fire (const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                SortieAction opening,
                                SortieQuestion *question);

/* Carries out one of those verbs. During the enemy's attacks that is a suppression, whose hit does
 * no harm. Returns whether it hit @enemy. */
gboolean
sortie_fulcrum_fire (SortiePilot *pilot, SortieVerb verb, SortieEnemy *enemy, SortieTable *table);

/* Reveals the bogeys that the mission's salvo is aimed at, rolls for its shots and spends them all.
 */
void sortie_fulcrum_release_salvo (SortieMission *mission, SortieTable *table);

void sortie_fulcrum_credit_kill (SortieCampaign *campaign,
                                 SortieRef by,
                                 SortieEnemy *enemy,
                                 SortieTable *table);

G_END_DECLS
