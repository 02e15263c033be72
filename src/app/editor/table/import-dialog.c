#include "app/editor/table/import-dialog.h"

#include <glib/gi18n.h>

#include "app/editor/table/cell-text.h"
#include "app/widgets.h"
#include "files/import.h"
#include "report/labels.h"

#define MOST_LISTED_CHANGES 8

struct _SortieImportDialog
{
  AdwWindow parent;

  SortieDraft *draft;
  const SortieKind *kind;
  char *path;
  SortieImport *import; /* NULL if the file cannot be read */

  AdwWindowTitle *title;
  GtkWidget *import_button;
  GtkWidget *reload_button;
  AdwBin *preview;
};

G_DEFINE_FINAL_TYPE (SortieImportDialog, sortie_import_dialog, ADW_TYPE_WINDOW)

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title, const char *description)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

  adw_preferences_page_add (page, group);

  return group;
}

/* Both texts are plain. */
static void
add_row (AdwPreferencesGroup *group, const char *title, const char *details)
{
  g_autofree char *name = g_strdup_printf ("%s: %s", title, details);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   3, "margin-start", 12, "margin-end", 12, "margin-top", 8,
                                   "margin-bottom", 8, NULL);
  GtkWidget *row =
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", lines, NULL);

  gtk_box_append (GTK_BOX (lines), sortie_paragraph_new (title, "heading"));
  gtk_box_append (GTK_BOX (lines), sortie_paragraph_new (details, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  adw_preferences_group_add (group, row);
}

static char *
quote_cell (SortieImportDialog *self, const SortieCardColumn *column, const char *cell)
{
  g_autofree char *text = sortie_describe_cell (self->draft, column, cell);

  return g_strdup (*text != '\0' ? sortie_excerpt (text).text : _ ("(empty)"));
}

static char *
describe_changes (SortieImportDialog *self, const GArray *changes)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < MIN (changes->len, MOST_LISTED_CHANGES); i++)
    {
      const SortieImportChange *change = &g_array_index (changes, SortieImportChange, i);
      g_autofree char *field = sortie_report_path (self->kind, change->column->path);
      g_autofree char *before = quote_cell (self, change->column, change->before);
      g_autofree char *after = quote_cell (self, change->column, change->after);

      g_string_append (lines, i > 0 ? "\n" : "");
      /* Translators: The name of a field, its old value and its new one. */
      g_string_append_printf (lines, _ ("%1$s: %2$s → %3$s"), field, before, after);
    }

  if (changes->len > MOST_LISTED_CHANGES)
    g_string_append_printf (
        g_string_append_c (lines, '\n'),
        ngettext ("And %u more change", "And %u more changes", changes->len - MOST_LISTED_CHANGES),
        changes->len - MOST_LISTED_CHANGES);

  return g_string_free (lines, FALSE);
}

/* Takes over @heading. */
static void
list_cards (SortieImportDialog *self,
            AdwPreferencesPage *page,
            SortieImportOutcome outcome,
            char *heading)
{
  g_autofree char *title = heading;
  g_autoptr (GString) names = g_string_new (NULL);
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < self->import->cards->len; i++)
    {
      const SortieImportCard *card = &g_array_index (self->import->cards, SortieImportCard, i);

      if (card->outcome != outcome)
        continue;
      if (group == NULL)
        group = add_group (page, title, NULL);

      g_autofree char *details = outcome == SORTIE_IMPORT_CHANGED
                                     ? describe_changes (self, card->changes)
                                     : g_strdup_printf (_ ("Row %u"), card->row + 1);

      if (outcome == SORTIE_IMPORT_UNCHANGED)
        sortie_choices_add (names, card->name);
      else
        add_row (group, card->name, details);
    }

  if (names->len > 0)
    adw_preferences_group_add (group, sortie_paragraph_new (names->str, "dim-label"));
}

