/* Every word and card, and all that comes up in play, has presentable text. */
#include "../support/affordable.h"
#include "core/match.h"
#include "files/games.h"
#include "files/library.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "mustangs/fight.h"
#include "mustangs/mustangs.h"
#include "players/players.h"
#include "report/cards.h"
#include "report/help.h"
#include "report/report.h"

static SortieLibrary *library;
static const SortieRules *rules; /* of the game under test */
static SortieContent *content;
static GRegex *blemish;
static GHashTable *raw_ids; /* the hyphenated ones, which no sentence holds by accident */

/* Fails on empty text, a raw id, or the traces of a missing name or a bad format. Frees @text. */
static void
check (char *text)
{
  g_autofree char *owned = text;

  g_assert_nonnull (text);

  g_auto (GStrv) words = g_strsplit_set (text, " :,.()", -1);

  if (g_regex_match (blemish, text, 0, NULL))
    g_error ("Blemish in “%s”", text);

  for (char **word = words; *word != NULL; word++)
    if (g_hash_table_contains (raw_ids, *word))
      g_error ("Raw id in “%s”", text);
}

static void
collect_raw_ids (void)
{
  const char *const plain_english[] = { "pre-flight", "pre-approach", "stand-off", "anti-radar",
                                        "long-range", "take-off",     "head-on",   "south-east",
                                        "south-west", "north-east",   "north-west" };

  for (const SortieKind *const *kind = rules->vocabularies; *kind != NULL; kind++)
    for (int i = 0; i < (*kind)->n_terms; i++)
      if (strchr ((*kind)->terms[i].id, '-') != NULL)
        g_hash_table_add (raw_ids, (gpointer)(*kind)->terms[i].id);

  for (gsize i = 0; i < G_N_ELEMENTS (plain_english); i++)
    g_hash_table_remove (raw_ids, plain_english[i]);
}

static gboolean
has_word (const SortieKind *vocabulary, int value)
{
  return sortie_rules_have (rules, vocabulary->terms[value].only);
}

static SortieRef
first_card (const SortieKind *kind)
{
  return sortie_ref_card (sortie_content_list (content, kind).cards[0]);
}

static void
test_words_have_names (void)
{
  /* These are shown as sentences, or never. */
  const SortieKind *const nameless[] = { &sortie_events,      &sortie_verbs, &sortie_reasons,
                                         &sortie_core_events, &sortie_keeps, &sortie_entry_kinds,
                                         rules->steps,        rules->seats };

  for (const SortieKind *const *kind = rules->vocabularies; *kind != NULL; kind++)
    for (int i = 0; i < (*kind)->n_terms; i++)
      if (!sortie_cards_contain (nameless, G_N_ELEMENTS (nameless), *kind))
        check (g_strdup (sortie_report_name (sortie_ref_word (*kind, i))));
}

static void
test_key_terms_are_explained (void)
{
  const SortieKind *const kinds[] = {
    &sortie_aircraft_traits, &sortie_target_traits, &sortie_weapon_types, &sortie_weapon_traits,
    &sortie_enemy_traits,    &sortie_mounts,        &sortie_specials,     &sortie_conditions,
    &sortie_positions,       &sortie_wears,         &sortie_stocks,       &sortie_tracks,
    &sortie_roles,           &sortie_techniques,    &sortie_loss_levels,  &sortie_alerts,
    &sortie_tasks,           &sortie_options
  };

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < kinds[k]->n_terms; i++)
      check (g_strdup (sortie_report_explain (sortie_ref_word (kinds[k], i))));
}

static void
test_every_effect (void)
{
  SortieEffect effect = { .site = (const SortieSiteCard *)first_card (&sortie_site_cards).term,
                          .provisos = (1U << sortie_provisos.n_terms) - 1 };

  for (effect.kind = 0; (int)effect.kind < sortie_effect_kinds.n_terms; effect.kind++)
    for (effect.where = 0; (int)effect.where < sortie_wheres.n_terms; effect.where++)
      for (effect.amount = -2; effect.amount <= 2; effect.amount++)
        check (sortie_report_effect (&effect, SORTIE_LIST_REWARD));
}

