#include "app/leader/display/layout.h"

#include <math.h>

#define MARGIN 6.0F
#define MAX_STRETCH 1.36F
#define MAX_SCOPE_STRETCH 1.18F
#define TRAY_HEIGHT (SORTIE_COUNTER_HEIGHT + 8)
#define SHRINK 0.92F
#define SHRINK_STEPS 24
#define N_SHIFTS 8
#define MAX_ROWS 48

/* The rings keep their usual size until counters would shrink by more steps than this, and move
 * only as far as it takes. */
#define TOLERATED_STEPS 2

#define ROOM_STEP 6
#define ROOM_GAP 5.0F
#define COVER_COST 0.6F

/* The usual value comes first. */
static const float centers[] = { 0.34F, 0.40F, 0.29F, 0.46F, 0.24F, 0.53F, 0.60F, 0.67F };
static const float approaches[] = { 0.69F, 0.75F, 0.62F, 0.81F, 0.55F, 0.86F };

/* With stand-off areas: the part of the frame that the rings take, and the angle at which two of
 * those areas meet, which stays within a diagonal pre-approach. */
static const float scopes[] = { 0.93F, 0.97F, 0.86F, 0.79F, 0.72F, 0.65F };
static const float corners[] = { G_PI * 0.265, G_PI * 0.31, G_PI * 0.2 };

/* An approach must still end within a diagonal pre-approach, which it borders on. */
static const struct
{
  float spread;
  float gape;
} angles[] = {
  { G_PI / 8, G_PI / 4 }, { G_PI / 8, G_PI * 0.32 }, { G_PI / 8, G_PI * 0.18 },
  { G_PI / 6, G_PI / 4 }, { G_PI / 12, G_PI / 4 },
};

#define THINNEST_RING 0.17F

typedef struct
{
  SortieFootprint *spots[SORTIE_MAX_SPOTS];
  int n_spots;
} Crowd;

typedef struct
{
  SortieChord span;
  float y; /* of its middle */
  float used;
} Row;

typedef struct
{
  Row rows[MAX_ROWS];
  int n_rows;
  int row_of[SORTIE_MAX_SPOTS];
  graphene_point_t goal;
  float scale;
} Packing;

float
sortie_layout_get_scale (graphene_size_t size)
{
  return CLAMP (MIN (size.width / 690, size.height / 520), 0.95F, 2);
}

static void
add_rows (Packing *packing, const SortieShape *shape, SortieArea area, float y, float height)
{
  SortieChord spans[2];
  int n_spans = sortie_shape_find_spans (shape, area, y - height / 2, y + height / 2, spans);

  for (int i = 0; i < n_spans && packing->n_rows < MAX_ROWS; i++)
    packing->rows[packing->n_rows++] = (Row){ spans[i], y, 0 };
}

/* Where @width begins if it is as near to the goal as @row allows. */
static float
find_start (const Packing *packing, const Row *row, float width)
{
  return CLAMP (packing->goal.x - width / 2, row->span.left, row->span.right - width);
}

/* The squared distance from the goal, summed over @width of the row. */
static float
weigh_row (const Packing *packing, const Row *row, float width)
{
  float across = find_start (packing, row, width) + width / 2 - packing->goal.x;
  float down = 1.3F * (row->y - packing->goal.y);

  return width * (across * across + width * width / 12 + down * down);
}

/* Puts each spot into the row where it costs least. Returns the whole cost, or INFINITY. */
static float
fill_rows (Packing *packing, const Crowd *crowd, int n_tall_rows)
{
  float total = 0;

  for (int i = 0; i < crowd->n_spots; i++)
    {
      float width = crowd->spots[i]->size.width * packing->scale;
      float least = INFINITY;

      for (int r = 0; r < (i == 0 ? n_tall_rows : packing->n_rows); r++)
        {
          const Row *row = &packing->rows[r];

          if (row->used + width > row->span.right - row->span.left)
            continue;

          float cost =
              weigh_row (packing, row, row->used + width) - weigh_row (packing, row, row->used);

          if (cost < least)
            {
              least = cost;
              packing->row_of[i] = r;
            }
        }

      if (isinf (least))
        return INFINITY;

      packing->rows[packing->row_of[i]].used += width;
      total += least;
    }

  return total;
}

