#pragma once

#include <gtk/gtk.h>

#include "app/leader/display/marks.h"
#include "app/leader/display/shape.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_SECTOR (sortie_sector_get_type ())

/**
 * SortieSector:
 *
 * One of the board's areas. It is clear until it is marked, and takes only the clicks within its
 * own outline.
 */
G_DECLARE_FINAL_TYPE (SortieSector, sortie_sector, SORTIE, SECTOR, GtkButton)

GtkWidget *sortie_sector_new (SortieArea area);

/* For the board's size_allocate(): puts the sector where @shape has its area. */
void sortie_sector_allocate (SortieSector *sector, const SortieShape *shape);

/* @note (may be NULL) tells a screen reader in a word or two what awaits an aircraft there. */
void sortie_sector_set_marks (SortieSector *sector, SortieMarks marks, const char *note);

G_END_DECLS
