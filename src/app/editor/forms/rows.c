#include "app/editor/forms/rows.h"

#include <glib/gi18n.h>

#include "app/column.h"
#include "app/editor/forms/choices.h"
#include "app/editor/forms/controls.h"
#include "app/editor/forms/effect-editor.h"
#include "app/editor/forms/grids.h"
#include "app/editor/forms/items.h"
#include "app/leader/card-text.h"
#include "app/widgets.h"
#include "files/translation.h"
#include "report/labels.h"

/* What is larger stands under its row's title, and not beside it. */
#define CHIPS_BESIDE 2
#define PIXELS_BESIDE 240

/* A record with a card to pick and more fields than this is too wide for a table. */
#define WIDEST_RECORD 3

static GtkBox *
new_box (GtkOrientation orientation, int spacing, const char *style)
{
  GtkWidget *box = orientation == GTK_ORIENTATION_VERTICAL ? sortie_column_new (spacing)
                                                           : gtk_box_new (orientation, spacing);

  if (style != NULL)
    gtk_widget_add_css_class (box, style);

  return GTK_BOX (box);
}

static GtkWidget *
new_titles (const char *title, const char *style, const char *explanation)
{
  GtkBox *titles = new_box (GTK_ORIENTATION_VERTICAL, 1, NULL);

  g_object_set (titles, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (titles, sortie_paragraph_new (title, style));
  if (explanation != NULL)
    gtk_box_append (titles, sortie_paragraph_new (explanation, "caption dim-label"));

  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (titles)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    g_object_set (label, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 16, NULL);

  return GTK_WIDGET (titles);
}

GtkBox *
sortie_page_add_group (GtkBox *page, const char *title, const char *explanation)
{
  GtkBox *section = new_box (GTK_ORIENTATION_VERTICAL, 8, NULL);
  GtkBox *group = new_box (GTK_ORIENTATION_VERTICAL, 0, "form-group");

  gtk_widget_add_css_class (GTK_WIDGET (group), "card");
  gtk_widget_set_overflow (GTK_WIDGET (group), GTK_OVERFLOW_HIDDEN);
  if (title != NULL)
    gtk_box_append (section, new_titles (title, "heading", explanation));

  gtk_box_append (section, GTK_WIDGET (group));
  gtk_box_append (page, GTK_WIDGET (section));

  return group;
}

/* Any part may be NULL. */
typedef struct
{
  const char *title;
  const char *explanation;
  GtkWidget *beside;
  GtkWidget *under;
  GtkWidget *fault;
} Row;

static GtkWidget *
add_row (GtkBox *group, const Row *parts)
{
  GtkBox *row = new_box (GTK_ORIENTATION_VERTICAL, 6, "form-row");

  if (parts->title != NULL || parts->beside != NULL)
    {
      GtkBox *line = new_box (GTK_ORIENTATION_HORIZONTAL, 12, NULL);

      if (parts->title != NULL)
        gtk_box_append (line, new_titles (parts->title, NULL, parts->explanation));
      if (parts->beside != NULL)
        {
          gtk_widget_set_valign (parts->beside, GTK_ALIGN_CENTER);
          gtk_box_append (line, parts->beside);
        }

      gtk_box_append (row, GTK_WIDGET (line));
    }

  if (parts->under != NULL)
    gtk_box_append (row, parts->under);
  if (parts->fault != NULL)
    gtk_box_append (row, parts->fault);

  gtk_box_append (group, GTK_WIDGET (row));

  return GTK_WIDGET (row);
}

static gboolean
fits_beside (GtkWidget *cells)
{
  int width;

  gtk_widget_measure (cells, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);

  return width <= PIXELS_BESIDE;
}

static GtkWidget *
add_plain_row (GtkBox *group,
               SortieDraftCard *card,
               const char *path,
               const char *title,
               const char *explanation)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  Row row = { title, explanation, .fault = sortie_fault_label_new (card, path, TRUE) };

  if (field->prose)
    row.under = sortie_prose_new (card, path);
  else if (field->type != SORTIE_FIELD_RECORD && field->type != SORTIE_FIELD_FLAGS
           && field->capacity == 0)
    row.beside = sortie_control_new (card, path);
  else if (sortie_field_is_compact (card, path))
    {
      GtkWidget *cells = sortie_cells_new (card, path);

      *(fits_beside (cells) ? &row.beside : &row.under) = cells;
    }
  else if (sortie_field_has_choices (field))
    {
      row.beside = sortie_adder_new (card, path);
      row.under = sortie_tokens_new (card, path);
    }
  else
    {
      gboolean is_short = field->type == SORTIE_FIELD_INT || field->kind->n_terms <= CHIPS_BESIDE;

      *(is_short ? &row.beside : &row.under) = sortie_chips_new (card, path);
    }

  return add_row (group, &row);
}

