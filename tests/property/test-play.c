/* Plays seeded games of every scenario and length, by the interface that all games share. */
#include "files/library.h"
#include "files/save.h"
#include "fulcrum/fulcrum.h"
#include "leader-effects.h"
#include "leader/effect-words.h"
#include "leader/questions.h"
#include "mustangs/mustangs.h"
#include "players/players.h"
#include "variety.h"
#include "zero/zero.h"

/* A round is one game of each scenario, at every length or at the next in turn. After the full
 * rounds, only games that bring something new are checked, until everything has occurred. */
#define MOST_ROUNDS 2000

#define MOST_ANSWERS 100000
#define RELOAD_ONE_IN 400
#define UNDO_ONE_IN 60
#define RARE_ONE_IN 3

/* What the test needs to know of a game beyond its rules. */
typedef struct
{
  const SortieRules *rules;
  int full_rounds;
  gboolean lengths_take_turns; /* where the scenarios are many */

  /* Each may be NULL. */
  const SortieKind *effects;
  void (*note_effects) (const SortieEvent *event, const SortieGame *game, GHashTable *seen);
  gboolean (*hides_odds) (const SortieGame *game, const SortieAction *action);
  gboolean (*is_rare) (const SortieAction *action); /* and so is taken more often than by chance */
} Subject;

/* What a bogey is, and so how hard it is to hit, shows only once the shot is made. */
static gboolean
is_shot_at_bogey (const SortieGame *game, const SortieAction *action)
{
  const SortieMission *mission = sortie_campaign_of (game)->mission;

  for (int i = 0; i < mission->n_salvo; i++)
    if (mission->salvo[i].enemy > 0
        && sortie_enemy_is_bogey (sortie_mission_get_aim (mission, &mission->salvo[i])))
      return TRUE;

  return sortie_ref_is (action->object, &sortie_bogey_cards);
}

/* Few games would seat a pilot in an Ohka, or lose one who has learned to be found. */
static gboolean
is_rare_in_zero (const SortieAction *action)
{
  const SortieWeaponCard *weapon = sortie_ref_get_card (action->object, &sortie_weapon_cards);
  const SortieSkillCard *skill = sortie_ref_get_card (action->object, &sortie_skill_cards);

  if (action->verb == SORTIE_VERB_LOAD)
    return weapon->type == SORTIE_WEAPON_TYPE_MANNED;
  if (action->verb == SORTIE_VERB_TRAIN)
    return skill->rule.n_effects > 0 && skill->rule.effects[0].kind == SORTIE_EFFECT_RESCUE_ROLL;

  return action->verb == SORTIE_VERB_RIDE;
}

static const Subject subjects[] = {
  { &sortie_zero_leader.rules, 6, TRUE, &sortie_effect_kinds, note_leader_effects, is_shot_at_bogey,
    is_rare_in_zero },
  { &sortie_fulcrum_leader.rules, 3, FALSE, &sortie_effect_kinds, note_leader_effects,
    is_shot_at_bogey, is_nuclear },
  { &sortie_mustangs, 3 },
};

/* Of 100 answers, how many the random player gives in place of the autopilot. */
static const int random_shares[] = { 0, 5, 100, 20, 50, 10 };

typedef struct
{
  const Subject *subject;
  GHashTable *seen;     /* the terms that have occurred */
  GHashTable *reloaded; /* the kinds of question at which a game has been reloaded */
  int random_share;     /* in the current game */
} Survey;

static const SortieAction *
choose (const Survey *survey,
        const SortieGame *game,
        const SortieQuestion *question,
        SortieRandom *whims)
{
  SortiePlayerFunc player = sortie_random_below (whims, 100) < survey->random_share
                                ? sortie_random_player
                                : sortie_autopilot;
  const SortieAction *action = player (game, question, whims);

  for (int i = 0; survey->random_share > 0 && i < question->n_actions; i++)
    if (survey->subject->is_rare != NULL
        && survey->subject->is_rare (sortie_question_get_action (question, i))
        && sortie_random_below (whims, RARE_ONE_IN) == 0)
      action = sortie_question_get_action (question, i);

  g_hash_table_add (survey->seen, (gpointer)&game->rules->questions->terms[question->kind]);
  g_hash_table_add (survey->seen, (gpointer)&game->rules->verbs->terms[action->verb]);

  return action;
}

static void
note_event (const SortieEvent *event, const SortieGame *game, const Survey *survey)
{
  g_hash_table_add (survey->seen,
                    (gpointer)(event->roll != NULL ? event->roll->kind : event->kind).term);

  if (survey->subject->note_effects != NULL)
    survey->subject->note_effects (event, game, survey->seen);
}

