#include "app/tutorial/spotlight.h"

#include <glib/gi18n.h>

#include "app/tutorial/spots.h"

/* In pixels. */
#define AIR 4
#define LEAST_SIZE 16

typedef struct
{
  GtkWidget *widget;
  graphene_rect_t rect; /* empty while it is not shown */
} Ring;

struct _SortieSpotlight
{
  GtkWidget parent_instance;

  GtkWidget *view;
  SortieSession *session; /* the view's */
  const SortieLesson *lesson;
  const SortieLesson *revealed; /* only once, so that the player may scroll away */

  Ring ring;
  Ring outline;
  GtkWidget *arrow;
};

G_DEFINE_FINAL_TYPE (SortieSpotlight, sortie_spotlight, GTK_TYPE_WIDGET)

static graphene_rect_t
surround (SortieSpotlight *self, SortieSpotKind spot)
{
  graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, (float)gtk_widget_get_width (GTK_WIDGET (self)),
                                            (float)gtk_widget_get_height (GTK_WIDGET (self)));
  graphene_rect_t rect;

  if (spot == SORTIE_SPOT_NONE || !sortie_spot_locate (spot, self->view, self->session, &rect))
    return *graphene_rect_zero ();

  graphene_rect_inset (&rect, -AIR, -AIR);
  graphene_rect_intersection (&rect, &all, &rect);
  graphene_rect_round_extents (&rect, &rect);

  return MIN (rect.size.width, rect.size.height) >= LEAST_SIZE ? rect : *graphene_rect_zero ();
}

static void
move_ring (SortieSpotlight *self, Ring *ring, graphene_rect_t rect)
{
  if (graphene_rect_equal (&rect, &ring->rect))
    return;

  ring->rect = rect;
  gtk_widget_set_visible (ring->widget, rect.size.width > 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Counters glide and lists scroll without a word to their ancestors, so this follows each layout of
 * the window. */
static void
follow (SortieSpotlight *self)
{
  const SortieLesson *lesson = self->lesson;

  if (lesson != NULL && lesson != self->revealed)
    {
      sortie_spot_reveal (lesson->subject, self->view, self->session);
      sortie_spot_reveal (lesson->spot, self->view, self->session);
    }

  self->revealed = lesson;

  graphene_rect_t spot = surround (self, lesson != NULL ? lesson->spot : SORTIE_SPOT_NONE);
  graphene_rect_t subject = surround (self, lesson != NULL ? lesson->subject : SORTIE_SPOT_NONE);

  move_ring (self, &self->ring, spot);
  move_ring (self, &self->outline,
             graphene_rect_equal (&spot, &subject) ? *graphene_rect_zero () : subject);
  gtk_widget_set_visible (self->arrow, spot.size.width > 0);
}

void
sortie_spotlight_show (SortieSpotlight *spotlight, const SortieLesson *lesson)
{
  spotlight->lesson = lesson;
  gtk_widget_queue_allocate (GTK_WIDGET (spotlight));
}

static void
allocate_ring (const Ring *ring)
{
  const graphene_rect_t *rect = &ring->rect;

  if (!gtk_widget_get_visible (ring->widget))
    return;

  gtk_widget_measure (ring->widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (ring->widget,
                            &(GtkAllocation){ (int)rect->origin.x, (int)rect->origin.y,
                                              (int)rect->size.width, (int)rect->size.height },
                            -1);
}

/* It stands above the ring, or beside one that is near the top, to keep clear of the lesson. */
static void
allocate_arrow (SortieSpotlight *self, int width, int height)
{
  const graphene_rect_t *ring = &self->ring.rect;
  graphene_point_t middle;
  int size;

  if (!gtk_widget_get_visible (self->arrow))
    return;

  graphene_rect_get_center (ring, &middle);
  gtk_widget_measure (self->arrow, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &size, NULL, NULL);

  float half = (float)size / 2;
  gboolean is_beside = ring->origin.y - (float)size < (float)height / 4;
  float angle = !is_beside ? 0 : middle.x > (float)width / 2 ? -90.0F : 90.0F;
  float distance = (is_beside ? ring->size.width : ring->size.height) / 2;
  GskTransform *transform = gsk_transform_rotate (gsk_transform_translate (NULL, &middle), angle);

  transform =
      gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-half, -distance - (float)size));
  gtk_widget_allocate (self->arrow, size, size, -1, transform);
}

static void
sortie_spotlight_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieSpotlight *self = SORTIE_SPOTLIGHT (widget);

  gtk_widget_allocate (self->view, width, height, baseline, NULL);
  allocate_ring (&self->outline);
  allocate_ring (&self->ring);
  allocate_arrow (self, width, height);
}

static GtkSizeRequestMode
sortie_spotlight_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (SORTIE_SPOTLIGHT (widget)->view);
}

static void
sortie_spotlight_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  gtk_widget_measure (SORTIE_SPOTLIGHT (widget)->view, orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
sortie_spotlight_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_spotlight_parent_class)->realize (widget);
  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (follow), widget,
                         NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
sortie_spotlight_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);
  GTK_WIDGET_CLASS (sortie_spotlight_parent_class)->unrealize (widget);
}

static void
sortie_spotlight_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (sortie_spotlight_parent_class)->dispose (object);
}

static void
sortie_spotlight_class_init (SortieSpotlightClass *spotlight_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (spotlight_class);

  G_OBJECT_CLASS (spotlight_class)->dispose = sortie_spotlight_dispose;
  widget_class->get_request_mode = sortie_spotlight_get_request_mode;
  widget_class->measure = sortie_spotlight_measure;
  widget_class->size_allocate = sortie_spotlight_size_allocate;
  widget_class->realize = sortie_spotlight_realize;
  widget_class->unrealize = sortie_spotlight_unrealize;
  gtk_widget_class_set_css_name (widget_class, "spotlight");
}

static GtkWidget *
add_mark (SortieSpotlight *self, const char *css_class, GtkAccessibleRole role)
{
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "accessible-role", role, "can-target", FALSE,
                                  "visible", FALSE, "pixel-size", 0, NULL);

  gtk_widget_add_css_class (mark, css_class);
  gtk_widget_set_parent (mark, GTK_WIDGET (self));

  return mark;
}

static void
sortie_spotlight_init (SortieSpotlight *self)
{
  self->outline.widget = add_mark (self, "outline", GTK_ACCESSIBLE_ROLE_PRESENTATION);
  self->ring.widget = add_mark (self, "ring", GTK_ACCESSIBLE_ROLE_IMG);
  self->arrow = add_mark (self, "arrow", GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_object_set (self->arrow, "icon-name", "go-down-symbolic", "pixel-size", LEAST_SIZE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->ring.widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The tutorial points here"), -1);
}

SortieSpotlight *
sortie_spotlight_new (GtkWidget *view, SortieSession *session)
{
  SortieSpotlight *self = g_object_new (SORTIE_TYPE_SPOTLIGHT, NULL);

  self->view = view;
  self->session = session;
  gtk_widget_insert_after (view, GTK_WIDGET (self), NULL);

  return self;
}
