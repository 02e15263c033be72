#include "report/phrases.h"

#include <locale.h>

static char *
find_catalogs (void)
{
  const char *uninstalled = g_getenv ("SORTIE_LOCALEDIR");

  if (uninstalled != NULL)
    return g_strdup (uninstalled);

  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : g_strdup (BINDIR);

  return g_canonicalize_filename (LOCALEDIR_FROM_BINDIR, folder);
}

void
sortie_report_init (void)
{
  g_autofree char *catalogs = find_catalogs ();

  (void)setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogs);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
