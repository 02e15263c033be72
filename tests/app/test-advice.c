#include "app/advice/counsel.h"
#include "app/advice/session-relief.h"
#include "app/advice/tutor.h"
#include "app/saves.h"
#include "app/settings.h"
#include "files/library.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "mustangs/fight.h"

#define MIDWAY "zero/midway-1942"

static SortieLibrary *library;

/* The first seat is a person's, and any second is the easy computer's. Undo is free. */
static SortieSession *
begin (const char *id, int length)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, 0);
  g_autofree char *path = sortie_saves_get_path ("test.xml");
  SortieMatch *match = sortie_match_new (game, 1, TRUE);

  g_settings_set_string (sortie_settings_get (), "pace", "instant");
  sortie_match_set_seating (match,
                            &(SortieSeating){ { SORTIE_SITTER_PERSON, SORTIE_SITTER_EASY }, 2 });

  SortieSession *session = sortie_session_new (match, path);

  sortie_session_begin (session);

  return session;
}

static void
end (SortieSession *session)
{
  g_assert_true (sortie_session_flush (session));
  g_assert_finalize_object (session);
}

/* Every real die shows 5. */
static const SortieQuestion *
await_question (SortieSession *session)
{
  while (sortie_session_get_question (session) == NULL)
    {
      g_assert_cmpint (sortie_session_get_wait (session), !=, SORTIE_WAIT_OVER);

      if (sortie_session_get_call (session) != NULL)
        sortie_session_enter_die (session, 5);
      else
        g_main_context_iteration (NULL, TRUE);
    }

  return sortie_session_get_question (session);
}

static void
play_to_kind (SortieSession *session, int kind)
{
  while (await_question (session)->kind != kind)
    sortie_session_choose (session, sortie_session_get_suggestion (session));
}

static void
play_to_turn (SortieSession *session)
{
  while (await_question (session) != NULL
         && !sortie_session_can_relieve (session, SORTIE_SPELL_TURN))
    sortie_session_choose (session, sortie_session_get_suggestion (session));
}

static const GArray *
get_journal (SortieSession *session)
{
  return sortie_history_get_last_chapter (
             sortie_match_get_history (sortie_session_get_match (session)))
      ->journal;
}

static void
test_turn_is_one_step (void)
{
  SortieSession *session = begin ("mustangs/basic", MUSTANGS_LENGTH_SINGLE);
  const MustangsFight *fight = mustangs_fight_of (sortie_session_get_game (session));

  play_to_turn (session);

  guint n_entries = get_journal (session)->len;

  sortie_session_relieve (session, SORTIE_SPELL_TURN);
  g_assert_cmpint (sortie_session_get_spell (session, MUSTANGS_SEAT_AXIS), ==, SORTIE_SPELL_NONE);
  await_question (session);
  g_assert_cmpint (fight->turn, ==, 2);
  g_assert_cmpint (sortie_session_find_relieved_seat (session), ==, -1);

  sortie_session_undo (session);
  g_assert_cmpuint (get_journal (session)->len, ==, n_entries);
  g_assert_nonnull (sortie_session_get_question (session));
  end (session);
}

static void
test_mission_with_real_dice (void)
{
  SortieSession *session = begin (MIDWAY, SORTIE_LENGTH_SHORT);
  const SortieCampaign *campaign = sortie_campaign_of (sortie_session_get_game (session));

  g_assert_false (sortie_session_can_relieve (session, SORTIE_SPELL_MISSION));
  play_to_kind (session, SORTIE_QUESTION_FLIGHT);
  g_assert_false (sortie_session_can_relieve (session, SORTIE_SPELL_TURN));

  sortie_session_set_by_hand (session, (SortieByHand){ .dice = TRUE });
  sortie_session_relieve (session, SORTIE_SPELL_MISSION);
  await_question (session);
  g_assert_true (campaign->phase == SORTIE_PHASE_DEBRIEFING || campaign->missions == 1);
  g_assert_cmpint (sortie_session_find_relieved_seat (session), ==, -1);
  end (session);
}

/* Whether a flight of one, with or without a weapon, takes off unchanged when it is handed over. */
static gboolean
takes_off_unchanged (gboolean armed)
{
  SortieSession *session = begin (MIDWAY, SORTIE_LENGTH_SHORT);

  play_to_kind (session, SORTIE_QUESTION_FLIGHT);
  sortie_session_start_over (session, FALSE);
  sortie_session_choose (session,
                         sortie_question_find_verb (await_question (session), SORTIE_VERB_ASSIGN));
  if (armed)
    sortie_session_choose (session,
                           sortie_question_find_verb (await_question (session), SORTIE_VERB_LOAD));

  guint n_entries = get_journal (session)->len;

  g_assert_nonnull (sortie_question_find_verb (await_question (session), SORTIE_VERB_DONE));
  sortie_session_relieve (session, SORTIE_SPELL_MISSION);
  while (get_journal (session)->len == n_entries)
    g_main_context_iteration (NULL, TRUE);

  gboolean unchanged =
      g_str_equal (g_array_index (get_journal (session), SortieEntry, n_entries).value, "done");

  sortie_session_take_control (session);
  end (session);

  return unchanged;
}

