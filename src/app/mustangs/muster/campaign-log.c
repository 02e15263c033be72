#include "app/mustangs/muster/campaign-log.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/lists.h"
#include "app/mustangs/muster/fighter-card.h"
#include "app/play-frame.h"
#include "app/rack.h"
#include "app/update.h"
#include "app/widgets.h"
#include "mustangs/campaign.h"
#include "mustangs/view.h"
#include "report/report.h"

#define NUMBER_KEY "sortie-number"
#define SESSION_KEY "sortie-session"
#define STATES_KEY "sortie-states"

const SortieEvent *
sortie_campaign_log_find_latest (SortieSession *session, MustangsEventKind kind)
{
  for (guint i = sortie_session_count_events (session); i > 0; i--)
    if (sortie_ref_equal (sortie_session_get_logged (session, i - 1)->kind,
                          MUSTANGS_WORD (events, kind)))
      return sortie_session_get_logged (session, i - 1);

  return NULL;
}

void
sortie_campaign_log_add_score (SortieSummaryPage *page, int allied_points, int axis_points)
{
  const int points[] = { allied_points, axis_points };

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    sortie_summary_page_add_figure (page, g_strdup_printf ("%d", points[side]),
                                    sortie_report_name (MUSTANGS_WORD (sides, side)));
}

char *
sortie_describe_mission (const MustangsScenario *scenario, int mission)
{
  /* Translators: %2$s is what lies below, such as “Neutral territory”. */
  return g_strdup_printf (
      _ ("Mission %1$d · %2$s"), mission,
      sortie_report_name (MUSTANGS_WORD (territories, scenario->missions[mission - 1])));
}

/* Pilots */

static void
put_chip (SortieRack *chips, const char *text, const char *style)
{
  gtk_widget_set_halign (sortie_rack_put_chip (chips, NULL, text, style, NULL), GTK_ALIGN_END);
}

static void
show_states (SortieRack *chips, const MustangsLogLine *line)
{
  g_autofree char *mission = g_strdup_printf (_ ("Flies mission %d"), line->assignment);

  if (line->assignment > 0)
    put_chip (chips, mission, "accent");
  if (line->pilot == MUSTANGS_LOST)
    put_chip (chips, _ ("Pilot lost"), "error");
  if (line->pilot == MUSTANGS_SITTING_OUT)
    put_chip (chips, _ ("Pilot out for the day"), "warning");
  if (line->aircraft == MUSTANGS_LOST)
    put_chip (chips, _ ("Aircraft lost"), "error");
  if (line->aircraft == MUSTANGS_SITTING_OUT)
    put_chip (chips, _ ("Aircraft under repair"), "warning");

  sortie_rack_finish (chips);
}

static void
pilot_activated (GtkListBox *list, GtkWidget *row, SortieSession *session)
{
  const MustangsCampaign *campaign =
      mustangs_fight_of (sortie_session_get_game (session))->campaign;
  int number = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), NUMBER_KEY));

  sortie_play_frame_show_record (row, mustangs_campaign_pilot_ref (campaign, number));
}

static void
refresh_pilot (gpointer row)
{
  SortieSession *session = g_object_get_data (row, SESSION_KEY);
  int number = GPOINTER_TO_INT (g_object_get_data (row, NUMBER_KEY));
  const SortieGame *game = sortie_session_get_game (session);
  const MustangsFight *fight = mustangs_fight_of (game);
  const MustangsLogLine *line = &fight->campaign->lines[number - 1];
  const SortieQuestion *question = sortie_session_get_question (session);

  /* Undo has gone back to the set-up. */
  if (number > fight->campaign->n_lines)
    return;

  SortieRef pilot = mustangs_campaign_pilot_ref (fight->campaign, number);
  gboolean is_known = mustangs_seat_knows_unit (game, sortie_session_get_viewer (session),
                                                &(MustangsUnit){ .fighter = line->fighter });
  g_autofree char *name = sortie_report_numbered_name (pilot);
  g_autofree char *title = g_strjoin (
      " · ", name, is_known ? sortie_report_name (MUSTANGS_WORD (qualities, line->quality)) : NULL,
      NULL);
  g_autofree char *missions =
      g_strdup_printf (ngettext ("%d mission", "%d missions", line->missions), line->missions);
  g_autofree char *kills = sortie_describe_kills (line->kills);
  g_autofree char *career = g_strjoin (" · ", sortie_report_name (sortie_ref_card (line->fighter)),
                                       missions, kills, NULL);

  sortie_picture_row_set_text (row, title, career);
  show_states (g_object_get_data (row, STATES_KEY), line);
  sortie_widget_set_class (row, "fallen", line->pilot == MUSTANGS_LOST);
  sortie_widget_set_class (row, "asked",
                           question != NULL && sortie_ref_equal (question->subject, pilot));
}

static GtkWidget *
new_pilot (SortieSession *session, const MustangsFighter *fighter, int number)
{
  SortiePictureRow *row = sortie_fighter_row_new (fighter, "", NULL);
  GtkWidget *states = sortie_rack_new (SORTIE_RACK_ONE_COLUMN, 2);

  gtk_widget_set_valign (states, GTK_ALIGN_CENTER);
  gtk_box_append (sortie_picture_row_get_end (row), states);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  sortie_widget_update_tooltip (row, _ ("Open the Dossier"));
  g_object_set_data (G_OBJECT (row), NUMBER_KEY, GINT_TO_POINTER (number));
  g_object_set_data (G_OBJECT (row), SESSION_KEY, session);
  g_object_set_data (G_OBJECT (row), STATES_KEY, states);
  sortie_follow (row, session, refresh_pilot);

  return GTK_WIDGET (row);
}

