#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SORTIE_TYPE_RACK (sortie_rack_get_type ())

/**
 * SortieRack:
 *
 * Lays its children out in lines that wrap. With a `column-width`, in ems, they fill equal columns
 * of at least that width; otherwise each is as wide as it likes. `spacing` is in pixels.
 *
 * A refresh names every child in order by a key, and then calls sortie_rack_finish(). Children
 * that were there before stay, and with them the keyboard focus. Some that are no longer named stay
 * hidden, and may be kept again much later: so whatever a key does not fix is set at every refresh.
 */
G_DECLARE_FINAL_TYPE (SortieRack, sortie_rack, SORTIE, RACK, GtkWidget)

/* A column width that leaves room for one column only. */
#define SORTIE_RACK_ONE_COLUMN 999

GtkWidget *sortie_rack_new (int column_width, int spacing);

/* Makes the child with @key the next one, and returns it; or NULL, and the caller adds it. */
gpointer sortie_rack_keep (SortieRack *rack, const char *key);

/* Returns @child. */
gpointer sortie_rack_add (SortieRack *rack, const char *key, GtkWidget *child);

/* Keep or add a child that is all text. Any argument but a chip's text may be NULL. */
GtkWidget *sortie_rack_put_chip (
    SortieRack *rack, const char *icon, const char *text, const char *style, const char *tooltip);
void sortie_rack_put_text (SortieRack *rack, const char *lead, const char *text, const char *style);

/* Keeps or adds a rack within @rack, which the caller fills and finishes. @style may be NULL. */
SortieRack *sortie_rack_put_rack (
    SortieRack *rack, const char *key, int column_width, int spacing, const char *style);

/* Puts away the children that were not named. Returns whether any are left; if not, it hides. */
gboolean sortie_rack_finish (SortieRack *rack);

G_END_DECLS
