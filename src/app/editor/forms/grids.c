#include "app/editor/forms/grids.h"

#include "app/editor/forms/controls.h"
#include "app/editor/forms/items.h"
#include "app/rack.h"
#include "app/widgets.h"
#include "report/labels.h"

/* A short list with more values than this gets a column for each item, and not a row. */
#define MOST_COLUMNS 6

gboolean
sortie_field_is_compact (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);

  if (field->type != SORTIE_FIELD_RECORD)
    return field->capacity > 0
               ? sortie_report_items_are_named (sortie_draft_card_get_kind (card), path)
               : field->type != SORTIE_FIELD_FLAGS && !field->prose;
  if (field->capacity > 0)
    return FALSE;

  SortieForm form = sortie_record_form (card, field);

  for (int i = 0; i < form.n_fields; i++)
    {
      g_autofree char *part = g_strjoin ("/", path, form.fields[i]->name, NULL);

      if (!sortie_field_is_compact (card, part))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_one_value (const SortieField *field)
{
  return field->type != SORTIE_FIELD_RECORD && field->capacity == 0;
}

/* The paths of the compact values at @path: first those of its own, then those further in. */
static void
list_values (SortieDraftCard *card, const char *path, GPtrArray *values)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);

  if (field->type != SORTIE_FIELD_RECORD)
    {
      for (int i = 0; i < field->capacity; i++)
        g_ptr_array_add (values, sortie_path_item (path, i));
      if (field->capacity == 0)
        g_ptr_array_add (values, g_strdup (path));

      return;
    }

  SortieForm form = sortie_record_form (card, field);

  for (int own = TRUE; own >= FALSE; own--)
    for (int i = 0; i < form.n_fields; i++)
      {
        g_autofree char *part = g_strjoin ("/", path, form.fields[i]->name, NULL);

        if (is_one_value (form.fields[i]) == own && sortie_field_is_compact (card, part))
          list_values (card, part, values);
      }
}

static GPtrArray *
get_values (SortieDraftCard *card, const char *path)
{
  GPtrArray *values = g_ptr_array_new_with_free_func (g_free);

  list_values (card, path, values);

  return values;
}

static GtkWidget *
new_caption (SortieDraftCard *card, const char *path, const char *style, float xalign)
{
  g_autofree char *name = sortie_path_name (card, path);
  GtkWidget *label = sortie_label_new (name, style);

  g_object_set (label, "xalign", xalign, "tooltip-text",
                sortie_report_explain_field (sortie_draft_card_get_kind (card), path), NULL);

  return label;
}

GtkWidget *
sortie_cells_new (SortieDraftCard *card, const char *path)
{
  g_autoptr (GPtrArray) values = get_values (card, path);
  g_autoptr (GtkSizeGroup) widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *rack = sortie_rack_new (0, 6);

  for (guint i = 0; i < values->len; i++)
    {
      GtkBox *cell = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

      gtk_box_append (cell, new_caption (card, values->pdata[i], "caption dim-label", 0.5F));
      gtk_box_append (cell, sortie_cell_new (card, values->pdata[i]));
      if (GTK_IS_ENTRY (gtk_widget_get_last_child (GTK_WIDGET (cell))))
        gtk_size_group_add_widget (widths, GTK_WIDGET (cell));

      sortie_rack_add (SORTIE_RACK (rack), values->pdata[i], GTK_WIDGET (cell));
    }

  sortie_rack_finish (SORTIE_RACK (rack));

  return rack;
}

static void
attach (SortieSpot *list, GPtrArray *widgets, GtkWidget *widget, int column, int row)
{
  gtk_widget_set_hexpand (widget, column > 0 && !ADW_IS_BIN (widget));
  gtk_grid_attach (list->widget, widget, column, row, 1, 1);
  g_ptr_array_add (widgets, widget);
}

/* The menu shows and hides itself, so the list needs something else to hide. */
static GtkWidget *
new_menu_cell (SortieDraftCard *card, const char *item)
{
  return g_object_new (ADW_TYPE_BIN, "child", sortie_item_menu_new (card, item), "halign",
                       GTK_ALIGN_CENTER, NULL);
}

static void
make_row (SortieSpot *list, const char *item, GPtrArray *widgets)
{
  g_autoptr (GPtrArray) values = get_values (list->card, item);
  int row = sortie_path_index (item) + 1;

  if (sortie_report_items_are_named (sortie_draft_card_get_kind (list->card), list->path))
    attach (list, widgets, new_caption (list->card, item, NULL, 0), 0, row);

  for (int i = 0; i < (int)values->len; i++)
    {
      if (row == 1)
        attach (list, widgets,
                new_caption (list->card, values->pdata[i], "caption dim-label", 0.5F), i + 1, 0);

      attach (list, widgets, sortie_cell_new (list->card, values->pdata[i]), i + 1, row);
    }

  attach (list, widgets, new_menu_cell (list->card, item), (int)values->len + 1, row);
}

static void
make_column (SortieSpot *list, const char *item, GPtrArray *widgets)
{
  g_autoptr (GPtrArray) values = get_values (list->card, item);
  g_autofree char *section = g_strdup (item);
  int column = sortie_path_index (item) + 1;
  int row = 1;
  gboolean fixed = sortie_list_is_fixed (list->field);
  gboolean named =
      fixed || sortie_report_items_are_named (sortie_draft_card_get_kind (list->card), list->path);

  attach (list, widgets,
          named ? new_caption (list->card, item, "caption dim-label", 0.5F)
                : new_menu_cell (list->card, item),
          column, 0);

  for (guint i = 0; i < values->len; i++, row++)
    {
      g_autofree char *parent = sortie_path_parent (values->pdata[i]);

      if (!g_str_equal (parent, section))
        {
          if (column == 1)
            gtk_grid_attach (list->widget, new_caption (list->card, parent, "heading", 0), 0, row,
                             MOST_COLUMNS, 1);

          g_free (section);
          section = g_steal_pointer (&parent);
          row++;
        }

      if (column == 1)
        attach (list, widgets, new_caption (list->card, values->pdata[i], "small", 0), 0, row);

      attach (list, widgets, sortie_cell_new (list->card, values->pdata[i]), column, row);
    }

  if (fixed ? column > list->field->capacity : named)
    attach (list, widgets, new_menu_cell (list->card, item), column, row);
}

GtkWidget *
sortie_grid_new (SortieDraftCard *card, const char *path)
{
  g_autofree char *first = sortie_path_item (path, 0);
  g_autoptr (GPtrArray) values = get_values (card, first);

  if (values->len == 0)
    return NULL;

  gboolean by_columns = values->len > MOST_COLUMNS
                        && sortie_draft_card_find_field (card, path)->capacity <= MOST_COLUMNS;
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                      "vscrollbar-policy", GTK_POLICY_NEVER, NULL);

  gtk_widget_add_css_class (grid, "form-grid");
  sortie_items_follow (grid, card, path, by_columns ? make_column : make_row);
  g_object_bind_property (grid, "visible", scroller, "visible", G_BINDING_SYNC_CREATE);

  return scroller;
}
