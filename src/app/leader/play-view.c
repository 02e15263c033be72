#include "app/leader/play-view.h"

#include <glib/gi18n.h>

#include "app/leader/campaign-page.h"
#include "app/leader/debriefing.h"
#include "app/leader/evaluation.h"
#include "app/leader/incident.h"
#include "app/leader/mission-page.h"
#include "app/leader/roster-page.h"
#include "app/leader/sides-bar.h"
#include "app/leader/single/single-mission.h"
#include "app/pace.h"
#include "app/sides.h"
#include "app/widgets.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "report/report.h"

/* In the order of the stack. Only one of the first three is in the switcher at a time. */
typedef enum
{
  PAGE_MISSION,
  PAGE_DEBRIEFING,
  PAGE_EVALUATION,
  PAGE_CAMPAIGN,
  PAGE_ROSTER,
} Page;

struct _SortiePlayView
{
  SortiePlayFrame parent_instance;

  SortieSession *session; /* the frame's */
  GtkLabel *vp;
  GtkLabel *so;
  Page home;       /* where the game last called for */
  int question;    /* the kind that was last asked, or -1 */
  SortieSide side; /* for which the pages were built */
};

G_DEFINE_FINAL_TYPE (SortiePlayView, sortie_play_view, SORTIE_TYPE_PLAY_FRAME)

static SortieCampaign *
get_campaign (SortiePlayView *self)
{
  return sortie_campaign_of (sortie_session_get_game (self->session));
}

static gboolean
is_single_mission (SortiePlayView *self)
{
  return sortie_game_is_single_mission (sortie_session_get_game (self->session));
}

/* Pages */

static GtkWidget *
new_mission_page (SortieSession *session)
{
  GtkWidget *page =
      g_object_new (GTK_TYPE_OVERLAY, "child", sortie_mission_page_new (session), NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (page), sortie_incident_new (session));

  return page;
}

static void
set_mission_scene (GtkWidget *overlay)
{
  sortie_mission_page_set_scene (gtk_overlay_get_child (GTK_OVERLAY (overlay)));
}

static Page
find_page_for_question (SortieQuestionKind kind, Page otherwise)
{
  switch (kind)
    {
    case SORTIE_QUESTION_SQUADRON:
    case SORTIE_QUESTION_OUTFIT:
    case SORTIE_QUESTION_PULL_RANK:
    case SORTIE_QUESTION_FLIGHT:
    case SORTIE_QUESTION_BONUS_PILOT:
    case SORTIE_QUESTION_REINFORCE:
    case SORTIE_QUESTION_TRAINEE:
    case SORTIE_QUESTION_EXCHANGE:
    case SORTIE_QUESTION_LEADERSHIP:
    case SORTIE_QUESTION_ACE:
    case SORTIE_QUESTION_REST:
    case SORTIE_QUESTION_CONTROLLER:
    case SORTIE_QUESTION_APPOINT:
    case SORTIE_QUESTION_SACK:
    case SORTIE_QUESTION_REPLACE:
      return PAGE_ROSTER;
    case SORTIE_QUESTION_TARGET:
    case SORTIE_QUESTION_SECONDARY:
    case SORTIE_QUESTION_PHOTO:
    case SORTIE_QUESTION_REPAIR:
    case SORTIE_QUESTION_PUSH:
    case SORTIE_QUESTION_ZAMPOLIT:
      return PAGE_CAMPAIGN;
    case SORTIE_QUESTION_PICK_PILOT:
      return otherwise;
    default:
      return PAGE_MISSION;
    }
}

static Page
find_page_for_call (const SortieCall *call, const SortieCampaign *campaign)
{
  if (call->is_draw && call->bag.cards[0]->term.kind == &sortie_pilot_cards)
    return PAGE_ROSTER;

  return campaign->mission->target != NULL ? PAGE_MISSION : PAGE_CAMPAIGN;
}

