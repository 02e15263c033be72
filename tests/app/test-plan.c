/* What is agreed before a game of Mustangs is what the game starts with. */
#include "app/mustangs/muster/plan.h"
#include "files/library.h"
#include "mustangs/mustangs.h"

static SortieLibrary *library;

static SortiePlan
new_plan (const char *id)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);

  return sortie_plan_new (scenario->content, (const MustangsScenario *)scenario->card,
                          MUSTANGS_ALLIES);
}

static const MustangsFighter *
find_fighter (const SortiePlan *plan, const char *id)
{
  return sortie_content_find (plan->content, &mustangs_fighter_cards, id);
}

static void
assert_is_settled (const SortiePlan *plan)
{
  g_autoptr (SortieMatch) match = sortie_plan_start (plan, 1, NULL, NULL);
  const SortieQuestion *question = sortie_match_get_question (match);

  g_assert_cmpint (sortie_plan_find_term (sortie_match_get_game (match), question), ==, -1);
  g_assert_cmpint (question->kind, !=, MUSTANGS_ASK_SELECT);
}

static void
test_defaults_settle_everything (void)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  for (guint i = 0; i < scenarios->len; i++)
    {
      SortiePlan plan = new_plan (((const SortieScenario *)scenarios->pdata[i])->id);

      assert_is_settled (&plan);

      for (int option = 0; option < MUSTANGS_N_OPTIONS; option++)
        if (option != MUSTANGS_OPTION_UMPIRE
            && sortie_rules_offer_option (&sortie_mustangs, &plan.scenario->card, option))
          plan.options |= 1U << option;

      assert_is_settled (&plan);
    }
}

static void
test_basic_game_is_an_even_match (void)
{
  SortiePlan plan = new_plan ("mustangs/basic");
  g_autoptr (SortieMatch) match = sortie_plan_start (&plan, 1, NULL, NULL);
  const MustangsFight *fight = mustangs_fight_of (sortie_match_get_game (match));

  g_assert_cmpstr (sortie_force_of (fight, MUSTANGS_ALLIES).picks[1].fighter->card.term.id, ==,
                   "p-51d");
  g_assert_cmpstr (sortie_force_of (fight, MUSTANGS_AXIS).picks[1].fighter->card.term.id, ==,
                   "fw-190d-9");
}

/* A P-51B is worth 11 points; an ace adds 2, and a green pilot takes off 2. */
static void
test_forces_are_kept (void)
{
  SortiePlan plan = new_plan ("mustangs/unequal-numbers");
  const MustangsFighter *mustang = find_fighter (&plan, "p-51b");

  plan.terms[SORTIE_PLAN_POINTS] = mustangs_ref_number (&mustangs_counts, 22);
  plan.forces[MUSTANGS_ALLIES] =
      (SortieForce){ { { mustang, MUSTANGS_QUALITY_ACE }, { mustang, MUSTANGS_QUALITY_GREEN } },
                     2 };

  /* Either side may win the roll, and choose first. */
  for (guint64 seed = 1; seed <= 6; seed++)
    {
      g_autoptr (SortieMatch) match = sortie_plan_start (&plan, seed, NULL, NULL);
      const MustangsFight *fight = mustangs_fight_of (sortie_match_get_game (match));
      SortieForce force = sortie_force_of (fight, MUSTANGS_ALLIES);

      g_assert_cmpint (force.n_picks, ==, 2);
      g_assert_true (force.picks[0].fighter == mustang && force.picks[1].fighter == mustang);
      g_assert_cmpint (force.picks[0].quality, ==, MUSTANGS_QUALITY_ACE);
      g_assert_cmpint (force.picks[1].quality, ==, MUSTANGS_QUALITY_GREEN);
      g_assert_cmpint (mustangs_fight_sum_prices (fight, MUSTANGS_AXIS), ==, 22);
    }
}

static void
test_secret_forces_are_left_open (void)
{
  SortiePlan plan = new_plan ("mustangs/basic");

  plan.options = 1U << MUSTANGS_OPTION_UMPIRE;

  g_autoptr (SortieMatch) match = sortie_plan_start (&plan, 1, NULL, NULL);
  const SortieQuestion *question = sortie_match_get_question (match);

  g_assert_cmpint (question->kind, ==, MUSTANGS_ASK_SELECT);
  g_assert_cmpint (mustangs_fight_of (sortie_match_get_game (match))->n_units, ==, 0);

  const char *id = question->seat == MUSTANGS_SEAT_ALLIES ? "p-51d" : "me-262";
  SortieForce single = { { { find_fighter (&plan, id), MUSTANGS_QUALITY_AVERAGE } }, 1 };

  g_assert_cmpint (sortie_force_select (&single, match)->refusal, ==, MUSTANGS_REASON_NEEDS_PAIR);
}

static void
test_change_sides (void)
{
  SortiePlan plan = new_plan ("mustangs/rabaul-1944");

  plan.seating.sitters[MUSTANGS_SEAT_AXIS] = SORTIE_SITTER_HARD;
  sortie_plan_change_sides (&plan);

  g_autoptr (SortieMatch) match = sortie_plan_start (&plan, 1, NULL, NULL);
  const SortieSeating *seating = &sortie_match_get_history (match)->seating;

  g_assert_cmpint (seating->sitters[MUSTANGS_SEAT_ALLIES], ==, SORTIE_SITTER_HARD);
  g_assert_cmpint (seating->sitters[MUSTANGS_SEAT_AXIS], ==, SORTIE_SITTER_PERSON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (SortieLibrary) loaded = library = sortie_library_load_game (&sortie_mustangs, NULL);

  g_test_add_func ("/plan/defaults-settle-everything", test_defaults_settle_everything);
  g_test_add_func ("/plan/basic-game-is-an-even-match", test_basic_game_is_an_even_match);
  g_test_add_func ("/plan/forces-are-kept", test_forces_are_kept);
  g_test_add_func ("/plan/secret-forces-are-left-open", test_secret_forces_are_left_open);
  g_test_add_func ("/plan/change-sides", test_change_sides);

  return g_test_run ();
}