/* Most cards leave most lists of effects empty, and an empty one has no use for a title. */
static void
show_title_if_used (SortieSpot *spot)
{
  g_autofree char *list = sortie_path_parent (spot->path);

  gtk_widget_set_visible (spot->widget, sortie_draft_card_find_field (spot->card, list)->required
                                            || sortie_draft_card_count (spot->card, list) > 0
                                            || gtk_widget_get_state_flags (spot->widget)
                                                   & GTK_STATE_FLAG_FOCUS_WITHIN);
}

static void
add_record (GtkBox *group, SortieDraftCard *card, const char *path)
{
  const SortieField *record = sortie_draft_card_find_field (card, path);
  SortieForm form = sortie_record_form (card, record);

  for (int i = 0; i < form.n_fields; i++)
    {
      const SortieField *field = form.fields[i];
      g_autofree char *part = g_strjoin ("/", path, field->name, NULL);

      sortie_group_add_field (group, card, part,
                              form.n_fields == 1 || field->layout == &sortie_effect_layout);

      GtkWidget *row = gtk_widget_get_last_child (GTK_WIDGET (group));

      if (record->layout == &sortie_effect_layout)
        sortie_effect_follow_kind (row, card, part);
      else if (record->layout == &sortie_effects_layout && field->type == SORTIE_FIELD_TEXT)
        sortie_spot_attach (row, card, part, SORTIE_SPOT_DISPLAY, show_title_if_used);
    }

  gtk_box_append (group, sortie_fault_label_new (card, path, FALSE));
}

/* NULL if there is nothing to say of it. */
static char *
summarize_field (SortieDraftCard *card, const char *path)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  const char *label = sortie_report_field (sortie_draft_card_get_kind (card), path);
  int count = sortie_draft_card_count (card, path);

  if (count == 0)
    return NULL;

  if (field->layout == &sortie_effect_layout)
    {
      GString *sentences = g_string_new (NULL);

      for (int i = 0; i < count; i++)
        {
          g_autofree char *effect = sortie_path_item (path, i);
          g_autofree char *sentence = sortie_effect_path_describe (card, effect);

          g_string_append_printf (sentences, i > 0 ? " %s" : "%s", sentence);
        }

      return g_string_free (sentences, FALSE);
    }

  g_autofree char *value = field->capacity > 0 ? g_strdup_printf ("%d", count)
                                               : sortie_draft_card_get_shown (card, path);

  if (field->type == SORTIE_FIELD_BOOL)
    return g_strcmp0 (value, "true") == 0 ? g_strdup (label) : NULL;
  if (field->capacity == 0 && sortie_field_has_choices (field))
    return sortie_choices_name (card, path, NULL);
  if (field->type == SORTIE_FIELD_TEXT || value == NULL)
    return g_steal_pointer (&value);

  /* Translators: the name of a field, and its value. */
  return g_strdup_printf (C_ ("value", "%1$s: %2$s"), label, value);
}

