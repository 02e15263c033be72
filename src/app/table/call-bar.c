#include "app/table/call-bar.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/news.h"
#include "app/table/card-entry.h"
#include "app/table/draw-list.h"
#include "app/widgets.h"
#include "report/calls.h"
#include "report/report.h"

struct _SortieCallBar
{
  SortieColumn parent_instance;

  GtkLabel *prompt;
  GtkLabel *figures;
  GtkLabel *last_roll;
  GtkBox *dice;
  GtkWidget *draw_tools;
  GtkEditable *search;
  GtkButton *waive;

  SortieSession *session;
  SortieNews *news;
  SortieDrawList *draws;
};

G_DEFINE_FINAL_TYPE (SortieCallBar, sortie_call_bar, SORTIE_TYPE_COLUMN)

static void
die_clicked (GtkWidget *button, SortieCallBar *self)
{
  int die = 1;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    die++;

  sortie_session_enter_die (self->session, die);
}

/* A player who has thrown a whole salvo need not wait for each result to be shown. */
static gboolean
key_pressed (SortieCallBar *self, guint key, guint code, GdkModifierType modifiers)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (digit < 0 || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || !sortie_session_get_by_hand (self->session).dice
      || (GTK_IS_EDITABLE (focus) && gtk_widget_get_mapped (focus)))
    return FALSE;

  sortie_session_skip (self->session);

  const SortieCall *call = sortie_session_get_call (self->session);

  if (call == NULL || call->is_draw)
    return FALSE;

  sortie_session_enter_die (self->session, digit == 0 ? SORTIE_DIE_SIDES : digit);

  return TRUE;
}

static void
waive_clicked (SortieCallBar *self)
{
  sortie_session_waive_call (self->session);
}

static void
enter_clicked (SortieCallBar *self)
{
  if (sortie_session_get_call (self->session) != NULL)
    sortie_card_entry_show (GTK_WIDGET (self), self->session, gtk_editable_get_text (self->search));
}

static void
search_changed (SortieCallBar *self)
{
  sortie_draw_list_fill (self->draws, gtk_editable_get_text (self->search));
}

static void
search_activated (SortieCallBar *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    sortie_draw_list_take_first (self->draws);
}

static void
search_stopped (SortieCallBar *self)
{
  gtk_editable_set_text (self->search, "");
}

/* So that a mistyped die is noticed, on a page that has no log. */
static char *
describe_last_roll (SortieSession *session)
{
  guint n_events = sortie_session_count_events (session);
  const SortieEvent *last = n_events > 0 ? sortie_session_get_logged (session, n_events - 1) : NULL;

  if (last == NULL || last->roll == NULL)
    return NULL;

  g_autofree char *sentence = sortie_report_event (last);
  g_autofree char *arithmetic = sortie_report_arithmetic (last->roll);

  /* Translators: %1$s is a sentence that tells of a roll, and %2$s its sum. */
  return g_strdup_printf (_ ("Last roll: %1$s (%2$s)"), sentence, arithmetic);
}

static void
refresh (SortieCallBar *self)
{
  const SortieCall *call = sortie_session_get_call (self->session);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* A widget that is only hidden would keep the focus. The frame hands it out again. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_root_set_focus (root, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), call != NULL);
  if (call == NULL)
    return;

  g_autofree char *last_roll = call->is_draw ? NULL : describe_last_roll (self->session);

  sortie_label_take_text (self->prompt,
                          sortie_report_call (sortie_session_get_game (self->session), call));
  sortie_label_take_text (self->figures, sortie_report_call_figures (call));
  g_object_set (self->last_roll, "label", last_roll, "visible", last_roll != NULL, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), !call->is_draw);
  gtk_widget_set_visible (self->draw_tools, call->is_draw);
  gtk_widget_set_visible (GTK_WIDGET (self->draws), call->is_draw);
  sortie_button_set_lines (self->waive, call->is_draw ? _ ("Draw for Me") : _ ("Roll for Me"),
                           NULL);
  sortie_news_describe (self->news, GTK_WIDGET (self), NULL);
  sortie_news_describe (self->news,
                        call->is_draw ? GTK_WIDGET (self->search) : GTK_WIDGET (self->waive),
                        gtk_label_get_text (self->figures));
  gtk_editable_set_text (self->search, "");
  search_changed (self);
}

static gboolean
sortie_call_bar_grab_focus (GtkWidget *widget)
{
  SortieCallBar *self = SORTIE_CALL_BAR (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->draw_tools)
                                    ? GTK_WIDGET (self->search)
                                    : GTK_WIDGET (self->waive));
}

static void
sortie_call_bar_dispose (GObject *object)
{
  G_OBJECT_CLASS (sortie_call_bar_parent_class)->dispose (object);
  g_clear_object (&SORTIE_CALL_BAR (object)->news);
  g_clear_object (&SORTIE_CALL_BAR (object)->session);
}

static void
sortie_call_bar_class_init (SortieCallBarClass *bar_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (bar_class);

  G_OBJECT_CLASS (bar_class)->dispose = sortie_call_bar_dispose;
  widget_class->grab_focus = sortie_call_bar_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "questionbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("table/call-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, figures);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, last_roll);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, dice);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, draw_tools);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, search);
  gtk_widget_class_bind_template_child (widget_class, SortieCallBar, waive);
  gtk_widget_class_bind_template_callback (widget_class, waive_clicked);
  gtk_widget_class_bind_template_callback (widget_class, enter_clicked);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped);
}

static void
sortie_call_bar_init (SortieCallBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int die = 1; die <= SORTIE_DIE_SIDES; die++)
    {
      g_autofree char *face = g_strdup_printf ("%d", die);
      g_autofree char *tip = g_strdup_printf (_ ("Or press the %d key"), die % SORTIE_DIE_SIDES);
      GtkWidget *button = gtk_button_new_with_label (face);

      gtk_widget_set_tooltip_text (button, tip);
      gtk_widget_add_css_class (button, "die");
      g_signal_connect (button, "clicked", G_CALLBACK (die_clicked), self);
      gtk_box_append (self->dice, button);
    }
  sortie_help_set_place (self, "table");
}

GtkWidget *
sortie_call_bar_new (SortieSession *session, GtkWidget *frame)
{
  SortieCallBar *self = g_object_new (SORTIE_TYPE_CALL_BAR, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->session = g_object_ref (session);
  self->news = sortie_news_new (session);
  self->draws = SORTIE_DRAW_LIST (sortie_draw_list_new (session));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->draws));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (frame, keys);

  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WIDGET (self);
}