static Page
find_home (SortiePlayView *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieCall *call = sortie_session_get_call (self->session);
  SortiePhase phase = get_campaign (self)->phase;
  gboolean airborne = phase >= SORTIE_PHASE_TARGET_BOUND && phase <= SORTIE_PHASE_HOME_BOUND;

  if (question != NULL)
    return find_page_for_question (question->kind, airborne ? PAGE_MISSION : PAGE_ROSTER);
  if (sortie_session_is_held (self->session))
    return PAGE_DEBRIEFING;
  if (call != NULL)
    return airborne ? PAGE_MISSION : find_page_for_call (call, get_campaign (self));
  if (sortie_session_get_wait (self->session) == SORTIE_WAIT_OVER)
    return is_single_mission (self) && get_campaign (self)->missions > 0 ? PAGE_DEBRIEFING
                                                                         : PAGE_EVALUATION;
  if (airborne)
    return PAGE_MISSION;
  if (sortie_session_get_wait (self->session) != SORTIE_WAIT_EVENTS)
    return get_campaign (self)->mission->target != NULL ? PAGE_MISSION : PAGE_CAMPAIGN;

  return self->home == PAGE_DEBRIEFING ? PAGE_CAMPAIGN : self->home;
}

static void
turn_to (SortiePlayView *self, Page home)
{
  SortiePlayFrame *frame = SORTIE_PLAY_FRAME (self);
  Page first = home <= PAGE_EVALUATION ? home : PAGE_MISSION;

  self->home = home;
  sortie_play_frame_set_listed (frame, first, TRUE);
  sortie_play_frame_turn_to (frame, home);

  for (Page page = PAGE_MISSION; page <= PAGE_EVALUATION; page++)
    sortie_play_frame_set_listed (frame, page, page == first);
}

/* The header */

static char *
describe_vp (const SortieCampaign *campaign)
{
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);
  int grade = (int)sortie_duration_grade (duration, campaign->vp);

  if (sortie_game_is_single_mission (campaign->game))
    return g_strdup_printf (_ ("%d VP"), campaign->vp);

  if (grade == SORTIE_GRADE_GREAT)
    /* Translators: victory points, and the grade that they earn: "21 VP · Great". */
    return g_strdup_printf (_ ("%1$d VP · %2$s"), campaign->vp,
                            sortie_report_name (sortie_ref_word (&sortie_grades, grade)));

  /* Nobody aims for Poor. */
  int goal = MIN (grade - 1, SORTIE_GRADE_GOOD);

  /* Translators: victory points, and those needed for a better grade: "7 VP · Good at 14". */
  return g_strdup_printf (_ ("%1$d VP · %2$s at %3$d"), campaign->vp,
                          sortie_report_name (sortie_ref_word (&sortie_grades, goal)),
                          duration->thresholds[goal]);
}

static char *
describe_moment (const SortieCampaign *campaign)
{
  g_autofree char *day =
      sortie_describe_day (campaign->day, sortie_campaign_get_duration (campaign)->days);

  if (campaign->mission->target == NULL)
    return g_steal_pointer (&day);

  return g_strjoin (" · ", day,
                    campaign->mission->order == SORTIE_ORDER_SECONDARY ? _ ("Secondary mission")
                                                                       : _ ("Primary mission"),
                    NULL);
}

static void
show_header (SortiePlayView *self)
{
  const SortieCampaign *campaign = get_campaign (self);
  g_autofree char *moment = describe_moment (campaign);

  sortie_play_frame_set_subtitle (SORTIE_PLAY_FRAME (self),
                                  is_single_mission (self) ? _ ("Outside any campaign") : moment);
  sortie_label_take_text (self->vp, describe_vp (campaign));
  /* Translators: SO are Special Option points, the campaign's money. */
  sortie_label_take_text (
      self->so, g_strdup_printf (ngettext ("%d SO", "%d SO", campaign->so), campaign->so));
}

/* The session */

