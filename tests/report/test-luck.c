#include "files/save.h"
#include "leader/events.h"
#include "played.h"
#include "report/luck.h"

static void
assert_verdict (const SortieFaces *faces, const char *start)
{
  g_autofree char *verdict = sortie_faces_tell_verdict (faces);

  g_assert_true (g_str_has_prefix (verdict, start));
}

/* With nine degrees of freedom, chi-squared passes 16.919 in 5% of cases, and 21.666 in 1%. */
static void
test_evenness (void)
{
  SortieFaces even = { { 10, 10, 10, 10, 10, 10, 10, 10, 10, 10 }, 100 };
  SortieFaces at_16_92 = { { 129, 71, 102, 98, 101, 99, 100, 100, 100, 100 }, 1000 };
  SortieFaces at_21_66 = { { 131, 69, 111, 89, 101, 99, 100, 100, 100, 100 }, 1000 };
  SortieFaces loaded = { { 55, 5, 5, 5, 5, 5, 5, 5, 5, 5 }, 100 };
  SortieFaces few = { { 49 }, 49 };

  g_assert_cmpfloat_with_epsilon (sortie_faces_test_evenness (&even), 1, 1e-9);
  g_assert_cmpfloat_with_epsilon (sortie_faces_test_evenness (&at_16_92), 0.05, 1e-4);
  g_assert_cmpfloat_with_epsilon (sortie_faces_test_evenness (&at_21_66), 0.01, 1e-4);
  g_assert_cmpfloat_with_epsilon (sortie_faces_get_mean (&even), 5.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (sortie_faces_get_margin (&even), 0.563, 1e-3);

  assert_verdict (&even, "Nothing here points to unfair dice.");
  assert_verdict (&at_21_66, "These dice are more uneven than usual.");
  assert_verdict (&loaded, "These dice are very uneven.");
  assert_verdict (&few, "It is too early");
}

/* An attack that hits on 6, with one die, the lower of two, or a fixed one. */
static void
add_attack (GArray *log, int die, int other_die, gboolean fixed)
{
  SortieRoll roll;

  sortie_roll_init (&roll, SORTIE_ROLL (GUN_ATTACK), SORTIE_NOTHING, SORTIE_NOTHING,
                    SORTIE_OUTCOME (MISS));
  sortie_roll_add_band (&roll, 6, SORTIE_OUTCOME (HIT), 1);
  sortie_roll_add_band (&roll, 9, SORTIE_OUTCOME (HIT), 2);
  if (other_die > 0)
    sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);

  roll.dice[0] = die;
  roll.dice[1] = other_die;
  roll.fixed = fixed;
  sortie_roll_settle (&roll);
  sortie_log_append (log, &(SortieEvent){ .roll = &roll });
}

static void
test_outcomes (void)
{
  g_autoptr (GArray) log = sortie_log_new ();

  for (int i = 0; i < 100; i++)
    add_attack (log, i < 30 ? 7 : 2, 0, FALSE);

  g_autoptr (SortieLuck) luck = sortie_luck_new (log);
  const SortieOutcomeTally *hits = &g_array_index (luck->outcomes, SortieOutcomeTally, 1);

  /* Of 100 fair coins, at most 39 show heads in 1.8% of cases, and at most 40 in 2.8%. */
  g_assert_cmpuint (luck->outcomes->len, ==, 2);
  g_assert_cmpint (hits->count, ==, 30);
  g_assert_cmpint (hits->n_rolls, ==, 100);
  g_assert_cmpfloat_with_epsilon (hits->expected, 50, 1e-9);
  g_assert_cmpint (hits->low, ==, 40);
  g_assert_cmpint (hits->high, ==, 60);
}

static void
test_kept_and_fixed_dice (void)
{
  g_autoptr (GArray) log = sortie_log_new ();

  add_attack (log, 9, 3, FALSE);
  add_attack (log, 10, 0, TRUE);

  g_autoptr (SortieLuck) luck = sortie_luck_new (log);

  g_assert_cmpint (luck->all.n_dice, ==, 2);
  g_assert_cmpfloat (sortie_faces_get_mean (&luck->all), ==, 6);
  g_assert_cmpfloat_with_epsilon (g_array_index (luck->outcomes, SortieOutcomeTally, 1).expected,
                                  0.25, 1e-9);
}

static SortieLuck *
count_luck (const SortieMatch *match)
{
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);

  return sortie_luck_new (chronicle->log);
}

static void
assert_odds_are_saved (SortieGame *start)
{
  g_autoptr (SortieMatch) match = play_out (start, 1);
  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  g_autoptr (SortieMatch) reread = sortie_save_parse (xml, "save", NULL, NULL);
  g_autoptr (SortieLuck) before = count_luck (match);
  g_autoptr (SortieLuck) after = count_luck (reread);

  g_assert_cmpint (after->n_without_odds, ==, 0);
  g_assert_cmpint (after->sides[0].n_dice, >, 0);
  g_assert_cmpint (after->sides[1].n_dice, >, 0);
  g_assert_cmpuint (after->outcomes->len, ==, before->outcomes->len);

  for (guint i = 0; i < after->outcomes->len; i++)
    g_assert_cmpfloat (g_array_index (after->outcomes, SortieOutcomeTally, i).expected, ==,
                       g_array_index (before->outcomes, SortieOutcomeTally, i).expected);
}

static void
test_odds_are_saved (void)
{
  assert_odds_are_saved (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT));
  assert_odds_are_saved (new_campaign (ABLE_ARCHER, SORTIE_LENGTH_SHORT));
  assert_odds_are_saved (new_mustangs ("mustangs/rabaul-1944", 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/luck/evenness", test_evenness);
  g_test_add_func ("/report/luck/outcomes", test_outcomes);
  g_test_add_func ("/report/luck/kept-and-fixed-dice", test_kept_and_fixed_dice);
  g_test_add_func ("/report/luck/odds-are-saved", test_odds_are_saved);

  return g_test_run ();
}
