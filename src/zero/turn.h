/* The turn over the target. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Offers his attacks, and holding fire. Returns whether there is any. */
gboolean sortie_zero_offer_attacks (const SortiePilot *pilot, SortieQuestion *question);

/* Whether one move takes him to @area. */
gboolean sortie_zero_is_one_move (const SortiePilot *pilot, SortieArea area);

/* Offers what a pilot may do besides attacking or moving. Returns whether there is anything. */
gboolean sortie_zero_offer_asides (const SortiePilot *pilot, SortieQuestion *question);

/* Gives what the special sites pay as a turn ends. */
void sortie_zero_visit_sites (SortieMission *mission, SortieTable *table);

/* Offers to leave a destroyed target whose overkill is still open. One of two players may leave any
 * target once the attacks of a turn are over. */
void sortie_zero_offer_head_home (const SortieCampaign *campaign, SortieQuestion *question);

/* Carries out one of those offers; FALSE for any other action. */
gboolean
sortie_zero_take_aside (SortieCampaign *campaign, const SortieAction *action, SortieTable *table);

/* If there is nothing left to attack, or nobody to attack it, skips to the way home, unless the
 * flight must fly out first. */
gboolean sortie_zero_leave_if_over (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
