#include "app/library/manager-page.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/library/save-list.h"
#include "app/library/save-row.h"
#include "app/lists.h"
#include "app/widgets.h"
#include "files/games.h"

/* A list view makes up to 200 rows at once, however few are in sight. So it is first given a
 * window's worth, and the rest a few at a time between frames. */
#define ROW_HEIGHT 70
#define HEIGHT_ABOVE_LIST 108
#define ROWS_AT_A_TIME 4
#define MOST_ROWS_MADE 220

struct _SortieManagerPage
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkDropDown *game;
  GtkDropDown *state;
  GtkDropDown *order;
  GtkStack *stack;
  GtkListView *list;

  GtkFilterListModel *found;
  GtkSortListModel *sorted;
  GtkSliceListModel *listed;
  guint grow_source;
};

G_DEFINE_FINAL_TYPE (SortieManagerPage, sortie_manager_page, GTK_TYPE_BOX)

static void
set_up_row (SortieManagerPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sortie_save_row_new ());
}

static void
bind_row (SortieManagerPage *self, GtkListItem *item)
{
  sortie_save_row_set_game (SORTIE_SAVE_ROW (gtk_list_item_get_child (item)),
                            gtk_list_item_get_item (item));
}

static void
row_activated (SortieManagerPage *self, guint position)
{
  g_autoptr (SortieSavedGame) saved = g_list_model_get_item (G_LIST_MODEL (self->listed), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.open", "^ay",
                              sortie_saved_game_get_path (saved));
}

static void
show_list_or_status (SortieManagerPage *self)
{
  const char *page =
      g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0 ? "list" : "no-match";

  gtk_stack_set_visible_child_name (
      self->stack, g_list_model_get_n_items (sortie_save_list_get ()) > 0 ? page : "empty");
}

static void
filter_changed (SortieManagerPage *self)
{
  guint game = gtk_drop_down_get_selected (self->game);
  g_autoptr (GtkFilter) filter = sortie_save_filter_new (gtk_editable_get_text (self->search),
                                                         game > 0 ? sortie_games[game - 1] : NULL,
                                                         gtk_drop_down_get_selected (self->state));

  gtk_filter_list_model_set_filter (self->found, filter);
}

static void
order_changed (SortieManagerPage *self)
{
  g_autoptr (GtkSorter) sorter = sortie_save_sorter_new (gtk_drop_down_get_selected (self->order));

  gtk_sort_list_model_set_sorter (self->sorted, sorter);
}

static gboolean
grow_list (gpointer user_data)
{
  SortieManagerPage *self = user_data;
  guint size = gtk_slice_list_model_get_size (self->listed) + ROWS_AT_A_TIME;
  gboolean goes_on =
      size < MIN (MOST_ROWS_MADE, g_list_model_get_n_items (sortie_save_list_get ()));

  gtk_slice_list_model_set_size (self->listed, goes_on ? size : G_MAXINT);
  if (!goes_on)
    self->grow_source = 0;

  return goes_on;
}

static gboolean
first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SORTIE_MANAGER_PAGE (widget)->grow_source =
      g_idle_add_full (G_PRIORITY_LOW, grow_list, widget, NULL);

  return G_SOURCE_REMOVE;
}

static void
sortie_manager_page_root (GtkWidget *widget)
{
  SortieManagerPage *self = SORTIE_MANAGER_PAGE (widget);

  GTK_WIDGET_CLASS (sortie_manager_page_parent_class)->root (widget);

  if (gtk_slice_list_model_get_size (self->listed) > 0)
    return;

  int room = gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))) - HEIGHT_ABOVE_LIST;

  gtk_slice_list_model_set_size (self->listed, 1 + MAX (room, 0) / ROW_HEIGHT);
  gtk_widget_add_tick_callback (widget, first_frame, NULL, NULL);
}

static gboolean
focus_search (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SORTIE_MANAGER_PAGE (widget)->search));
}

static void
sortie_manager_page_dispose (GObject *object)
{
  SortieManagerPage *self = SORTIE_MANAGER_PAGE (object);

  g_clear_handle_id (&self->grow_source, g_source_remove);

  G_OBJECT_CLASS (sortie_manager_page_parent_class)->dispose (object);
}

static void
sortie_manager_page_class_init (SortieManagerPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->dispose = sortie_manager_page_dispose;
  widget_class->root = sortie_manager_page_root;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/manager-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, search);
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, game);
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, state);
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, order);
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SortieManagerPage, list);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
}

static void
connect_models (SortieManagerPage *self)
{
  /* Each owns the one before it, and the list view the last. */
  self->found = gtk_filter_list_model_new (g_object_ref (sortie_save_list_get ()), NULL);
  self->sorted = gtk_sort_list_model_new (G_LIST_MODEL (self->found), NULL);
  self->listed = gtk_slice_list_model_new (G_LIST_MODEL (self->sorted), 0, 0);

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (self->listed));

  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  g_signal_connect_object (self->found, "items-changed", G_CALLBACK (show_list_or_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sortie_save_list_get (), "items-changed",
                           G_CALLBACK (show_list_or_status), self, G_CONNECT_SWAPPED);
  show_list_or_status (self);
}

static void
sortie_manager_page_init (SortieManagerPage *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->game)),
                            (*rules)->title);

  sortie_drop_down_set_name (GTK_WIDGET (self->game), _ ("Game"));
  sortie_drop_down_set_name (GTK_WIDGET (self->state), _ ("State"));
  sortie_drop_down_set_name (GTK_WIDGET (self->order), _ ("Order"));
  connect_models (self);

  g_signal_connect_object (self->search, "search-changed", G_CALLBACK (filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "notify::selected", G_CALLBACK (filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->state, "notify::selected", G_CALLBACK (filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->order, "notify::selected", G_CALLBACK (order_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_f, GDK_CONTROL_MASK),
                        gtk_callback_action_new (focus_search, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  sortie_help_set_place (self, "campaigns");
}

GtkWidget *
sortie_manager_page_new (void)
{
  return g_object_new (SORTIE_TYPE_MANAGER_PAGE, NULL);
}