static void
assert_sound (const SortieMatch *match, SortieGame *scratch)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  sortie_game_restore (scratch, sortie_match_get_history (match)->step.position);
  g_assert_cmpstr (sortie_game_find_flaw (scratch), ==, NULL);

  if (scratch->rules != &sortie_mustangs)
    assert_digest_holds (sortie_match_get_game (match));

  if (question == NULL)
    return;

  /* Only a secret question is worth putting when it has one answer. */
  const SortieGame *asked = sortie_match_get_game (match);
  gboolean secret =
      asked->rules->is_secret != NULL && asked->rules->is_secret (asked, question->kind);

  g_assert_cmpint (question->n_actions, >=, secret ? 1 : 2);

  for (int i = 0; i < question->n_actions; i++)
    {
      SortieActionId id =
          sortie_question_get_action_id (question, sortie_question_get_action (question, i));

      g_assert_true (g_hash_table_add (ids, g_strdup (id.text)));
    }
}

static void
assert_same_pieces (const SortieGame *game, const SortieGame *other)
{
  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortiePiece *piece = g_array_index (game->slots, SortieSlot, i).piece;
      const SortieLayout *layout = sortie_piece_get_layout (piece);

      for (int j = 0; j < layout->n_fields; j++)
        g_assert_true (sortie_field_equal (&layout->fields[j], piece,
                                           g_array_index (other->slots, SortieSlot, i).piece));
    }
}

static void
assert_odds_are_whole (const Subject *subject, SortieMatch *match, const SortieAction *action)
{
  SortieActionId id = sortie_question_get_action_id (sortie_match_get_question (match), action);
  SortieOdds odds;
  gboolean given = sortie_match_get_odds (match, action, &odds);
  double sum = 0;

  if (action->rolls && !given
      && (subject->hides_odds == NULL
          || !subject->hides_odds (sortie_match_get_game (match), action)))
    g_error ("“%s” gives no odds", id.text);

  for (int i = 0; given && i < odds.n_outcomes; i++)
    sum += odds.outcomes[i].chance;

  g_assert_cmpfloat_with_epsilon (sum, given ? 1 : 0, 1e-9);
}

/* Plays through a match, which must come to @end. Returns its save, and fills @answers. */
static GBytes *
play_straight (Survey *survey,
               const SortieGame *start,
               const SortieGame *end,
               guint64 seed,
               GPtrArray *answers)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  g_autoptr (SortieGame) scratch = sortie_game_duplicate (start);
  SortieRandom whims = sortie_random_apart_from (seed);
  const SortieQuestion *question;

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      const SortieAction *action = choose (survey, sortie_match_get_game (match), question, &whims);
      SortieActionId id = sortie_question_get_action_id (question, action);

      g_ptr_array_add (answers, g_strdup (id.text));
      g_assert_cmpuint (answers->len, <, MOST_ANSWERS);

      assert_odds_are_whole (survey->subject, match, action);
      g_assert_true (sortie_match_apply (match, id.text, SORTIE_ENTRY_ANSWER, NULL));
      assert_sound (match, scratch);
    }

  assert_same_pieces (scratch, end);

  return sortie_save_serialize (match);
}

static void
reload (SortieMatch **match)
{
  g_autoptr (GBytes) save = sortie_save_serialize (*match);
  g_autoptr (GError) error = NULL;
  gboolean restarted;

  sortie_match_free (*match);
  *match = sortie_save_parse (save, "save", &restarted, &error);
  g_assert_no_error (error);
  g_assert_false (restarted);
}

/* The same answers, with reloads and undos in between. */
static GBytes *
play_interrupted (Survey *survey, const SortieGame *start, guint64 seed, const GPtrArray *answers)
{
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  SortieRandom whims = { .seed = seed };

  for (guint i = 0; i < answers->len; i++)
    {
      int kind = sortie_match_get_question (match)->kind;

      if (g_hash_table_add (survey->reloaded, (gpointer)&start->rules->questions->terms[kind])
          || sortie_random_below (&whims, RELOAD_ONE_IN) == 0)
        reload (&match);

      g_assert_true (sortie_match_apply (match, answers->pdata[i], SORTIE_ENTRY_ANSWER, NULL));

      if (sortie_random_below (&whims, UNDO_ONE_IN) == 0 && sortie_match_can_undo (match))
        {
          g_assert_true (sortie_match_undo (match, NULL));
          g_assert_cmpint (sortie_match_get_question (match)->kind, ==, kind);
          g_assert_true (sortie_match_apply (match, answers->pdata[i], SORTIE_ENTRY_ANSWER, NULL));
        }
    }

  reload (&match);

  return sortie_save_serialize (match);
}