/* Rows lie above and below the first spot's, which is @shift from the area's middle. */
static float
pack (Packing *packing, const SortieShape *shape, const Crowd *crowd, float shift)
{
  SortieArea area = crowd->spots[0]->area;
  float first = MAX (crowd->spots[0]->size.height, SORTIE_COUNTER_HEIGHT) * packing->scale;
  float height = SORTIE_COUNTER_HEIGHT * packing->scale;
  float y = packing->goal.y + shift;

  add_rows (packing, shape, area, y, first);

  int n_first_rows = packing->n_rows;

  for (int i = 0; i < crowd->n_spots && (float)i * height < shape->radius.height; i++)
    {
      float distance = (first + height) / 2 + (float)i * height;

      add_rows (packing, shape, area, y + distance, height);
      add_rows (packing, shape, area, y - distance, height);
    }

  return fill_rows (packing, crowd, first > height ? n_first_rows : packing->n_rows);
}

/* A tall spot is the target, which stands in the middle of its row. */
static void
write_spots (const Packing *packing, const Crowd *crowd)
{
  gboolean has_tall = crowd->spots[0]->size.height > SORTIE_COUNTER_HEIGHT;
  float before[MAX_ROWS] = { 0 };
  float after[MAX_ROWS] = { 0 };

  for (int i = has_tall ? 1 : 0; i < crowd->n_spots + has_tall; i++)
    {
      SortieFootprint *spot = crowd->spots[i % crowd->n_spots];
      int r = packing->row_of[i % crowd->n_spots];
      const Row *row = &packing->rows[r];
      float start = find_start (packing, row, row->used);
      gboolean goes_last = has_tall && r == packing->row_of[0] && after[r] < before[r];
      float width = spot->size.width * packing->scale;
      float height = spot->size.height * packing->scale;

      graphene_rect_init (&spot->rect,
                          goes_last ? start + row->used - after[r] - width : start + before[r],
                          row->y - height / 2, width, height);
      (goes_last ? after : before)[r] += width;
    }
}

static float
get_shift (int i, float scale)
{
  return SORTIE_COUNTER_HEIGHT * scale * ((float)i / N_SHIFTS - 0.5F);
}

static gboolean
fits (const SortieShape *shape, const Crowd *crowd, float scale, int steps)
{
  if (crowd->n_spots == 0)
    return TRUE;

  graphene_point_t goal = sortie_shape_get_middle (shape, crowd->spots[0]->area);

  scale *= powf (SHRINK, (float)steps);

  for (int i = 0; i < N_SHIFTS; i++)
    if (!isinf (
            pack (&(Packing){ .goal = goal, .scale = scale }, shape, crowd, get_shift (i, scale))))
      return TRUE;

  return FALSE;
}

static gboolean
try_scale (const SortieShape *shape, const Crowd *crowd, float scale)
{
  graphene_point_t goal = sortie_shape_get_middle (shape, crowd->spots[0]->area);
  float least = INFINITY;

  for (int i = 0; i < N_SHIFTS; i++)
    {
      Packing packing = { .goal = goal, .scale = scale };
      float cost = pack (&packing, shape, crowd, get_shift (i, scale));

      /* Mirror images cost the same but for rounding, which must not decide between them. */
      if (cost < least * 0.999F)
        {
          least = cost;
          write_spots (&packing, crowd);
        }
    }

  return !isinf (least);
}

static void
arrange_area (const SortieShape *shape, const Crowd *crowd, float scale)
{
  for (int steps = 0; crowd->n_spots > 0 && steps < SHRINK_STEPS; steps++)
    if (try_scale (shape, crowd, scale * powf (SHRINK, (float)steps)))
      return;
}

/* Returns the most steps by which any area from @first to before @end has to shrink, and gives up
 * at @limit. */
static int
count_steps (
    const SortieShape *shape, const Crowd *crowds, int first, int end, float scale, int limit)
{
  int most = 0;

  /* Most shapes are no better than the best so far, which one try can tell. */
  for (int area = first; area < end; area++)
    if (!fits (shape, &crowds[area], scale, limit - 1))
      return limit;

  for (int area = first; area < end; area++)
    while (most < limit - 1 && !fits (shape, &crowds[area], scale, most))
      most++;

  return most;
}

/* Sets the rings of @best so that counters shrink by fewer steps than @fewest, if that can be done,
 * and is content with @enough. Returns the steps. */
