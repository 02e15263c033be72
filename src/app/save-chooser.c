#include "app/save-chooser.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "sortie-chooser"
#define CHOSEN_KEY "sortie-chosen"

/* A file name has room for 255 bytes, and a character takes up to four. */
#define MAX_NAME_LENGTH 60

char *
sortie_make_file_stem (const char *text)
{
  char *stem = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_NAME_LENGTH));

  return g_strdelimit (stem, G_DIR_SEPARATOR_S, '-');
}

static void
responded (GtkFileChooser *chooser, int response, GtkWidget *widget)
{
  SortieChosenFunc chosen = (SortieChosenFunc)g_object_get_data (G_OBJECT (chooser), CHOSEN_KEY);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  /* A remote file has a path only where GVfs has mounted it; else its URI is reported as missing.
   */
  if (file != NULL)
    {
      g_autofree char *uri = g_file_get_uri (file);

      chosen (widget, g_file_peek_path (file) != NULL ? g_file_peek_path (file) : uri);
    }
}

static GtkFileChooserNative *
new_chooser (GtkWidget *widget,
             const char *title,
             const SortieFileKind *kind,
             GtkFileChooserAction action,
             SortieChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (widget)), action, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (kind->name));

  for (int i = 0; kind->suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, kind->suffixes[i]);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_object_set_data (G_OBJECT (chooser), CHOSEN_KEY, (gpointer)chosen);
  g_signal_connect_object (chooser, "response", G_CALLBACK (responded), widget, 0);

  /* GTK keeps no reference to a native dialog. */
  g_object_set_data_full (G_OBJECT (widget), CHOOSER_KEY, chooser, g_object_unref);

  return chooser;
}

void
sortie_choose_file_to_open (GtkWidget *widget,
                            const char *title,
                            const SortieFileKind *kind,
                            SortieChosenFunc chosen)
{
  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (new_chooser (widget, title, kind, GTK_FILE_CHOOSER_ACTION_OPEN, chosen)));
}

void
sortie_choose_file_to_write (GtkWidget *widget,
                             const char *title,
                             const SortieFileKind *kind,
                             const char *name,
                             SortieChosenFunc chosen)
{
  GtkFileChooserNative *chooser =
      new_chooser (widget, title, kind, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
  g_autofree char *suffix = g_strconcat (".", kind->suffixes[0], NULL);
  g_autofree char *text =
      g_strndup (name, strlen (name) - (g_str_has_suffix (name, suffix) ? strlen (suffix) : 0));
  g_autofree char *stem = sortie_make_file_stem (text);
  g_autofree char *file_name = g_strconcat (stem, suffix, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), file_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static const SortieFileKind saves = { N_ ("Saved Games"), { SORTIE_SAVE_SUFFIX, "xml" } };

void
sortie_choose_save_to_open (GtkWidget *widget, SortieChosenFunc chosen)
{
  sortie_choose_file_to_open (widget, _ ("Open a Saved Game"), &saves, chosen);
}

void
sortie_choose_save_to_write (GtkWidget *widget, const char *name, SortieChosenFunc chosen)
{
  sortie_choose_file_to_write (widget, _ ("Save the File to Send"), &saves, name, chosen);
}

void
sortie_choose_save_to_export (GtkWidget *widget, const char *name, SortieChosenFunc chosen)
{
  sortie_choose_file_to_write (widget, _ ("Export the Campaign"), &saves, name, chosen);
}
