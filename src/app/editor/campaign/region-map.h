#pragma once

#include <gtk/gtk.h>

#include "app/editor/campaign/spots.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_REGION_MAP (sortie_region_map_get_type ())

/**
 * SortieRegionMap:
 *
 * The world, with a pin for each of a campaign's spots. Pins are dragged, or moved by the arrow
 * keys. A click elsewhere sets the cross, where the next spot is to go.
 *
 * Signals:
 * - `selection-changed ()`
 */
G_DECLARE_FINAL_TYPE (SortieRegionMap, sortie_region_map, SORTIE, REGION_MAP, GtkWidget)

GtkWidget *sortie_region_map_new (SortieDraftCard *campaign);

/* The selected spot, until the card next changes; or NULL. */
const SortieMapSpot *sortie_region_map_get_selection (SortieRegionMap *self);

/* Whether @spot is in the left half of the view. */
gboolean sortie_region_map_shows_on_left (SortieRegionMap *self, const SortieMapSpot *spot);

/* Gives the focus to the spot with @key, and brings it into view. */
void sortie_region_map_select (SortieRegionMap *self, const char *key);

/* The base cannot be removed. */
void sortie_region_map_remove_selection (SortieRegionMap *self);

/* Where the cross is, or else the nearest place that no pin covers. */
SortieLocation sortie_region_map_find_room (SortieRegionMap *self);

/* Puts the base at the cross. For a first base, the map closes in on its region. */
void sortie_region_map_place_base (SortieRegionMap *self);

void sortie_region_map_zoom (SortieRegionMap *self, double factor);
void sortie_region_map_fit (SortieRegionMap *self);

/* What the pin of @spot is called. */
const char *sortie_map_spot_get_title (const SortieMapSpot *spot, SortieDraft *draft);

G_END_DECLS
