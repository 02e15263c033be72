/* Play with real dice and cards, and cards that are entered as they are drawn. */
#include "files/joining.h"
#include "files/library.h"
#include "files/save.h"
#include "leader/draws.h"
#include "leader/events.h"
#include "mustangs/words.h"
#include "players/players.h"
#include "report/calls.h"

#define N_SEEDS 3
#define RELOAD_ONE_IN 50
#define MISTYPE_ONE_IN 15
#define WAIVE_ONE_IN 10

static const SortieByHand everything = { .dice = TRUE, .draws = TRUE };
static SortieLibrary *library;

static SortieMatch *
start (const char *id, guint64 seed, guint options)
{
  const SortieScenario *scenario = sortie_library_find_scenario (library, id);
  int length = 0;

  while (!scenario->rules->has_length (scenario->card, length))
    length++;

  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);

  return sortie_match_new (game, seed, FALSE);
}

static void
answer (SortieMatch *match)
{
  sortie_match_choose (
      match,
      sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL),
      SORTIE_ENTRY_ANSWER);
}

static void
play_to_end (SortieMatch *match)
{
  while (!sortie_game_is_over (sortie_match_get_game (match)))
    if (sortie_match_get_call (match) != NULL)
      sortie_match_waive_call (match);
    else
      answer (match);
}

static void
reload (SortieMatch **match)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (*match);
  g_autoptr (GError) error = NULL;
  gboolean restarted;

  sortie_match_free (*match);
  *match = sortie_save_parse (xml, "save", &restarted, &error);
  g_assert_no_error (error);
  g_assert_false (restarted);
}

/* The save, but for who threw the dice. */
static char *
describe (const SortieMatch *match)
{
  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  g_autoptr (GRegex) marks =
      g_regex_new ("\\s+(entered|real-dice|real-draws)=\"true\"", 0, 0, NULL);

  return g_regex_replace_literal (marks, g_bytes_get_data (xml, NULL),
                                  (gssize)g_bytes_get_size (xml), 0, "", 0, NULL);
}

/* What @model's journal has in the place that @match has come to. */
static const char *
find_next_value (const SortieMatch *model, const SortieMatch *match)
{
  const SortieHistory *history = sortie_match_get_history (match);
  const SortieChapter *chapter =
      sortie_match_get_history (model)->chapters->pdata[history->chapters->len - 1];
  guint place = sortie_history_get_last_chapter (history)->journal->len;

  g_assert_cmpuint (place, <, chapter->journal->len);

  return g_array_index (chapter->journal, SortieEntry, place).value;
}

static void
enter (SortieMatch *match, const char *value)
{
  const SortieCall *call = sortie_match_get_call (match);

  if (call->is_draw)
    sortie_match_enter_draw (match, sortie_content_find (sortie_match_get_game (match)->content,
                                                         call->bag.cards[0]->term.kind, value));
  else
    sortie_match_enter_die (match, (int)g_ascii_strtoll (value, NULL, 10));
}

static void
mistype_and_undo (SortieMatch *match)
{
  const SortieCall *call = sortie_match_get_call (match);

  enter (match, call->is_draw ? call->bag.cards[0]->term.id : "10");
  g_assert_true (sortie_match_undo (match, NULL));
  g_assert_nonnull (sortie_match_get_call (match));
}

static void
test_ends_the_same (gconstpointer id)
{
  for (guint64 seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (SortieMatch) model = start (id, seed, 0);
      g_autoptr (SortieMatch) match = start (id, seed, 0);
      SortieRandom whims = sortie_random_apart_from (seed);
      int n_calls = 0;

      play_to_end (model);
      sortie_match_begin_by_hand (match, everything);

      while (!sortie_game_is_over (sortie_match_get_game (match)))
        {
          const char *value = find_next_value (model, match);

          if (sortie_match_get_call (match) == NULL)
            {
              g_assert_true (sortie_match_apply (match, value, SORTIE_ENTRY_ANSWER, NULL));
              continue;
            }

          if (n_calls++ == 0 || sortie_random_below (&whims, RELOAD_ONE_IN) == 0)
            reload (&match);
          if (sortie_random_below (&whims, MISTYPE_ONE_IN) == 0)
            mistype_and_undo (match);

          if (sortie_random_below (&whims, WAIVE_ONE_IN) == 0)
            sortie_match_waive_call (match);
          else
            enter (match, value);
        }

      g_autofree char *expected = describe (model);
      g_autofree char *played = describe (match);

      g_assert_cmpint (n_calls, >, 0);
      g_assert_true (g_str_equal (played, expected));
    }
}

