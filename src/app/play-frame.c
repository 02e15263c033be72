#include "app/play-frame.h"

#include <glib/gi18n.h>

#include "app/advice/dock.h"
#include "app/curtain.h"
#include "app/follow.h"
#include "app/log-view.h"
#include "app/main-menu.h"
#include "app/post-bar.h"
#include "app/question-bar.h"
#include "app/records/record-window.h"
#include "app/rule-popover.h"
#include "app/rules-window.h"
#include "app/saves.h"
#include "app/seats-button.h"
#include "app/session-amends.h"
#include "app/sound.h"
#include "app/squadron/amend-dialog.h"
#include "app/table/by-hand.h"
#include "app/table/call-bar.h"
#include "app/unsaved.h"
#include "app/widgets.h"

#define MAX_PAGES 8
#define N_NUMBERED_PAGES 4

typedef struct
{
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *figures;
  GtkWidget *undo;
  GtkBox *header_end;
  GtkWidget *header;
  GtkWidget *banner; /* for a save that fails */
  AdwToastOverlay *toasts;
  GtkWidget *room;
  GtkStack *stack;

  SortieSession *session;
  GtkWidget *bar;
  GtkWidget *call_bar;
  GtkWidget *pages[MAX_PAGES];
  const char *titles[MAX_PAGES];
  SortiePageBuilder builders[MAX_PAGES];
  int n_pages;
  SortieRehearsal *rehearsal;
  gboolean by_pointer; /* the pages were last used with a pointer, and not with keys */
} SortiePlayFramePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SortiePlayFrame, sortie_play_frame, SORTIE_TYPE_COLUMN)

static SortiePlayFramePrivate *
get_private (gpointer frame)
{
  return sortie_play_frame_get_instance_private (frame);
}

/* Pages */

/* The pages scroll, so the window's size need not ask them. On X11 it would do so before the frame
 * has brought their styles up to date, which GTK then does one by one, and slowly. */
static void
measure_room (GtkWidget *room,
              GtkOrientation orientation,
              int for_size,
              int *minimum,
              int *natural,
              int *minimum_baseline,
              int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_room (GtkWidget *room, int width, int height, int baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (room);
  int least_width;
  int least_height;

  gtk_widget_measure (scroller, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (scroller, GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (scroller, MAX (width, least_width), MAX (height, least_height), -1, NULL);
}

static GtkWidget *
new_log_page (SortieSession *session)
{
  return sortie_log_view_new (session, FALSE);
}

static void
build_page (SortiePlayFrame *frame, GtkWidget *bin)
{
  SortiePlayFramePrivate *self = get_private (frame);

  for (int page = 0; page < self->n_pages; page++)
    if (self->pages[page] == bin && adw_bin_get_child (ADW_BIN (bin)) == NULL)
      adw_bin_set_child (ADW_BIN (bin), self->builders[page](self->session));
}

static void
build_visible_page (SortiePlayFrame *frame)
{
  build_page (frame, gtk_stack_get_visible_child (get_private (frame)->stack));
}

void
sortie_play_frame_rehearse (SortiePlayFrame *frame, int page, SortieSceneFunc set_scene)
{
  sortie_rehearsal_add (get_private (frame)->rehearsal, get_private (frame)->pages[page],
                        set_scene);
}

void
sortie_play_frame_add_page (SortiePlayFrame *frame, const char *title, SortiePageBuilder build)
{
  SortiePlayFramePrivate *self = get_private (frame);

  g_return_if_fail (self->n_pages < MAX_PAGES);

  self->titles[self->n_pages] = title;
  self->builders[self->n_pages] = build;
  self->pages[self->n_pages] = adw_bin_new ();
  gtk_stack_add_titled (self->stack, self->pages[self->n_pages++], NULL, title);
}

static gboolean
is_listed (SortiePlayFramePrivate *self, int page)
{
  return gtk_stack_page_get_title (gtk_stack_get_page (self->stack, self->pages[page])) != NULL;
}

/* The switcher leaves out a page that has no title. One that is hidden could not be rehearsed. */
void
sortie_play_frame_set_listed (SortiePlayFrame *frame, int page, gboolean listed)
{
  SortiePlayFramePrivate *self = get_private (frame);

  if (listed != is_listed (self, page))
    g_object_set (gtk_stack_get_page (self->stack, self->pages[page]), "title",
                  listed ? self->titles[page] : NULL, NULL);
}

void
sortie_play_frame_turn_to (SortiePlayFrame *frame, int page)
{
  SortiePlayFramePrivate *self = get_private (frame);

  sortie_play_frame_set_listed (frame, page, TRUE);
  sortie_follow_catch_up (self->pages[page]);
  gtk_stack_set_visible_child (self->stack, self->pages[page]);
  build_visible_page (frame);
  sortie_rehearsal_set_home (self->rehearsal, self->pages[page]);
}

void
sortie_play_frame_discard (SortiePlayFrame *frame, int page)
{
  SortiePlayFramePrivate *self = get_private (frame);
  AdwBin *bin = ADW_BIN (self->pages[page]);

  if (adw_bin_get_child (bin) != NULL)
    sortie_rehearsal_strike (self->rehearsal, adw_bin_get_child (bin));

  adw_bin_set_child (bin, NULL);
}

/* The header */

GtkLabel *
sortie_play_frame_add_figure (SortiePlayFrame *frame, const char *tooltip)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, "figure");
  gtk_widget_set_tooltip_text (label, tooltip);
  gtk_box_append (get_private (frame)->figures, label);

  return GTK_LABEL (label);
}

void
sortie_play_frame_add_banner (SortiePlayFrame *frame, GtkWidget *banner)
{
  gtk_box_insert_child_after (GTK_BOX (frame), banner, get_private (frame)->banner);
}

void
sortie_play_frame_set_subtitle (SortiePlayFrame *frame, const char *subtitle)
{
  gtk_label_set_text (get_private (frame)->subtitle, subtitle);
}

/* It stays sensitive, so that it can tell why there is no way back. */
static void
show_undo (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);

  sortie_widget_set_class (self->undo, "dim-label", !sortie_session_can_undo (self->session));
}

