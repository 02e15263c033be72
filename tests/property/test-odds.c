/* Compares the odds that a player is shown with what is then rolled.
 *
 * A scout plays quick games. Where a step has a kind of roll or an action that is still short of
 * trials, a match plays that step again with fresh dice, so the choice of step favors no outcome.
 * There each roll is checked twice: its outcomes over all the ways that its dice can fall must be
 * exactly those shown, and the outcomes that do fall must be as frequent as was shown. */
#include <math.h>

#include "core/view.h"
#include "fulcrum/fulcrum.h"
#include "fulcrum/rolls.h"
#include "leader/hits.h"
#include "mustangs/play-words.h"
#include "players/players.h"
#include "variety.h"
#include "zero/zero.h"

#define THROWS_OF_A_KIND 400
#define THROWS_OF_A_VERB 120
#define MOST_TRIALS 1200 /* for one kind or verb, which fresh dice may seldom lead to */
#define TRIALS_OF_A_STEP 8
#define ANSWERS_OF_A_TRIAL 3
#define LEAST_ROUNDS 3
#define MOST_ROUNDS 100

/* Fair dice stray this far in fewer than one tally of a million. */
#define DEVIATIONS 5
#define SLACK 3

typedef enum
{
  SHAPE_SALVO = 1 << 0,
  SHAPE_HAZARD = 1 << 1,
  SHAPE_ONE_OF_TWO = 1 << 2,
  SHAPE_OPPOSED = 1 << 3,
  SHAPE_ANNOUNCED = 1 << 4, /* shown some answers before it is thrown */
} Shapes;

typedef struct
{
  const SortieRules *rules;
  Shapes shapes;
} Subject;

static const Subject subjects[] = {
  { &sortie_zero_leader.rules, SHAPE_SALVO | SHAPE_HAZARD | SHAPE_ONE_OF_TWO },
  { &sortie_fulcrum_leader.rules, SHAPE_SALVO | SHAPE_ONE_OF_TWO | SHAPE_ANNOUNCED },
  { &sortie_mustangs, SHAPE_OPPOSED | SHAPE_ANNOUNCED },
};

typedef struct
{
  int count;
  double expected;
  double variance;
} Tally;

/* Of a kind of roll, or of a verb. */
typedef struct
{
  int n_trials;
  int n_throws;
} Progress;

/* Odds that were shown, until their dice have fallen. */
typedef struct
{
  SortieOdds odds;
  const SortieTerm *verb;
  int n_thrown;
  int n_slips;
  int hits;
  int useful_hits; /* a salvo may end once it has these */
} Promise;

typedef struct
{
  SortieQuickTable scout;
  gboolean step_is_wanted;
  int random_share; /* of 100 answers */

  GHashTable *tallies;  /* by name */
  GHashTable *progress; /* by term */
  Shapes shapes;
  guint64 n_trials;

  GArray *promises;
  gboolean has_thrown; /* since the first of them was made */
  GArray *announced;   /* of SortieRoll */
} Survey;

static Progress *
get_progress (Survey *survey, const SortieTerm *term)
{
  if (!g_hash_table_contains (survey->progress, term))
    g_hash_table_insert (survey->progress, (gpointer)term, g_new0 (Progress, 1));

  return g_hash_table_lookup (survey->progress, term);
}

/* Takes over @name. */
static void
count (Survey *survey, char *name, double chance, gboolean happened)
{
  Tally *tally = g_hash_table_lookup (survey->tallies, name);

  if (tally == NULL)
    g_hash_table_insert (survey->tallies, name, tally = g_new0 (Tally, 1));
  else
    g_free (name);

  tally->count += happened;
  tally->expected += chance;
  tally->variance += chance * (1 - chance);
}

static void
count_hits (Survey *survey, const char *label, const SortieOdds *shown, int hits, int most)
{
  for (int least = 1; least <= MIN (shown->max_hits, most); least++)
    count (survey, g_strdup_printf ("%s: %d hits or more", label, least),
           sortie_odds_of_at_least (shown, least), hits >= least);
}

