#include "app/leader/display/callouts.h"

#include "app/paint.h"

#define MARGIN 6
#define LEADER_INSET 12
#define VITAL 12

/* A tip goes with the pointer, so it had better be near than cover nothing. */
#define TIP_WEIGHT 0.15F

#define MAX_OBSTACLES (SORTIE_MAX_SPOTS + SORTIE_N_CALLOUTS + 2)

typedef struct
{
  GtkWidget *widget;
  SortieRef anchor;
  graphene_rect_t anchor_rect; /* when the panel was placed; empty before that */
  graphene_rect_t rect;
} Panel;

struct _SortieCallouts
{
  GtkWidget parent_instance;

  SortieBoard *board;
  Panel panels[SORTIE_N_CALLOUTS];
  SortieRef clear;
};

G_DEFINE_FINAL_TYPE (SortieCallouts, sortie_callouts, GTK_TYPE_WIDGET)

static void
sortie_callouts_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (SORTIE_CALLOUTS (widget)->board), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

static graphene_size_t
measure_panel (GtkWidget *widget)
{
  int width;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

  return (graphene_size_t){ (float)width, (float)height };
}

static graphene_rect_t
find_room (SortieCallouts *self,
           const Panel *panel,
           graphene_size_t size,
           const graphene_rect_t *bounds)
{
  SortieObstacle obstacles[MAX_OBSTACLES];
  int n_obstacles = 0;
  graphene_rect_t rect;

  obstacles[n_obstacles++] = (SortieObstacle){ panel->anchor_rect, VITAL };
  if (sortie_board_locate (self->board, self->clear, &rect))
    obstacles[n_obstacles++] = (SortieObstacle){ rect, VITAL };
  for (const Panel *earlier = self->panels; earlier < panel; earlier++)
    if (earlier->widget != NULL)
      obstacles[n_obstacles++] = (SortieObstacle){ earlier->rect, VITAL };

  int n_vital = n_obstacles;

  n_obstacles += sortie_board_list_obstacles (self->board, obstacles + n_obstacles);
  for (int i = n_vital; i < n_obstacles && panel == &self->panels[SORTIE_CALLOUT_TIP]; i++)
    obstacles[i].weight *= TIP_WEIGHT;

  return sortie_layout_find_room (size, bounds, &panel->anchor_rect, obstacles, n_obstacles);
}

/* The corner that is farthest from the weight of the counters. */
static graphene_rect_t
find_quiet_corner (SortieCallouts *self, const graphene_rect_t *bounds)
{
  SortieObstacle obstacles[SORTIE_MAX_SPOTS];
  graphene_point_t middle;
  graphene_point_t lean = { 0, 0 };

  graphene_rect_get_center (bounds, &middle);
  for (int i = sortie_board_list_obstacles (self->board, obstacles); i > 0; i--)
    {
      graphene_point_t at;

      graphene_rect_get_center (&obstacles[i - 1].rect, &at);
      lean = (graphene_point_t){ lean.x + at.x - middle.x, lean.y + at.y - middle.y };
    }

  return GRAPHENE_RECT_INIT (lean.x < -middle.x ? 2 * middle.x : 0,
                             lean.y < -middle.y ? 2 * middle.y : 0, 1, 1);
}

static void
place_panel (SortieCallouts *self, Panel *panel, const graphene_rect_t *bounds)
{
  graphene_size_t size = measure_panel (panel->widget);
  graphene_rect_t anchor;

  if (!sortie_board_locate (self->board, panel->anchor, &anchor))
    anchor = find_quiet_corner (self, bounds);
  panel->rect.size = size;

  /* A salvo's buttons must not move from under the pointer as its odds change. */
  gboolean stays = gtk_widget_has_css_class (panel->widget, "salvo")
                   && graphene_rect_equal (&anchor, &panel->anchor_rect)
                   && graphene_rect_contains_rect (bounds, &panel->rect);

  panel->anchor_rect = anchor;
  if (!stays)
    panel->rect = find_room (self, panel, size, bounds);

  gtk_widget_size_allocate (panel->widget,
                            &(GtkAllocation){ (int)panel->rect.origin.x, (int)panel->rect.origin.y,
                                              (int)size.width, (int)size.height },
                            -1);
}

static void
sortie_callouts_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SortieCallouts *self = SORTIE_CALLOUTS (widget);
  graphene_rect_t bounds =
      sortie_rect_grow (GRAPHENE_RECT_INIT (0, 0, (float)width, (float)height), -MARGIN);

  gtk_widget_allocate (GTK_WIDGET (self->board), width, height, -1, NULL);
  for (Panel *panel = self->panels; panel < self->panels + SORTIE_N_CALLOUTS; panel++)
    if (panel->widget != NULL)
      place_panel (self, panel, &bounds);
}

static graphene_point_t
find_nearest (graphene_rect_t rect, graphene_point_t point)
{
  return (graphene_point_t){ CLAMP (point.x, rect.origin.x, rect.origin.x + rect.size.width),
                             CLAMP (point.y, rect.origin.y, rect.origin.y + rect.size.height) };
}