static void
test_every_card (void)
{
  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList list = sortie_content_list (content, *kind);

      for (int i = 0; i < list.n_cards; i++)
        {
          g_autoptr (GArray) facts = sortie_report_card_facts (list.cards[i]);

          check (g_strdup (sortie_report_name (sortie_ref_card (list.cards[i]))));
          g_assert_true (facts->len > 0 || *kind == &sortie_fighter_cards);

          for (guint j = 0; j < facts->len; j++)
            {
              check (g_strdup (g_array_index (facts, SortieFact, j).label));
              check (g_strdup (g_array_index (facts, SortieFact, j).value));
            }
        }
    }
}

static void
test_every_verb_and_reason (void)
{
  g_autoptr (SortieGame) game = sortie_game_new_blank (rules, content);
  g_autofree SortieQuestion *question = g_new0 (SortieQuestion, 1);
  SortieAction action = { 0, first_card (&sortie_pilot_cards), first_card (&sortie_weapon_cards),
                          first_card (&sortie_weapon_cards), 2 };

  question->subject = action.subject;

  for (action.verb = 0; action.verb < sortie_verbs.n_terms; action.verb++)
    if (has_word (&sortie_verbs, action.verb))
      {
        check (sortie_report_action (game, question, &action));
        check (sortie_report_action_briefly (game, question, &action));
      }

  for (action.refusal = 0; action.refusal < sortie_reasons.n_terms; action.refusal++)
    if (has_word (&sortie_reasons, action.refusal))
      check (sortie_report_refusal (game, question, &action));
}

/* A save can put any ref anywhere, and each kind of event must still come out as itself. */
static void
test_events_survive_any_ref (void)
{
  const SortieRef refs[] = { SORTIE_NOTHING,
                             first_card (&sortie_pilot_cards),
                             first_card (&sortie_event_cards),
                             first_card (&sortie_site_cards),
                             SORTIE_CAUSE (PUSH),
                             sortie_ref_word (&sortie_effect_lists, SORTIE_LIST_PENALTY) };
  const int n = G_N_ELEMENTS (refs);
  g_autofree char *unreadable = sortie_report_event (&(SortieEvent){ SORTIE_CAUSE (PUSH) });

  for (int kind = 0; kind < sortie_events.n_terms; kind++)
    for (int i = 0; i < n * n * n; i++)
      {
        SortieEvent event = { sortie_ref_word (&sortie_events, kind),
                              refs[i % n],
                              refs[i / n % n],
                              refs[i / n / n],
                              -i,
                              i };
        SortieRoll roll = { sortie_ref_word (&sortie_rolls, kind % sortie_rolls.n_terms),
                            event.subject, event.object, event.detail, .outcome = event.subject };
        g_autofree char *sentence = sortie_report_event (&event);
        g_autofree char *throw = sortie_report_event (&(SortieEvent){ .roll = &roll });

        g_assert_cmpstr (sentence, !=, unreadable);
        g_assert_cmpstr (throw, >, "");
        g_assert_cmpint (sortie_report_tone (&event), <=, SORTIE_TONE_BAD);
      }
}

static void
check_note (SortieRuleNote note, const char *id)
{
  if (note.place[0] == '\0')
    {
      g_test_fail_printf ("No rule explains %s", id);
      return;
    }

  g_auto (GStrv) parts = g_strsplit (note.place, "#", 2);
  g_autofree char *page = g_strconcat (parts[0], ".page", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "help", "C", page, NULL);
  g_autofree char *anchor = g_strdup_printf (" id=\"%s\">", parts[parts[1] != NULL]);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL) || strstr (text, anchor) == NULL)
    g_test_fail_printf ("The help has no %s", note.place);
}

