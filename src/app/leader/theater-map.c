#include "app/leader/theater-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/follow.h"
#include "app/leader/choice.h"
#include "app/leader/map-backdrop.h"
#include "app/leader/map-pin.h"
#include "app/widgets.h"
#include "app/wrap-layout.h"
#include "report/report.h"

#define N_TRIES 900
#define N_LANDMARK_TRIES 30 /* any farther off, it would name the wrong island */
#define ROOMY_HEIGHT 30     /* in ems; on a lower map, the pins of undrawn targets shrink */
#define LEAST_PIN_SCALE 0.62F
#define GOLDEN_ANGLE 2.39996

/* Marks claim their room in this order. A pin that is pushed aside has a thread to its place, and
 * a name has none. */
typedef enum
{
  ORDER_BASE,
  ORDER_DRAWN_PIN,
  ORDER_LANDMARK,
  ORDER_PIN,
  ORDER_ZONE,
} Order;

/* A child, which lies as near to its place as the others allow. */
typedef struct
{
  GtkWidget *widget;
  Order order;
  double latitude;
  double longitude;
  int reach; /* in km, for the label of a zone, whose place is anywhere on its ring */
  graphene_rect_t bounds;
} Mark;

struct _SortieTheaterMap
{
  GtkWidget parent_instance;

  const SortieSheet *sheet;
  GArray *marks;
  SortieMapFrame frame;

  GdkTexture *backdrop;
  SortieMapColors colors; /* that it was painted in */
};

G_DEFINE_FINAL_TYPE (SortieTheaterMap, sortie_theater_map, GTK_TYPE_WIDGET)

#define SORTIE_EACH_MARK(mark, map)                                                                \
  for (Mark * (mark) = (Mark *)(map)->marks->data;                                                 \
       (mark) != NULL && (mark) < (Mark *)(map)->marks->data + (map)->marks->len; (mark)++)

static gboolean
is_pin (const Mark *mark, SortiePinState state)
{
  return mark->order == ORDER_PIN
         && sortie_map_pin_get_state (SORTIE_MAP_PIN (mark->widget)) == state;
}

static Order
get_order (const Mark *mark)
{
  return is_pin (mark, SORTIE_PIN_CHOSEN) || is_pin (mark, SORTIE_PIN_ON_TABLE) ? ORDER_DRAWN_PIN
                                                                                : mark->order;
}

/* Where the mark's middle would be on its try number @n: along its ring, or out along a spiral. */
static graphene_point_t
propose (SortieTheaterMap *self, const Mark *mark, int n)
{
  gboolean on_ring = mark->order == ORDER_ZONE;
  graphene_point_t from =
      on_ring ? self->frame.base
              : sortie_map_frame_locate (&self->frame, mark->latitude, mark->longitude);
  double distance = on_ring ? mark->reach / self->frame.view.km_per_pixel : 4 * sqrt (n);
  double angle = on_ring ? -G_PI / 2 + (n % 2 == 0 ? n : -n) * G_PI / N_TRIES : n * GOLDEN_ANGLE;

  return GRAPHENE_POINT_INIT (from.x + (float)(distance * cos (angle)),
                              from.y + (float)(distance * sin (angle)));
}

static gboolean
is_free (SortieTheaterMap *self, const graphene_rect_t *bounds)
{
  graphene_rect_t inside = GRAPHENE_RECT_INIT (4, 4, self->frame.width - 8, self->frame.height - 8);

  if (!graphene_rect_contains_rect (&inside, bounds))
    return FALSE;

  SORTIE_EACH_MARK (other, self)
    if (other->bounds.size.width > 0 && graphene_rect_intersection (&other->bounds, bounds, NULL))
      return FALSE;

  return TRUE;
}

static float
get_scale (SortieTheaterMap *self, const Mark *mark)
{
  if (get_order (mark) != ORDER_PIN)
    return 1;

  float roomy = (float)sortie_ems_to_pixels (GTK_WIDGET (self), ROOMY_HEIGHT);

  return CLAMP ((float)self->frame.height / roomy, LEAST_PIN_SCALE, 1);
}

