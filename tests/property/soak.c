/* Plays a range of numbered games. A number alone decides the campaign, length, options, players
 * and dice of its game. A fault ends the program, which names the game on standard error.
 *
 * Usage: soak FIRST COUNT
 *
 * It prints a line of JSON for each campaign and length: see Tally.
 */
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "files/position.h"
#include "survey.h"
#include "variety.h"

/* Checking a position costs as much as many steps. So every game is checked at each day and
 * mission, and otherwise now and then; only some are checked after every step. */
#define CHECK_ONE_STEP_IN 64
#define CLOSE_WATCH_ONE_IN 100
#define MATCH_ONE_IN 2000

#define MOST_STEPS 1000000
#define MOST_SECONDS 120 /* of processor time: for a loop inside one step or one answer */

/* Each of a scenario's lengths is this many times as likely as the next longer. */
#define SHORTER_ODDS 2

/* One game in so many has no optional rule, and one has all that it can pay for. */
#define OPTION_ROUNDS 8

typedef struct
{
  const SortieScenario *scenario;
  int length;
  guint options; /* all that have occurred */
  guint64 games;
  guint64 to_last_day;
  guint64 matches;
  guint64 answers;
  guint64 most_answers;
  guint64 checks;
} Tally;

typedef struct
{
  SortieQuickTable quick;
  Survey survey;
  guint64 n_answers;
} Board;

/* Written beforehand, since a signal handler cannot format. */
static char epitaph[256];

static void
name_game (int signal_number)
{
  if (write (STDERR_FILENO, epitaph, strlen (epitaph)) < 0)
    _exit (EXIT_FAILURE);

  raise (signal_number);
}

static void
catch_faults (void)
{
  static const int signals[] = { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP, SIGVTALRM };
  struct sigaction action = { .sa_handler = name_game, .sa_flags = SA_RESETHAND };

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &action, NULL);
}

static const SortieAction *
answer (SortieTable *table, const SortieQuestion *question)
{
  Board *board = (Board *)table;

  g_assert_cmpint (question->n_actions, >, 0);
  board->n_answers++;

  if (board->n_answers == MOST_ANSWERS)
    g_error ("It does not end, and now asks “%s”",
             table->game->rules->questions->terms[question->kind].id);

  const SortieAction *action =
      choose_answer (&board->survey, table->game, question, &board->quick.whims);

  g_assert_true (action >= question->slots && action < question->slots + question->n_actions);

  return action;
}

/* Returns how many positions it checked. */
static guint64
play_to_end (Board *board, SortieGame *game, guint64 number, guint check_every)
{
  guint64 n_checks = 0;

  sortie_quick_table_init (&board->quick, game, NULL, number);

  SortieTableHooks hooks = *board->quick.table.hooks;

  hooks.answer = answer;
  board->quick.table.hooks = &hooks;
  board->n_answers = 0;

  for (guint step = 0; !sortie_game_is_over (game); step++)
    {
      g_assert_cmpuint (step, <, MOST_STEPS);
      sortie_game_run_step (game, &board->quick.table);

      if ((number + step) % check_every == 0 || sortie_game_is_at_chapter (game)
          || sortie_game_is_over (game))
        {
          g_assert_cmpstr (sortie_position_find_flaw (game), ==, NULL);
          n_checks++;
        }
    }

  board->quick.table.hooks = NULL;

  return n_checks;
}

