#include "app/leader/display/tactical-display.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/leader/card-dialog.h"
#include "app/leader/choice.h"
#include "app/leader/display/callouts.h"
#include "app/leader/display/highlights.h"
#include "app/leader/display/panels.h"
#include "app/pace.h"
#include "app/play-frame.h"
#include "app/sides.h"
#include "app/stakes.h"
#include "leader/events.h"
#include "leader/rules.h"

struct _SortieTacticalDisplay
{
  AdwBin parent_instance;

  SortieSession *session;
  SortieBoard *board;
  SortieCallouts *callouts;

  SortieRef pointed; /* by the pointer or the keyboard, whichever moved last */
  graphene_point_t pointer;
  SortieRef focused;
  SortieRef grabbed; /* the counter under a press that may become a drag */
  gboolean dragging;
  gboolean has_menu;
  SortieRef menu_anchor;
  int event_card; /* its place in the log, or -1; it may have been put away */
};

G_DEFINE_FINAL_TYPE (SortieTacticalDisplay, sortie_tactical_display, ADW_TYPE_BIN)

static gboolean
is_pilot (SortieRef ref)
{
  return sortie_ref_is (ref, &sortie_pilot_cards);
}

static void
remove_callout (SortieTacticalDisplay *self, SortieCallout callout)
{
  sortie_callouts_set (self->callouts, callout, NULL, SORTIE_NOTHING);
}

/* Whether a click on a counter is for that counter, wherever it is. */
static gboolean
stands_for_itself (SortieTacticalDisplay *self, SortieRef ref)
{
  if (!sortie_session_asks_defender (self->session))
    return is_pilot (ref) && !self->dragging;

  return sortie_commands_for (self->session, ref).n_actions > 0
         || (!self->dragging && sortie_commands_await (self->session, ref));
}

/* While counters move, any other stands for the area that it is in. */
static SortieRef
find_meant (SortieTacticalDisplay *self, SortieRef ref)
{
  const SortieLook *look = sortie_board_get_look (self->board, ref);

  if (look == NULL || look->area == SORTIE_TRAY || stands_for_itself (self, ref))
    return ref;

  SortieRef area = sortie_area_ref (look->area);

  return sortie_commands_for (self->session, area).n_actions > 0 ? area : ref;
}

static void
show_pointed (SortieTacticalDisplay *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieLook *look = sortie_board_get_look (self->board, self->pointed);
  gboolean is_gun = look != NULL
                    && (look->form == SORTIE_FORM_SITE || look->form == SORTIE_FORM_SAM_SITE)
                    && !self->dragging;
  SortieRef meant = find_meant (self, self->pointed);
  SortieCommands commands = sortie_commands_for (self->session, meant);
  GtkWidget *tip = NULL;

  sortie_highlight (self->board, self->session, is_gun ? self->pointed : meant);

  /* A pilot's card is beside the board already. */
  if (question != NULL && (question->kind != SORTIE_QUESTION_SALVO || commands.n_actions > 0)
      && !self->has_menu
      && (!is_pilot (meant) || commands.n_actions > 0 || commands.refused != NULL))
    tip =
        sortie_panel_new_tip (self->session, &commands, sortie_board_get_look (self->board, meant));

  if (!self->has_menu)
    sortie_callouts_set (self->callouts, SORTIE_CALLOUT_TIP, tip, meant);
}

static void
point_at (SortieTacticalDisplay *self, SortieRef ref)
{
  if (sortie_ref_equal (ref, self->pointed))
    return;

  self->pointed = ref;
  show_pointed (self);
}

