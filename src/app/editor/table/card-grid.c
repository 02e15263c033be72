#include "app/editor/table/card-grid.h"

#include <glib/gi18n.h>

#include "app/editor/table/cell-editor.h"
#include "app/editor/table/cell-text.h"
#include "app/widgets.h"
#include "files/cell.h"
#include "report/labels.h"

#define CELL_KEY "sortie-cell"
#define MOST_CHARS 28
#define FAULT_MARK "⚠ "

typedef struct
{
  SortieCardGrid *grid;
  const SortieCardColumn *column;
  guint index;
  GtkWidget *label;
  GtkListItem *item;
} Cell;

struct _SortieCardGrid
{
  AdwBin parent;

  SortieDraft *draft;
  const SortieKind *kind;
  GtkColumnView *view;
  GtkSelectionModel *selection;
  GHashTable *cells; /* of Cell: those that show a card */
  GPtrArray *columns;
  GtkWidget *status;
  GtkWidget *editor;
  GtkWidget *edited_row; /* weak; it gets the focus back */
  guint current;

  int sorted_by; /* by sortie_card_grid_sort(), in rising order; else -1 */
};

G_DEFINE_FINAL_TYPE (SortieCardGrid, sortie_card_grid, ADW_TYPE_BIN)

static GtkColumnViewColumn *
get_view_column (SortieCardGrid *self, guint index)
{
  g_autoptr (GtkColumnViewColumn) column =
      g_list_model_get_item (gtk_column_view_get_columns (self->view), index);

  return column;
}

static GPtrArray *
list_selected (SortieCardGrid *self)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    if (gtk_selection_model_is_selected (self->selection, i))
      g_ptr_array_add (cards, g_list_model_get_item (G_LIST_MODEL (self->selection), i));

  return cards;
}

/* The first column stands for the whole card. */
static const char *
get_fault (SortieCardGrid *self, SortieDraftCard *card, guint index)
{
  const SortieCardColumn *column = self->columns->pdata[index];

  return sortie_draft_card_get_fault (card, index == 0 ? NULL : column->path);
}

static char *
name_cell (SortieCardGrid *self,
           SortieDraftCard *card,
           const SortieCardColumn *column,
           const char *text)
{
  g_autofree char *title = sortie_report_path (self->kind, column->path);

  /* Translators: A cell of a table: the card, the column and the value. */
  return g_strdup_printf (_ ("%1$s, %2$s: %3$s"), sortie_draft_card_get_name (card), title, text);
}

/* The names scroll out of sight, and a tooltip needs a mouse, so a line tells of the current cell.
 */
static char *
describe_selection (SortieCardGrid *self)
{
  g_autoptr (GPtrArray) cards = list_selected (self);
  const SortieCardColumn *column = self->columns->pdata[self->current];

  if (g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0)
    return g_strdup (_ ("No cards found."));
  if (cards->len == 0)
    return g_strdup (
        _ ("Double-click a cell to change it. Select several rows to change them all."));
  if (cards->len > 1)
    return g_strdup_printf (ngettext ("%u card selected", "%u cards selected", cards->len),
                            cards->len);

  const char *fault = get_fault (self, cards->pdata[0], self->current);
  g_autofree char *text = fault != NULL ? g_strconcat (FAULT_MARK, fault, NULL)
                                        : sortie_describe_card_cell (cards->pdata[0], column);

  return name_cell (self, cards->pdata[0], column, text);
}

static void
update_status (SortieCardGrid *self)
{
  sortie_label_take_text (GTK_LABEL (self->status), describe_selection (self));
}

/* Cells */

