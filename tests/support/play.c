#include "support/play.h"

#include "leader/events.h"
#include "leader/questions.h"
#include "leader/steps.h"
#include "support/cards.h"
#include "support/position.h"

/* A match asks before it takes a script, so play over the target starts and halts at this step. It
 * asks whenever an aircraft is flying, and its `done` changes nothing. */
#define PAUSE_STEP SORTIE_STEP_ABORT

static SortieMatch *match;
static gboolean halts;
static guint n_scripted_dice;
static GQueue next_dice;
static GQueue next_draws;

SortieMatch *
get_match (void)
{
  return match;
}

/* Every event so far; the array does not own them. */
static GPtrArray *
list_events (void)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((SortieChapter *)chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        g_ptr_array_add (events, &g_array_index (log, SortieEvent, j));
    }

  return events;
}

static const char *
get_kind (const SortieEvent *event)
{
  return event->roll != NULL ? event->roll->kind.term->id : event->kind.term->id;
}

static const char *
get_asked (void)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL)
    return "nothing";

  return halts && question->kind == SORTIE_QUESTION_ABORT
             ? "halt"
             : sortie_questions.terms[question->kind].id;
}

static void
print_event (gpointer data, gpointer user_data)
{
  const SortieEvent *event = data;
  const SortieRoll *roll = event->roll;
  SortieRefId subject = sortie_ref_get_id (roll != NULL ? roll->by : event->subject);
  SortieRefId object = sortie_ref_get_id (roll != NULL ? roll->against : event->object);
  SortieRefId detail = sortie_ref_get_id (roll != NULL ? roll->outcome : event->detail);

  g_test_message ("%s %s %s %s %d", get_kind (event), subject.text, object.text, detail.text,
                  roll != NULL ? roll->total : event->amount);
}

void
fail (const char *message, ...)
{
  FORMAT_ARGUMENTS (text, message);

  if (match != NULL)
    {
      g_autoptr (GPtrArray) events = list_events ();

      g_ptr_array_foreach (events, print_event, NULL);
      g_test_message ("Asked: %s", get_asked ());
    }

  g_error ("%s", text);
}

static void
check_script_used (void)
{
  if (next_dice.length > 0 || (match != NULL && sortie_match_count_unused_dice (match) > 0))
    fail ("A scripted die was not thrown");
}

static void
check_all_dice_scripted (void)
{
  g_autoptr (GPtrArray) events = list_events ();
  guint n_thrown = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const SortieRoll *roll = ((const SortieEvent *)events->pdata[i])->roll;

      n_thrown += roll != NULL && !roll->fixed ? roll->n_dice : 0;
    }

  if (n_thrown > n_scripted_dice)
    fail ("A die was thrown that was not scripted");
}

static void
check_invariants (const SortieGame *game)
{
  const char *flaw = sortie_game_find_flaw (game);

  if (flaw != NULL)
    fail ("The position breaks the invariant “%s”", flaw);
}

void
dice (const char *numbers, ...)
{
  FORMAT_ARGUMENTS (text, numbers);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  check_script_used ();

  for (char **word = words; *word != NULL; word++)
    g_queue_push_tail (&next_dice, GINT_TO_POINTER (g_ascii_strtoll (*word, NULL, 10)));
}

void
draws (const char *ids)
{
  g_auto (GStrv) words = g_strsplit (ids, " ", -1);

  for (char **word = words; *word != NULL; word++)
    g_queue_push_tail (&next_draws, (gpointer)g_intern_string (*word));
}

static void
apply (const char *action)
{
  g_autoptr (SortieGame) between_steps = sortie_game_duplicate (get_game ());
  g_autoptr (GError) error = NULL;

  for (; next_dice.length > 0; n_scripted_dice++)
    sortie_match_script_die (match, GPOINTER_TO_INT (g_queue_pop_head (&next_dice)));

  while (next_draws.length > 0)
    sortie_match_script_draw (match, g_queue_pop_head (&next_draws));

  if (!sortie_match_apply (match, action, SORTIE_ENTRY_ANSWER, &error))
    fail ("%s", error->message);

  check_all_dice_scripted ();
  sortie_game_restore (between_steps, sortie_match_get_history (match)->step.position);
  check_invariants (between_steps);
}

