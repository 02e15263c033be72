#include "app/editor/table/cell-editor.h"

#include <glib/gi18n.h>

#include "app/editor/table/cell-text.h"
#include "app/widgets.h"
#include "files/cell.h"
#include "files/translation.h"
#include "leader/cards.h"
#include "report/labels.h"

#define VALUE_KEY "sortie-value"
#define SPACING 6
#define MAX_CHOICES_HEIGHT 220
#define NOTE_CHARS 36

struct _SortieCellEditor
{
  GtkPopover parent;

  GPtrArray *cards;
  const SortieCardColumn *column;
  GtkWidget *entry; /* either this */
  GtkWidget *flags; /* or this box of check buttons, or a list of choices */
  GtkWidget *problem;
  GtkWidget *first_focus;
  gboolean is_typing;
};

G_DEFINE_FINAL_TYPE (SortieCellEditor, sortie_cell_editor, GTK_TYPE_POPOVER)

static SortieDraft *
get_draft (SortieCellEditor *self)
{
  return sortie_draft_card_get_draft (self->cards->pdata[0]);
}

/* Only a plain text is edited in translation. A list is edited in the pack's own words. */
static gboolean
is_text (SortieCellEditor *self)
{
  return self->column->field->type == SORTIE_FIELD_TEXT;
}

static void
set_all (SortieCellEditor *self, const char *text)
{
  g_autoptr (SortieCellEditor) kept = g_object_ref (self);
  g_autofree char *cause = NULL;

  sortie_draft_end_typing (get_draft (self));
  sortie_draft_begin_group (get_draft (self));

  /* Whether a text can be understood does not depend on the card, so it fails for the first. */
  for (guint i = 0; i < self->cards->len && cause == NULL; i++)
    cause = sortie_cell_set (self->cards->pdata[i], self->column, text);

  sortie_draft_end_group (get_draft (self));
  sortie_draft_end_typing (get_draft (self));

  gtk_label_set_text (GTK_LABEL (kept->problem), cause != NULL ? cause : "");
  gtk_widget_set_visible (kept->problem, cause != NULL);

  if (cause == NULL)
    gtk_popover_popdown (GTK_POPOVER (kept));
}

static void
confirm (SortieCellEditor *self)
{
  g_autoptr (GString) text =
      g_string_new (self->entry != NULL ? gtk_editable_get_text (GTK_EDITABLE (self->entry)) : "");

  for (GtkWidget *check = self->flags != NULL ? gtk_widget_get_first_child (self->flags) : NULL;
       check != NULL; check = gtk_widget_get_next_sibling (check))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      g_string_append_printf (text, " %s", (char *)g_object_get_data (G_OBJECT (check), VALUE_KEY));

  g_autofree char *value = is_text (self) ? sortie_draft_card_untranslate (
                               self->cards->pdata[0], self->column->path, g_strstrip (text->str))
                                          : g_strdup (g_strstrip (text->str));

  set_all (self, value);
}

static void
choose (SortieCellEditor *self, GtkListBoxRow *row)
{
  set_all (self, g_object_get_data (G_OBJECT (row), VALUE_KEY));
}

/* The values to pick from; none where the value is typed. */
static GStrv
list_choices (SortieCellEditor *self)
{
  const SortieField *field = self->column->field;
  const SortieKind *kind = field->capacity == 0 ? field->kind : NULL;
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  if (field->type == SORTIE_FIELD_BOOL)
    g_strv_builder_add_many (choices, "true", "false", NULL);

  for (int i = 0; kind != NULL && i < kind->n_terms; i++)
    if (sortie_rules_have (self->column->rules, kind->terms[i].only))
      g_strv_builder_add (choices, kind->terms[i].id);

  if (kind != NULL && kind->layout != NULL)
    {
      GListModel *cards = sortie_draft_get_cards (get_draft (self), kind);

      if (!field->required)
        g_strv_builder_add (choices, "");

      for (guint i = 0; i < g_list_model_get_n_items (cards); i++)
        {
          g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, i);

          g_strv_builder_add (choices, sortie_draft_card_get_id (card));
        }
    }

  return g_strv_builder_end (choices);
}

static GtkWidget *
make_choices (SortieCellEditor *self, GStrv choices, const char *cell)
{
  gboolean flags = self->column->field->type == SORTIE_FIELD_FLAGS;
  g_auto (GStrv) chosen = g_strsplit (cell, " ", -1);
  GtkWidget *list = flags ? gtk_box_new (GTK_ORIENTATION_VERTICAL, 0) : gtk_list_box_new ();

  for (int i = 0; choices[i] != NULL; i++)
    {
      g_autofree char *name =
          *choices[i] != '\0' ? sortie_describe_cell (get_draft (self), self->column, choices[i])
                              : g_strdup (C_ ("no card", "None"));
      gboolean is_chosen = g_strv_contains ((const char *const *)chosen, choices[i]);
      GtkWidget *item = flags ? gtk_check_button_new_with_label (name) : gtk_list_box_row_new ();

      g_object_set_data_full (G_OBJECT (item), VALUE_KEY, g_strdup (choices[i]), g_free);
      gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);

      if (i == 0 || (is_chosen && !flags))
        self->first_focus = item;

      if (flags)
        {
          gtk_check_button_set_active (GTK_CHECK_BUTTON (item), is_chosen);
          gtk_box_append (GTK_BOX (list), item);
        }
      else
        {
          gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (item), sortie_label_new (name, NULL));
          gtk_list_box_append (GTK_LIST_BOX (list), item);
        }
    }

  if (flags)
    {
      self->flags = list;
    }
  else
    {
      gtk_widget_add_css_class (list, "navigation-sidebar");
      gtk_list_box_select_row (GTK_LIST_BOX (list), GTK_LIST_BOX_ROW (self->first_focus));
      g_signal_connect_swapped (list, "row-activated", G_CALLBACK (choose), self);
    }

  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
      TRUE, "max-content-height", MAX_CHOICES_HEIGHT, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL), NULL);
}

