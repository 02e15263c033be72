#include "app/editor/campaign/region-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/editor/campaign/world-view.h"
#include "app/leader/card-icon.h"
#include "app/widgets.h"

#define REPAINT_DELAY_MS 80
#define ZOOM_STEP 1.6
#define WHEEL_STEP 1.3
#define PAN_PIXELS 60
#define NUDGE_PIXELS 10
#define DRAG_THRESHOLD 4
#define PIN_ROOM 34
#define CROSS_ARM 11
#define RING_STEPS 120
#define GOLDEN_ANGLE 2.39996
#define REGION_KM_PER_PIXEL 6 /* any wider view is for finding the region */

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

G_DEFINE_FINAL_TYPE (SortieRegionMap, sortie_region_map, GTK_TYPE_WIDGET)

static guint selection_changed_signal;

static const SortieMapSpot *
get_spot (SortieRegionMap *self, GtkWidget *pin)
{
  return sortie_spots_find (self->spots, gtk_widget_get_name (pin));
}

static const SortieMapSpot *
get_base (SortieRegionMap *self)
{
  const SortieMapSpot *first = self->spots->len > 0 ? self->spots->pdata[0] : NULL;

  return first != NULL && first->kind == SORTIE_MAP_SPOT_BASE ? first : NULL;
}

/* Where the spot is shown, which differs from its location while it is dragged. */
static graphene_point_t
locate (SortieRegionMap *self, const SortieMapSpot *spot)
{
  graphene_point_t point = sortie_world_view_locate (&self->view, spot->location);

  if (self->dragging && self->pressed_pin != NULL && get_spot (self, self->pressed_pin) == spot)
    return GRAPHENE_POINT_INIT (point.x + self->dragged.x, point.y + self->dragged.y);

  return point;
}

static graphene_point_t
get_cross (SortieRegionMap *self)
{
  return GRAPHENE_POINT_INIT ((float)self->view.width / 2 + self->cross.x,
                              (float)self->view.height / 2 + self->cross.y);
}

/* The view */