/* Saving renames the game when it has to move aside. */
static void
show_title (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);

  gtk_label_set_text (self->title,
                      sortie_match_get_title (sortie_session_get_match (self->session)));
}

/* Input */

static GtkWidget *
get_shown_bar (gpointer frame)
{
  SortiePlayFramePrivate *self = get_private (frame);

  return sortie_session_get_call (self->session) != NULL ? self->call_bar : self->bar;
}

static gboolean
bar_needs_focus (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (frame));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return TRUE;
  if (GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    return FALSE;

  return self->by_pointer || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->stack));
}

void
sortie_play_frame_hide_bar (SortiePlayFrame *frame)
{
  gtk_widget_set_visible (get_private (frame)->bar, FALSE);
}

void
sortie_play_frame_focus_bar (SortiePlayFrame *frame, gboolean always)
{
  if (always || bar_needs_focus (frame))
    gtk_widget_grab_focus (get_shown_bar (frame));
}

/* The last is the topmost. */
static gboolean
focus_answers (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (gtk_widget_has_css_class (widget, SORTIE_ANSWERS) && gtk_widget_grab_focus (widget))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    if (focus_answers (child))
      return TRUE;

  return FALSE;
}

static void
cross_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *stack = GTK_WIDGET (get_private (widget)->stack);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && gtk_widget_is_ancestor (focus, stack))
    gtk_widget_grab_focus (get_shown_bar (widget));
  else if (gtk_widget_get_mapped (stack) && !focus_answers (stack))
    gtk_widget_child_focus (stack, GTK_DIR_TAB_FORWARD);

  gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
}

static void
default_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_question_bar_take_default (SORTIE_QUESTION_BAR (get_private (widget)->bar));
}

static gboolean
skip_events (SortieSession *session)
{
  if (sortie_session_get_event (session) == NULL || sortie_session_is_held (session))
    return FALSE;

  sortie_session_skip (session);

  return TRUE;
}