static void
count_outcome (Survey *survey, const char *label, const SortieOdds *shown, const SortieRoll *thrown)
{
  for (int i = 0; i < shown->n_outcomes; i++)
    count (survey, g_strdup_printf ("%s: %s", label, shown->outcomes[i].outcome->id),
           shown->outcomes[i].chance, shown->outcomes[i].outcome == thrown->outcome.term);

  count_hits (survey, label, shown, thrown->hits, SORTIE_MAX_HITS);
}

static gboolean
is_same_throw (const SortieRoll *one, const SortieRoll *other)
{
  return sortie_ref_equal (one->kind, other->kind) && sortie_ref_equal (one->by, other->by)
         && sortie_ref_equal (one->against, other->against)
         && sortie_ref_equal (one->with, other->with);
}

static void
assert_ways (const SortieRoll *roll, const char *what, double chance, int n_ways)
{
  if (fabs (chance * SORTIE_N_THROWS - n_ways) > 1e-6)
    g_error ("%s: %s is shown at %.1f%%, but comes of %d throws in 100", roll->kind.term->id, what,
             100 * chance, n_ways);
}

/* Settles @thrown with every fall of its dice, and counts. */
static void
assert_as_shown (const SortieRoll *shown, const SortieRoll *thrown)
{
  SortieOdds odds = { 0 };
  SortieRoll roll = *thrown;
  int outcomes[SORTIE_MAX_BANDS] = { 0 };
  int hits[SORTIE_MAX_HITS + 1] = { 0 };

  if (!is_same_throw (shown, thrown))
    g_error ("%s is shown, but another roll of %s is thrown", shown->kind.term->id,
             thrown->kind.term->id);

  sortie_odds_add_roll (&odds, shown);

  for (int way = 0; way < SORTIE_N_THROWS; way++)
    {
      roll.dice[0] = roll.fixed ? roll.dice[0] : 1 + way % SORTIE_DIE_SIDES;
      roll.dice[1] = 1 + way / SORTIE_DIE_SIDES;
      sortie_roll_settle (&roll);
      hits[MIN (roll.hits, SORTIE_MAX_HITS)]++;

      for (int i = 0; i < odds.n_outcomes; i++)
        outcomes[i] += odds.outcomes[i].outcome == roll.outcome.term;
    }

  for (int i = 0; i < odds.n_outcomes; i++)
    assert_ways (thrown, odds.outcomes[i].outcome->id, odds.outcomes[i].chance, outcomes[i]);
  for (int i = 0; shown->counts_hits && i <= SORTIE_MAX_HITS; i++)
    assert_ways (thrown, "a number of hits", odds.hits[i], hits[i]);
}

/* Fulcrum Leader throws no more of a salvo than it takes. */
static int
count_useful_hits (const SortieGame *game, const SortieRoll *roll)
{
  if (game->rules != &sortie_fulcrum_leader.rules || !roll->counts_hits)
    return SORTIE_MAX_HITS;

  SortieMission *mission = sortie_campaign_of (game)->mission;

  return sortie_count_useful_hits (mission, sortie_mission_find_enemy (mission, roll->against))
         - mission->salvo_hits;
}

