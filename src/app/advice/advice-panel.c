#include "app/advice/advice-panel.h"

#include "app/advice/advice-list.h"
#include "app/advice/relief-bar.h"
#include "app/advice/session-relief.h"
#include "app/column.h"
#include "app/mustangs/muster/set-up-page.h"
#include "app/play-frame.h"
#include "app/settings.h"
#include "app/widgets.h"
#include "files/games.h"

#define SORTIE_TYPE_ADVICE_PANEL (sortie_advice_panel_get_type ())
G_DECLARE_FINAL_TYPE (SortieAdvicePanel, sortie_advice_panel, SORTIE, ADVICE_PANEL, SortieColumn)

struct _SortieAdvicePanel
{
  SortieColumn parent_instance;

  SortieAdviceList *list;
  GtkWidget *tools;
  GtkWidget *tutor;
  GtkMenuButton *relief;

  SortieCounsel *counsel;
  SortieSession *session; /* the counsel's */
  SortiePlayFrame *frame; /* its ancestor */
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (SortieAdvicePanel, sortie_advice_panel, SORTIE_TYPE_COLUMN)

/* The ranking until the first playouts are in. */
static GArray *
suggest (SortieSession *session)
{
  const SortieAction *first = sortie_question_get_action (sortie_session_get_question (session), 0);
  const SortieAction *suggestion = sortie_session_get_suggestion (session);
  SortieAdvice advice = { suggestion, (int)(suggestion - first), .is_autopilots = TRUE };

  return g_array_append_val (g_array_new (FALSE, FALSE, sizeof advice), advice);
}

static void
show_advice (SortieAdvicePanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  SortieFindings findings = { sortie_session_get_game (self->session),
                              sortie_session_get_question (self->session),
                              sortie_session_get_moment (self->session),
                              sortie_counsel_get_ranking (self->counsel),
                              sortie_counsel_is_final (self->counsel) };
  g_autoptr (GArray) suggestion =
      findings.ranking == NULL && findings.question != NULL ? suggest (self->session) : NULL;

  if (suggestion != NULL)
    findings.ranking = suggestion;

  gtk_widget_set_sensitive (GTK_WIDGET (self->relief),
                            sortie_session_can_relieve (self->session, SORTIE_SPELL_MISSION));
  sortie_advice_list_show (self->list, &findings);
}

/* It stays while events pass, so that the page keeps its size. */
static gboolean
has_place (SortieSession *session)
{
  SortieWait wait = sortie_session_get_wait (session);

  /* The picker keeps its force to itself until it is complete, and has advice of its own. */
  if (!sortie_is_leader_game (sortie_session_get_game (session)->rules)
      && sortie_set_up_page_is_picking (session))
    return FALSE;

  return wait != SORTIE_WAIT_CURTAIN && wait != SORTIE_WAIT_FRIEND && wait != SORTIE_WAIT_OVER
         && !sortie_session_is_held (session)
         && sortie_session_get_spell (session, sortie_session_get_viewer (session))
                == SORTIE_SPELL_NONE;
}

static void
come_or_go (SortieAdvicePanel *self)
{
  gboolean shows = self->is_open && has_place (self->session);

  if (shows == gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), shows);
  show_advice (self);
}

static void
choice_taken (SortieAdvicePanel *self, int index)
{
  if (sortie_session_get_question (self->session) != NULL)
    sortie_counsel_play (self->counsel, index);
}

static void
show_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SortieAdvicePanel *self = user_data;

  if (sortie_advice_list_has_focus (self->list))
    sortie_play_frame_focus_bar (self->frame, TRUE);

  self->is_open = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  come_or_go (self);
}

static void
visit_activated (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  SortieAdvicePanel *self = user_data;
  GtkWidget *widget = user_data;

  if (!self->is_open || sortie_advice_list_has_focus (self->list)
      || sortie_session_get_question (self->session) == NULL)
    gtk_widget_activate_action (widget, "advice.show", NULL);

  if (gtk_widget_get_visible (widget) && sortie_session_get_question (self->session) != NULL)
    sortie_advice_list_visit (self->list);
}

static void
create_relief_menu (GtkMenuButton *button, gpointer session)
{
  g_autoptr (GMenuModel) menu = sortie_relief_menu_new (session);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
sortie_advice_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sortie_advice_panel_parent_class)->map (widget);
  sortie_counsel_set_wanted (SORTIE_ADVICE_PANEL (widget)->counsel, SORTIE_CLIENT_PANEL, TRUE);
}

static void
sortie_advice_panel_unmap (GtkWidget *widget)
{
  sortie_counsel_set_wanted (SORTIE_ADVICE_PANEL (widget)->counsel, SORTIE_CLIENT_PANEL, FALSE);
  GTK_WIDGET_CLASS (sortie_advice_panel_parent_class)->unmap (widget);
}

static void
sortie_advice_panel_dispose (GObject *object)
{
  G_OBJECT_CLASS (sortie_advice_panel_parent_class)->dispose (object);
  g_clear_object (&SORTIE_ADVICE_PANEL (object)->counsel);
}

static void
sortie_advice_panel_class_init (SortieAdvicePanelClass *panel_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (panel_class);

  G_OBJECT_CLASS (panel_class)->dispose = sortie_advice_panel_dispose;
  widget_class->map = sortie_advice_panel_map;
  widget_class->unmap = sortie_advice_panel_unmap;

  g_type_ensure (SORTIE_TYPE_ADVICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/advice-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, tools);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, tutor);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, relief);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, list);
  gtk_widget_class_bind_template_callback (widget_class, choice_taken);
}

static void
sortie_advice_panel_init (SortieAdvicePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_advice_list_set_tools (self->list, self->tools);
  g_settings_bind (sortie_settings_get (), "tutor", self->tutor, "active", G_SETTINGS_BIND_DEFAULT);
}

GtkWidget *
sortie_advice_panel_new (SortieCounsel *counsel, GtkWidget *frame)
{
  static const GActionEntry entries[] = {
    { "show", .state = "false", .change_state = show_changed },
    { "visit", visit_activated },
  };
  SortieAdvicePanel *self = g_object_new (SORTIE_TYPE_ADVICE_PANEL, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->counsel = g_object_ref (counsel);
  self->session = sortie_counsel_get_session (counsel);
  self->frame = SORTIE_PLAY_FRAME (frame);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (frame, "advice", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (self->relief, create_relief_menu, self->session, NULL);
  g_signal_connect_object (counsel, "changed", G_CALLBACK (show_advice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (come_or_go), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
