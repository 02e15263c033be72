#include "app/squadron/squadrons-page.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/save-chooser.h"
#include "app/shelf.h"
#include "app/sides.h"
#include "app/squadron/form-window.h"
#include "app/squadron/lineup-view.h"
#include "app/undo-toast.h"
#include "app/unsaved.h"
#include "app/user-packs.h"
#include "app/widgets.h"

struct _SortieSquadronsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkListBox *list;
  GtkBox *column;
  GtkWidget *banner;
  AdwBin *editor;

  GHashTable *libraries; /* by rules */
  GPtrArray *shelf;
  guint reload_source;
};

G_DEFINE_FINAL_TYPE (SortieSquadronsPage, sortie_squadrons_page, ADW_TYPE_BIN)

static const SortieFileKind squadron_files = { N_ ("Squadrons"),
                                               { SORTIE_SQUADRON_SUFFIX, "xml" } };

/* NULL, after telling why, if the game's cards cannot be read. */
static const SortieLibrary *
get_library (SortieSquadronsPage *self, const SortieRules *rules)
{
  SortieLibrary *library = g_hash_table_lookup (self->libraries, rules);
  g_autoptr (GError) error = NULL;

  if (library == NULL
      && (library = sortie_user_packs_load_library (sortie_user_packs_get_default (), rules, NULL,
                                                    &error))
             != NULL)
    g_hash_table_insert (self->libraries, (gpointer)rules, library);
  else if (error != NULL)
    sortie_show_message (GTK_WIDGET (self), _ ("Could Not Read the Cards"), error->message);

  return library;
}

static SortieShelved *
get_selected (SortieSquadronsPage *self)
{
  return self->shelf
      ->pdata[gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->list))];
}

static void
describe (GtkListBoxRow *row, const SortieShelved *shelved)
{
  const SortieLineup *lineup = &shelved->lineup;
  g_autofree char *file = g_filename_display_basename (shelved->path);
  g_autofree char *title = g_markup_escape_text (shelved->error == NULL ? lineup->name : file, -1);
  g_autofree char *details =
      shelved->error != NULL
          ? g_markup_escape_text (_ ("Cannot be read"), -1)
          /* Translators: %1$s is a game. */
          : g_markup_printf_escaped (
              ngettext ("%1$s · %2$d pilot", "%1$s · %2$d pilots", lineup->n_members),
              lineup->rules->title, lineup->n_members);

  g_object_set (row, "title", title, "subtitle", details, NULL);
}

static void
lineup_changed (SortieSquadronsPage *self, SortieLineupView *view)
{
  SortieShelved *shelved = get_selected (self);

  sortie_shelved_edit (shelved, sortie_lineup_view_get_lineup (view));
  describe (gtk_list_box_get_selected_row (self->list), shelved);
}

static void
row_selected (SortieSquadronsPage *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  const SortieShelved *shelved = get_selected (self);
  const SortieLibrary *library =
      shelved->error == NULL ? get_library (self, shelved->lineup.rules) : NULL;
  GtkWidget *view = NULL;

  if (library != NULL)
    {
      view = sortie_lineup_view_new (library, &shelved->lineup);
      g_signal_connect_object (view, "changed", G_CALLBACK (lineup_changed), self,
                               G_CONNECT_SWAPPED);
    }
  else if (shelved->error != NULL)
    {
      view = sortie_paragraph_new (shelved->error->message, "error squadron-hint");
    }

  adw_bin_set_child (self->editor, view);
  sortie_unsaved_banner_follow (self->banner, shelved->autosave);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "squadrons.duplicate", shelved->error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "squadrons.share", shelved->error == NULL);
}

static void reload (SortieSquadronsPage *self, const char *path);

static void
reload_in_place (SortieSquadronsPage *self)
{
  g_autofree char *path = gtk_list_box_get_selected_row (self->list) != NULL
                              ? g_strdup (get_selected (self)->path)
                              : NULL;

  reload (self, path);
}

