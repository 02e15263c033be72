#include "app/leader/debriefing.h"

#include <glib/gi18n.h>

#include "app/advice/review-section.h"
#include "app/card-icon.h"
#include "app/follow.h"
#include "app/leader/card-text.h"
#include "app/leader/summary-pilot.h"
#include "app/pace.h"
#include "app/picture-row.h"
#include "app/summary-page.h"
#include "app/widgets.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "report/report.h"

#define PARTS_KEY "sortie-parts"

typedef struct
{
  SortieSession *session;
  SortieRack *remarks;
  GtkListBox *flight;
} Parts;

typedef struct
{
  SortieSession *session;
  const SortieCampaign *campaign;
  guint first_event; /* of the mission */
} Mission;

typedef struct
{
  int count;
  int amount;
  const SortieEvent *last;
} Tally;

/* The mission's events of @kind about @subject, or about anything if that is nothing. */
static Tally
tally (const Mission *mission, SortieEventKind kind, SortieRef subject)
{
  Tally sum = { 0 };

  for (guint i = mission->first_event; i < sortie_session_count_events (mission->session); i++)
    {
      const SortieEvent *event = sortie_session_get_logged (mission->session, i);

      if (sortie_event_get_kind (event) == (int)kind
          && (subject.term == NULL || sortie_ref_equal (event->subject, subject)))
        sum = (Tally){ sum.count + 1, sum.amount + event->amount, event };
    }

  return sum;
}

static Mission
find_mission (SortieSession *session)
{
  guint index = MAX (sortie_session_count_events (session), 1) - 1;

  while (index > 0
         && sortie_event_get_kind (sortie_session_get_logged (session, index))
                != SORTIE_EVENT_MISSION_BEGAN)
    index--;

  return (Mission){ session, sortie_campaign_of (sortie_session_get_game (session)), index };
}

static void
show_banner (SortieSummaryPage *page, const Mission *mission, const SortieEvent *end)
{
  gboolean destroyed = sortie_ref_equal (end->object, SORTIE_OUTCOME (DESTROYED));
  const char *icon = sortie_card_get_icon (end->subject.term);
  const char *target = sortie_report_name (end->subject);
  /* Translators: %1$s is the target of a mission. */
  g_autofree char *hits = g_strdup_printf (
      ngettext ("%1$s: %2$d hit", "%1$s: %2$d hits", end->total), target, end->total);

  if (!destroyed && tally (mission, SORTIE_EVENT_TARGET_DAMAGED, SORTIE_NOTHING).count > 0)
    sortie_summary_page_set_banner (page, icon, _ ("Target Damaged"), hits, "warning");
  else
    sortie_summary_page_set_banner (
        page, icon, destroyed ? _ ("Mission Accomplished") : _ ("Mission Failed"),
        end->total > 0 ? hits : target, destroyed ? "success" : "error");
}

/* What the day has done for a track so far. The counter moves at nightfall. */
static void
add_track (SortieSummaryPage *page, const Mission *mission, SortieTrack track)
{
  SortieRef word = sortie_ref_word (&sortie_tracks, (int)track);
  int move =
      tally (mission, SORTIE_EVENT_TRACK_MOVED, word).amount + mission->campaign->gains[track];
  /* Translators: %s is a track. The figure above it is for both of the day's missions. */
  g_autofree char *sum = g_strdup_printf (_ ("%s today"), sortie_report_name (word));

  sortie_summary_page_add_figure (page, sortie_report_signed (move),
                                  mission->campaign->mission->order == SORTIE_ORDER_SECONDARY
                                      ? sum
                                      : sortie_report_name (word));
}

static void
add_figures (SortieSummaryPage *page, const Mission *mission)
{
  int vp =
      tally (mission, SORTIE_EVENT_STOCK, sortie_ref_word (&sortie_stocks, SORTIE_STOCK_VP)).amount;
  int losses = tally (mission, SORTIE_EVENT_PILOT_LOST, SORTIE_NOTHING).count
               + tally (mission, SORTIE_EVENT_PILOT_SACRIFICED, SORTIE_NOTHING).count
               + tally (mission, SORTIE_EVENT_PILOT_MISSING, SORTIE_NOTHING).count;

  sortie_summary_page_add_figure (page, sortie_report_signed (vp), _ ("Victory points"));

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    if (sortie_word_is_used (mission->campaign, &sortie_tracks, track))
      add_track (page, mission, track);

  sortie_summary_page_add_figure (page, g_strdup_printf ("%d", losses), _ ("Pilots lost"));
}

static gboolean
is_consequence (const SortieEvent *event)
{
  switch (sortie_event_get_kind (event))
    {
    case SORTIE_EVENT_TASK_DONE:
    case SORTIE_EVENT_OVERKILL:
    case SORTIE_EVENT_DETONATION:
    case SORTIE_EVENT_TARGET_DAMAGED:
    case SORTIE_EVENT_ESCALATION:
      return TRUE;
    case SORTIE_EVENT_TARGET_DESTROYED:
    case SORTIE_EVENT_ENEMY_DESTROYED:
      return sortie_ref_is (event->subject, &sortie_asset_cards);
    case SORTIE_EVENT_WAITING_STOCK:
      return sortie_ref_is (event->detail, &sortie_target_cards);
    case SORTIE_EVENT_PILOT_RESCUED:
      return event->detail.term != NULL;
    default:
      return FALSE;
    }
}