/* Takes over @notes. */
static void
check_notes (GArray *notes)
{
  g_assert_cmpuint (notes->len, >, 0);

  for (guint i = 0; i < notes->len; i++)
    check_note (g_array_index (notes, SortieRuleNote, i),
                g_array_index (notes, SortieRuleNote, i).title);

  g_array_unref (notes);
}

static void
test_everything_has_help (void)
{
  const SortieKind *const kinds[] = { rules->questions, rules->events, rules->rolls };

  check_notes (sortie_report_list_topics (rules));
  check_notes (sortie_report_list_key_terms (rules));

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < kinds[k]->n_terms; i++)
      if (has_word (kinds[k], i))
        check_note (sortie_report_note_word (rules, sortie_ref_word (kinds[k], i)),
                    kinds[k]->terms[i].id);
}

static void
test_every_space (void)
{
  SortieCardList sheets = sortie_content_list (content, &sortie_sheets);

  for (int i = 0; i < sheets.n_cards; i++)
    for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
      for (int space = 0;
           space < sortie_sheet_count_spaces ((const SortieSheet *)sheets.cards[i], track); space++)
        check (sortie_report_space ((const SortieSheet *)sheets.cards[i], track, space));
}

static void
check_event (const SortieEvent *event, const SortieGame *game, gpointer user_data)
{
  check (sortie_report_event (event));

  if (event->roll == NULL)
    return;

  check (sortie_report_arithmetic (event->roll));
  check (sortie_report_roll_title (event->roll));
  check (sortie_report_roll_needs (event->roll));
}

static void
check_question (const SortieGame *game, const SortieQuestion *question)
{
  g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  check (sortie_report_prompt (game, question));
  check (sortie_report_hint (game, question));

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);
      char *label = sortie_report_action (game, question, action);

      check (g_strdup (label));
      check (sortie_report_action_briefly (game, question, action));
      if (!g_hash_table_add (labels, label))
        g_error ("Two actions read “%s”", label);
    }

  for (int i = 0; i < question->n_refused; i++)
    {
      check (sortie_report_action (game, question, sortie_question_get_refused (question, i)));
      check (sortie_report_refusal (game, question, sortie_question_get_refused (question, i)));
    }
}

static guint
list_options (const SortieScenario *scenario)
{
  guint options = 0;

  for (int option = 0; option < rules->options->n_terms; option++)
    if (sortie_rules_offer_option (rules, scenario->card, option))
      options |= 1U << option;

  return options;
}

static void
play (const SortieScenario *scenario, SortiePlayerFunc player, guint options, guint seed)
{
  int length = rules->has_length (scenario->card, 0) ? 0 : 1;
  g_autoptr (SortieGame) start =
      sortie_game_new (rules, scenario->content, scenario->card, length,
                       keep_affordable (scenario, length, options, seed));
  g_autoptr (SortieMatch) match = sortie_match_new (start, seed, FALSE);
  SortieRandom whims = sortie_random_apart_from (seed);
  const SortieQuestion *question;

  sortie_match_watch (match, check_event, NULL);

  while ((question = sortie_match_get_question (match)) != NULL)
    {
      const SortieGame *game = sortie_match_get_game (match);

      check_question (game, question);
      sortie_match_choose (match, player (game, question, &whims), SORTIE_ENTRY_ANSWER);
    }
}

static void
test_games (void)
{
  const GPtrArray *scenarios = sortie_library_get_scenarios (library);
  guint seed = 0;

  for (guint i = 0; i < scenarios->len; i++)
    {
      const SortieScenario *scenario = scenarios->pdata[i];

      if (scenario->rules != rules)
        continue;

      play (scenario, sortie_autopilot, 0, seed++);
      play (scenario, sortie_autopilot, list_options (scenario), seed++);
      play (scenario, sortie_random_player, 0, seed++);
      play (scenario, sortie_random_player, list_options (scenario), seed++);
    }

  g_assert_cmpuint (seed, >, 0);
}