/* How to type a value of @field; NULL where that needs no telling. */
static char *
describe_format (const SortieField *field)
{
  if (field->layout == &sortie_effect_layout)
    /* Translators: Keep the example as it is. */
    return g_strdup (_ ("Effects, for example: so +2; stress +1 who=flight"));
  if (field->type == SORTIE_FIELD_RECORD)
    return g_strdup (_ ("Items with semicolons between them, and their parts as name=value"));
  if (field->type == SORTIE_FIELD_INT || field->type == SORTIE_FIELD_DECIMAL)
    return g_strdup_printf (field->capacity > 0
                                ? _ ("Numbers from %1$d to %2$d, with spaces between them")
                                : _ ("From %1$d to %2$d"),
                            field->min, field->max);

  return field->capacity > 0 ? g_strdup (_ ("IDs, with spaces between them")) : NULL;
}

static GtkWidget *
add_note (GtkBox *box, const char *text, const char *css_classes)
{
  GtkWidget *note = sortie_paragraph_new (text != NULL ? text : "", css_classes);

  gtk_label_set_max_width_chars (GTK_LABEL (note), NOTE_CHARS);
  gtk_widget_set_visible (note, text != NULL);
  gtk_box_append (box, note);

  return note;
}

static void
add_entry (SortieCellEditor *self, GtkBox *box, const char *title, const char *text)
{
  const SortieField *field = self->column->field;
  g_autofree char *format = describe_format (field);

  self->entry = self->first_focus = gtk_entry_new ();
  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (confirm), self);

  if (field->type != SORTIE_FIELD_INT)
    gtk_editable_set_width_chars (GTK_EDITABLE (self->entry), NOTE_CHARS);

  gtk_box_append (box, self->entry);
  add_note (box, format, "caption dim-label");
}

GtkWidget *
sortie_cell_editor_new (GPtrArray *cards, const SortieCardColumn *column, const char *typed)
{
  SortieCellEditor *self = g_object_new (SORTIE_TYPE_CELL_EDITOR, NULL);
  SortieDraftCard *first = cards->pdata[0];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));

  self->cards = g_ptr_array_ref (cards);
  self->column = column;
  self->is_typing = typed != NULL;

  g_auto (GStrv) choices = list_choices (self);
  g_autofree char *cell =
      is_text (self) ? sortie_cell_get_shown (first, column) : sortie_cell_get (first, column);
  g_autofree char *title = sortie_report_path (sortie_draft_card_get_kind (first), column->path);
  g_autofree char *whose =
      cards->len == 1
          ? g_strdup (sortie_draft_card_get_name (first))
          : g_strdup_printf (ngettext ("For %u card", "For %u cards", cards->len), cards->len);

  add_note (box, title, "heading");
  add_note (box, whose, "caption dim-label");

  if (choices[0] != NULL)
    gtk_box_append (box, make_choices (self, choices, cell));
  else
    add_entry (self, box, title, typed != NULL ? typed : cell);

  self->problem =
      add_note (box, cards->len == 1 ? sortie_draft_card_get_fault (first, column->path) : NULL,
                "caption error");

  if (self->entry != NULL || self->flags != NULL)
    {
      GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Set"));

      gtk_widget_add_css_class (button, "suggested-action");
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (confirm), self);
      gtk_box_append (box, button);
    }

  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (box));

  return GTK_WIDGET (self);
}

static void
sortie_cell_editor_show (GtkWidget *widget)
{
  SortieCellEditor *self = SORTIE_CELL_EDITOR (widget);

  GTK_WIDGET_CLASS (sortie_cell_editor_parent_class)->show (widget);
  gtk_widget_grab_focus (self->first_focus);

  if (self->entry != NULL && self->is_typing)
    gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

static void
sortie_cell_editor_finalize (GObject *object)
{
  g_ptr_array_unref (SORTIE_CELL_EDITOR (object)->cards);

  G_OBJECT_CLASS (sortie_cell_editor_parent_class)->finalize (object);
}

static void
sortie_cell_editor_class_init (SortieCellEditorClass *editor_class)
{
  G_OBJECT_CLASS (editor_class)->finalize = sortie_cell_editor_finalize;
  GTK_WIDGET_CLASS (editor_class)->show = sortie_cell_editor_show;
}

static void
sortie_cell_editor_init (SortieCellEditor *self)
{
}
