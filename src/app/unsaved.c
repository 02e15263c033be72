#include "app/unsaved.h"

#include <glib/gi18n.h>

#include "app/save-chooser.h"
#include "app/widgets.h"

#define AUTOSAVE_KEY "sortie-autosave"
#define CAUSE_KEY "sortie-cause"
#define COPY_KEY "sortie-copy"

static SortieAutosave *
get_autosave (gpointer object)
{
  return g_object_get_data (object, AUTOSAVE_KEY);
}

static void
set_autosave (gpointer object, SortieAutosave *autosave)
{
  g_object_set_data_full (object, AUTOSAVE_KEY, autosave != NULL ? g_object_ref (autosave) : NULL,
                          g_object_unref);
}

static void
copy_chosen (GtkWidget *window, const char *path)
{
  g_autoptr (GBytes) xml = g_object_steal_data (G_OBJECT (window), COPY_KEY);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_name (path);

  if (sortie_disk_replace_document (path, NULL, xml, &error))
    sortie_show_message (window, _ ("Copy Saved"), name);
  else
    sortie_show_message (window, _ ("Could Not Save the Copy"), error->message);
}

static void
save_copy (GtkWidget *window, SortieAutosave *autosave)
{
  /* It may have been saved, or given up, while the question was open. */
  if (sortie_autosave_get_error (autosave) == NULL)
    return;

  SortieFileKind kind = { N_ ("Saved Copies"), { sortie_autosave_get_suffix (autosave), "xml" } };

  g_object_set_data_full (G_OBJECT (window), COPY_KEY, sortie_autosave_serialize (autosave),
                          (GDestroyNotify)g_bytes_unref);
  sortie_choose_file_to_write (window, _ ("Save a Copy"), &kind,
                               sortie_autosave_get_name (autosave), copy_chosen);
}

static void
copy_clicked (GtkWidget *banner)
{
  save_copy (GTK_WIDGET (gtk_widget_get_root (banner)), get_autosave (banner));
}

static void
update_banner (GtkWidget *banner)
{
  SortieAutosave *autosave = get_autosave (banner);
  const char *error = autosave != NULL ? sortie_autosave_get_error (autosave) : NULL;

  gtk_widget_set_visible (banner, error != NULL);
  if (error != NULL)
    gtk_label_set_text (g_object_get_data (G_OBJECT (banner), CAUSE_KEY), error);
}

GtkWidget *
sortie_unsaved_banner_new (void)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "spacing", 12, "visible", FALSE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  const char *heading = _ ("Your changes are not saved yet. Sortie keeps trying.");
  GtkWidget *cause = sortie_paragraph_new ("", NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Save a Copy…"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (banner, "save-banner");
  gtk_accessible_update_property (GTK_ACCESSIBLE (banner), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  gtk_box_append (lines, sortie_paragraph_new (heading, "heading"));
  gtk_box_append (lines, cause);
  gtk_box_append (GTK_BOX (banner), sortie_icon_new ("dialog-warning-symbolic"));
  gtk_box_append (GTK_BOX (banner), GTK_WIDGET (lines));
  gtk_box_append (GTK_BOX (banner), button);
  g_object_set_data (G_OBJECT (banner), CAUSE_KEY, cause);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (copy_clicked), banner);

  return banner;
}

void
sortie_unsaved_banner_follow (GtkWidget *banner, SortieAutosave *autosave)
{
  if (get_autosave (banner) != NULL)
    g_signal_handlers_disconnect_by_data (get_autosave (banner), banner);
  if (autosave != NULL)
    g_signal_connect_object (autosave, "changed", G_CALLBACK (update_banner), banner,
                             G_CONNECT_SWAPPED);

  set_autosave (banner, autosave);
  update_banner (banner);
}

static void
copy_asked (AdwMessageDialog *dialog, const char *response, GtkWidget *window)
{
  save_copy (window, get_autosave (dialog));
}

void
sortie_unsaved_ask (GtkWidget *widget, SortieAutosave *autosave, GCallback leave)
{
  g_autofree char *body =
      /* Translators: %1$s is a campaign, pack or squadron, %2$s a sentence that gives the cause. */
      g_strdup_printf (_ ("The last changes to “%1$s” are not saved.\n\n%2$s"),
                       sortie_autosave_get_name (autosave), sortie_autosave_get_error (autosave));
  AdwMessageDialog *dialog = sortie_show_message (widget, _ ("Leave Without Saving?"), body);

  adw_message_dialog_set_response_label (dialog, "close", _ ("_Stay"));
  adw_message_dialog_add_responses (dialog, "leave", _ ("_Leave"), "copy", _ ("Save a _Copy…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "leave", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
  set_autosave (dialog, autosave);
  g_signal_connect_object (dialog, "response::leave", leave, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::copy", G_CALLBACK (copy_asked),
                           gtk_widget_get_root (widget), 0);
}