void
sortie_campaign_log_add_pilots (SortieSummaryPage *page, SortieSession *session)
{
  const MustangsCampaign *campaign =
      mustangs_fight_of (sortie_session_get_game (session))->campaign;
  GtkListBox *lists[MUSTANGS_N_SIDES];

  sortie_summary_page_add_section (page, NULL, sortie_side_lists_new (lists));

  for (int side = 0; side < MUSTANGS_N_SIDES; side++)
    g_signal_connect_object (lists[side], "row-activated", G_CALLBACK (pilot_activated), session,
                             0);

  for (int number = 1; number <= campaign->n_lines; number++)
    gtk_list_box_append (lists[campaign->lines[number - 1].fighter->side],
                         new_pilot (session, campaign->lines[number - 1].fighter, number));
}

/* Missions */

/* A row for each part of each day, under a row of headings; the missions start in column 1. */
static GtkGrid *
new_schedule (const SortieGame *game)
{
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "row-spacing", 9, NULL);

  for (int mission = 1; mission <= scenario->n_missions; mission++)
    {
      g_autofree char *title = sortie_describe_mission (scenario, mission);
      GtkWidget *label = sortie_paragraph_new (title, "heading");

      gtk_widget_set_hexpand (label, TRUE);
      gtk_grid_attach (grid, label, mission, 0, 1, 1);
    }

  for (int row = 1; row <= mustangs_campaign_count_days (game) * scenario->parts; row++)
    {
      g_autofree char *when =
          g_strdup_printf (_ ("Day %1$d, part %2$d"), (row - 1) / scenario->parts + 1,
                           (row - 1) % scenario->parts + 1);

      gtk_grid_attach (grid, sortie_label_new (when, "heading"), 0, row, 1, 1);

      for (int mission = 1; mission <= scenario->n_missions; mission++)
        gtk_grid_attach (grid, sortie_paragraph_new (NULL, NULL), mission, row, 1, 1);
    }

  gtk_widget_set_css_classes (GTK_WIDGET (grid), (const char *[]){ "card", "remark", NULL });

  return grid;
}

static char *
describe_outcome (const SortieEvent *event)
{
  if (sortie_ref_is (event->subject, &mustangs_sides))
    /* Translators: %s is “Allies” or “Axis”. */
    return g_strdup_printf (_ ("Unopposed: %s"), sortie_report_name (event->subject));

  /* Translators: a result, and the points of the Allies and of the Axis. */
  return g_strdup_printf (_ ("%1$s, %2$d–%3$d"), sortie_report_name (event->subject), event->amount,
                          event->total);
}

static gboolean
is_event (const SortieEvent *event, MustangsEventKind kind)
{
  return sortie_ref_equal (event->kind, MUSTANGS_WORD (events, kind));
}

/* The last that the log says of each mission, row by row; NULL where it says nothing. */
static const SortieEvent **
list_outcomes (SortieSession *session, int n_rows, int n_missions)
{
  const SortieEvent **outcomes = g_new0 (const SortieEvent *, (gsize)n_rows *n_missions);
  const SortieEvent **open = NULL;
  int row = -1;

  for (guint i = 0; i < sortie_session_count_events (session); i++)
    {
      const SortieEvent *event = sortie_session_get_logged (session, i);

      row += is_event (event, MUSTANGS_EVENT_PART);

      if (is_event (event, MUSTANGS_EVENT_MISSION))
        {
          int mission = event->subject.number;

          open = row >= 0 && row < n_rows && mission >= 1 && mission <= n_missions
                     ? &outcomes[row * n_missions + mission - 1]
                     : NULL;
          if (open != NULL)
            *open = event;
        }
      else if (open != NULL
               && (is_event (event, MUSTANGS_EVENT_UNOPPOSED)
                   || is_event (event, MUSTANGS_EVENT_FIGHT_OVER)))
        *g_steal_pointer (&open) = event;
    }

  return outcomes;
}

static void
show_outcome (GtkLabel *cell, const SortieEvent *outcome, gboolean is_past)
{
  sortie_widget_set_class (GTK_WIDGET (cell), "dim-label", outcome == NULL);

  if (outcome == NULL)
    gtk_label_set_text (cell, is_past ? _ ("Nobody flew") : _ ("To come"));
  else if (is_event (outcome, MUSTANGS_EVENT_MISSION))
    gtk_label_set_text (cell, _ ("Under way"));
  else
    sortie_label_take_text (cell, describe_outcome (outcome));
}

static void
refresh_schedule (gpointer grid)
{
  SortieSession *session = g_object_get_data (grid, SESSION_KEY);
  const SortieGame *game = sortie_session_get_game (session);
  const MustangsScenario *scenario = mustangs_scenario_of (game);
  const MustangsCampaign *campaign = mustangs_fight_of (game)->campaign;
  int n_rows = mustangs_campaign_count_days (game) * scenario->parts;
  int now = (campaign->day - 1) * scenario->parts + campaign->part;
  g_autofree const SortieEvent **outcomes = list_outcomes (session, n_rows, scenario->n_missions);

  for (int row = 1; row <= n_rows; row++)
    for (int mission = 1; mission <= scenario->n_missions; mission++)
      show_outcome (GTK_LABEL (gtk_grid_get_child_at (grid, mission, row)),
                    outcomes[(row - 1) * scenario->n_missions + mission - 1],
                    row < now || (row == now && mission < campaign->mission)
                        || sortie_game_is_over (game));
}

void
sortie_campaign_log_add_missions (SortieSummaryPage *page, SortieSession *session)
{
  GtkGrid *grid = new_schedule (sortie_session_get_game (session));

  g_object_set_data (G_OBJECT (grid), SESSION_KEY, session);
  sortie_follow (grid, session, refresh_schedule);
  sortie_summary_page_add_section (page, _ ("Missions"), GTK_WIDGET (grid));
}
