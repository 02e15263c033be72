/* The exact words of a sample from each family, with cards made for the purpose. */
#include "expect.h"
#include "fulcrum/fulcrum.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "report/cards.h"
#include "report/report.h"
#include "zero/zero.h"

static const SortiePilotCard kuma = { { { &sortie_pilot_cards, "kuma", "Kuma" } } };
static const SortieAircraftCard corsair = { .service = SORTIE_SERVICE_ALLIED };
static const SortiePilotCard yank = { { { &sortie_pilot_cards, "yank", "Yank" } }, &corsair };
static const SortieTargetCard carrier = { { { &sortie_target_cards, "carrier",
                                              "Fleet Carrier" } } };
static const SortieBanditCard wildcat = { { { &sortie_bandit_cards, "f4f", "F4F" } },
                                          .rank = SORTIE_RANK_VETERAN };
static const SortieSiteCard gun = { { { &sortie_site_cards, "20mm", "20 mm" } },
                                    .numbers = { 5, 8, 11 },
                                    .n_numbers = 3,
                                    .altitudes = 1U << SORTIE_ALTITUDE_LOW };
static const SortieWeaponCard bomb = { { { &sortie_weapon_cards, "bomb", "500 lb Bomb" } },
                                       .weight = 1,
                                       .altitudes = 1U << SORTIE_ALTITUDE_LOW };

static const SortiePilotCard onyx = { { { &sortie_pilot_cards, "onyx", "Onyx 102",
                                          SORTIE_FULCRUM_MARK } } };
static const SortieBanditCard eagle = { { { &sortie_bandit_cards, "f-15", "F-15",
                                            SORTIE_FULCRUM_MARK } } };
static const SortieSiteCard hawk = { { { &sortie_site_cards, "hawk", "Hawk",
                                         SORTIE_FULCRUM_MARK } },
                                     .numbers = { 5, 9, 11 },
                                     .n_numbers = 3 };

