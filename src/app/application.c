#include "app/application.h"

#include <glib/gi18n.h>

#include "app/dangling.h"
#include "app/help.h"
#include "app/names.h"
#include "app/preferences.h"
#include "app/scrolling.h"
#include "app/style-variants.h"
#include "app/widgets.h"
#include "app/window.h"

struct _SortieApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (SortieApplication, sortie_application, ADW_TYPE_APPLICATION)

/* NULL before the first activation. */
static SortieWindow *
find_window (GtkApplication *application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (SORTIE_IS_WINDOW (link->data))
      return link->data;

  return NULL;
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (sortie_preferences_new (GTK_WINDOW (find_window (application))));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SORTIE_UI ("shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_transient_for (window, GTK_WINDOW (find_window (application)));
  gtk_window_present (window);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  sortie_help_open_current (gtk_application_get_active_window (application));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  AdwAboutWindow *about =
      g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", find_window (application),
                    "application-name", g_get_application_name (), "application-icon",
                    APPLICATION_ID, "version", PACKAGE_VERSION, "license-type", GTK_LICENSE_GPL_3_0,
                    "developer-name", _ ("An unofficial adaptation"), "comments",
                    _ ("Sortie plays by the rules of the board games Zero Leader, Fulcrum "
                       "Leader and Mustangs. It is unofficial, and is neither made nor endorsed by "
                       "their publishers. Its cards, text and art are its "
                       "own.\n\nThe coastlines come from Natural Earth."),
                    "translator-credits", _ ("translator-credits"), NULL);

  /* untranslated: a proper name */
  adw_about_window_add_legal_section (about, "Natural Earth", NULL, GTK_LICENSE_CUSTOM,
                                      _ ("The map data is in the public domain."));
  gtk_window_present (GTK_WINDOW (about));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_close (GTK_WINDOW (find_window (application)));
}

static void
sortie_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "help", show_help },
    { "about", show_about },
    { "quit", quit },
  };
  static const char *const shortcuts[][3] = {
    { "app.preferences", "<Control>comma" },
    { "app.shortcuts", "<Control>question" },
    { "app.help", "F1" },
    { "app.quit", "<Control>q" },
    { "win.choose", "<Control>o" },
    { "window.close", "<Control>w" },
  };

  G_APPLICATION_CLASS (sortie_application_parent_class)->startup (application);

  g_set_application_name (_ ("Sortie"));
  sortie_follow_style_variants ();
  sortie_names_mend ();
  sortie_dangling_mend ();
  sortie_scrolling_mend ();
  gtk_window_set_default_icon_name (APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i][0],
                                           &shortcuts[i][1]);
}

/* Without @file, a new window goes back to the campaign that was open last. */
static SortieWindow *
present_window (GApplication *application, GFile *file)
{
  SortieWindow *window = find_window (GTK_APPLICATION (application));
  gboolean is_new = window == NULL;

  if (is_new)
    window = sortie_window_new (GTK_APPLICATION (application));

  if (file != NULL)
    sortie_window_open (window, g_file_peek_path (file));
  else if (is_new)
    sortie_window_reopen (window);

  gtk_window_present (GTK_WINDOW (window));

  return window;
}

static void
sortie_application_activate (GApplication *application)
{
  present_window (application, NULL);
}

static int
sortie_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  g_autoptr (GFile) file = NULL;
  gint64 seed;

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths))
    file = g_application_command_line_create_file_for_arg (command_line, paths[0]);

  if (file != NULL && (paths[1] != NULL || g_file_peek_path (file) == NULL))
    {
      g_application_command_line_printerr (command_line, "%s\n",
                                           _ ("Sortie opens one local file at a time."));
      return EXIT_FAILURE;
    }

  SortieWindow *window = present_window (application, file);

  if (g_variant_dict_lookup (options, "seed", "x", &seed))
    sortie_window_set_next_seed (window, (guint64)seed);

  return EXIT_SUCCESS;
}

static int
sortie_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("sortie %s\n", PACKAGE_VERSION);

  return EXIT_SUCCESS;
}

static void
sortie_application_class_init (SortieApplicationClass *sortie_class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (sortie_class);

  application_class->startup = sortie_application_startup;
  application_class->activate = sortie_application_activate;
  application_class->command_line = sortie_application_command_line;
  application_class->handle_local_options = sortie_application_handle_local_options;
}

static void
sortie_application_init (SortieApplication *self)
{
  static const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, NULL, N_ ("Fix the dice of the next new campaign"),
      N_ ("NUMBER") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version and exit") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

SortieApplication *
sortie_application_new (void)
{
  return g_object_new (SORTIE_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
