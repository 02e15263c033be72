#include <signal.h>

#include "cli/cli.h"
#include "report/report.h"

int
main (int argc, char **argv)
{
  /* A limit on the size of files then fails the write, as a full disk does. */
  signal (SIGXFSZ, SIG_IGN);
  sortie_report_init ();

  return sortie_cli_run (argv);
}