typedef struct
{
  SortieQuickTable quick;
  Survey *survey;
} Scout;

static const SortieAction *
scout_answer (SortieTable *table, const SortieQuestion *question)
{
  Scout *scout = (Scout *)table;

  return choose (scout->survey, table->game, question, &scout->quick.whims);
}

static void
scout_hear (SortieTable *table, const SortieEvent *event)
{
  note_event (event, table->game, ((Scout *)table)->survey);
}

/* Plays @game without a match, which is many times quicker. Returns whether anything was new. */
static gboolean
play_directly (Survey *survey, SortieGame *game, guint64 seed)
{
  g_autofree Scout *scout = g_new (Scout, 1);
  guint n_seen_before = g_hash_table_size (survey->seen);

  sortie_quick_table_init (&scout->quick, game, NULL, seed);

  SortieTableHooks hooks = *scout->quick.table.hooks;

  hooks.answer = scout_answer;
  hooks.hear = scout_hear;
  scout->quick.table.hooks = &hooks;
  scout->survey = survey;

  while (!sortie_game_is_over (game))
    sortie_game_run_step (game, &scout->quick.table);

  return g_hash_table_size (survey->seen) > n_seen_before;
}

static void
play_game (Survey *survey, const SortieScenario *scenario, int length, guint64 seed, int round)
{
  guint options =
      keep_affordable (scenario, length, choose_options (scenario, seed, round), (guint)seed);
  g_autoptr (SortieGame) start =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, options);
  g_autoptr (SortieGame) end = sortie_game_duplicate (start);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);

  survey->random_share = random_shares[round % G_N_ELEMENTS (random_shares)];

  if (!play_directly (survey, end, seed) && round >= survey->subject->full_rounds)
    return;

  g_test_message ("%s, %s, seed %" G_GUINT64_FORMAT ", options %#x, %d%% random", scenario->id,
                  scenario->rules->lengths->terms[length].id, seed, options, survey->random_share);

  g_autoptr (GBytes) straight = play_straight (survey, start, end, seed, answers);
  g_autoptr (GBytes) interrupted = play_interrupted (survey, start, seed, answers);

  g_assert_true (g_bytes_equal (straight, interrupted));
}

static void
list_missing (const SortieRules *rules,
              GHashTable *seen,
              const SortieKind *vocabulary,
              GString *missing)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_rules_have (rules, vocabulary->terms[i].only)
        && !g_hash_table_contains (seen, &vocabulary->terms[i]))
      g_string_append_printf (missing, "%s:%s ", vocabulary->id, vocabulary->terms[i].id);
}

static void
test_play (gconstpointer data)
{
  const Subject *subject = data;
  const SortieRules *rules = subject->rules;
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, &error);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) reloaded = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) missing = g_string_new (NULL);
  Survey survey = { subject, seen, reloaded, 0 };
  guint64 seed = 1;

  g_assert_no_error (error);

  const GPtrArray *scenarios = sortie_library_get_scenarios (library);

  for (int round = 0; round < subject->full_rounds || (missing->len > 0 && round < MOST_ROUNDS);
       round++)
    {
      for (guint i = 0; i < scenarios->len; i++)
        {
          const SortieScenario *scenario = scenarios->pdata[i];

          for (int length = 0; scenario->rules == rules && length < rules->lengths->n_terms;
               length++)
            if (rules->has_length (scenario->card, length)
                && (!subject->lengths_take_turns
                    || length == (round + (int)i) % rules->lengths->n_terms))
              play_game (&survey, scenario, length, seed++, round);
        }

      g_string_truncate (missing, 0);
      list_missing (rules, reloaded, rules->questions, missing);
      list_missing (rules, seen, rules->verbs, missing);
      list_missing (rules, seen, rules->events, missing);
      list_missing (rules, seen, rules->rolls, missing);

      if (subject->effects != NULL)
        list_missing (rules, seen, subject->effects, missing);

      if (round % 10 == 9 && missing->len > 0)
        g_test_message ("Yet to occur: %s", missing->str);
    }

  g_assert_cmpstr (missing->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *path = g_strconcat ("/property/play/", subjects[i].rules->id, NULL);

      g_test_add_data_func (path, &subjects[i], test_play);
    }

  return g_test_run ();
}
