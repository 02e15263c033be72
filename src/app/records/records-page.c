#include "app/records/records-page.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/lists.h"
#include "app/records/digests.h"
#include "app/records/leaf.h"
#include "app/records/record-window.h"
#include "app/widgets.h"
#include "report/dossier.h"

#define FIRST_ROWS 5
#define MORE_ROWS 25
#define SHELF_KEY "sortie-shelf"

struct _SortieRecordsPage
{
  AdwBin parent_instance;

  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (SortieRecordsPage, sortie_records_page, ADW_TYPE_BIN)

typedef GtkWidget *(*RowFunc) (gconstpointer item);

/* A list that gets its rows as they are asked for. */
typedef struct
{
  GPtrArray *items;
  RowFunc new_row;
  GtkListBox *list;
  guint n_shown;
} Shelf;

/* Rows */

static GtkWidget *
new_row (const char *title, const char *subtitle, char *figure, const SortieDigest *game, int index)
{
  AdwActionRow *row = sortie_row_new (title, subtitle);

  if (figure != NULL)
    adw_action_row_add_suffix (row, sortie_label_new (figure, "heading numeric"));

  adw_action_row_add_suffix (row, sortie_icon_new ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(^ayi)", game->path, index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "records.open");
  g_free (figure);

  return GTK_WIDGET (row);
}

/* Takes over @figure. */
static GtkWidget *
new_pilot_row (const SortieVeteran *pilot, char *figure, const char *remark)
{
  g_autofree char *post = g_strjoin (" · ", pilot->post, pilot->campaign->title, NULL);
  g_autofree char *subtitle = g_strjoin ("\n", post, remark, NULL);

  return new_row (pilot->name, subtitle, figure, pilot->campaign, pilot->index);
}

static GtkWidget *
new_ace_row (gconstpointer item)
{
  return new_pilot_row (item, sortie_report_victories (((const SortieVeteran *)item)->victories),
                        NULL);
}

static GtkWidget *
new_veteran_row (gconstpointer item)
{
  return new_pilot_row (item, sortie_report_missions (((const SortieVeteran *)item)->missions),
                        NULL);
}

static GtkWidget *
new_memorial_row (gconstpointer item)
{
  return new_pilot_row (item, NULL, ((const SortieVeteran *)item)->epitaph);
}

static GtkWidget *
new_score_row (gconstpointer item)
{
  const SortieDigest *game = item;

  return new_row (game->title, game->description, g_strdup (game->score_text), game, 0);
}

static GtkWidget *
new_game_row (gconstpointer item)
{
  const SortieDigest *game = item;

  return new_row (game->title, game->description, NULL, game, 0);
}

/* Shelves */

static void
free_shelf (gpointer data)
{
  g_ptr_array_unref (((Shelf *)data)->items);
  g_free (data);
}

static void
show_rows (GtkWidget *button, guint n_rows)
{
  Shelf *shelf = g_object_get_data (G_OBJECT (button), SHELF_KEY);

  for (guint end = MIN (shelf->n_shown + n_rows, shelf->items->len); shelf->n_shown < end;)
    gtk_list_box_append (shelf->list, shelf->new_row (shelf->items->pdata[shelf->n_shown++]));

  gtk_widget_set_visible (button, shelf->n_shown < shelf->items->len);
}

static void
more_clicked (GtkWidget *button)
{
  const Shelf *shelf = g_object_get_data (G_OBJECT (button), SHELF_KEY);
  int first_new = (int)shelf->n_shown;

  show_rows (button, MORE_ROWS);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (shelf->list, first_new)));
}

