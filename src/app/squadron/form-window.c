#include "app/squadron/form-window.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

GtkBox *
sortie_form_window_new (GtkWidget *parent,
                        const char *title,
                        const char *verb,
                        SortieAcceptFunc accept,
                        gpointer user_data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("squadron/form-window.ui"));
  GObject *window = gtk_builder_get_object (builder, "window");
  GObject *button = gtk_builder_get_object (builder, "accept");

  g_object_set (window, "title", title, "transient-for", gtk_widget_get_root (parent), NULL);
  g_object_set_data_full (window, "form", user_data, g_free);
  gtk_button_set_label (GTK_BUTTON (button), verb);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (accept), user_data);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_window_close), window);

  return GTK_BOX (gtk_builder_get_object (builder, "column"));
}

void
sortie_form_window_present (GtkBox *column)
{
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (column))));
}

AdwActionRow *
sortie_plain_row_new (const char *title, const char *subtitle, GtkWidget *suffix)
{
  g_autofree char *first = g_markup_escape_text (title, -1);
  g_autofree char *second = g_markup_escape_text (subtitle != NULL ? subtitle : "", -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", first, "subtitle", second, NULL);

  if (suffix != NULL)
    {
      gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
      adw_action_row_add_suffix (row, suffix);
    }

  return row;
}

GtkWidget *
sortie_boxed_list_new (void)
{
  return g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                       (const char *[]){ "boxed-list", NULL }, "valign", GTK_ALIGN_START, NULL);
}