/* Returns whether the promise is settled by this roll. */
static gboolean
redeem (Survey *survey, Promise *promise, const SortieRoll *roll, const SortieGame *game)
{
  const SortieOdds *odds = &promise->odds;

  if (roll->interposes)
    {
      g_assert_true (odds->has_hazard);
      assert_as_shown (&odds->hazard, roll);
      survey->shapes |= SHAPE_HAZARD;

      return !sortie_ref_equal (roll->outcome, odds->hazard.bands[0].outcome);
    }

  if (promise->n_thrown == 0)
    promise->useful_hits = count_useful_hits (game, roll);

  SortieRoll shown = odds->rolls[promise->n_thrown++];
  gboolean can_slip = shown.slips.to_stop > 0;

  if (can_slip && promise->n_slips >= shown.slips.to_falter)
    sortie_roll_add_modifier (&shown, shown.by, shown.slips.penalty);

  assert_as_shown (&shown, roll);
  promise->hits += roll->hits;
  promise->n_slips += can_slip && roll->total < shown.slips.below;

  if (promise->n_thrown < odds->n_rolls && promise->hits < promise->useful_hits
      && !(can_slip && promise->n_slips == shown.slips.to_stop))
    return FALSE;

  g_autofree char *label = g_strdup_printf ("%s%s after “%s”", odds->n_rolls > 1 ? "salvo of " : "",
                                            odds->rolls[0].kind.term->id, promise->verb->id);

  if (odds->n_rolls > 1)
    count_hits (survey, label, odds, promise->hits, promise->useful_hits);
  else
    count_outcome (survey, label, odds, roll);

  get_progress (survey, promise->verb)->n_throws++;
  survey->shapes |= (odds->n_rolls > 1 ? SHAPE_SALVO : 0) | (roll->opposed ? SHAPE_OPPOSED : 0)
                    | (roll->n_dice == 2 && !roll->opposed ? SHAPE_ONE_OF_TWO : 0);

  return TRUE;
}

static void
watch_rolls (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  Survey *survey = user_data;
  const SortieRoll *roll = event->roll;

  if (roll == NULL)
    return;

  /* Every roll shows odds of its own: in the log, and in the call for a real die. */
  SortieOdds own = { 0 };

  sortie_odds_add_roll (&own, roll);
  assert_as_shown (roll, roll);
  count_outcome (survey, roll->kind.term->id, &own, roll);
  get_progress (survey, roll->kind.term)->n_throws++;
  survey->has_thrown = TRUE;

  for (guint i = survey->promises->len; i-- > 0;)
    if (redeem (survey, &g_array_index (survey->promises, Promise, i), roll, game))
      g_array_remove_index (survey->promises, i);

  for (guint i = survey->announced->len; i-- > 0;)
    if (is_same_throw (&g_array_index (survey->announced, SortieRoll, i), roll))
      {
        assert_as_shown (&g_array_index (survey->announced, SortieRoll, i), roll);
        g_array_remove_index (survey->announced, i);
        survey->shapes |= SHAPE_ANNOUNCED;
      }
}

/* The roll that the window shows for an action whose die comes only after other answers. */
static gboolean
find_announced_roll (const SortieGame *game,
                     const SortieQuestion *question,
                     const SortieAction *action,
                     SortieRoll *roll)
{
  if (game->rules == &sortie_mustangs && action->verb == MUSTANGS_VERB_BREAK)
    *roll = question->roll;
  else if (game->rules == &sortie_fulcrum_leader.rules && action->verb == SORTIE_VERB_DECLARE)
    sortie_fulcrum_long_shot_roll (
        roll, sortie_campaign_find_pilot (sortie_campaign_of (game), action->subject),
        sortie_mission_find_enemy (sortie_campaign_of (game)->mission, action->detail),
        sortie_ref_get_card (action->object, &sortie_weapon_cards));
  else
    return FALSE;

  return TRUE;
}

static gboolean
is_short_of_trials (Survey *survey, const SortieTerm *term, int n_throws)
{
  const Progress *progress = get_progress (survey, term);

  return progress->n_throws < n_throws && progress->n_trials < MOST_TRIALS;
}

/* One that shows odds, and whose verb needs more trials; or NULL. */
static const SortieAction *
find_wanted_action (Survey *survey,
                    const SortieGame *game,
                    const SortieQuestion *question,
                    SortieRandom *whims)
{
  int first = sortie_random_below (whims, question->n_actions);
  SortieRoll roll;

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action =
          sortie_question_get_action (question, (first + i) % question->n_actions);

      if ((action->rolls || find_announced_roll (game, question, action, &roll))
          && is_short_of_trials (survey, &question->verbs->terms[action->verb], THROWS_OF_A_VERB))
        return action;
    }

  return NULL;
}