static void
update_cell (Cell *cell)
{
  SortieDraftCard *card = gtk_list_item_get_item (cell->item);
  const char *fault = get_fault (cell->grid, card, cell->index);
  g_autofree char *value = sortie_describe_card_cell (card, cell->column);
  g_autofree char *text = g_strconcat (fault != NULL ? FAULT_MARK : "", value, NULL);
  g_autofree char *name = name_cell (cell->grid, card, cell->column, text);
  int length = (int)g_utf8_strlen (text, -1);
  gboolean is_own = sortie_draft_card_get_state (card) != SORTIE_DRAFT_BUILT_IN;

  gtk_label_set_text (GTK_LABEL (cell->label), text);
  gtk_label_set_ellipsize (GTK_LABEL (cell->label),
                           length > MOST_CHARS ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_width_chars (GTK_LABEL (cell->label), length > MOST_CHARS ? MOST_CHARS : -1);
  gtk_widget_set_tooltip_text (cell->label, fault != NULL         ? fault
                                            : length > MOST_CHARS ? value
                                                                  : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell->label), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  sortie_widget_set_class (cell->label, "error", fault != NULL);
  sortie_widget_set_class (cell->label, "heading", is_own && cell->index == 0);
  sortie_widget_set_class (cell->label, "current", cell->index == cell->grid->current);
}

static void
refresh (SortieCardGrid *self)
{
  GHashTableIter iter;
  gpointer cell;

  update_status (self);

  for (g_hash_table_iter_init (&iter, self->cells); g_hash_table_iter_next (&iter, &cell, NULL);)
    update_cell (cell);
}

static GtkWidget *
get_row (const Cell *cell)
{
  return gtk_widget_get_parent (gtk_widget_get_parent (cell->label));
}

/* The cell of the current column in the row that has the focus, or else in any selected row. */
static const Cell *
find_current_cell (SortieCardGrid *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const Cell *found = NULL;
  GHashTableIter iter;
  gpointer key;

  for (g_hash_table_iter_init (&iter, self->cells); g_hash_table_iter_next (&iter, &key, NULL);)
    {
      const Cell *cell = key;

      if (cell->index != self->current)
        continue;
      if (focus != NULL && get_row (cell) == focus)
        return cell;
      if (found == NULL || gtk_list_item_get_selected (cell->item))
        found = cell;
    }

  return found;
}

static void
set_current (SortieCardGrid *self, guint index)
{
  GHashTableIter iter;
  gpointer key;

  self->current = index;
  update_status (self);

  for (g_hash_table_iter_init (&iter, self->cells); g_hash_table_iter_next (&iter, &key, NULL);)
    sortie_widget_set_class (((Cell *)key)->label, "current", ((Cell *)key)->index == index);
}

static void
move_current (SortieCardGrid *self, int step)
{
  int n_columns = (int)self->columns->len;
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->view));
  graphene_rect_t bounds;

  set_current (self, CLAMP ((int)self->current + step, 0, n_columns - 1));

  const Cell *cell = find_current_cell (self);

  if (cell != NULL && gtk_widget_compute_bounds (cell->label, get_row (cell), &bounds))
    gtk_adjustment_clamp_page (across, bounds.origin.x, bounds.origin.x + bounds.size.width);
}

static void
cell_pressed (Cell *cell)
{
  set_current (cell->grid, cell->index);
}

static void
set_up_cell (GObject *factory, GtkListItem *item, const Cell *pattern)
{
  Cell *cell = g_memdup2 (pattern, sizeof *pattern);
  GtkGesture *click = gtk_gesture_click_new ();
  gboolean is_number = cell->column->field->type == SORTIE_FIELD_INT;

  cell->item = item;
  cell->label = sortie_label_new (NULL, is_number ? "numeric" : NULL);
  gtk_widget_set_halign (cell->label, GTK_ALIGN_FILL);
  gtk_label_set_max_width_chars (GTK_LABEL (cell->label), MOST_CHARS);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (cell_pressed), cell);
  gtk_widget_add_controller (cell->label, GTK_EVENT_CONTROLLER (click));
  g_object_set_data_full (G_OBJECT (item), CELL_KEY, cell, g_free);
  gtk_list_item_set_child (item, cell->label);
}

static void
bind_cell (SortieCardGrid *self, GObject *item)
{
  Cell *cell = g_object_get_data (item, CELL_KEY);

  g_hash_table_add (self->cells, cell);
  update_cell (cell);
}

static void
unbind_cell (SortieCardGrid *self, GObject *item)
{
  g_hash_table_remove (self->cells, g_object_get_data (item, CELL_KEY));
}

/* Sorting */

static int
compare_numbers (const char *a, const char *b)
{
  for (char *end_a, *end_b;; a = end_a, b = end_b)
    {
      double first = g_ascii_strtod (a, &end_a);
      double second = g_ascii_strtod (b, &end_b);

      if (end_a == a || end_b == b)
        return (end_a > a) - (end_b > b);
      if (first != second)
        return first < second ? -1 : 1;
    }
}

