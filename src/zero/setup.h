/* Choosing and outfitting the squadron. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* Offers each pilot who has never been in the squadron, at @rank. Returns how many. */
int sortie_zero_offer_recruits (const SortieCampaign *campaign,
                                SortieRank rank,
                                SortieQuestion *question);

/* Adds the pilot of a `recruit` action in the course of the campaign. */
void sortie_zero_recruit (SortieCampaign *campaign,
                          const SortieAction *action,
                          SortieStanding standing,
                          SortieRef cause,
                          SortieTable *table);

/* Offers each skill that @pilot lacks. */
void sortie_zero_offer_skills (const SortiePilot *pilot,
                               int price,
                               SortieReason refusal,
                               SortieQuestion *question);

G_END_DECLS
