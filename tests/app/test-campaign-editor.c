/* The logic of the campaign editor: new campaigns, the map and the test of balance. */
#include "app/editor/campaign/balance.h"
#include "app/editor/campaign/blueprint.h"
#include "app/editor/campaign/spots.h"
#include "app/editor/campaign/world-view.h"
#include "files/games.h"
#include "players/players.h"
#include "players/simulation.h"

#define NAME "O'Neil & <Söhne> 坂井 %s"

/* Fiji. A degree of latitude is 111.2 km. */
static const SortieLocation base = { -17, 179.5 };

static SortieLocation
north_of_base (double km)
{
  return (SortieLocation){ base.latitude + km / 111.2, base.longitude };
}

static void
assert_value (SortieDraftCard *card, const char *path, const char *expected)
{
  g_autofree char *value = sortie_draft_card_get (card, path);

  g_assert_cmpstr (value, ==, expected);
}

static SortieGame *
new_game (SortieDraft *draft, const char *id)
{
  const SortieRules *rules = sortie_draft_get_rules (draft);
  const GPtrArray *faults = sortie_draft_get_faults (draft);

  g_assert_cmpstr (faults->len > 0 ? ((SortieDraftFault *)faults->pdata[0])->message : NULL, ==,
                   NULL);

  SortieContent *content = sortie_draft_get_content (draft);

  return sortie_game_new (rules, content, sortie_content_find (content, rules->scenarios, id), 0,
                          0);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **)user_data = g_object_ref (result);
}

/* With @cancellable, it is cancelled once the first game has been played. */
static gboolean
run (SortieBalance *balance, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  sortie_balance_run_async (balance, cancellable, keep_result, &result);

  while (cancellable != NULL && sortie_balance_count_played (balance) == 0)
    g_thread_yield ();
  g_cancellable_cancel (cancellable);

  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return sortie_balance_run_finish (balance, result, error);
}

static void
test_new_campaign (gconstpointer game_id)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules (game_id));
  SortieDraftCard *card = sortie_draft_add_campaign (draft, NAME);

  if (sortie_is_leader_game (sortie_draft_get_rules (draft)))
    {
      GListModel *targets = sortie_draft_get_cards (draft, &sortie_target_cards);

      g_assert_nonnull (sortie_draft_card_get_fault (card, "base"));
      g_assert_nonnull (sortie_draft_card_get_fault (card, "zone"));
      g_assert_cmpuint (sortie_draft_get_faults (draft)->len, ==, 2);

      for (guint i = 0; i < 4; i++)
        {
          g_autoptr (SortieDraftCard) target = g_list_model_get_item (targets, i);

          sortie_spots_place_target (card, sortie_draft_card_get_id (target),
                                     north_of_base (150.0 * i));
        }
    }

  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);
  g_autoptr (SortieDraft) reopened = sortie_draft_parse (xml, "pack.xml", NULL);
  g_autoptr (SortieGame) game = new_game (reopened, sortie_draft_card_get_id (card));
  g_autoptr (SortieBalance) balance = sortie_balance_new (game, 6);
  SortieSimulation simulation = sortie_simulate (game, sortie_autopilot, 6, 1, 1);
  int vp = 0;

  g_assert_cmpstr (game->scenario->term.name, ==, NAME);
  g_assert_true (run (balance, NULL, NULL));
  g_assert_cmpint (sortie_balance_count_played (balance), ==, 6);

  /* It plays the same games as the command line. */
  for (int i = 0; i < 6; i++)
    {
      vp += sortie_balance_get_trials (balance)[i].vp;
      g_assert_cmpuint (simulation.results[sortie_balance_get_trials (balance)[i].result]--, >, 0);
    }

  g_assert_cmpfloat_with_epsilon (vp / 6.0, simulation.mean_vp, 1e-9);
}

static void
test_new_campaign_is_one_step (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("zero"));
  SortieDraftCard *card = sortie_draft_add_campaign (draft, NAME);

  sortie_draft_undo (draft);
  g_assert_cmpint (sortie_draft_card_get_state (card), ==, SORTIE_DRAFT_REMOVED);
  g_assert_false (sortie_draft_can_undo (draft));
}