static void
repaint (gpointer user_data)
{
  SortieRegionMap *self = user_data;

  self->repaint_source = 0;
  g_clear_object (&self->backdrop);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
view_changed (SortieRegionMap *self)
{
  g_clear_handle_id (&self->repaint_source, g_source_remove);
  self->repaint_source = g_timeout_add_once (REPAINT_DELAY_MS, repaint, self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fit_view (SortieRegionMap *self)
{
  g_autofree SortieLocation *locations = g_new (SortieLocation, self->spots->len);

  for (guint i = 0; i < self->spots->len; i++)
    locations[i] = ((const SortieMapSpot *)self->spots->pdata[i])->location;

  sortie_world_view_fit (&self->view, locations, (int)self->spots->len);
  self->cross = *graphene_point_zero ();
}

void
sortie_region_map_fit (SortieRegionMap *self)
{
  fit_view (self);
  view_changed (self);
}

static void
pan (SortieRegionMap *self, double dx, double dy)
{
  self->follows_spots = FALSE;
  sortie_world_view_pan (&self->view, dx, dy);
  view_changed (self);
}

static void
zoom_at (SortieRegionMap *self, double factor, graphene_point_t fixed)
{
  self->follows_spots = FALSE;
  sortie_world_view_zoom (&self->view, factor, fixed);
  view_changed (self);
}

void
sortie_region_map_zoom (SortieRegionMap *self, double factor)
{
  const SortieMapSpot *spot = sortie_region_map_get_selection (self);

  zoom_at (self, factor, spot != NULL ? locate (self, spot) : get_cross (self));
}

static void
reveal (SortieRegionMap *self, const SortieMapSpot *spot)
{
  graphene_point_t point = locate (self, spot);
  double dx = MAX (PIN_ROOM - point.x, 0) + MIN (self->view.width - PIN_ROOM - point.x, 0);
  double dy = MAX (PIN_ROOM - point.y, 0) + MIN (self->view.height - PIN_ROOM - point.y, 0);

  if (self->view.width > 0 && (dx != 0 || dy != 0))
    pan (self, dx, dy);
}

/* Pins */

const char *
sortie_map_spot_get_title (const SortieMapSpot *spot, SortieDraft *draft)
{
  SortieDraftCard *target =
      spot->target != NULL ? sortie_draft_find (draft, &sortie_target_cards, spot->target) : NULL;

  if (target != NULL)
    return sortie_draft_card_get_name (target);
  if (spot->target != NULL)
    return spot->target;

  return spot->name != NULL ? spot->name : _ ("Unnamed Place");
}

const SortieMapSpot *
sortie_region_map_get_selection (SortieRegionMap *self)
{
  return sortie_spots_find (self->spots, self->selection);
}

gboolean
sortie_region_map_shows_on_left (SortieRegionMap *self, const SortieMapSpot *spot)
{
  return locate (self, spot).x < self->view.width / 2 - 1;
}

static void
set_selection (SortieRegionMap *self, const char *key)
{
  if (g_strcmp0 (key, self->selection) == 0)
    return;

  g_free (self->selection);
  self->selection = g_strdup (key);

  for (GtkWidget *pin = gtk_widget_get_first_child (GTK_WIDGET (self)); pin != NULL;
       pin = gtk_widget_get_next_sibling (pin))
    sortie_widget_set_class (pin, "selected", g_strcmp0 (gtk_widget_get_name (pin), key) == 0);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, selection_changed_signal, 0);
}

void
sortie_region_map_select (SortieRegionMap *self, const char *key)
{
  GtkWidget *pin = g_hash_table_lookup (self->pins, key);

  g_return_if_fail (pin != NULL);

  set_selection (self, key);
  gtk_widget_grab_focus (pin);
  reveal (self, get_spot (self, pin));
}

static void
pin_clicked (GtkWidget *pin, SortieRegionMap *self)
{
  sortie_region_map_select (self, gtk_widget_get_name (pin));
}

static void
pin_focused (GtkWidget *pin, GParamSpec *pspec, SortieRegionMap *self)
{
  if (gtk_widget_has_focus (pin) && get_spot (self, pin) != NULL)
    pin_clicked (pin, self);
}

static const char *
get_icon (SortieDraft *draft, const SortieMapSpot *spot)
{
  SortieDraftCard *target =
      spot->target != NULL ? sortie_draft_find (draft, &sortie_target_cards, spot->target) : NULL;
  const SortieCard *card = target != NULL ? sortie_draft_card_read (target, NULL) : NULL;

  if (spot->kind == SORTIE_MAP_SPOT_BASE)
    return "sortie-base-symbolic";

  return card != NULL ? sortie_card_get_icon (card) : "dialog-warning-symbolic";
}

static GtkWidget *
add_pin (SortieRegionMap *self, const SortieMapSpot *spot)
{
  static const char *const styles[] = {
    [SORTIE_MAP_SPOT_BASE] = "base",
    [SORTIE_MAP_SPOT_LANDMARK] = "landmark",
    [SORTIE_MAP_SPOT_TARGET] = "target",
  };
  GtkWidget *pin = g_object_new (GTK_TYPE_BUTTON, "name", spot->key, NULL);

  gtk_widget_add_css_class (pin, styles[spot->kind]);
  gtk_widget_set_cursor_from_name (pin, "grab");
  g_signal_connect (pin, "clicked", G_CALLBACK (pin_clicked), self);
  g_signal_connect (pin, "notify::has-focus", G_CALLBACK (pin_focused), self);
  g_hash_table_insert (self->pins, g_strdup (spot->key), pin);

  /* Names lie under the other pins. */
  if (spot->kind == SORTIE_MAP_SPOT_LANDMARK)
    gtk_widget_insert_after (pin, GTK_WIDGET (self), NULL);
  else
    gtk_widget_set_parent (pin, GTK_WIDGET (self));

  return pin;
}

static gboolean
drop_if_gone (gpointer key, gpointer pin, gpointer user_data)
{
  SortieRegionMap *self = user_data;

  if (sortie_spots_find (self->spots, key) != NULL)
    return FALSE;

  if (gtk_widget_is_focus (pin))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (pin == self->pressed_pin)
    self->pressed_pin = NULL;
  gtk_widget_unparent (pin);

  return TRUE;
}

static void
card_changed (SortieRegionMap *self)
{
  SortieDraft *draft = sortie_draft_card_get_draft (self->campaign);

  g_clear_pointer (&self->spots, g_ptr_array_unref);
  self->spots = sortie_spots_list (self->campaign);
  g_hash_table_foreach_remove (self->pins, drop_if_gone, self);

  for (guint i = 0; i < self->spots->len; i++)
    {
      const SortieMapSpot *spot = self->spots->pdata[i];
      GtkWidget *pin = g_hash_table_lookup (self->pins, spot->key);

      if (pin == NULL)
        pin = add_pin (self, spot);

      if (spot->kind == SORTIE_MAP_SPOT_LANDMARK)
        gtk_button_set_label (GTK_BUTTON (pin), sortie_map_spot_get_title (spot, draft));
      else
        gtk_button_set_icon_name (GTK_BUTTON (pin), get_icon (draft, spot));

      sortie_widget_set_name (pin, sortie_map_spot_get_title (spot, draft));
    }

  if (sortie_region_map_get_selection (self) == NULL)
    set_selection (self, NULL);

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_covered (SortieRegionMap *self, graphene_point_t point)
{
  for (guint i = 0; i < self->spots->len; i++)
    {
      graphene_point_t other = locate (self, self->spots->pdata[i]);

      if (graphene_point_distance (&point, &other, NULL, NULL) < PIN_ROOM)
        return TRUE;
    }

  return FALSE;
}

SortieLocation
sortie_region_map_find_room (SortieRegionMap *self)
{
  graphene_point_t cross = get_cross (self);
  graphene_point_t point = cross;

  /* Where the player has clicked, he means it. */
  for (int n = 1;
       graphene_point_equal (&self->cross, graphene_point_zero ()) && is_covered (self, point); n++)
    graphene_point_init (&point, cross.x + (float)(PIN_ROOM * sqrt (n) * cos (n * GOLDEN_ANGLE)),
                         cross.y + (float)(PIN_ROOM * sqrt (n) * sin (n * GOLDEN_ANGLE)));

  self->cross = *graphene_point_zero ();

  return sortie_map_view_unproject (&self->view, point.x, point.y);
}

void
sortie_region_map_place_base (SortieRegionMap *self)
{
  graphene_point_t cross = get_cross (self);
  gboolean is_first = get_base (self) == NULL;

  sortie_spots_place_base (self->campaign,
                           sortie_map_view_unproject (&self->view, cross.x, cross.y));
  self->cross = *graphene_point_zero ();

  if (is_first && self->view.km_per_pixel > REGION_KM_PER_PIXEL)
    sortie_region_map_fit (self);

  sortie_region_map_select (self, get_base (self)->key);
}

static void
move_spot (SortieRegionMap *self, const SortieMapSpot *spot, double dx, double dy)
{
  g_autofree char *key = g_strdup (spot->key);
  graphene_point_t point = sortie_world_view_locate (&self->view, spot->location);

  self->follows_spots = FALSE;
  sortie_spots_move (self->campaign, key,
                     sortie_map_view_unproject (&self->view, point.x + dx, point.y + dy));
  sortie_region_map_select (self, key);
}

/* Input */

static void
drag_began (SortieRegionMap *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->pressed_pin = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;
  self->dragged = *graphene_point_zero ();
  graphene_point_init (&self->pointer, (float)x, (float)y);
}

static void
drag_updated (SortieRegionMap *self, double dx, double dy, GtkGesture *gesture)
{
  if (!self->dragging && hypot (dx, dy) < DRAG_THRESHOLD)
    return;

  self->dragging = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);

  if (self->pressed_pin == NULL)
    pan (self, dx - self->dragged.x, dy - self->dragged.y);

  graphene_point_init (&self->dragged, (float)dx, (float)dy);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_ended (SortieRegionMap *self, double dx, double dy)
{
  gboolean was_dragging = self->dragging;

  self->dragging = FALSE;

  if (was_dragging && self->pressed_pin != NULL)
    move_spot (self, get_spot (self, self->pressed_pin), dx, dy);
  if (was_dragging || self->pressed_pin != NULL)
    return;

  graphene_point_init (&self->cross, self->pointer.x - (float)self->view.width / 2,
                       self->pointer.y - (float)self->view.height / 2);
  self->follows_spots = FALSE;
  set_selection (self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (get_base (self) == NULL)
    sortie_region_map_place_base (self);
}

static void
pointer_moved (SortieRegionMap *self, double x, double y)
{
  graphene_point_init (&self->pointer, (float)x, (float)y);
}

static gboolean
scrolled (SortieRegionMap *self, double dx, double dy)
{
  zoom_at (self, pow (WHEEL_STEP, -CLAMP (dy, -1, 1)), self->pointer);

  return GDK_EVENT_STOP;
}

static void
pinch_began (SortieRegionMap *self)
{
  self->pinch = 1;
}

static void
pinched (SortieRegionMap *self, double scale, GtkGesture *gesture)
{
  double x = self->pointer.x;
  double y = self->pointer.y;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);
  zoom_at (self, scale / self->pinch, GRAPHENE_POINT_INIT ((float)x, (float)y));
  self->pinch = scale;
}

/* It moves the selected pin, or else the view. */
static gboolean
arrow_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (widget);
  const SortieMapSpot *spot = sortie_region_map_get_selection (self);
  int dx;
  int dy;
  gboolean fine;

  g_variant_get (args, "(iib)", &dx, &dy, &fine);

  int pixels = fine ? 1 : spot != NULL ? NUDGE_PIXELS : PAN_PIXELS;

  if (spot != NULL)
    move_spot (self, spot, dx * pixels, dy * pixels);
  else
    pan (self, -dx * pixels, -dy * pixels);

  return GDK_EVENT_STOP;
}

static gboolean
zoom_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  sortie_region_map_zoom (SORTIE_REGION_MAP (widget), g_variant_get_double (args));

  return GDK_EVENT_STOP;
}

static gboolean
home_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  sortie_region_map_fit (SORTIE_REGION_MAP (widget));

  return GDK_EVENT_STOP;
}

