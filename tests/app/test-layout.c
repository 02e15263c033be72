#include "app/leader/display/layout.h"

/* A counter this wide still holds a short name in the smallest font. */
#define READABLE_WIDTH 38

/* Enough for a jet, which then goes by its number. */
#define READABLE_JET_WIDTH 35

#define N_SCATTERINGS 40
#define GRID_STEP 3

typedef struct
{
  const char *name;
  graphene_size_t size;
  int n_areas;
} Board;

/* What each window leaves between the columns and the bars. */
static const Board boards[] = {
  { "13-areas/1024x640", { 570, 470 }, SORTIE_N_INNER_AREAS },
  { "13-areas/1366x768", { 770, 595 }, SORTIE_N_INNER_AREAS },
  { "13-areas/2560x1440", { 1680, 1265 }, SORTIE_N_INNER_AREAS },
  { "21-areas/1024x640", { 535, 465 }, SORTIE_N_AREAS },
  { "21-areas/1366x768", { 770, 595 }, SORTIE_N_AREAS },
  { "21-areas/2560x1440", { 1680, 1265 }, SORTIE_N_AREAS },
};

typedef struct
{
  SortieFootprint spots[SORTIE_MAX_SPOTS];
  int n_spots;
} Position;

static const graphene_size_t SINGLE = { SORTIE_COUNTER_WIDTH, SORTIE_COUNTER_HEIGHT };
static const graphene_size_t PAIR = { 2 * SORTIE_COUNTER_WIDTH, SORTIE_COUNTER_HEIGHT };
static const graphene_size_t TARGET = { SORTIE_TARGET_WIDTH, SORTIE_TARGET_HEIGHT };

static void
add (Position *position, int count, graphene_size_t size, int area)
{
  for (int i = 0; i < count; i++)
    position->spots[position->n_spots++] = (SortieFootprint){ area, size };
}

