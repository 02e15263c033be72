#include "app/mustangs/muster/careers-page.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/follow.h"
#include "app/mustangs/muster/campaign-log.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/update.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "report/report.h"

gboolean
sortie_careers_page_is_due (const SortieGame *game)
{
  if (mustangs_fight_of (game)->campaign->day == 0 || sortie_game_is_over (game))
    return FALSE;

  for (int i = 0; i < game->n_steps; i++)
    if (sortie_ref_get_value (game->steps[i].kind) == MUSTANGS_STEP_END_FIGHT)
      return FALSE;

  return TRUE;
}

static GtkWidget *
new_crew (SortieSession *session, int mission)
{
  const MustangsCampaign *campaign =
      mustangs_fight_of (sortie_session_get_game (session))->campaign;
  MustangsSide side = mustangs_seat_get_side (sortie_session_get_viewer (session));
  GtkWidget *crew = g_object_new (GTK_TYPE_BOX, "spacing", 3, "vexpand", TRUE, NULL);

  for (int i = 0; i < campaign->n_lines; i++)
    if (campaign->lines[i].fighter->side == side && campaign->lines[i].assignment == mission)
      {
        GtkWidget *portrait = sortie_fighter_portrait_new (campaign->lines[i].fighter);
        g_autofree char *name =
            sortie_report_numbered_name (mustangs_campaign_pilot_ref (campaign, i + 1));

        sortie_widget_update_tooltip (portrait, name);
        gtk_box_append (GTK_BOX (crew), portrait);
      }

  if (gtk_widget_get_first_child (crew) == NULL)
    gtk_box_append (GTK_BOX (crew), sortie_label_new (_ ("Nobody yet"), "dim-label"));

  gtk_widget_add_css_class (crew, "crew");

  return crew;
}

static GtkWidget *
new_mission (SortieSession *session, int mission)
{
  const SortieQuestion *question = sortie_session_get_question (session);
  SortieAction assign = { .verb = MUSTANGS_VERB_ASSIGN,
                          .subject = mustangs_ref_number (&mustangs_missions, mission) };
  g_autofree char *title =
      sortie_describe_mission (mustangs_scenario_of (sortie_session_get_game (session)), mission);
  GtkBox *card = GTK_BOX (sortie_column_new (4));
  GtkWidget *button = sortie_action_button_new (
      session,
      sortie_question_find (question, sortie_question_get_action_id (question, &assign).text));

  gtk_box_append (card, sortie_paragraph_new (title, "heading"));
  gtk_box_append (card, new_crew (session, mission));
  gtk_box_append (card, button);
  gtk_widget_add_css_class (GTK_WIDGET (card), "game-card");

  return GTK_WIDGET (card);
}

static void
fill_assignment (GtkBox *section, SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  g_autofree char *prompt = sortie_report_prompt (game, sortie_session_get_question (session));
  GtkWidget *missions =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, "vexpand", FALSE, NULL);

  for (int mission = 1; mission <= mustangs_scenario_of (game)->n_missions; mission++)
    gtk_box_append (GTK_BOX (missions), new_mission (session, mission));

  gtk_box_append (section, sortie_label_new (prompt, "heading section"));
  gtk_box_append (section, missions);
}

static void
show_banner (SortieSummaryPage *page, SortieSession *session)
{
  const MustangsCampaign *campaign =
      mustangs_fight_of (sortie_session_get_game (session))->campaign;
  const SortieEvent *last_fight =
      sortie_campaign_log_find_latest (session, MUSTANGS_EVENT_FIGHT_OVER);
  g_autofree char *title =
      g_strdup_printf (_ ("Day %1$d, part %2$d"), campaign->day, MAX (campaign->part, 1));
  g_autofree char *news =
      last_fight != NULL ? sortie_report_event (last_fight)
                         : g_strdup (_ ("The side with the most points after the last day wins."));

  sortie_summary_page_set_banner (page, "sortie-campaign-symbolic", title, news, "accent");
  sortie_campaign_log_add_score (page, campaign->allied_points, campaign->axis_points);
}

static void
build_summary (GObject *bin, SortieSession *session)
{
  SortieSummaryPage *page = sortie_summary_page_new ();
  GtkWidget *assignment = sortie_column_new (9);

  gtk_widget_add_css_class (GTK_WIDGET (page), "careers");
  sortie_summary_page_add_section (page, NULL, assignment);
  sortie_campaign_log_add_pilots (page, session);
  sortie_campaign_log_add_missions (page, session);
  g_object_set_data (bin, "assignment", assignment);
  adw_bin_set_child (ADW_BIN (bin), GTK_WIDGET (page));
}

static char *
list_aircraft (const MustangsCampaign *campaign)
{
  GString *ids = g_string_new (NULL);

  for (int i = 0; i < campaign->n_lines; i++)
    g_string_append_printf (ids, "%s ", campaign->lines[i].fighter->card.term.id);

  return g_string_free (ids, FALSE);
}

static void
refresh (gpointer widget)
{
  SortieSession *session = g_object_get_data (widget, "session");
  const SortieQuestion *question = sortie_session_get_question (session);
  g_autofree char *aircraft =
      list_aircraft (mustangs_fight_of (sortie_session_get_game (session))->campaign);

  if (g_strcmp0 (aircraft, g_object_get_data (widget, "aircraft")) != 0)
    {
      g_object_set_data_full (widget, "aircraft", g_steal_pointer (&aircraft), g_free);
      build_summary (widget, session);
    }

  GtkBox *assignment = g_object_get_data (widget, "assignment");
  gboolean assigns = question != NULL && question->kind == MUSTANGS_ASK_ASSIGN;

  show_banner (SORTIE_SUMMARY_PAGE (adw_bin_get_child (widget)), session);
  sortie_box_clear (assignment);
  if (assigns)
    fill_assignment (assignment, session);

  gtk_widget_set_visible (GTK_WIDGET (assignment), assigns);
}

GtkWidget *
sortie_careers_page_new (SortieSession *session)
{
  GtkWidget *page = adw_bin_new ();

  g_object_set_data (G_OBJECT (page), "session", session);
  sortie_follow (page, session, refresh);

  return page;
}