static gboolean
escape_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (widget);

  if (self->selection == NULL)
    return GDK_EVENT_PROPAGATE;

  set_selection (self, NULL);

  return gtk_widget_grab_focus (widget);
}

void
sortie_region_map_remove_selection (SortieRegionMap *self)
{
  const SortieMapSpot *spot = sortie_region_map_get_selection (self);

  if (spot == NULL || spot->kind == SORTIE_MAP_SPOT_BASE)
    return;

  g_autofree char *key = g_strdup (spot->key);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  set_selection (self, NULL);
  sortie_spots_remove (self->campaign, key);
}

static gboolean
delete_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  sortie_region_map_remove_selection (SORTIE_REGION_MAP (widget));

  return GDK_EVENT_STOP;
}

/* Drawing */

static void
sortie_region_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (widget);

  if (width != (int)self->view.width || height != (int)self->view.height)
    {
      self->view.width = width;
      self->view.height = height;
      if (self->follows_spots)
        fit_view (self);

      sortie_world_view_confine (&self->view);
      g_clear_object (&self->backdrop);
    }

  for (GtkWidget *pin = gtk_widget_get_first_child (widget); pin != NULL;
       pin = gtk_widget_get_next_sibling (pin))
    {
      graphene_point_t point = locate (self, get_spot (self, pin));
      GtkRequisition size;

      gtk_widget_get_preferred_size (pin, NULL, &size);
      gtk_widget_size_allocate (pin,
                                &(GtkAllocation){ (int)point.x - size.width / 2,
                                                  (int)point.y - size.height / 2, size.width,
                                                  size.height },
                                -1);
    }
}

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
  graphene_point_t point = locate (self, get_base (self));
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
  graphene_point_t cross = get_cross (self);

  cairo_move_to (cr, cross.x - CROSS_ARM, cross.y);
  cairo_line_to (cr, cross.x + CROSS_ARM, cross.y);
  cairo_move_to (cr, cross.x, cross.y - CROSS_ARM);
  cairo_line_to (cr, cross.x, cross.y + CROSS_ARM);
  sortie_cairo_set_color (cr, self->colors.ink, 0.8);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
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

  if (get_base (self) != NULL)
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