static void
page_pressed (SortiePlayFrame *frame, int n_presses, double x, double y, GtkGesture *gesture)
{
  SortiePlayFramePrivate *self = get_private (frame);

  self->by_pointer = TRUE;
  gtk_gesture_set_state (gesture, skip_events (self->session) ? GTK_EVENT_SEQUENCE_CLAIMED
                                                              : GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean
key_pressed (SortiePlayFrame *frame, guint key)
{
  SortiePlayFramePrivate *self = get_private (frame);

  self->by_pointer = FALSE;

  return (key == GDK_KEY_space || key == GDK_KEY_Escape) && skip_events (self->session);
}

static void
undo_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_session_undo (get_private (widget)->session);
}

static void
list_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_question_bar_list_actions (SORTIE_QUESTION_BAR (get_private (widget)->bar));
}

static void
explain_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus == NULL || !sortie_rule_popover_show (focus))
    sortie_rule_popover_show (get_private (widget)->bar);
}

static void
rules_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_rules_window_show (widget, sortie_session_get_game (get_private (widget)->session)->rules);
}

static void
amend_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_amend_dialog_show (widget, get_private (widget)->session);
}

static void
shelve_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_session_shelve_squadron (get_private (widget)->session);
}

static void
page_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortiePlayFramePrivate *self = get_private (widget);
  int place = g_variant_get_int32 (parameter);

  for (int page = 0; page < self->n_pages; page++)
    if (is_listed (self, page) && place-- == 0)
      gtk_stack_set_visible_child (self->stack, self->pages[page]);

  sortie_play_frame_focus_bar (SORTIE_PLAY_FRAME (widget), FALSE);
}

void
sortie_play_frame_show_record (GtkWidget *widget, SortieRef pilot)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, SORTIE_TYPE_PLAY_FRAME);
  g_autoptr (SortieChronicle) chronicle =
      sortie_session_write_chronicle (get_private (frame)->session);

  sortie_record_window_show (frame, chronicle, sortie_chronicle_find_career (chronicle, pilot));
}

gboolean
sortie_play_frame_has_dossier (GtkWidget *widget, SortieRef pilot)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, SORTIE_TYPE_PLAY_FRAME);

  if (frame == NULL)
    return FALSE;

  g_autoptr (SortieChronicle) chronicle =
      sortie_session_write_chronicle (get_private (frame)->session);

  return sortie_chronicle_find_career (chronicle, pilot) >= 0;
}

static void
record_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_play_frame_show_record (widget,
                                 sortie_session_get_selection (get_private (widget)->session));
}

static void
sortie_play_frame_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_play_frame_parent_class)->map (widget);
  gtk_widget_grab_focus (get_shown_bar (widget));
}

static void
sortie_play_frame_dispose (GObject *object)
{
  SortiePlayFramePrivate *self = get_private (object);

  g_clear_object (&self->rehearsal);
  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->stack), object);

  G_OBJECT_CLASS (sortie_play_frame_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
add_shortcuts (GtkWidgetClass *widget_class)
{
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "play.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "play.list",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F6, 0, "play.cross", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "play.default", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, GDK_CONTROL_MASK,
                                       "play.default", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, GDK_SHIFT_MASK, "play.explain",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "play.amend", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "play.record",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.leave", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "win.own-history",
                                       NULL);

  for (int i = 0; i < N_NUMBERED_PAGES; i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "play.page",
                                         "i", i);
}

