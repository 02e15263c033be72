/* The cards of one test: the built-in packs and the drill of its game, zero-drill.xml or
 * fulcrum-drill.xml. A test may reprint any of them. */
#pragma once

#include "core/rules.h"
#include "support/fields.h"

G_BEGIN_DECLS

void cards_load (const SortieRules *rules);
void cards_free (void);
SortieContent *cards_get_all (void);

/* The cards that go with @sheet. Those of a drill get only the built-in charts, maneuvers,
 * special sites and bogey, and the built-in cards that they name. */
SortieContent *cards_select (const SortieCard *sheet);

/* Lets a built-in card, such as an event, go with the drill. */
void add_to_drill (const char *id);

gpointer get_card (const char *id);
Record get_card_record (const char *id);

void reprint (const char *id, const char *fields, ...) G_GNUC_PRINTF (2, 3);

/* Reprints a pilot at every rank. A stat is that of the Okay row, unless it reads "shaken.air". */
void rate (const char *pilot, const char *fields, ...) G_GNUC_PRINTF (2, 3);

/* Adds an effect to one of a card's lists, such as "over-target" or "intel.0". */
void add_effect (const char *id, const char *list, const char *fields, ...) G_GNUC_PRINTF (3, 4);

G_END_DECLS
