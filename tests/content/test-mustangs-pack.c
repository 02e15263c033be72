/* The built-in cards of Mustangs hold every figure that the rulebook gives. */
#include "files/library.h"
#include "mustangs/cards.h"
#include "mustangs/mustangs.h"

static SortieContent *content;
static const MustangsCharts *charts;

static const MustangsFighter *
find_fighter (const char *id)
{
  const MustangsFighter *fighter = sortie_content_find (content, &mustangs_fighter_cards, id);

  g_assert_nonnull (fighter);

  return fighter;
}

static void
test_points (void)
{
  static const struct
  {
    const char *id;
    int points;
  } chart[] = {
    { "fw-190a-8", 12 },  { "fw-190a-5", 12 }, { "fw-190d-9", 13 }, { "me-109g-6", 11 },
    { "me-109g-10", 12 }, { "me-262", 14 },    { "ki-84-ia", 12 },  { "ki-84-ib", 12 },
    { "ki-84-ic", 13 },   { "n1k1-jb", 13 },   { "a6m5a", 11 },     { "a6m5", 10 },
    { "a6m5c", 11 },      { "f4u-1a", 12 },    { "f4u-1c", 13 },    { "f6f-3", 12 },
    { "p-38l", 13 },      { "p-47c", 13 },     { "p-47d", 13 },     { "p-47m", 13 },
    { "p-47n", 13 },      { "p-51b", 11 },     { "p-51d", 13 },     { "p-51h", 13 },
  };
  int n_variants = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (chart); i++)
    {
      g_assert_cmpint (find_fighter (chart[i].id)->points, ==, chart[i].points);
      n_variants += find_fighter (chart[i].id)->variant_of != NULL;
    }

  g_assert_cmpint (sortie_content_list (content, &mustangs_fighter_cards).n_cards, ==, 24);
  g_assert_cmpint (n_variants, ==, 10);
}

/* A factor that a variant states differs from its base aircraft's. */
#define CHANGE(factor, value)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (factor, !=, value);                                                           \
    (factor) = (value);                                                                            \
  }                                                                                                \
  G_STMT_END

static void
test_variants (void)
{
  static const struct
  {
    const char *id;
    const char *base;
    int guns;
    int ammunition;
    gboolean green_turn;
    gboolean green_loop;
  } chart[] = {
    { "fw-190a-5", "fw-190a-8", 7, 6 },
    { "me-109g-10", "me-109g-6", 7, 4 },
    { "p-47m", "p-47d", 0, 8, .green_turn = TRUE },
    { "p-47n", "p-47d", .green_turn = TRUE },
    { "p-51h", "p-51d", 0, 6, .green_loop = TRUE },
    { "f4u-1c", "f4u-1a", 8, 5 },
    { "a6m5", "a6m5a", 4 },
    { "a6m5c", "a6m5a", 6, 5 },
    { "ki-84-ib", "ki-84-ia", 0, 5 },
    { "ki-84-ic", "ki-84-ia", 9, 4 },
  };
  const SortieLayout *layout = mustangs_fighter_cards.layout;

  for (gsize i = 0; i < G_N_ELEMENTS (chart); i++)
    {
      const MustangsFighter *variant = find_fighter (chart[i].id);
      MustangsFighter expected = *find_fighter (chart[i].base);

      expected.variant_of = find_fighter (chart[i].base);
      expected.points = variant->points;
      expected.picture = variant->picture;

      if (chart[i].guns > 0)
        CHANGE (expected.guns, chart[i].guns);
      if (chart[i].ammunition > 0)
        CHANGE (expected.ammunition, chart[i].ammunition);
      if (chart[i].green_turn)
        CHANGE (expected.turn, MUSTANGS_GREEN_SHIELD);
      if (chart[i].green_loop)
        CHANGE (expected.loop, MUSTANGS_GREEN_SHIELD);

      for (int j = 0; j < layout->n_fields; j++)
        if (!sortie_field_equal (&layout->fields[j], variant, &expected))
          g_test_fail_printf ("%s has the wrong %s", chart[i].id, layout->fields[j].name);
    }
}

