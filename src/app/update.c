#include "app/update.h"

void
sortie_widget_update_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (text != NULL && *text != '\0' ? text : NULL, gtk_widget_get_tooltip_text (widget))
      == 0)
    return;

  /* For a visible widget GTK asks the X server where the pointer is, even if it is out of sight. */
  gboolean hides = gtk_widget_get_visible (widget) && !gtk_widget_get_mapped (widget);

  if (hides)
    gtk_widget_set_visible (widget, FALSE);

  gtk_widget_set_tooltip_text (widget, text);

  if (hides)
    gtk_widget_set_visible (widget, TRUE);
}

void
sortie_image_update_icon (GtkImage *image, const char *icon_name)
{
  if (gtk_image_get_storage_type (image) == GTK_IMAGE_PAINTABLE
      || g_strcmp0 (icon_name, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, icon_name);
}

void
sortie_widget_update_classes (gpointer widget, const char *const *css_classes)
{
  g_auto (GStrv) present = gtk_widget_get_css_classes (widget);

  for (char **name = present; *name != NULL; name++)
    if (!g_strv_contains (css_classes, *name))
      gtk_widget_remove_css_class (widget, *name);

  for (const char *const *name = css_classes; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
}
