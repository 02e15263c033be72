#include "app/advice/relief-bar.h"

#include <glib/gi18n.h>

#include "app/advice/session-relief.h"
#include "app/announce.h"
#include "app/widgets.h"
#include "files/games.h"
#include "report/report.h"

#define SORTIE_TYPE_RELIEF_BAR (sortie_relief_bar_get_type ())
G_DECLARE_FINAL_TYPE (SortieReliefBar, sortie_relief_bar, SORTIE, RELIEF_BAR, GtkBox)

struct _SortieReliefBar
{
  GtkBox parent_instance;

  GtkLabel *label;

  SortieSession *session;
};

G_DEFINE_FINAL_TYPE (SortieReliefBar, sortie_relief_bar, GTK_TYPE_BOX)

static gboolean
is_fight (SortieSession *session)
{
  return !sortie_is_leader_game (sortie_session_get_game (session)->rules);
}

GMenuModel *
sortie_relief_menu_new (SortieSession *session)
{
  GMenu *menu = g_menu_new ();

  if (sortie_session_can_relieve (session, SORTIE_SPELL_TURN))
    g_menu_append (menu, _ ("Fly This _Turn for Me"), "relief.turn");
  if (sortie_session_can_relieve (session, SORTIE_SPELL_MISSION))
    g_menu_append (menu,
                   is_fight (session) ? _ ("Fly the _Fight for Me") : _ ("Fly the _Mission for Me"),
                   "relief.mission");

  return G_MENU_MODEL (menu);
}

static char *
describe_relief (SortieSession *session, int seat)
{
  const SortieGame *game = sortie_session_get_game (session);
  const char *sentence = sortie_session_get_spell (session, seat) == SORTIE_SPELL_TURN
                             ? _ ("The computer is flying this turn for you")
                         : is_fight (session) ? _ ("The computer is flying this fight for you")
                                              : _ ("The computer is flying this mission for you");

  if (!sortie_game_has_seats (game))
    return g_strdup (sentence);

  return g_strjoin (" · ", sortie_report_name (sortie_ref_word (game->rules->seats, seat)),
                    sentence, NULL);
}

static void
refresh (SortieReliefBar *self)
{
  int seat = sortie_session_find_relieved_seat (self->session);
  gboolean was_visible = gtk_widget_get_visible (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), seat >= 0);
  if (seat < 0)
    return;

  sortie_label_take_text (self->label, describe_relief (self->session, seat));
  if (!was_visible)
    sortie_announce (GTK_WIDGET (self), gtk_label_get_text (self->label));
}

/* The same keys take control again. */
static void
hand_over (SortieReliefBar *self, SortieSpell spell)
{
  if (sortie_session_can_relieve (self->session, spell))
    sortie_session_relieve (self->session, spell);
  else if (sortie_session_find_relieved_seat (self->session) >= 0)
    sortie_session_take_control (self->session);
  else if (sortie_session_get_question (self->session) != NULL)
    g_signal_emit_by_name (self->session, "notice",
                           sortie_session_can_relieve (self->session, SORTIE_SPELL_MISSION)
                               ? _ ("No turn is under way.")
                               : _ ("The computer can take over only during a mission or fight."));
}

static void
turn_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hand_over (self, SORTIE_SPELL_TURN);
}

static void
mission_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hand_over (self, SORTIE_SPELL_MISSION);
}

static void
stop_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sortie_session_take_control (SORTIE_RELIEF_BAR (self)->session);
}

static void
sortie_relief_bar_dispose (GObject *object)
{
  g_clear_object (&SORTIE_RELIEF_BAR (object)->session);

  G_OBJECT_CLASS (sortie_relief_bar_parent_class)->dispose (object);
}

static void
sortie_relief_bar_class_init (SortieReliefBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_relief_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/relief-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieReliefBar, label);
}

static void
sortie_relief_bar_init (SortieReliefBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_relief_bar_new (SortieSession *session, GtkWidget *frame)
{
  static const GActionEntry entries[] = {
    { "turn", turn_activated },
    { "mission", mission_activated },
    { "stop", stop_activated },
  };
  SortieReliefBar *self = g_object_new (SORTIE_TYPE_RELIEF_BAR, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->session = g_object_ref (session);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (frame, "relief", G_ACTION_GROUP (actions));
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
