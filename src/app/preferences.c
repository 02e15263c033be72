#include "app/preferences.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/language.h"
#include "app/settings.h"
#include "app/widgets.h"

static gboolean
id_to_position (GValue *value, GVariant *variant, gpointer user_data)
{
  const SortieOption *options = user_data;

  for (guint i = 0; options[i].id != NULL; i++)
    if (g_str_equal (options[i].id, g_variant_get_string (variant, NULL)))
      {
        g_value_set_uint (value, i);
        return TRUE;
      }

  return FALSE;
}

static GVariant *
position_to_id (const GValue *value, const GVariantType *type, gpointer user_data)
{
  const SortieOption *options = user_data;
  guint position = g_value_get_uint (value);

  return position != GTK_INVALID_LIST_POSITION ? g_variant_new_string (options[position].id) : NULL;
}

static void
add_choice (GObject *group, const SortieChoice *choice)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (const SortieOption *option = choice->options; option->id != NULL; option++)
    gtk_string_list_append (labels, _ (option->label));

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title",
                                 _ (choice->title), "model", labels, "use-subtitle", TRUE, NULL);

  g_settings_bind_with_mapping (sortie_settings_get (), choice->key, row, "selected",
                                G_SETTINGS_BIND_DEFAULT, id_to_position, position_to_id,
                                (gpointer)choice->options, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
}

GtkWindow *
sortie_preferences_new (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SORTIE_UI ("preferences.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  g_settings_bind (sortie_settings_get (), "sound", gtk_builder_get_object (builder, "sound"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sortie_settings_get (), "tutor", gtk_builder_get_object (builder, "tutor"),
                   "active", G_SETTINGS_BIND_DEFAULT);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "language")),
                             sortie_language_row_new ());
  add_choice (gtk_builder_get_object (builder, "playback"), &sortie_pace_choice);
  for (const SortieChoice *order = sortie_standing_orders; order->key != NULL; order++)
    add_choice (gtk_builder_get_object (builder, "orders"), order);
  for (const SortieChoice *order = sortie_fight_orders; order->key != NULL; order++)
    add_choice (gtk_builder_get_object (builder, "fight_orders"), order);

  gtk_window_set_transient_for (window, parent);

  return window;
}