static void
show_summary (SortieSpot *spot)
{
  if (spot->field->layout == &sortie_effect_layout)
    {
      sortie_label_take_text (spot->widget, sortie_effect_path_describe (spot->card, spot->path));
      return;
    }

  SortieForm form = sortie_record_form (spot->card, spot->field);
  GString *line = g_string_new (NULL);

  for (int i = 0; i < form.n_fields; i++)
    {
      g_autofree char *part = g_strjoin ("/", spot->path, form.fields[i]->name, NULL);

      sortie_text_append (line, summarize_field (spot->card, part));
    }

  sortie_label_take_or_hide (spot->widget, g_string_free (line, FALSE));
}

/* A campaign has hundreds of folded fields, so they are made when they are first shown. */
static void
on_fold_toggled (GtkToggleButton *toggle, GtkBox *body)
{
  SortieSpot *spot = sortie_spot_of (toggle);
  gboolean open = gtk_toggle_button_get_active (toggle);

  if (gtk_widget_get_first_child (GTK_WIDGET (body)) == NULL)
    add_record (body, spot->card, spot->path);

  gtk_widget_set_visible (GTK_WIDGET (body), open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
}

static GtkWidget *
new_fold_toggle (SortieDraftCard *card, const char *item, gboolean is_effect)
{
  GtkBox *face = new_box (GTK_ORIENTATION_HORIZONTAL, 9, NULL);
  GtkBox *titles = new_box (GTK_ORIENTATION_VERTICAL, 1, NULL);
  GtkWidget *summary = sortie_paragraph_new (NULL, is_effect ? NULL : "caption dim-label");
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE,
                                    "hexpand", TRUE, NULL);
  g_autofree char *name = sortie_path_name (card, item);

  if (!is_effect)
    gtk_box_append (titles, sortie_label_new (name, NULL));

  gtk_widget_set_valign (GTK_WIDGET (titles), GTK_ALIGN_CENTER);
  gtk_box_append (titles, summary);
  gtk_box_append (face, sortie_icon_new ("pan-end-symbolic"));
  gtk_box_append (face, GTK_WIDGET (titles));
  sortie_spot_attach (summary, card, item, SORTIE_SPOT_DISPLAY, show_summary);
  sortie_spot_attach (toggle, card, item, SORTIE_SPOT_FOLD, NULL);
  sortie_spot_label (toggle, card, item);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  summary, NULL, -1);

  return toggle;
}

static void
make_fold (SortieSpot *list, const char *item, GPtrArray *widgets)
{
  GtkBox *fold = new_box (GTK_ORIENTATION_VERTICAL, 0, "form-fold");
  GtkBox *head = new_box (GTK_ORIENTATION_HORIZONTAL, 0, "form-fold-head");
  GtkBox *body = new_box (GTK_ORIENTATION_VERTICAL, 0, "form-fold-body");
  GtkWidget *toggle =
      new_fold_toggle (list->card, item, list->field->layout == &sortie_effect_layout);
  GtkWidget *faults =
      g_object_new (ADW_TYPE_BIN, "child", sortie_fault_label_new (list->card, item, TRUE), NULL);

  /* While it is open, each field tells its own. */
  g_object_bind_property (toggle, "active", faults, "visible", G_BINDING_INVERT_BOOLEAN);
  gtk_widget_set_visible (GTK_WIDGET (body), FALSE);
  g_signal_connect (toggle, "toggled", G_CALLBACK (on_fold_toggled), body);

  gtk_box_append (head, toggle);
  gtk_box_append (head, sortie_item_menu_new (list->card, item));
  gtk_box_append (fold, GTK_WIDGET (head));
  gtk_box_append (fold, faults);
  gtk_box_append (fold, GTK_WIDGET (body));
  gtk_box_append (list->widget, GTK_WIDGET (fold));
  g_ptr_array_add (widgets, fold);
}

/* How many items the list should have. In Zero Leader, only an ace does without a pilot's levels.
 */