static void
reload_when_idle (gpointer page)
{
  SORTIE_SQUADRONS_PAGE (page)->reload_source = 0;
  reload_in_place (page);
}

/* Both versions are then listed. It waits, since listing the shelf may itself be what saved. */
static void
squadron_moved (SortieSquadronsPage *self)
{
  if (self->reload_source == 0)
    self->reload_source = g_idle_add_once (reload_when_idle, self);
}

/* Selects the squadron at @path, or else the first. */
static void
reload (SortieSquadronsPage *self, const char *path)
{
  GtkListBoxRow *row;
  int selected = 0;

  adw_bin_set_child (self->editor, NULL);
  gtk_list_box_unselect_all (self->list);

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  g_clear_pointer (&self->shelf, g_ptr_array_unref);
  self->shelf = sortie_shelf_list ();

  for (guint i = 0; i < self->shelf->len; i++)
    {
      const SortieShelved *shelved = self->shelf->pdata[i];

      if (shelved->autosave != NULL)
        g_signal_connect_object (shelved->autosave, "moved", G_CALLBACK (squadron_moved), self,
                                 G_CONNECT_SWAPPED);

      row = GTK_LIST_BOX_ROW (adw_action_row_new ());
      describe (row, shelved);
      gtk_list_box_append (self->list, GTK_WIDGET (row));

      if (g_strcmp0 (path, shelved->path) == 0)
        selected = (int)i;
    }

  gtk_stack_set_visible_child_name (self->stack, self->shelf->len > 0 ? "squadrons" : "empty");
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, selected));
}

static void
edit (SortieSquadronsPage *self, const char *path)
{
  reload (self, path);
  gtk_widget_child_focus (GTK_WIDGET (self->editor), GTK_DIR_TAB_FORWARD);
}

static void
add (SortieSquadronsPage *self, const SortieLineup *lineup)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = sortie_shelf_add (lineup, &error);

  if (path != NULL)
    edit (self, path);
  else
    sortie_show_message (GTK_WIDGET (self), _ ("Could Not Save the Squadron"), error->message);
}

static void
new_activated (GtkWidget *widget, const char *name, GVariant *game)
{
  SortieSquadronsPage *self = SORTIE_SQUADRONS_PAGE (widget);
  const SortieRules *rules = sortie_find_rules (g_variant_get_string (game, NULL));
  const SortieLibrary *library = get_library (self, rules);

  if (library == NULL)
    return;

  g_autoptr (GPtrArray) sheets =
      sortie_list_solitaire_sheets (sortie_library_get_content (library, rules));
  const SortieSheet *sheet = sheets->pdata[0];

  add (self,
       &(SortieLineup){ rules, _ ("Squadron"), sheet->card.term.id, sheet->durations[0].length });
}

static void
duplicate_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  add (SORTIE_SQUADRONS_PAGE (widget), &get_selected (SORTIE_SQUADRONS_PAGE (widget))->lineup);
}

void
sortie_squadrons_page_open (GtkWidget *page, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *shelved = sortie_shelf_add_file (path, &error);

  if (shelved != NULL)
    edit (SORTIE_SQUADRONS_PAGE (page), shelved);
  else
    sortie_show_message (page, _ ("Could Not Open the Squadron"), error->message);
}

static void
open_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_choose_file_to_open (widget, _ ("Open a Squadron"), &squadron_files,
                              sortie_squadrons_page_open);
}

static void
share_chosen (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!sortie_lineup_write (&get_selected (SORTIE_SQUADRONS_PAGE (widget))->lineup, path, &error))
    sortie_show_message (widget, _ ("Could Not Save the Squadron"), error->message);
}

static void
share_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_choose_file_to_write (widget, _ ("Share the Squadron"), &squadron_files,
                               get_selected (SORTIE_SQUADRONS_PAGE (widget))->lineup.name,
                               share_chosen);
}

typedef struct
{
  SortieSquadronsPage *page; /* lives as long as the overlay around it */
  char *path;
  GBytes *xml;
} Deleted;