/* In the example of play, a shot between these two is at +2 against a defense of 4. */
static void
test_example_of_play (void)
{
  const MustangsFighter *mustang = find_fighter ("p-51d");
  const MustangsFighter *dora = find_fighter ("fw-190d-9");
  gboolean possible = FALSE;

  for (int i = 0; i < charts->n_positions; i++)
    possible |= (mustang->guns + charts->positions[i].modifier == 2 && dora->defense == 4)
                || (dora->guns + charts->positions[i].modifier == 2 && mustang->defense == 4);

  g_assert_true (possible);
  g_assert_cmpint (mustang->ammunition, ==, 7);
}

static void
test_impulses (void)
{
  for (int speed = 1; speed <= MUSTANGS_MAX_SPEED; speed++)
    {
      int n_moves = 0;

      for (int impulse = 1; impulse <= MUSTANGS_N_IMPULSES; impulse++)
        n_moves += mustangs_charts_moves (charts, impulse, speed);

      g_assert_cmpint (n_moves, ==, speed);
      g_assert_cmpint (mustangs_charts_moves (charts, 2, speed), ==, speed == 2 || speed >= 5);
    }
}

static void
test_high_power_dive (void)
{
  const MustangsChange *change = charts->changes;

  while (change->power != MUSTANGS_POWER_HIGH || change->levels != -1)
    g_assert_true (++change < charts->changes + charts->n_changes);

  g_assert_cmpint (change->least, ==, -1);
  g_assert_cmpint (change->most, ==, 3);
}

static void
test_better_symbols_are_shorter (void)
{
  for (int symbol = 1; symbol < MUSTANGS_N_SYMBOLS; symbol++)
    for (int i = 0; i < MUSTANGS_MAX_SPEED; i++)
      g_assert_cmpint (charts->lines[symbol - 1].hexes[i], <=, charts->lines[symbol].hexes[i]);
}

static void
test_qualities (void)
{
  const guint loop = 1U << MUSTANGS_HALF_LOOP;
  const guint tight = 1U << MUSTANGS_TIGHT_LEFT | 1U << MUSTANGS_TIGHT_RIGHT;
  const MustangsQualityLine expected[] = {
    { -2, 0, -2, loop | tight }, { -1, 0, -1, loop }, { 0, 0, 0 }, { 1, 2, 2 }, { 2, 4, 4 },
  };

  g_assert_cmpmem (charts->qualities, sizeof charts->qualities, expected, sizeof expected);
}

static void
test_historical_fights (void)
{
  SortieCardList list = sortie_content_list (content, &mustangs_scenario_cards);
  int n_ready_made = 0;

  for (int i = 0; i < list.n_cards; i++)
    {
      const MustangsScenario *scenario = list.cards[i];

      g_assert_nonnull (scenario->card.text);
      n_ready_made += scenario->selection == MUSTANGS_SELECTION_GIVEN
                      && scenario->start == MUSTANGS_START_GIVEN;
    }

  g_assert_cmpint (n_ready_made, >=, 6);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);

  g_autoptr (SortieLibrary) library = sortie_library_load_game (&sortie_mustangs, &error);

  g_assert_no_error (error);
  content = sortie_library_get_content (library, &sortie_mustangs);
  charts = sortie_content_list (content, &mustangs_chart_cards).cards[0];

  g_test_add_func ("/content/mustangs/points", test_points);
  g_test_add_func ("/content/mustangs/variants", test_variants);
  g_test_add_func ("/content/mustangs/example-of-play", test_example_of_play);
  g_test_add_func ("/content/mustangs/impulses", test_impulses);
  g_test_add_func ("/content/mustangs/high-power-dive", test_high_power_dive);
  g_test_add_func ("/content/mustangs/better-symbols-are-shorter", test_better_symbols_are_shorter);
  g_test_add_func ("/content/mustangs/qualities", test_qualities);
  g_test_add_func ("/content/mustangs/historical-fights", test_historical_fights);

  return g_test_run ();
}
