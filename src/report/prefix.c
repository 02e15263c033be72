/* The program finds its files from its own folder, so that it works from any prefix. */
#include "report/phrases.h"

#include <locale.h>

/* What the XDG Base Directory Specification gives for an unset XDG_DATA_DIRS. */
#define USUAL_DATA_DIRS "/usr/local/share:/usr/share"

static char *
find_installed (const char *from_bindir)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : g_strdup (BINDIR);

  return g_canonicalize_filename (from_bindir, folder);
}

/* That is where GSettings, the icon theme and the help viewer look. */
static void
add_data_dir (void)
{
  const char *others = g_getenv ("XDG_DATA_DIRS");
  g_autofree char *own = find_installed (DATADIR_FROM_BINDIR);
  g_autofree char *all =
      g_strjoin (":", own, others != NULL && *others != '\0' ? others : USUAL_DATA_DIRS, NULL);

  g_setenv ("XDG_DATA_DIRS", all, TRUE);
}

void
sortie_report_init (void)
{
  const char *uninstalled = g_getenv ("SORTIE_LOCALEDIR");
  g_autofree char *catalogs = find_installed (LOCALEDIR_FROM_BINDIR);

  add_data_dir ();
  (void)setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : catalogs);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
