/* Single decisions with an evidently right answer. Each position has a short cast of cards made up
 * here, so that it does not move when the packs are tuned. */
#include "games.h"
#include "players/zero/forecast.h"
#include "zero/rolls.h"

#define LOW_ONLY (1U << SORTIE_ALTITUDE_LOW)
#define LEVEL                                                                                      \
  {                                                                                                \
    .xp = 5, .okay = { 4, TRUE, 1, 1, 1 }, .shaken = { 7, FALSE, -1, -1, 0 }                       \
  }

static const SortieWeaponCard bomb = { { { &sortie_weapon_cards, "bomb" } },
                                       SORTIE_WEAPON_TYPE_BOMB,
                                       .weight = 1,
                                       .numbers = { 7, 10 },
                                       .n_numbers = 2,
                                       .altitudes = LOW_ONLY };
static const SortieWeaponCard tank = { { { &sortie_weapon_cards, "tank" } },
                                       SORTIE_WEAPON_TYPE_TANK,
                                       .weight = 1 };
static const SortieAircraftCard fighter_type = { .weight = 1, .guns = 8, .agility = 2 };
static const SortieAircraftCard diver_type = {
  .weight = 2, .guns = 10, .mount = SORTIE_MOUNT_GUNNER, .traits = 1U << SORTIE_AIRCRAFT_TRAIT_DIVE
};
static const SortiePilotCard fighter_card = { { { &sortie_pilot_cards, "fighter" } },
                                              &fighter_type,
                                              { LEVEL } };
static const SortiePilotCard diver_card = { { { &sortie_pilot_cards, "diver" } },
                                            &diver_type,
                                            { LEVEL } };
static const SortieSiteCard deadly_gun = {
  { { &sortie_site_cards, "deadly" } }, { 3, 5, 7 }, 3, .altitudes = SORTIE_BOTH_ALTITUDES
};
static const SortieSiteCard feeble_gun = {
  { { &sortie_site_cards, "feeble" } }, { 10, 14, 16 }, 3, .altitudes = SORTIE_BOTH_ALTITUDES
};
static const SortieBanditCard bandit_card = { { { &sortie_bandit_cards, "bandit" } },
                                              .numbers = { 5, 8, 10 },
                                              .n_numbers = 3 };
static const SortieTargetCard depot = {
  { { &sortie_target_cards, "depot" } }, .hits = 3, .max_aircraft = 2, .vp = 5
};

typedef struct
{
  SortieGame *game;
  SortieCampaign *campaign;
  SortiePilot *fighter;
  SortiePilot *diver;
  SortieQuestion question;
} Scene;

/* A fighter, and a dive bomber with two bombs, High over the target in the third turn. */
static void
set_up (Scene *scene, gconstpointer unused)
{
  scene->game = new_campaign (MIDWAY, SORTIE_LENGTH_MEDIUM);
  scene->campaign = sortie_campaign_of (scene->game);
  scene->campaign->day = 1;
  scene->campaign->phase = SORTIE_PHASE_FAST;
  scene->campaign->mission->target = &depot;
  scene->campaign->mission->turn = 3;
  scene->fighter = sortie_squadron_add (scene->campaign->squadron, &fighter_card, 0);
  scene->diver = sortie_squadron_add (scene->campaign->squadron, &diver_card, 0);
  scene->fighter->flight = (SortieFlightState){ SORTIE_DUTY_FLYING };
  scene->diver->flight =
      (SortieFlightState){ SORTIE_DUTY_FLYING, .weapons = { &bomb, &bomb }, .n_weapons = 2 };
}

static void
tear_down (Scene *scene, gconstpointer unused)
{
  g_object_unref (scene->game);
}

static SortieRef
add_enemy (Scene *scene, gconstpointer card, SortieArea area)
{
  SortieMission *mission = scene->campaign->mission;
  SortieEnemy *enemy = &mission->enemies[mission->n_enemies++];

  *enemy = (SortieEnemy){ card, .area = area };

  return sortie_mission_ref_enemy (mission, enemy);
}

/* A question whose first action has @first_verb. */
static SortieQuestion *
pose (Scene *scene, SortieQuestionKind kind, SortieVerb first_verb)
{
  scene->question = (SortieQuestion){ .kind = (int)kind, .verbs = &sortie_verbs };
  SORTIE_OFFER (&scene->question, (int)first_verb);

  return &scene->question;
}

#define ASSERT_CHOICE(scene, id)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    SortieActionId chosen = sortie_question_get_action_id (                                        \
        &(scene)->question, sortie_autopilot ((scene)->game, &(scene)->question, NULL));           \
                                                                                                   \
    g_assert_cmpstr (chosen.text, ==, id);                                                         \
  }                                                                                                \
  G_STMT_END

