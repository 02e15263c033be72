#include "app/help.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "config.h"

#define PLACE_KEY "sortie-help-place"

static void
viewer_started (GObject *window, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (gtk_show_uri_full_finish (GTK_WINDOW (window), result, &error)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  GtkWidget *dialog = adw_message_dialog_new (
      GTK_WINDOW (window), _ ("Could Not Open the Help"),
      _ ("The help needs a help viewer, such as Yelp. You can play without one: during a game, "
         "choose Rules in Brief from the main menu, or click any line of the log."));

  adw_message_dialog_set_extra_child (
      ADW_MESSAGE_DIALOG (dialog),
      g_object_new (GTK_TYPE_LABEL, "label", error->message, "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, "max-width-chars", 40, "css-classes",
                    (const char *[]){ "caption", "dim-label", NULL }, NULL));
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sortie_help_open (GtkWidget *widget, const char *place)
{
  g_autofree char *uri = g_strconcat ("help:" GETTEXT_PACKAGE "/", place, NULL);

  gtk_show_uri_full (GTK_WINDOW (gtk_widget_get_root (widget)), uri, GDK_CURRENT_TIME, NULL,
                     viewer_started, NULL);
}

GtkWidget *
sortie_help_set_place (gpointer widget, const char *place)
{
  g_object_set_data_full (widget, PLACE_KEY, g_strdup (place), g_free);

  return widget;
}

static const char *
find_around (GtkWidget *widget)
{
  const char *place = NULL;

  for (; widget != NULL && place == NULL; widget = gtk_widget_get_parent (widget))
    place = g_object_get_data (G_OBJECT (widget), PLACE_KEY);

  return place;
}

static const char *
find_within (GtkWidget *widget)
{
  const char *place = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && place == NULL;
       child = gtk_widget_get_prev_sibling (child))
    place = find_within (child);

  return place != NULL ? place : g_object_get_data (G_OBJECT (widget), PLACE_KEY);
}

void
sortie_help_open_current (GtkWindow *window)
{
  const char *place = find_around (gtk_window_get_focus (window));

  for (GtkWindow *shown = window; shown != NULL && place == NULL;
       shown = gtk_window_get_transient_for (shown))
    place = find_within (GTK_WIDGET (shown));

  sortie_help_open (GTK_WIDGET (window), place != NULL ? place : "index");
}
