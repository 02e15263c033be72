#include "app/panel-parts.h"

#include "app/column.h"
#include "app/odds-view.h"
#include "app/stakes.h"
#include "app/widgets.h"
#include "report/report.h"

#define TEXT_WIDTH 32

GtkBox *
sortie_panel_begin (GtkOrientation orientation, const char *name)
{
  GtkWidget *panel =
      g_object_new (orientation == GTK_ORIENTATION_VERTICAL ? SORTIE_TYPE_COLUMN : GTK_TYPE_BOX,
                    "name", name, NULL);

  gtk_widget_add_css_class (panel, "callout");
  gtk_widget_add_css_class (panel, name);

  return GTK_BOX (panel);
}

void
sortie_panel_add_text (GtkBox *box, const char *text, const char *css_classes)
{
  if (text == NULL || *text == '\0')
    return;

  GtkWidget *label = sortie_paragraph_new (text, css_classes);

  gtk_label_set_max_width_chars (GTK_LABEL (label), TEXT_WIDTH);
  gtk_box_append (box, label);
}

void
sortie_panel_take_text (GtkBox *box, char *text, const char *css_classes)
{
  sortie_panel_add_text (box, text, css_classes);
  g_free (text);
}

void
sortie_panel_add_odds (GtkBox *box, SortieSession *session, const SortieOdds *odds)
{
  GtkWidget *view = sortie_odds_view_new ();

  sortie_odds_view_set_odds (SORTIE_ODDS_VIEW (view), odds,
                             sortie_odds_get_hits_needed (odds, sortie_session_get_game (session)));
  gtk_box_append (box, view);
}

GtkWidget *
sortie_panel_add_button (GtkBox *box, SortieSession *session, const SortieAction *action)
{
  GtkWidget *button = sortie_action_button_new (session, action);

  gtk_widget_set_name (
      button, sortie_question_get_action_id (sortie_session_get_question (session), action).text);
  gtk_box_append (box, button);

  return button;
}

char *
sortie_panel_name_action (SortieSession *session, const SortieAction *action)
{
  return sortie_report_action (sortie_session_get_game (session),
                               sortie_session_get_question (session), action);
}

GtkWidget *
sortie_icon_button_new (const char *icon, const char *name, const char *action_name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action_name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);

  sortie_widget_set_name (button, name);

  return button;
}
