#include "app/language.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "app/settings.h"

/* untranslated: each is named in its own language, so that a player finds it from any other. */
static const SortieOption languages[] = {
  { "", N_ ("Same as the Desktop") },
  { "de", "Deutsch" },
  { "en", "English" },
  { "es", "Español" },
  { "fr", "Français" },
  { "ru", "Русский" },
  { "ja", "日本語" },
};

static GStrv desktop_environment;
static guint in_use;
static gboolean is_restarting;

static guint
get_chosen (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    if (sortie_setting_is ("language", languages[i].id))
      return i;

  return 0;
}

void
sortie_language_apply (void)
{
  desktop_environment = g_get_environ ();
  in_use = get_chosen ();

  if (in_use != 0)
    g_setenv ("LANGUAGE", languages[in_use].id, TRUE);
}

static void
on_selected (AdwComboRow *row, GParamSpec *pspec, GtkWidget *restart)
{
  guint chosen = adw_combo_row_get_selected (row);

  if (chosen >= G_N_ELEMENTS (languages))
    return;

  g_settings_set_string (sortie_settings_get (), "language", languages[chosen].id);
  gtk_widget_set_visible (restart, chosen != in_use);
}

static void
on_restart (GtkWidget *button)
{
  is_restarting = TRUE;
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (button)));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

GtkWidget *
sortie_language_row_new (void)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    gtk_string_list_append (names, i == 0 ? _ (languages[i].label) : languages[i].label);

  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Language"), "model", names,
                                 "use-subtitle", TRUE, "selected", get_chosen (), NULL);
  GtkWidget *restart = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restart to Apply"), "valign",
                                     GTK_ALIGN_CENTER, "visible", get_chosen () != in_use, NULL);

  gtk_widget_add_css_class (restart, "suggested-action");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), restart);
  g_signal_connect (restart, "clicked", G_CALLBACK (on_restart), NULL);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_selected), restart, 0);

  return row;
}

void
sortie_language_restart_if_asked (void)
{
  if (!is_restarting)
    return;

  char *arguments[] = { (char *)g_get_prgname (), NULL };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  g_settings_sync ();
  if (program != NULL)
    execve (program, arguments, desktop_environment);
  g_warning ("Cannot restart: %s", g_strerror (errno));
}