void
choose (const char *actions, ...)
{
  FORMAT_ARGUMENTS (text, actions);
  g_auto (GStrv) ids = g_strsplit (text, " ", -1);

  for (char **id = ids; *id != NULL; id++)
    {
      if (g_str_equal (get_asked (), "halt"))
        fail ("Play has halted before “%s”", *id);

      apply (*id);
    }
}

void
fly (const char *target)
{
  g_queue_push_head (&next_draws, (gpointer)g_intern_string (target));
  choose ("draw fly:%s", target);
}

static void
push_step (SortieStepKind kind, SortieRef subject)
{
  sortie_game_queue_about (get_game (), kind, subject, SORTIE_NOTHING, 0);
}

void
begin (void)
{
  gboolean flying = sortie_squadron_count_duty (get_campaign ()->squadron, SORTIE_DUTY_FLYING) > 0;

  g_assert_null (match);

  if (flying)
    push_step (PAUSE_STEP, SORTIE_NOTHING);

  check_invariants (get_game ());
  match = sortie_match_new (get_game (), 1, FALSE);

  if (flying)
    apply ("done");
}

void
drop_steps_before (const char *step)
{
  SortieGame *game = get_game ();

  while (!g_str_equal (game->steps[game->n_steps - 1].kind.term->id, step))
    {
      game->n_steps--;
      g_assert_cmpint (game->n_steps, >, 0);
    }
}

void
begin_at (const char *step)
{
  drop_steps_before (step);
  begin ();
}

static void
push_named_step (const char *name)
{
  int phase = sortie_kind_find_word (&sortie_phases, name);
  int step = sortie_kind_find_word (&sortie_steps, name);

  if (phase == SORTIE_PHASE_FAST || phase == SORTIE_PHASE_SLOW)
    push_step (SORTIE_STEP_OPEN_ATTACKS, sortie_ref_word (&sortie_phases, phase));
  else if (phase == SORTIE_PHASE_ENEMY)
    push_step (SORTIE_STEP_OPEN_ENEMY_ATTACKS, SORTIE_NOTHING);
  else if (step >= 0)
    push_step (step, SORTIE_NOTHING);
  else
    fail ("There is no step “%s”", name);
}

void
play (const char *steps)
{
  g_auto (GStrv) names = g_strsplit (steps, " ", -1);

  drop_steps_before ("home-bound");
  push_step (PAUSE_STEP, SORTIE_NOTHING);

  for (guint i = g_strv_length (names); i-- > 0;)
    push_named_step (names[i]);

  halts = TRUE;
  begin ();
}

void
play_end (void)
{
  check_script_used ();

  if (next_draws.length > 0 || (match != NULL && sortie_match_count_unused_draws (match) > 0))
    fail ("A scripted draw was not made");

  g_clear_pointer (&match, sortie_match_free);
  halts = FALSE;
  n_scripted_dice = 0;
}

void
pass_until (const char *question)
{
  while (!g_str_equal (get_asked (), question))
    {
      const SortieQuestion *asked = sortie_match_get_question (match);

      if (asked == NULL)
        fail ("The game ended before “%s” was asked", question);

      const SortieAction *idle = sortie_question_find_verb (asked, SORTIE_VERB_DECLINE);

      if (idle == NULL)
        idle = sortie_question_find_verb (asked, SORTIE_VERB_DOWN_TIME);

      SortieActionId id = sortie_question_get_action_id (
          asked, idle != NULL ? idle : sortie_question_get_action (asked, 0));

      apply (id.text);
    }
}

