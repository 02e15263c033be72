#include "app/editor/table/card-table.h"

#include <glib/gi18n.h>

#include "app/editor/table/card-grid.h"
#include "app/editor/table/import-dialog.h"
#include "app/help.h"
#include "app/save-chooser.h"
#include "app/widgets.h"
#include "files/export.h"
#include "report/labels.h"

struct _SortieCardTable
{
  GtkBox parent;

  SortieDraft *draft;
  const SortieKind *kind;
  GPtrArray *columns;
  GPtrArray *part_paths; /* for each choice of @parts; the first is empty */

  GtkWidget *search;
  GtkDropDown *parts;
  SortieCardGrid *grid;
};

G_DEFINE_FINAL_TYPE (SortieCardTable, sortie_card_table, GTK_TYPE_BOX)

/* A pilot has a hundred columns, so each item of a list is a part that is shown by itself. Returns
 * the item's path, or an empty one for the card's other columns. */
static char *
get_part (const SortieCardColumn *column)
{
  const char *slash = strchr (column->path, '/');
  const char *end = slash != NULL && g_ascii_isdigit (slash[1]) ? strchr (slash + 1, '/') : NULL;

  return end != NULL ? g_strndup (column->path, end - column->path) : g_strdup ("");
}

static void
show_part (SortieCardTable *self)
{
  const char *chosen = self->part_paths->pdata[gtk_drop_down_get_selected (self->parts)];
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  /* The first column is the id. A change to that reaches other cards, and is left to the form. */
  for (guint i = 1; i < self->columns->len; i++)
    {
      SortieCardColumn *column = self->columns->pdata[i];
      g_autofree char *part = get_part (column);

      if (g_str_equal (part, chosen) || g_str_equal (column->path, "name"))
        g_ptr_array_add (shown, column);
    }

  sortie_card_grid_set_columns (self->grid, shown, *chosen != '\0' ? chosen : NULL);
}

static void
list_parts (SortieCardTable *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < self->columns->len; i++)
    {
      g_autofree char *part = get_part (self->columns->pdata[i]);

      if (g_ptr_array_find_with_equal_func (self->part_paths, part, g_str_equal, NULL))
        continue;

      gtk_string_list_take (names, *part != '\0' ? sortie_report_path (self->kind, part)
                                                 : g_strdup (C_ ("columns", "General")));
      g_ptr_array_add (self->part_paths, g_steal_pointer (&part));
    }

  gtk_drop_down_set_model (self->parts, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (self->parts), self->part_paths->len > 1);
  g_signal_connect_swapped (self->parts, "notify::selected", G_CALLBACK (show_part), self);
}

static void
edit (SortieCardTable *self)
{
  sortie_card_grid_edit (self->grid);
}

static void
sort (SortieCardTable *self)
{
  sortie_card_grid_sort (self->grid);
}

static void
import_file (GtkWidget *widget, const char *path)
{
  SortieCardTable *self = SORTIE_CARD_TABLE (widget);

  gtk_window_present (sortie_import_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)),
                                                self->draft, self->kind, path));
}

static void
export_file (GtkWidget *widget, const char *path)
{
  SortieCardTable *self = SORTIE_CARD_TABLE (widget);
  GListModel *rows = sortie_card_grid_get_rows (self->grid);
  guint n_rows = g_list_model_get_n_items (rows);
  g_autoptr (GBytes) csv =
      sortie_export_cards (sortie_draft_get_rules (self->draft), self->kind, rows);
  g_autofree char *done =
      g_strdup_printf (ngettext ("%u card exported", "%u cards exported", n_rows), n_rows);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (path, g_bytes_get_data (csv, NULL), (gssize)g_bytes_get_size (csv), &error);
  sortie_toast_show (ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)),
                     error != NULL ? error->message : done);
}

static const SortieFileKind csv_files = { N_ ("Spreadsheets (CSV)"), { "csv", "tsv", "txt" } };

static void
choose_import (SortieCardTable *self)
{
  sortie_choose_file_to_open (GTK_WIDGET (self), _ ("Import Cards"), &csv_files, import_file);
}

static void
choose_export (SortieCardTable *self)
{
  sortie_choose_file_to_write (GTK_WIDGET (self), _ ("Export Cards"), &csv_files,
                               sortie_report_kinds (self->kind), export_file);
}

GtkWidget *
sortie_card_table_new (SortieDraft *draft, const SortieKind *kind)
{
  SortieCardTable *self = g_object_new (SORTIE_TYPE_CARD_TABLE, NULL);
  GListModel *cards = sortie_draft_get_cards (draft, kind);
  GtkStringFilter *filter =
      gtk_string_filter_new (gtk_property_expression_new (SORTIE_TYPE_DRAFT_CARD, NULL, "name"));
  g_autoptr (GtkFilterListModel) found =
      gtk_filter_list_model_new (g_object_ref (cards), GTK_FILTER (filter));

  self->draft = g_object_ref (draft);
  self->kind = kind;
  self->columns = sortie_columns_new (sortie_draft_get_rules (draft), kind);
  self->part_paths = g_ptr_array_new_with_free_func (g_free);
  self->grid = SORTIE_CARD_GRID (sortie_card_grid_new (draft, kind, G_LIST_MODEL (found)));

  sortie_columns_drop_unused (self->columns, cards);
  g_object_bind_property (self->search, "text", filter, "search", G_BINDING_DEFAULT);
  gtk_widget_set_vexpand (GTK_WIDGET (self->grid), TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
  list_parts (self);
  show_part (self);

  return GTK_WIDGET (self);
}

static void
sortie_card_table_finalize (GObject *object)
{
  SortieCardTable *self = SORTIE_CARD_TABLE (object);

  g_ptr_array_unref (self->part_paths);
  g_ptr_array_unref (self->columns);
  g_object_unref (self->draft);

  G_OBJECT_CLASS (sortie_card_table_parent_class)->finalize (object);
}

static void
sortie_card_table_class_init (SortieCardTableClass *table_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (table_class);

  G_OBJECT_CLASS (table_class)->finalize = sortie_card_table_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/card-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieCardTable, search);
  gtk_widget_class_bind_template_child (widget_class, SortieCardTable, parts);
  gtk_widget_class_bind_template_callback (widget_class, edit);
  gtk_widget_class_bind_template_callback (widget_class, sort);
  gtk_widget_class_bind_template_callback (widget_class, choose_import);
  gtk_widget_class_bind_template_callback (widget_class, choose_export);
}

static void
sortie_card_table_init (SortieCardTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_help_set_place (self, "spreadsheets");
}
