#include "app/editor/card-list-view.h"

#include <glib/gi18n.h>

#include "app/editor/forms/choices.h"
#include "app/widgets.h"

struct _SortieCardListView
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkToggleButton *only_own;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkFilterListModel *matches;

  SortieDraft *draft;
  GtkFilter *filter; /* the model owns it */
};

G_DEFINE_FINAL_TYPE (SortieCardListView, sortie_card_list_view, GTK_TYPE_BOX)

static guint chosen_signal;

static gboolean
contains (const char *text, const char *part)
{
  g_autofree char *folded_text = g_utf8_casefold (text, -1);
  g_autofree char *folded_part = g_utf8_casefold (part, -1);

  return strstr (folded_text, folded_part) != NULL || g_str_match_string (part, text, TRUE);
}

static gboolean
is_match (gpointer card, gpointer user_data)
{
  SortieCardListView *self = user_data;
  const char *wanted = gtk_editable_get_text (self->search);

  if (gtk_toggle_button_get_active (self->only_own)
      && sortie_draft_card_get_state (card) == SORTIE_DRAFT_BUILT_IN)
    return FALSE;

  g_autofree char *title = sortie_choices_name_card (card);

  return contains (title, wanted) || contains (sortie_draft_card_get_id (card), wanted);
}

static int
compare_own_first (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (sortie_draft_card_get_state ((SortieDraftCard *)b) >= SORTIE_DRAFT_OWN)
         - (sortie_draft_card_get_state ((SortieDraftCard *)a) >= SORTIE_DRAFT_OWN);
}

static void
filter_again (SortieCardListView *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

static void
emit_chosen (SortieCardListView *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

static void
fill_row (GtkListItem *item)
{
  SortieDraftCard *card = gtk_list_item_get_item (item);
  GtkBox *row = GTK_BOX (gtk_list_item_get_child (item));

  if (card == NULL || row == NULL)
    return;

  SortieDraftState state = sortie_draft_card_get_state (card);
  g_autofree char *title = sortie_choices_name_card (card);
  GtkWidget *name = sortie_label_new (title, NULL);

  g_object_set (name, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, NULL);
  sortie_box_clear (row);
  gtk_box_append (row, name);

  if (sortie_draft_card_get_fault (card, NULL) != NULL)
    {
      GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");

      gtk_widget_add_css_class (icon, "error");
      sortie_widget_set_name (icon, _ ("This card has a fault"));
      gtk_box_append (row, icon);
    }

  if (state == SORTIE_DRAFT_OWN)
    gtk_box_append (row, sortie_chip_new (C_ ("card", "Own"), "accent", _ ("Added by this pack")));
  else if (state == SORTIE_DRAFT_OVERRIDDEN)
    gtk_box_append (row, sortie_chip_new (C_ ("card", "Changed"), "warning",
                                          _ ("This pack replaces the built-in card")));
}

static void
set_up_row (SortieCardListView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  g_signal_connect_object (self->draft, "faults-changed", G_CALLBACK (fill_row), item,
                           G_CONNECT_SWAPPED);
}

static void
bind_row (SortieCardListView *self, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (fill_row), item,
                           G_CONNECT_SWAPPED);
  fill_row (item);
}

static void
unbind_row (SortieCardListView *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item), item);
}

void
sortie_card_list_view_set_kind (SortieCardListView *self, const SortieKind *kind)
{
  g_autoptr (GtkSortListModel) sorted =
      gtk_sort_list_model_new (g_object_ref (sortie_draft_get_cards (self->draft, kind)),
                               GTK_SORTER (gtk_custom_sorter_new (compare_own_first, NULL, NULL)));

  gtk_editable_set_text (self->search, "");
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (sorted));
  gtk_single_selection_set_selected (self->selection, 0);
}

SortieDraftCard *
sortie_card_list_view_get_card (SortieCardListView *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

void
sortie_card_list_view_select (SortieCardListView *self, SortieDraftCard *card)
{
  GListModel *cards = G_LIST_MODEL (self->selection);

  if (card == sortie_card_list_view_get_card (self))
    return;

  if (!is_match (card, self))
    {
      gtk_editable_set_text (self->search, "");
      gtk_toggle_button_set_active (self->only_own, FALSE);
    }

  filter_again (self);

  for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
    {
      g_autoptr (SortieDraftCard) listed = g_list_model_get_item (cards, i);

      if (listed == card)
        {
          gtk_single_selection_set_selected (self->selection, i);
          gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", i);
        }
    }
}

void
sortie_card_list_view_search (SortieCardListView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
sortie_card_list_view_finalize (GObject *object)
{
  g_object_unref (SORTIE_CARD_LIST_VIEW (object)->draft);

  G_OBJECT_CLASS (sortie_card_list_view_parent_class)->finalize (object);
}

static void
sortie_card_list_view_class_init (SortieCardListViewClass *view_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (view_class);

  G_OBJECT_CLASS (view_class)->finalize = sortie_card_list_view_finalize;

  chosen_signal = g_signal_new ("chosen", SORTIE_TYPE_CARD_LIST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("editor/card-list-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCardListView, search);
  gtk_widget_class_bind_template_child (widget_class, SortieCardListView, only_own);
  gtk_widget_class_bind_template_child (widget_class, SortieCardListView, list);
  gtk_widget_class_bind_template_child (widget_class, SortieCardListView, selection);
  gtk_widget_class_bind_template_child (widget_class, SortieCardListView, matches);
  gtk_widget_class_bind_template_callback (widget_class, filter_again);
  gtk_widget_class_bind_template_callback (widget_class, emit_chosen);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
sortie_card_list_view_init (SortieCardListView *self)
{
  g_autoptr (GtkFilter) filter = GTK_FILTER (gtk_custom_filter_new (is_match, self, NULL));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->filter = filter;
  gtk_filter_list_model_set_filter (self->matches, filter);
}

GtkWidget *
sortie_card_list_view_new (SortieDraft *draft)
{
  SortieCardListView *self = g_object_new (SORTIE_TYPE_CARD_LIST_VIEW, NULL);

  self->draft = g_object_ref (draft);

  return GTK_WIDGET (self);
}