static int
choose_rings (SortieShape *best, const Crowd *crowds, float scale, int enough, int fewest)
{
  SortieShape shape = *best;

  /* The last leaves a rim that is too thin for words, but not for the chips of a scope. */
  gsize n_approaches = G_N_ELEMENTS (approaches) - (shape.frame.width == 0);

  for (gsize s = 0; s < G_N_ELEMENTS (angles); s++)
    for (gsize c = 0; c < G_N_ELEMENTS (centers); c++)
      for (gsize a = 0; a < n_approaches && fewest > enough; a++)
        {
          shape.center = centers[c];
          shape.approach = approaches[a];
          shape.spread = angles[s].spread;
          shape.gape = angles[s].gape;
          if (shape.approach - shape.center < THINNEST_RING)
            continue;

          int steps = count_steps (&shape, crowds, 0, SORTIE_N_INNER_AREAS, scale, fewest);

          if (steps < fewest)
            {
              fewest = steps;
              *best = shape;
            }
        }

  return fewest;
}

/* The same for the borders between stand-off areas. */
static int
choose_corner (SortieShape *best, const Crowd *crowds, float scale, int fewest)
{
  SortieShape shape = *best;

  for (gsize i = 0; i < G_N_ELEMENTS (corners) && fewest > TOLERATED_STEPS; i++)
    {
      shape.corner = corners[i];

      int steps = count_steps (&shape, crowds, SORTIE_N_INNER_AREAS, SORTIE_N_AREAS, scale, fewest);

      if (steps < fewest)
        {
          fewest = steps;
          *best = shape;
        }
    }

  return fewest;
}

static graphene_size_t
fit_proportions (graphene_size_t room, float stretch)
{
  float width = MIN (room.width, room.height * stretch);

  return (graphene_size_t){ width, MIN (room.height, width) };
}

/* The rings give way to the stand-off areas for as long as those are the more crowded. */
static void
choose_scope (SortieShape *best, const Crowd *crowds, float scale)
{
  SortieShape usual = *best;
  int fewest = SHRINK_STEPS + 1;

  for (gsize i = 0; i < G_N_ELEMENTS (scopes); i++)
    {
      SortieShape shape = usual;

      graphene_size_scale (&usual.radius, scopes[i], &shape.radius);

      int outer = MAX (choose_corner (&shape, crowds, scale, SHRINK_STEPS), TOLERATED_STEPS);
      int inner = choose_rings (&shape, crowds, scale, outer, MAX (fewest, outer + 1));

      if (MAX (inner, outer) < fewest)
        {
          fewest = MAX (inner, outer);
          *best = shape;
        }
      if (fewest == TOLERATED_STEPS || (i > 0 && inner > outer))
        break;
    }
}

static void
arrange_tray (graphene_size_t size, const Crowd *crowd, float scale)
{
  float y = size.height - MARGIN - TRAY_HEIGHT * scale / 2;
  Packing packing = { .rows = { { { MARGIN, size.width - MARGIN }, y, 0 } },
                      .goal = { size.width / 2, y } };
  float width = 0;

  for (int i = 0; i < crowd->n_spots; i++)
    width += crowd->spots[i]->size.width;

  packing.scale = MIN (scale, (size.width - 2 * MARGIN) / width);
  packing.rows[0].used = width * packing.scale;
  write_spots (&packing, crowd);
}

/* The widest spots go first, since narrow ones fill the gaps. */
static void
join_crowd (Crowd *crowd, SortieFootprint *spot)
{
  int i = crowd->n_spots++;

  for (; i > 0 && crowd->spots[i - 1]->size.width < spot->size.width
         && crowd->spots[i - 1]->size.height <= spot->size.height;
       i--)
    crowd->spots[i] = crowd->spots[i - 1];

  crowd->spots[i] = spot;
}

SortieShape
sortie_layout_arrange (graphene_size_t size, int n_areas, SortieFootprint *spots, int n_spots)
{
  Crowd crowds[SORTIE_TRAY + 1] = { 0 };
  float scale = sortie_layout_get_scale (size);
  float height = size.height;

  for (int i = 0; i < n_spots; i++)
    join_crowd (&crowds[spots[i].area], &spots[i]);

  if (crowds[SORTIE_TRAY].n_spots > 0)
    {
      arrange_tray (size, &crowds[SORTIE_TRAY], scale);
      height -= TRAY_HEIGHT * scale;
    }

  SortieShape shape = { .middle = { size.width / 2, height / 2 },
                        .center = centers[0],
                        .approach = approaches[0],
                        .spread = angles[0].spread,
                        .gape = angles[0].gape,
                        .corner = corners[0] };
  graphene_size_t room = { size.width / 2 - MARGIN, height / 2 - MARGIN };

  if (n_areas > SORTIE_N_INNER_AREAS)
    {
      shape.frame = fit_proportions (room, MAX_STRETCH * MAX_SCOPE_STRETCH);
      shape.radius = fit_proportions (room, MAX_SCOPE_STRETCH);
      choose_scope (&shape, crowds, scale);
    }
  else
    {
      shape.radius = fit_proportions (room, MAX_STRETCH);
      choose_rings (&shape, crowds, scale, TOLERATED_STEPS, SHRINK_STEPS);
    }

  for (int area = 0; area < n_areas; area++)
    arrange_area (&shape, &crowds[area], scale);

  return shape;
}