/* What the figures and the pilots' rows do not tell. */
static void
put_consequences (SortieRack *remarks, const Mission *mission)
{
  for (guint i = mission->first_event; i < sortie_session_count_events (mission->session); i++)
    {
      const SortieEvent *event = sortie_session_get_logged (mission->session, i);
      g_autofree char *sentence = is_consequence (event) ? sortie_report_event (event) : NULL;

      sortie_rack_put_text (remarks, NULL, sentence, "card remark");
    }

  sortie_rack_finish (remarks);
}

/* A chip, if the mission had such an event, with its sentence as the tooltip. */
static void
put_news (SortieRack *rack, Tally news, const char *label, const char *css_class)
{
  if (news.count == 0)
    return;

  g_autofree char *sentence = sortie_report_event (news.last);

  sortie_rack_put_chip (rack, NULL, label, css_class, sentence);
}

static void
put_state (SortieRack *rack, const SortiePilot *pilot)
{
  SortieCondition condition = sortie_pilot_get_condition (pilot);

  if (pilot->damaged)
    sortie_rack_put_word (rack, pilot->campaign, NULL, &sortie_wears, SORTIE_WEAR_DAMAGED, "error");
  if (pilot->minor_damage)
    sortie_rack_put_word (rack, pilot->campaign, NULL, &sortie_wears, SORTIE_WEAR_MINOR_DAMAGE,
                          "warning");
  if (condition != SORTIE_CONDITION_OKAY)
    sortie_rack_put_word (rack, pilot->campaign, NULL, &sortie_conditions, (int)condition,
                          condition == SORTIE_CONDITION_UNFIT ? "error" : "warning");
}

static void
put_record (SortieRack *rack, const Mission *mission, const SortiePilot *pilot)
{
  SortieRef ref = sortie_pilot_ref (pilot);
  gboolean alive = sortie_pilot_is_alive (pilot);
  g_autofree char *stress = sortie_report_signed (tally (mission, SORTIE_EVENT_STRESS, ref).amount);

  put_news (rack, tally (mission, SORTIE_EVENT_TARGET_DESTROYED, ref), _ ("Final blow"), "success");
  put_news (rack, tally (mission, SORTIE_EVENT_PILOT_PROMOTED, ref), _ ("Promoted"), "accent");
  put_news (rack, tally (mission, SORTIE_EVENT_ACE, ref), _ ("Ace"), "accent");
  put_news (rack, tally (mission, SORTIE_EVENT_PILOT_ABORTED, ref), _ ("Turned back"), NULL);
  put_news (rack, tally (mission, SORTIE_EVENT_PILOT_RESCUED, ref), _ ("Rescued"), "warning");

  if (alive)
    put_state (rack, pilot);
  else
    sortie_rack_put_word (rack, pilot->campaign, NULL, &sortie_standings, (int)pilot->standing,
                          "error");

  if (sortie_pilot_get_role (pilot) == SORTIE_ROLE_TACTICAL)
    {
      if (!sortie_campaign_get_sheet (mission->campaign)->interceptor)
        sortie_rack_put_figure (
            rack, g_strdup_printf ("%d", tally (mission, SORTIE_EVENT_TARGET_HIT, ref).amount),
            _ ("Hits"));

      sortie_rack_put_figure (
          rack, sortie_report_signed (tally (mission, SORTIE_EVENT_VICTORIES, ref).amount),
          _ ("Victories"));
    }

  sortie_rack_put_figure (rack, sortie_report_signed (tally (mission, SORTIE_EVENT_XP, ref).amount),
                          _ ("Experience"));
  sortie_rack_put_figure (
      rack, alive ? g_strdup_printf ("%d (%s)", pilot->stress, stress) : g_strdup ("–"),
      _ ("Stress"));
  sortie_rack_finish (rack);
}

static void
show_flight (GtkListBox *list, const Mission *mission)
{
  int n_rows = 0;

  SORTIE_EACH_PILOT (pilot, mission->campaign)
    if (tally (mission, SORTIE_EVENT_PILOT_ASSIGNED, sortie_pilot_ref (pilot)).count > 0)
      put_record (sortie_summary_put_pilot (list, n_rows++, pilot), mission, pilot);

  sortie_picture_list_end (list, n_rows);
}

/* It is rehearsed while the mission is still being flown. */
static void
refresh (gpointer page)
{
  const Parts *parts = g_object_get_data (page, PARTS_KEY);
  Mission mission = find_mission (parts->session);
  const SortieEvent *end = tally (&mission, SORTIE_EVENT_MISSION_ENDED, SORTIE_NOTHING).last;

  if (end != NULL)
    show_banner (page, &mission, end);
  else
    sortie_summary_page_set_banner (page, "sortie-mission-symbolic", _ ("Mission"), NULL, NULL);

  add_figures (page, &mission);
  put_consequences (parts->remarks, &mission);
  show_flight (parts->flight, &mission);
  sortie_summary_page_cut_after (page, GTK_WIDGET (parts->flight));

  if (sortie_session_is_held (parts->session)
      || (end != NULL && sortie_session_get_wait (parts->session) == SORTIE_WAIT_OVER))
    sortie_review_section_add (page, parts->session);
}

GtkWidget *
sortie_debriefing_new (SortieSession *session)
{
  SortieSummaryPage *page = sortie_summary_page_new ();
  Parts parts = { session, SORTIE_RACK (sortie_rack_new (SORTIE_RACK_ONE_COLUMN, 9)) };

  sortie_summary_page_add_section (page, NULL, GTK_WIDGET (parts.remarks));
  parts.flight = sortie_summary_page_add_list (page, _ ("The Flight"));
  g_object_set_data_full (G_OBJECT (page), PARTS_KEY, g_memdup2 (&parts, sizeof parts), g_free);
  sortie_follow (page, session, refresh);

  return GTK_WIDGET (page);
}
