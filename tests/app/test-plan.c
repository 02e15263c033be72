/* What is agreed before a game of Mustangs is what the game starts with. */
#include "app/mustangs/muster/force-choices.h"
#include "app/mustangs/muster/plan.h"
#include "files/library.h"
#include "mustangs/mustangs.h"
#include "players/advisor.h"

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

/* A friend leaves the selection open. The Allies are the first to select. */
static SortieMatch *
start_selection (SortiePlan *plan)
{
  plan->seating.sitters[MUSTANGS_SEAT_AXIS] = SORTIE_SITTER_FRIEND;

  for (guint64 seed = 1;; seed++)
    {
      g_autoptr (SortieMatch) match = sortie_plan_start (plan, seed, NULL, NULL);

      if (sortie_match_get_question (match)->seat == MUSTANGS_SEAT_ALLIES)
        return g_steal_pointer (&match);
    }
}

static SortieForce
new_pair (const SortiePlan *plan, const char *id, MustangsQuality first, MustangsQuality second)
{
  const MustangsFighter *fighter = find_fighter (plan, id);

  return (SortieForce){ { { fighter, first }, { fighter, second } }, 2 };
}

static GArray *
rank (const SortieMatch *match, const SortieForce *enemy)
{
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  g_autoptr (SortieForceChoices) choices = sortie_force_choices_new (dilemma->game, enemy, NULL);
  g_autoptr (SortieSearch) search = sortie_search_new_between (dilemma, choices->courses, 1);

  sortie_search_run (search, &(SortieEffort){ .playouts = 100 });

  return sortie_search_rank (search);
}

/* The box has seven Allied types, and two counters of each. */
static void
test_advice_keeps_aircraft (void)
{
  SortiePlan plan = new_plan ("mustangs/basic");
  SortieForce kept = new_pair (&plan, "f6f-3", MUSTANGS_QUALITY_AVERAGE, MUSTANGS_QUALITY_AVERAGE);

  plan.options = 1U << MUSTANGS_OPTION_MULTI_PLAYER;
  plan.terms[SORTIE_PLAN_ALLIED_PLAYERS] = mustangs_ref_number (&mustangs_counts, 2);

  g_autoptr (SortieMatch) match = start_selection (&plan);
  const SortieGame *game = sortie_match_get_game (match);

  sortie_force_select (&kept, match);

  g_autoptr (SortieForceChoices) fills = sortie_force_choices_new (game, &(SortieForce){ 0 }, NULL);

  g_assert_cmpuint (fills->forces->len, ==, 6);

  for (guint i = 0; i < fills->forces->len; i++)
    {
      SortieForce force = g_array_index (fills->forces, SortieForce, i);
      SortieForce first = sortie_force_take_type (&force);

      g_assert_true (sortie_force_equal (&first, &kept));
      g_assert_cmpint (force.n_picks, ==, 2);
    }

  sortie_force_complete (&kept, match);

  g_autoptr (SortieForceChoices) swaps = sortie_force_choices_new (game, &(SortieForce){ 0 }, NULL);

  g_assert_cmpuint (swaps->forces->len, ==, 1 + 2 * 5);
}

/* The playouts start at the enemy's question, and must still speak for the Allies. */
static void
test_advice_reckons_with_enemy (void)
{
  SortiePlan plan = new_plan ("mustangs/basic");
  SortieForce weak = new_pair (&plan, "a6m5a", MUSTANGS_QUALITY_GREEN, MUSTANGS_QUALITY_GREEN);

  plan.options = 1U << MUSTANGS_OPTION_PILOT_QUALITY;

  g_autoptr (SortieMatch) match = start_selection (&plan);
  SortieForce aces = new_pair (&plan, "p-47d", MUSTANGS_QUALITY_ACE, MUSTANGS_QUALITY_ACE);

  sortie_force_select (&aces, match);

  g_autoptr (GArray) ranking = rank (match, &weak);
  const SortieAdvice *advised = &g_array_index (ranking, SortieAdvice, 0);

  g_assert_cmpfloat (advised->value, >, 0);
  g_assert_cmpfloat (advised->chances.success, >, advised->chances.loss);
}

static void
test_advice_keeps_pilots_secret (void)
{
  double values[2];

  for (int i = 0; i < 2; i++)
    {
      SortiePlan plan = new_plan ("mustangs/basic");
      MustangsQuality quality = i == 0 ? MUSTANGS_QUALITY_ACE : MUSTANGS_QUALITY_GREEN;
      SortieForce allies = new_pair (&plan, "p-51d", quality, quality);

      plan.options = 1U << MUSTANGS_OPTION_PILOT_QUALITY | 1U << MUSTANGS_OPTION_UMPIRE;

      g_autoptr (SortieMatch) match = start_selection (&plan);

      sortie_match_choose (match, sortie_force_select (&allies, match), SORTIE_ENTRY_ORDER);

      g_autoptr (GArray) ranking = rank (match, &(SortieForce){ 0 });

      values[i] = g_array_index (ranking, SortieAdvice, 0).value;
    }

  g_assert_cmpfloat (values[0], ==, values[1]);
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
  g_test_add_func ("/plan/advice-keeps-aircraft", test_advice_keeps_aircraft);
  g_test_add_func ("/plan/advice-reckons-with-enemy", test_advice_reckons_with_enemy);
  g_test_add_func ("/plan/advice-keeps-pilots-secret", test_advice_keeps_pilots_secret);
  g_test_add_func ("/plan/change-sides", test_change_sides);

  return g_test_run ();
}