static GtkWidget *
show_cards (SortieImportDialog *self)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  int n_new = sortie_import_count (self->import, SORTIE_IMPORT_NEW);
  int n_changed = sortie_import_count (self->import, SORTIE_IMPORT_CHANGED);
  int n_same = sortie_import_count (self->import, SORTIE_IMPORT_UNCHANGED);

  list_cards (self, page, SORTIE_IMPORT_NEW,
              g_strdup_printf (ngettext ("%d New Card", "%d New Cards", n_new), n_new));
  list_cards (
      self, page, SORTIE_IMPORT_CHANGED,
      g_strdup_printf (ngettext ("%d Changed Card", "%d Changed Cards", n_changed), n_changed));
  list_cards (
      self, page, SORTIE_IMPORT_UNCHANGED,
      g_strdup_printf (ngettext ("%d Unchanged Card", "%d Unchanged Cards", n_same), n_same));
  gtk_widget_set_sensitive (self->import_button, n_new + n_changed > 0);

  return GTK_WIDGET (page);
}

static GtkWidget *
show_faults (const GArray *faults)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group =
      add_group (page, _ ("Nothing Can Be Imported Yet"),
                 _ ("Correct these in the spreadsheet, save it, and choose Reload."));

  for (guint i = 0; i < faults->len; i++)
    add_row (group, g_array_index (faults, SortieImportFault, i).place,
             g_array_index (faults, SortieImportFault, i).message);

  return GTK_WIDGET (page);
}

static GtkWidget *
show_status (const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title", title,
                       "description", markup, NULL);
}

static void
load (SortieImportDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieCsv) csv = sortie_csv_load (self->path, &error);
  GtkWidget *preview;

  g_clear_pointer (&self->import, sortie_import_free);
  self->import = csv != NULL ? sortie_import_new (self->draft, self->kind, csv) : NULL;
  gtk_widget_set_sensitive (self->import_button, FALSE);

  if (self->import == NULL)
    preview = show_status (_ ("Cannot Read the File"), error->message);
  else if (self->import->faults->len > 0)
    preview = show_faults (self->import->faults);
  else if (self->import->cards->len == 0)
    preview =
        show_status (_ ("No Cards"), _ ("The file names its columns, but has no rows below them."));
  else
    preview = show_cards (self);

  adw_bin_set_child (self->preview, preview);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_widget_get_sensitive (self->import_button)
                                               ? self->import_button
                                               : self->reload_button);
}

static void
apply (SortieImportDialog *self)
{
  sortie_draft_end_typing (self->draft);
  sortie_import_apply (self->import, self->draft);
  sortie_draft_end_typing (self->draft);
  gtk_window_close (GTK_WINDOW (self));
}

GtkWindow *
sortie_import_dialog_new (GtkWindow *parent,
                          SortieDraft *draft,
                          const SortieKind *kind,
                          const char *path)
{
  SortieImportDialog *self =
      g_object_new (SORTIE_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *name = g_filename_display_basename (path);

  self->draft = g_object_ref (draft);
  self->kind = kind;
  self->path = g_strdup (path);
  adw_window_title_set_subtitle (self->title, name);
  load (self);

  return GTK_WINDOW (self);
}

static void
sortie_import_dialog_finalize (GObject *object)
{
  SortieImportDialog *self = SORTIE_IMPORT_DIALOG (object);

  g_clear_pointer (&self->import, sortie_import_free);
  g_object_unref (self->draft);
  g_free (self->path);

  G_OBJECT_CLASS (sortie_import_dialog_parent_class)->finalize (object);
}

static void
sortie_import_dialog_class_init (SortieImportDialogClass *dialog_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (dialog_class);

  G_OBJECT_CLASS (dialog_class)->finalize = sortie_import_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, SortieImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, SortieImportDialog, reload_button);
  gtk_widget_class_bind_template_child (widget_class, SortieImportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, load);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sortie_import_dialog_init (SortieImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
