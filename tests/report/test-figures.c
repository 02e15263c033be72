#include "expect.h"
#include "leader/events.h"
#include "report/report.h"

static SortieRoll
make_enemy_fire (int stressed, int damaged, int destroyed)
{
  SortieRoll roll;

  sortie_roll_init (&roll, SORTIE_ROLL (SITE_ATTACK), SORTIE_NOTHING, SORTIE_NOTHING,
                    SORTIE_OUTCOME (MISS));
  sortie_roll_set_numbers (&roll, (int[]){ stressed, damaged, destroyed }, 3);
  sortie_roll_add_band (&roll, stressed, SORTIE_OUTCOME (STRESSED), 0);
  sortie_roll_add_band (&roll, damaged - 1, SORTIE_OUTCOME (MINOR_DAMAGE), 0);
  sortie_roll_add_band (&roll, damaged, SORTIE_OUTCOME (DAMAGED), 0);
  sortie_roll_add_band (&roll, destroyed, SORTIE_OUTCOME (DESTROYED), 0);

  return roll;
}

static SortieRoll
make_attack (const int *numbers, int n_numbers)
{
  SortieRoll roll;

  sortie_roll_init (&roll, SORTIE_ROLL (WEAPON_ATTACK), SORTIE_NOTHING, SORTIE_NOTHING,
                    SORTIE_OUTCOME (MISS));
  sortie_roll_set_numbers (&roll, numbers, n_numbers);
  roll.counts_hits = TRUE;

  for (int i = 0; i < n_numbers; i++)
    sortie_roll_add_band (&roll, numbers[i], SORTIE_OUTCOME (HIT), i + 1);

  return roll;
}

static void
test_numbers (void)
{
  EXPECT_TEXT (sortie_report_signed (2), "+2");
  EXPECT_TEXT (sortie_report_signed (0), "0");
  EXPECT_TEXT (sortie_report_signed (-1), "−1");
  EXPECT_TEXT (sortie_report_numbers ((int[]){ SORTIE_DASH, -2, 7 }, 3), "– · −2 · 7");
}

static void
test_chance_never_rounds_to_certainty (void)
{
  EXPECT_TEXT (sortie_report_chance (0), "0%");
  EXPECT_TEXT (sortie_report_chance (0.001), "<1%");
  EXPECT_TEXT (sortie_report_chance (0.636), "64%");
  EXPECT_TEXT (sortie_report_chance (0.999), ">99%");
  EXPECT_TEXT (sortie_report_chance (0.7 + 0.2 + 0.1), "100%");
}

static void
test_arithmetic_of_two_dice (void)
{
  SortieRoll roll = make_enemy_fire (4, 6, 8);

  sortie_roll_add_modifier (&roll, SORTIE_CAUSE (ROBUSTNESS), 1);
  sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);
  roll.dice[0] = 9;
  roll.dice[1] = 4;
  sortie_roll_settle (&roll);

  EXPECT_TEXT (sortie_report_arithmetic (&roll),
               "9 or 4, keeps 4 + 1 Robustness = 5, against 4 · 6 · 8");
}

static void
test_arithmetic_of_one_die (void)
{
  SortieRoll roll = make_attack ((int[]){ 8 }, 1);

  roll.dice[0] = 2;
  sortie_roll_settle (&roll);
  EXPECT_TEXT (sortie_report_arithmetic (&roll), "2, needs 8");

  sortie_roll_add_modifier (&roll, SORTIE_CAUSE (GROUND), -3);
  sortie_roll_settle (&roll);
  EXPECT_TEXT (sortie_report_arithmetic (&roll), "2 − 3 Air to ground = −1, needs 8");

  sortie_roll_fix (&roll, 10);
  sortie_roll_settle (&roll);
  EXPECT_TEXT (sortie_report_arithmetic (&roll), "a sure 10 − 3 Air to ground = 7, needs 8");
}

static void
test_needs (void)
{
  SortieRoll bomb = make_attack ((int[]){ 7, 10 }, 2);
  SortieRoll guns = make_attack ((int[]){ 8 }, 1);
  SortieRoll never_only_stresses = make_enemy_fire (5, 6, 9);
  SortieRoll push;

  sortie_roll_init (&push, SORTIE_ROLL (PUSH), SORTIE_NOTHING, SORTIE_NOTHING,
                    SORTIE_OUTCOME (FATIGUE));
  sortie_roll_add_band (&push, 9, SORTIE_OUTCOME (SHIFT), 0);

  EXPECT_TEXT (sortie_report_roll_needs (&bomb), "1 hit on 7, 2 hits on 10");
  EXPECT_TEXT (sortie_report_roll_needs (&guns), "Hit on 8");
  EXPECT_TEXT (sortie_report_roll_needs (&never_only_stresses),
               "Minor Damage on 5, Damaged on 6, Destroyed on 9");
  EXPECT_TEXT (sortie_report_roll_needs (&push), "Fatigue up to 8, Extra shift on 9");

  sortie_roll_add_band (&push, 10, SORTIE_OUTCOME (SHIFT), 0);
  EXPECT_TEXT (sortie_report_roll_needs (&push), "Fatigue up to 8, Extra shift on 9");
}

static void
test_odds_leave_out_the_impossible (void)
{
  SortieRoll roll = make_enemy_fire (5, 8, 11);
  SortieOdds odds = { 0 };

  sortie_odds_add_roll (&odds, &roll);
  EXPECT_TEXT (sortie_report_odds (&odds),
               "Miss 40% · Stressed 20% · Minor Damage 10% · Damaged 30%");
}

static void
test_odds_of_a_salvo (void)
{
  SortieRoll roll = make_attack ((int[]){ 7, 10 }, 2);
  SortieOdds odds = { 0 };

  sortie_odds_add_roll (&odds, &roll);
  sortie_odds_add_roll (&odds, &roll);
  EXPECT_TEXT (sortie_report_odds (&odds),
               "Miss 36% · 1 hit 36% · 2 hits 21% · 3 hits 6% · 4 hits 1%");
  EXPECT_TEXT (sortie_report_odds_to_destroy (&odds, 2), "Miss 36% · 1 hit 36% · Destroyed 28%");
}

static void
test_odds_name_their_hazard (void)
{
  SortieRoll guns = make_attack ((int[]){ 8 }, 1);
  SortieOdds odds = { .has_hazard = TRUE, .hazard = make_enemy_fire (9, 12, 13) };

  sortie_odds_add_roll (&odds, &guns);
  EXPECT_TEXT (sortie_report_odds (&odds),
               "Miss 70% · Hit 30% — These odds hold if the enemy, who fires first, misses: "
               "Miss 80% · Stressed 20%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/figures/numbers", test_numbers);
  g_test_add_func ("/report/figures/chance", test_chance_never_rounds_to_certainty);
  g_test_add_func ("/report/figures/arithmetic-of-two-dice", test_arithmetic_of_two_dice);
  g_test_add_func ("/report/figures/arithmetic-of-one-die", test_arithmetic_of_one_die);
  g_test_add_func ("/report/figures/needs", test_needs);
  g_test_add_func ("/report/figures/odds", test_odds_leave_out_the_impossible);
  g_test_add_func ("/report/figures/odds-of-a-salvo", test_odds_of_a_salvo);
  g_test_add_func ("/report/figures/odds-with-a-hazard", test_odds_name_their_hazard);

  return g_test_run ();
}