static void
pose_fire (Scene *scene, SortieQuestionKind kind, const SortieSiteCard *gun)
{
  SortieQuestion *question = pose (scene, kind, SORTIE_VERB_DECLINE);

  question->subject = sortie_pilot_ref (scene->diver);
  question->object = add_enemy (scene, gun, SORTIE_AREA_CENTER);
  sortie_zero_enemy_roll (&question->roll,
                          sortie_mission_find_enemy (scene->campaign->mission, question->object),
                          scene->diver, 0);

  if (kind == SORTIE_QUESTION_EVADE)
    SORTIE_OFFER (question, SORTIE_VERB_EVADE, .amount = 1);
  else
    {
      SORTIE_OFFER (question, SORTIE_VERB_BOMB, question->subject, question->object);
      SORTIE_OFFER (question, SORTIE_VERB_SHOOT, sortie_pilot_ref (scene->fighter),
                    question->object);
    }
}

static void
test_evades_only_real_danger (Scene *scene, gconstpointer unused)
{
  pose_fire (scene, SORTIE_QUESTION_EVADE, &deadly_gun);
  ASSERT_CHOICE (scene, "evade");
  pose_fire (scene, SORTIE_QUESTION_EVADE, &feeble_gun);
  ASSERT_CHOICE (scene, "decline");
}

static void
test_suppresses_with_guns_not_bombs (Scene *scene, gconstpointer unused)
{
  scene->fighter->flight.altitude = scene->diver->flight.altitude = SORTIE_ALTITUDE_LOW;
  pose_fire (scene, SORTIE_QUESTION_SUPPRESS, &deadly_gun);
  ASSERT_CHOICE (scene, "shoot:fighter:site-1");
  pose_fire (scene, SORTIE_QUESTION_SUPPRESS, &feeble_gun);
  ASSERT_CHOICE (scene, "decline");
}

static void
test_keeps_spirit_for_the_worst (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_CANCEL, SORTIE_VERB_DECLINE);

  SORTIE_OFFER (question, SORTIE_VERB_SPIRIT);
  question->subject = sortie_pilot_ref (scene->diver);
  question->object = SORTIE_OUTCOME (STRESSED);
  ASSERT_CHOICE (scene, "decline");
  question->object = SORTIE_OUTCOME (DESTROYED);
  ASSERT_CHOICE (scene, "spirit");
}

static void
test_is_aggressive_when_it_counts (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_BOOST, SORTIE_VERB_ROLL);

  SORTIE_OFFER (question, SORTIE_VERB_AGGRESSION, .amount = 1);
  question->subject = sortie_pilot_ref (scene->diver);
  sortie_zero_weapon_roll (&question->roll, scene->diver, NULL, &bomb);
  ASSERT_CHOICE (scene, "aggression");

  /* A sure thing cannot be improved. */
  sortie_roll_add_modifier (&question->roll, SORTIE_CAUSE (RADIO), 9);
  ASSERT_CHOICE (scene, "roll");
}

static void
test_dives_only_over_the_target (Scene *scene, gconstpointer unused)
{
  SORTIE_OFFER (pose (scene, SORTIE_QUESTION_DIVE, SORTIE_VERB_DONE), SORTIE_VERB_DIVE,
                sortie_pilot_ref (scene->diver));
  ASSERT_CHOICE (scene, "dive:diver");
  scene->diver->flight.area = SORTIE_AREA_SOUTH_APPROACH;
  ASSERT_CHOICE (scene, "done");
}

static void
test_saves_bombs_for_the_target (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_ATTACK, SORTIE_VERB_DONE);
  SortieRef diver = sortie_pilot_ref (scene->diver);

  scene->diver->flight.altitude = SORTIE_ALTITUDE_LOW;
  SORTIE_OFFER (question, SORTIE_VERB_BOMB, diver,
                add_enemy (scene, &feeble_gun, SORTIE_AREA_CENTER));
  ASSERT_CHOICE (scene, "done");
  SORTIE_OFFER (question, SORTIE_VERB_BOMB, diver, sortie_ref_card (&depot));
  ASSERT_CHOICE (scene, "bomb:diver:depot");
}

