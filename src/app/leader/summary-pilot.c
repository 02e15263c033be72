#include "app/leader/summary-pilot.h"

#include "app/card-icon.h"
#include "app/picture-row.h"
#include "report/report.h"

SortieRack *
sortie_summary_put_pilot (GtkListBox *list, int index, const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  g_autofree char *details =
      g_strjoin (" · ", sortie_report_name (sortie_ref_card (aircraft)),
                 sortie_report_name (sortie_ref_word (&sortie_ranks, (int)pilot->rank)), NULL);
  const char *classes[] = { sortie_pilot_is_alive (pilot) ? "living" : "fallen", NULL };

  return sortie_picture_row_get_rack (
      sortie_picture_list_put (list, index, sortie_card_get_icon (aircraft), classes,
                               sortie_report_name (sortie_pilot_ref (pilot)), details));
}
