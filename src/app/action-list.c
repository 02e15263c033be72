#include "app/action-list.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/widgets.h"
#include "report/report.h"

struct _SortieActionList
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkStack *stack;
  GtkStringList *ids; /* of the actions that match the search */

  SortieSession *session;
};

G_DEFINE_FINAL_TYPE (SortieActionList, sortie_action_list, GTK_TYPE_POPOVER)

/* NULL if there is nothing more to say. */
static char *
describe_details (SortieActionList *self, const SortieAction *action)
{
  SortieOdds odds;

  if (action->refusal != SORTIE_ALLOWED)
    return sortie_report_refusal (sortie_session_get_game (self->session),
                                  sortie_session_get_question (self->session), action);

  return sortie_session_get_odds (self->session, action, &odds) ? sortie_report_odds (&odds) : NULL;
}

static void
bind_row (SortieActionList *self, GtkListItem *item)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const SortieAction *action = question != NULL ? sortie_question_find (question, id) : NULL;

  if (action == NULL)
    return;

  g_autofree char *label =
      sortie_report_action (sortie_session_get_game (self->session), question, action);
  g_autofree char *details = describe_details (self, action);
  GtkBox *lines = GTK_BOX (sortie_column_new (0));
  gboolean refused = action->refusal != SORTIE_ALLOWED;

  gtk_widget_set_valign (GTK_WIDGET (lines), GTK_ALIGN_CENTER);
  gtk_box_append (lines, sortie_paragraph_new (label, refused ? "dim-label" : NULL));
  if (details != NULL)
    gtk_box_append (lines,
                    sortie_paragraph_new (details, refused ? "caption error" : "caption accent"));
  if (action == sortie_session_get_suggestion (self->session))
    gtk_box_append (lines, sortie_chip_new (_ ("Suggested"), "accent", NULL));

  gtk_list_item_set_child (item, GTK_WIDGET (lines));
}

static void
add_if_matching (SortieActionList *self, GStrvBuilder *ids, const SortieAction *action)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  g_autofree char *label =
      sortie_report_action (sortie_session_get_game (self->session), question, action);
  SortieActionId id = sortie_question_get_action_id (question, action);

  if (g_str_match_string (gtk_editable_get_text (self->search), label, TRUE))
    g_strv_builder_add (ids, id.text);
}

static void
list_actions (SortieActionList *self)
{
  const SortieQuestion *question = sortie_session_get_question (self->session);
  const SortieAction *suggestion = sortie_session_get_suggestion (self->session);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (question == NULL)
    return;

  add_if_matching (self, builder, suggestion);
  for (int i = 0; i < question->n_actions; i++)
    if (sortie_question_get_action (question, i) != suggestion)
      add_if_matching (self, builder, sortie_question_get_action (question, i));
  for (int i = 0; i < question->n_refused; i++)
    add_if_matching (self, builder, sortie_question_get_refused (question, i));

  g_auto (GStrv) ids = g_strv_builder_end (builder);

  gtk_string_list_splice (self->ids, 0, g_list_model_get_n_items (G_LIST_MODEL (self->ids)),
                          (const char *const *)ids);
  gtk_stack_set_visible_child_name (self->stack, ids[0] != NULL ? "actions" : "empty");
}

static void
choose_at (SortieActionList *self, guint position)
{
  g_autofree char *id = g_strdup (gtk_string_list_get_string (self->ids, position));

  if (id == NULL)
    return;

  gtk_popover_popdown (GTK_POPOVER (self));
  sortie_session_choose_id (self->session, id);
}

static void
choose_first (SortieActionList *self)
{
  choose_at (self, 0);
}

static void
sortie_action_list_show (GtkWidget *widget)
{
  SortieActionList *self = SORTIE_ACTION_LIST (widget);

  gtk_editable_set_text (self->search, "");
  list_actions (self);
  GTK_WIDGET_CLASS (sortie_action_list_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
sortie_action_list_class_init (SortieActionListClass *list_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (list_class);

  widget_class->show = sortie_action_list_show;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("action-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieActionList, search);
  gtk_widget_class_bind_template_child (widget_class, SortieActionList, stack);
  gtk_widget_class_bind_template_child (widget_class, SortieActionList, ids);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, list_actions);
  gtk_widget_class_bind_template_callback (widget_class, choose_at);
  gtk_widget_class_bind_template_callback (widget_class, choose_first);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
sortie_action_list_init (SortieActionList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sortie_action_list_new (SortieSession *session)
{
  SortieActionList *self = g_object_new (SORTIE_TYPE_ACTION_LIST, NULL);

  self->session = session;

  return GTK_WIDGET (self);
}
