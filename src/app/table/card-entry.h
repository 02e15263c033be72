#pragma once

#include <adwaita.h>

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CARD_ENTRY (sortie_card_entry_get_type ())

/**
 * SortieCardEntry:
 *
 * A dialog for a drawn card that the campaign lacks, or has with other values. The card joins the
 * campaign, is drawn, and stays in a pack of the user's. Closing the dialog leaves no trace.
 */
G_DECLARE_FINAL_TYPE (SortieCardEntry, sortie_card_entry, SORTIE, CARD_ENTRY, AdwWindow)

/* For the draw that @session is waiting for. A new card is called @name, unless that is empty. */
void sortie_card_entry_show (GtkWidget *widget, SortieSession *session, const char *name);

G_END_DECLS
