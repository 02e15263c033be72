#include "app/rehearsal.h"

#include <adwaita.h>

#include "app/follow.h"

/* How long the window must have drawn nothing before a rehearsal goes on. */
#define PAUSE_MS 60

/* GTK styles what one step has changed before the next lays it out. */
typedef enum
{
  STEP_REFRESH,
  STEP_LAY_OUT,
  STEP_SET_SCENE,
  STEP_LAY_OUT_SCENE,
} Step;

typedef struct
{
  GtkWidget *bin;
  SortieSceneFunc set_scene;
  int height; /* when it was last seen, since the bars below the pages come and go */
} Act;

struct _SortieRehearsal
{
  GObject parent_instance;

  GtkWidget *stack; /* the owner's */
  GtkWidget *home;  /* where the player is at work, even if he looks at another page */
  GArray *acts;
  GPtrArray *struck;

  guint act; /* past the last while there is nothing to do */
  Step step;
  guint timer;
  guint tick;
};

G_DEFINE_FINAL_TYPE (SortieRehearsal, sortie_rehearsal, G_TYPE_OBJECT)

static guint build_signal;

static void
begin_act (SortieRehearsal *self, guint act)
{
  self->act = act;
  self->step = STEP_REFRESH;
}

static void
lay_out (GtkWidget *page, int width, int height)
{
  int least;

  gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (page, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (page, width, MAX (height, least), -1, NULL);
}

static void
take_step (SortieRehearsal *self)
{
  const Act *act = &g_array_index (self->acts, Act, self->act);
  GtkWidget *page = adw_bin_get_child (ADW_BIN (act->bin));
  Step last = act->set_scene != NULL ? STEP_LAY_OUT_SCENE : STEP_LAY_OUT;

  if (act->bin == self->home || gtk_widget_get_child_visible (act->bin) || self->step > last)
    {
      begin_act (self, self->act + 1);
      return;
    }

  if (page == NULL)
    g_signal_emit (self, build_signal, 0, act->bin);
  else if (self->step == STEP_REFRESH)
    sortie_follow_catch_up (page);
  else if (self->step == STEP_SET_SCENE)
    act->set_scene (page);
  else
    lay_out (act->bin, gtk_widget_get_width (self->stack),
             act->height > 0 ? act->height : gtk_widget_get_height (self->stack));

  self->step++;
}

static gboolean
frame_began (GtkWidget *stack, GdkFrameClock *clock, gpointer rehearsal)
{
  SortieRehearsal *self = rehearsal;

  if (self->struck->len > 0)
    g_ptr_array_set_size (self->struck, 0);
  else if (self->act < self->acts->len)
    take_step (self);
  else
    self->tick = 0;

  return self->tick != 0;
}

static void
pause_ended (gpointer rehearsal)
{
  SortieRehearsal *self = rehearsal;

  self->timer = 0;
  self->tick = gtk_widget_add_tick_callback (self->stack, frame_began, self, NULL);
}

static void
stop (SortieRehearsal *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->stack, self->tick);

  self->tick = 0;
}

void
sortie_rehearsal_wait (SortieRehearsal *rehearsal)
{
  stop (rehearsal);

  if (gtk_widget_get_mapped (rehearsal->stack)
      && (rehearsal->act < rehearsal->acts->len || rehearsal->struck->len > 0))
    rehearsal->timer = g_timeout_add_once (PAUSE_MS, pause_ended, rehearsal);
}

static void
frame_ended (SortieRehearsal *self)
{
  for (guint i = 0; i < self->acts->len; i++)
    {
      Act *act = &g_array_index (self->acts, Act, i);

      if (gtk_widget_get_mapped (act->bin))
        act->height = gtk_widget_get_height (act->bin);
    }

  if (self->timer != 0)
    sortie_rehearsal_wait (self);
}

void
sortie_rehearsal_set_home (SortieRehearsal *rehearsal, GtkWidget *bin)
{
  if (bin == rehearsal->home)
    return;

  rehearsal->home = bin;
  begin_act (rehearsal, 0);
  sortie_rehearsal_wait (rehearsal);
}

static void
watch_frames (SortieRehearsal *self)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (self->stack), "after-paint",
                           G_CALLBACK (frame_ended), self, G_CONNECT_SWAPPED);
}

void
sortie_rehearsal_add (SortieRehearsal *rehearsal, GtkWidget *bin, SortieSceneFunc set_scene)
{
  Act act = { bin, set_scene };

  g_array_append_val (rehearsal->acts, act);
}

void
sortie_rehearsal_strike (SortieRehearsal *rehearsal, GtkWidget *page)
{
  g_ptr_array_add (rehearsal->struck, g_object_ref (page));
}

static void
sortie_rehearsal_finalize (GObject *object)
{
  SortieRehearsal *self = SORTIE_REHEARSAL (object);

  stop (self);
  g_array_unref (self->acts);
  g_ptr_array_unref (self->struck);

  G_OBJECT_CLASS (sortie_rehearsal_parent_class)->finalize (object);
}

static void
sortie_rehearsal_class_init (SortieRehearsalClass *rehearsal_class)
{
  G_OBJECT_CLASS (rehearsal_class)->finalize = sortie_rehearsal_finalize;

  build_signal = g_signal_new ("build", SORTIE_TYPE_REHEARSAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, ADW_TYPE_BIN);
}

static void
sortie_rehearsal_init (SortieRehearsal *self)
{
  self->acts = g_array_new (FALSE, FALSE, sizeof (Act));
  self->struck = g_ptr_array_new_with_free_func (g_object_unref);
}

SortieRehearsal *
sortie_rehearsal_new (GtkStack *stack)
{
  SortieRehearsal *self = g_object_new (SORTIE_TYPE_REHEARSAL, NULL);
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  self->stack = GTK_WIDGET (stack);
  g_signal_connect_object (stack, "realize", G_CALLBACK (watch_frames), self, flags);
  g_signal_connect_object (stack, "map", G_CALLBACK (sortie_rehearsal_wait), self, flags);
  g_signal_connect_object (stack, "unmap", G_CALLBACK (stop), self, flags);

  return self;
}