static void
place_mark (SortieTheaterMap *self, Mark *mark)
{
  GtkRequisition size;
  graphene_rect_t bounds = { 0 };
  gboolean found = FALSE;
  float scale = get_scale (self, mark);
  int n_tries = mark->order == ORDER_LANDMARK ? N_LANDMARK_TRIES : N_TRIES;

  gtk_widget_get_preferred_size (mark->widget, NULL, &size);

  for (int n = 0; n < n_tries && !found; n++)
    {
      graphene_point_t middle = propose (self, mark, n);

      bounds.size = GRAPHENE_SIZE_INIT ((float)size.width * scale, (float)size.height * scale);
      bounds.origin = GRAPHENE_POINT_INIT (roundf (middle.x - bounds.size.width / 2),
                                           roundf (middle.y - bounds.size.height / 2));
      found = is_free (self, &bounds);
    }

  /* A name that finds no room is left out. */
  gtk_widget_set_child_visible (mark->widget, found || mark->order == ORDER_PIN);
  if (found || mark->order == ORDER_PIN)
    {
      mark->bounds = bounds;
      gtk_widget_allocate (
          mark->widget, size.width, size.height, -1,
          gsk_transform_scale (gsk_transform_translate (NULL, &bounds.origin), scale, scale));
    }
}

static void
sortie_theater_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieTheaterMap *self = SORTIE_THEATER_MAP (widget);

  if (width != self->frame.width || height != self->frame.height)
    g_clear_object (&self->backdrop);

  sortie_map_frame_fit (&self->frame, self->sheet, width, height);

  SORTIE_EACH_MARK (mark, self)
    mark->bounds = *graphene_rect_zero ();

  for (Order order = ORDER_BASE; order <= ORDER_ZONE; order++)
    SORTIE_EACH_MARK (mark, self)
      if (get_order (mark) == order)
        place_mark (self, mark);
}

static void
update_backdrop (SortieTheaterMap *self)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  SortieMapColors colors = sortie_map_colors_find (GTK_WIDGET (self));

  if (self->backdrop != NULL && gdk_rgba_equal (&colors.sea, &self->colors.sea)
      && gdk_texture_get_width (self->backdrop) == self->frame.width * scale)
    return;

  g_clear_object (&self->backdrop);
  self->colors = colors;
  self->backdrop = sortie_map_backdrop_paint (&self->frame, &colors, scale);
}

/* A thread from a pin to its true place, and the route there if it is chosen. */
static void
draw_threads (SortieTheaterMap *self, cairo_t *cr, const Mark *mark)
{
  static const double dots[] = { 0, 7 };
  graphene_point_t place = sortie_map_frame_locate (&self->frame, mark->latitude, mark->longitude);
  graphene_point_t middle;
  GdkRGBA thread = self->colors.ink;

  graphene_rect_get_center (&mark->bounds, &middle);
  thread.alpha = 0.4F;
  gdk_cairo_set_source_rgba (cr, &thread);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, middle.x, middle.y);
  cairo_line_to (cr, place.x, place.y);
  cairo_stroke (cr);

  if (!is_pin (mark, SORTIE_PIN_CHOSEN))
    return;

  gdk_cairo_set_source_rgba (cr, &self->colors.friendly);
  cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 4);
  cairo_move_to (cr, self->frame.base.x, self->frame.base.y);
  cairo_line_to (cr, place.x, place.y);
  cairo_stroke (cr);
}

static void
sortie_theater_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieTheaterMap *self = SORTIE_THEATER_MAP (widget);
  graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, self->frame.width, self->frame.height);

  if (self->frame.width <= 0 || self->frame.height <= 0)
    return;

  update_backdrop (self);
  gtk_snapshot_append_texture (snapshot, self->backdrop, &whole);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &whole);

  SORTIE_EACH_MARK (mark, self)
    if (mark->order == ORDER_PIN)
      draw_threads (self, cr, mark);

  cairo_destroy (cr);
  GTK_WIDGET_CLASS (sortie_theater_map_parent_class)->snapshot (widget, snapshot);
}

