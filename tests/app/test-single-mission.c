#include "app/leader/single/single-mission.h"
#include "app/orders.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"
#include "report/honors.h"

static SortieLibrary *library;

static SortieSingleMission
make_mission (const char *theater, const char *target)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, theater);

  return (
      SortieSingleMission){ scenario->rules, scenario->content, (const SortieSheet *)scenario->card,
                            sortie_content_find (scenario->content, &sortie_target_cards, target) };
}

/* The first pilot of @aircraft. */
static void
add_flyer (SortieSingleMission *mission, const char *aircraft, SortieRank rank)
{
  SortieCardList pilots = sortie_content_list (mission->content, &sortie_pilot_cards);
  const SortiePilotCard *const *pilot = (const SortiePilotCard *const *)pilots.cards;

  while (!g_str_equal ((*pilot)->aircraft->card.term.id, aircraft))
    pilot++;

  mission->flight[mission->n_flight++] = (SortieFlyer){ *pilot, rank };
}

static SortieMatch *
reload (SortieMatch *match)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  SortieMatch *loaded = sortie_save_parse (xml, "mission.xml", NULL, &error);

  g_assert_no_error (error);

  return loaded;
}

/* It has its theater's id and length, but must not rank among that campaign's games. */
static void
check_records (const SortieMatch *match)
{
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_new_for_sitters (match);
  g_autoptr (SortieDigest) digest = sortie_digest_new (chronicle, "mission.xml");

  g_assert_true (sortie_game_is_over (chronicle->game));
  g_assert_cmpuint (chronicle->careers->len, >, 0);
  g_assert_false (digest->has_score);
  g_assert_cmpuint (digest->veterans->len, ==, 0);
  g_assert_null (strstr (digest->description, "Short"));
}

/* It opens with the chosen flight, survives a save, and is over after that one mission. */
static void
check_mission (const SortieSingleMission *mission)
{
  g_assert_cmpstr (sortie_single_mission_find_fault (mission), ==, NULL);

  g_autoptr (SortieMatch) started = sortie_single_mission_start (mission, 1);
  g_autoptr (SortieMatch) match = reload (started);
  const SortieGame *game = sortie_match_get_game (match);
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieQuestion *question = sortie_match_get_question (match);
  int n_flying = 0;

  g_assert_true (sortie_game_is_single_mission (game));
  g_assert_cmpint (question->kind, ==, SORTIE_QUESTION_FLIGHT);
  g_assert_cmpstr (question->subject.term->id, ==, mission->target->card.term.id);

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < mission->n_flight; i++)
      n_flying += g_str_equal (pilot->card->card.term.id, mission->flight[i].pilot->card.term.id)
                  && pilot->rank == mission->flight[i].rank;

  g_assert_cmpint (n_flying, >, 0);
  g_assert_cmpint (n_flying, ==, mission->n_flight);

  /* From the debriefing on, the player is asked nothing. */
  while ((question = sortie_match_get_question (match)) != NULL)
    {
      if (campaign->phase >= SORTIE_PHASE_DEBRIEFING)
        g_assert_nonnull (sortie_orders_find_answer (match));

      sortie_match_choose (match, sortie_autopilot (game, question, NULL), SORTIE_ENTRY_ANSWER);
    }

  g_assert_cmpint (campaign->missions, ==, 1);
  check_records (match);
}

static void
test_every_theater (void)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  for (guint i = 0; i < scenarios->len; i++)
    {
      const SortieScenario *scenario = scenarios->pdata[i];
      const SortieSheet *sheet = (const SortieSheet *)scenario->card;

      if (!sortie_is_leader_game (scenario->rules) || sheet->opponent != NULL)
        continue;

      SortieSingleMission mission = make_mission (
          scenario->id, sheet->zones[sheet->n_zones - 1].places[0].target->card.term.id);

      sortie_single_mission_suggest_flight (&mission);
      check_mission (&mission);
    }
}

/* Midway is a Navy campaign of 1942, and the Ki-84 an Army fighter of 1944. */
static void
test_other_year_and_service (void)
{
  SortieSingleMission mission = make_mission ("zero/midway-1942", "fleet-carrier");

  add_flyer (&mission, "ki-84", SORTIE_RANK_LEGENDARY);
  add_flyer (&mission, "b5n", SORTIE_RANK_NEWBIE);
  check_mission (&mission);
}

static void
test_lone_jet_brings_its_weapons (void)
{
  SortieSingleMission mission = make_mission ("fulcrum/danube-1968", "major-bridge");

  add_flyer (&mission, "su-24m", SORTIE_RANK_VETERAN);
  check_mission (&mission);

  g_autoptr (SortieMatch) match = sortie_single_mission_start (&mission, 1);

  g_assert_cmpint (
      sortie_campaign_get_sheet (sortie_campaign_of (sortie_match_get_game (match)))->n_weapons, >,
      mission.theater->n_weapons);
}

static void
test_target_from_elsewhere (void)
{
  SortieSingleMission mission = make_mission ("zero/midway-1942", "battleship");

  g_assert_null (sortie_sheet_find_place (mission.theater, mission.target, NULL));
  add_flyer (&mission, "d3a", SORTIE_RANK_AVERAGE);
  check_mission (&mission);
}

static void
assert_fault (const SortieSingleMission *mission, const char *part)
{
  g_autofree char *fault = sortie_single_mission_find_fault (mission);

  g_assert_nonnull (fault);
  g_assert_nonnull (strstr (fault, part));
}

static void
test_faults (void)
{
  SortieSingleMission twice = make_mission ("zero/midway-1942", "fleet-carrier");
  SortieSingleMission support = make_mission ("fulcrum/danube-1968", "major-bridge");
  SortieSingleMission bridge = make_mission ("fulcrum/baltic-watch-1972", "major-bridge");

  add_flyer (&twice, "d3a", SORTIE_RANK_AVERAGE);
  add_flyer (&twice, "d3a", SORTIE_RANK_GREEN);
  assert_fault (&twice, "twice");
  add_flyer (&support, "tu-126", SORTIE_RANK_AVERAGE);
  assert_fault (&support, "Support aircraft");
  assert_fault (&bridge, "To be intercepted");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/single-mission/every-theater", test_every_theater);
  g_test_add_func ("/single-mission/other-year-and-service", test_other_year_and_service);
  g_test_add_func ("/single-mission/lone-jet-brings-its-weapons", test_lone_jet_brings_its_weapons);
  g_test_add_func ("/single-mission/target-from-elsewhere", test_target_from_elsewhere);
  g_test_add_func ("/single-mission/faults", test_faults);

  g_autoptr (SortieLibrary) loaded = sortie_library_load (NULL, NULL);

  library = loaded;

  return g_test_run ();
}
