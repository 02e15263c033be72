#include "app/leader/play-view.h"

#include <glib/gi18n.h>

#include "app/leader/campaign-page.h"
#include "app/leader/debriefing.h"
#include "app/leader/evaluation.h"
#include "app/leader/incident.h"
#include "app/leader/mission-page.h"
#include "app/leader/roster-page.h"
#include "app/log-view.h"
#include "app/main-menu.h"
#include "app/pace.h"
#include "app/question-bar.h"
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
  PAGE_LOG,
  N_PAGES,
} Page;

struct _SortiePlayView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *vp;
  GtkLabel *so;
  GtkWidget *undo;
  GtkBox *header_end;
  GtkRevealer *banner;
  GtkLabel *save_error;
  AdwToastOverlay *toasts;
  GtkStack *stack;

  SortieSession *session;
  GtkWidget *bar;
  AdwBin *pages[N_PAGES];
  Page home;           /* where the game last called for */
  int question;        /* the kind that was last asked, or -1 */
  gboolean by_pointer; /* the pages were last used with a pointer, and not with keys */
};

G_DEFINE_FINAL_TYPE (SortiePlayView, sortie_play_view, GTK_TYPE_BOX)

static SortieCampaign *
get_campaign (SortiePlayView *self)
{
  return sortie_campaign_of (sortie_session_get_game (self->session));
}

/* Pages */

static GtkWidget *
new_log_page (SortieSession *session)
{
  return sortie_log_view_new (session, FALSE);
}

static GtkWidget *
new_mission_page (SortieSession *session)
{
  GtkWidget *page =
      g_object_new (GTK_TYPE_OVERLAY, "child", sortie_mission_page_new (session), NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (page), sortie_incident_new (session));

  return page;
}

static void
build_visible_page (SortiePlayView *self)
{
  static GtkWidget *(*const builders[N_PAGES]) (SortieSession *) = {
    [PAGE_MISSION] = new_mission_page,         [PAGE_DEBRIEFING] = sortie_debriefing_new,
    [PAGE_EVALUATION] = sortie_evaluation_new, [PAGE_CAMPAIGN] = sortie_campaign_page_new,
    [PAGE_ROSTER] = sortie_roster_page_new,    [PAGE_LOG] = new_log_page,
  };

  for (int page = 0; page < N_PAGES; page++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->pages[page])
        && adw_bin_get_child (self->pages[page]) == NULL)
      adw_bin_set_child (self->pages[page], builders[page](self->session));
}

static Page
find_page_for_question (SortieQuestionKind kind, Page otherwise)
{
  switch (kind)
    {
    case SORTIE_QUESTION_SQUADRON:
    case SORTIE_QUESTION_OUTFIT:
    case SORTIE_QUESTION_FLIGHT:
    case SORTIE_QUESTION_BONUS_PILOT:
    case SORTIE_QUESTION_REINFORCE:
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
find_home (SortiePlayView *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  SortiePhase phase = get_campaign (self)->phase;
  gboolean airborne = phase >= SORTIE_PHASE_TARGET_BOUND && phase <= SORTIE_PHASE_HOME_BOUND;

  if (question != NULL)
    return find_page_for_question (question->kind, airborne ? PAGE_MISSION : PAGE_ROSTER);
  if (sortie_session_is_held (self->session))
    return PAGE_DEBRIEFING;
  if (sortie_session_get_event (self->session) == NULL)
    return PAGE_EVALUATION;
  if (airborne)
    return PAGE_MISSION;

  return self->home == PAGE_DEBRIEFING ? PAGE_CAMPAIGN : self->home;
}

static void
set_listed (SortiePlayView *self, Page page, gboolean listed)
{
  gtk_stack_page_set_visible (gtk_stack_get_page (self->stack, GTK_WIDGET (self->pages[page])),
                              listed);
}

static void
turn_to (SortiePlayView *self, Page home)
{
  Page first = home <= PAGE_EVALUATION ? home : PAGE_MISSION;

  self->home = home;
  set_listed (self, first, TRUE);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->pages[home]));

  for (Page page = PAGE_MISSION; page <= PAGE_EVALUATION; page++)
    set_listed (self, page, page == first);

  /* These two are of one moment, and are built anew for the next. */
  for (Page page = PAGE_DEBRIEFING; page <= PAGE_EVALUATION; page++)
    if (page != first)
      adw_bin_set_child (self->pages[page], NULL);
}

/* The header */

static char *
describe_vp (const SortieCampaign *campaign)
{
  const SortieDuration *duration = sortie_campaign_get_duration (campaign);
  int grade = (int)sortie_duration_grade (duration, campaign->vp);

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

  sortie_label_take_text (self->subtitle, describe_moment (campaign));
  sortie_label_take_text (self->vp, describe_vp (campaign));
  /* Translators: SO are Special Option points, the campaign's money. */
  sortie_label_take_text (
      self->so, g_strdup_printf (ngettext ("%d SO", "%d SO", campaign->so), campaign->so));

  /* It stays sensitive, so that it can tell why there is no way back. */
  sortie_widget_set_class (self->undo, "dim-label", !sortie_session_can_undo (self->session));
}

