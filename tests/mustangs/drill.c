#include "mustangs/drill.h"

#include "files/library.h"
#include "mustangs/mustangs.h"
#include "support/fields.h"

/* Runs the next statement with @word at each word of @text. */
#define EACH_ID(word, text)                                                                        \
  for (g_auto (GStrv) words = g_strsplit ((text), " ", -1); words != NULL;                         \
       g_strfreev (g_steal_pointer (&words)))                                                      \
    for (char **next = words, *(word) = *next; (word) != NULL; (word) = *++next)

static SortieLibrary *library;
static SortieGame *position;
static SortieMatch *match;
static GQueue early_dice; /* scripted before play began */
static guint n_scripted;
static gboolean halts;

const SortieRules *
cards_get_rules (void)
{
  return &sortie_mustangs;
}

SortieContent *
get_cards (void)
{
  return sortie_library_get_content (library, &sortie_mustangs);
}

void
reprint (const char *card, const char *fields)
{
  for (const SortieKind *const *kind = sortie_mustangs.card_kinds; *kind != NULL; kind++)
    {
      gconstpointer found = sortie_content_find (get_cards (), *kind, card);

      if (found != NULL)
        {
          record_set ((Record){ (*kind)->layout, (gpointer)found }, fields, get_cards ());
          return;
        }
    }

  g_error ("There is no card “%s”", card);
}

static void
reprint_charts (void)
{
  static const MustangsImpulse impulses[] = {
    { { 3, 4, 5, 6 }, 4 }, { { 2, 5, 6 }, 3 },    { { 3, 4, 5, 6 }, 4 },
    { { 1, 4, 6 }, 3 },    { { 2, 3, 5, 6 }, 4 }, { { 4, 5, 6 }, 3 },
  };
  static const MustangsManeuverLine lines[] = {
    { { 1, 1, 1, 1, 1, 1 }, 6 },
    { { 2, 2, 2, 2, 2, 2 }, 6 },
    { { 2, 2, 3, 4, 4, 4 }, 6 },
    { { 5, 5, 5, 5, 5, 5 }, 6 },
  };
  static const MustangsChange changes[] = {
    { MUSTANGS_POWER_HIGH, 1, -1, -1 },    { MUSTANGS_POWER_HIGH, 0, -1, 1 },
    { MUSTANGS_POWER_HIGH, -1, -1, 3 },    { MUSTANGS_POWER_HIGH, -2, 2, 2 },
    { MUSTANGS_POWER_NORMAL, 0, 0, 1 },    { MUSTANGS_POWER_NORMAL, -1, 2, 3 },
    { MUSTANGS_POWER_DAMAGED, 0, -1, -1 }, { MUSTANGS_POWER_DAMAGED, -1, 0, 0 },
  };
  static const MustangsPosition positions[] = {
    { { 0, 1 }, MUSTANGS_NORTH, -3, FALSE },
    { { 0, -2 }, MUSTANGS_SOUTH, -4, TRUE },
    { { 2, 0 }, MUSTANGS_NORTH_WEST, -5, FALSE },
  };
  MustangsCharts *charts =
      (MustangsCharts *)sortie_content_find (get_cards (), &mustangs_chart_cards, "charts");

  memcpy (charts->impulses, impulses, sizeof impulses);
  memcpy (charts->lines, lines, sizeof lines);
  memcpy (charts->changes, changes, sizeof changes);
  memcpy (charts->positions, positions, sizeof positions);
  charts->n_changes = G_N_ELEMENTS (changes);
  charts->n_positions = G_N_ELEMENTS (positions);

  reprint ("charts", "board-width=24 blue-radius=2 red-radius=1 low-altitude=1 "
                     "location.0.part=engine location.1.part=crew location.2.part=fuel "
                     "location.3.part=wing location.4.part=fuselage location.5.part=rudder "
                     "location.1.from=3 location.2.from=4 location.3.from=5 location.4.from=8 "
                     "location.5.from=10");
}

static void
end_game (void)
{
  g_assert_cmpuint (early_dice.length, ==, 0);

  if (match != NULL)
    g_assert_cmpuint (sortie_match_count_unused_dice (match), ==, 0);

  g_clear_pointer (&match, sortie_match_free);
  g_clear_object (&position);
  n_scripted = 0;
}

void
reset_drill (void)
{
  g_autoptr (GError) error = NULL;

  end_game ();
  g_clear_pointer (&library, sortie_library_free);
  library = sortie_library_load_game (&sortie_mustangs, &error);
  g_assert_no_error (error);

  reprint_charts ();
  reprint ("p-51d", "guns=5 defense=4 engine=inline high-power level-speed=5 dive-speed=6 "
                    "ceiling=7 !canopy roll=white-diamond turn=green-shield loop=tan-triangle");
  reprint ("fw-190d-9", "guns=5 defense=4 engine=radial !high-power level-speed=4 dive-speed=5 "
                        "ceiling=7 !canopy roll=white-diamond turn=green-shield loop=tan-triangle");
}

