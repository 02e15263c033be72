#include "app/leader/summary-pilot.h"

#include "app/leader/card-icon.h"
#include "report/report.h"

GtkBox *
sortie_summary_add_pilot (GtkListBox *list, const SortiePilot *pilot)
{
  const SortieAircraftCard *aircraft = pilot->card->aircraft;
  g_autofree char *name = g_markup_escape_text (sortie_report_name (sortie_pilot_ref (pilot)), -1);
  g_autofree char *details = g_markup_printf_escaped (
      "%s · %s", sortie_report_name (sortie_ref_card (aircraft)),
      sortie_report_name (sortie_ref_word (&sortie_ranks, (int)pilot->rank)));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "subtitle", details, NULL);
  GtkWidget *icon = gtk_image_new_from_icon_name (sortie_card_get_icon (aircraft));
  GtkWidget *end = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (icon, sortie_pilot_is_alive (pilot) ? "living" : "fallen");
  adw_action_row_add_prefix (row, icon);
  adw_action_row_add_suffix (row, end);
  gtk_list_box_append (list, GTK_WIDGET (row));

  return GTK_BOX (end);
}
