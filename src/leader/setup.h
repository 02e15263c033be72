/* Choosing and outfitting the squadron. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* What his aircraft costs at set-up, or an ace himself; negative if it pays. */
int sortie_pilot_card_get_price (const SortieCampaign *campaign, const SortiePilotCard *card);

/* Fills @cup with the regular pilots, aces or trainees who have never been in the squadron and fly
 * @aircraft, or with all for NULL. */
void sortie_gather_free_pilots (const SortieCampaign *campaign,
                                const SortieAircraftCard *aircraft,
                                SortieBag *cup);
void sortie_gather_free_aces (const SortieCampaign *campaign, SortieBag *cup);
void sortie_gather_free_trainees (const SortieCampaign *campaign,
                                  const SortieAircraftCard *aircraft,
                                  SortieBag *cup);

void sortie_setup_tell_squadron (const SortieCampaign *campaign, SortieTable *table);

/* Offers each pilot who has never been in the squadron, at @rank. Returns how many. */
int
sortie_offer_recruits (const SortieCampaign *campaign, SortieRank rank, SortieQuestion *question);

/* Adds the pilot of a `recruit` action in the course of the campaign. */
void sortie_recruit (SortieCampaign *campaign,
                     const SortieAction *action,
                     SortieStanding standing,
                     SortieRef cause,
                     SortieTable *table);

/* Offers each skill that @pilot lacks. */
void sortie_offer_skills (const SortiePilot *pilot,
                          int price,
                          SortieReason refusal,
                          SortieQuestion *question);

/* The parts of the outfit step. Skills and paid promotions can be had only then. */
SortieQuestion *sortie_outfit_pose (const SortieCampaign *campaign, SortieTable *table);
void sortie_outfit_offer_refunds (const SortieCampaign *campaign, SortieQuestion *question);
void sortie_outfit_change (SortieCampaign *campaign, const SortieAction *action);
void sortie_outfit_finish (SortieCampaign *campaign, SortieTable *table);

G_END_DECLS
