#include "app/tutorial/guide.h"

#include "app/settings.h"

#define READ_KEY "lessons-read"

struct _SortieGuide
{
  SortieSession *session;
  const SortieRules *rules;

  GPtrArray *lessons; /* of the last moment that had any */
  guint page;
  guint n_entries; /* of the journal, at that moment */
  gboolean is_current;
};

static char *
make_key (const SortieRules *rules, const char *lesson_id)
{
  return g_strconcat (rules->id, "/", lesson_id, NULL);
}

static gboolean
is_read (const SortieGuide *guide, const SortieLesson *lesson)
{
  g_auto (GStrv) read = g_settings_get_strv (sortie_settings_get (), READ_KEY);
  g_autofree char *key = make_key (guide->rules, lesson->id);

  return g_strv_contains ((const char *const *)read, key);
}

static void
store (GStrvBuilder *builder)
{
  g_auto (GStrv) read = g_strv_builder_end (builder);

  g_settings_set_strv (sortie_settings_get (), READ_KEY, (const char *const *)read);
}

static void
leave_lesson (SortieGuide *guide)
{
  const SortieLesson *lesson = sortie_guide_get_lesson (guide);

  if (lesson == NULL || is_read (guide, lesson))
    return;

  g_auto (GStrv) read = g_settings_get_strv (sortie_settings_get (), READ_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *key = make_key (guide->rules, lesson->id);

  g_strv_builder_addv (builder, (const char **)read);
  g_strv_builder_add (builder, key);
  store (builder);
}

void
sortie_guide_forget (const SortieRules *rules)
{
  g_auto (GStrv) read = g_settings_get_strv (sortie_settings_get (), READ_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *prefix = make_key (rules, "");

  for (char **key = read; *key != NULL; key++)
    if (!g_str_has_prefix (*key, prefix))
      g_strv_builder_add (builder, *key);

  store (builder);
}

static void
skip_what_is_read (SortieGuide *guide)
{
  while (guide->page + 1 < guide->lessons->len && is_read (guide, sortie_guide_get_lesson (guide)))
    guide->page++;
}

void
sortie_guide_update (SortieGuide *guide)
{
  const SortieHistory *history =
      sortie_match_get_history (sortie_session_get_match (guide->session));
  guint n_entries = sortie_history_get_last_chapter (history)->journal->len;
  g_autoptr (GPtrArray) lessons = sortie_lessons_find (guide->session);

  guide->is_current = lessons->len > 0;

  /* A new selection is no new moment. */
  if (!guide->is_current
      || (n_entries == guide->n_entries && lessons->len == guide->lessons->len
          && memcmp (lessons->pdata, guide->lessons->pdata, lessons->len * sizeof (gpointer)) == 0))
    return;

  leave_lesson (guide);
  g_ptr_array_unref (guide->lessons);
  guide->lessons = g_steal_pointer (&lessons);
  guide->n_entries = n_entries;
  guide->page = 0;
  skip_what_is_read (guide);
}

const SortieLesson *
sortie_guide_get_lesson (const SortieGuide *guide)
{
  return guide->lessons->len > 0 ? guide->lessons->pdata[guide->page] : NULL;
}

gboolean
sortie_guide_is_current (const SortieGuide *guide)
{
  return guide->is_current;
}

gboolean
sortie_guide_can_turn (const SortieGuide *guide, gboolean forward)
{
  return guide->is_current && (forward ? guide->page + 1 < guide->lessons->len : guide->page > 0);
}

void
sortie_guide_turn (SortieGuide *guide, gboolean forward)
{
  if (!sortie_guide_can_turn (guide, forward))
    return;

  if (forward)
    {
      leave_lesson (guide);
      skip_what_is_read (guide);
    }
  else
    guide->page--;
}

double
sortie_guide_get_progress (const SortieGuide *guide)
{
  g_autoptr (GPtrArray) lessons = sortie_lessons_list (guide->rules);
  const SortieLesson *shown = sortie_guide_get_lesson (guide);
  int n_due = 0;
  int n_read = 0;

  if (shown != NULL && shown->kind == SORTIE_LESSON_END)
    return 1;

  for (guint i = 0; i < lessons->len; i++)
    if (!((const SortieLesson *)lessons->pdata[i])->is_aside)
      {
        n_due++;
        n_read += is_read (guide, lessons->pdata[i]);
      }

  return (double)n_read / MAX (n_due, 1);
}

SortieGuide *
sortie_guide_new (SortieSession *session)
{
  SortieGuide *guide = g_new0 (SortieGuide, 1);

  guide->session = g_object_ref (session);
  guide->rules = sortie_session_get_game (session)->rules;
  guide->lessons = g_ptr_array_new ();
  sortie_guide_update (guide);

  return guide;
}

void
sortie_guide_free (SortieGuide *guide)
{
  g_ptr_array_unref (guide->lessons);
  g_object_unref (guide->session);
  g_free (guide);
}