/* Takes over @items. */
static void
add_shelf (GtkBox *column, const char *title, const char *blank, GPtrArray *items, RowFunc func)
{
  Shelf *shelf = g_new (Shelf, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show More"), "has-frame", FALSE,
                                    "halign", GTK_ALIGN_CENTER, NULL);

  *shelf = (Shelf){ items, func, sortie_list_new () };
  g_object_set_data_full (G_OBJECT (button), SHELF_KEY, shelf, free_shelf);
  g_signal_connect (button, "clicked", G_CALLBACK (more_clicked), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_list_box_set_placeholder (shelf->list, sortie_paragraph_new (blank, "dim-label padded"));
  show_rows (button, FIRST_ROWS);

  sortie_leaf_add_heading (column, title);
  gtk_box_append (column, GTK_WIDGET (shelf->list));
  gtk_box_append (column, button);
}

static GtkWidget *
new_records (GPtrArray *digests, int n_unread)
{
  GtkBox *column;
  GtkWidget *page = sortie_leaf_new (&column);
  GtkBox *both = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 18, NULL);
  GtkBox *left = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));
  GtkBox *right = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 9));

  add_shelf (left, _ ("Top Aces"), _ ("Nobody has a victory yet."),
             sortie_honors_list_pilots (digests, SORTIE_HONOR_VICTORIES), new_ace_row);
  add_shelf (left, _ ("Most Missions"), _ ("Nobody has flown yet."),
             sortie_honors_list_pilots (digests, SORTIE_HONOR_MISSIONS), new_veteran_row);
  add_shelf (left, _ ("Best Scores"),
             _ ("A game counts here once it is over, unless it was corrected by hand or undone "
                "past dice."),
             sortie_honors_list_scores (digests), new_score_row);
  add_shelf (right, _ ("Memorial"), _ ("Everybody has come home."),
             sortie_honors_list_pilots (digests, SORTIE_HONOR_MEMORIAL), new_memorial_row);
  /* This shelf also keeps the digests alive for the others. */
  add_shelf (right, _ ("Each Game’s Record"), _ ("No game could be read."),
             g_ptr_array_ref (digests), new_game_row);

  gtk_box_append (both, GTK_WIDGET (left));
  gtk_box_append (both, GTK_WIDGET (right));
  gtk_box_append (column, GTK_WIDGET (both));

  if (n_unread > 0)
    sortie_leaf_add_text (
        column,
        g_strdup_printf (ngettext ("%d saved game could not be read, and is left out.",
                                   "%d saved games could not be read, and are left out.", n_unread),
                         n_unread),
        "dim-label section");

  return page;
}

/* Reading */

static void
digests_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  int n_unread;
  g_autoptr (GPtrArray) digests = sortie_digests_read_finish (result, &n_unread, &error);
  AdwBin *page = ADW_BIN (source);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (digests == NULL)
    adw_bin_set_child (page, sortie_leaf_blank_new (_ ("Cannot Read the Records"), error->message));
  else if (digests->len == 0 && n_unread == 0)
    adw_bin_set_child (
        page, sortie_leaf_blank_new (_ ("No Records Yet"),
                                     _ ("Your aces, your best scores and the pilots who did not "
                                        "come home will be remembered here.")));
  else
    adw_bin_set_child (page, new_records (digests, n_unread));
}

static void
chronicle_read (GObject *source, GAsyncResult *result, gpointer index)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieChronicle) chronicle = sortie_chronicle_read_finish (result, &error);
  GtkWidget *page = GTK_WIDGET (source);

  if (chronicle != NULL)
    sortie_record_window_show (page, chronicle, GPOINTER_TO_INT (index));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    sortie_toast_show (ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (page, ADW_TYPE_TOAST_OVERLAY)),
                       error->message);
}

static GCancellable *
begin_reading (SortieRecordsPage *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();

  return self->reading;
}

static void
open_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *path;
  int index;

  g_variant_get (parameter, "(^&ayi)", &path, &index);
  sortie_chronicle_read_async (widget, path, begin_reading (SORTIE_RECORDS_PAGE (widget)),
                               chronicle_read, GINT_TO_POINTER (index));
}

static void
sortie_records_page_map (GtkWidget *widget)
{
  GtkWidget *spinner =
      g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL);

  adw_bin_set_child (ADW_BIN (widget),
                     g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("Reading the Logs…"), "child",
                                   spinner, NULL));
  GTK_WIDGET_CLASS (sortie_records_page_parent_class)->map (widget);
  sortie_digests_read_async (widget, begin_reading (SORTIE_RECORDS_PAGE (widget)), digests_read,
                             NULL);
}

static void
sortie_records_page_unmap (GtkWidget *widget)
{
  SortieRecordsPage *self = SORTIE_RECORDS_PAGE (widget);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  GTK_WIDGET_CLASS (sortie_records_page_parent_class)->unmap (widget);
}

static void
sortie_records_page_class_init (SortieRecordsPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  widget_class->map = sortie_records_page_map;
  widget_class->unmap = sortie_records_page_unmap;
  gtk_widget_class_install_action (widget_class, "records.open", "(ayi)", open_activated);
}

static void
sortie_records_page_init (SortieRecordsPage *self)
{
  sortie_help_set_place (self, "records");
}

GtkWidget *
sortie_records_page_new (void)
{
  return g_object_new (SORTIE_TYPE_RECORDS_PAGE, NULL);
}