static void
note_shown_odds (Survey *survey, SortieMatch *match, const SortieAction *action)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);
  Promise promise = { .verb = &question->verbs->terms[action->verb] };
  SortieRoll roll;

  if (find_announced_roll (game, question, action, &roll))
    {
      g_array_append_val (survey->announced, roll);
      get_progress (survey, promise.verb)->n_throws++;
    }

  if (!sortie_match_get_odds (match, action, &promise.odds))
    return;

  /* The roll that a question is about is on show too, and its first answer leaves it as it is. */
  if (question->has_roll && question->refines && action == sortie_question_get_action (question, 0))
    assert_as_shown (&question->roll, &promise.odds.rolls[0]);

  /* Odds that may lack a secret modifier are marked so, and promise nothing. */
  if (!sortie_view_hide_odds (game, question->seat, &promise.odds))
    g_array_append_val (survey->promises, promise);
}

/* Odds that were shown hold if no question on the way to the roll is used to change it. */
static void
run_trial (Survey *survey, const SortieGame *start)
{
  guint64 seed = sortie_random_apart_from (++survey->n_trials).seed;
  SortieRandom whims = sortie_random_apart_from (seed);
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  const SortieQuestion *question;

  sortie_match_recap (match, 0, watch_rolls, survey);
  sortie_match_watch (match, watch_rolls, survey);

  for (int i = 0; (question = sortie_match_get_question (match)) != NULL; i++)
    {
      const SortieGame *game = sortie_match_get_game (match);
      const SortieAction *action = find_wanted_action (survey, game, question, &whims);

      /* Odds may be given up only while no die has shown how they would turn out. */
      if (action != NULL && i < ANSWERS_OF_A_TRIAL && !survey->has_thrown
          && sortie_random_below (&whims, 2) == 0)
        g_array_set_size (survey->promises, 0);

      if (survey->promises->len > 0)
        {
          g_assert_true (question->refines);
          action = sortie_question_get_action (question, 0);
        }
      else if (i >= ANSWERS_OF_A_TRIAL * (survey->announced->len > 0 ? 4 : 1))
        break;
      else if (action == NULL || i >= ANSWERS_OF_A_TRIAL)
        action = sortie_autopilot (game, question, NULL);

      survey->has_thrown &= survey->promises->len > 0;
      note_shown_odds (survey, match, action);
      sortie_match_choose (match, action, SORTIE_ENTRY_ANSWER);
    }

  g_assert_cmpuint (survey->promises->len, ==, 0);
  g_array_set_size (survey->announced, 0);
}

static void
want_step (Survey *survey, const SortieTerm *term)
{
  get_progress (survey, term)->n_trials += TRIALS_OF_A_STEP;
  survey->step_is_wanted = TRUE;
}

static const SortieAction *
scout_answer (SortieTable *table, const SortieQuestion *question)
{
  Survey *survey = (Survey *)table;
  SortieRandom *whims = &survey->scout.whims;
  const SortieAction *wanted = find_wanted_action (survey, table->game, question, whims);

  if (wanted != NULL)
    want_step (survey, &question->verbs->terms[wanted->verb]);

  for (int i = 0; survey->random_share > 0 && i < question->n_actions; i++)
    if (is_nuclear (sortie_question_get_action (question, i))
        && sortie_random_below (whims, 3) == 0)
      return sortie_question_get_action (question, i);

  return sortie_random_below (whims, 100) < survey->random_share
             ? sortie_random_player (table->game, question, whims)
             : sortie_autopilot (table->game, question, NULL);
}

static void
scout_hear (SortieTable *table, const SortieEvent *event)
{
  Survey *survey = (Survey *)table;

  if (event->roll != NULL && is_short_of_trials (survey, event->roll->kind.term, THROWS_OF_A_KIND))
    want_step (survey, event->roll->kind.term);
}

/* A short campaign would hardly get so far along the Ops track. */
static void
release_nuclear_weapons (SortieCampaign *campaign)
{
  const SortieTrackChart *ops = &sortie_campaign_get_sheet (campaign)->tracks[SORTIE_TRACK_OPS];

  for (int i = 0; i < ops->n_spaces; i++)
    if (ops->spaces[i].nuclear)
      campaign->tracks[SORTIE_TRACK_OPS] = i;
}