static void
clip_out_counters (SortieCallouts *self, cairo_t *cr)
{
  SortieObstacle obstacles[SORTIE_MAX_SPOTS];

  cairo_rectangle (cr, 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)));
  for (int i = sortie_board_list_obstacles (self->board, obstacles); i > 0; i--)
    {
      const graphene_rect_t *rect = &obstacles[i - 1].rect;

      cairo_rectangle (cr, rect->origin.x, rect->origin.y, rect->size.width, rect->size.height);
    }

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);
}

/* A thin line ties a panel to what it is about, however far off it had to go. */
static void
paint_leader (SortieCallouts *self, const SortiePainter *painter, const Panel *panel)
{
  GdkRGBA color = sortie_painter_get_color (painter, "sortie_chart");
  graphene_point_t middle;
  graphene_rect_t bounds;

  graphene_rect_get_center (&panel->anchor_rect, &middle);
  graphene_rect_union (&panel->rect, &panel->anchor_rect, &bounds);
  bounds = sortie_rect_grow (bounds, MARGIN);

  graphene_point_t start = find_nearest (sortie_rect_grow (panel->rect, -LEADER_INSET), middle);
  graphene_point_t end = find_nearest (panel->anchor_rect, start);
  cairo_t *cr = gtk_snapshot_append_cairo (painter->snapshot, &bounds);

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, end.x, end.y, 2.5, 0, 2 * G_PI);
  cairo_fill (cr);
  clip_out_counters (self, cr);
  cairo_set_line_width (cr, 1.5);
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  cairo_stroke (cr);

  cairo_destroy (cr);
}

static void
sortie_callouts_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SortieCallouts *self = SORTIE_CALLOUTS (widget);
  SortiePainter painter = sortie_painter_begin (widget, snapshot);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->board), snapshot);
  for (Panel *panel = self->panels; panel < self->panels + SORTIE_N_CALLOUTS; panel++)
    if (panel->widget != NULL && panel->anchor.term != NULL)
      paint_leader (self, &painter, panel);
  for (Panel *panel = self->panels; panel < self->panels + SORTIE_N_CALLOUTS; panel++)
    if (panel->widget != NULL)
      gtk_widget_snapshot_child (widget, panel->widget, snapshot);
}

static GtkWidget *
find_named (GtkWidget *widget, const char *name)
{
  GtkWidget *found = g_str_equal (gtk_widget_get_name (widget), name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_named (child, name);

  return found;
}

/* Keeps the focus from being lost with the panel @old. */
static void
pass_focus (SortieCallouts *self, GtkWidget *old, GtkWidget *panel)
{
  GtkRoot *root = gtk_widget_get_root (old);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, old))
    return;

  GtkWidget *twin = panel != NULL ? find_named (panel, gtk_widget_get_name (focus)) : NULL;

  if (twin == NULL || !gtk_widget_grab_focus (twin))
    sortie_board_focus (self->board, self->clear);
}

void
sortie_callouts_set (SortieCallouts *self,
                     SortieCallout callout,
                     GtkWidget *panel,
                     SortieRef anchor)
{
  Panel *place = &self->panels[callout];
  GtkWidget *old = place->widget;

  if (old == NULL || panel == NULL
      || !g_str_equal (gtk_widget_get_name (old), gtk_widget_get_name (panel)))
    place->anchor_rect = (graphene_rect_t){ 0 };

  place->widget = panel;
  place->anchor = anchor;
  if (panel != NULL)
    gtk_widget_set_parent (panel, GTK_WIDGET (self));
  if (old != NULL)
    {
      pass_focus (self, old, panel);
      gtk_widget_unparent (old);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

gboolean
sortie_callouts_focus (SortieCallouts *self, SortieCallout callout)
{
  GtkWidget *panel = self->panels[callout].widget;

  return panel != NULL && gtk_widget_child_focus (panel, GTK_DIR_TAB_FORWARD);
}

void
sortie_callouts_keep_clear (SortieCallouts *self, SortieRef ref)
{
  self->clear = ref;
}

static void
sortie_callouts_dispose (GObject *object)
{
  SortieCallouts *self = SORTIE_CALLOUTS (object);

  for (int i = 0; i < SORTIE_N_CALLOUTS; i++)
    g_clear_pointer (&self->panels[i].widget, gtk_widget_unparent);
  if (self->board != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->board)));

  G_OBJECT_CLASS (sortie_callouts_parent_class)->dispose (object);
}

static void
sortie_callouts_class_init (SortieCalloutsClass *callouts_class)
{
  G_OBJECT_CLASS (callouts_class)->dispose = sortie_callouts_dispose;
  GTK_WIDGET_CLASS (callouts_class)->measure = sortie_callouts_measure;
  GTK_WIDGET_CLASS (callouts_class)->size_allocate = sortie_callouts_size_allocate;
  GTK_WIDGET_CLASS (callouts_class)->snapshot = sortie_callouts_snapshot;
}

static void
sortie_callouts_init (SortieCallouts *self)
{
}

GtkWidget *
sortie_callouts_new (SortieBoard *board)
{
  SortieCallouts *self = g_object_new (SORTIE_TYPE_CALLOUTS, NULL);

  self->board = board;
  gtk_widget_set_parent (GTK_WIDGET (board), GTK_WIDGET (self));

  return GTK_WIDGET (self);
}
