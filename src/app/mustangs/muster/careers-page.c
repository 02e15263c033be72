#include "app/mustangs/muster/careers-page.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/mustangs/muster/campaign-log.h"
#include "app/mustangs/muster/fighter-card.h"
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

        gtk_widget_set_tooltip_text (portrait, name);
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
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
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
add_assignment (SortieSummaryPage *page, SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  g_autofree char *prompt = sortie_report_prompt (game, sortie_session_get_question (session));
  GtkWidget *missions =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, "vexpand", FALSE, NULL);

  for (int mission = 1; mission <= mustangs_scenario_of (game)->n_missions; mission++)
    gtk_box_append (GTK_BOX (missions), new_mission (session, mission));

  sortie_summary_page_add_section (page, prompt, missions);
}

static GtkWidget *
new_summary (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  const MustangsCampaign *campaign = mustangs_fight_of (game)->campaign;
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieEvent *last_fight =
      sortie_campaign_log_find_latest (session, MUSTANGS_EVENT_FIGHT_OVER);
  g_autofree char *title =
      g_strdup_printf (_ ("Day %1$d, part %2$d"), campaign->day, MAX (campaign->part, 1));
  g_autofree char *news =
      last_fight != NULL ? sortie_report_event (last_fight)
                         : g_strdup (_ ("The side with the most points after the last day wins."));
  SortieSummaryPage *page =
      sortie_summary_page_new ("sortie-campaign-symbolic", title, news, "accent");

  gtk_widget_add_css_class (GTK_WIDGET (page), "careers");
  sortie_campaign_log_add_score (page, campaign->allied_points, campaign->axis_points);

  if (question != NULL && question->kind == MUSTANGS_ASK_ASSIGN)
    add_assignment (page, session);

  sortie_campaign_log_add_pilots (page, session);
  sortie_campaign_log_add_missions (page, session);

  return GTK_WIDGET (page);
}

/* Whatever the page shows changes along with one of these. */
static char *
describe_state (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);
  const MustangsCampaign *campaign = mustangs_fight_of (game)->campaign;
  const SortieQuestion *question = sortie_session_get_question (session);
  g_autofree char *lines = g_compute_checksum_for_data (
      G_CHECKSUM_MD5, (const guchar *)campaign->lines, sizeof campaign->lines);

  return g_strdup_printf (
      "%d %d %d %d %d %d %d %d %s", sortie_session_get_viewer (session), campaign->day,
      campaign->part, campaign->mission, campaign->allied_points, campaign->axis_points,
      sortie_game_is_over (game),
      question != NULL && question->kind == MUSTANGS_ASK_ASSIGN ? question->subject.number : 0,
      lines);
}

/* The page is left alone, and with it the place scrolled to, while a fight goes on. */
static void
refresh (gpointer widget)
{
  SortieSession *session = g_object_get_data (widget, "session");
  g_autofree char *state = describe_state (session);

  if (g_strcmp0 (state, g_object_get_data (widget, "state")) == 0)
    return;

  g_object_set_data_full (widget, "state", g_steal_pointer (&state), g_free);
  adw_bin_set_child (widget, new_summary (session));
}

GtkWidget *
sortie_careers_page_new (SortieSession *session)
{
  GtkWidget *page = adw_bin_new ();

  g_object_set_data (G_OBJECT (page), "session", session);
  sortie_follow (page, session, refresh);

  return page;
}