static void
deleted_free (gpointer data)
{
  Deleted *deleted = data;

  g_free (deleted->path);
  g_bytes_unref (deleted->xml);
  g_free (deleted);
}

static void
restore (AdwToastOverlay *overlay, gpointer data)
{
  const Deleted *deleted = data;
  g_autoptr (GError) error = NULL;

  if (sortie_disk_replace (deleted->path, &SORTIE_NO_FILE, deleted->xml, &error))
    reload (deleted->page, deleted->path);
  else
    sortie_show_message (GTK_WIDGET (overlay), _ ("Could Not Save the Squadron"), error->message);
}

static void
delete_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieSquadronsPage *self = SORTIE_SQUADRONS_PAGE (widget);
  SortieShelved *shelved = get_selected (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = sortie_shelved_delete (shelved, &error);

  if (xml == NULL)
    {
      sortie_show_message (widget, _ ("Could Not Delete the Squadron"), error->message);
      return;
    }

  Deleted *deleted = g_new (Deleted, 1);

  *deleted = (Deleted){ self, g_strdup (shelved->path), g_steal_pointer (&xml) };
  sortie_toast_offer_undo (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)),
      _ ("Squadron deleted"), 10, restore, deleted, deleted_free);
  reload (self, NULL);
}

/* The packs may have been edited on another page. */
static void
sortie_squadrons_page_map (GtkWidget *widget)
{
  SortieSquadronsPage *self = SORTIE_SQUADRONS_PAGE (widget);

  adw_bin_set_child (self->editor, NULL);
  g_hash_table_remove_all (self->libraries);
  reload_in_place (self);

  GTK_WIDGET_CLASS (sortie_squadrons_page_parent_class)->map (widget);
}

static void
sortie_squadrons_page_dispose (GObject *object)
{
  g_clear_handle_id (&SORTIE_SQUADRONS_PAGE (object)->reload_source, g_source_remove);

  G_OBJECT_CLASS (sortie_squadrons_page_parent_class)->dispose (object);
}

static void
sortie_squadrons_page_finalize (GObject *object)
{
  SortieSquadronsPage *self = SORTIE_SQUADRONS_PAGE (object);

  g_hash_table_unref (self->libraries);
  g_clear_pointer (&self->shelf, g_ptr_array_unref);

  G_OBJECT_CLASS (sortie_squadrons_page_parent_class)->finalize (object);
}

static void
sortie_squadrons_page_class_init (SortieSquadronsPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->dispose = sortie_squadrons_page_dispose;
  G_OBJECT_CLASS (page_class)->finalize = sortie_squadrons_page_finalize;
  widget_class->map = sortie_squadrons_page_map;

  gtk_widget_class_install_action (widget_class, "squadrons.new", "s", new_activated);
  gtk_widget_class_install_action (widget_class, "squadrons.open", NULL, open_activated);
  gtk_widget_class_install_action (widget_class, "squadrons.duplicate", NULL, duplicate_activated);
  gtk_widget_class_install_action (widget_class, "squadrons.share", NULL, share_activated);
  gtk_widget_class_install_action (widget_class, "squadrons.delete", NULL, delete_activated);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("squadron/squadrons-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieSquadronsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, SortieSquadronsPage, list);
  gtk_widget_class_bind_template_child (widget_class, SortieSquadronsPage, column);
  gtk_widget_class_bind_template_child (widget_class, SortieSquadronsPage, editor);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
}

static void
sortie_squadrons_page_init (SortieSquadronsPage *self)
{
  self->libraries = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify)sortie_library_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->banner = sortie_unsaved_banner_new ();
  gtk_box_prepend (self->column, self->banner);
  sortie_help_set_place (self, "squadrons");
}

GtkWidget *
sortie_squadrons_page_new (void)
{
  return g_object_new (SORTIE_TYPE_SQUADRONS_PAGE, NULL);
}
