/* The short lines that the window's cards have in common. A `char *` is the caller's to free. */
#pragma once

#include "app/rack.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

const char *sortie_card_name (gconstpointer card);
const char *sortie_word_name (const SortieKind *vocabulary, int value);

const char *sortie_word_meaning (const SortieKind *vocabulary, int value);

/* The card's story, translated; "" if it has none. */
const char *sortie_card_story (gconstpointer card);

/* "D3A Val · Veteran". */
char *sortie_text_type_and_rank (const SortiePilotCard *card, SortieRank rank);

/* "Slow · Air 0 · Ground +2 · Guns 9"; without the guns if @card is NULL. */
char *sortie_text_ratings (const SortiePilotCard *card, const SortieStats *stats);

/* "3 SO", or "Gain 2 SO" for a negative price; NULL for none. */
char *sortie_text_price (int price);

/* "Torpedo", or "Torpedo ×2". */
char *sortie_text_count (const char *name, int count);

/* "High · Low". */
char *sortie_text_altitudes (guint altitudes);

/* Adds @part, which it takes over, to a line of facts parted by dots. */
void sortie_text_append (GString *line, char *part);

/* Shows @text and frees it. With no text the label hides. */
void sortie_label_take_or_hide (GtkLabel *label, char *text);

/* A chip with the word's name, which its tooltip explains. @icon and @style may be NULL. */
void sortie_rack_put_word (
    SortieRack *rack, const char *icon, const SortieKind *vocabulary, int value, const char *style);

/* The effects at @list of @card after @lead, if there are any. */
void sortie_rack_put_effects (SortieRack *rack,
                              const char *lead,
                              const SortieEffects *effects,
                              SortieEffectList list);

/* Chips for the work that a pilot's aircraft needs. */
void sortie_rack_put_wear (SortieRack *rack, const SortiePilot *pilot);

G_END_DECLS