static SortieDraftCard *
add_based_campaign (SortieDraft *draft)
{
  SortieDraftCard *card = sortie_draft_add_campaign (draft, NAME);

  sortie_spots_place_base (card, base);

  return card;
}

static void
test_zones_follow_distance (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("zero"));
  SortieDraftCard *card = add_based_campaign (draft);

  sortie_spots_place_target (card, "fleet-carrier", north_of_base (550));
  sortie_spots_place_target (card, "submarine", north_of_base (100));
  sortie_spots_place_target (card, "snooper", north_of_base (300));
  assert_value (card, "zone/0/place/0/target", "submarine");
  assert_value (card, "zone/0/stress", "1");
  assert_value (card, "zone/1/place/0/target", "snooper");
  assert_value (card, "zone/1/reach", "400");
  assert_value (card, "zone/2/place/0/target", "fleet-carrier");
  assert_value (card, "zone/2/stress", "3");

  sortie_draft_card_set (card, "zone/1/place/0/name", NAME);
  sortie_spots_move (card, "snooper", north_of_base (50));
  g_assert_cmpint (sortie_draft_card_count (card, "zone"), ==, 2);
  assert_value (card, "zone/0/place/1/name", NAME);

  sortie_draft_undo (draft);
  assert_value (card, "zone/1/place/0/name", NAME);

  sortie_spots_place_base (card, north_of_base (540));
  assert_value (card, "zone/0/place/0/target", "fleet-carrier");
  assert_value (card, "zone/2/place/0/target", "submarine");

  sortie_spots_remove (card, "submarine");
  g_assert_cmpint (sortie_draft_card_count (card, "zone"), ==, 2);
  g_assert_nonnull (sortie_draft_get_content (draft));
}

static void
test_date_line_and_pole (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("fulcrum"));
  SortieDraftCard *card = add_based_campaign (draft);

  sortie_spots_place_target (card, "major-bridge", (SortieLocation){ -17, 180.5 });
  assert_value (card, "zone/0/place/0/longitude", "-179.5000");
  assert_value (card, "zone/0/reach", "200");

  sortie_spots_place_target (card, "rail-yard", (SortieLocation){ 90, 0 });
  assert_value (card, "zone/1/place/0/latitude", "85.0000");
  assert_value (card, "zone/1/reach", "5000");
  g_assert_nonnull (sortie_draft_get_content (draft));
}

static void
test_view (void)
{
  const SortieLocation sides[] = { { -17, 179 }, { -17, -179 } };
  SortieMapView view = { .width = 800, .height = 400 };

  /* Two degrees across the date line fill three quarters of the width. */
  sortie_world_view_fit (&view, sides, G_N_ELEMENTS (sides));
  g_assert_cmpfloat_with_epsilon (sortie_world_view_locate (&view, sides[0]).x, 100, 1);
  g_assert_cmpfloat_with_epsilon (sortie_world_view_locate (&view, sides[1]).x, 700, 1);

  sortie_world_view_zoom (&view, 2, GRAPHENE_POINT_INIT (700, 200));
  g_assert_cmpfloat_with_epsilon (sortie_world_view_locate (&view, sides[0]).x, -500, 1);
  g_assert_cmpfloat_with_epsilon (sortie_world_view_locate (&view, sides[1]).x, 700, 1);

  /* However far out it goes, it holds the world once, and ends at 85 degrees. */
  sortie_world_view_zoom (&view, 1e-9, GRAPHENE_POINT_INIT (0, 0));
  sortie_world_view_pan (&view, 0, 1e4);
  g_assert_cmpfloat_with_epsilon (
      sortie_map_view_unproject (&view, 800, 0).longitude - view.longitude, 180, 0.1);
  g_assert_cmpfloat_with_epsilon (sortie_map_view_unproject (&view, 0, 0).latitude, 85, 0.1);
}

