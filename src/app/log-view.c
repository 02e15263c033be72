#include "app/log-view.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/log-row.h"
#include "app/pace.h"
#include "app/rule-popover.h"
#include "app/session-amends.h"
#include "app/settings.h"
#include "app/widgets.h"
#include "leader/events.h"
#include "mustangs/play-words.h"
#include "report/dossier.h"

/* How near the end the view must be to follow it, in pixels. */
#define NEAR_END 120

struct _SortieLogView
{
  SortieColumn parent_instance;

  GtkWidget *toolbar;
  GtkLabel *rewinds;
  GtkWidget *bookkeeping;
  GtkStack *stack;
  GtkListView *list;
  GtkAdjustment *scroll;

  SortieSession *session;
  gboolean current_mission_only;
  GListStore *lines; /* of bare objects, each with the "index" of its event */
  GPtrArray *rows;   /* all that were built; those that the list has let go are used again */
  guint n_read;      /* of the session's events */
  gboolean is_stale; /* the lines are of a log that is gone */
  guint follow_tick;
};

G_DEFINE_FINAL_TYPE (SortieLogView, sortie_log_view, SORTIE_TYPE_COLUMN)

static GtkWidget *
find_free_row (SortieLogView *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (gtk_widget_get_parent (self->rows->pdata[i]) == NULL)
      return self->rows->pdata[i];

  GtkWidget *row = g_object_ref_sink (sortie_log_row_new ());

  g_ptr_array_add (self->rows, row);

  return row;
}

static void
set_up_row (SortieLogView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, find_free_row (self));
}

/* The line that was clicked has the focus too. */
static void
explain_line (GtkWidget *list)
{
  GtkWidget *line = gtk_widget_get_focus_child (list);

  if (line != NULL)
    sortie_rule_popover_show (line);
}

static void
bind_row (SortieLogView *self, GtkListItem *item)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (gtk_list_item_get_item (item), "index"));

  if (self->is_stale)
    return;

  sortie_log_row_set_event (SORTIE_LOG_ROW (gtk_list_item_get_child (item)),
                            sortie_session_get_game (self->session)->rules,
                            sortie_session_get_logged (self->session, index),
                            sortie_session_get_viewer (self->session));
}

static gboolean
scroll_to_end (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SortieLogView *self = SORTIE_LOG_VIEW (widget);
  guint n_lines = g_list_model_get_n_items (G_LIST_MODEL (self->lines));

  /* A list that has no size yet cannot be scrolled. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_height (GTK_WIDGET (self->list)) == 0)
    return G_SOURCE_CONTINUE;

  /* A long list that is scrolled before it has a size loses its place, and shows a single row. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->list))
      && gtk_widget_get_height (GTK_WIDGET (self->list)) == 0)
    return G_SOURCE_CONTINUE;

  self->follow_tick = 0;
  if (n_lines > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", n_lines - 1);

  return G_SOURCE_REMOVE;
}

static void
follow_end (SortieLogView *self)
{
  if (self->follow_tick == 0)
    self->follow_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_end, NULL, NULL);
}

static gboolean
is_near_end (GtkAdjustment *scroll)
{
  return gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) + NEAR_END
         >= gtk_adjustment_get_upper (scroll);
}

/* Whatever sets this game apart from one played straight. */
static void
show_marks (SortieLogView *self)
{
  int n_rewinds = sortie_session_count_rewinds (self->session);
  int n_corrections = sortie_session_count_corrections (self->session);
  g_autofree char *rewinds = n_rewinds > 0 ? sortie_report_rewinds (n_rewinds) : NULL;
  g_autofree char *edits = n_corrections > 0 ? sortie_report_corrections (n_corrections) : NULL;

  gtk_widget_set_child_visible (GTK_WIDGET (self->rewinds), rewinds != NULL || edits != NULL);
  sortie_label_take_text (self->rewinds, rewinds != NULL ? g_strjoin ("\n", rewinds, edits, NULL)
                                                         : g_strdup (edits));
}

/* Adds the events that have been shown since. */
static void
catch_up (gpointer widget)
{
  SortieLogView *self = widget;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean all = !self->current_mission_only
                 && gtk_check_button_get_active (GTK_CHECK_BUTTON (self->bookkeeping));

  if (self->is_stale)
    g_list_store_remove_all (self->lines);

  self->is_stale = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->stack), TRUE);

  for (; self->n_read < sortie_session_count_events (self->session); self->n_read++)
    {
      const SortieEvent *event = sortie_session_get_logged (self->session, self->n_read);

      if (self->current_mission_only
          && (sortie_event_get_kind (event) == SORTIE_EVENT_MISSION_BEGAN
              || sortie_event_get_fight_kind (event) == MUSTANGS_EVENT_MISSION))
        {
          g_ptr_array_set_size (added, 0);
          g_list_store_remove_all (self->lines);
        }

      if (all || !sortie_event_is_bookkeeping (event))
        {
          GObject *line = g_object_new (G_TYPE_OBJECT, NULL);

          g_object_set_data (line, "index", GUINT_TO_POINTER (self->n_read));
          g_ptr_array_add (added, line);
        }
    }

  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->lines));

  if (added->len > 0 && (self->current_mission_only || n_before == 0 || is_near_end (self->scroll)))
    follow_end (self);

  g_list_store_splice (self->lines, n_before, 0, added->pdata, added->len);
  gtk_stack_set_visible_child_name (self->stack, n_before + added->len > 0 ? "lines" : "empty");
  show_marks (self);
}

static void
reset (SortieLogView *self)
{
  self->n_read = 0;
  self->is_stale = TRUE;
  sortie_follow_fall_behind (GTK_WIDGET (self));

  /* The lines may be another seat's secrets, and screen readers reach pages out of sight. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sortie_follow_catch_up (GTK_WIDGET (self));
  else
    gtk_widget_set_visible (GTK_WIDGET (self->stack), FALSE);
}

static void
sortie_log_view_finalize (GObject *object)
{
  SortieLogView *self = SORTIE_LOG_VIEW (object);

  g_ptr_array_unref (self->rows);
  g_object_unref (self->lines);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sortie_log_view_parent_class)->finalize (object);
}

static void
sortie_log_view_class_init (SortieLogViewClass *view_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  G_OBJECT_CLASS (view_class)->finalize = sortie_log_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("log-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, toolbar);
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, rewinds);
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, bookkeeping);
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, stack);
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, list);
  gtk_widget_class_bind_template_child (widget_class, SortieLogView, scroll);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, explain_line);
}

static void
sortie_log_view_init (SortieLogView *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  self->lines = g_list_store_new (G_TYPE_OBJECT);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->lines)));

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

GtkWidget *
sortie_log_view_new (SortieSession *session, gboolean current_mission_only)
{
  SortieLogView *self = g_object_new (SORTIE_TYPE_LOG_VIEW, NULL);

  self->session = g_object_ref (session);
  self->current_mission_only = current_mission_only;
  gtk_widget_set_visible (self->toolbar, !current_mission_only);

  if (!current_mission_only)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "whole");
      g_settings_bind (sortie_settings_get (), "show-bookkeeping", self->bookkeeping, "active",
                       G_SETTINGS_BIND_DEFAULT);
    }

  sortie_follow (self, session, catch_up);
  g_signal_connect_swapped (self->bookkeeping, "toggled", G_CALLBACK (reset), self);
  g_signal_connect_object (session, "log-reset", G_CALLBACK (reset), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