static void
show_commands (SortieTacticalDisplay *self)
{
  SortieSession *session = self->session;
  SortieCommands off_board = sortie_commands_off_board (session);
  SortieRef anchor = sortie_session_get_selection (session);
  GtkWidget *panel;

  if (sortie_session_asks (session, SORTIE_QUESTION_SALVO))
    {
      panel = sortie_panel_new_salvo (session);
      anchor = sortie_session_get_question (session)->object;
    }
  else if (sortie_session_asks (session, SORTIE_QUESTION_LONG_SHOTS))
    panel = sortie_panel_new_long_shots (session);
  else if (sortie_session_asks (session, SORTIE_QUESTION_PLOY))
    {
      panel = sortie_panel_new_ploys (session);
      anchor = SORTIE_NOTHING;
    }
  else if (off_board.n_actions > 0)
    panel = sortie_panel_new_menu (session, &off_board);
  else
    panel = sortie_panel_new_strip (session);

  self->has_menu = FALSE;
  sortie_callouts_set (self->callouts, SORTIE_CALLOUT_COMMANDS, panel,
                       sortie_board_get_look (self->board, anchor) != NULL ? anchor
                                                                           : SORTIE_NOTHING);
  show_pointed (self);
}

static gboolean
outdates_event_card (const SortieEvent *event)
{
  switch (sortie_event_get_kind (event))
    {
    case SORTIE_EVENT_MISSION_BEGAN:
    case SORTIE_EVENT_PILOT_PLACED:
    case SORTIE_EVENT_PILOT_MOVED:
    case SORTIE_EVENT_PILOT_DIVED:
    case SORTIE_EVENT_EVENT_VOIDED:
    case SORTIE_EVENT_TACTIC_ADOPTED:
      return TRUE;
    case SORTIE_EVENT_TURN_BEGAN:
      return event->amount > 1;
    default:
      return event->roll != NULL && sortie_ref_is (event->roll->by, &sortie_pilot_cards)
             && event->roll->counts_hits;
    }
}

/* A drawn event stays in view until the flight moves on or opens fire. Returns its place in the
 * log, or -1. */
static int
find_event_card (SortieSession *session)
{
  const SortieQuestion *question = sortie_session_get_question (session);

  if (question != NULL
      && (question->kind == SORTIE_QUESTION_PLACE || question->kind == SORTIE_QUESTION_ARRANGE))
    return -1;

  for (guint index = sortie_session_count_events (session); index > 0; index--)
    {
      const SortieEvent *event = sortie_session_get_logged (session, index - 1);

      if (sortie_event_get_kind (event) == SORTIE_EVENT_EVENT_DRAWN)
        return (int)index - 1;
      if (outdates_event_card (event))
        break;
    }

  return -1;
}

static void
show_event_card (SortieTacticalDisplay *self)
{
  int index = find_event_card (self->session);

  if (index == self->event_card)
    return;

  self->event_card = index;
  sortie_callouts_set (
      self->callouts, SORTIE_CALLOUT_EVENT,
      index >= 0 ? sortie_panel_new_event (sortie_session_get_logged (self->session, (guint)index))
                 : NULL,
      SORTIE_NOTHING);
}

static void
refresh (gpointer widget)
{
  SortieTacticalDisplay *self = widget;
  const SortieEvent *event = sortie_session_get_event (self->session);
  SortieRef about = SORTIE_NOTHING;
  GtkWidget *outcome = event != NULL ? sortie_panel_new_outcome (event, &about) : NULL;

  sortie_board_show (self->board, sortie_campaign_of (sortie_session_get_game (self->session)),
                     event);
  sortie_callouts_keep_clear (self->callouts, sortie_highlight_get_actor (self->session));
  sortie_callouts_set (self->callouts, SORTIE_CALLOUT_OUTCOME, outcome, about);
  if (sortie_board_get_look (self->board, about) == NULL)
    remove_callout (self, SORTIE_CALLOUT_OUTCOME);

  show_commands (self);
  show_event_card (self);
}

static void
menu_item_entered (SortieTacticalDisplay *self, GtkEventController *controller)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const char *id = gtk_widget_get_name (gtk_event_controller_get_widget (controller));
  const SortieAction *action = self->has_menu ? sortie_question_find (question, id) : NULL;

  if (action != NULL && action->rolls)
    sortie_callouts_set (
        self->callouts, SORTIE_CALLOUT_TIP,
        sortie_panel_new_tip (self->session, &(SortieCommands){ { action }, 1 }, NULL),
        self->menu_anchor);
}

