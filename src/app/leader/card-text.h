/* The short lines that the window's cards have in common. A `char *` is the caller's to free. */
#pragma once

#include "app/chip.h"
#include "app/rack.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

const char *sortie_card_name (gconstpointer card);
const char *sortie_word_name (const SortieKind *vocabulary, int value);

/* What the word means in the campaign's game. */
const char *
sortie_word_meaning (const SortieCampaign *campaign, const SortieKind *vocabulary, int value);

/* Whether the campaign's game has the word at all. */
gboolean
sortie_word_is_used (const SortieCampaign *campaign, const SortieKind *vocabulary, int value);

/* The title of a list of effects, or else the name of its card. */
const char *sortie_effects_title (const SortieCard *card, const SortieEffects *effects);

/* The heading over the pilots who are gone. */
const char *sortie_name_losses (const SortieCampaign *campaign);

const char *sortie_track_icon (SortieTrack track);
const char *sortie_office_icon (SortieOffice office);
const char *sortie_task_icon (SortieTask task);

/* For a chip; NULL for Condition White. */
const char *sortie_alert_style (SortieAlert alert);

/* The card's story, translated; "" if it has none. */
const char *sortie_card_story (gconstpointer card);

/* "D3A Val · Veteran". */
char *sortie_text_type_and_rank (const SortiePilotCard *card, SortieRank rank);

/* "Slow · Air 0 · Ground +2", or what a support or ground crew does for the flight. */
char *
sortie_text_brief_ratings (const SortiePilotCard *card, SortieRank rank, const SortieStats *stats);

/* The same with the aircraft's guns: "… · Guns 9". */
char *sortie_text_ratings (const SortiePilotCard *card, SortieRank rank, const SortieStats *stats);

/* "Decoy 8"; NULL for an aircraft without countermeasures of its own. */
char *sortie_text_decoy (const SortieAircraftCard *aircraft);

/* "Sirena 1 · Buket 2": each way of jamming with its stress. */
char *sortie_text_techniques (const SortieLevel *level);

/* The names of the skills that are printed on @level. */
char *sortie_text_skills (const SortieLevel *level);

/* "R-27 ×2 · R-60". */
char *sortie_text_weapons (const SortieWeaponCard *const *weapons, int n_weapons);

/* "Stress 2 · XP +1 · Fuel takes 1 weight": what the way to @target costs and earns. */
char *sortie_text_journey (const SortieSheet *sheet, const SortieTargetCard *target);

/* "Intel +1". */
char *sortie_text_change (const char *name, int change);

/* "3 SO", or "Gain 2 SO" for a negative price; NULL for none. */
char *sortie_text_price (int price);

/* "Torpedo", or "Torpedo ×2". */
char *sortie_text_count (const char *name, int count);

/* The words whose @flags are set: "High · Low". */
char *sortie_text_words (const SortieKind *vocabulary, guint flags);

/* Adds @part, which it takes over, to a line of facts parted by dots. */
void sortie_text_append (GString *line, char *part);

/* Shows @text and frees it. With no text the label hides. */
void sortie_label_take_or_hide (GtkLabel *label, char *text);

/* A chip with the word's name, which its tooltip explains. @icon and @style may be NULL. */
void sortie_rack_put_word (SortieRack *rack,
                           const SortieCampaign *campaign,
                           const char *icon,
                           const SortieKind *vocabulary,
                           int value,
                           const char *style);

/* The same chip, for a card's face. */
SortieChipFace
sortie_word_chip (const char *icon, const SortieKind *vocabulary, int value, const char *style);

/* For work that a pilot's aircraft needs. It has no text if the aircraft is free of that @wear. */
SortieChipFace sortie_wear_chip (const SortiePilot *pilot, SortieWear wear);

/* The @effects of a card's @list after @lead, if there are any. */
void sortie_rack_put_effects (SortieRack *rack,
                              const char *lead,
                              const SortieEffects *effects,
                              SortieEffectList list);

G_END_DECLS
