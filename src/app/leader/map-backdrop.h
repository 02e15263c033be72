/* The part of a theater map that never changes in play: sea, land, graticule and stress zones. */
#pragma once

#include <gtk/gtk.h>

#include "app/leader/coastline.h"
#include "leader/sheet.h"

G_BEGIN_DECLS

/* A sheet's theater, fitted into a rectangle. The projection is centered on the base, so that the
 * zones are circles; the base lies wherever that leaves the most room for the rest. */
typedef struct
{
  const SortieSheet *sheet;
  int width;
  int height;
  graphene_point_t base;
  SortieMapView view;
} SortieMapFrame;

void sortie_map_frame_fit (SortieMapFrame *frame, const SortieSheet *sheet, int width, int height);

graphene_point_t
sortie_map_frame_locate (const SortieMapFrame *frame, double latitude, double longitude);

typedef struct
{
  GdkRGBA sea;
  GdkRGBA land;
  GdkRGBA ink;
  GdkRGBA friendly;
  GdkRGBA enemy;
} SortieMapColors;

SortieMapColors sortie_map_colors_find (GtkWidget *widget);

/* The picture, with a dot for the base and for each target, at @scale device pixels to a pixel. For
 * a frame without a sheet, it has only sea and land. */
GdkTexture *
sortie_map_backdrop_paint (const SortieMapFrame *frame, const SortieMapColors *colors, int scale);

G_END_DECLS