void
assert_asked (const char *question)
{
  if (!g_str_equal (get_asked (), question))
    fail ("“%s” is not what is asked", question);
}

static const SortieAction *
find_action (const char *id)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL)
    fail ("The game is over");

  return sortie_question_find (question, id);
}

static void
check_reason (const char *id, const char *reason)
{
  const SortieAction *action = find_action (id);
  const char *actual = action != NULL ? sortie_reasons.terms[action->refusal].id : "absent";

  if (!g_str_equal (actual, reason))
    fail ("The refusal of “%s” is “%s”, not “%s”", id, actual, reason);
}

/* Returns how many they are. */
static int
check_reasons (const char *actions, const char *reason)
{
  g_auto (GStrv) ids = g_strsplit (actions, " ", -1);

  for (char **id = ids; *id != NULL; id++)
    check_reason (*id, reason);

  return (int)g_strv_length (ids);
}

void
assert_offered (const char *actions)
{
  check_reasons (actions, "none");
}

void
assert_choices (const char *actions)
{
  if (check_reasons (actions, "none") != sortie_match_get_question (match)->n_actions)
    fail ("There are more choices than “%s”", actions);
}

void
assert_absent (const char *actions)
{
  check_reasons (actions, "absent");
}

void
assert_refused (const char *action, const char *reason)
{
  g_autoptr (GError) error = NULL;

  check_reason (action, reason);
  sortie_match_apply (match, action, SORTIE_ENTRY_ANSWER, &error);
  g_assert_error (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_REFUSED);
}

static char *
compare_event (const SortieEvent *event, const char *fields)
{
  return record_compare (event->roll != NULL
                             ? (Record){ &sortie_roll_layout, (gpointer)event->roll }
                             : (Record){ &sortie_event_layout, (gpointer)event },
                         fields);
}

const SortieRoll *
get_last_roll (const char *kind)
{
  g_autoptr (GPtrArray) events = list_events ();

  for (guint i = events->len; i-- > 0;)
    if (g_str_equal (get_kind (events->pdata[i]), kind))
      return ((const SortieEvent *)events->pdata[i])->roll;

  fail ("There was no roll for “%s”", kind);
}

void
assert_roll (const char *kind, const char *fields, ...)
{
  FORMAT_ARGUMENTS (text, fields);
  g_autofree char *difference =
      compare_event (&(SortieEvent){ .roll = get_last_roll (kind) }, text);

  if (difference != NULL)
    fail ("%s: %s", kind, difference);
}

int
count_told (const char *kind, const char *fields)
{
  g_autoptr (GPtrArray) events = list_events ();
  int count = 0;

  /* A misspelled kind would never be told, and so would pass for an absent one. */
  g_assert_true (sortie_kind_find_word (&sortie_events, kind) >= 0
                 || sortie_kind_find_word (&sortie_rolls, kind) >= 0);

  for (guint i = 0; i < events->len; i++)
    if (g_str_equal (get_kind (events->pdata[i]), kind))
      {
        g_autofree char *difference = compare_event (events->pdata[i], fields);

        count += difference == NULL;
      }

  return count;
}

void
assert_told (const char *kind, const char *fields)
{
  if (count_told (kind, fields) == 0)
    fail ("“%s” was not told with “%s”", kind, fields);
}

void
assert_not_told (const char *kind, const char *fields)
{
  if (count_told (kind, fields) > 0)
    fail ("“%s” was told with “%s”", kind, fields);
}

void
assert_order (const char *kinds)
{
  g_auto (GStrv) ids = g_strsplit (kinds, " ", -1);
  g_autoptr (GPtrArray) events = list_events ();
  char **next = ids;

  for (guint i = 0; i < events->len && *next != NULL; i++)
    next += g_str_equal (get_kind (events->pdata[i]), *next);

  if (*next != NULL)
    fail ("“%s” did not come in its place in “%s”", *next, kinds);
}