#define CARD(name) ((SortieRef){ &(name).card.term, 0 })
#define COUNTER(name, number) ((SortieRef){ &(name).card.term, (number) })
#define EVENT(kind, ...)                                                                           \
  (&(SortieEvent){ sortie_ref_word (&sortie_events, SORTIE_EVENT_##kind), __VA_ARGS__ })

typedef struct
{
  SortieContent *content;
  SortieGame *game;
  SortieQuestion question;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->content = sortie_content_new ();
  f->game = sortie_game_new_blank (data != NULL ? data : &sortie_zero_leader.rules, f->content);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->game);
  sortie_content_unref (f->content);
}

static void
test_events (void)
{
  const SortieEvent *tailing = EVENT (POSITION_CHANGED, CARD (kuma), COUNTER (wildcat, 1),
                                      sortie_ref_word (&sortie_positions, SORTIE_POSITION_TAILING));
  const SortieEvent *day = EVENT (DAY_BEGAN, .amount = 2, .total = 4);

  EXPECT_TEXT (sortie_report_event (tailing), "Kuma turns onto the F4F’s tail.");
  g_assert_cmpint (sortie_report_tone (tailing), ==, SORTIE_TONE_GOOD);
  g_assert_cmpint (sortie_report_heading_level (tailing), ==, 0);

  EXPECT_TEXT (sortie_report_event (EVENT (SHOT_DOWN, CARD (yank))),
               "Yank’s aircraft is destroyed, and he bails out.");

  EXPECT_TEXT (sortie_report_event (day), "Day 2 of 4");
  g_assert_cmpint (sortie_report_heading_level (day), ==, 1);

  EXPECT_TEXT (sortie_report_event (EVENT (ENEMY_DESTROYED, CARD (kuma), COUNTER (gun, 2))),
               "Kuma knocks out the 20 mm site.");
  EXPECT_TEXT (sortie_report_event (EVENT (STRESS, CARD (kuma), .detail = SORTIE_CAUSE (COOL),
                                           .amount = -1, .total = 3)),
               "Kuma: stress −1 (Cool), now 3.");
}

static void
test_rolls (void)
{
  SortieRoll roll = { SORTIE_ROLL (WEAPON_ATTACK), CARD (kuma), CARD (carrier), CARD (bomb),
                      .outcome = SORTIE_OUTCOME (MISS) };
  SortieEvent event = { sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_ROLL),
                        .roll = &roll };

  EXPECT_TEXT (sortie_report_roll_title (&roll), "500 lb Bomb at Fleet Carrier");
  EXPECT_TEXT (sortie_report_event (&event), "Kuma’s 500 lb Bomb misses the target.");

  roll = (SortieRoll){ SORTIE_ROLL (BANDIT_MANEUVER), .outcome = SORTIE_OUTCOME (GAIN_2) };
  g_assert_cmpint (sortie_report_tone (&event), ==, SORTIE_TONE_WORRYING);
  roll.kind = SORTIE_ROLL (MANEUVER);
  g_assert_cmpint (sortie_report_tone (&event), ==, SORTIE_TONE_GOOD);
}

static void
test_name_is_not_a_format (void)
{
  SortiePilotCard pilot = { { { &sortie_pilot_cards, "odd", "100%s <b>%n" } } };

  EXPECT_TEXT (sortie_report_event (EVENT (PILOT_DIVED, CARD (pilot))),
               "100%s <b>%n dives to Low.");
}

static void
test_effects (void)
{
  SortieEffects effects = { .n_effects = 0 };

  EXPECT_TEXT (sortie_report_effects (&effects, SORTIE_LIST_RULE), "No effect.");

  SortieSkillCard skill = { .rule = { .effects = { { SORTIE_EFFECT_MAX_SPIRIT, 1 } },
                                      .n_effects = 1 } };

  EXPECT_TEXT (sortie_report_skill (&skill), "+1 Samurai Spirit.");
  skill.sides = 1U << SORTIE_SIDE_ALLIES;
  EXPECT_TEXT (sortie_report_skill (&skill), "+1 Gung Ho.");

  effects.effects[effects.n_effects++] =
      (SortieEffect){ SORTIE_EFFECT_STRESS, 2, SORTIE_WHO_RANDOM };
  effects.effects[effects.n_effects++] =
      (SortieEffect){ SORTIE_EFFECT_SITE_ATTACK, -1, .provisos = 1U << SORTIE_PROVISO_HIGH };
  EXPECT_TEXT (sortie_report_effects (&effects, SORTIE_LIST_OVER_TARGET),
               "One pilot at random: +2 stress. Sites attack at −1 (only at High altitude).");
  EXPECT_TEXT (sortie_report_effect (&(SortieEffect){ SORTIE_EFFECT_TURNS, 1 }, SORTIE_LIST_REWARD),
               "Next mission: +1 turn over the target.");
}

static void
test_facts (void)
{
  g_autoptr (GArray) facts = sortie_report_card_facts (&gun.card);

  g_assert_cmpuint (facts->len, ==, 3);
  g_assert_cmpstr (g_array_index (facts, SortieFact, 0).label, ==,
                   "Stressed · Damaged · Destroyed");
  g_assert_cmpstr (g_array_index (facts, SortieFact, 0).value, ==, "5 · 8 · 11");
  g_assert_cmpstr (g_array_index (facts, SortieFact, 2).value, ==, "Low");
}

static void
test_buttons (Fixture *f, gconstpointer data)
{
  SortieMission *mission = sortie_campaign_of (f->game)->mission;
  SortieAction done = { SORTIE_VERB_DONE };
  SortieAction evade = { SORTIE_VERB_EVADE, .amount = 1 };

  f->question.kind = SORTIE_QUESTION_FLIGHT;
  EXPECT_TEXT (sortie_report_action_briefly (f->game, &f->question, &done), "Take Off");

  f->question.kind = SORTIE_QUESTION_SALVO;
  mission->salvo[mission->n_salvo++] = (SortieShot){ &bomb };
  mission->salvo[mission->n_salvo++] = (SortieShot){ &bomb };
  EXPECT_TEXT (sortie_report_action_briefly (f->game, &f->question, &done), "Drop 2 Bombs");

  f->question.kind = SORTIE_QUESTION_EVADE;
  f->question.subject = CARD (kuma);
  f->question.object = COUNTER (gun, 1);
  EXPECT_TEXT (sortie_report_prompt (f->game, &f->question),
               "The 20 mm site fires at Kuma. Evade?");
  EXPECT_TEXT (sortie_report_action_briefly (f->game, &f->question, &evade), "Evade (+1 stress)");
}

static void
test_hint_warns_of_old_damage (Fixture *f, gconstpointer data)
{
  SortiePilot *pilot =
      sortie_squadron_add (sortie_campaign_of (f->game)->squadron, &kuma, SORTIE_RANK_GREEN);

  f->question.kind = SORTIE_QUESTION_EVADE;
  f->question.subject = CARD (kuma);
  EXPECT_TEXT (sortie_report_hint (f->game, &f->question),
               "Evading makes the enemy roll two dice and take the lower.");

  pilot->damaged = TRUE;
  EXPECT_TEXT (sortie_report_hint (f->game, &f->question),
               "A second Damaged would destroy this aircraft. Evading makes the enemy roll two "
               "dice and take the lower.");
}

static void
test_like_enemies_are_told_apart (Fixture *f, gconstpointer data)
{
  SortieMission *mission = sortie_campaign_of (f->game)->mission;
  SortieAction shoot = { SORTIE_VERB_SHOOT, CARD (kuma), COUNTER (wildcat, 1) };

  f->question.kind = SORTIE_QUESTION_ATTACK;
  mission->enemies[mission->n_enemies++] = (SortieEnemy){ &wildcat.card };
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &shoot), "Kuma: fire at Veteran F4F");

  mission->enemies[mission->n_enemies++] = (SortieEnemy){ &wildcat.card, .area = SORTIE_AREA_EAST };
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &shoot),
               "Kuma: fire at Veteran F4F (Center)");

  mission->enemies[1].area = SORTIE_AREA_CENTER;
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &shoot),
               "Kuma: fire at Veteran F4F (Center, no. 1)");
}