static void
test_drops_the_tank_then_fights (Scene *scene, gconstpointer unused)
{
  static const SortieManeuverCard turn = {
    { { &sortie_maneuver_cards, "turn" } },
    { SORTIE_OUTCOME_NO_EFFECT, SORTIE_OUTCOME_NO_EFFECT, SORTIE_OUTCOME_GAIN_1,
      SORTIE_OUTCOME_GAIN_1 },
  };
  static const SortieManeuverCard aim = {
    { { &sortie_maneuver_cards, "aim" } },
    { SORTIE_OUTCOME_NO_EFFECT, SORTIE_OUTCOME_AIM_1, SORTIE_OUTCOME_AIM_2, SORTIE_OUTCOME_AIM_4 },
  };
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_ATTACK, SORTIE_VERB_DONE);
  SortieFlightState *flight = &scene->fighter->flight;
  SortieRef fighter = sortie_pilot_ref (scene->fighter);

  flight->foe = add_enemy (scene, &bandit_card, SORTIE_AREA_CENTER).number;
  SORTIE_OFFER (question, SORTIE_VERB_MANEUVER, fighter, sortie_ref_card (&turn));
  SORTIE_OFFER (question, SORTIE_VERB_MANEUVER, fighter, sortie_ref_card (&aim));

  flight->position = SORTIE_POSITION_TAILING;
  ASSERT_CHOICE (scene, "maneuver:fighter:aim");
  flight->position = SORTIE_POSITION_DISADVANTAGED;
  ASSERT_CHOICE (scene, "maneuver:fighter:turn");

  flight->weapons[flight->n_weapons++] = &tank;
  SORTIE_OFFER (question, SORTIE_VERB_JETTISON, fighter, sortie_ref_card (&tank));
  ASSERT_CHOICE (scene, "jettison:fighter:tank");
}

static void
test_engages_the_bandit (Scene *scene, gconstpointer unused)
{
  SORTIE_OFFER (pose (scene, SORTIE_QUESTION_ENGAGE, SORTIE_VERB_DONE), SORTIE_VERB_ENGAGE,
                sortie_pilot_ref (scene->fighter),
                add_enemy (scene, &bandit_card, SORTIE_AREA_CENTER));
  ASSERT_CHOICE (scene, "engage:fighter:bandit-1");
}

static void
test_comes_in_by_the_quiet_side (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_PLACE, SORTIE_VERB_DONE);

  scene->fighter->flight.duty = SORTIE_DUTY_NONE;
  scene->diver->flight.area = SORTIE_AREA_SOUTH;

  for (SortieArea area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    add_enemy (scene, area == SORTIE_AREA_EAST_APPROACH ? &feeble_gun : &deadly_gun, area);

  for (SortieArea area = SORTIE_AREA_NORTH; area < SORTIE_N_INNER_AREAS; area++)
    for (int altitude = SORTIE_ALTITUDE_LOW; altitude >= SORTIE_ALTITUDE_HIGH; altitude--)
      SORTIE_OFFER (question, SORTIE_VERB_PLACE, sortie_pilot_ref (scene->diver),
                    sortie_area_ref (area), sortie_ref_word (&sortie_altitudes, altitude));

  ASSERT_CHOICE (scene, "place:diver:east:high");

  /* A person's own placing stands. */
  scene->diver->flight.area = SORTIE_AREA_NORTHWEST;
  ASSERT_CHOICE (scene, "done");
}

static void
test_leaves_danger_once_empty (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_MOVE, SORTIE_VERB_DONE);

  for (SortieArea area = SORTIE_AREA_CENTER; area < SORTIE_AREA_WEST_APPROACH; area++)
    add_enemy (scene, &deadly_gun, area);
  for (SortieArea area = SORTIE_AREA_NORTH_APPROACH; area <= SORTIE_AREA_WEST_APPROACH; area++)
    SORTIE_OFFER (question, SORTIE_VERB_MOVE, sortie_pilot_ref (scene->diver),
                  sortie_area_ref (area));

  ASSERT_CHOICE (scene, "done");
  scene->diver->flight.n_weapons = 0;
  ASSERT_CHOICE (scene, "move:diver:west-approach");
}

static void
test_removes_the_worst_gun (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_REMOVE_ENEMY, SORTIE_VERB_REMOVE);

  scene->fighter->flight.area = scene->diver->flight.area = SORTIE_AREA_SOUTH;
  question->slots[0].subject = add_enemy (scene, &deadly_gun, SORTIE_AREA_NORTH_APPROACH);
  SORTIE_OFFER (question, SORTIE_VERB_REMOVE, add_enemy (scene, &feeble_gun, SORTIE_AREA_CENTER));
  SORTIE_OFFER (question, SORTIE_VERB_REMOVE, add_enemy (scene, &deadly_gun, SORTIE_AREA_CENTER));
  ASSERT_CHOICE (scene, "remove:site-3");
}

