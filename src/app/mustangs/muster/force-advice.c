#include "app/mustangs/muster/force-advice.h"

#include "app/advice/inquiry.h"
#include "app/mustangs/muster/force-choices.h"

struct _SortieForceAdvice
{
  SortieColumn parent_instance;

  SortieAdviceList *list;
  SortieForce enemy;

  SortieDilemma *dilemma;
  gboolean is_own;
  guint moment;
  GCancellable *inquiry;
  GArray *forces;   /* that the rows stand for */
  GPtrArray *names; /* of those */
};

G_DEFINE_FINAL_TYPE (SortieForceAdvice, sortie_force_advice, SORTIE_TYPE_COLUMN)

/* What the thread reads. It holds no widget, which only the main thread may let go of. */
typedef struct
{
  SortieDilemma *dilemma;
  SortieForce enemy;
} Errand;

static guint taken_signal;

static gboolean
is_average (const SortieForce *force)
{
  for (int i = 0; i < force->n_picks; i++)
    if (force->picks[i].quality != MUSTANGS_QUALITY_AVERAGE)
      return FALSE;

  return TRUE;
}

static char *
name_force (SortieForce force)
{
  GString *name = g_string_new (NULL);

  while (force.n_picks > 0)
    {
      SortieForce alike = sortie_force_take_type (&force);
      g_autofree char *type = sortie_force_name_type (&alike);
      g_autofree char *pilots = sortie_force_name_pilots (&alike);

      g_string_append_printf (name, "%s%s", name->len > 0 ? " + " : "", type);

      if (!is_average (&alike))
        g_string_append_printf (name, " (%s)", pilots);
    }

  return g_string_free (name, FALSE);
}

static void
show_findings (GArray *ranking, gboolean is_final, gpointer user_data)
{
  SortieForceAdvice *self = user_data;

  sortie_advice_list_show (
      self->list, &(SortieFindings){ self->dilemma->game, &self->dilemma->question, self->moment,
                                     ranking, is_final, self->names, self->is_own });
}

/* The first of them stands alone until the first playouts are in. */
static void
show_forces (SortieForceAdvice *self, const SortieForce *forces, guint n_forces)
{
  SortieAdvice first = { .is_autopilots = TRUE };
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof first);

  g_array_append_vals (g_array_set_size (self->forces, 0), forces, n_forces);
  g_ptr_array_set_size (self->names, 0);

  for (guint i = 0; i < n_forces; i++)
    g_ptr_array_add (self->names, name_force (forces[i]));

  show_findings (g_array_append_val (ranking, first), FALSE, self);
}

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  sortie_dilemma_unref (errand->dilemma);
  g_free (errand);
}

/* The rules take too long over so many forces for the main thread. */
static void
list_choices (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Errand *errand = data;

  g_task_return_pointer (
      task, sortie_force_choices_new (errand->dilemma->game, &errand->enemy, cancellable),
      (GDestroyNotify)sortie_force_choices_free);
}

static void
choices_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  SortieForceAdvice *self = user_data;
  g_autoptr (SortieForceChoices) choices = g_task_propagate_pointer (G_TASK (result), NULL);

  /* It was cancelled, and the widget may be gone. */
  if (choices == NULL)
    return;

  show_forces (self, &g_array_index (choices->forces, SortieForce, 0), choices->forces->len);
  sortie_inquire_between (self->dilemma, choices->courses, self->inquiry, show_findings, self);
}

static void
stop (SortieForceAdvice *self)
{
  g_cancellable_cancel (self->inquiry);
  g_clear_object (&self->inquiry);
}

static void
start (SortieForceAdvice *self)
{
  Errand *errand = g_new (Errand, 1);

  *errand = (Errand){ sortie_dilemma_ref (self->dilemma), self->enemy };
  self->inquiry = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->inquiry, choices_listed, self);

  g_task_set_source_tag (task, sortie_force_advice_ask);
  g_task_set_task_data (task, errand, free_errand);
  g_task_run_in_thread (task, list_choices);
}

void
sortie_force_advice_ask (SortieForceAdvice *advice, const SortieMatch *draft, gboolean is_own)
{
  g_autoptr (SortieMatch) filled = sortie_match_new (sortie_match_get_game (draft), 0, FALSE);
  const MustangsFight *fight = mustangs_fight_of (sortie_match_get_game (filled));
  MustangsSide side = mustangs_seat_get_side (sortie_match_get_question (filled)->seat);
  SortieForce force = sortie_force_of (fight, side);

  stop (advice);
  g_clear_pointer (&advice->dilemma, sortie_dilemma_unref);
  advice->dilemma = sortie_dilemma_new (draft);
  advice->is_own = is_own;
  advice->moment++;

  sortie_force_complete (&force, filled);
  force = sortie_force_of (fight, side);
  show_forces (advice, &force, 1);

  if (gtk_widget_get_mapped (GTK_WIDGET (advice)))
    start (advice);
}

SortieAdviceList *
sortie_force_advice_get_list (SortieForceAdvice *advice)
{
  return advice->list;
}

static void
choice_taken (SortieForceAdvice *self, int index)
{
  /* A handler may ask again. */
  SortieForce force = g_array_index (self->forces, SortieForce, index);

  g_signal_emit (self, taken_signal, 0, &force);
}

static void
sortie_force_advice_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_force_advice_parent_class)->map (widget);
  start (SORTIE_FORCE_ADVICE (widget));
}

static void
sortie_force_advice_unmap (GtkWidget *widget)
{
  stop (SORTIE_FORCE_ADVICE (widget));
  GTK_WIDGET_CLASS (sortie_force_advice_parent_class)->unmap (widget);
}

static void
sortie_force_advice_finalize (GObject *object)
{
  SortieForceAdvice *self = SORTIE_FORCE_ADVICE (object);

  sortie_dilemma_unref (self->dilemma);
  g_array_unref (self->forces);
  g_ptr_array_unref (self->names);

  G_OBJECT_CLASS (sortie_force_advice_parent_class)->finalize (object);
}

static void
sortie_force_advice_class_init (SortieForceAdviceClass *advice_class)
{
  G_OBJECT_CLASS (advice_class)->finalize = sortie_force_advice_finalize;
  GTK_WIDGET_CLASS (advice_class)->map = sortie_force_advice_map;
  GTK_WIDGET_CLASS (advice_class)->unmap = sortie_force_advice_unmap;

  taken_signal = g_signal_new ("taken", SORTIE_TYPE_FORCE_ADVICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
sortie_force_advice_init (SortieForceAdvice *self)
{
  self->forces = g_array_new (FALSE, FALSE, sizeof (SortieForce));
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->list = g_object_new (SORTIE_TYPE_ADVICE_LIST, NULL);
  g_signal_connect_swapped (self->list, "taken", G_CALLBACK (choice_taken), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}

SortieForceAdvice *
sortie_force_advice_new (const SortieForce *enemy)
{
  SortieForceAdvice *self = g_object_new (SORTIE_TYPE_FORCE_ADVICE, NULL);

  self->enemy = *enemy;

  return self;
}