static void
test_proposal_meets_each_aim (void)
{
  /* With one game at each score from 0 to 199, these leave 72.5, 52.5, 37.5 and 20 percent. */
  static const int good[] = { 55, 95, 125, 160 };
  SortieBalanceTrial trials[200];

  for (int i = 0; i < 200; i++)
    trials[i] = (SortieBalanceTrial){ .vp = i };

  for (SortieDifficulty difficulty = 0; difficulty < G_N_ELEMENTS (good); difficulty++)
    g_assert_cmpint (sortie_trials_propose (trials, 200, &(SortieDuration){ 0 }, difficulty)
                         .thresholds[SORTIE_GRADE_GOOD],
                     ==, good[difficulty]);

  /* A lost campaign is never Good, so 20 more games must be. */
  for (int i = 180; i < 200; i++)
    trials[i].forfeited = TRUE;

  g_assert_cmpint (
      sortie_trials_propose (trials, 200, &(SortieDuration){ 0 }, SORTIE_DIFFICULTY_EXPERT)
          .thresholds[SORTIE_GRADE_GOOD],
      ==, 140);
}

static void
test_proposal_is_applied_as_one_step (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("zero"));
  SortieDraftCard *midway = sortie_draft_find (draft, &sortie_sheets, "midway-1942");
  const SortieBalanceTrial alike[] = { { 7 }, { 7 }, { 7 } };
  SortieDuration medium = { SORTIE_LENGTH_MEDIUM, .n_thresholds = SORTIE_GRADE_DISMAL };

  medium = sortie_trials_propose (alike, G_N_ELEMENTS (alike), &medium, SORTIE_DIFFICULTY_STANDARD);
  sortie_campaign_card_set_thresholds (midway, &medium);
  assert_value (midway, "duration/1/thresholds", "8 7 6 5");
  g_assert_nonnull (sortie_draft_get_content (draft));

  sortie_draft_undo (draft);
  g_assert_cmpint (sortie_draft_card_get_state (midway), ==, SORTIE_DRAFT_BUILT_IN);
}

static void
test_bankruptcy_is_forfeit (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("zero"));
  SortieDraftCard *midway = sortie_draft_find (draft, &sortie_sheets, "midway-1942");

  sortie_draft_card_set (midway, "start/effect/0/kind", "so");
  sortie_draft_card_set (midway, "start/effect/0/amount", "-20");

  g_autoptr (SortieGame) game = new_game (draft, "midway-1942");
  g_autoptr (SortieBalance) balance = sortie_balance_new (game, 1);

  g_assert_true (run (balance, NULL, NULL));
  g_assert_true (sortie_balance_get_trials (balance)->forfeited);
}

static void
test_cancel (void)
{
  const int n_games = 1000000;
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_find_rules ("zero"));
  g_autoptr (SortieGame) game = new_game (draft, "midway-1942");
  g_autoptr (SortieBalance) balance = sortie_balance_new (game, n_games);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (run (balance, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (sortie_balance_count_played (balance), <, n_games);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/campaign-editor/new/zero", "zero", test_new_campaign);
  g_test_add_data_func ("/campaign-editor/new/fulcrum", "fulcrum", test_new_campaign);
  g_test_add_data_func ("/campaign-editor/new/mustangs", "mustangs", test_new_campaign);
  g_test_add_func ("/campaign-editor/new/one-step", test_new_campaign_is_one_step);
  g_test_add_func ("/campaign-editor/map/zones-follow-distance", test_zones_follow_distance);
  g_test_add_func ("/campaign-editor/map/date-line-and-pole", test_date_line_and_pole);
  g_test_add_func ("/campaign-editor/map/view", test_view);
  g_test_add_func ("/campaign-editor/balance/aims", test_proposal_meets_each_aim);
  g_test_add_func ("/campaign-editor/balance/apply", test_proposal_is_applied_as_one_step);
  g_test_add_func ("/campaign-editor/balance/forfeit", test_bankruptcy_is_forfeit);
  g_test_add_func ("/campaign-editor/balance/cancel", test_cancel);

  return g_test_run ();
}
