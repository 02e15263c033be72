#pragma once

#include <gtk/gtk.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_CARD_FORM (sortie_card_form_get_type ())

/**
 * SortieCardForm:
 *
 * Edits one card of a draft, and follows whatever else changes it. It keeps the draft.
 */
G_DECLARE_FINAL_TYPE (SortieCardForm, sortie_card_form, SORTIE, CARD_FORM, GtkBox)

/* All the fields, in a scrolled column beside a picture of the card. */
GtkWidget *sortie_card_form_new (SortieDraftCard *card);

/* Only the fields at @paths, which ends with NULL, for a page that scrolls by itself. Those that
 * the game lacks are left out. */
GtkWidget *sortie_card_form_new_for_fields (SortieDraftCard *card, const char *const *paths);

/* Unfolds the field at @path and gives it the focus; or else the nearest thing to it that the form
 * has. Returns that control, or NULL. */
GtkWidget *sortie_card_form_focus (SortieCardForm *self, const char *path);

G_END_DECLS
