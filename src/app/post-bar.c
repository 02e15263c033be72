#include "app/post-bar.h"

#include <glib/gi18n.h>

#include "app/save-chooser.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortiePostBar
{
  GtkBox parent_instance;

  GtkLabel *prompt;
  GtkLabel *hint;
  GtkWidget *receive;
  GtkWidget *send;

  SortieSession *session;
};

G_DEFINE_FINAL_TYPE (SortiePostBar, sortie_post_bar, GTK_TYPE_BOX)

static SortieRef
get_addressee (SortiePostBar *self)
{
  return sortie_ref_word (sortie_session_get_game (self->session)->rules->seats,
                          sortie_session_get_addressee (self->session));
}

static void
refresh (SortiePostBar *self)
{
  gboolean is_due = sortie_session_get_addressee (self->session) >= 0;
  gboolean is_over = sortie_session_get_wait (self->session) == SORTIE_WAIT_OVER;

  gtk_widget_set_visible (GTK_WIDGET (self), is_due);
  gtk_widget_set_visible (self->receive, !is_over);
  sortie_widget_set_class (self->send, "suggested-action", !is_over);

  if (!is_due)
    return;

  if (is_over)
    {
      gtk_label_set_text (self->prompt, _ ("Has your friend seen how it ended?"));
      gtk_label_set_text (self->hint, _ ("If not, send the file one last time."));
      return;
    }

  /* Translators: %s is a seat, such as “Allies” or “Second Axis player”. */
  sortie_label_take_text (self->prompt,
                          g_strdup_printf (_ ("It is your friend’s turn: %s"),
                                           sortie_report_name (get_addressee (self))));
  gtk_label_set_text (self->hint,
                      _ ("Save the file and send it. Then open the one that comes back."));
  gtk_widget_grab_focus (self->send);
}

static void
send_to (GtkWidget *widget, const char *path)
{
  SortiePostBar *self = SORTIE_POST_BAR (widget);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (sortie_session_get_addressee (self->session) < 0)
    return;

  if (sortie_session_write_for_friend (self->session, path, &error))
    /* Translators: %s is the name of a file. */
    sortie_label_take_text (self->hint,
                            g_strdup_printf (_ ("Saved as “%s”. Send it to your friend."), name));
  else
    g_signal_emit_by_name (self->session, "notice", error->message);
}

static void
send_clicked (SortiePostBar *self)
{
  g_autofree char *name =
      g_strdup_printf ("%s-%s", sortie_session_get_game (self->session)->scenario->term.id,
                       get_addressee (self).term->id);

  sortie_choose_save_to_write (GTK_WIDGET (self), name, send_to);
}

static void
sortie_post_bar_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_post_bar_parent_class)->map (widget);
  refresh (SORTIE_POST_BAR (widget));
}

static void
sortie_post_bar_dispose (GObject *object)
{
  G_OBJECT_CLASS (sortie_post_bar_parent_class)->dispose (object);
  g_clear_object (&SORTIE_POST_BAR (object)->session);
}

static void
sortie_post_bar_class_init (SortiePostBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_post_bar_dispose;
  widget_class->map = sortie_post_bar_map;

  /* It stands in for the question bar, and looks the same. */
  gtk_widget_class_set_css_name (widget_class, "questionbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("post-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePostBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, SortiePostBar, hint);
  gtk_widget_class_bind_template_child (widget_class, SortiePostBar, receive);
  gtk_widget_class_bind_template_child (widget_class, SortiePostBar, send);
  gtk_widget_class_bind_template_callback (widget_class, send_clicked);
}

static void
sortie_post_bar_init (SortiePostBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_post_bar_new (SortieSession *session)
{
  SortiePostBar *self = g_object_new (SORTIE_TYPE_POST_BAR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
