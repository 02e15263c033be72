#pragma once

#include "app/rack.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PICTURE_ROW (sortie_picture_row_get_type ())

/**
 * SortiePictureRow:
 *
 * A list's row with a picture and two lines of plain text. It has the style of an AdwActionRow,
 * which takes several times as long to measure.
 */
G_DECLARE_FINAL_TYPE (SortiePictureRow, sortie_picture_row, SORTIE, PICTURE_ROW, GtkListBoxRow)

/* @subtitle may be NULL. */
SortiePictureRow *
sortie_picture_row_new (GtkWidget *picture, const char *title, const char *subtitle);
void sortie_picture_row_set_text (SortiePictureRow *row, const char *title, const char *subtitle);

/* The box after the text, which is made at the first call. */
GtkBox *sortie_picture_row_get_end (SortiePictureRow *row);

/* A rack in that box, likewise. */
SortieRack *sortie_picture_row_get_rack (SortiePictureRow *row);

/* For a list that uses its rows again: fills in the row at @index, or a new one after the last. */
SortiePictureRow *sortie_picture_list_put (GtkListBox *list,
                                           int index,
                                           const char *icon,
                                           const char *const *icon_classes,
                                           const char *title,
                                           const char *subtitle);

/* Shows only the first @n_rows. */
void sortie_picture_list_end (GtkListBox *list, int n_rows);

G_END_DECLS