static void
menu_item_pointed (GtkEventController *controller, double x, double y, SortieTacticalDisplay *self)
{
  menu_item_entered (self, controller);
}

static void
open_menu (SortieTacticalDisplay *self, const SortieCommands *commands, SortieRef anchor)
{
  GtkWidget *menu = sortie_panel_new_menu (self->session, commands);

  remove_callout (self, SORTIE_CALLOUT_TIP);
  self->has_menu = TRUE;
  self->menu_anchor = anchor;
  sortie_callouts_set (self->callouts, SORTIE_CALLOUT_COMMANDS, menu, anchor);

  for (GtkWidget *item = gtk_widget_get_first_child (menu); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    {
      GtkEventController *motion = gtk_event_controller_motion_new ();
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_object (motion, "enter", G_CALLBACK (menu_item_pointed), self, 0);
      g_signal_connect_object (focus, "enter", G_CALLBACK (menu_item_entered), self,
                               G_CONNECT_SWAPPED);
      gtk_widget_add_controller (item, motion);
      gtk_widget_add_controller (item, focus);
    }

  gtk_widget_grab_focus (gtk_widget_get_first_child (menu));
}

/* Whoever is engaged with an enemy is the one meant to fight it. */
static void
select_opponent (SortieTacticalDisplay *self, SortieRef ref)
{
  const SortieMission *mission =
      sortie_campaign_of (sortie_session_get_game (self->session))->mission;
  const SortieEnemy *enemy = sortie_mission_find_enemy (mission, ref);
  const SortiePilot *opponent = enemy != NULL ? sortie_mission_get_opponent (mission, enemy) : NULL;

  if (opponent != NULL && sortie_commands_await (self->session, sortie_pilot_ref (opponent))
      && sortie_commands_for (self->session, ref).n_actions == 0)
    sortie_session_select (self->session, sortie_pilot_ref (opponent));
}

static void
remark_on_area (SortieTacticalDisplay *self, SortieRef ref)
{
  if (sortie_ref_is (ref, &sortie_areas))
    sortie_callouts_set (self->callouts, SORTIE_CALLOUT_TIP,
                         sortie_panel_new_remark (
                             _ ("Select an aircraft, and then one of the areas that light up.")),
                         ref);
}

/* What must not go at a single click that may have been meant for something else. */
static gboolean
needs_confirming (const SortieAction *action)
{
  return action->verb == SORTIE_VERB_NUKE || action->verb == SORTIE_VERB_CALL
         || action->verb == SORTIE_VERB_USE
         || (action->verb == SORTIE_VERB_LAUNCH && sortie_action_provokes (action));
}

/* A defender selects one of his counters, and then points it at an area or another counter. */
static void
pick_as_defender (SortieTacticalDisplay *self, SortieRef ref)
{
  SortieCommands commands = sortie_commands_for (self->session, ref);
  gboolean is_selected = sortie_ref_equal (ref, sortie_session_get_selection (self->session));

  if (commands.n_actions > 0)
    sortie_session_choose (self->session, commands.actions[0]);
  else if (is_selected && sortie_session_asks (self->session, SORTIE_QUESTION_ARRANGE))
    sortie_session_select (self->session, SORTIE_NOTHING);
  else if (sortie_commands_await (self->session, ref))
    sortie_session_select (self->session, ref);
  else if (commands.refused != NULL)
    sortie_session_choose (self->session, commands.refused);
}

static void
pick (SortieTacticalDisplay *self, SortieRef ref)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);

  if (question == NULL)
    {
      sortie_session_skip (self->session);
      return;
    }
  if (question->kind == SORTIE_QUESTION_SALVO && sortie_ref_equal (ref, question->object))
    {
      sortie_session_choose_id (self->session, "done");
      return;
    }

  if (sortie_session_asks_defender (self->session) && question->kind != SORTIE_QUESTION_PLOY)
    {
      pick_as_defender (self, ref);
      return;
    }

  if (is_pilot (ref))
    sortie_session_select (self->session, ref);
  else
    select_opponent (self, ref);

  SortieCommands commands = sortie_commands_for (self->session, ref);
  SortieCommands others = sortie_commands_from_anyone (self->session, ref);

  if (commands.n_actions > 1 || (commands.n_actions == 1 && needs_confirming (commands.actions[0])))
    open_menu (self, &commands, ref);
  else if (commands.n_actions == 1 || commands.refused != NULL)
    sortie_session_choose (self->session,
                           commands.n_actions == 1 ? commands.actions[0] : commands.refused);
  else if (others.n_actions > 0 && !sortie_ref_is (ref, &sortie_areas))
    open_menu (self, &others, ref);
  else if ((question->kind == SORTIE_QUESTION_MOVE || question->kind == SORTIE_QUESTION_PLACE)
           && ref.number == 0)
    remark_on_area (self, ref);
}

