#include "app/rules-window.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/widgets.h"
#include "report/help.h"

#define WIDTH 640
#define HEIGHT 576

static void
read_on (GtkWidget *row, const char *place)
{
  sortie_help_open (row, place);
}

static GtkWidget *
new_row (const SortieRuleNote *note)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *icon = sortie_icon_new ("help-about-symbolic");

  g_object_set (row, "title", note->title, "subtitle", note->text, NULL);
  gtk_widget_set_tooltip_text (icon, _ ("More in the Help"));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), icon);
  g_signal_connect_data (row, "activated", G_CALLBACK (read_on), g_strdup (note->place),
                         (GClosureNotify)(GCallback)g_free, 0);

  return sortie_help_set_place (row, note->place);
}

/* Takes over @notes. */
static void
add_page (AdwPreferencesWindow *window, const char *title, const char *icon_name, GArray *notes)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon_name, NULL);
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  for (guint i = 0; i < notes->len; i++)
    adw_preferences_group_add (group, new_row (&g_array_index (notes, SortieRuleNote, i)));

  adw_preferences_page_add (page, group);
  adw_preferences_window_add (window, page);
  g_array_unref (notes);
}

void
sortie_rules_window_show (GtkWidget *widget, const SortieRules *rules)
{
  /* Translators: the title of a list of all the rules of a game, each in a few sentences. */
  const char *title = _ ("Rules in Brief");
  AdwPreferencesWindow *window = g_object_new (
      ADW_TYPE_PREFERENCES_WINDOW, "title", title, "transient-for", gtk_widget_get_root (widget),
      "destroy-with-parent", TRUE, "default-width", WIDTH, "default-height", HEIGHT, NULL);

  add_page (window, C_ ("help", "Rules"), "sortie-log-symbolic", sortie_report_list_topics (rules));
  add_page (window, C_ ("help", "Key Terms"), "sortie-event-symbolic",
            sortie_report_list_key_terms (rules));
  gtk_window_present (GTK_WINDOW (window));
}
