#include "app/leader/evaluation.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/column.h"
#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/summary-pilot.h"
#include "app/lists.h"
#include "app/pace.h"
#include "app/picture-row.h"
#include "app/rack.h"
#include "app/summary-page.h"
#include "app/widgets.h"
#include "leader/campaign.h"
#include "leader/duel.h"
#include "leader/events.h"
#include "report/dossier.h"
#include "report/report.h"

#define PARTS_KEY "sortie-parts"
#define TROPHY_WIDTH 9 /* in ems */
#define SPACING 9      /* in pixels */

typedef struct
{
  SortieSession *session;
  SortieRack *sections;
} Parts;

typedef gboolean (*PilotFilter) (const SortiePilot *pilot);

static gboolean
is_ace (const SortiePilot *pilot)
{
  return sortie_pilot_is_alive (pilot) && pilot->ace_rewards > 0;
}

static gboolean
is_fallen (const SortiePilot *pilot)
{
  return !sortie_pilot_is_alive (pilot);
}

static gboolean
is_other_survivor (const SortiePilot *pilot)
{
  return !is_ace (pilot) && !is_fallen (pilot);
}

static int
count_pilots (const SortieCampaign *campaign, PilotFilter filter)
{
  int count = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    count += filter (pilot);

  return count;
}

static char *
entitle (const SortieCampaign *campaign, const char *title)
{
  return sortie_report_of_side (campaign->game, (int)campaign->side, title);
}

static GtkWidget *
new_grade_step (const SortieDuration *duration, SortieGrade grade, SortieGrade earned)
{
  GtkWidget *step = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  char *range = grade == SORTIE_GRADE_DISMAL
                    ? g_strdup_printf (_ ("Under %d VP"), duration->thresholds[grade - 1])
                    : g_strdup_printf (_ ("From %d VP"), duration->thresholds[grade]);

  sortie_summary_add_figure (
      GTK_BOX (step), g_strdup (sortie_report_name (sortie_ref_word (&sortie_grades, (int)grade))),
      range);
  gtk_box_set_homogeneous (GTK_BOX (step), TRUE);
  sortie_widget_set_class (step, "passed", grade > earned);
  sortie_widget_set_class (step, "earned", grade == earned);
  g_free (range);

  return step;
}

static void
put_scale (SortieRack *sections, const SortieCampaign *campaign, SortieGrade earned)
{
  g_autofree char *key = g_strdup_printf ("grades %d %d", campaign->side, earned);

  if (sortie_rack_keep (sections, key) != NULL)
    return;

  GtkWidget *scale = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 3, "overflow",
                                   GTK_OVERFLOW_HIDDEN, NULL);

  for (SortieGrade grade = SORTIE_GRADE_GREAT; grade <= SORTIE_GRADE_DISMAL; grade++)
    gtk_box_prepend (GTK_BOX (scale),
                     new_grade_step (sortie_campaign_get_duration (campaign), grade, earned));

  gtk_widget_add_css_class (scale, "grades");
  sortie_rack_add (sections, key, scale);
}

/* Returns the key for what follows it. */
static char *
put_heading (SortieRack *sections, const SortieCampaign *campaign, const char *title)
{
  g_autofree char *heading = entitle (campaign, title);

  sortie_rack_put_text (sections, NULL, heading, "heading section");

  return g_strconcat ("<section>", heading, NULL);
}

static GtkWidget *
new_trophy (const SortieTargetCard *target)
{
  GtkWidget *trophy = sortie_column_new (0);
  GtkWidget *name = sortie_paragraph_new (sortie_report_name (sortie_ref_card (target)), "heading");
  g_autofree char *vp = g_strdup_printf (_ ("%d VP"), target->vp);

  g_object_set (name, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (trophy), gtk_image_new_from_icon_name (sortie_card_get_icon (target)));
  gtk_box_append (GTK_BOX (trophy), name);
  gtk_box_append (GTK_BOX (trophy), gtk_label_new (vp));
  gtk_widget_set_css_classes (trophy, (const char *[]){ "card", "trophy", NULL });

  return trophy;
}

