#include "app/mustangs/sky/lens.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets.h"

#define TRAVEL_TIME 400
#define ZOOM_STEP 1.25F
#define WHEEL_STEP 1.12F
#define PAN_STEP 80
#define SMALL_VIEW 560.0F

struct _SortieLens
{
  GtkBox parent_instance;

  GtkWidget *sky;
  GtkToggleButton *follow;

  SortieCamera camera; /* on its way from @origin to @goal */
  SortieCamera origin;
  SortieCamera goal;
  AdwAnimation *travel;

  graphene_rect_t all;
  graphene_rect_t needed;
  float least_scale;

  graphene_point_t pointer;
  graphene_point_t grip; /* the point of the sky that a drag holds */
  gboolean dragging;
  float pinched_scale;
};

G_DEFINE_FINAL_TYPE (SortieLens, sortie_lens, GTK_TYPE_BOX)

static void
traveled (double value, gpointer data)
{
  SortieLens *self = data;

  graphene_point_interpolate (&self->origin.center, &self->goal.center, value,
                              &self->camera.center);
  self->camera.scale = sortie_lerp (self->origin.scale, self->goal.scale, (float)value);
  gtk_widget_queue_allocate (self->sky);
}

static void
travel_to (SortieLens *self, SortieCamera goal)
{
  if (graphene_point_near (&goal.center, &self->goal.center, 0.001F)
      && goal.scale == self->goal.scale)
    return;

  self->origin = self->camera;
  self->goal = goal;
  adw_animation_play (self->travel);
}

/* For what the hand does, which must not lag. */
static void
jump_to (SortieLens *self, SortieCamera goal)
{
  self->camera = self->origin = self->goal = goal;
  gtk_toggle_button_set_active (self->follow, FALSE);
  gtk_widget_queue_allocate (self->sky);
}

static gboolean
can_follow (SortieLens *self)
{
  return gtk_toggle_button_get_active (self->follow) && self->goal.size.width > 0
         && self->goal.size.height > 0;
}

/* A large view shows things larger, as well as more of them. */
static float
get_least_scale (SortieLens *self)
{
  float room = MIN (self->goal.size.width, self->goal.size.height);

  return self->least_scale * CLAMP (room / SMALL_VIEW, 1, 1.3F);
}

static void
follow (SortieLens *self)
{
  SortieCamera goal = self->goal;

  if (!can_follow (self))
    return;

  sortie_camera_follow (&goal, self->all, self->needed, get_least_scale (self));
  travel_to (self, goal);
}

const SortieCamera *
sortie_lens_get_camera (SortieLens *self)
{
  return &self->camera;
}

void
sortie_lens_set_size (SortieLens *self, int width, int height)
{
  graphene_size_t size = { (float)width, (float)height };

  if (graphene_size_equal (&size, &self->camera.size))
    return;

  self->goal.size = size;
  if (can_follow (self))
    sortie_camera_frame (&self->goal, self->all, self->needed, get_least_scale (self));

  self->camera = self->origin = self->goal;
}

void
sortie_lens_aim (SortieLens *self, graphene_rect_t all, graphene_rect_t needed, float least_scale)
{
  self->all = all;
  self->needed = needed;
  self->least_scale = least_scale;
  follow (self);
}

void
sortie_lens_reveal (SortieLens *self, graphene_rect_t area)
{
  SortieCamera goal = self->goal;

  sortie_camera_reveal (&goal, area);
  if (goal.size.width > 0)
    travel_to (self, goal);
}

static void
zoom (SortieLens *self, float factor)
{
  SortieCamera goal = self->goal;

  sortie_camera_zoom (&goal, factor,
                      (graphene_point_t){ goal.size.width / 2, goal.size.height / 2 });
  gtk_toggle_button_set_active (self->follow, FALSE);
  travel_to (self, goal);
}

static void
zoom_in (SortieLens *self)
{
  zoom (self, ZOOM_STEP);
}

static void
zoom_out (SortieLens *self)
{
  zoom (self, 1 / ZOOM_STEP);
}

/* The next question brings a camera that follows the fight close again. */
static void
fit (SortieLens *self)
{
  SortieCamera goal = self->goal;

  sortie_camera_frame (&goal, self->all, self->all, 0);
  travel_to (self, goal);
}

static gboolean
pan_key_pressed (GtkWidget *sky, GVariant *step, gpointer data)
{
  SortieLens *self = data;
  SortieCamera goal = self->goal;

  goal.center =
      sortie_point_step (goal.center, (float)g_variant_get_int32 (step), PAN_STEP / goal.scale);
  gtk_toggle_button_set_active (self->follow, FALSE);
  travel_to (self, goal);

  return TRUE;
}

static gboolean
button_key_pressed (GtkWidget *sky, GVariant *unused, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");

  return TRUE;
}

static void
pointer_moved (SortieLens *self, double x, double y)
{
  self->pointer = (graphene_point_t){ (float)x, (float)y };
}

/* A wheel zooms. Two fingers pan, unless Ctrl is held. */
static gboolean
scrolled (SortieLens *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  SortieCamera goal = self->camera;
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (by_wheel || state & GDK_CONTROL_MASK)
    sortie_camera_zoom (&goal, powf (WHEEL_STEP, (float)(by_wheel ? -dy : -dy / 20)),
                        self->pointer);
  else
    goal.center = (graphene_point_t){ goal.center.x + (float)dx / goal.scale,
                                      goal.center.y + (float)dy / goal.scale };

  jump_to (self, goal);

  return TRUE;
}

