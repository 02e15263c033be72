/* The day: drawing and choosing targets, down time, and the end of the campaign. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

void sortie_day_begin (SortieCampaign *campaign, SortieTable *table);

/* Tells of the choice that one of two players has made in secret, and takes his down time. */
void sortie_day_reveal_orders (SortieCampaign *campaign, SortieTable *table);

/* An empty deck is rebuilt from its discards first. NULL if both are empty. */
gconstpointer sortie_draw_from_deck (SortieBag *deck, SortieBag *discards, SortieTable *table);

/* Whoever did not fly today recovers. */
void sortie_rest_grounded (SortieCampaign *campaign, SortieTable *table);

gboolean sortie_squadron_is_stressed (const SortieCampaign *campaign);

/* Offers to leave the squadron as it is and, if @may_buy, a rest with its price as the amount. */
SortieQuestion *
sortie_day_pose_rest (const SortieCampaign *campaign, gboolean may_buy, SortieTable *table);

/* Ends the campaign with the grade of its VP. */
void sortie_day_grade_campaign (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