static void
sortie_play_frame_class_init (SortiePlayFrameClass *frame_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (frame_class);

  G_OBJECT_CLASS (frame_class)->dispose = sortie_play_frame_dispose;
  widget_class->map = sortie_play_frame_map;

  gtk_widget_class_install_action (widget_class, "play.undo", NULL, undo_activated);
  gtk_widget_class_install_action (widget_class, "play.cross", NULL, cross_activated);
  gtk_widget_class_install_action (widget_class, "play.default", NULL, default_activated);
  gtk_widget_class_install_action (widget_class, "play.list", NULL, list_activated);
  gtk_widget_class_install_action (widget_class, "play.explain", NULL, explain_activated);
  gtk_widget_class_install_action (widget_class, "play.rules", NULL, rules_activated);
  gtk_widget_class_install_action (widget_class, "play.amend", NULL, amend_activated);
  gtk_widget_class_install_action (widget_class, "play.shelve", NULL, shelve_activated);
  gtk_widget_class_install_action (widget_class, "play.page", "i", page_activated);
  gtk_widget_class_install_action (widget_class, "play.record", NULL, record_activated);
  add_shortcuts (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("play-frame.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, title);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, subtitle);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, figures);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, undo);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, header_end);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, header);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, toasts);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, room);
  gtk_widget_class_bind_template_child_private (widget_class, SortiePlayFrame, stack);
  gtk_widget_class_bind_template_callback (widget_class, page_pressed);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
}

static void
sortie_play_frame_init (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);

  gtk_widget_init_template (GTK_WIDGET (frame));
  gtk_widget_set_layout_manager (get_private (frame)->room,
                                 gtk_custom_layout_new (NULL, measure_room, allocate_room));
  self->rehearsal = sortie_rehearsal_new (self->stack);
  g_signal_connect_swapped (self->rehearsal, "build", G_CALLBACK (build_page), frame);
  gtk_box_append (self->header_end, sortie_main_menu_new ());
  self->banner = sortie_unsaved_banner_new ();
  gtk_box_insert_child_after (GTK_BOX (frame), self->banner, self->header);
}

/* Seats */

static void
show_wait (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);
  SortieWait wait = sortie_session_get_wait (self->session);
  gboolean has_bar =
      wait != SORTIE_WAIT_CURTAIN && wait != SORTIE_WAIT_FRIEND && wait != SORTIE_WAIT_CALL;

  /* A widget that is only hidden could still take the focus. */
  g_object_set (self->bar, "visible", has_bar, "sensitive", has_bar, NULL);

  /* Pages are turned behind the curtain, where the old one need not be brought up to date. */
  if (wait == SORTIE_WAIT_CURTAIN)
    gtk_widget_set_visible (GTK_WIDGET (self->toasts), FALSE);

  SORTIE_PLAY_FRAME_GET_CLASS (frame)->follow_game (frame);
  gtk_widget_set_visible (GTK_WIDGET (self->toasts), wait != SORTIE_WAIT_CURTAIN);
}

static void
add_seats (SortiePlayFrame *frame)
{
  SortiePlayFramePrivate *self = get_private (frame);

  gtk_box_insert_child_after (self->header_end, sortie_seats_button_new (self->session),
                              self->undo);
  gtk_box_insert_child_after (GTK_BOX (frame), sortie_post_bar_new (self->session),
                              GTK_WIDGET (self->toasts));
  gtk_box_append (GTK_BOX (frame), sortie_curtain_new (self->session));
}

static void
play_sound (SortiePlayFrame *frame, SortieSound sound)
{
  sortie_sound_play (sound);
}

void
sortie_play_frame_open (SortiePlayFrame *frame, SortieSession *session)
{
  SortiePlayFramePrivate *self = get_private (frame);

  self->session = g_object_ref (session);
  self->bar = sortie_question_bar_new (session);
  self->call_bar = sortie_call_bar_new (session, GTK_WIDGET (frame));
  gtk_box_append (GTK_BOX (frame), sortie_advice_dock_new (session, GTK_WIDGET (frame)));
  gtk_box_append (GTK_BOX (frame), self->bar);
  gtk_box_append (GTK_BOX (frame), self->call_bar);
  sortie_by_hand_add_actions (GTK_WIDGET (frame), session);
  show_title (frame);
  sortie_unsaved_banner_follow (self->banner, sortie_session_get_autosave (session));
  sortie_play_frame_add_page (frame, _ ("Log"), new_log_page);
  show_undo (frame);
  gtk_widget_action_set_enabled (GTK_WIDGET (frame), "play.shelve",
                                 !sortie_game_has_seats (sortie_session_get_game (session)));
  g_signal_connect_object (session, "changed", G_CALLBACK (show_wait), frame, G_CONNECT_SWAPPED);

  if (sortie_game_has_seats (sortie_session_get_game (session)))
    add_seats (frame);

  g_signal_connect_object (session, "changed", G_CALLBACK (show_undo), frame, G_CONNECT_SWAPPED);
  g_signal_connect_object (sortie_session_get_autosave (session), "moved", G_CALLBACK (show_title),
                           frame, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (sortie_rehearsal_wait), self->rehearsal,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "sound", G_CALLBACK (play_sound), frame, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notice", G_CALLBACK (sortie_toast_show), self->toasts,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (build_visible_page),
                            frame);
  show_wait (frame);
}
