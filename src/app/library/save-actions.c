#include "app/library/save-actions.h"

#include <glib/gi18n.h>

#include "app/library/save-list.h"
#include "app/library/save-tasks.h"
#include "app/save-chooser.h"
#include "app/saves.h"
#include "app/undo-toast.h"
#include "app/widgets.h"

#define PATH_KEY "sortie-save-path"
#define UNDO_SECONDS 10

/* Takes over @error. @success may be NULL. */
static void
conclude (gpointer toasts, GError *error, const char *success)
{
  g_autoptr (GError) failure = error;

  sortie_save_list_reload (failure == NULL ? &failure : NULL);

  if (failure != NULL || success != NULL)
    sortie_toast_show (toasts, failure != NULL ? failure->message : success);
}

static char *
read_name (const char *path)
{
  g_autoptr (SortieSavedGame) saved = sortie_save_list_find (path);

  return saved != NULL ? g_strdup (sortie_saved_game_get_name (saved))
                       : g_filename_display_basename (path);
}

static void
rename_confirmed (AdwMessageDialog *dialog, const char *response, AdwToastOverlay *toasts)
{
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  GError *error = NULL;
  gboolean restarted = FALSE;

  sortie_save_rename (g_object_get_data (G_OBJECT (dialog), PATH_KEY),
                      gtk_editable_get_text (entry), &restarted, &error);
  conclude (toasts, error, restarted ? sortie_saves_get_restart_notice () : NULL);
}

static void
rename_activated (GSimpleAction *action, GVariant *path, gpointer toasts)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("library/rename-dialog.ui"));
  GObject *dialog = gtk_builder_get_object (builder, "dialog");
  GtkWidget *entry = GTK_WIDGET (gtk_builder_get_object (builder, "entry"));
  g_autofree char *name = read_name (g_variant_get_bytestring (path));

  gtk_editable_set_text (GTK_EDITABLE (entry), name);
  g_object_set_data_full (dialog, PATH_KEY, g_variant_dup_bytestring (path, NULL), g_free);
  g_signal_connect_object (dialog, "response::rename", G_CALLBACK (rename_confirmed), toasts, 0);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (toasts)));
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
duplicate_activated (GSimpleAction *action, GVariant *path, gpointer toasts)
{
  GError *error = NULL;
  gboolean restarted = FALSE;

  g_free (sortie_save_duplicate (g_variant_get_bytestring (path), &restarted, &error));
  conclude (toasts, error,
            restarted ? sortie_saves_get_restart_notice () : _ ("Campaign duplicated"));
}

static void
export_chosen (GtkWidget *toasts, const char *destination)
{
  GError *error = NULL;

  sortie_save_export (g_object_get_data (G_OBJECT (toasts), PATH_KEY), destination, &error);
  conclude (toasts, error, _ ("Campaign exported"));
}

static void
export_activated (GSimpleAction *action, GVariant *path, gpointer toasts)
{
  g_autofree char *name = read_name (g_variant_get_bytestring (path));

  g_object_set_data_full (toasts, PATH_KEY, g_variant_dup_bytestring (path, NULL), g_free);
  sortie_choose_save_to_export (toasts, name, export_chosen);
}

static void
import_chosen (GtkWidget *toasts, const char *path)
{
  GError *error = NULL;
  gboolean restarted = FALSE;

  g_free (sortie_save_import (path, &restarted, &error));
  conclude (toasts, error,
            restarted ? sortie_saves_get_restart_notice () : _ ("The game is in your list."));
}

static void
import_activated (GSimpleAction *action, GVariant *parameter, gpointer toasts)
{
  sortie_choose_save_to_open (toasts, import_chosen);
}

static void
restore (AdwToastOverlay *toasts, gpointer deleted)
{
  GError *error = NULL;

  sortie_deleted_save_restore (deleted, &error);
  conclude (toasts, error, NULL);
}

static void
delete_activated (GSimpleAction *action, GVariant *path, gpointer toasts)
{
  GError *error = NULL;
  g_autofree char *name = read_name (g_variant_get_bytestring (path));
  SortieDeletedSave *deleted = sortie_save_delete (g_variant_get_bytestring (path), &error);

  conclude (toasts, error, NULL);

  if (deleted == NULL)
    return;

  /* Translators: %s is the name of a campaign. */
  g_autofree char *text = g_strdup_printf (_ ("“%s” was moved to the trash"), name);

  sortie_toast_offer_undo (toasts, text, UNDO_SECONDS, restore, deleted,
                           (GDestroyNotify)sortie_deleted_save_free);
}

void
sortie_save_actions_install (AdwToastOverlay *toasts)
{
  static const GActionEntry entries[] = {
    { "import", import_activated },
    { "rename", rename_activated, "ay" },
    { "duplicate", duplicate_activated, "ay" },
    { "export", export_activated, "ay" },
    { "delete", delete_activated, "ay" },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), toasts);
  gtk_widget_insert_action_group (GTK_WIDGET (toasts), "saves", G_ACTION_GROUP (actions));
}
