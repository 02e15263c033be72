/* What the pointer and the keys do on the map. */
#include <math.h>

#include "app/editor/campaign/region-map-private.h"

#define ZOOM_STEP 1.6
#define WHEEL_STEP 1.3
#define PAN_PIXELS 60
#define NUDGE_PIXELS 10
#define DRAG_THRESHOLD 4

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
    sortie_region_map_pan (self, dx - self->dragged.x, dy - self->dragged.y);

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
    sortie_region_map_move_spot (self, sortie_region_map_get_spot (self, self->pressed_pin), dx,
                                 dy);
  if (was_dragging || self->pressed_pin != NULL)
    return;

  graphene_point_init (&self->cross, self->pointer.x - (float)self->view.width / 2,
                       self->pointer.y - (float)self->view.height / 2);
  self->follows_spots = FALSE;
  sortie_region_map_set_selection (self, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (sortie_region_map_get_base (self) == NULL)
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
  sortie_region_map_zoom_at (self, pow (WHEEL_STEP, -CLAMP (dy, -1, 1)), self->pointer);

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
  sortie_region_map_zoom_at (self, scale / self->pinch, GRAPHENE_POINT_INIT ((float)x, (float)y));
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
    sortie_region_map_move_spot (self, spot, dx * pixels, dy * pixels);
  else
    sortie_region_map_pan (self, -dx * pixels, -dy * pixels);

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

  sortie_region_map_set_selection (self, NULL);

  return gtk_widget_grab_focus (widget);
}

static gboolean
delete_pressed (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  sortie_region_map_remove_selection (SORTIE_REGION_MAP (widget));

  return GDK_EVENT_STOP;
}

void
sortie_region_map_bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int dx;
    int dy;
  } arrows[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 }
  };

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
}

void
sortie_region_map_add_controllers (SortieRegionMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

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
