#include "app/main-menu.h"

#include <glib/gi18n.h>

#include "app/widgets.h"

/* The menu is built when it is wanted, to keep the start quick. */
static void
create_menu (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SORTIE_UI ("main-menu.ui"));

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

GtkWidget *
sortie_main_menu_new (void)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "open-menu-symbolic", "primary", TRUE, NULL);

  sortie_widget_set_name (button, _ ("Main Menu"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, NULL, NULL);

  return button;
}
