#pragma once

#include "app/editor/campaign/region-map.h"
#include "app/editor/campaign/world-view.h"

G_BEGIN_DECLS

struct _SortieRegionMap
{
  GtkWidget parent_instance;

  SortieDraftCard *campaign;
  GPtrArray *spots;
  GHashTable *pins; /* key → GtkButton, whose widget name is that key */
  char *selection;

  SortieMapView view;
  gboolean follows_spots; /* until the player moves the view, it is fitted to each new size */
  graphene_point_t cross; /* from the middle of the widget */
  graphene_point_t pointer;

  /* While the view moves, the last picture is stretched over it. */
  GdkTexture *backdrop;
  SortieMapView painted;
  SortieMapColors colors;
  guint repaint_source;

  GtkWidget *pressed_pin; /* NULL if the press was on the map itself */
  gboolean dragging;
  graphene_point_t dragged; /* how far */
  double pinch;
};

/* region-map.c */

const SortieMapSpot *sortie_region_map_get_spot (SortieRegionMap *self, GtkWidget *pin);
const SortieMapSpot *sortie_region_map_get_base (SortieRegionMap *self);
graphene_point_t sortie_region_map_locate (SortieRegionMap *self, const SortieMapSpot *spot);
graphene_point_t sortie_region_map_get_cross (SortieRegionMap *self);
void sortie_region_map_pan (SortieRegionMap *self, double dx, double dy);
void sortie_region_map_zoom_at (SortieRegionMap *self, double factor, graphene_point_t fixed);
void sortie_region_map_set_selection (SortieRegionMap *self, const char *key);
void sortie_region_map_move_spot (SortieRegionMap *self,
                                  const SortieMapSpot *spot,
                                  double dx,
                                  double dy);

/* region-map-input.c */

void sortie_region_map_bind_keys (GtkWidgetClass *widget_class);
void sortie_region_map_add_controllers (SortieRegionMap *self);

/* region-map-drawing.c */

void sortie_region_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