static void
test_refusals_give_figures (Fixture *f, gconstpointer data)
{
  SortieAction far = { SORTIE_VERB_BOMB, CARD (kuma), CARD (carrier),
                       CARD (bomb),      2,           SORTIE_REASON_OUT_OF_RANGE };
  SortieAction dear = { SORTIE_VERB_REST, .amount = 5, .refusal = SORTIE_REASON_TOO_DEAR };

  sortie_campaign_of (f->game)->so = 3;
  f->question.kind = SORTIE_QUESTION_ATTACK;
  EXPECT_TEXT (sortie_report_refusal (f->game, &f->question, &far),
               "Out of range: the 500 lb Bomb reaches 0 areas, and this is 2 away");
  EXPECT_TEXT (sortie_report_refusal (f->game, &f->question, &dear),
               "It costs 5 Special Option points, and you have 3");

  /* The distance in its amount is not taken for a cost. */
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &far),
               "Kuma: drop bombs on Fleet Carrier");
}

static void
test_shared_terms_follow_the_game (void)
{
  SortieRef damaged = sortie_ref_word (&sortie_wears, SORTIE_WEAR_DAMAGED);
  SortieEffect ambush = { SORTIE_EFFECT_AMBUSH, 1, .site = &gun };

  EXPECT_TEXT (sortie_report_effect (&ambush, SORTIE_LIST_HOME_BOUND),
               "With no chance to evade, a random aircraft faces 1 attack (5 · 8 · 11).");
  ambush.site = &hawk;
  EXPECT_TEXT (sortie_report_effect (&ambush, SORTIE_LIST_HOME_BOUND),
               "A random aircraft faces 1 attack (5 · 9 · 11) that no weapon can cancel.");

  EXPECT_TEXT (sortie_report_event (EVENT (WEAR, CARD (kuma), damaged, .amount = 1)),
               "Kuma’s aircraft is Damaged.");
  EXPECT_TEXT (sortie_report_event (EVENT (WEAR, CARD (onyx), damaged, .amount = 1)),
               "Onyx 102’s aircraft is Damaged, and can no longer fight.");

  g_assert_nonnull (
      strstr (sortie_report_explain_in (&sortie_zero_leader.rules, damaged), "maneuver"));
  g_assert_null (
      strstr (sortie_report_explain_in (&sortie_fulcrum_leader.rules, damaged), "maneuver"));
}

/* Suppression costs stress in Zero Leader alone, and only its bandits have a rank. */
static void
test_fulcrum_actions (Fixture *f, gconstpointer data)
{
  SortieCampaign *campaign = sortie_campaign_of (f->game);
  SortieAction shoot = { SORTIE_VERB_SHOOT, CARD (onyx), COUNTER (eagle, 1) };
  SortieAction move = { SORTIE_VERB_MOVE, CARD (onyx), sortie_area_ref (SORTIE_AREA_CENTER),
                        sortie_ref_word (&sortie_altitudes, SORTIE_ALTITUDE_LOW) };

  sortie_squadron_add (campaign->squadron, &onyx, SORTIE_RANK_GREEN);
  campaign->mission->enemies[campaign->mission->n_enemies++] = (SortieEnemy){ &eagle.card };
  f->question.kind = SORTIE_QUESTION_SUPPRESS;
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &shoot),
               "Onyx 102: suppress F-15 with cannon");

  f->question.kind = SORTIE_QUESTION_MOVE;
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &move), "Onyx 102: descend to Low");
  move.object = sortie_area_ref (SORTIE_AREA_EAST_APPROACH);
  EXPECT_TEXT (sortie_report_action (f->game, &f->question, &move),
               "Onyx 102: fly to the East approach at Low");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/sentences/events", test_events);
  g_test_add_func ("/report/sentences/rolls", test_rolls);
  g_test_add_func ("/report/sentences/name-is-not-a-format", test_name_is_not_a_format);
  g_test_add_func ("/report/sentences/effects", test_effects);
  g_test_add_func ("/report/sentences/facts", test_facts);
  g_test_add ("/report/sentences/buttons", Fixture, NULL, set_up, test_buttons, tear_down);
  g_test_add ("/report/sentences/hint", Fixture, NULL, set_up, test_hint_warns_of_old_damage,
              tear_down);
  g_test_add ("/report/sentences/like-enemies", Fixture, NULL, set_up,
              test_like_enemies_are_told_apart, tear_down);
  g_test_add ("/report/sentences/refusals", Fixture, NULL, set_up, test_refusals_give_figures,
              tear_down);
  g_test_add_func ("/report/sentences/shared-terms", test_shared_terms_follow_the_game);
  g_test_add ("/report/sentences/fulcrum-actions", Fixture, &sortie_fulcrum_leader.rules, set_up,
              test_fulcrum_actions, tear_down);

  return g_test_run ();
}