static int
compare_cards (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const SortieCardColumn *column = user_data;
  const SortieField *field = column->field;
  gboolean numbers = field->type == SORTIE_FIELD_INT || field->type == SORTIE_FIELD_DECIMAL;
  gboolean ranked = field->type == SORTIE_FIELD_WORD && field->capacity == 0;
  char *(*get) (SortieDraftCard *, const SortieCardColumn *) =
      numbers || ranked ? sortie_cell_get : sortie_describe_card_cell;
  g_autofree char *first = get ((SortieDraftCard *)a, column);
  g_autofree char *second = get ((SortieDraftCard *)b, column);

  if (numbers)
    return compare_numbers (first, second);

  /* Words such as ranks have an order of their own. */
  return gtk_ordering_from_cmpfunc (ranked ? sortie_kind_find_word (field->kind, first)
                                                 - sortie_kind_find_word (field->kind, second)
                                           : g_utf8_collate (first, second));
}

void
sortie_card_grid_sort (SortieCardGrid *self)
{
  gboolean reverse = self->sorted_by == (int)self->current;

  gtk_column_view_sort_by_column (self->view, get_view_column (self, self->current),
                                  reverse ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  self->sorted_by = reverse ? -1 : (int)self->current;
}

/* Editing */

static void
drop_editor (SortieCardGrid *self)
{
  g_clear_pointer (&self->editor, gtk_widget_unparent);
}

static void
editor_closed (SortieCardGrid *self)
{
  if (self->edited_row != NULL)
    gtk_widget_grab_focus (self->edited_row);
}

static void
open_editor (SortieCardGrid *self, const char *typed)
{
  const Cell *cell = find_current_cell (self);
  graphene_rect_t bounds;

  if (cell == NULL || !gtk_widget_compute_bounds (cell->label, GTK_WIDGET (self), &bounds))
    return;

  guint position = gtk_list_item_get_position (cell->item);

  if (!gtk_selection_model_is_selected (self->selection, position))
    gtk_selection_model_select_item (self->selection, position, TRUE);

  g_autoptr (GPtrArray) cards = list_selected (self);
  guint first = 0;

  /* The editor begins with the value of its first card. */
  g_ptr_array_find (cards, gtk_list_item_get_item (cell->item), &first);
  g_ptr_array_insert (cards, 0, g_ptr_array_steal_index (cards, first));

  /* The cell can be scrolled out of sight. */
  GdkRectangle place = {
    CLAMP ((int)graphene_rect_get_x (&bounds), 0, gtk_widget_get_width (GTK_WIDGET (self)) - 1),
    CLAMP ((int)graphene_rect_get_y (&bounds), 0, gtk_widget_get_height (GTK_WIDGET (self)) - 1),
    (int)bounds.size.width, (int)bounds.size.height
  };

  drop_editor (self);
  g_set_weak_pointer (&self->edited_row, get_row (cell));
  self->editor = sortie_cell_editor_new (cards, cell->column, typed);
  gtk_widget_set_parent (self->editor, GTK_WIDGET (self));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->editor), &place);
  g_signal_connect_swapped (self->editor, "closed", G_CALLBACK (editor_closed), self);
  gtk_popover_popup (GTK_POPOVER (self->editor));
}

void
sortie_card_grid_edit (SortieCardGrid *self)
{
  open_editor (self, NULL);
}

