/* The game as text for people. */
#pragma once

#include "core/match.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

/* An event's sentence, and a roll's arithmetic under it. */
void sortie_print_event (int depth, const SortieEvent *event);

/* The prompt, the hint and the legal actions with their odds, if @seat may see them; or the result.
 */
void sortie_print_question (SortieMatch *match, int seat);

/* The position of a game of Mustangs, from sortie_view_copy_position(). */
void sortie_print_fight (const SortieGame *view, int seat);

/* The position of a Leader game. */
void sortie_print_campaign (const SortieGame *game);

/* Its tactical display, area by area. */
void sortie_print_mission (const SortieCampaign *campaign);

G_END_DECLS