static void
test_umpire_rolls_in_secret (void)
{
  g_autoptr (SortieMatch) match = start ("mustangs/rabaul-1944", 1, 1U << MUSTANGS_OPTION_UMPIRE);
  int n_calls = 0;

  sortie_match_begin_by_hand (match, everything);

  while (!sortie_game_is_over (sortie_match_get_game (match)))
    if (sortie_match_get_call (match) == NULL)
      answer (match);
    else
      {
        const char *kind = sortie_match_get_call (match)->roll.kind.term->id;

        g_assert_true (g_str_equal (kind, "sequence") || g_str_equal (kind, "approach"));
        sortie_match_waive_call (match);
        n_calls++;
      }

  g_assert_cmpint (n_calls, >, 0);
}

/* Plays on to a draw of a card or face of @kind, on @day or later. */
static void
play_to_draw (SortieMatch *match, const SortieKind *kind, int day)
{
  const SortieGame *game = sortie_match_get_game (match);

  for (;;)
    {
      const SortieCall *call = sortie_match_get_call (match);

      g_assert_false (sortie_game_is_over (game));

      if (call == NULL)
        answer (match);
      else if (call->is_draw && sortie_draw_get_face_kind (call) == kind
               && sortie_campaign_of (game)->day >= day)
        return;
      else
        sortie_match_waive_call (match);
    }
}

static SortieDrawChoice
find_choice (const SortieMatch *match, const char *id)
{
  g_autoptr (GArray) choices =
      sortie_draw_list_choices (sortie_match_get_game (match), sortie_match_get_call (match));
  const SortieDrawChoice *choice = sortie_draw_find_choice (choices, id);

  g_assert_nonnull (choice);

  return *choice;
}

/* A copy under @id of a card of the game, which @content owns. */
static gpointer
copy_card (SortieContent *content, const SortieCard *card, const char *id)
{
  SortieCard *copy = sortie_content_add (content, card->term.kind, id);

  memcpy (copy, card, card->term.kind->layout->size);
  copy->term.id = id;

  return copy;
}

static void
check_entered_card (const char *campaign, const SortieKind *kind)
{
  static const char name[] = "O'Neil & <Söhne> 坂井 %s";
  g_autoptr (SortieMatch) before = start (campaign, 1, 0);
  SortieContent *box = sortie_content_new ();
  g_autoptr (GError) error = NULL;

  sortie_match_begin_by_hand (before, everything);
  play_to_draw (before, kind, 2);

  SortieCard *card = copy_card (
      box, sortie_content_list (sortie_match_get_game (before)->content, kind).cards[0], "mine");

  card->term.name = name;

  g_autoptr (SortieMatch) match = sortie_join_card (before, card, 0, &error);

  g_assert_no_error (error);
  sortie_content_unref (box);

  sortie_match_enter_draw (match, find_choice (match, "mine").card);
  reload (&match);
  g_assert_true (sortie_match_undo (match, NULL));
  reload (&match);

  SortieDrawChoice choice = find_choice (match, "mine");

  g_assert_cmpint (choice.whereabouts, ==, SORTIE_WHEREABOUTS_IN_BAG);
  g_assert_cmpstr (choice.face->term.name, ==, name);
  sortie_match_enter_draw (match, choice.card);
  play_to_end (match);
  reload (&match);
}

static void
test_entered_cards (void)
{
  check_entered_card ("zero/midway-1942", &sortie_target_cards);
  check_entered_card ("zero/midway-1942", &sortie_event_cards);
  check_entered_card ("zero/midway-1942", &sortie_site_cards);
  check_entered_card ("zero/midway-1942", &sortie_bandit_cards);
  check_entered_card ("fulcrum/able-archer-1983", &sortie_target_cards);
  check_entered_card ("fulcrum/able-archer-1983", &sortie_zampolit_cards);
  check_entered_card ("fulcrum/able-archer-1983", &sortie_site_cards);
  check_entered_card ("fulcrum/able-archer-1983", &sortie_angle_cards);
}

