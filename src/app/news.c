#include "app/news.h"

#include <glib/gi18n.h>

#include "app/announce.h"
#include "app/pace.h"
#include "report/calls.h"
#include "report/report.h"

/* More than this would keep the listener from the question for minutes. */
#define MAX_LINES 20

struct _SortieNews
{
  GObject parent_instance;

  SortieSession *session;

  /* Places in the log */
  guint answered; /* at the last answer */
  guint latest;   /* before the last change */
  guint end;

  char *prompt; /* NULL while nothing is asked */
  gboolean prompt_is_new;
};

G_DEFINE_FINAL_TYPE (SortieNews, sortie_news, G_TYPE_OBJECT)

static char *
find_prompt (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieCall *call = sortie_session_get_call (session);

  if (question != NULL)
    return sortie_report_prompt (game, question);
  if (sortie_session_is_held (session))
    return g_strdup (_ ("The mission is over"));

  return call != NULL ? sortie_report_call (game, call) : NULL;
}

static void
forget (SortieNews *self)
{
  self->answered = self->latest = self->end = sortie_session_count_events (self->session);
}

static void
catch_up (SortieNews *self)
{
  g_autofree char *old_prompt = self->prompt;

  self->prompt = find_prompt (self->session);
  self->latest = self->end;
  self->end = sortie_session_count_events (self->session);
  self->prompt_is_new = self->end != self->latest || g_strcmp0 (old_prompt, self->prompt) != 0;

  if (old_prompt != NULL && self->prompt_is_new)
    self->answered = self->latest;

  /* The next to listen is another person. */
  if (sortie_session_get_wait (self->session) == SORTIE_WAIT_CURTAIN)
    forget (self);
}

static void
add_line (GString *text, const char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static GString *
tell_from (SortieNews *self, guint first)
{
  GString *text = g_string_new (NULL);
  gulong n_left = 0;

  for (guint i = first; i < self->end; i++)
    n_left += !sortie_event_is_bookkeeping (sortie_session_get_logged (self->session, i));

  if (n_left > MAX_LINES)
    /* Translators: a screen reader says this before the newest lines of the game's log. */
    g_string_printf (text,
                     ngettext ("%lu earlier line is in the log.",
                               "%lu earlier lines are in the log.", n_left - MAX_LINES),
                     n_left - MAX_LINES);

  for (guint i = first; i < self->end; i++)
    {
      const SortieEvent *event = sortie_session_get_logged (self->session, i);

      if (!sortie_event_is_bookkeeping (event) && n_left-- <= MAX_LINES)
        {
          g_autofree char *line = sortie_report_event (event);

          add_line (text, line);
        }
    }

  return text;
}

char *
sortie_news_tell_latest (SortieNews *news)
{
  GString *text = tell_from (news, news->latest);

  add_line (text, news->prompt_is_new ? news->prompt : NULL);

  return g_string_free (text, FALSE);
}

char *
sortie_news_tell_all (SortieNews *news)
{
  GString *text = tell_from (news, news->answered);

  add_line (text, news->prompt);

  return g_string_free (text, FALSE);
}

void
sortie_news_describe (SortieNews *news, GtkWidget *widget, const char *note)
{
  g_autofree char *told =
      sortie_can_announce () ? g_strdup (news->prompt) : sortie_news_tell_all (news);
  g_autoptr (GString) text = g_string_new (told);

  add_line (text, note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static void
sortie_news_finalize (GObject *object)
{
  g_object_unref (SORTIE_NEWS (object)->session);
  g_free (SORTIE_NEWS (object)->prompt);

  G_OBJECT_CLASS (sortie_news_parent_class)->finalize (object);
}

static void
sortie_news_class_init (SortieNewsClass *news_class)
{
  G_OBJECT_CLASS (news_class)->finalize = sortie_news_finalize;
}

static void
sortie_news_init (SortieNews *self)
{
}

SortieNews *
sortie_news_new (SortieSession *session)
{
  SortieNews *self = g_object_new (SORTIE_TYPE_NEWS, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "log-reset", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (catch_up), self, G_CONNECT_SWAPPED);
  forget (self);
  catch_up (self);

  return self;
}
