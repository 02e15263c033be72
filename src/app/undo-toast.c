#include "app/undo-toast.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

#define RESTORE_KEY "sortie-restore"
#define DELETED_KEY "sortie-deleted"

static void
undo_clicked (GObject *toast, AdwToastOverlay *overlay)
{
  SortieRestoreFunc restore = (SortieRestoreFunc)g_object_steal_data (toast, RESTORE_KEY);

  /* The toast can be clicked again while it fades. */
  if (restore != NULL)
    restore (overlay, g_object_get_data (toast, DELETED_KEY));
}

void
sortie_toast_offer_undo (AdwToastOverlay *overlay,
                         const char *text,
                         guint seconds,
                         SortieRestoreFunc restore,
                         gpointer deleted,
                         GDestroyNotify free_deleted)
{
  AdwToast *toast = g_object_new (
      ADW_TYPE_TOAST, "custom-title", sortie_paragraph_new (text, "heading"), "button-label",
      _ ("_Undo"), "timeout", seconds, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);

  g_object_set_data (G_OBJECT (toast), RESTORE_KEY, (gpointer)restore);
  g_object_set_data_full (G_OBJECT (toast), DELETED_KEY, deleted, free_deleted);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_clicked), overlay, 0);
  adw_toast_overlay_add_toast (overlay, toast);
}
