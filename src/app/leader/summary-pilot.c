#include "app/leader/summary-pilot.h"

#include "app/leader/card-icon.h"
#include "app/picture-row.h"
#include "report/report.h"

GtkBox *
sortie_summary_add_pilot (GtkListBox *list, const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  g_autofree char *details =
      g_strjoin (" · ", sortie_report_name (sortie_ref_card (aircraft)),
                 sortie_report_name (sortie_ref_word (&sortie_ranks, (int)pilot->rank)), NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (sortie_card_get_icon (aircraft));
  SortiePictureRow *row =
      sortie_picture_row_new (icon, sortie_report_name (sortie_pilot_ref (pilot)), details);

  gtk_widget_add_css_class (icon, sortie_pilot_is_alive (pilot) ? "living" : "fallen");
  gtk_list_box_append (list, GTK_WIDGET (row));

  return sortie_picture_row_get_end (row);
}