static void
test_mustangs_verbs_and_reasons (void)
{
  g_autoptr (SortieGame) game = sortie_game_new_blank (rules, content);
  g_autofree SortieQuestion *question = g_new0 (SortieQuestion, 1);
  g_autoptr (GHashTable) refusals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  SortieRef unit = { first_card (&mustangs_fighter_cards).term, 1 };
  SortieAction action = { 0, unit, unit, unit, 2 };

  for (action.verb = 0; action.verb < MUSTANGS_N_VERBS; action.verb++)
    check (sortie_report_action (game, question, &action));

  for (action.refusal = 0; action.refusal < MUSTANGS_N_REASONS; action.refusal++)
    {
      check (sortie_report_refusal (game, question, &action));
      g_assert_true (g_hash_table_add (refusals, sortie_report_refusal (game, question, &action)));
    }
}

static void
test_mustangs_words_are_explained (void)
{
  const SortieKind *const kinds[] = {
    &mustangs_options, &mustangs_maneuvers,  &mustangs_symbols,     &mustangs_powers,
    &mustangs_engines, &mustangs_parts,      &mustangs_qualities,   &mustangs_territories,
    &mustangs_phases,  &mustangs_placements, &mustangs_readinesses, &mustangs_results
  };

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (int i = 0; i < kinds[k]->n_terms; i++)
      {
        SortieRef word = sortie_ref_word (kinds[k], i);

        check (g_strdup (sortie_report_explain_in (rules, word)));
        g_assert_cmpstr (sortie_report_explain (word), ==, sortie_report_explain_in (rules, word));
      }
}

static void
test_mustangs_tones_take_sides (void)
{
  SortieRef mustang =
      sortie_ref_card (sortie_content_find (content, &mustangs_fighter_cards, "p-51d"));
  SortieEvent loss = { MUSTANGS_WORD (events, MUSTANGS_EVENT_ELIMINATED), mustang };
  SortieEvent miss = { MUSTANGS_WORD (events, MUSTANGS_EVENT_HIT), mustang };
  SortieRoll shot = { MUSTANGS_WORD (rolls, MUSTANGS_ROLL_FIRE), mustang,
                      .outcome = MUSTANGS_WORD (outcomes, MUSTANGS_OUTCOME_HIT) };
  SortieEvent hit = { .roll = &shot };
  SortieEvent end = { MUSTANGS_WORD (events, MUSTANGS_EVENT_FIGHT_OVER),
                      MUSTANGS_WORD (results, MUSTANGS_RESULT_AXIS_MARGINAL) };

  g_assert_cmpint (sortie_report_tone (&loss), ==, SORTIE_TONE_BAD);
  g_assert_cmpint (sortie_report_tone_for (&loss, MUSTANGS_SEAT_ALLIES_2), ==, SORTIE_TONE_BAD);
  g_assert_cmpint (sortie_report_tone_for (&loss, MUSTANGS_SEAT_AXIS), ==, SORTIE_TONE_GOOD);
  g_assert_cmpint (sortie_report_tone_for (&miss, MUSTANGS_SEAT_AXIS), ==, SORTIE_TONE_PLAIN);
  g_assert_cmpint (sortie_report_tone_for (&hit, MUSTANGS_SEAT_ALLIES), ==, SORTIE_TONE_GOOD);
  g_assert_cmpint (sortie_report_tone_for (&hit, MUSTANGS_SEAT_AXIS), ==, SORTIE_TONE_WORRYING);
  g_assert_cmpint (sortie_report_tone_for (&end, MUSTANGS_SEAT_AXIS), ==, SORTIE_TONE_GOOD);
  g_assert_cmpint (sortie_report_tone_for (&end, MUSTANGS_SEAT_ALLIES), ==, SORTIE_TONE_WORRYING);
}

