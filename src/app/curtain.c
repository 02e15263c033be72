#include "app/curtain.h"

#include <glib/gi18n.h>

#include "app/widgets.h"
#include "report/report.h"

/* In milliseconds. A press this soon is the last player's, who may not see what is behind. */
#define LATE_PRESS 700

struct _SortieCurtain
{
  AdwBin parent_instance;

  AdwStatusPage *page;
  GtkWidget *lift;

  SortieSession *session;
  guint unlock_source;
};

G_DEFINE_FINAL_TYPE (SortieCurtain, sortie_curtain, ADW_TYPE_BIN)

static void
unlock (gpointer user_data)
{
  SortieCurtain *self = user_data;

  self->unlock_source = 0;
  gtk_widget_set_sensitive (self->lift, TRUE);
  gtk_widget_grab_focus (self->lift);
}

static void
refresh (SortieCurtain *self)
{
  gboolean is_down = sortie_session_get_wait (self->session) == SORTIE_WAIT_CURTAIN;

  g_clear_handle_id (&self->unlock_source, g_source_remove);
  gtk_widget_set_sensitive (self->lift, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), is_down);

  if (!is_down)
    return;

  SortieRef seat = sortie_ref_word (sortie_session_get_game (self->session)->rules->seats,
                                    sortie_session_get_awaited_seat (self->session));
  /* Translators: %s is a seat, such as “Allies” or “Second Axis player”. */
  g_autofree char *title = g_strdup_printf (_ ("Pass the Screen: %s"), sortie_report_name (seat));

  adw_status_page_set_title (self->page, title);
  self->unlock_source = g_timeout_add_once (LATE_PRESS, unlock, self);
}

static void
lift_clicked (SortieCurtain *self)
{
  sortie_session_lift_curtain (self->session);
}

static void
sortie_curtain_dispose (GObject *object)
{
  SortieCurtain *self = SORTIE_CURTAIN (object);

  g_clear_handle_id (&self->unlock_source, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sortie_curtain_parent_class)->dispose (object);
}

static void
sortie_curtain_class_init (SortieCurtainClass *curtain_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (curtain_class);

  G_OBJECT_CLASS (curtain_class)->dispose = sortie_curtain_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("curtain.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCurtain, page);
  gtk_widget_class_bind_template_child (widget_class, SortieCurtain, lift);
  gtk_widget_class_bind_template_callback (widget_class, lift_clicked);
}

static void
sortie_curtain_init (SortieCurtain *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_curtain_new (SortieSession *session)
{
  SortieCurtain *self = g_object_new (SORTIE_TYPE_CURTAIN, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
