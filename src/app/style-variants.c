#include "app/style-variants.h"

#include "app/widgets.h"

static void
apply (AdwStyleManager *manager, GParamSpec *property, GtkStyleProvider *sheet)
{
  gboolean applies;

  g_object_get (manager, property->name, &applies, NULL);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (), sheet);

  if (applies)
    gtk_style_context_add_provider_for_display (gdk_display_get_default (), sheet,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
follow (const char *property, const char *resource)
{
  GObject *manager = G_OBJECT (adw_style_manager_get_default ());
  GtkCssProvider *sheet = gtk_css_provider_new ();
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  gtk_css_provider_load_from_resource (sheet, resource);
  g_object_set_data_full (manager, resource, sheet, g_object_unref);
  g_signal_connect (manager, signal, G_CALLBACK (apply), sheet);
  apply (ADW_STYLE_MANAGER (manager),
         g_object_class_find_property (G_OBJECT_GET_CLASS (manager), property),
         GTK_STYLE_PROVIDER (sheet));
}

static void
add_for_language (const char *language, const char *resource)
{
  if (!g_str_has_prefix (g_get_language_names ()[0], language))
    return;

  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (sheet, resource);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
sortie_follow_style_variants (void)
{
  follow ("dark", SORTIE_UI ("style-dark.css"));
  follow ("high-contrast", SORTIE_UI ("style-hc.css"));
  add_for_language ("ja", SORTIE_UI ("style-ja.css"));
}