static void
add_to_approaches (Position *position, int count)
{
  for (int area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    add (position, count, SINGLE, area);
}

static gboolean
overlap (graphene_rect_t a, const graphene_rect_t *b)
{
  return graphene_rect_intersection (graphene_rect_inset (&a, 0.05F, 0.05F), b, NULL);
}

/* Every point of a grid over the spot is in its own area, and in no other. */
static void
assert_contained (const SortieShape *shape, const SortieFootprint *spot)
{
  graphene_rect_t rect;

  graphene_rect_inset_r (&spot->rect, 0.1F, 0.1F, &rect);
  for (int row = 0; row <= 4; row++)
    for (int column = 0; column <= 4; column++)
      for (int area = 0; area < sortie_shape_count_areas (shape); area++)
        g_assert_cmpint (sortie_shape_contains (shape, area,
                                                rect.origin.x + rect.size.width * (float)column / 4,
                                                rect.origin.y + rect.size.height * (float)row / 4),
                         ==, area == spot->area);
}

/* Returns the width of the smallest counter. */
static float
arrange_and_check (const Board *board, Position *position)
{
  SortieShape shape =
      sortie_layout_arrange (board->size, board->n_areas, position->spots, position->n_spots);
  graphene_rect_t whole = { { 0, 0 }, board->size };
  float narrowest = G_MAXFLOAT;

  for (int i = 0; i < position->n_spots; i++)
    {
      const SortieFootprint *spot = &position->spots[i];

      g_assert_cmpfloat (spot->rect.size.width, >, 0);
      g_assert_true (graphene_rect_contains_rect (&whole, &spot->rect));
      assert_contained (&shape, spot);
      for (int other = 0; other < i; other++)
        g_assert_false (overlap (spot->rect, &position->spots[other].rect));

      narrowest = MIN (narrowest, SORTIE_COUNTER_WIDTH * spot->rect.size.width / spot->size.width);
    }

  g_test_message ("%s: %d spots, the narrowest counter %.0f wide", board->name, position->n_spots,
                  narrowest);

  return narrowest;
}

static float
get_readable_width (const Board *board)
{
  return board->n_areas > SORTIE_N_INNER_AREAS ? READABLE_JET_WIDTH : READABLE_WIDTH;
}

static void
test_sparse (gconstpointer data)
{
  const Board *board = data;
  Position position = { 0 };

  add (&position, 1, TARGET, SORTIE_AREA_CENTER);
  add (&position, 1, SINGLE, SORTIE_AREA_CENTER);
  add_to_approaches (&position, 1);
  add (&position, 1, SINGLE, SORTIE_AREA_SOUTH);
  g_assert_cmpfloat (arrange_and_check (board, &position), >=,
                     (board->n_areas > SORTIE_N_INNER_AREAS ? 0.8F : 0.85F) * SORTIE_COUNTER_WIDTH);
}

/* Each of the next five has eight aircraft and twenty enemies. */
static void
test_all_in_center (gconstpointer board)
{
  Position position = { 0 };

  add (&position, 1, TARGET, SORTIE_AREA_CENTER);
  add (&position, 20, SINGLE, SORTIE_AREA_CENTER);
  add (&position, 4, PAIR, SORTIE_AREA_CENTER);
  g_assert_cmpfloat (arrange_and_check (board, &position), >=, get_readable_width (board));
}

static void
test_most_in_center (gconstpointer board)
{
  Position position = { 0 };

  add (&position, 1, TARGET, SORTIE_AREA_CENTER);
  add (&position, 8, SINGLE, SORTIE_AREA_CENTER);
  add (&position, 6, PAIR, SORTIE_AREA_CENTER);
  add_to_approaches (&position, 2);
  g_assert_cmpfloat (arrange_and_check (board, &position), >=, get_readable_width (board));
}

static void
test_all_in_one_approach (gconstpointer board)
{
  for (int area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    {
      Position position = { 0 };

      add (&position, 1, TARGET, SORTIE_AREA_CENTER);
      add (&position, 5, SINGLE, SORTIE_AREA_CENTER);
      add_to_approaches (&position, 3);
      add (&position, 3, PAIR, area);
      add (&position, 5, SINGLE, area);
      g_assert_cmpfloat (arrange_and_check (board, &position), >=, get_readable_width (board));
    }
}

static void
test_all_in_one_pre_approach (gconstpointer board)
{
  for (int area = SORTIE_AREA_NORTH; area < SORTIE_N_INNER_AREAS; area++)
    {
      Position position = { 0 };

      add (&position, 1, TARGET, SORTIE_AREA_CENTER);
      add (&position, 4, SINGLE, SORTIE_AREA_CENTER);
      add_to_approaches (&position, 4);
      add (&position, 8, SINGLE, area);
      g_assert_cmpfloat (arrange_and_check (board, &position), >=, get_readable_width (board));
    }
}

static void
test_all_in_one_outer_area (gconstpointer data)
{
  const Board *board = data;

  for (int area = board->n_areas - SORTIE_RING_SIZE; area < board->n_areas; area++)
    {
      Position position = { 0 };

      add (&position, 1, TARGET, SORTIE_AREA_CENTER);
      add (&position, 8, SINGLE, SORTIE_AREA_CENTER);
      add_to_approaches (&position, 3);
      add (&position, 8, SINGLE, area);
      g_assert_cmpfloat (arrange_and_check (board, &position), >=, get_readable_width (board));
    }
}

/* SORTIE_TRAY for a point outside all areas. */
static int
find_area (const SortieShape *shape, int x, int y)
{
  for (int area = 0; area < sortie_shape_count_areas (shape); area++)
    if (sortie_shape_contains (shape, area, (float)x + 0.3F, (float)y + 0.6F))
      return area;

  return SORTIE_TRAY;
}

/* How often a step along a grid leads from each area into each other. */
static void
count_edges (const SortieShape *shape, graphene_size_t size, int edges[][SORTIE_TRAY + 1])
{
  for (int y = 0; y < (int)size.height; y += GRID_STEP)
    for (int x = 0; x < (int)size.width; x += GRID_STEP)
      {
        int here = find_area (shape, x, y);

        edges[here][find_area (shape, x + GRID_STEP, y)]++;
        edges[here][find_area (shape, x, y + GRID_STEP)]++;
      }
}

/* Areas share an edge on the screen just where the rules call them adjacent, however a crowd in one
 * of them bends the rings. */
static void
test_borders_follow_rules (gconstpointer data)
{
  const Board *board = data;

  for (int crowded = 0; crowded < board->n_areas; crowded++)
    {
      Position position = { 0 };
      int edges[SORTIE_TRAY + 1][SORTIE_TRAY + 1] = { 0 };

      add (&position, 8, SINGLE, crowded);

      SortieShape shape =
          sortie_layout_arrange (board->size, board->n_areas, position.spots, position.n_spots);

      count_edges (&shape, board->size, edges);
      for (int a = 0; a < board->n_areas; a++)
        for (int b = 0; b < a; b++)
          g_assert_cmpint (edges[a][b] + edges[b][a] > 1, ==, sortie_area_distance (a, b) == 1);
    }
}

/* Up to as many counters as a mission can hold, anywhere. */
static void
test_scattered (gconstpointer data)
{
  const Board *board = data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int i = 0; i < N_SCATTERINGS; i++)
    {
      Position position = { 0 };
      int n_areas = g_rand_int_range (dice, 1, board->n_areas + 2);

      add (&position, i % 2, TARGET, SORTIE_AREA_CENTER);
      for (int count = g_rand_int_range (dice, 1, 72); count > 0; count--)
        {
          int area = g_rand_int_range (dice, 0, n_areas);

          add (&position, 1, count % 6 == 0 ? PAIR : SINGLE,
               area < board->n_areas ? area : SORTIE_TRAY);
        }
      arrange_and_check (board, &position);
    }
}

static void
test_panel_finds_room (void)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, 600, 400);

  /* Only the west side of the first is free. */
  const SortieObstacle counters[] = {
    { { { 300, 180 }, { 60, 60 } }, 1 },
    { { { 370, 0 }, { 200, 400 } }, 1 },
    { { { 300, 0 }, { 60, 170 } }, 1 },
    { { { 300, 250 }, { 60, 150 } }, 1 },
  };
  graphene_rect_t panel = sortie_layout_find_room (
      (graphene_size_t){ 200, 120 }, &bounds, &counters[0].rect, counters, G_N_ELEMENTS (counters));

  g_assert_true (graphene_rect_contains_rect (&bounds, &panel));
  for (gsize i = 0; i < G_N_ELEMENTS (counters); i++)
    g_assert_false (overlap (panel, &counters[i].rect));
  g_assert_true (overlap (GRAPHENE_RECT_INIT (280, 200, 20, 20), &panel));
}

