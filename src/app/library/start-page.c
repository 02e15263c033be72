#include "app/library/start-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/library/save-row.h"
#include "app/library/scenario-card.h"
#include "app/main-menu.h"
#include "app/saves.h"
#include "app/widgets.h"

struct _SortieStartPage
{
  GtkBox parent_instance;

  AdwHeaderBar *header;
  AdwToastOverlay *toasts;
  GtkBox *problems;
  GtkWidget *saves_section;
  GtkListBox *saves;
  GtkFlowBox *scenarios;
  GtkCheckButton *free_undo;

  SortieLibrary *library;
};

G_DEFINE_FINAL_TYPE (SortieStartPage, sortie_start_page, GTK_TYPE_BOX)

static guint start_signal;

static void
show_problem (SortieStartPage *self, const GError *error)
{
  gtk_box_append (self->problems, sortie_paragraph_new (error->message, "error"));
  gtk_widget_set_visible (GTK_WIDGET (self->problems), TRUE);
}

static void
list_saves (SortieStartPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) saves = sortie_saves_list (&error);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->saves, 0)) != NULL)
    gtk_list_box_remove (self->saves, GTK_WIDGET (row));

  for (guint i = 0; i < saves->len; i++)
    gtk_list_box_append (self->saves, sortie_save_row_new (saves->pdata[i]));

  gtk_widget_set_visible (self->saves_section, saves->len > 0);
  sortie_widget_set_class (GTK_WIDGET (self), "returning", saves->len > 0);
  if (error != NULL)
    show_problem (self, error);
}

static void
trash_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SortieStartPage *self = SORTIE_START_PAGE (widget);
  g_autoptr (GFile) file = g_file_new_for_path (g_variant_get_bytestring (parameter));
  g_autoptr (GError) error = NULL;
  const char *message =
      g_file_trash (file, NULL, &error) ? _ ("Campaign moved to the trash") : error->message;

  sortie_toast_show (self->toasts, message);
  list_saves (self);
}

static void
start_scenario (SortieStartPage *self, const SortieScenario *scenario, int length)
{
  g_signal_emit (self, start_signal, 0, scenario, length,
                 gtk_check_button_get_active (self->free_undo));
}

static void
list_scenarios (SortieStartPage *self)
{
  g_autoptr (GError) error = NULL;

  self->library = sortie_library_load (NULL, &error);
  if (self->library == NULL)
    {
      show_problem (self, error);
      return;
    }

  const GPtrArray *scenarios = sortie_library_get_scenarios (self->library);

  for (guint i = 0; i < scenarios->len; i++)
    {
      GtkWidget *card = sortie_scenario_card_new (scenarios->pdata[i]);

      g_signal_connect_object (card, "start", G_CALLBACK (start_scenario), self, G_CONNECT_SWAPPED);
      gtk_flow_box_append (self->scenarios, card);
      gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
    }
}

static void
sortie_start_page_finalize (GObject *object)
{
  g_clear_pointer (&SORTIE_START_PAGE (object)->library, sortie_library_free);

  G_OBJECT_CLASS (sortie_start_page_parent_class)->finalize (object);
}

static void
sortie_start_page_class_init (SortieStartPageClass *page_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (page_class);

  G_OBJECT_CLASS (page_class)->finalize = sortie_start_page_finalize;

  start_signal = g_signal_new ("start", SORTIE_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_BOOLEAN);

  gtk_widget_class_install_action (widget_class, "start.trash", "ay", trash_save);
  gtk_widget_class_set_template_from_resource (widget_class, SORTIE_UI ("library/start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, header);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, problems);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, saves_section);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, saves);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, SortieStartPage, free_undo);
}

static void
sortie_start_page_init (SortieStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_header_bar_pack_end (self->header, sortie_main_menu_new ());
  list_saves (self);
  list_scenarios (self);
}

GtkWidget *
sortie_start_page_new (void)
{
  return g_object_new (SORTIE_TYPE_START_PAGE, NULL);
}
