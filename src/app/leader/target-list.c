#include "app/leader/target-list.h"

#include <glib/gi18n.h>

#include "app/card-icon.h"
#include "app/leader/card-text.h"
#include "app/lists.h"
#include "app/widgets.h"

struct _SortieTargetList
{
  SortieColumn parent_instance;

  GtkEditable *search;
  GtkListBox *rows; /* each has its target's id as its widget name */
};

G_DEFINE_FINAL_TYPE (SortieTargetList, sortie_target_list, SORTIE_TYPE_COLUMN)

static guint chosen_signal;

static gboolean
matches (GtkListBoxRow *row, gpointer user_data)
{
  return g_str_match_string (gtk_editable_get_text (SORTIE_TARGET_LIST (user_data)->search),
                             g_object_get_data (G_OBJECT (row), "words"), TRUE);
}

static void
choose (SortieTargetList *self, GtkWidget *row)
{
  g_autofree char *id = g_strdup (gtk_widget_get_name (row));

  g_signal_emit (self, chosen_signal, 0, id);
}

static void
choose_first (SortieTargetList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    if (matches (row, self))
      {
        choose (self, GTK_WIDGET (row));
        return;
      }
}

static void
sortie_target_list_class_init (SortieTargetListClass *list_class)
{
  chosen_signal = g_signal_new ("chosen", SORTIE_TYPE_TARGET_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sortie_target_list_init (SortieTargetList *self)
{
  GtkWidget *nothing = gtk_label_new (_ ("No target matches."));

  g_object_set (self, "spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "target-list");
  gtk_widget_add_css_class (nothing, "dim-label");
  self->search =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search targets"), NULL);
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Search targets"), -1);
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "navigation-sidebar");
  gtk_list_box_set_filter_func (self->rows, matches, self, NULL);
  gtk_list_box_set_placeholder (self->rows, nothing);
  g_signal_connect_object (self->search, "search-changed",
                           G_CALLBACK (gtk_list_box_invalidate_filter), self->rows,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (choose_first), self);
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (choose), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->search));
  gtk_box_append (GTK_BOX (self), sortie_scroller_new (GTK_WIDGET (self->rows)));
}

void
sortie_target_list_clear (SortieTargetList *self)
{
  sortie_list_clear (self->rows);
  gtk_editable_set_text (self->search, "");
}

void
sortie_target_list_add (SortieTargetList *self, const SortieTargetCard *target, const char *place)
{
  g_autoptr (GString) facts = g_string_new (place);

  sortie_text_append (facts, g_strdup_printf (_ ("%d VP"), target->vp));
  sortie_text_append (
      facts, g_strdup_printf (ngettext ("%d aircraft", "%d aircraft", target->max_aircraft),
                              target->max_aircraft));

  AdwActionRow *row = sortie_row_new (sortie_card_name (target), facts->str);
  GtkWidget *check = sortie_icon_new ("object-select-symbolic");

  g_object_set (row, "name", target->card.term.id, "activatable", TRUE, "title-lines", 1,
                "subtitle-lines", 2, NULL);
  g_object_set_data_full (G_OBJECT (row), "words",
                          g_strjoin (" ", sortie_card_name (target), place, NULL), g_free);
  gtk_widget_add_css_class (check, "check");
  adw_action_row_add_prefix (row, sortie_icon_new (sortie_card_get_icon (target)));
  adw_action_row_add_suffix (row, check);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

void
sortie_target_list_mark (SortieTargetList *self, const char *id)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    {
      gboolean is_chosen = g_str_equal (gtk_widget_get_name (GTK_WIDGET (row)), id);

      sortie_widget_set_class (GTK_WIDGET (row), "chosen", is_chosen);
      gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, is_chosen,
                                   -1);
    }
}
