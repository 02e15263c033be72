#include <signal.h>

#include "app/application.h"
#include "app/language.h"
#include "report/report.h"

int
main (int argc, char **argv)
{
  /* A limit on the size of files then fails the write, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
  sortie_report_init ();
  sortie_language_apply ();

  g_autoptr (SortieApplication) application = sortie_application_new ();
  int status = g_application_run (G_APPLICATION (application), argc, argv);

  sortie_language_restart_if_asked ();

  return status;
}
