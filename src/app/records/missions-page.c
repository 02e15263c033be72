/* A game's missions, each with its pilots' accounts and its after-action report. */
#include <glib/gi18n.h>

#include "app/lists.h"
#include "app/records/leaf.h"
#include "app/records/pages.h"
#include "app/widgets.h"
#include "report/dossier.h"

/* Takes over @name. */
static GtkWidget *
new_button (const char *icon_name, char *name, const char *action, int number)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "valign",
                                    GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  sortie_widget_set_name (button, name);
  g_free (name);

  return button;
}

static GtkWidget *
new_mission (const SortieChronicle *chronicle, const SortieMissionRecord *mission)
{
  g_autofree char *place = sortie_mission_record_get_title (mission);
  g_autofree char *title = sortie_report_of_side (chronicle->game, mission->side, place);
  g_autofree char *result = sortie_mission_record_describe_result (mission);
  g_autofree char *points = sortie_chronicle_describe_points (chronicle, mission->points);
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_printf_escaped ("%s · %s", result, points);
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title_markup, "subtitle", subtitle_markup,
                    "expanded", mission->number == (int)chronicle->missions->len, NULL);
  GtkBox *buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_box_append (
      buttons, new_button ("document-print-symbolic",
                           g_strdup_printf (_ ("Print the Report of Mission %d"), mission->number),
                           "record.print", mission->number));
  gtk_box_append (buttons, new_button ("document-save-symbolic",
                                       g_strdup_printf (_ ("Save the Report of Mission %d as PDF"),
                                                        mission->number),
                                       "record.save", mission->number));
  adw_expander_row_add_action (row, GTK_WIDGET (buttons));

  for (guint i = 0; i < mission->stints->len; i++)
    {
      const SortieStint *stint = mission->stints->pdata[i];
      g_autofree char *name = sortie_report_numbered_name (stint->career->pilot);
      g_autofree char *account = sortie_dossier_tell_stint (chronicle, stint);

      adw_expander_row_add_row (row, GTK_WIDGET (sortie_row_new (name, account)));
    }

  return GTK_WIDGET (row);
}

GtkWidget *
sortie_missions_page_new (const SortieChronicle *chronicle)
{
  if (chronicle->missions->len == 0)
    return sortie_leaf_blank_new (_ ("No Missions Yet"),
                                  _ ("Each mission’s after-action report will be here."));

  GtkListBox *list = sortie_list_new ();
  GtkBox *column;
  GtkWidget *page = sortie_leaf_new (&column);

  for (guint i = chronicle->missions->len; i > 0; i--)
    gtk_list_box_append (list, new_mission (chronicle, chronicle->missions->pdata[i - 1]));

  gtk_box_append (column, GTK_WIDGET (list));

  return page;
}