static void
test_drinks_sake_when_weary (Scene *scene, gconstpointer unused)
{
  SORTIE_OFFER (pose (scene, SORTIE_QUESTION_REST, SORTIE_VERB_DONE), SORTIE_VERB_SAKE);
  scene->campaign->day = sortie_campaign_get_duration (scene->campaign)->days - 1;
  scene->diver->flew_today = TRUE;
  ASSERT_CHOICE (scene, "done");
  scene->diver->stress = 6;
  ASSERT_CHOICE (scene, "sake");
}

static void
test_repairs_damage_first (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_REPAIR, SORTIE_VERB_DONE);

  SORTIE_OFFER (question, SORTIE_VERB_SERVICE, sortie_pilot_ref (scene->fighter));
  ASSERT_CHOICE (scene, "service:fighter");
  SORTIE_OFFER (question, SORTIE_VERB_OVERHAUL, sortie_pilot_ref (scene->diver));
  ASSERT_CHOICE (scene, "overhaul:diver");
}

static void
test_pushes_crews_on_the_last_night (Scene *scene, gconstpointer unused)
{
  SORTIE_OFFER (pose (scene, SORTIE_QUESTION_PUSH, SORTIE_VERB_DONE), SORTIE_VERB_PUSH,
                sortie_pilot_ref (scene->diver));
  scene->diver->minor_damage = TRUE;
  ASSERT_CHOICE (scene, "done");
  scene->campaign->day = sortie_campaign_get_duration (scene->campaign)->days - 1;
  ASSERT_CHOICE (scene, "push:diver");
}

static void
test_sharpens_an_ace_at_his_trade (Scene *scene, gconstpointer unused)
{
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_ACE, SORTIE_VERB_SHARPEN_AIR);

  SORTIE_OFFER (question, SORTIE_VERB_SHARPEN_GROUND);
  question->subject = sortie_pilot_ref (scene->fighter);
  ASSERT_CHOICE (scene, "sharpen-air");
  question->subject = sortie_pilot_ref (scene->diver);
  ASSERT_CHOICE (scene, "sharpen-ground");
}

static void
test_prefers_a_target_within_reach (Scene *scene, gconstpointer unused)
{
  static const SortieTargetCard fortress = {
    { { &sortie_target_cards, "fortress" } }, .hits = 30, .max_aircraft = 2, .vp = 9
  };
  static const SortieTargetCard hut = {
    { { &sortie_target_cards, "hut" } }, .hits = 1, .max_aircraft = 2, .vp = 3
  };
  SortieQuestion *question = pose (scene, SORTIE_QUESTION_TARGET, SORTIE_VERB_DOWN_TIME);

  scene->campaign->mission->target = NULL;
  scene->fighter->flight = scene->diver->flight = (SortieFlightState){ SORTIE_DUTY_NONE };
  SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (&fortress));
  SORTIE_OFFER (question, SORTIE_VERB_FLY, sortie_ref_card (&hut));
  ASSERT_CHOICE (scene, "fly:hut");

  scene->fighter->stress = scene->diver->stress = 9;
  ASSERT_CHOICE (scene, "down-time");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Scene *scene, gconstpointer unused);
  } tests[] = {
    { "/choices/evades-only-real-danger", test_evades_only_real_danger },
    { "/choices/suppresses-with-guns-not-bombs", test_suppresses_with_guns_not_bombs },
    { "/choices/keeps-spirit-for-the-worst", test_keeps_spirit_for_the_worst },
    { "/choices/is-aggressive-when-it-counts", test_is_aggressive_when_it_counts },
    { "/choices/dives-only-over-the-target", test_dives_only_over_the_target },
    { "/choices/saves-bombs-for-the-target", test_saves_bombs_for_the_target },
    { "/choices/drops-the-tank-then-fights", test_drops_the_tank_then_fights },
    { "/choices/engages-the-bandit", test_engages_the_bandit },
    { "/choices/comes-in-by-the-quiet-side", test_comes_in_by_the_quiet_side },
    { "/choices/leaves-danger-once-empty", test_leaves_danger_once_empty },
    { "/choices/removes-the-worst-gun", test_removes_the_worst_gun },
    { "/choices/drinks-sake-when-weary", test_drinks_sake_when_weary },
    { "/choices/repairs-damage-first", test_repairs_damage_first },
    { "/choices/pushes-crews-on-the-last-night", test_pushes_crews_on_the_last_night },
    { "/choices/sharpens-an-ace-at-his-trade", test_sharpens_an_ace_at_his_trade },
    { "/choices/prefers-a-target-within-reach", test_prefers_a_target_within_reach },
  };

  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Scene, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