static void
put_targets (SortieRack *sections, const SortieCampaign *campaign)
{
  const SortieBag *destroyed = &campaign->destroyed_targets;

  if (destroyed->n_cards == 0)
    return;

  g_autofree char *key =
      put_heading (sections, campaign,
                   sortie_campaign_get_sheet (campaign)->interceptor ? _ ("Orders Carried Out")
                                                                     : _ ("Targets Destroyed"));
  SortieRack *rack = sortie_rack_put_rack (sections, key, TROPHY_WIDTH, SPACING, NULL);

  for (int i = 0; i < destroyed->n_cards; i++)
    {
      const SortieTargetCard *target = (const SortieTargetCard *)destroyed->cards[i];

      if (sortie_rack_keep (rack, target->card.term.id) == NULL)
        sortie_rack_add (rack, target->card.term.id, new_trophy (target));
    }

  sortie_rack_finish (rack);
}

static void
put_record (SortieRack *rack, const SortiePilot *pilot)
{
  if (pilot->standing >= SORTIE_STANDING_MISSING)
    sortie_rack_put_chip (rack, NULL, sortie_word_name (&sortie_standings, pilot->standing),
                          "error", NULL);
  if (pilot->office != SORTIE_OFFICE_NONE)
    sortie_rack_put_chip (rack, NULL, sortie_word_name (&sortie_offices, pilot->office), NULL,
                          NULL);
  if (sortie_pilot_count_promotions (pilot) > 0)
    sortie_rack_put_chip (rack, NULL, _ ("Promoted"), "accent", NULL);

  sortie_rack_put_figure (rack, g_strdup_printf ("%d", pilot->missions), _ ("Missions"));
  sortie_rack_put_figure (rack, g_strdup_printf ("%d", pilot->victories), _ ("Victories"));
  sortie_rack_finish (rack);
}

static void
put_pilots (SortieRack *sections,
            const SortieCampaign *campaign,
            const char *title,
            PilotFilter filter)
{
  if (count_pilots (campaign, filter) == 0)
    return;

  g_autofree char *key = put_heading (sections, campaign, title);
  GtkListBox *list = sortie_rack_keep (sections, key);
  int n_rows = 0;

  if (list == NULL)
    list = sortie_rack_add (sections, key, GTK_WIDGET (sortie_list_new ()));

  SORTIE_EACH_PILOT (pilot, campaign)
    if (filter (pilot))
      put_record (sortie_summary_put_pilot (list, n_rows++, pilot), pilot);

  sortie_picture_list_end (list, n_rows);
}

/* Why the campaign did not run its course, if it did not. */
static void
put_early_end (SortieRack *sections, SortieSession *session)
{
  const SortieCampaign *campaign = sortie_campaign_of (sortie_session_get_game (session));

  for (guint i = 0; i < sortie_session_count_events (session); i++)
    {
      const SortieEvent *event = sortie_session_get_logged (session, i);
      int kind = sortie_event_get_kind (event);

      if (kind == SORTIE_EVENT_CAMPAIGN_LOST || kind == SORTIE_EVENT_BANKRUPT)
        {
          g_autofree char *sentence = sortie_report_event (event);

          sortie_rack_put_text (sections, NULL, sentence, "card remark");
          return;
        }
    }

  if (campaign->on_notice && campaign->day < sortie_campaign_get_duration (campaign)->days
      && sortie_campaign_get_space (campaign, SORTIE_TRACK_LOYALTY)->last_turn)
    sortie_rack_put_text (sections, NULL,
                          _ ("A whole day passed with Loyalty on its Last "
                             "Turn, so the squadron was recalled early."),
                          "card remark");
}

static void
put_squadron (SortieRack *sections, const SortieCampaign *campaign)
{
  put_targets (sections, campaign);
  put_pilots (sections, campaign, _ ("Aces"), is_ace);
  put_pilots (sections, campaign, sortie_name_losses (campaign), is_fallen);
  put_pilots (sections, campaign, _ ("Those Who Came Home"), is_other_survivor);
}

static const char *
judge_result (SortieSession *session)
{
  int winner = sortie_ref_get_value (sortie_session_get_game (session)->result);

  if (winner == SORTIE_DUEL_RESULT_TIE)
    return "warning";

  return sortie_session_get_sitter (session, winner) != SORTIE_SITTER_PERSON
                 && sortie_session_get_sitter (session, 1 - winner) == SORTIE_SITTER_PERSON
             ? "error"
             : "success";
}