static void
play_game (Board *board, Tally *tally, guint64 number, SortieRandom *lots)
{
  const SortieScenario *scenario = tally->scenario;
  guint wanted = choose_options (scenario, number, sortie_random_below (lots, OPTION_ROUNDS));
  guint options = keep_affordable (scenario, tally->length, wanted, (guint)number);
  gboolean is_watched = sortie_random_below (lots, CLOSE_WATCH_ONE_IN) == 0;

  board->survey.random_share =
      random_shares[sortie_random_below (lots, G_N_ELEMENTS (random_shares))];
  g_snprintf (epitaph, sizeof epitaph,
              "Game %" G_GUINT64_FORMAT " failed: %s, %s, options %#x, %d%% random\n", number,
              scenario->id, scenario->rules->lengths->terms[tally->length].id, options,
              board->survey.random_share);
  setitimer (ITIMER_VIRTUAL, &(struct itimerval){ .it_value.tv_sec = MOST_SECONDS }, NULL);

  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, tally->length, options);
  g_autoptr (SortieGame) start = number % MATCH_ONE_IN == 1 ? sortie_game_duplicate (game) : NULL;

  tally->checks += play_to_end (board, game, number, is_watched ? 1 : CHECK_ONE_STEP_IN);

  if (start != NULL)
    {
      g_hash_table_remove_all (board->survey.reloaded);
      assert_matches_agree (&board->survey, start, game, number);
      tally->matches++;
    }

  SortieScore score = game->rules->get_score (game);

  tally->games++;
  tally->options |= options;
  tally->to_last_day += score.day >= score.n_days;
  tally->answers += board->n_answers;
  tally->most_answers = MAX (tally->most_answers, board->n_answers);
}

/* Adds a tally for each scenario and length of @rules. Returns their indexes, each as often as it
 * is to be played. */
static GArray *
fill_urn (const SortieLibrary *library, const SortieRules *rules, GArray *tallies)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  GArray *urn = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < scenarios->len; i++)
    {
      const SortieScenario *scenario = scenarios->pdata[i];
      int weight = 1;

      for (int length = rules->lengths->n_terms - 1; length >= 0; length--)
        {
          if (scenario->rules == rules && rules->has_length (scenario->card, length))
            {
              for (int j = 0; j < weight; j++)
                g_array_append_val (urn, tallies->len);

              g_array_append_val (tallies, ((Tally){ scenario, length }));
            }

          weight *= SHORTER_ODDS;
        }
    }

  return urn;
}

static void
print_tally (const Tally *tally)
{
  const SortieScenario *scenario = tally->scenario;

  g_print ("{\"campaign\": \"%s\", \"length\": \"%s\", \"offered\": %u, \"options\": %u, "
           "\"games\": %" G_GUINT64_FORMAT ", \"to_last_day\": %" G_GUINT64_FORMAT ", "
           "\"matches\": %" G_GUINT64_FORMAT ", \"answers\": %" G_GUINT64_FORMAT ", "
           "\"most_answers\": %" G_GUINT64_FORMAT ", \"checks\": %" G_GUINT64_FORMAT "}\n",
           scenario->id, scenario->rules->lengths->terms[tally->length].id,
           choose_options (scenario, 0, 1), tally->options, tally->games, tally->to_last_day,
           tally->matches, tally->answers, tally->most_answers, tally->checks);
}

int
main (int argc, char **argv)
{
  guint64 first;
  guint64 count;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 0, G_MAXINT64, &first, NULL)
      || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT64, &count, NULL))
    {
      g_printerr ("Usage: soak FIRST COUNT\n");
      return EXIT_FAILURE;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, &error);
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (Tally));
  g_autoptr (GPtrArray) urns = g_ptr_array_new_with_free_func ((GDestroyNotify)g_array_unref);
  g_autoptr (GHashTable) reloaded = g_hash_table_new (NULL, NULL);
  g_autofree Board *board = g_new0 (Board, 1);

  g_assert_no_error (error);
  catch_faults ();
  board->survey.reloaded = reloaded;

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    g_ptr_array_add (urns, fill_urn (library, subjects[i].rules, tallies));

  for (guint64 number = first; number < first + count; number++)
    {
      const GArray *urn = urns->pdata[number % urns->len];
      SortieRandom lots = sortie_random_apart_from (~number);
      guint index = g_array_index (urn, guint, sortie_random_below (&lots, (int)urn->len));

      board->survey.subject = &subjects[number % urns->len];
      play_game (board, &g_array_index (tallies, Tally, index), number, &lots);
    }

  for (guint i = 0; i < tallies->len; i++)
    print_tally (&g_array_index (tallies, Tally, i));

  return EXIT_SUCCESS;
}
