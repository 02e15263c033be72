/* What the autopilot must do in every campaign of every game. */
#include "../support/affordable.h"
#include "games.h"

/* A quick table passes nothing of its own to the player, so a test keeps its notes here. */
typedef struct
{
  int n_checked;
  int last_kind;
  int n_in_a_row;
  int n_random; /* answers that the random player has still to give to this question */
  SortieGame *twin;
} Notes;

static Notes notes;

static guint
get_all_options (const SortieScenario *scenario)
{
  const SortieKind *kind = scenario->rules->options;
  guint options = 0;

  for (int option = 0; kind != NULL && option < kind->n_terms; option++)
    options |= (guint)sortie_rules_offer_option (scenario->rules, scenario->card, option) << option;

  return options;
}

/* Short and long without optional rules, and medium with all that it can pay for. */
static void
play_everything (SortiePlayerFunc player, int n_seeds)
{
  notes = (Notes){ 0 };

  for (guint i = 0; i < list_campaigns ()->len; i++)
    for (SortieLength length = 0; length < SORTIE_N_LENGTHS; length++)
      {
        const SortieScenario *scenario = g_ptr_array_index (list_campaigns (), i);
        g_autoptr (SortieGame) start =
            sortie_game_new (scenario->rules, scenario->content, scenario->card, (int)length,
                             length == SORTIE_LENGTH_MEDIUM
                                 ? keep_affordable (scenario, length, get_all_options (scenario), i)
                                 : 0);

        notes.twin = sortie_game_duplicate (start);
        play_games (start, player, n_seeds);
        g_clear_object (&notes.twin);
      }
}

/* The random player starts on each choice, and the autopilot must finish it. */
static const SortieAction *
take_over (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  if (question->kind != notes.last_kind)
    {
      notes.last_kind = question->kind;
      notes.n_in_a_row = 0;
      notes.n_random = sortie_random_below (random, 24) - 12;
    }

  if (notes.n_random-- > 0)
    {
      const SortieAction *action =
          sortie_question_get_action (question, sortie_random_below (random, question->n_actions));

      /* Recruits outnumber everything else, so half of the answers go by verb. */
      return notes.n_random % 2 == 0 ? action : sortie_random_player (game, question, random);
    }

  const SortieAction *action = sortie_autopilot (game, question, NULL);

  g_assert_true (action >= question->slots && action < question->slots + question->n_actions);
  g_assert_cmpint (notes.n_in_a_row++, <, 100);
  notes.n_checked++;

  return action;
}

static void
test_finishes_half_made_choices (void)
{
  play_everything (take_over, g_test_slow () ? 300 : 20);
  g_assert_cmpint (notes.n_checked, >, 10000);
}

/* The backs of the counters are hidden, and so is the type behind the bogeys. Both also show in
 * what is left in the cup. */
static const SortieAction *
compare_with_blindfold (const SortieGame *game,
                        const SortieQuestion *question,
                        SortieRandom *random)
{
  const SortieAction *action = sortie_autopilot (game, question, NULL);
  SortieCampaign *blind = sortie_campaign_of (notes.twin);

  sortie_game_copy (notes.twin, game);
  blind->cup.n_cards = blind->naval_cup.n_cards = 0;
  blind->event_deck.n_cards = blind->zampolit_deck.n_cards = 0;
  blind->mission->quarry = NULL;

  for (int i = 0; i < blind->mission->n_enemies; i++)
    blind->mission->enemies[i].counter = NULL;

  g_assert_true (sortie_autopilot (notes.twin, question, NULL) == action);
  notes.n_checked++;

  return action;
}

static void
test_does_not_peek (void)
{
  play_everything (compare_with_blindfold, 1);
  g_assert_cmpint (notes.n_checked, >, 1000);
}

typedef struct
{
  const SortieGame *game;
  const SortieQuestion *question;
} Query;

static gpointer
answer_query (gpointer user_data)
{
  const Query *query = user_data;

  return (gpointer)sortie_autopilot (query->game, query->question, NULL);
}

/* A new thread has kept nothing from earlier questions. */
static const SortieAction *
compare_with_newcomer (const SortieGame *game, const SortieQuestion *question, SortieRandom *random)
{
  const SortieAction *action = sortie_autopilot (game, question, NULL);

  if (game->rules->mark == SORTIE_FULCRUM_MARK && sortie_random_below (random, 4) == 0)
    {
      GThread *newcomer = g_thread_new ("newcomer", answer_query, &(Query){ game, question });

      g_assert_true (g_thread_join (newcomer) == action);
      notes.n_checked++;
    }

  return sortie_random_below (random, 20) == 0 ? sortie_random_player (game, question, random)
                                               : action;
}

static void
test_does_not_depend_on_earlier_questions (void)
{
  play_everything (compare_with_newcomer, 1);
  g_assert_cmpint (notes.n_checked, >, 1000);
}

static void
test_foresees_its_own_answers (void)
{
  g_autofree SortieQuickTable *table = g_new0 (SortieQuickTable, 1);

  for (guint i = 0; i < list_campaigns ()->len; i++)
    for (int seed = 0; seed < (g_test_slow () ? 300 : 8); seed++)
      {
        const SortieScenario *scenario = g_ptr_array_index (list_campaigns (), i);
        SortieLength length = seed % 2 == 0 ? SORTIE_LENGTH_SHORT : SORTIE_LENGTH_MEDIUM;
        g_autoptr (SortieGame) listed = sortie_game_new (
            scenario->rules, scenario->content, scenario->card, (int)length,
            seed % 2 == 0 ? 0
                          : keep_affordable (scenario, length, get_all_options (scenario), seed));
        g_autoptr (SortieGame) foreseen = sortie_game_duplicate (listed);

        sortie_quick_table_play (table, listed, sortie_autopilot, seed);

        SortieRandom dice = table->dice;

        sortie_autopilot_play (table, foreseen, seed);
        g_assert_cmpmem (&table->dice, sizeof dice, &dice, sizeof dice);
        g_assert_cmpint (sortie_campaign_of (foreseen)->vp, ==, sortie_campaign_of (listed)->vp);
        g_assert_cmpint (sortie_campaign_of (foreseen)->so, ==, sortie_campaign_of (listed)->so);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/autopilot/finishes-half-made-choices", test_finishes_half_made_choices);
  g_test_add_func ("/autopilot/does-not-peek", test_does_not_peek);
  g_test_add_func ("/autopilot/does-not-depend-on-earlier-questions",
                   test_does_not_depend_on_earlier_questions);
  g_test_add_func ("/autopilot/foresees-its-own-answers", test_foresees_its_own_answers);

  return g_test_run ();
}
