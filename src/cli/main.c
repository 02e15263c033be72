#include "cli/cli.h"
#include "report/report.h"

int
main (int argc, char **argv)
{
  sortie_report_init ();

  return sortie_cli_run (argv);
}