/* The session */

/* Enter gives the default answer, unless the player is finding his way about a page by key. */
static gboolean
bar_needs_focus (SortiePlayView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return TRUE;
  if (GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    return FALSE;

  return self->by_pointer || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->stack));
}

/* The player keeps the page that he has turned to while he works on one question. */
static void
session_changed (SortiePlayView *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  int kind = question != NULL ? question->kind : -1;
  Page home = find_home (self);
  gboolean moved_on = home != self->home || kind != self->question;

  self->question = kind;
  show_header (self);

  if (moved_on)
    turn_to (self, home);
  if (moved_on || bar_needs_focus (self))
    gtk_widget_grab_focus (self->bar);
}

static void
event_shown (SortiePlayView *self, const SortieEvent *event)
{
  if (sortie_event_get_kind (event) == SORTIE_EVENT_DEBRIEFED)
    sortie_session_hold (self->session);
}

static void
save_changed (SortiePlayView *self)
{
  const char *error = sortie_session_get_save_error (self->session);

  gtk_revealer_set_reveal_child (self->banner, error != NULL);
  if (error != NULL)
    gtk_label_set_text (self->save_error, error);
}

/* Input */

static gboolean
skip_events (SortiePlayView *self)
{
  if (sortie_session_get_event (self->session) == NULL || sortie_session_is_held (self->session))
    return FALSE;

  sortie_session_skip (self->session);

  return TRUE;
}

static void
page_pressed (SortiePlayView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  self->by_pointer = TRUE;
  gtk_gesture_set_state (gesture, skip_events (self) ? GTK_EVENT_SEQUENCE_CLAIMED
                                                     : GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean
key_pressed (SortiePlayView *self, guint key)
{
  self->by_pointer = FALSE;

  return (key == GDK_KEY_space || key == GDK_KEY_Escape) && skip_events (self);
}

static void
undo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_session_undo (SORTIE_PLAY_VIEW (widget)->session);
}

static void
list_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_question_bar_list_actions (SORTIE_QUESTION_BAR (SORTIE_PLAY_VIEW (widget)->bar));
}

static void
page_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortiePlayView *self = SORTIE_PLAY_VIEW (widget);
  Page page = g_variant_get_int32 (parameter);

  if (page == PAGE_MISSION && self->home <= PAGE_EVALUATION)
    page = self->home;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->pages[page]));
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
sortie_play_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_play_view_parent_class)->map (widget);
  gtk_widget_grab_focus (SORTIE_PLAY_VIEW (widget)->bar);
}

static void
sortie_play_view_dispose (GObject *object)
{
  SortiePlayView *self = SORTIE_PLAY_VIEW (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), self);

  G_OBJECT_CLASS (sortie_play_view_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
add_shortcuts (GtkWidgetClass *widget_class)
{
  static const Page numbered[] = { PAGE_MISSION, PAGE_CAMPAIGN, PAGE_ROSTER, PAGE_LOG };

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "play.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "play.list",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.leave", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (numbered); i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "play.page",
                                         "i", numbered[i]);
}

static void
sortie_play_view_class_init (SortiePlayViewClass *view_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  G_OBJECT_CLASS (view_class)->dispose = sortie_play_view_dispose;
  widget_class->map = sortie_play_view_map;

  gtk_widget_class_install_action (widget_class, "play.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "play.list", NULL, list_activated);
  gtk_widget_class_install_action (widget_class, "play.page", "i", page_activated);
  gtk_widget_class_install_action (widget_class, "play.withdraw", NULL, withdraw_activated);
  add_shortcuts (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("leader/play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, title);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, vp);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, so);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, undo);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, header_end);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, banner);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, save_error);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortiePlayView, stack);
  gtk_widget_class_bind_template_callback (widget_class, page_pressed);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
}

static void
sortie_play_view_init (SortiePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->header_end, sortie_main_menu_new ());

  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  for (int i = 0; i < N_PAGES; i++, page = gtk_widget_get_next_sibling (page))
    self->pages[i] = ADW_BIN (page);
}

GtkWidget *
sortie_play_view_new (SortieSession *session)
{
  SortiePlayView *self = g_object_new (SORTIE_TYPE_PLAY_VIEW, NULL);
  const SortieCard *scenario = sortie_session_get_game (session)->scenario;

  self->session = g_object_ref (session);
  self->bar = sortie_question_bar_new (session);
  self->home = PAGE_CAMPAIGN;
  self->question = -1;
  gtk_box_append (GTK_BOX (self), self->bar);
  gtk_label_set_text (self->title, sortie_report_name (sortie_ref_card (scenario)));

  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "event", G_CALLBACK (event_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "save-changed", G_CALLBACK (save_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (sortie_toast_show), self->toasts,
                           G_CONNECT_SWAPPED);
  session_changed (self);

  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (build_visible_page),
                            self);
  build_visible_page (self);

  return GTK_WIDGET (self);
}
