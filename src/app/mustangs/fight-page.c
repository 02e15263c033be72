#include "app/mustangs/fight-page.h"

#include "app/log-view.h"
#include "app/mustangs/sky/hex-sky.h"

GtkWidget *
sortie_fight_page_new (SortieSession *session)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *sky = sortie_hex_sky_new (session);
  GtkWidget *log = sortie_log_view_new (session, TRUE);

  gtk_widget_set_hexpand (sky, TRUE);
  g_object_set (log, "hexpand", FALSE, "width-request", 300, NULL);
  gtk_box_append (GTK_BOX (page), sky);
  gtk_box_append (GTK_BOX (page), log);

  return page;
}