static int
find_word (const SortieKind *vocabulary, const char *id)
{
  int word = sortie_kind_find_word (vocabulary, id);

  g_assert_cmpint (word, >=, 0);

  return word;
}

void
set_up (const char *scenario, const char *options)
{
  const MustangsScenario *card =
      sortie_content_find (get_cards (), &mustangs_scenario_cards, scenario);
  guint bits = 0;

  EACH_ID (option, options)
    bits |= 1U << find_word (&mustangs_options, option);

  end_game ();
  position = sortie_game_new (
      &sortie_mustangs, get_cards (), &card->card,
      mustangs_scenario_is_campaign (card) ? MUSTANGS_LENGTH_SHORT : MUSTANGS_LENGTH_SINGLE, bits);
}

static void
push_step (MustangsStepKind kind, int number)
{
  sortie_game_queue_about (position, kind, SORTIE_NOTHING, SORTIE_NOTHING, number);
}

void
lay_out (const char *scenario, const char *options)
{
  static const MustangsHex hexes[] = { { 0, 1 }, { -6, 4 }, { 0, 0 }, { 6, -3 } };

  set_up (scenario, options);

  MustangsFight *fight = mustangs_fight_of (position);
  gboolean is_campaign = mustangs_scenario_is_campaign (mustangs_scenario_of (position));

  for (int i = 0; i < 4; i++)
    {
      const MustangsFighter *fighter = sortie_content_find (get_cards (), &mustangs_fighter_cards,
                                                            i < 2 ? "p-51d" : "fw-190d-9");

      mustangs_fight_add_unit (fight, fighter, MUSTANGS_QUALITY_AVERAGE)->hex = hexes[i];
      set (i + 1, "status=flying element=1 maneuver=straight hexes-left=9");

      if (is_campaign)
        {
          set (i + 1, "pilot=%d", i + 1);
          set_campaign ("day=1 part=1 mission=1 line#=%d", i + 1);
          fight->campaign->lines[i] =
              (MustangsLogLine){ fighter, .quality = MUSTANGS_QUALITY_AVERAGE, .assignment = 1 };
        }
    }

  fight->turn = 1;
  position->n_steps = 0;
  push_step (is_campaign ? MUSTANGS_STEP_END_DAY : MUSTANGS_STEP_END_FIGHT, 0);
}

const SortieGame *
get_game (void)
{
  return match != NULL ? sortie_match_get_game (match) : position;
}

SortieMatch *
get_match (void)
{
  return match;
}

const MustangsUnit *
get_unit (int number)
{
  return mustangs_fight_find_unit (mustangs_fight_of (get_game ()), number);
}

static Record
get_record (gpointer piece)
{
  return (Record){ sortie_piece_get_layout (piece), piece };
}

static Record
get_unit_record (int number)
{
  Record first = record_find (get_record (get_game ()->root), "unit.0");

  return (Record){ first.layout, (gpointer)get_unit (number) };
}

void
set (int unit, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  record_set (get_unit_record (unit), text, get_cards ());
}

void
set_fight (const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  record_set (get_record (position->root), text, get_cards ());
}

void
set_campaign (const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  record_set (get_record (mustangs_fight_of (position)->campaign), text, get_cards ());
}

static void
expect_record (Record record, const char *fields)
{
  g_autofree char *difference = record_compare (record, fields);

  g_assert_cmpstr (difference, ==, NULL);
}

void
expect (int unit, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  expect_record (get_unit_record (unit), text);
}

void
expect_fight (const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  expect_record (get_record (get_game ()->root), text);
}

void
expect_campaign (const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  expect_record (get_record (mustangs_fight_of (get_game ())->campaign), text);
}

void
expect_result (const char *result)
{
  g_assert_true (sortie_game_is_over (get_game ()));
  g_assert_cmpstr (get_game ()->result.term->id, ==, result);
}

void
dice (const char *numbers, ...)
{
  FORMAT_ARGUMENTS (text, numbers);

  EACH_ID (number, text)
    {
      int die = (int)g_ascii_strtoll (number, NULL, 10);

      if (match != NULL)
        sortie_match_script_die (match, die);
      else
        g_queue_push_tail (&early_dice, GINT_TO_POINTER (die));

      n_scripted++;
    }
}

static void
check_play (void)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  guint n_thrown = 0;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *journal = ((const SortieChapter *)chapters->pdata[i])->journal;

      for (guint j = 0; j < journal->len; j++)
        n_thrown += g_array_index (journal, SortieEntry, j).kind == SORTIE_ENTRY_DIE;
    }

  g_assert_cmpuint (n_thrown, <=, n_scripted);
  g_assert_cmpstr (sortie_game_find_flaw (get_game ()), ==, NULL);
}