static void
test_corrected_card (void)
{
  g_autoptr (SortieMatch) match = start ("zero/midway-1942", 1, 0);
  g_autoptr (SortieContent) box = sortie_content_new ();
  g_autoptr (GError) error = NULL;

  sortie_match_begin_by_hand (match, everything);
  play_to_draw (match, &sortie_target_cards, 1);

  const SortieCard *known = find_choice (match, "fuel-depot").card;
  int n_cards = sortie_match_get_call (match)->bag.n_cards;
  SortieTargetCard *printed = copy_card (box, known, known->term.id);

  printed->vp = 9;

  g_autoptr (SortieMatch) corrected = sortie_join_card (match, &printed->card, 0, &error);

  g_assert_no_error (error);
  g_assert_cmpint (sortie_match_get_call (corrected)->bag.n_cards, ==, n_cards);
  sortie_match_enter_draw (corrected, find_choice (corrected, known->term.id).card);
  g_assert_cmpint (sortie_campaign_of (sortie_match_get_game (corrected))->targets[0]->card->vp, ==,
                   9);

  /* Once it is on the table, it cannot be what was drawn. */
  g_assert_true (sortie_match_apply (corrected, "draw", SORTIE_ENTRY_ANSWER, NULL));
  g_assert_cmpint (find_choice (corrected, known->term.id).whereabouts, ==,
                   SORTIE_WHEREABOUTS_ON_TABLE);
  g_assert_null (sortie_join_card (corrected, &printed->card, 0, &error));
  g_assert_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_REFUSED);
}

static const SortieCall *
play_to_roll (SortieMatch *match, SortieRef kind)
{
  for (;;)
    {
      const SortieCall *call = sortie_match_get_call (match);

      g_assert_false (sortie_game_is_over (sortie_match_get_game (match)));

      if (call == NULL)
        answer (match);
      else if (!call->is_draw && sortie_ref_equal (call->roll.kind, kind))
        return call;
      else
        sortie_match_waive_call (match);
    }
}

static void
test_words_of_calls (void)
{
  g_autoptr (SortieMatch) match = start ("zero/midway-1942", 1, 0);

  sortie_match_begin_by_hand (match, everything);

  const SortieCall *call = play_to_roll (match, SORTIE_ROLL (MANEUVER));
  g_autofree char *prompt = sortie_report_call (sortie_match_get_game (match), call);

  g_assert_nonnull (strstr (prompt, call->roll.by.term->name));

  g_autofree char *figures =
      sortie_report_call_figures (play_to_roll (match, SORTIE_ROLL (BANDIT_CHOICE)));

  g_assert_true (g_str_has_prefix (figures, "The total picks from the chart"));

  SortieCardList bandits =
      sortie_content_list (sortie_match_get_game (match)->content, &sortie_bandit_cards);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpint (bandits.n_cards, >, 1);

  for (int i = 0; i < bandits.n_cards; i++)
    g_assert_true (g_hash_table_add (names, sortie_report_model (bandits.cards[i])));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (SortieLibrary) built_in = sortie_library_load (NULL, NULL);

  library = built_in;
  g_test_add_data_func ("/property/by-hand/zero", "zero/midway-1942", test_ends_the_same);
  g_test_add_data_func ("/property/by-hand/fulcrum", "fulcrum/able-archer-1983",
                        test_ends_the_same);
  g_test_add_data_func ("/property/by-hand/mustangs", "mustangs/rabaul-1944", test_ends_the_same);
  g_test_add_func ("/property/by-hand/umpire", test_umpire_rolls_in_secret);
  g_test_add_func ("/property/by-hand/entered-cards", test_entered_cards);
  g_test_add_func ("/property/by-hand/corrected-card", test_corrected_card);
  g_test_add_func ("/property/by-hand/words", test_words_of_calls);

  return g_test_run ();
}
