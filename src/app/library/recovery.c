#include "app/library/recovery.h"

#include <glib/gi18n.h>

#include "app/saves.h"
#include "app/widgets.h"
#include "files/backups.h"

#define BACKUP_KEY "sortie-backup"

static void
recover (AdwMessageDialog *dialog, const char *response, GtkWidget *window)
{
  const SortieBackup *backup = g_object_get_data (G_OBJECT (dialog), BACKUP_KEY);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = sortie_saves_add (backup->match, &error);

  if (path != NULL)
    gtk_widget_activate_action (window, "win.open", "^ay", path);
  else
    sortie_show_message (window, _ ("Could Not Open the Campaign"), error->message);
}

void
sortie_offer_recovery (GtkWidget *window, const char *path, const GError *failure)
{
  SortieBackup *backup = sortie_backups_find (path, failure);
  g_autofree char *age = backup != NULL ? sortie_backup_describe (backup) : NULL;
  /* Without a backup it ends after the cause. */
  g_autofree char *body =
      g_strjoin ("\n\n", failure->message, age,
                 _ ("It opens as a new campaign, and the damaged file stays as it is."), NULL);
  AdwMessageDialog *dialog = sortie_show_message (window, _ ("Could Not Open the Campaign"), body);

  if (backup == NULL)
    return;

  adw_message_dialog_add_response (dialog, "recover", _ ("_Open Backup"));
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), BACKUP_KEY, backup,
                          (GDestroyNotify)sortie_backup_free);
  g_signal_connect_object (dialog, "response::recover", G_CALLBACK (recover), window, 0);
}
