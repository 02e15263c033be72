/* The hex sky's geometry, and what its ghosts foresee. On the drill's charts speed 3 moves in
 * impulses 1, 3 and 5, and a shot from astern is the rulebook's +2 against +4. */
#include "app/mustangs/sky/scene.h"
#include "mustangs/drill.h"

/* The firer's die must beat the other by 3: 7 + 6 + … + 1 throws in 100. */
#define ASTERN_CHANCE 0.28

static SortieGhostOutlook
foresee (int unit, MustangsManeuver maneuver)
{
  SortieGhostOutlook outlook;

  sortie_outlook_trace (&outlook, get_game (), get_unit (unit), maneuver);

  return outlook;
}

static GArray *
stage_question (int selected, SortieRef start)
{
  return sortie_scene_new (&(SortieStage){ .game = get_game (),
                                           .question = sortie_match_get_question (get_match ()),
                                           .selected = selected,
                                           .start = start });
}

static int
count_figures (GArray *scene, SortieFigureKind kind)
{
  int count = 0;

  SORTIE_EACH_FIGURE (figure, scene)
    count += figure->kind == kind;

  return count;
}

static void
assert_distinct (GArray *scene)
{
  SORTIE_EACH_FIGURE (figure, scene)
    SORTIE_EACH_FIGURE (other, scene)
      if (other != figure)
        g_assert_cmpfloat (sortie_point_distance (figure->disc.at, other->disc.at), >=,
                           figure->disc.radius + other->disc.radius);
}

RULE_TEST ("/sky/a-point-lies-in-the-nearest-hex")
{
  MustangsHex hex = { -3, 7 };

  for (int side = 0; side < MUSTANGS_N_DIRECTIONS; side++)
    {
      graphene_point_t center = sortie_hex_get_center (hex);
      float angle = sortie_direction_get_angle (side);
      MustangsHex inside = sortie_hex_at (sortie_point_step (center, angle, 0.85F));
      MustangsHex beyond = sortie_hex_at (sortie_point_step (center, angle, 0.88F));
      MustangsHex corner = sortie_hex_at (sortie_point_step (center, angle + 30, 0.98F));

      g_assert_cmpint (mustangs_hex_distance (inside, hex), ==, 0);
      g_assert_cmpint (mustangs_hex_distance (corner, hex), ==, 0);
      g_assert_cmpint (mustangs_hex_distance (beyond, mustangs_hex_step (hex, side, 1)), ==, 0);
    }
}

RULE_TEST ("/sky/zooming-keeps-what-is-under-the-pointer")
{
  SortieCamera camera = { { 0, 0 }, 20, { 400, 200 } };

  sortie_camera_zoom (&camera, 2, (graphene_point_t){ 300, 60 });

  graphene_point_t pixel = sortie_camera_to_view (&camera, (graphene_point_t){ 5, -2 });

  g_assert_cmpfloat (camera.scale, ==, 40);
  g_assert_cmpfloat_with_epsilon (pixel.x, 300, 0.01);
  g_assert_cmpfloat_with_epsilon (pixel.y, 60, 0.01);
}

RULE_TEST ("/sky/the-camera-keeps-the-choices-close-and-leans-to-the-rest")
{
  SortieCamera camera = { { 0, 0 }, 20, { 400, 400 } };
  graphene_rect_t needed = { { 0, 0 }, { 4, 4 } };

  sortie_camera_follow (&camera, (graphene_rect_t){ { 0, 0 }, { 40, 4 } }, needed, 50);
  g_assert_cmpfloat (camera.scale, ==, 50);
  g_assert_cmpfloat_with_epsilon (sortie_camera_get_field (&camera).origin.x, 0, 0.01);

  /* What is in view already does not move it. */
  sortie_camera_follow (&camera, (graphene_rect_t){ { 0, 0 }, { 7, 4 } }, needed, 50);
  g_assert_cmpfloat (camera.scale, ==, 50);
  g_assert_cmpfloat_with_epsilon (camera.center.x, 4, 0.01);
}

RULE_TEST ("/sky/a-ghost-knows-when-it-arrives-and-how-fast")
{
  lay_out ("basic", "");

  SortieGhostOutlook turn = foresee (1, MUSTANGS_TURN_LEFT);
  SortieGhostOutlook loop = foresee (1, MUSTANGS_HALF_LOOP);

  g_assert_cmpint (turn.turn, ==, 1);
  g_assert_cmpint (turn.impulse, ==, 5);
  g_assert_cmpint (turn.ghost.speed, ==, 3);
  g_assert_false (turn.next_turn);
  g_assert_cmpint (loop.turn, ==, 2);
  g_assert_cmpint (loop.impulse, ==, 3);
  g_assert_cmpint (loop.ghost.speed, ==, 2);
  g_assert_true (loop.next_turn);
}

