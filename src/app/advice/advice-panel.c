#include "app/advice/advice-panel.h"

#include <glib/gi18n.h>

#include "app/advice/advice-row.h"
#include "app/advice/relief-bar.h"
#include "app/advice/session-relief.h"
#include "app/announce.h"
#include "app/column.h"
#include "app/help.h"
#include "app/mustangs/muster/set-up-page.h"
#include "app/play-frame.h"
#include "app/settings.h"
#include "app/widgets.h"
#include "files/games.h"

#define MAX_ROWS 12
#define LAST_ROW_IN_SIGHT 1

/* In pixels: the list's height in the smallest window, where the board needs all the rest. */
#define SMALL_WINDOW 640
#define LEAST_HEIGHT 92
#define MOST_HEIGHT 240

#define SORTIE_TYPE_ADVICE_PANEL (sortie_advice_panel_get_type ())
G_DECLARE_FINAL_TYPE (SortieAdvicePanel, sortie_advice_panel, SORTIE, ADVICE_PANEL, SortieColumn)

struct _SortieAdvicePanel
{
  SortieColumn parent_instance;

  GtkLabel *verdict;
  GtkLabel *effort;
  GtkWidget *tutor;
  GtkMenuButton *relief;
  GtkScrolledWindow *scroller;
  GtkListBox *list;

  SortieCounsel *counsel;
  SortieSession *session; /* the counsel's */
  SortiePlayFrame *frame; /* its ancestor */
  gboolean is_open;
};

G_DEFINE_FINAL_TYPE (SortieAdvicePanel, sortie_advice_panel, SORTIE_TYPE_COLUMN)

static const SortieAdvice *
get_place (const GArray *ranking, guint place)
{
  return &g_array_index (ranking, SortieAdvice, place);
}

static const char *
describe_verdict (const GArray *ranking)
{
  if (!get_place (ranking, 0)->is_autopilots)
    return _ ("Another choice is clearly better than the usual one");

  for (guint i = 1; i < ranking->len; i++)
    if (get_place (ranking, i)->over_best.clearly == 0)
      return _ ("No choice is clearly better than the usual one");

  return _ ("The usual choice is clearly the best");
}

static char *
describe_effort (const GArray *ranking, gboolean is_final)
{
  int n = 0;

  for (guint i = 0; i < ranking->len; i++)
    n += get_place (ranking, i)->playouts;

  /* Translators: a playout is one trial of a choice, with the computer playing on from there. */
  return g_strdup_printf (is_final ? ngettext ("%d playout", "%d playouts", n)
                                   : ngettext ("%d playout so far…", "%d playouts so far…", n),
                          n);
}

static SortieAdviceRow *
get_row (SortieAdvicePanel *self, int index)
{
  return SORTIE_ADVICE_ROW (gtk_list_box_get_row_at_index (self->list, index));
}

/* The usual choice stays in sight, however far down it ranks. */
static guint
find_place (const GArray *ranking, guint row)
{
  guint usual = 0;

  while (!get_place (ranking, usual)->is_autopilots)
    usual++;

  if (row < LAST_ROW_IN_SIGHT || row > usual)
    return row;

  return row == LAST_ROW_IN_SIGHT ? usual : row - 1;
}

/* The focus stays on the first row, and on any other it moves with its action. */
static void
show_rows (SortieAdvicePanel *self, const GArray *ranking)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  int focused =
      focus != NULL && gtk_widget_is_focus (focus) && SORTIE_ADVICE_ROW (focus) != get_row (self, 0)
          ? sortie_advice_row_get_action (SORTIE_ADVICE_ROW (focus))
          : -1;
  int n_rows = ranking != NULL ? MIN ((int)ranking->len, MAX_ROWS) : 0;

  for (int i = 0; i < n_rows; i++)
    {
      if (get_row (self, i) == NULL)
        gtk_list_box_append (self->list, g_object_new (SORTIE_TYPE_ADVICE_ROW, NULL));

      sortie_advice_row_show (get_row (self, i), self->session, ranking, find_place (ranking, i));
    }

  for (int i = 0; get_row (self, i) != NULL; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (get_row (self, i)), i < n_rows);

      if (i < n_rows && sortie_advice_row_get_action (get_row (self, i)) == focused)
        gtk_widget_grab_focus (GTK_WIDGET (get_row (self, i)));
    }
}