static void
board_picked (SortieTacticalDisplay *self, const SortieRef *ref)
{
  if (self->has_menu)
    show_commands (self);

  pick (self, find_meant (self, *ref));
}

static void
board_focused (SortieTacticalDisplay *self, const SortieRef *ref)
{
  self->focused = *ref;
  point_at (self, *ref);
}

static void
pointer_moved (SortieTacticalDisplay *self, double x, double y)
{
  graphene_point_t pointer = { (float)x, (float)y };

  /* GTK repeats the last motion after each layout, which would take over from the keyboard. */
  if (graphene_point_equal (&pointer, &self->pointer)
      && gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    return;

  self->pointer = pointer;
  point_at (self, sortie_board_pick (self->board, x, y));
}

static void
pointer_left (SortieTacticalDisplay *self)
{
  point_at (self, SORTIE_NOTHING);
}

static void
show_card (SortieTacticalDisplay *self, SortieRef ref)
{
  if (sortie_board_get_look (self->board, ref) != NULL)
    sortie_card_dialog_show (GTK_WIDGET (self), (const SortieCard *)ref.term);
}

static void
secondary_clicked (SortieTacticalDisplay *self, int n_presses, double x, double y)
{
  show_card (self, sortie_board_pick (self->board, x, y));
}

static void
drag_began (SortieTacticalDisplay *self, double x, double y)
{
  self->grabbed = sortie_board_pick (self->board, x, y);
}

static void
drag_moved (SortieTacticalDisplay *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (!self->dragging)
    {
      if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int)dx, (int)dy)
          || !sortie_commands_handle (self->session, self->grabbed)
          || !sortie_commands_await (self->session, self->grabbed))
        return;

      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
      self->dragging = TRUE;
      sortie_session_select (self->session, self->grabbed);
      remove_callout (self, SORTIE_CALLOUT_COMMANDS);
    }

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  sortie_board_carry (self->board, self->grabbed,
                      GRAPHENE_POINT_INIT ((float)(x + dx), (float)(y + dy)));
  pointer_moved (self, x + dx, y + dy);
}

static void
drag_ended (SortieTacticalDisplay *self)
{
  SortieRef meant = find_meant (self, self->pointed);

  if (!self->dragging)
    return;

  self->dragging = FALSE;
  sortie_board_carry (self->board, SORTIE_NOTHING, GRAPHENE_POINT_INIT (0, 0));
  show_commands (self);
  if (meant.term != NULL
      && (!sortie_commands_handle (self->session, meant)
          || (!is_pilot (meant) && sortie_commands_for (self->session, meant).n_actions > 0)))
    pick (self, meant);
}

static void
more_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);
  SortieCommands commands = sortie_commands_beside (self->session);

  if (commands.n_actions > 0)
    open_menu (self, &commands, sortie_session_get_selection (self->session));
}

/* Goes to the first counter for which an option can be bought. */
static void
seek_activated (GtkWidget *widget, const char *name, GVariant *ploy)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);
  const SortieAction *use = sortie_find_action (
      self->session, SORTIE_VERB_USE, &sortie_ploys.terms[g_variant_get_int32 (ploy)], NULL);

  if (use != NULL)
    sortie_board_focus (self->board, use->object);
}

static void
dismiss_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  remove_callout (SORTIE_TACTICAL_DISPLAY (widget), SORTIE_CALLOUT_EVENT);
}