RULE_TEST ("/sky/a-shot-is-sure-only-while-the-target-is-bound-by-its-marker")
{
  lay_out ("basic", "");

  SortieForeseenShots shots = foresee (1, MUSTANGS_STRAIGHT).offered;

  g_assert_cmpint (shots.n_shots, ==, 1);
  g_assert_cmpint (shots.shots[0].enemy.number, ==, 3);
  g_assert_cmpfloat_with_epsilon (shots.shots[0].chance, ASTERN_CHANCE, 1e-9);
  g_assert_true (shots.shots[0].sure);
  g_assert_cmpint (foresee (1, MUSTANGS_TURN_LEFT).offered.n_shots, ==, 0);

  set (3, COMPLETED);
  shots = foresee (1, MUSTANGS_STRAIGHT).offered;
  g_assert_cmpint (shots.n_shots, ==, 1);
  g_assert_false (shots.shots[0].sure);
}

RULE_TEST ("/sky/an-enemy-threatens-only-as-it-completes-a-maneuver")
{
  lay_out ("basic", "");
  g_assert_cmpint (foresee (3, MUSTANGS_STRAIGHT).suffered.n_shots, ==, 0);

  set (1, "hexes-left=2");

  SortieForeseenShots shots = foresee (3, MUSTANGS_TURN_LEFT).suffered;

  g_assert_cmpint (shots.n_shots, ==, 1);
  g_assert_cmpint (shots.shots[0].impulse, ==, 3);
  g_assert_cmpfloat_with_epsilon (shots.shots[0].chance, ASTERN_CHANCE, 1e-9);
  g_assert_true (shots.shots[0].sure);

  set (1, COMPLETED);
  shots = foresee (3, MUSTANGS_STRAIGHT).suffered;
  g_assert_cmpint (shots.n_shots, ==, 1);
  g_assert_false (shots.shots[0].sure);
}

RULE_TEST ("/sky/no-shot-is-foreseen-without-ammunition")
{
  lay_out ("basic", "ammunition");
  set (1, "shots=7");
  g_assert_cmpint (foresee (1, MUSTANGS_STRAIGHT).offered.n_shots, ==, 0);
}

RULE_TEST ("/sky/a-hidden-tally-is-not-taken-for-surprise")
{
  lay_out ("basic", "spotting umpire");
  set (1, "tallies=4");

  SortieForeseenShots shots = foresee (1, MUSTANGS_STRAIGHT).offered;

  g_assert_cmpint (shots.n_shots, ==, 1);
  g_assert_cmpfloat_with_epsilon (shots.shots[0].chance, ASTERN_CHANCE, 1e-9);
}

RULE_TEST ("/sky/the-arc-is-the-diagram-seen-from-the-firer")
{
  SortieArcHex arc[SORTIE_MAX_ARC];

  lay_out ("basic", "");
  set (1, "q=0 r=0 facing=south-east");

  /* Astern at one hex; head-on and from the quarter at two. */
  g_assert_cmpint (sortie_list_arc (mustangs_fight_of (get_game ())->charts, get_unit (1), arc), ==,
                   2);

  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpint (arc[i].hex.q, ==, i + 1);
      g_assert_cmpint (arc[i].hex.r, ==, 0);
    }

  g_assert_cmpint (arc[0].best, ==, -3);
  g_assert_cmpint (arc[1].best, ==, -4);
  g_assert_cmpint (arc[1].worst, ==, -5);
}

RULE_TEST ("/sky/ghosts-and-stacked-aircraft-stay-distinct")
{
  lay_out ("basic", "");
  reprint ("p-51d", "roll=red-circle turn=red-circle loop=red-circle");
  set (1, "q=0 r=0 " COMPLETED);

  for (int unit = 2; unit <= 4; unit++)
    set (unit, "q=0 r=-1");

  play ("mark");

  g_autoptr (GArray) scene = stage_question (1, SORTIE_NOTHING);

  g_assert_cmpint (count_figures (scene, SORTIE_FIGURE_GHOST), ==, 8);
  assert_distinct (scene);
}

RULE_TEST ("/sky/a-refused-maneuver-has-a-ghost-with-the-reason")
{
  int n_refused = 0;

  lay_out ("basic", "");
  set (1, "speed=1 " COMPLETED);
  play ("mark");

  g_autoptr (GArray) scene = stage_question (1, SORTIE_NOTHING);

  SORTIE_EACH_FIGURE (figure, scene)
    n_refused += figure->action.refusal == MUSTANGS_REASON_TOO_SLOW;

  /* The two tight turns and the half loop. */
  g_assert_cmpint (n_refused, ==, 3);
}

RULE_TEST ("/sky/a-target-takes-the-selected-aircraft-s-shot")
{
  lay_out ("basic", "");
  set (1, "q=0 r=1 " COMPLETED);
  set (2, "q=0 r=1 " COMPLETED);
  set (3, "q=0 r=0");
  play ("fire");

  for (int selected = 1; selected <= 2; selected++)
    {
      g_autoptr (GArray) scene = stage_question (selected, SORTIE_NOTHING);
      const SortieSkyFigure *target = &g_array_index (scene, SortieSkyFigure, 2);

      g_assert_true (sortie_figure_is_open (target));
      g_assert_cmpint (target->action.subject.number, ==, selected);
      g_assert_false (sortie_figure_is_open (&g_array_index (scene, SortieSkyFigure, 3)));
    }
}