/* Until the first playouts are in. */
static void
show_suggestion (SortieAdvicePanel *self, const SortieQuestion *question)
{
  const SortieAction *suggestion = sortie_session_get_suggestion (self->session);
  SortieAdvice advice = { suggestion, (int)(suggestion - sortie_question_get_action (question, 0)),
                          .is_autopilots = TRUE };
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof advice);

  show_rows (self, g_array_append_val (ranking, advice));
}

static void
show_advice (SortieAdvicePanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const SortieQuestion *question = sortie_session_get_question (self->session);
  const GArray *ranking = sortie_counsel_get_ranking (self->counsel);
  gboolean is_final = sortie_counsel_is_final (self->counsel);

  gtk_widget_set_sensitive (GTK_WIDGET (self->relief),
                            sortie_session_can_relieve (self->session, SORTIE_SPELL_MISSION));
  gtk_label_set_text (self->verdict, ranking != NULL ? describe_verdict (ranking)
                                     : question != NULL
                                         ? _ ("Trying the choices…")
                                         : _ ("Advice comes with your next question"));
  sortie_label_take_text (self->effort,
                          ranking != NULL ? describe_effort (ranking, is_final) : NULL);

  if (ranking == NULL && question != NULL)
    show_suggestion (self, question);
  else
    show_rows (self, ranking);

  if (ranking != NULL && is_final)
    sortie_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));
}

/* It stays while events pass, so that the page keeps its size. */
static gboolean
has_place (SortieSession *session)
{
  SortieWait wait = sortie_session_get_wait (session);

  /* The picker keeps its force to itself until it is complete. */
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
row_activated (SortieAdvicePanel *self, SortieAdviceRow *row)
{
  if (sortie_session_get_question (self->session) != NULL && !sortie_advice_row_is_fresh (row))
    sortie_counsel_play (self->counsel, sortie_advice_row_get_action (row));
}

static gboolean
has_focus (SortieAdvicePanel *self)
{
  return (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static void
show_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  SortieAdvicePanel *self = user_data;

  if (has_focus (self))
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

  if (!self->is_open || has_focus (self) || sortie_session_get_question (self->session) == NULL)
    gtk_widget_activate_action (widget, "advice.show", NULL);

  if (gtk_widget_get_visible (widget) && sortie_session_get_question (self->session) != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (get_row (self, 0)));
      gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
    }
}

static void
create_relief_menu (GtkMenuButton *button, gpointer session)
{
  g_autoptr (GMenuModel) menu = sortie_relief_menu_new (session);

  gtk_menu_button_set_menu_model (button, menu);
}

/* It goes by the window and not by the rows, so that the page keeps still between questions. */
static void
fit_window (SortieAdvicePanel *self, int width, int height)
{
  gtk_scrolled_window_set_min_content_height (
      self->scroller,
      CLAMP (LEAST_HEIGHT + (height - SMALL_WINDOW) / 3, LEAST_HEIGHT, MOST_HEIGHT));
}

static void
watch_surface (SortieAdvicePanel *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));

  g_signal_connect_object (surface, "layout", G_CALLBACK (fit_window), self, G_CONNECT_SWAPPED);
  fit_window (self, gdk_surface_get_width (surface), gdk_surface_get_height (surface));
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

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "advice.show", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("advice/advice-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, effort);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, tutor);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, relief);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SortieAdvicePanel, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
sortie_advice_panel_init (SortieAdvicePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "realize", G_CALLBACK (watch_surface), NULL);
  sortie_help_set_place (self, "advice");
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
