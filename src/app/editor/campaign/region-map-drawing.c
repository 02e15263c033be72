/* The world, the zones and the cross, under the pins. */
#include "app/editor/campaign/region-map-private.h"
#include "app/widgets.h"

#define CROSS_ARM 11
#define RING_STEPS 120

static void
snapshot_backdrop (SortieRegionMap *self, GtkSnapshot *snapshot)
{
  SortieMapColors colors = sortie_map_colors_find (GTK_WIDGET (self));
  const SortieMapView *view = &self->view;
  float width = (float)view->width;
  float height = (float)view->height;

  if (self->backdrop == NULL || !gdk_rgba_equal (&colors.sea, &self->colors.sea))
    {
      SortieMapFrame frame = { NULL, (int)width, (int)height, { width / 2, height / 2 }, *view };

      g_clear_object (&self->backdrop);
      self->backdrop = sortie_map_backdrop_paint (&frame, &colors,
                                                  gtk_widget_get_scale_factor (GTK_WIDGET (self)));
      self->painted = *view;
      self->colors = colors;
    }

  float scale = (float)(self->painted.km_per_pixel / view->km_per_pixel);
  graphene_point_t middle = sortie_world_view_locate (
      view, (SortieLocation){ self->painted.latitude, self->painted.longitude });

  gtk_snapshot_append_color (snapshot, &colors.sea, &GRAPHENE_RECT_INIT (0, 0, width, height));
  gtk_snapshot_append_texture (snapshot, self->backdrop,
                               &GRAPHENE_RECT_INIT (middle.x - scale * width / 2,
                                                    middle.y - scale * height / 2, scale * width,
                                                    scale * height));
}

static void
draw_rings (SortieRegionMap *self, cairo_t *cr)
{
  static const double dashes[] = { 6, 4 };
  graphene_point_t point = sortie_region_map_locate (self, sortie_region_map_get_base (self));
  SortieLocation base = sortie_map_view_unproject (&self->view, point.x, point.y);

  for (int zone = 0; zone < sortie_draft_card_count (self->campaign, "zone"); zone++)
    {
      int reach = sortie_spots_get_reach (self->campaign, zone);

      cairo_new_sub_path (cr);
      for (int step = 0; step <= RING_STEPS; step++)
        {
          SortieLocation edge = sortie_location_travel (base, 2 * G_PI * step / RING_STEPS, reach);
          double x;
          double y;

          sortie_map_view_project (&self->view, edge.latitude, edge.longitude, &x, &y);
          cairo_line_to (cr, x, y);
        }
    }

  sortie_cairo_set_color (cr, self->colors.ink, 0.45);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_cross (SortieRegionMap *self, cairo_t *cr)
{
  graphene_point_t cross = sortie_region_map_get_cross (self);

  cairo_move_to (cr, cross.x - CROSS_ARM, cross.y);
  cairo_line_to (cr, cross.x + CROSS_ARM, cross.y);
  cairo_move_to (cr, cross.x, cross.y - CROSS_ARM);
  cairo_line_to (cr, cross.x, cross.y + CROSS_ARM);
  sortie_cairo_set_color (cr, self->colors.ink, 0.8);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
sortie_region_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (widget);
  GtkWidget *selected =
      self->selection != NULL ? g_hash_table_lookup (self->pins, self->selection) : NULL;

  if (self->view.width <= 0 || self->view.height <= 0)
    return;

  snapshot_backdrop (self, snapshot);

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, self->view.width, self->view.height));

  if (sortie_region_map_get_base (self) != NULL)
    draw_rings (self, cr);
  if (selected == NULL)
    draw_cross (self, cr);
  cairo_destroy (cr);

  for (GtkWidget *pin = gtk_widget_get_first_child (widget); pin != NULL;
       pin = gtk_widget_get_next_sibling (pin))
    if (pin != selected)
      gtk_widget_snapshot_child (widget, pin, snapshot);

  if (selected != NULL)
    gtk_widget_snapshot_child (widget, selected, snapshot);
}
