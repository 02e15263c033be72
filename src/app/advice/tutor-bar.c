#include "app/advice/tutor-bar.h"

#include <glib/gi18n.h>

#include "app/advice/tutor.h"
#include "app/announce.h"
#include "app/help.h"
#include "app/play-frame.h"
#include "app/settings.h"
#include "app/widgets.h"
#include "report/advice.h"
#include "report/report.h"

#define SORTIE_TYPE_TUTOR_BAR (sortie_tutor_bar_get_type ())
G_DECLARE_FINAL_TYPE (SortieTutorBar, sortie_tutor_bar, SORTIE, TUTOR_BAR, GtkBox)

struct _SortieTutorBar
{
  GtkBox parent_instance;

  GtkLabel *warning;
  GtkLabel *reason;
  GtkLabel *advice;
  GtkWidget *heed;

  SortieCounsel *counsel;
  SortieTutor tutor;

  /* Of the warning that is shown. */
  guint moment;
  int chosen;
  int advised;
};

G_DEFINE_FINAL_TYPE (SortieTutorBar, sortie_tutor_bar, GTK_TYPE_BOX)

static gboolean
is_on (void)
{
  return g_settings_get_boolean (sortie_settings_get (), "tutor");
}

static void
warn (SortieTutorBar *self, const SortieAdvice *chosen, const SortieAdvice *advised)
{
  SortieSession *session = sortie_counsel_get_session (self->counsel);
  const SortieGame *game = sortie_session_get_game (session);
  const SortieQuestion *question = sortie_session_get_question (session);
  g_autofree char *move = sortie_report_action (game, question, chosen->action);
  g_autofree char *better = sortie_report_action (game, question, advised->action);
  g_autofree char *reason = sortie_report_reason (game, question, chosen, advised);
  /* Translators: %1$s is the player’s move, and %2$.1f a number of victory points. */
  g_autofree char *warning =
      g_strdup_printf (_ ("“%1$s” would cost about %2$.1f VP"), move, -chosen->over_best.mean);
  /* Translators: %s is a better move. */
  g_autofree char *advice = g_strdup_printf (_ ("The advice is “%s”."), better);
  g_autofree char *all = g_strjoin ("\n", warning, reason, advice, NULL);

  self->moment = sortie_session_get_moment (session);
  self->chosen = chosen->index;
  self->advised = advised->index;
  gtk_label_set_text (self->warning, warning);
  gtk_label_set_text (self->reason, reason);
  gtk_label_set_text (self->advice, advice);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->heed), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  all, -1);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->heed);
  sortie_announce (GTK_WIDGET (self), all);
}

static gboolean
hold_back (SortieTutorBar *self, const SortieAction *action, SortieSession *session)
{
  const GArray *ranking = sortie_counsel_get_ranking (self->counsel);

  if (ranking == NULL || !is_on ())
    return FALSE;

  int index = (int)(action - sortie_question_get_action (sortie_session_get_question (session), 0));
  const SortieAdvice *blunder =
      sortie_tutor_object (&self->tutor, sortie_session_get_match (session), ranking, index);

  if (blunder != NULL)
    warn (self, blunder, &g_array_index (ranking, SortieAdvice, 0));

  return blunder != NULL;
}

static void
counsel_changed (SortieTutorBar *self)
{
  if (self->moment != sortie_session_get_moment (sortie_counsel_get_session (self->counsel)))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
insist_clicked (SortieTutorBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    sortie_counsel_play (self->counsel, self->chosen);
}

/* Enter clicks a button only after a moment, when the warning may have gone. */
static void
heed_clicked (SortieTutorBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    sortie_counsel_play (self->counsel, self->advised);
}

static void
dismiss_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_play_frame_focus_bar (
      SORTIE_PLAY_FRAME (gtk_widget_get_ancestor (widget, SORTIE_TYPE_PLAY_FRAME)), TRUE);
  gtk_widget_set_visible (widget, FALSE);
}

/* It thinks only while the game is on the screen. */
static void
follow_frame (SortieTutorBar *self)
{
  GtkWidget *frame = gtk_widget_get_ancestor (GTK_WIDGET (self), SORTIE_TYPE_PLAY_FRAME);

  sortie_counsel_set_wanted (self->counsel, SORTIE_CLIENT_TUTOR,
                             frame != NULL && gtk_widget_get_mapped (frame) && is_on ());
}

static void
sortie_tutor_bar_dispose (GObject *object)
{
  g_clear_object (&SORTIE_TUTOR_BAR (object)->counsel);

  G_OBJECT_CLASS (sortie_tutor_bar_parent_class)->dispose (object);
}

static void
sortie_tutor_bar_class_init (SortieTutorBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_tutor_bar_dispose;

  gtk_widget_class_install_action (widget_class, "tutor.dismiss", NULL, dismiss_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "tutor.dismiss", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/tutor-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieTutorBar, warning);
  gtk_widget_class_bind_template_child (widget_class, SortieTutorBar, reason);
  gtk_widget_class_bind_template_child (widget_class, SortieTutorBar, advice);
  gtk_widget_class_bind_template_child (widget_class, SortieTutorBar, heed);
  gtk_widget_class_bind_template_callback (widget_class, insist_clicked);
  gtk_widget_class_bind_template_callback (widget_class, heed_clicked);
}

static void
sortie_tutor_bar_init (SortieTutorBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_help_set_place (self, "advice#tutor");
}

GtkWidget *
sortie_tutor_bar_new (SortieCounsel *counsel, GtkWidget *frame)
{
  SortieTutorBar *self = g_object_new (SORTIE_TYPE_TUTOR_BAR, NULL);

  self->counsel = g_object_ref (counsel);
  g_signal_connect_object (counsel, "changed", G_CALLBACK (counsel_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sortie_counsel_get_session (counsel), "choosing", G_CALLBACK (hold_back),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sortie_settings_get (), "changed::tutor", G_CALLBACK (follow_frame),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (frame, "map", G_CALLBACK (follow_frame), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (frame, "unmap", G_CALLBACK (follow_frame), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  return GTK_WIDGET (self);
}
