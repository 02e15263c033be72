/* The places that Zero Leader's aces and trainees take in a squadron. An ace has an Average place.
 * A trainee has any place, either alone, which pays SO, or with a second trainee. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* The bit of the option that brings @card into play; 0 for a regular pilot. */
guint sortie_pilot_card_get_options (const SortiePilotCard *card);

/* Whether the options let @card have a place of @rank at set-up. */
gboolean sortie_pilot_card_fits_place (const SortieCampaign *campaign,
                                       const SortiePilotCard *card,
                                       SortieRank rank);

/* Whether a trainee is alone in a place of @rank. */
gboolean sortie_squadron_can_share (const SortieSquadron *squadron, SortieRank rank);

/* The SO for taking @card into a place at set-up; negative for a gain. */
int sortie_place_get_price (const SortieCampaign *campaign,
                            const SortiePilotCard *card,
                            gboolean shared);

/* Whether a place stays taken when @pilot is dismissed. Trainees of one rank are interchangeable,
 * so it does if any two of them share. */
gboolean sortie_place_is_shared (const SortiePilot *pilot);
void sortie_place_vacate (SortiePilot *pilot);

/* Lets aces replace Average pilots of their types, in a squadron that was drawn by lot. */
void sortie_exchange_aces (SortieCampaign *campaign, SortieTable *table);

gboolean sortie_campaign_has_ace_card (const SortieCampaign *campaign);
int sortie_count_ace_events (const SortieContent *content);

/* Shuffles in the aces' event cards, if the squadron has an ace. */
void sortie_add_ace_events (SortieCampaign *campaign);

G_END_DECLS