static void
scout (Survey *survey, const SortieScenario *scenario, guint64 seed, int round)
{
  int length = 0;

  while (!scenario->rules->has_length (scenario->card, length))
    length++;

  guint options =
      keep_affordable (scenario, length, choose_options (scenario, seed, round), (guint)seed);
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);
  g_autoptr (SortieGame) before = sortie_game_duplicate (game);

  sortie_quick_table_init (&survey->scout, game, NULL, seed);

  SortieTableHooks hooks = *survey->scout.table.hooks;

  hooks.answer = scout_answer;
  hooks.hear = scout_hear;
  survey->scout.table.hooks = &hooks;
  survey->random_share = 10 * (int)(seed % 3);

  if (scenario->rules == &sortie_fulcrum_leader.rules && round % 2 == 1)
    release_nuclear_weapons (sortie_campaign_of (game));

  while (!sortie_game_is_over (game))
    {
      sortie_game_copy (before, game);
      survey->step_is_wanted = FALSE;
      sortie_game_run_step (game, &survey->scout.table);

      for (int i = 0; survey->step_is_wanted && i < TRIALS_OF_A_STEP; i++)
        run_trial (survey, before);
    }
}

static char *
list_uncompared (Survey *survey, const Subject *subject)
{
  const SortieKind *rolls = subject->rules->rolls;
  const SortieKind *verbs = subject->rules->verbs;
  GString *missing = g_string_new (NULL);

  for (const SortieTerm *kind = rolls->terms; kind < rolls->terms + rolls->n_terms; kind++)
    if (sortie_rules_have (subject->rules, kind->only)
        && get_progress (survey, kind)->n_throws < TRIALS_OF_A_STEP)
      g_string_append_printf (missing, "%s ", kind->id);

  for (const SortieTerm *verb = verbs->terms; verb < verbs->terms + verbs->n_terms; verb++)
    if (get_progress (survey, verb)->n_trials > 0 && get_progress (survey, verb)->n_throws == 0)
      g_string_append_printf (missing, "verb:%s ", verb->id);

  if ((subject->shapes & ~survey->shapes) != 0)
    g_string_append_printf (missing, "shapes:%#x", subject->shapes & ~survey->shapes);

  return g_string_free (missing, FALSE);
}

static void
check_tally (gpointer name, gpointer value, gpointer user_data)
{
  const Tally *tally = value;

  if (fabs (tally->count - tally->expected) > DEVIATIONS * sqrt (MAX (tally->variance, 0)) + SLACK)
    g_test_fail_printf ("%s came %d times, and the odds said %.1f", (const char *)name,
                        tally->count, tally->expected);
}

static void
tell_progress (gpointer term, gpointer progress, gpointer user_data)
{
  if (((Progress *)progress)->n_trials > 0)
    g_test_message ("%s %s: %d throws", ((SortieTerm *)term)->kind->id, ((SortieTerm *)term)->id,
                    ((Progress *)progress)->n_throws);
}

static void
test_odds (gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  g_autofree Survey *survey = g_new0 (Survey, 1);
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) progress = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) promises = g_array_new (FALSE, FALSE, sizeof (Promise));
  g_autoptr (GArray) announced = g_array_new (FALSE, FALSE, sizeof (SortieRoll));
  g_autofree char *missing = NULL;
  guint64 seed = 1;

  survey->tallies = tallies;
  survey->progress = progress;
  survey->promises = promises;
  survey->announced = announced;

  for (int round = 0; round < LEAST_ROUNDS || (round < MOST_ROUNDS && *missing != '\0'); round++)
    {
      for (guint i = 0; i < scenarios->len; i++)
        if (((const SortieScenario *)scenarios->pdata[i])->rules == subject->rules)
          scout (survey, scenarios->pdata[i], seed++, round);

      g_free (missing);
      missing = list_uncompared (survey, subject);
    }

  g_hash_table_foreach (progress, tell_progress, NULL);
  g_assert_cmpstr (missing, ==, "");
  g_hash_table_foreach (tallies, check_tally, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strconcat ("/property/odds/", subjects[i].rules->id, NULL);

      g_test_add_data_func (path, &subjects[i], test_odds);
    }

  return g_test_run ();
}
