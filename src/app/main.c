#include "app/application.h"
#include "report/report.h"

int
main (int argc, char **argv)
{
  sortie_report_init ();

  g_autoptr (SortieApplication) application = sortie_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