static void
sortie_region_map_dispose (GObject *object)
{
  SortieRegionMap *self = SORTIE_REGION_MAP (object);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);

  g_clear_handle_id (&self->repaint_source, g_source_remove);
  g_clear_object (&self->backdrop);
  g_clear_pointer (&self->pins, g_hash_table_unref);
  g_clear_pointer (&self->spots, g_ptr_array_unref);
  g_clear_pointer (&self->selection, g_free);

  G_OBJECT_CLASS (sortie_region_map_parent_class)->dispose (object);
}

static void
sortie_region_map_class_init (SortieRegionMapClass *map_class)
{
  static const struct
  {
    guint key;
    int dx;
    int dy;
  } arrows[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 }
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (map_class);

  G_OBJECT_CLASS (map_class)->dispose = sortie_region_map_dispose;
  widget_class->size_allocate = sortie_region_map_size_allocate;
  widget_class->snapshot = sortie_region_map_snapshot;
  gtk_widget_class_set_css_name (widget_class, "region-map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    for (gboolean fine = FALSE; fine <= TRUE; fine++)
      gtk_widget_class_add_binding (widget_class, arrows[i].key, fine ? GDK_SHIFT_MASK : 0,
                                    arrow_pressed, "(iib)", arrows[i].dx, arrows[i].dy, fine);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_plus, 0, zoom_pressed, "d", ZOOM_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_equal, 0, zoom_pressed, "d", ZOOM_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Add, 0, zoom_pressed, "d", ZOOM_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_minus, 0, zoom_pressed, "d", 1 / ZOOM_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Subtract, 0, zoom_pressed, "d",
                                1 / ZOOM_STEP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, home_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_pressed, NULL);

  selection_changed_signal = g_signal_new ("selection-changed", SORTIE_TYPE_REGION_MAP,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sortie_region_map_init (SortieRegionMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->pins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->view = (SortieMapView){ .km_per_pixel = 1, .projection = SORTIE_PROJECTION_MERCATOR };
  self->follows_spots = TRUE;
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "focusable", TRUE, "hexpand", TRUE,
                "vexpand", TRUE, NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map of the world"),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrow keys move the selected pin, or else the map. Plus and minus zoom."), -1);

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_updated), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinched), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scrolled), self);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, pinch);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
}

GtkWidget *
sortie_region_map_new (SortieDraftCard *campaign)
{
  SortieRegionMap *self = g_object_new (SORTIE_TYPE_REGION_MAP, NULL);

  self->campaign = campaign;
  g_signal_connect_object (campaign, "changed", G_CALLBACK (card_changed), self, G_CONNECT_SWAPPED);
  card_changed (self);

  return GTK_WIDGET (self);
}
