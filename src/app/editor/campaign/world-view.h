#pragma once

#include <gtk/gtk.h>

#include "app/leader/map-backdrop.h"

G_BEGIN_DECLS

/* The part of the world that the editor's map shows, and how it pans and zooms. */

/* Keeps the scale and the center such that the world fills the view. */
void sortie_world_view_confine (SortieMapView *view);

/* Where @location lies, on whichever side of the date line is nearer to the center. */
graphene_point_t sortie_world_view_locate (const SortieMapView *view, SortieLocation location);

/* Moves the map by so many pixels. */
void sortie_world_view_pan (SortieMapView *view, double dx, double dy);

/* Magnifies by @factor, and keeps what lies at @fixed where it is. */
void sortie_world_view_zoom (SortieMapView *view, double factor, graphene_point_t fixed);

/* Shows all @locations, or the whole world if there is none. */
void sortie_world_view_fit (SortieMapView *view, const SortieLocation *locations, int n_locations);

G_END_DECLS