void
choose (const char *actions, ...)
{
  FORMAT_ARGUMENTS (text, actions);

  EACH_ID (action, text)
    {
      g_autoptr (GError) error = NULL;

      sortie_match_apply (match, action, SORTIE_ENTRY_ANSWER, &error);
      g_assert_no_error (error);
      check_play ();
    }
}

/* The question of the territory serves as the halt, and as a gate before the first die. */
void
play (const char *steps)
{
  g_auto (GStrv) ids = g_strsplit (steps, " ", -1);

  halts = ids[0] != NULL;

  if (halts)
    push_step (MUSTANGS_STEP_TERRITORY, 0);

  for (int i = (int)g_strv_length (ids) - 1; i >= 0; i--)
    {
      int phase = sortie_kind_find_word (&mustangs_phases, ids[i]);

      if (phase >= 0)
        push_step (MUSTANGS_STEP_OPEN_PHASE, phase);
      else
        push_step (find_word (&mustangs_steps, ids[i]), 0);
    }

  push_step (MUSTANGS_STEP_TERRITORY, 0);
  match = sortie_match_new (position, 1, FALSE);

  while (early_dice.length > 0)
    sortie_match_script_die (match, GPOINTER_TO_INT (g_queue_pop_head (&early_dice)));

  choose ("territory:%s", mustangs_territories.terms[mustangs_fight_of (position)->territory].id);
}

static const char *
get_question_id (void)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL)
    return "nothing";

  return halts && question->kind == MUSTANGS_ASK_TERRITORY
             ? "halt"
             : mustangs_questions.terms[question->kind].id;
}

void
pass_until (const char *question)
{
  while (!g_str_equal (get_question_id (), question))
    {
      const SortieQuestion *asked = sortie_match_get_question (match);

      g_assert_nonnull (asked);
      sortie_match_choose (match, sortie_question_get_action (asked, 0), SORTIE_ENTRY_ANSWER);
      check_play ();
    }
}

void
assert_asked (const char *question)
{
  g_auto (GStrv) parts = g_strsplit (question, " ", -1);
  const SortieQuestion *asked = sortie_match_get_question (match);

  g_assert_cmpstr (get_question_id (), ==, parts[0]);

  if (parts[1] == NULL)
    return;

  SortieRefId subject = sortie_ref_get_id (asked->subject);

  g_assert_cmpstr (mustangs_seats.terms[asked->seat].id, ==, parts[1]);

  if (parts[2] != NULL)
    g_assert_cmpstr (subject.text, ==, parts[2]);
}

void
assert_refused (const char *actions, const char *reason)
{
  EACH_ID (id, actions)
    {
      const SortieAction *action = sortie_question_find (sortie_match_get_question (match), id);
      const char *actual = action != NULL ? mustangs_reasons.terms[action->refusal].id : "absent";

      if (!g_str_equal (actual, reason))
        g_error ("“%s” is %s, not %s, at “%s”", id, actual, reason, get_question_id ());
    }
}

void
assert_offered (const char *actions)
{
  assert_refused (actions, "allowed");
}

void
assert_absent (const char *actions)
{
  assert_refused (actions, "absent");
}

void
assert_choices (const char *actions)
{
  g_auto (GStrv) ids = g_strsplit (actions, " ", -1);

  assert_offered (actions);
  g_assert_cmpint (sortie_match_get_question (match)->n_actions, ==, g_strv_length (ids));
}

static gboolean
fits (const SortieEvent *event, const char *kind, const char *fields)
{
  Record record = { &sortie_event_layout, (gpointer)event };

  if (event->roll != NULL)
    record = (Record){ &sortie_roll_layout, (gpointer)event->roll };

  if (!g_str_equal ((event->roll != NULL ? event->roll->kind : event->kind).term->id, kind))
    return FALSE;

  g_autofree char *difference = record_compare (record, fields);

  return difference == NULL;
}

static int
search_log (const char *kind, const char *fields, const SortieEvent **latest)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  int count = 0;

  *latest = NULL;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((const SortieChapter *)chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        if (fits (&g_array_index (log, SortieEvent, j), kind, fields))
          {
            *latest = &g_array_index (log, SortieEvent, j);
            count++;
          }
    }

  return count;
}

const SortieEvent *
find_told (const char *kind, const char *fields)
{
  const SortieEvent *latest;

  search_log (kind, fields, &latest);

  return latest;
}

int
count_told (const char *kind, const char *fields)
{
  const SortieEvent *latest;

  return search_log (kind, fields, &latest);
}

static void
run (gconstpointer test)
{
  reset_drill ();
  ((const RuleTest *)test)->func ();
  end_game ();
  g_clear_pointer (&library, sortie_library_free);
}

int
main (int argc, char **argv)
{
  return rule_test_main (argc, argv, run);
}