static gboolean
key_pressed (SortieCardGrid *self, guint key, guint code, GdkModifierType state)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  gunichar character = gdk_keyval_to_unicode (key);
  char typed[8] = "";

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  g_unichar_to_utf8 (character, typed);

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    move_current (self, (key == GDK_KEY_Right) != mirrored ? 1 : -1);
  else if (key == GDK_KEY_F2 || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    open_editor (self, NULL);
  else if (g_unichar_isgraph (character))
    open_editor (self, typed);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

/* Columns */

static char *
make_title (SortieCardGrid *self, const SortieCardColumn *column, const char *within)
{
  g_autofree char *whole = sortie_report_path (self->kind, column->path);
  g_autofree char *outer = within != NULL ? sortie_report_path (self->kind, within) : NULL;
  g_autofree char *prefix = g_strconcat (outer, " › ", NULL);

  return g_strdup (prefix != NULL && g_str_has_prefix (whole, prefix) ? whole + strlen (prefix)
                                                                      : whole);
}

static void
add_column (SortieCardGrid *self, const SortieCardColumn *column, guint index, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  Cell *pattern = g_memdup2 (&(Cell){ self, column, index }, sizeof (Cell));

  g_object_set_data_full (G_OBJECT (factory), CELL_KEY, pattern, g_free);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cell), pattern);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cell), self, G_CONNECT_SWAPPED);

  g_autoptr (GtkColumnViewColumn) added = gtk_column_view_column_new (title, factory);
  g_autoptr (GtkCustomSorter) sorter =
      gtk_custom_sorter_new (compare_cards, (gpointer)column, NULL);

  gtk_column_view_column_set_sorter (added, GTK_SORTER (sorter));
  gtk_column_view_column_set_resizable (added, TRUE);
  gtk_column_view_column_set_expand (added, index == self->columns->len - 1);
  gtk_column_view_append_column (self->view, added);
}

void
sortie_card_grid_set_columns (SortieCardGrid *self, GPtrArray *columns, const char *within)
{
  GListModel *old = gtk_column_view_get_columns (self->view);

  drop_editor (self);
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
  self->current = 0;
  self->sorted_by = -1;

  while (g_list_model_get_n_items (old) > 0)
    gtk_column_view_remove_column (self->view, get_view_column (self, 0));

  g_clear_pointer (&self->columns, g_ptr_array_unref);
  self->columns = g_ptr_array_ref (columns);
  update_status (self);

  for (guint i = 0; i < columns->len; i++)
    {
      g_autofree char *title = make_title (self, columns->pdata[i], within);

      add_column (self, columns->pdata[i], i, title);
    }
}

GListModel *
sortie_card_grid_get_rows (SortieCardGrid *self)
{
  return G_LIST_MODEL (self->selection);
}

GtkWidget *
sortie_card_grid_new (SortieDraft *draft, const SortieKind *kind, GListModel *cards)
{
  SortieCardGrid *self = g_object_new (SORTIE_TYPE_CARD_GRID, NULL);
  GtkSortListModel *sorted = gtk_sort_list_model_new (
      g_object_ref (cards), g_object_ref (gtk_column_view_get_sorter (self->view)));

  self->draft = g_object_ref (draft);
  self->kind = kind;
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (sorted)));
  gtk_column_view_set_model (self->view, self->selection);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  sortie_report_kinds (kind), -1);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
sortie_card_grid_dispose (GObject *object)
{
  SortieCardGrid *self = SORTIE_CARD_GRID (object);

  g_signal_handlers_disconnect_by_data (self->selection, self);
  g_clear_weak_pointer (&self->edited_row);
  drop_editor (self);

  G_OBJECT_CLASS (sortie_card_grid_parent_class)->dispose (object);
}

static void
sortie_card_grid_finalize (GObject *object)
{
  SortieCardGrid *self = SORTIE_CARD_GRID (object);

  g_hash_table_unref (self->cells);
  g_ptr_array_unref (self->columns);
  g_object_unref (self->selection);
  g_object_unref (self->draft);

  G_OBJECT_CLASS (sortie_card_grid_parent_class)->finalize (object);
}

static void
sortie_card_grid_class_init (SortieCardGridClass *grid_class)
{
  G_OBJECT_CLASS (grid_class)->dispose = sortie_card_grid_dispose;
  G_OBJECT_CLASS (grid_class)->finalize = sortie_card_grid_finalize;
}

static void
sortie_card_grid_init (SortieCardGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->cells = g_hash_table_new (NULL, NULL);
  self->view = g_object_new (GTK_TYPE_COLUMN_VIEW, "reorderable", FALSE, "show-row-separators",
                             TRUE, "show-column-separators", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "card-grid");
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (sortie_card_grid_edit), self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);

  self->status = sortie_label_new (NULL, "card-grid-status");
  gtk_label_set_ellipsize (GTK_LABEL (self->status), PANGO_ELLIPSIZE_END);

  gtk_box_append (
      box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE, NULL));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, self->status);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}
