#include "app/editor/packs-page.h"

#include <glib/gi18n.h>

#include "app/editor/editor.h"
#include "app/editor/pack-row.h"
#include "app/help.h"
#include "app/user-packs.h"
#include "app/widgets.h"

struct _SortiePacksPage
{
  AdwBin parent_instance;

  GtkWidget *empty;
  GtkWidget *order;
  GtkListBox *rows;
  GtkBox *new_buttons;
};

G_DEFINE_FINAL_TYPE (SortiePacksPage, sortie_packs_page, ADW_TYPE_BIN)

static void
tell (GtkWidget *widget, const char *text)
{
  sortie_toast_show (ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)),
                     text);
}

static void
new_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieUserPacks *packs = sortie_user_packs_get_default ();
  const SortieRules *rules = sortie_find_rules (g_variant_get_string (parameter, NULL));
  g_autoptr (GError) error = NULL;
  g_autofree char *title =
      /* Translators: The first name of a new pack. %u is its place in the list. */
      g_strdup_printf (_ ("My Pack %u"),
                       g_list_model_get_n_items (sortie_user_packs_get_list (packs)) + 1);
  SortieUserPack *pack = sortie_user_packs_create (packs, rules, title, &error);

  if (pack != NULL)
    sortie_editor_open (widget, pack);
  else
    tell (widget, error->message);
}

static void
file_chosen (GtkWidget *widget, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (sortie_user_packs_add_file (sortie_user_packs_get_default (), path, &error) == NULL)
    sortie_show_message (widget, _ ("Could Not Add the Pack"), error->message);
}

static void
add_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sortie_choose_file_to_open (widget, _ ("Add a Pack"), &sortie_pack_files, file_chosen);
}

static GtkWidget *
create_row (gpointer pack, gpointer user_data)
{
  return sortie_pack_row_new (pack);
}

static void
update (SortiePacksPage *self)
{
  guint n_packs =
      g_list_model_get_n_items (sortie_user_packs_get_list (sortie_user_packs_get_default ()));

  gtk_widget_set_visible (self->empty, n_packs == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), n_packs > 0);
  gtk_widget_set_visible (self->order, n_packs > 1);
}

static void
sortie_packs_page_class_init (SortiePacksPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  gtk_widget_class_install_action (widget_class, "packs.new", "s", new_activated);
  gtk_widget_class_install_action (widget_class, "packs.add", NULL, add_activated);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("editor/packs-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortiePacksPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SortiePacksPage, order);
  gtk_widget_class_bind_template_child (widget_class, SortiePacksPage, rows);
  gtk_widget_class_bind_template_child (widget_class, SortiePacksPage, new_buttons);
}

static void
sortie_packs_page_init (SortiePacksPage *self)
{
  GListModel *packs = sortie_user_packs_get_list (sortie_user_packs_get_default ());

  gtk_widget_init_template (GTK_WIDGET (self));

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    {
      /* Translators: %s is the title of a game. */
      g_autofree char *label = g_strdup_printf (_ ("New %s Pack"), (*rules)->title);
      GtkWidget *button = gtk_button_new_with_label (label);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", (*rules)->id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "packs.new");
      gtk_widget_set_hexpand (button, TRUE);
      gtk_box_append (self->new_buttons, button);
    }

  gtk_list_box_bind_model (self->rows, packs, create_row, NULL, NULL);
  g_signal_connect_object (packs, "items-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  sortie_help_set_place (self, "packs");
}

GtkWidget *
sortie_packs_page_new (void)
{
  return g_object_new (SORTIE_TYPE_PACKS_PAGE, NULL);
}
