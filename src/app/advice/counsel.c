#include "app/advice/counsel.h"

#include "app/advice/inquiry.h"
#include "leader/questions.h"

struct _SortieCounsel
{
  GObject parent_instance;

  SortieSession *session;
  guint moment;
  SortieClient clients;

  guint start_source;
  GCancellable *inquiry;
  SortieDilemma *dilemma; /* which the ranking points into */
  GArray *ranking;
  gboolean is_final;
};

G_DEFINE_FINAL_TYPE (SortieCounsel, sortie_counsel, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget (SortieCounsel *self)
{
  g_clear_handle_id (&self->start_source, g_source_remove);
  g_cancellable_cancel (self->inquiry);
  g_clear_object (&self->inquiry);
  g_clear_pointer (&self->ranking, g_array_unref);
  g_clear_pointer (&self->dilemma, sortie_dilemma_unref);
  self->is_final = FALSE;
}

static void
take_findings (GArray *ranking, gboolean is_final, gpointer user_data)
{
  SortieCounsel *self = user_data;

  g_clear_pointer (&self->ranking, g_array_unref);
  self->ranking = g_array_ref (ranking);
  self->is_final = is_final;
  g_signal_emit (self, changed_signal, 0);
}

static void
start (gpointer user_data)
{
  SortieCounsel *self = user_data;

  self->start_source = 0;
  self->inquiry = g_cancellable_new ();
  self->dilemma = sortie_dilemma_new (sortie_session_get_match (self->session));
  sortie_inquire (self->dilemma, SORTIE_INQUIRY_RANKING, self->inquiry, take_findings, self);
}

/* The click that led here is drawn first. */
static void
start_if_wanted (SortieCounsel *self)
{
  if (self->clients != 0 && self->moment != 0 && self->inquiry == NULL && self->start_source == 0)
    self->start_source = g_idle_add_once (start, self);
}

static void
session_changed (SortieCounsel *self)
{
  if (self->moment == sortie_session_get_moment (self->session))
    return;

  self->moment = sortie_session_get_moment (self->session);
  forget (self);
  start_if_wanted (self);
  g_signal_emit (self, changed_signal, 0);
}

void
sortie_counsel_set_wanted (SortieCounsel *counsel, SortieClient client, gboolean wanted)
{
  counsel->clients = wanted ? counsel->clients | client : counsel->clients & ~client;

  if (counsel->clients == 0 && !counsel->is_final)
    forget (counsel);

  start_if_wanted (counsel);
}

SortieSession *
sortie_counsel_get_session (SortieCounsel *counsel)
{
  return counsel->session;
}

const GArray *
sortie_counsel_get_ranking (SortieCounsel *counsel)
{
  return counsel->moment == sortie_session_get_moment (counsel->session) ? counsel->ranking : NULL;
}

gboolean
sortie_counsel_is_final (SortieCounsel *counsel)
{
  return counsel->is_final;
}

void
sortie_counsel_play (SortieCounsel *counsel, int index)
{
  const SortieQuestion *question = sortie_session_get_question (counsel->session);
  const SortieAction *action = sortie_question_get_action (question, index);

  /* The playouts armed him too. */
  if (question->verbs == &sortie_verbs && action->verb == SORTIE_VERB_ASSIGN)
    sortie_session_assign (counsel->session, action);
  else
    sortie_session_insist (counsel->session, action);
}

static void
sortie_counsel_dispose (GObject *object)
{
  SortieCounsel *self = SORTIE_COUNSEL (object);

  forget (self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sortie_counsel_parent_class)->dispose (object);
}

static void
sortie_counsel_class_init (SortieCounselClass *counsel_class)
{
  G_OBJECT_CLASS (counsel_class)->dispose = sortie_counsel_dispose;

  changed_signal = g_signal_new ("changed", SORTIE_TYPE_COUNSEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sortie_counsel_init (SortieCounsel *self)
{
}

SortieCounsel *
sortie_counsel_new (SortieSession *session)
{
  SortieCounsel *self = g_object_new (SORTIE_TYPE_COUNSEL, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  session_changed (self);

  return self;
}