/* How far two ranges overlap; less than 0 if they lie apart. */
static float
measure_overlap (float start, float length, float other_start, float other_length)
{
  return MIN (start + length, other_start + other_length) - MAX (start, other_start);
}

static graphene_size_t
measure_overlaps (const graphene_rect_t *a, const graphene_rect_t *b)
{
  return (graphene_size_t){
    measure_overlap (a->origin.x, a->size.width, b->origin.x, b->size.width),
    measure_overlap (a->origin.y, a->size.height, b->origin.y, b->size.height),
  };
}

static float
weigh_distance (const graphene_rect_t *rect, const graphene_rect_t *anchor)
{
  graphene_size_t overlap = measure_overlaps (rect, anchor);
  float across = rect->origin.x - anchor->origin.x + (rect->size.width - anchor->size.width) / 2;
  float down = rect->origin.y - anchor->origin.y + (rect->size.height - anchor->size.height) / 2;

  return hypotf (MIN (overlap.width, 0), MIN (overlap.height, 0)) + hypotf (across, down) / 4;
}

typedef struct
{
  const graphene_rect_t *anchor;
  const SortieObstacle *obstacles;
  int n_obstacles;
  graphene_rect_t best;
  float least;
} Search;

static void
search_row (Search *search, SortieChord span, float y)
{
  graphene_size_t size = search->best.size;

  for (int x = 0; (float)x + size.width <= span.right - span.left; x += ROOM_STEP)
    {
      graphene_rect_t rect = { { span.left + (float)x, y }, size };
      float cost = weigh_distance (&rect, search->anchor);

      for (int i = 0; i < search->n_obstacles && cost < search->least; i++)
        {
          graphene_size_t overlap = measure_overlaps (&rect, &search->obstacles[i].rect);

          cost += COVER_COST * search->obstacles[i].weight * MAX (overlap.width + ROOM_GAP, 0)
                  * MAX (overlap.height + ROOM_GAP, 0);
        }

      if (cost < search->least)
        {
          search->least = cost;
          search->best = rect;
        }
    }
}

graphene_rect_t
sortie_layout_find_room (graphene_size_t size,
                         const graphene_rect_t *bounds,
                         const graphene_rect_t *anchor,
                         const SortieObstacle *obstacles,
                         int n_obstacles)
{
  Search search = { anchor, obstacles, n_obstacles, { bounds->origin, size }, INFINITY };
  SortieChord span = { bounds->origin.x, bounds->origin.x + bounds->size.width };

  for (int y = 0; y <= (int)MAX (bounds->size.height - size.height, 0); y += ROOM_STEP)
    search_row (&search, span, bounds->origin.y + (float)y);

  return search.best;
}

graphene_rect_t
sortie_layout_find_room_in (graphene_size_t size,
                            const SortieShape *shape,
                            SortieArea area,
                            const SortieObstacle *obstacles,
                            int n_obstacles)
{
  graphene_rect_t bounds = sortie_shape_get_bounds (shape, area);
  graphene_rect_t middle = { sortie_shape_get_middle (shape, area), { 0, 0 } };
  Search search = { &middle,
                    obstacles,
                    n_obstacles,
                    { { middle.origin.x - size.width / 2, middle.origin.y - size.height / 2 },
                      size },
                    INFINITY };

  for (int y = 0; y < (int)bounds.size.height; y += ROOM_STEP / 2)
    {
      float top = bounds.origin.y + (float)y;
      SortieChord spans[2];

      for (int i = sortie_shape_find_spans (shape, area, top, top + size.height, spans); i > 0; i--)
        search_row (&search, spans[i - 1], top);
    }

  return search.best;
}