static void
test_unarmed_flight_is_completed (void)
{
  g_assert_true (takes_off_unchanged (TRUE));
  g_assert_false (takes_off_unchanged (FALSE));
}

static void
test_take_control (void)
{
  SortieSession *session = begin (MIDWAY, SORTIE_LENGTH_SHORT);

  play_to_turn (session);

  guint n_entries = get_journal (session)->len;

  sortie_session_relieve (session, SORTIE_SPELL_MISSION);
  g_assert_true (sortie_session_is_thinking (session));
  sortie_session_take_control (session);
  g_assert_false (sortie_session_is_thinking (session));
  g_assert_nonnull (sortie_session_get_question (session));
  g_assert_cmpuint (get_journal (session)->len, ==, n_entries);
  end (session);
}

static void
test_ranking_goes_with_question (void)
{
  SortieSession *session = begin (MIDWAY, SORTIE_LENGTH_SHORT);
  SortieCounsel *counsel = sortie_counsel_new (session);

  play_to_kind (session, SORTIE_QUESTION_TARGET);
  sortie_counsel_set_wanted (counsel, SORTIE_CLIENT_PANEL, TRUE);

  while (sortie_counsel_get_ranking (counsel) == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (sortie_counsel_get_ranking (counsel)->len, ==,
                   sortie_session_get_question (session)->n_actions);
  sortie_session_undo (session);
  g_assert_null (sortie_counsel_get_ranking (counsel));
  g_assert_finalize_object (counsel);
  end (session);
}

/* Whether the tutor warns of the first action with @verb, if it trails by @cost ± @error. */
static gboolean
warns (SortieTutor *tutor, SortieSession *session, SortieVerb verb, double cost, double error)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieAction *action = sortie_question_find_verb (question, (int)verb);
  SortieAdvice advice[] = {
    { .index = -1 },
    { action, (int)(action - question->slots), .over_best = { -cost, error, -1 } },
  };
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof *advice);

  g_array_append_vals (ranking, advice, G_N_ELEMENTS (advice));

  return sortie_tutor_object (tutor, sortie_session_get_match (session), ranking, advice[1].index)
         != NULL;
}

static void
test_tutor_does_not_nag (void)
{
  SortieSession *session = begin (MIDWAY, SORTIE_LENGTH_SHORT);
  SortieTutor tutor = { 0 };

  play_to_kind (session, SORTIE_QUESTION_TARGET);
  g_assert_false (warns (&tutor, session, SORTIE_VERB_DOWN_TIME, 0.4, 0.01));
  g_assert_false (warns (&tutor, session, SORTIE_VERB_DOWN_TIME, 2, 0.8));
  g_assert_true (warns (&tutor, session, SORTIE_VERB_DOWN_TIME, 2, 0.1));
  g_assert_false (warns (&tutor, session, SORTIE_VERB_DOWN_TIME, 2, 0.1));
  g_assert_true (warns (&tutor, session, SORTIE_VERB_DRAW, 2, 0.1));

  play_to_kind (session, SORTIE_QUESTION_FLIGHT);
  g_assert_false (warns (&tutor, session, SORTIE_VERB_UNASSIGN, 2, 0.1));
  g_assert_true (warns (&tutor, session, SORTIE_VERB_DONE, 2, 0.1));
  sortie_session_choose (session, sortie_question_find_verb (sortie_session_get_question (session),
                                                             SORTIE_VERB_UNASSIGN));
  g_assert_false (warns (&tutor, session, SORTIE_VERB_DONE, 2, 0.1));
  end (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_autoptr (SortieLibrary) loaded = library = sortie_library_load (NULL, NULL);

  g_test_add_func ("/advice/relief/turn-is-one-step", test_turn_is_one_step);
  g_test_add_func ("/advice/relief/mission-with-real-dice", test_mission_with_real_dice);
  g_test_add_func ("/advice/relief/unarmed-flight-is-completed", test_unarmed_flight_is_completed);
  g_test_add_func ("/advice/relief/take-control", test_take_control);
  g_test_add_func ("/advice/ranking-goes-with-question", test_ranking_goes_with_question);
  g_test_add_func ("/advice/tutor-does-not-nag", test_tutor_does_not_nag);

  return g_test_run ();
}