static void
show_joint_result (SortieSummaryPage *page, SortieRack *sections, SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  sortie_summary_page_set_banner (
      page, "sortie-victory-symbolic", sortie_report_name (game->result),
      _ ("The better evaluation wins, then more VP, then fewer pilots lost."),
      judge_result (session));
  put_early_end (sections, session);

  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    {
      const SortieCampaign *campaign = sortie_duel_get_campaign (game, side);
      g_autofree char *grade =
          entitle (campaign, sortie_word_name (&sortie_grades, (int)campaign->grade));
      g_autoptr (GString) title = g_string_new (grade);
      int losses = sortie_campaign_count_losses (campaign);

      sortie_text_append (
          title, g_strdup_printf (ngettext ("%d pilot lost", "%d pilots lost", losses), losses));
      sortie_summary_page_add_figure (page, g_strdup_printf (_ ("%d VP"), campaign->vp),
                                      sortie_word_name (&sortie_sides, (int)side));
      sortie_rack_put_text (sections, NULL, title->str, "heading section");
      put_scale (sections, campaign, campaign->grade);
    }

  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    put_squadron (sections, sortie_duel_get_campaign (game, side));
}

static void
show_evaluation (SortieSummaryPage *page, SortieRack *sections, SortieSession *session)
{
  static const char *const styles[] = {
    [SORTIE_GRADE_GREAT] = "success",    [SORTIE_GRADE_GOOD] = "success",
    [SORTIE_GRADE_ADEQUATE] = "warning", [SORTIE_GRADE_POOR] = "error",
    [SORTIE_GRADE_DISMAL] = "error",
  };
  const SortieGame *game = sortie_session_get_game (session);
  const SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean is_over = game->result.term != NULL;
  SortieGrade grade =
      is_over ? (SortieGrade)sortie_ref_get_value (game->result)
              : sortie_duration_grade (sortie_campaign_get_duration (campaign), campaign->vp);
  g_autofree char *verdict = is_over ? sortie_report_event (sortie_session_get_logged (
                                 session, sortie_session_count_events (session) - 1))
                                     : NULL;

  sortie_summary_page_set_banner (page, "sortie-victory-symbolic",
                                  sortie_word_name (&sortie_grades, (int)grade), verdict,
                                  styles[grade]);
  sortie_summary_page_add_figure (page, g_strdup_printf ("%d", campaign->vp), _ ("Victory points"));
  sortie_summary_page_add_figure (page, g_strdup_printf ("%d", campaign->missions), _ ("Missions"));
  if (sortie_word_is_used (campaign, &sortie_causes, SORTIE_CAUSE_ACE))
    sortie_summary_page_add_figure (page, g_strdup_printf ("%d", count_pilots (campaign, is_ace)),
                                    _ ("Aces"));
  sortie_summary_page_add_figure (page, g_strdup_printf ("%d", count_pilots (campaign, is_fallen)),
                                  _ ("Pilots lost"));
  put_early_end (sections, session);
  put_scale (sections, campaign, grade);
  put_squadron (sections, campaign);
}

/* A squadron's evaluation is rehearsed on its last day. */
static void
refresh (gpointer page)
{
  const Parts *parts = g_object_get_data (page, PARTS_KEY);
  const SortieGame *game = sortie_session_get_game (parts->session);
  const SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean is_over = game->result.term != NULL;

  if (sortie_game_has_seats (game) && is_over)
    show_joint_result (page, parts->sections, parts->session);
  else if (!sortie_game_has_seats (game)
           && (is_over || campaign->day == sortie_campaign_get_duration (campaign)->days))
    show_evaluation (page, parts->sections, parts->session);

  sortie_rack_finish (parts->sections);
}

GtkWidget *
sortie_evaluation_new (SortieSession *session)
{
  SortieSummaryPage *page = sortie_summary_page_new ();
  Parts parts = { session, SORTIE_RACK (sortie_rack_new (SORTIE_RACK_ONE_COLUMN, SPACING)) };

  sortie_summary_page_add_section (page, NULL, GTK_WIDGET (parts.sections));
  g_object_set_data_full (G_OBJECT (page), PARTS_KEY, g_memdup2 (&parts, sizeof parts), g_free);
  sortie_follow (page, session, refresh);

  return GTK_WIDGET (page);
}
