#pragma once

#include "app/session.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_RECORD_CARD (sortie_record_card_get_type ())

/**
 * SortieRecordCard:
 *
 * The state of one unit, as far as the viewer knows it.
 */
G_DECLARE_FINAL_TYPE (SortieRecordCard, sortie_record_card, SORTIE, RECORD_CARD, GtkButton)

GtkWidget *sortie_record_card_new (SortieSession *session);

/* A @compact card has only the name, altitude and speed, and any damage. */
void
sortie_record_card_set_unit (SortieRecordCard *card, const MustangsUnit *unit, gboolean compact);

int sortie_record_card_get_number (SortieRecordCard *card);

/* Shows the values of the unit's type beside the card. */
void sortie_record_card_open (SortieRecordCard *card);

G_END_DECLS
