#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What a tile shows. Any member may be NULL, but there must be a card or a title. */
typedef struct
{
  gconstpointer card; /* it opens at full size, and gives the icon and title unless they are set */
  const char *icon;
  const char *title;
  const char *badge; /* a price or count */
  const char *subtitle;
  const char *figures;
  const char *note;
  const char *story;
  const char *style;
  const char *name; /* for screen readers, in place of the title */
} SortieTileFace;

#define SORTIE_TYPE_TILE (sortie_tile_get_type ())

/**
 * SortieTile:
 *
 * A small card that can be picked: a weapon, a skill, a recruit, a repair.
 */
G_DECLARE_FINAL_TYPE (SortieTile, sortie_tile, SORTIE, TILE, GtkButton)

GtkWidget *sortie_tile_new (void);

void sortie_tile_set_face (SortieTile *tile, const SortieTileFace *face);

/* Screen readers tell the @reason after all else, until it is NULL again. */
void sortie_tile_set_refusal (SortieTile *tile, const char *reason);

gconstpointer sortie_tile_get_card (gpointer tile);

G_END_DECLS
