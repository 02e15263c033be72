#include "app/follow.h"

#include "app/session-private.h"

#define FOLLOWER_KEY "sortie-follower"

typedef struct
{
  SortieRefreshFunc refresh;
  SortieSession *session;
  guint n_changes; /* at the last refresh */
} Follower;

static void
free_follower (gpointer data)
{
  g_object_unref (((Follower *)data)->session);
  g_free (data);
}

static void
refresh_if_behind (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);

  if (follower == NULL || follower->n_changes == follower->session->n_changes)
    return;

  follower->n_changes = follower->session->n_changes;
  follower->refresh (widget);
}

static void
refresh_if_mapped (GtkWidget *widget)
{
  if (gtk_widget_get_mapped (widget))
    refresh_if_behind (widget);
}

void
sortie_follow (gpointer widget, SortieSession *session, SortieRefreshFunc refresh)
{
  Follower follower = { refresh, g_object_ref (session), session->n_changes };

  g_object_set_data_full (widget, FOLLOWER_KEY, g_memdup2 (&follower, sizeof follower),
                          free_follower);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh_if_mapped), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (refresh_if_mapped), NULL);
  refresh (widget);
}

void
sortie_follow_catch_up (GtkWidget *widget)
{
  refresh_if_behind (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      sortie_follow_catch_up (child);
}

void
sortie_follow_fall_behind (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);

  follower->n_changes = follower->session->n_changes - 1;
}