static void
sortie_theater_map_dispose (GObject *object)
{
  SortieTheaterMap *self = SORTIE_THEATER_MAP (object);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (child);

  g_clear_pointer (&self->marks, g_array_unref);
  g_clear_object (&self->backdrop);

  G_OBJECT_CLASS (sortie_theater_map_parent_class)->dispose (object);
}

static void
sortie_theater_map_class_init (SortieTheaterMapClass *map_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (map_class);

  G_OBJECT_CLASS (map_class)->dispose = sortie_theater_map_dispose;
  widget_class->size_allocate = sortie_theater_map_size_allocate;
  widget_class->snapshot = sortie_theater_map_snapshot;
  gtk_widget_class_set_css_name (widget_class, "theater-map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sortie_theater_map_init (SortieTheaterMap *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Map of the theater"), -1);
}

GtkWidget *
sortie_theater_map_new_for_sheet (const SortieSheet *sheet)
{
  SortieTheaterMap *self = g_object_new (SORTIE_TYPE_THEATER_MAP, NULL);

  self->sheet = sheet;

  return GTK_WIDGET (self);
}

static void
add_mark (SortieTheaterMap *self, Mark mark)
{
  gtk_widget_set_parent (mark.widget, GTK_WIDGET (self));
  g_array_append_val (self->marks, mark);
}

static void
add_name (SortieTheaterMap *self, const SortieLandmark *landmark, const char *style, Order order)
{
  const char *name = sortie_report_card_text (&self->sheet->card, "name", landmark->name);

  add_mark (self, (Mark){ sortie_label_new (name, style), order, landmark->latitude,
                          landmark->longitude });
}

static void
add_base (SortieTheaterMap *self)
{
  const SortieLandmark *base = &self->sheet->base;
  GtkWidget *icon = gtk_image_new_from_icon_name ("sortie-base-symbolic");

  gtk_widget_add_css_class (icon, "base");
  sortie_widget_set_name (icon, _ ("Your base"));
  add_mark (self, (Mark){ icon, ORDER_BASE, base->latitude, base->longitude });
  add_name (self, base, "base-name", ORDER_BASE);
}

static void
add_zone (SortieTheaterMap *self, SortieSession *session, const SortieZone *zone)
{
  /* Translators: what a mission into this zone of the map costs and earns. */
  g_autofree char *text =
      zone->xp > 0 ? g_strdup_printf (_ ("Stress %1$d · XP +%2$d"), zone->stress, zone->xp)
                   : g_strdup_printf (_ ("Stress %d"), zone->stress);
  g_autofree char *tooltip = g_strdup_printf (
      _ ("For each pilot who flies to a target inside this ring, up to %d km away"), zone->reach);

  add_mark (self,
            (Mark){ sortie_chip_new (text, "zone", tooltip), ORDER_ZONE, .reach = zone->reach });

  for (const SortiePlace *place = zone->places; place < zone->places + zone->n_places; place++)
    add_mark (self, (Mark){ sortie_map_pin_new (session, place), ORDER_PIN, place->latitude,
                            place->longitude });
}

static void
refresh (gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

GtkWidget *
sortie_theater_map_new (SortieSession *session)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (sortie_session_get_campaign (session));
  SortieTheaterMap *self = SORTIE_THEATER_MAP (sortie_theater_map_new_for_sheet (sheet));

  add_base (self);
  for (int i = 0; i < sheet->n_landmarks; i++)
    add_name (self, &sheet->landmarks[i], "landmark", ORDER_LANDMARK);
  for (int i = 0; i < sheet->n_zones; i++)
    add_zone (self, session, &sheet->zones[i]);

  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