/* The pieces stay when the sides change, but the map, the tracks and the cards are others. */
static gboolean
follow_side (SortiePlayView *self)
{
  if (self->side == get_campaign (self)->side)
    return FALSE;

  self->side = get_campaign (self)->side;

  for (Page page = PAGE_MISSION; page <= PAGE_ROSTER; page++)
    sortie_play_frame_discard (SORTIE_PLAY_FRAME (self), page);

  return TRUE;
}

/* The player keeps the page that he has turned to while he works on one question. */
static void
sortie_play_view_follow_game (SortiePlayFrame *frame)
{
  SortiePlayView *self = SORTIE_PLAY_VIEW (frame);
  const SortieQuestion *question = sortie_session_get_question (self->session);
  int kind = question != NULL ? question->kind : -1;
  Page home = find_home (self);
  gboolean moved_on = follow_side (self) || home != self->home || kind != self->question;

  self->question = kind;
  show_header (self);

  if (moved_on)
    turn_to (self, home);
  sortie_play_frame_focus_bar (frame, moved_on);
}

static void
event_shown (SortiePlayView *self, const SortieEvent *event)
{
  if (sortie_event_get_kind (event) == SORTIE_EVENT_DEBRIEFED && !is_single_mission (self))
    sortie_session_hold (self->session);
}

static void
withdraw_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SORTIE_UI ("leader/withdraw-dialog.ui"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));

  g_signal_connect_object (dialog, "response::withdraw", G_CALLBACK (sortie_session_withdraw),
                           SORTIE_PLAY_VIEW (widget)->session, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_present (dialog);
}

static void
sortie_play_view_class_init (SortiePlayViewClass *view_class)
{
  SORTIE_PLAY_FRAME_CLASS (view_class)->follow_game = sortie_play_view_follow_game;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (view_class), "play.withdraw", NULL,
                                   withdraw_activated);
}

static void
sortie_play_view_init (SortiePlayView *self)
{
  SortiePlayFrame *frame = SORTIE_PLAY_FRAME (self);

  self->home = PAGE_CAMPAIGN;
  self->question = -1;
  self->vp =
      sortie_play_frame_add_figure (frame, _ ("Victory points, and what the next grade needs"));
  self->so = sortie_play_frame_add_figure (
      frame, _ ("Special Option points, which pay for aircraft, skills, weapons and rest"));
  sortie_play_frame_add_page (frame, _ ("Mission"), new_mission_page);
  sortie_play_frame_add_page (frame, _ ("Debriefing"), sortie_debriefing_new);
  sortie_play_frame_add_page (frame, _ ("Evaluation"), sortie_evaluation_new);
  sortie_play_frame_add_page (frame, _ ("Campaign"), sortie_campaign_page_new);
  sortie_play_frame_add_page (frame, _ ("Roster"), sortie_roster_page_new);
  sortie_play_frame_rehearse (frame, PAGE_MISSION, set_mission_scene);
  sortie_play_frame_rehearse (frame, PAGE_DEBRIEFING, NULL);
  sortie_play_frame_rehearse (frame, PAGE_EVALUATION, NULL);
  sortie_play_frame_rehearse (frame, PAGE_CAMPAIGN, NULL);
  sortie_play_frame_rehearse (frame, PAGE_ROSTER, sortie_roster_page_set_scene);
}

GtkWidget *
sortie_play_view_new (SortieSession *session)
{
  SortiePlayView *self = g_object_new (SORTIE_TYPE_PLAY_VIEW, NULL);

  self->session = session;
  sortie_play_frame_open (SORTIE_PLAY_FRAME (self), session);

  if (sortie_campaign_is_duel (get_campaign (self)))
    {
      sortie_play_frame_add_banner (SORTIE_PLAY_FRAME (self), sortie_sides_bar_new (session));
      gtk_widget_set_visible (GTK_WIDGET (self->vp), FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->so), FALSE);
    }

  g_signal_connect_object (session, "event", G_CALLBACK (event_shown), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
