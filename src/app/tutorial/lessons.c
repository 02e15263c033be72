#include "app/tutorial/lessons.h"

#include <glib/gi18n.h>

#include "files/games.h"
#include "leader/events.h"

gboolean
sortie_match_has_seen (const SortieMatch *match, SortieRef event_kind)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((const SortieChapter *)chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        if (sortie_ref_equal (g_array_index (log, SortieEvent, j).kind, event_kind))
          return TRUE;
    }

  return FALSE;
}

gboolean
sortie_session_suggests (SortieSession *session, int verb)
{
  const SortieAction *suggestion = sortie_session_get_suggestion (session);

  return suggestion != NULL && suggestion->verb == verb;
}

gboolean
sortie_lessons_are_over (const SortieMatch *match)
{
  return sortie_game_is_over (sortie_match_get_game (match))
         || sortie_match_has_seen (match, sortie_ref_word (&sortie_events, SORTIE_EVENT_DEBRIEFED));
}

static gboolean
is_first_question (SortieSession *session)
{
  const GPtrArray *chapters =
      sortie_match_get_history (sortie_session_get_match (session))->chapters;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *journal = ((const SortieChapter *)chapters->pdata[i])->journal;

      for (guint j = 0; j < journal->len; j++)
        {
          const SortieEntry *entry = &g_array_index (journal, SortieEntry, j);

          if (entry->kind == SORTIE_ENTRY_ANSWER
              && (entry->seat.term == NULL
                  || sortie_ref_get_value (entry->seat) == sortie_session_get_viewer (session)))
            return FALSE;
        }
    }

  return TRUE;
}

static const SortieLesson bar_lesson = {
  "bar",
  SORTIE_LESSON_NOTE,
  .fits = is_first_question,
  .spot = SORTIE_SPOT_BAR,
  .title = N_ ("One Question at a Time"),
  .text = N_ ("This bar says what is being decided. Its main button, or Enter, gives a sound "
              "answer. Feel free to choose another: the tutorial follows, and here you can undo "
              "even the dice."),
};

static const SortieLesson other_lesson = {
  "other",
  SORTIE_LESSON_TASK,
  .is_aside = TRUE,
  .spot = SORTIE_SPOT_MAIN_BUTTON,
  .title = N_ ("Your Decision"),
  .text = N_ ("The bar says what is at stake here. If in doubt, take its main button."),
};

GPtrArray *
sortie_lessons_list (const SortieRules *rules)
{
  GPtrArray *lessons = g_ptr_array_new ();

  for (const SortieLesson *lesson = sortie_is_leader_game (rules) ? sortie_leader_lessons
                                                                  : sortie_fight_lessons;
       lesson->id != NULL; lesson++)
    if (lesson->only == 0 || sortie_rules_have (rules, lesson->only))
      g_ptr_array_add (lessons, (gpointer)lesson);

  g_ptr_array_insert (lessons, 1, (gpointer)&bar_lesson);
  g_ptr_array_add (lessons, (gpointer)&other_lesson);

  return lessons;
}

static gboolean
fits (const SortieLesson *lesson, SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (lesson->questions != 0
      && (question == NULL || (lesson->questions & SORTIE_ASKED (question->kind)) == 0))
    return FALSE;

  return lesson->fits == NULL || lesson->fits (session);
}

static gboolean
waits_for_player (SortieSession *session)
{
  SortieWait wait = sortie_session_get_wait (session);

  return wait == SORTIE_WAIT_ANSWER || wait == SORTIE_WAIT_OVER || sortie_session_is_held (session);
}

GPtrArray *
sortie_lessons_find (SortieSession *session)
{
  GPtrArray *found = g_ptr_array_new ();

  if (!waits_for_player (session))
    return found;

  g_autoptr (GPtrArray) lessons = sortie_lessons_list (sortie_session_get_game (session)->rules);
  SortieLessonKind last_kind = sortie_lessons_are_over (sortie_session_get_match (session))
                                   ? SORTIE_LESSON_END
                                   : SORTIE_LESSON_TASK;
  const SortieLesson *last = NULL;

  for (guint i = 0; i < lessons->len; i++)
    {
      const SortieLesson *lesson = lessons->pdata[i];

      if (lesson->kind == SORTIE_LESSON_NOTE && fits (lesson, session))
        g_ptr_array_add (found, (gpointer)lesson);
      else if (lesson->kind == last_kind && last == NULL && fits (lesson, session))
        last = lesson;
    }

  g_ptr_array_add (found, (gpointer)last);

  return found;
}