static gboolean
card_key_pressed (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);

  show_card (self, self->focused);

  return TRUE;
}

static gboolean
escape_pressed (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);

  if (!self->has_menu)
    return FALSE;

  sortie_board_focus (self->board, self->menu_anchor);
  show_commands (self);

  return TRUE;
}

/* Into the open panel if it has a choice to make, and else to the aircraft whose turn it is. */
static gboolean
sortie_tactical_display_grab_focus (GtkWidget *widget)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);
  gboolean is_in_panel = sortie_session_asks (self->session, SORTIE_QUESTION_SALVO)
                         || sortie_session_asks (self->session, SORTIE_QUESTION_PLOY)
                         || sortie_commands_off_board (self->session).n_actions > 0;

  return (is_in_panel && sortie_callouts_focus (self->callouts, SORTIE_CALLOUT_COMMANDS))
         || sortie_board_focus (self->board, sortie_session_get_selection (self->session))
         || gtk_widget_child_focus (GTK_WIDGET (self->board), GTK_DIR_TAB_FORWARD);
}

/* From a counter to the area that it is in, where the arrows then lead to other areas. */
static gboolean
area_key_pressed (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (widget);
  const SortieLook *look = sortie_board_get_look (self->board, self->focused);

  return look != NULL && look->area != SORTIE_TRAY
         && sortie_board_focus (self->board, sortie_area_ref (look->area));
}

static void
hear (SortieTacticalDisplay *self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
add_controllers (SortieTacticalDisplay *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag =
      g_object_new (GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  hear (self, motion, "motion", G_CALLBACK (pointer_moved));
  hear (self, motion, "leave", G_CALLBACK (pointer_left));
  hear (self, drag, "drag-begin", G_CALLBACK (drag_began));
  hear (self, drag, "drag-update", G_CALLBACK (drag_moved));
  hear (self, drag, "drag-end", G_CALLBACK (drag_ended));
  hear (self, click, "released", G_CALLBACK (secondary_clicked));
  gtk_widget_add_controller (GTK_WIDGET (self->board), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->board), drag);
  gtk_widget_add_controller (GTK_WIDGET (self->board), click);
}

static void
sortie_tactical_display_dispose (GObject *object)
{
  SortieTacticalDisplay *self = SORTIE_TACTICAL_DISPLAY (object);

  if (self->board != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->board), self);

  G_OBJECT_CLASS (sortie_tactical_display_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
sortie_tactical_display_class_init (SortieTacticalDisplayClass *display_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (display_class);

  G_OBJECT_CLASS (display_class)->dispose = sortie_tactical_display_dispose;
  widget_class->grab_focus = sortie_tactical_display_grab_focus;
  gtk_widget_class_install_action (widget_class, "display.more", NULL, more_activated);
  gtk_widget_class_install_action (widget_class, "display.seek", "i", seek_activated);
  gtk_widget_class_install_action (widget_class, "display.dismiss", NULL, dismiss_activated);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, card_key_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, card_key_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_a, 0, area_key_pressed, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_pressed, NULL);
}

static void
sortie_tactical_display_init (SortieTacticalDisplay *self)
{
  self->event_card = -1;
  gtk_widget_add_css_class (GTK_WIDGET (self), SORTIE_ANSWERS);
}

GtkWidget *
sortie_tactical_display_new (SortieSession *session)
{
  SortieTacticalDisplay *self = g_object_new (SORTIE_TYPE_TACTICAL_DISPLAY, "vexpand", TRUE, NULL);

  self->session = g_object_ref (session);
  self->board = SORTIE_BOARD (sortie_board_new (
      sortie_campaign_get_rules (sortie_session_get_campaign (session))->n_areas));
  self->callouts = SORTIE_CALLOUTS (sortie_callouts_new (self->board));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->callouts));
  hear (self, self->board, "picked", G_CALLBACK (board_picked));
  hear (self, self->board, "focused", G_CALLBACK (board_focused));
  add_controllers (self);
  sortie_follow (self, session, refresh);

  return GTK_WIDGET (self);
}