static int
count_usual_items (SortieDraftCard *card, const char *path)
{
  const SortieField *list = sortie_draft_card_find_field (card, path);

  return g_str_equal (path, "level") && sortie_draft_card_count (card, path) == list->capacity
             ? list->capacity
             : list->min_count;
}

static gboolean
suits_table (SortieDraftCard *card, const char *path)
{
  const SortieField *list = sortie_draft_card_find_field (card, path);
  SortieForm form = sortie_record_form (card, list);

  if (count_usual_items (card, path) == list->capacity)
    return TRUE;

  for (int i = 0; i < form.n_fields; i++)
    {
      g_autofree char *part = g_strjoin ("/", path, "0", form.fields[i]->name, NULL);

      if (!sortie_field_is_compact (card, part)
          || (form.fields[i]->type == SORTIE_FIELD_CARD && form.n_fields > WIDEST_RECORD))
        return FALSE;
    }

  return TRUE;
}

/* What is too large for a cell follows the table, in a row for each item. */
static void
add_table (GtkBox *group, SortieDraftCard *card, const char *path)
{
  const SortieField *list = sortie_draft_card_find_field (card, path);
  SortieForm form = sortie_record_form (card, list);
  GtkWidget *grid = sortie_grid_new (card, path);

  if (grid != NULL)
    g_object_bind_property (grid, "visible", add_row (group, &(Row){ .under = grid }), "visible",
                            G_BINDING_SYNC_CREATE);

  gtk_box_append (group, sortie_fault_label_new (card, path, grid != NULL));

  for (int i = 0; i < form.n_fields; i++)
    for (int index = 0; index < count_usual_items (card, path); index++)
      {
        g_autofree char *item = sortie_path_item (path, index);
        g_autofree char *part = g_strjoin ("/", item, form.fields[i]->name, NULL);

        if (sortie_field_is_compact (card, part))
          break;

        g_autofree char *item_name = sortie_path_name (card, item);
        g_autofree char *field_name = grid != NULL ? sortie_path_name (card, part) : NULL;
        g_autofree char *title = g_strjoin (" › ", item_name, field_name, NULL);

        add_plain_row (group, card, part, title, NULL);
      }
}

static void
add_records (GtkBox *group, SortieDraftCard *card, const char *path)
{
  if (suits_table (card, path))
    add_table (group, card, path);
  else
    {
      GtkBox *folds = new_box (GTK_ORIENTATION_VERTICAL, 0, "form-folds");

      sortie_items_follow (folds, card, path, make_fold);
      gtk_box_append (group, GTK_WIDGET (folds));
      gtk_box_append (group, sortie_fault_label_new (card, path, FALSE));
    }

  if (!sortie_list_is_fixed (sortie_draft_card_find_field (card, path)))
    gtk_widget_add_css_class (add_row (group, &(Row){ .beside = sortie_adder_new (card, path) }),
                              "form-adder");
}

gboolean
sortie_field_is_large (SortieDraftCard *card, const char *path)
{
  return sortie_draft_card_find_field (card, path)->type == SORTIE_FIELD_RECORD
         && !sortie_field_is_compact (card, path);
}

void
sortie_group_add_field (GtkBox *group, SortieDraftCard *card, const char *path, gboolean headed)
{
  const SortieField *field = sortie_draft_card_find_field (card, path);
  const char *explanation = sortie_report_explain_field (sortie_draft_card_get_kind (card), path);
  g_autofree char *title = sortie_path_name (card, path);

  if (!sortie_field_is_large (card, path))
    {
      add_plain_row (group, card, path, title, explanation);
      return;
    }

  if (!headed)
    gtk_widget_add_css_class (add_row (group, &(Row){ title, explanation }), "form-heading");

  if (field->capacity > 0 && sortie_path_index (path) < 0)
    add_records (group, card, path);
  else
    add_record (group, card, path);
}
