#include "app/mustangs/sky/placing.h"

#include <math.h>

#define MARGIN 8
#define DISTANT_RADIUS 16.0F
#define DISTANT_ROOM 23.0F
#define CALLOUT_WIDTH 230
#define CALLOUT_STEPS 8 /* places tried along each axis */

static void
allocate (GtkWidget *child, graphene_rect_t rect)
{
  GtkAllocation allocation = { (int)roundf (rect.origin.x), (int)roundf (rect.origin.y),
                               (int)roundf (rect.size.width), (int)roundf (rect.size.height) };

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &allocation, -1);
}

static graphene_rect_t
get_bounds (GtkWidget *child)
{
  GtkAllocation allocation;

  gtk_widget_get_allocation (child, &allocation);

  return (graphene_rect_t){ { (float)allocation.x, (float)allocation.y },
                            { (float)allocation.width, (float)allocation.height } };
}

static graphene_point_t
get_middle (GtkWidget *child)
{
  graphene_rect_t bounds = get_bounds (child);
  graphene_point_t middle;

  graphene_rect_get_center (&bounds, &middle);

  return middle;
}

static void
place_controls (const SortieCamera *camera, GtkWidget *controls)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (controls, NULL, &size);

  graphene_rect_t rect = { { camera->size.width - (float)size.width - MARGIN,
                             camera->size.height - (float)size.height - MARGIN },
                           { (float)size.width, (float)size.height } };

  allocate (controls, rect);
}

static void
keep_clear (const SortieCamera *camera, graphene_rect_t rect, GArray *discs)
{

  /* Discs along the edge of the view push a token up and over it. */
  for (int x = 0; x <= (int)rect.size.width; x += (int)DISTANT_RADIUS)
    g_array_append_vals (discs,
                         &(SortieDisc){ { rect.origin.x + (float)x, camera->size.height },
                                        rect.size.height + MARGIN,
                                        TRUE },
                         1);
}

/* Where the line from the middle of the view to @point leaves it. */
static graphene_point_t
find_edge (graphene_point_t middle, graphene_point_t point)
{
  float excess = MAX (ABS (point.x - middle.x) / middle.x, ABS (point.y - middle.y) / middle.y);

  graphene_point_interpolate (&middle, &point, 1 / MAX (excess, 1), &point);

  return point;
}

void
sortie_sky_place_tokens (const SortieCamera *camera, GPtrArray *tokens, GtkWidget *controls)
{
  g_autoptr (GArray) discs = g_array_new (FALSE, FALSE, sizeof (SortieDisc));
  graphene_rect_t view = { .size = camera->size };
  graphene_point_t middle = { view.size.width / 2, view.size.height / 2 };
  gboolean any_distant = FALSE;

  place_controls (camera, controls);

  graphene_rect_t covered = sortie_rect_grow (get_bounds (controls), MARGIN);

  for (guint i = 0; i < tokens->len; i++)
    {
      SortieSkyToken *token = tokens->pdata[i];
      SortieDisc disc = sortie_sky_token_get_disc (token);

      disc.at = sortie_camera_to_view (camera, disc.at);
      disc.radius *= camera->scale;

      graphene_rect_t legible = sortie_rect_grow (view, -0.7F * disc.radius);

      disc.fixed = sortie_sky_token_get_figure (token)->kind != SORTIE_FIGURE_AIRCRAFT
                   || (graphene_rect_contains_point (&legible, &disc.at)
                       && !graphene_rect_contains_point (&covered, &disc.at));
      sortie_sky_token_set_distant (token, !disc.fixed, sortie_point_get_bearing (middle, disc.at));

      if (!disc.fixed)
        disc = (SortieDisc){ find_edge (middle, disc.at), DISTANT_ROOM };

      any_distant |= !disc.fixed;
      g_array_append_val (discs, disc);
    }

  keep_clear (camera, get_bounds (controls), discs);

  if (any_distant)
    sortie_discs_spread ((SortieDisc *)discs->data, (int)discs->len, &view);

  for (guint i = 0; i < tokens->len; i++)
    {
      const SortieDisc *disc = &g_array_index (discs, SortieDisc, i);
      float size = 2 * (disc->fixed ? disc->radius : DISTANT_RADIUS);

      allocate (tokens->pdata[i], sortie_rect_around (disc->at.x, disc->at.y, size, size));
    }
}

static float
weigh (GtkWidget *child, GtkWidget *anchor)
{
  if (child == anchor)
    return 40;
  if (!SORTIE_IS_SKY_TOKEN (child))
    return 0.2F;

  const SortieSkyFigure *figure = sortie_sky_token_get_figure (SORTIE_SKY_TOKEN (child));

  return figure->selected || sortie_figure_is_open (figure) ? 8 : 1;
}

/* The lower, the better a place @rect is for the callout. */
static float
rate_place (graphene_rect_t rect, GtkWidget *callout, GtkWidget *anchor)
{
  graphene_point_t middle;
  float cost = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (gtk_widget_get_parent (callout));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      graphene_rect_t hidden = sortie_rect_grow (get_bounds (child), child == anchor ? 30 : 10);

      if (child != callout && graphene_rect_intersection (&rect, &hidden, &hidden))
        cost += hidden.size.width * hidden.size.height * weigh (child, anchor);
    }

  graphene_rect_get_center (&rect, &middle);

  /* Lines of fire run near the anchor, so of two free places the further is better. */
  return cost - sortie_point_distance (middle, get_middle (anchor)) / 100;
}

void
sortie_sky_place_callout (const SortieCamera *camera, GtkWidget *callout, GtkWidget *anchor)
{
  int least;
  int width;
  int height;

  gtk_widget_measure (callout, GTK_ORIENTATION_HORIZONTAL, -1, &least, &width, NULL, NULL);
  width = MAX (least, MIN (width, CALLOUT_WIDTH));
  gtk_widget_measure (callout, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);

  graphene_rect_t best = { { MARGIN, MARGIN }, { (float)width, (float)height } };
  graphene_size_t slack = { MAX (camera->size.width - best.size.width - 2 * MARGIN, 0),
                            MAX (camera->size.height - best.size.height - 2 * MARGIN, 0) };
  float lowest = G_MAXFLOAT;

  for (int column = 0; column <= CALLOUT_STEPS; column++)
    for (int row = 0; row <= CALLOUT_STEPS; row++)
      {
        graphene_rect_t rect = { { MARGIN + slack.width * (float)column / CALLOUT_STEPS,
                                   MARGIN + slack.height * (float)row / CALLOUT_STEPS },
                                 best.size };
        float cost = rate_place (rect, callout, anchor);

        if (cost < lowest)
          {
            lowest = cost;
            best = rect;
          }
      }

  allocate (callout, best);
}

GtkWidget *
sortie_sky_find_neighbor (GPtrArray *tokens, GtkWidget *from, float angle)
{
  graphene_point_t start = get_middle (from);
  GtkWidget *nearest = NULL;
  float lowest = G_MAXFLOAT;

  for (guint i = 0; i < tokens->len; i++)
    {
      graphene_point_t middle = get_middle (tokens->pdata[i]);
      float aside = ABS (sortie_angle_between (angle, sortie_point_get_bearing (start, middle)));
      float cost = sortie_point_distance (start, middle) * (1 + aside / 45);

      if (tokens->pdata[i] != from && aside < 75 && cost < lowest)
        {
          lowest = cost;
          nearest = tokens->pdata[i];
        }
    }

  return nearest;
}
