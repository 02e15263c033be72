#include "core/odds.h"
#include "core/random.h"

extern const SortieKind words;

SORTIE_DEFINE_VOCABULARY (words, "word", { &words, "miss" }, { &words, "hit" });

/* 1 hit on 7, 2 hits on 10. */
static SortieRoll
make_bomb (int modifier)
{
  SortieRef miss = sortie_ref_word (&words, 0);
  SortieRef hit = sortie_ref_word (&words, 1);
  SortieRoll roll;

  sortie_roll_init (&roll, hit, SORTIE_NOTHING, SORTIE_NOTHING, miss);
  sortie_roll_add_band (&roll, 7, hit, 1);
  sortie_roll_add_band (&roll, 10, hit, 2);
  sortie_roll_add_modifier (&roll, hit, modifier);
  roll.counts_hits = TRUE;

  return roll;
}

static void
assert_chances_match_throws (SortieRoll roll)
{
  double chances[SORTIE_MAX_BANDS];
  int n_throws[3] = { 0 };

  sortie_roll_get_chances (&roll, chances);

  for (int i = 0; i < 100; i++)
    {
      roll.dice[0] = 1 + i / 10;
      roll.dice[1] = 1 + i % 10;
      sortie_roll_settle (&roll);
      n_throws[roll.hits]++;
    }

  for (int hits = 0; hits < 3; hits++)
    g_assert_cmpfloat_with_epsilon (chances[hits], n_throws[hits] / 100.0, 1e-12);
}

static void
test_chances_are_those_of_every_throw (void)
{
  for (int modifier = -5; modifier <= 10; modifier++)
    {
      SortieRoll roll = make_bomb (modifier);

      assert_chances_match_throws (roll);
      sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_HIGHEST);
      assert_chances_match_throws (roll);
      sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);
      assert_chances_match_throws (roll);
    }
}

static void
test_salvo_adds_hits (void)
{
  SortieRoll bomb = make_bomb (0);
  SortieRoll sure = make_bomb (-1);
  SortieOdds odds = { .n_rolls = 0 };
  const double expected[] = { 0, 0.36, 0.36, 0.21, 0.06, 0.01, 0 };

  sortie_roll_fix (&sure, 10);
  sortie_odds_add_roll (&odds, &bomb);
  sortie_odds_add_roll (&odds, &bomb);
  sortie_odds_add_roll (&odds, &sure);

  g_assert_cmpint (odds.max_hits, ==, 6);

  for (gsize hits = 0; hits < G_N_ELEMENTS (expected); hits++)
    g_assert_cmpfloat_with_epsilon (odds.hits[hits], expected[hits], 1e-12);

  g_assert_cmpfloat_with_epsilon (sortie_odds_of_at_least (&odds, 4), 0.07, 1e-12);
}

static void
test_surplus_modifiers_still_count (void)
{
  SortieRoll roll = make_bomb (0);

  for (int i = 1; i <= SORTIE_MAX_MODIFIERS + 4; i++)
    sortie_roll_add_modifier (&roll, (SortieRef){ &words.terms[0], i }, 1);

  g_assert_cmpint (roll.n_modifiers, ==, SORTIE_MAX_MODIFIERS);
  g_assert_cmpint (sortie_roll_sum_modifiers (&roll), ==, SORTIE_MAX_MODIFIERS + 4);
}

/* Saves depend on these never changing. They are SplitMix64's first numbers for the seed 0. */
static void
test_generator_is_splitmix (void)
{
  const guint64 expected[] = {
    G_GUINT64_CONSTANT (0xe220a8397b1dcdaf),
    G_GUINT64_CONSTANT (0x6e789e6aa1b965f4),
    G_GUINT64_CONSTANT (0x06c45d188009454f),
  };
  SortieRandom random = { .seed = 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpuint (sortie_random_below (&random, G_MAXINT), ==, expected[i] % G_MAXINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/roll/chances-are-those-of-every-throw", test_chances_are_those_of_every_throw);
  g_test_add_func ("/roll/salvo-adds-hits", test_salvo_adds_hits);
  g_test_add_func ("/roll/surplus-modifiers-still-count", test_surplus_modifiers_still_count);
  g_test_add_func ("/random/splitmix", test_generator_is_splitmix);

  return g_test_run ();
}