static void
test_note_stays_in_area (gconstpointer data)
{
  const Board *board = data;
  Position position = { 0 };

  add_to_approaches (&position, 3);

  SortieShape shape =
      sortie_layout_arrange (board->size, board->n_areas, position.spots, position.n_spots);
  SortieObstacle counters[12];

  for (int i = 0; i < position.n_spots; i++)
    counters[i] = (SortieObstacle){ position.spots[i].rect, 1 };

  for (int area = 0; area < board->n_areas; area++)
    {
      SortieFootprint note = { area, { 60, 16 } };

      note.rect = sortie_layout_find_room_in (note.size, &shape, area, counters, position.n_spots);
      assert_contained (&shape, &note);
    }
}

static void
add_for_each_board (const char *name, GTestDataFunc func)
{
  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/%s/%s", name, boards[i].name);

      g_test_add_data_func (path, &boards[i], func);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_board ("sparse", test_sparse);
  add_for_each_board ("all-in-center", test_all_in_center);
  add_for_each_board ("most-in-center", test_most_in_center);
  add_for_each_board ("all-in-one-approach", test_all_in_one_approach);
  add_for_each_board ("all-in-one-pre-approach", test_all_in_one_pre_approach);
  add_for_each_board ("all-in-one-outer-area", test_all_in_one_outer_area);
  add_for_each_board ("scattered", test_scattered);
  g_test_add_func ("/layout/panel-finds-room", test_panel_finds_room);
  g_test_add_data_func ("/layout/note-stays-in-area/13-areas", &boards[1], test_note_stays_in_area);
  g_test_add_data_func ("/layout/note-stays-in-area/21-areas", &boards[4], test_note_stays_in_area);
  g_test_add_data_func ("/layout/borders-follow-rules/13-areas", &boards[0],
                        test_borders_follow_rules);
  g_test_add_data_func ("/layout/borders-follow-rules/21-areas", &boards[3],
                        test_borders_follow_rules);

  return g_test_run ();
}
