#include "app/period.h"

#include "app/widgets.h"
#include "files/games.h"

#define GAME_KEY "sortie-game"
#define PALETTE_KEY "sortie-palette"

/* A game without a palette of its own keeps the colors of style.css. */
static void
load_palette (GtkCssProvider *palette)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  const char *game = g_object_get_data (G_OBJECT (palette), GAME_KEY);
  g_autofree char *path =
      g_strconcat (SORTIE_UI ("palettes/"), game, dark ? "-dark.css" : ".css", NULL);

  if (g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
    gtk_css_provider_load_from_resource (palette, path);
  else
    gtk_css_provider_load_from_data (palette, "", 0);
}

/* Named colors belong to the display, and no selector can scope them. */
static GtkCssProvider *
get_palette (GdkDisplay *display)
{
  GtkCssProvider *palette = g_object_get_data (G_OBJECT (display), PALETTE_KEY);

  if (palette != NULL)
    return palette;

  palette = gtk_css_provider_new ();
  g_object_set_data_full (G_OBJECT (display), PALETTE_KEY, palette, g_object_unref);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (palette),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (load_palette), palette, G_CONNECT_SWAPPED);

  return palette;
}

void
sortie_window_set_period (GtkWindow *window, const SortieRules *rules)
{
  GtkWidget *widget = GTK_WIDGET (window);
  GtkCssProvider *palette = get_palette (gtk_widget_get_display (widget));

  if (gtk_widget_has_css_class (widget, rules->id))
    return;

  for (const SortieRules *const *game = sortie_games; *game != NULL; game++)
    sortie_widget_set_class (widget, (*game)->id, *game == rules);

  g_object_set_data (G_OBJECT (palette), GAME_KEY, (gpointer)rules->id);
  load_palette (palette);
}
