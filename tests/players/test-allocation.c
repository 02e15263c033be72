/* A playout allocates nothing. This program takes over the C library's allocator to count. */
#include "games.h"
#include "players/playout.h"
#include "players/simulation.h"

#include <stdlib.h>

#include "mustangs/mustangs.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t count, size_t size);
void *__libc_realloc (void *block, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static _Thread_local int n_allocations;

void *
malloc (size_t size)
{
  n_allocations++;

  return __libc_malloc (size);
}

void *
calloc (size_t nmemb, size_t size)
{
  n_allocations++;

  return __libc_calloc (nmemb, size);
}

void *
realloc (void *ptr, size_t size)
{
  n_allocations++;

  return __libc_realloc (ptr, size);
}

static void
assert_games_allocate_nothing (const SortieGame *start)
{
  const SortiePlayerFunc players[] = { sortie_autopilot, sortie_random_player };
  int before = n_allocations;
  g_autofree SortieQuickTable *table = g_new0 (SortieQuickTable, 1);
  g_autoptr (SortieGame) game = sortie_game_duplicate (start);

  /* The count sees what GLib allocates. */
  g_assert_cmpint (n_allocations, >, before);

  /* GLib allocates when a table is filled once for the whole process. */
  sortie_quick_table_play (table, game, sortie_autopilot, G_MAXINT);
  before = n_allocations;

  for (int seed = 0; seed < 4; seed++)
    {
      sortie_game_copy (game, start);
      sortie_quick_table_play (table, game, players[seed % 2], seed);
    }

  g_assert_cmpint (n_allocations, ==, before);
}

static void
test_leader_games (void)
{
  const GPtrArray *campaigns = list_campaigns ();

  for (guint i = 0; i < campaigns->len; i++)
    {
      const SortieScenario *scenario = campaigns->pdata[i];
      SortieLength length = SORTIE_LENGTH_SHORT;

      while (!scenario->rules->has_length (scenario->card, (int)length))
        length++;

      g_autoptr (SortieGame) start = new_campaign (scenario->id, length);

      assert_games_allocate_nothing (start);
    }
}

static void
test_mustangs (void)
{
  g_autoptr (SortieGame) basic = new_mustangs ("mustangs/basic", 0);
  g_autoptr (SortieGame) advanced = new_mustangs ("mustangs/basic", G_MAXUINT);

  assert_games_allocate_nothing (basic);
  assert_games_allocate_nothing (advanced);
}

static void
assert_trial_allocates_nothing (const SortieMatch *match, SortieSandbox *sandbox)
{
  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  SortieRandom whims = { 0 };
  SortieTrial trial = { dilemma, sortie_autopilot (dilemma->game, &dilemma->question, &whims) };
  int before = n_allocations;

  if (dilemma->game->rules == &sortie_mustangs)
    mustangs_play_out (sandbox, &trial);
  else
    sortie_leader_play_out (sandbox, &trial);

  g_assert_cmpint (n_allocations, ==, before);
}

/* From every tenth question of a game. */
static void
test_advisor (gconstpointer id)
{
  g_autoptr (SortieGame) start = g_str_has_prefix (id, "mustangs/")
                                     ? new_mustangs (id, 0)
                                     : new_campaign (id, SORTIE_LENGTH_SHORT);
  g_autoptr (SortieGame) scratch = sortie_game_duplicate (start);
  g_autoptr (SortieMatch) match = sortie_match_new (start, 1, FALSE);
  g_autofree SortieSandbox *sandbox = g_new0 (SortieSandbox, 1);
  SortieRandom whims = { 0 };

  sandbox->game = scratch;

  for (int i = 1; sortie_match_get_question (match) != NULL; i++)
    {
      if (i % 10 == 0)
        assert_trial_allocates_nothing (match, sandbox);

      answer_as (match, sortie_autopilot, &whims);
    }
}

static int
count_for_simulation (const SortieGame *start, int n_games)
{
  int before = n_allocations;

  sortie_simulate (start, sortie_autopilot, n_games, 1, 1);

  return n_allocations - before;
}

static void
test_more_games_allocate_no_more (gconstpointer id)
{
  g_autoptr (SortieGame) start = new_campaign (id, SORTIE_LENGTH_SHORT);

  /* The first one may fill tables for the whole process. */
  count_for_simulation (start, 1);

  int few = count_for_simulation (start, 3);

  g_assert_cmpint (few, >, 0);
  g_assert_cmpint (count_for_simulation (start, 30), ==, few);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/allocation/games/leader", test_leader_games);
  g_test_add_func ("/allocation/games/mustangs", test_mustangs);
  g_test_add_data_func ("/allocation/advisor/zero", MIDWAY, test_advisor);
  g_test_add_data_func ("/allocation/advisor/fulcrum", ABLE_ARCHER, test_advisor);
  g_test_add_data_func ("/allocation/advisor/mustangs", "mustangs/basic", test_advisor);
  g_test_add_data_func ("/allocation/more-games/zero", MIDWAY, test_more_games_allocate_no_more);
  g_test_add_data_func ("/allocation/more-games/fulcrum", ABLE_ARCHER,
                        test_more_games_allocate_no_more);

  return g_test_run ();
}