static void
drag_began (SortieLens *self, double x, double y)
{
  self->grip = sortie_camera_to_sky (&self->camera, (graphene_point_t){ (float)x, (float)y });
  self->dragging = FALSE;
}

static void
dragged (SortieLens *self, double dx, double dy, GtkGestureDrag *drag)
{
  SortieCamera goal = self->camera;
  double x;
  double y;

  /* Until then it may be a click on a token. */
  if (!self->dragging && !gtk_drag_check_threshold (self->sky, 0, 0, (int)dx, (int)dy))
    return;

  self->dragging = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (drag, &x, &y);

  graphene_point_t held =
      sortie_camera_to_sky (&goal, (graphene_point_t){ (float)(x + dx), (float)(y + dy) });

  goal.center.x += self->grip.x - held.x;
  goal.center.y += self->grip.y - held.y;
  jump_to (self, goal);
}

static void
pinch_began (SortieLens *self)
{
  self->pinched_scale = self->camera.scale;
}

static void
pinched (SortieLens *self, double factor, GtkGesture *pinch)
{
  SortieCamera goal = self->camera;
  double x;
  double y;

  if (!gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    return;

  sortie_camera_zoom (&goal, self->pinched_scale * (float)factor / goal.scale,
                      (graphene_point_t){ (float)x, (float)y });
  jump_to (self, goal);
}

static void
listen (SortieLens *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_object (controller, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
add_gestures (SortieLens *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());

  listen (self, motion, "motion", G_CALLBACK (pointer_moved));
  listen (self, scroll, "scroll", G_CALLBACK (scrolled));
  listen (self, drag, "drag-begin", G_CALLBACK (drag_began));
  listen (self, drag, "drag-update", G_CALLBACK (dragged));
  listen (self, pinch, "begin", G_CALLBACK (pinch_began));
  listen (self, pinch, "scale-changed", G_CALLBACK (pinched));
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (self->sky, motion);
  gtk_widget_add_controller (self->sky, scroll);
  gtk_widget_add_controller (self->sky, drag);
  gtk_widget_add_controller (self->sky, pinch);
}

static GtkShortcut *
add_key (GtkEventController *keys, const char *trigger, GtkShortcutFunc handler, gpointer data)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                                            gtk_callback_action_new (handler, data, NULL));

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);

  return shortcut;
}

static void
add_controls (SortieLens *self)
{
  static const char *const arrows[] = { "<Shift>Up", "<Shift>Right", "<Shift>Down", "<Shift>Left" };
  const struct
  {
    const char *icon;
    const char *name;
    const char *keys;
    void (*handler) (SortieLens *);
  } buttons[] = {
    { "zoom-out-symbolic", _ ("Zoom out"), "<Control>minus|<Control>KP_Subtract", zoom_out },
    { "zoom-in-symbolic", _ ("Zoom in"), "<Control>plus|<Control>equal|<Control>KP_Add", zoom_in },
    { "zoom-fit-best-symbolic", _ ("Show all aircraft"), "<Control>0", fit },
    { "find-location-symbolic", _ ("Follow the fight"), "<Control>period", follow },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gboolean toggles = buttons[i].handler == follow;
      GtkWidget *button =
          g_object_new (toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name",
                        buttons[i].icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      sortie_widget_set_name (button, buttons[i].name);
      listen (self, button, toggles ? "toggled" : "clicked", G_CALLBACK (buttons[i].handler));
      add_key (keys, buttons[i].keys, button_key_pressed, button);
      gtk_box_append (GTK_BOX (self), button);

      if (toggles)
        self->follow = GTK_TOGGLE_BUTTON (button);
    }

  for (int i = 0; i < (int)G_N_ELEMENTS (arrows); i++)
    gtk_shortcut_set_arguments (add_key (keys, arrows[i], pan_key_pressed, self),
                                g_variant_new_int32 (90 * i));

  /* They work wherever the focus is, while the sky is on show. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_toggle_button_set_active (self->follow, TRUE);
}

static void
sortie_lens_dispose (GObject *object)
{
  g_clear_object (&SORTIE_LENS (object)->travel);
  G_OBJECT_CLASS (sortie_lens_parent_class)->dispose (object);
}

static void
sortie_lens_class_init (SortieLensClass *lens_class)
{
  G_OBJECT_CLASS (lens_class)->dispose = sortie_lens_dispose;
}

static void
sortie_lens_init (SortieLens *self)
{
  self->camera.scale = self->goal.scale = SORTIE_SMALLEST_SCALE;
  self->travel = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, TRAVEL_TIME,
                                          adw_callback_animation_target_new (traveled, self, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "callout");
  gtk_widget_add_css_class (GTK_WIDGET (self), "strip");
  add_controls (self);
}

SortieLens *
sortie_lens_new (GtkWidget *sky)
{
  SortieLens *self = g_object_new (SORTIE_TYPE_LENS, NULL);

  self->sky = sky;
  gtk_widget_set_parent (GTK_WIDGET (self), sky);
  add_gestures (self);

  return self;
}
