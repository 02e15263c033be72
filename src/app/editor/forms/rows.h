/* The rows of a form, chosen by the shape of each field. */
#pragma once

#include "app/editor/forms/spot.h"

G_BEGIN_DECLS

/* Whether the field at @path takes more than one row, and so wants a group of its own. */
gboolean sortie_field_is_large (SortieDraftCard *card, const char *path);

/* An empty group of rows at the end of @page. @title and @explanation may be NULL. */
GtkBox *sortie_page_add_group (GtkBox *page, const char *title, const char *explanation);

/* Adds the rows for the field at @path. With @headed, the group's title already names it. */
void
sortie_group_add_field (GtkBox *group, SortieDraftCard *card, const char *path, gboolean headed);

G_END_DECLS