static void
test_mustangs_events_survive_any_ref (void)
{
  const SortieRef refs[] = { SORTIE_NOTHING, first_card (&mustangs_fighter_cards),
                             MUSTANGS_WORD (seats, MUSTANGS_SEAT_AXIS_4),
                             MUSTANGS_WORD (outcomes, MUSTANGS_OUTCOME_SUCCESS) };
  const int n = G_N_ELEMENTS (refs);
  g_autofree char *unreadable = sortie_report_event (&(SortieEvent){ refs[1] });

  for (int kind = 0; kind < MUSTANGS_N_EVENTS; kind++)
    for (int i = 0; i < n * n * n; i++)
      {
        SortieEvent event = {
          MUSTANGS_WORD (events, kind), refs[i % n], refs[i / n % n], refs[i / n / n], i - 20, i
        };
        SortieRoll roll = { MUSTANGS_WORD (rolls, kind % MUSTANGS_N_ROLLS), event.subject,
                            event.object, .outcome = event.detail };
        g_autofree char *sentence = sortie_report_event (&event);
        g_autofree char *throw = sortie_report_event (&(SortieEvent){ .roll = &roll });

        g_assert_cmpstr (sentence, !=, unreadable);
        g_assert_cmpstr (throw, >, "");
        g_assert_cmpint (sortie_report_tone_for (&event, i % 2), <=, SORTIE_TONE_BAD);
      }
}

typedef struct
{
  const SortieRules *rules;
  GTestFunc test;
} Case;

static void
run_case (gconstpointer data)
{
  const Case *one = data;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  rules = one->rules;
  content = sortie_library_get_content (library, rules);
  raw_ids = ids;
  collect_raw_ids ();
  one->test ();
}

static void
add_for_game (const SortieRules *game, const char *name, GTestFunc test)
{
  g_autofree char *path = g_strdup_printf ("/report/coverage/%s/%s", game->id, name);

  g_test_add_data_func_full (path, g_memdup2 (&(Case){ game, test }, sizeof (Case)), run_case,
                             g_free);
}

static void
add_for_leader_games (const char *name, GTestFunc test)
{
  for (const SortieRules *const *game = sortie_games; *game != NULL; game++)
    if (sortie_is_leader_game (*game))
      add_for_game (*game, name, test);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (&argc, &argv, NULL);

  library = sortie_library_load (NULL, &error);
  g_assert_no_error (error);
  blemish = g_regex_new ("^$|\\(null\\)|%[sd\\d]|^[ :’]|  | [.,:)’]|\\(\\)|“”| $| -\\d",
                         G_REGEX_OPTIMIZE, 0, NULL);

  add_for_leader_games ("names", test_words_have_names);
  add_for_leader_games ("key-terms", test_key_terms_are_explained);
  add_for_leader_games ("effects", test_every_effect);
  add_for_leader_games ("cards", test_every_card);
  add_for_leader_games ("verbs-and-reasons", test_every_verb_and_reason);
  add_for_leader_games ("events-survive-any-ref", test_events_survive_any_ref);
  add_for_leader_games ("help", test_everything_has_help);
  add_for_leader_games ("spaces", test_every_space);
  add_for_leader_games ("games", test_games);
  add_for_game (&sortie_mustangs, "verbs-and-reasons", test_mustangs_verbs_and_reasons);
  add_for_game (&sortie_mustangs, "events-survive-any-ref", test_mustangs_events_survive_any_ref);
  add_for_game (&sortie_mustangs, "explanations", test_mustangs_words_are_explained);
  add_for_game (&sortie_mustangs, "cards", test_every_card);
  add_for_game (&sortie_mustangs, "help", test_everything_has_help);
  add_for_game (&sortie_mustangs, "tones", test_mustangs_tones_take_sides);
  add_for_game (&sortie_mustangs, "games", test_games);

  return g_test_run ();
}
