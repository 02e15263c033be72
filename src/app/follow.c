#include "app/follow.h"

#define REFRESH_KEY "sortie-refresh"

static void
refresh_if_mapped (GtkWidget *widget)
{
  SortieRefreshFunc refresh = (SortieRefreshFunc)g_object_get_data (G_OBJECT (widget), REFRESH_KEY);

  if (gtk_widget_get_mapped (widget))
    refresh (widget);
}

void
sortie_follow (gpointer widget, SortieSession *session, SortieRefreshFunc refresh)
{
  g_object_set_data (widget, REFRESH_KEY, (gpointer)refresh);
  g_object_set_data_full (widget, "sortie-followed", g_object_ref (session), g_object_unref);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh_if_mapped), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (refresh_if_mapped), NULL);
  refresh (widget);
}
