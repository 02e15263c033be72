#include "app/records/record-window.h"

#include <glib/gi18n.h>

#include "app/help.h"
#include "app/records/pages.h"
#include "app/records/printing.h"
#include "app/save-chooser.h"
#include "app/widgets.h"
#include "core/stage.h"
#include "report/dossier.h"
#include "report/printouts.h"

#define MAX_WIDTH 1100
#define MAX_HEIGHT 860
#define INSET 40

struct _SortieRecordWindow
{
  AdwWindow parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *caveats;
  AdwToastOverlay *toasts;
  GtkStack *stack;

  SortieChronicle *chronicle;
  SortiePaper *unsaved; /* while its file is being chosen */
};

G_DEFINE_FINAL_TYPE (SortieRecordWindow, sortie_record_window, ADW_TYPE_WINDOW)

static SortiePaper *
write_paper (SortieRecordWindow *self, GVariant *parameter)
{
  const GPtrArray *missions = self->chronicle->missions;
  int number = g_variant_get_int32 (parameter);

  return number > 0 && number <= (int)missions->len
             ? sortie_print_mission_report (self->chronicle, missions->pdata[number - 1])
             : sortie_print_player_log (self->chronicle);
}

static void
print_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  /* The dialog runs the main loop, in which the window may be closed. */
  g_autoptr (SortieRecordWindow) self = g_object_ref (SORTIE_RECORD_WINDOW (widget));
  g_autoptr (SortiePaper) paper = write_paper (self, parameter);
  g_autoptr (GError) error = NULL;

  if (!sortie_paper_print (paper, GTK_WINDOW (self), &error) && gtk_widget_get_visible (widget))
    sortie_toast_show (self->toasts, error->message);
}

static void
file_chosen (GtkWidget *widget, const char *path)
{
  SortieRecordWindow *self = SORTIE_RECORD_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (path);
  /* Translators: %s is the name of a file. */
  g_autofree char *done = g_strdup_printf (_ ("Saved “%s”"), name);

  sortie_toast_show (self->toasts,
                     sortie_paper_save (self->unsaved, path, &error) ? done : error->message);
}

static void
save_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const SortieFileKind pdf = { N_ ("PDF Documents"), { "pdf" } };
  SortieRecordWindow *self = SORTIE_RECORD_WINDOW (widget);

  g_clear_pointer (&self->unsaved, sortie_paper_free);
  self->unsaved = write_paper (self, parameter);

  sortie_choose_file_to_write (widget, _ ("Save as PDF"), &pdf,
                               sortie_paper_get_title (self->unsaved), file_chosen);
}

static void
sortie_record_window_unmap (GtkWidget *widget)
{
  sortie_stage_leave (widget);

  GTK_WIDGET_CLASS (sortie_record_window_parent_class)->unmap (widget);
}

static void
sortie_record_window_finalize (GObject *object)
{
  SortieRecordWindow *self = SORTIE_RECORD_WINDOW (object);

  g_clear_pointer (&self->unsaved, sortie_paper_free);
  sortie_chronicle_unref (self->chronicle);

  G_OBJECT_CLASS (sortie_record_window_parent_class)->finalize (object);
}

static void
sortie_record_window_class_init (SortieRecordWindowClass *window_class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (window_class);

  G_OBJECT_CLASS (window_class)->finalize = sortie_record_window_finalize;
  widget_class->unmap = sortie_record_window_unmap;

  gtk_widget_class_install_action (widget_class, "record.print", "i", print_activated);
  gtk_widget_class_install_action (widget_class, "record.save", "i", save_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "record.print",
                                       "i", 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "record.save",
                                       "i", 0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SORTIE_UI ("records/record-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SortieRecordWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordWindow, caveats);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SortieRecordWindow, stack);
}

static void
sortie_record_window_init (SortieRecordWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sortie_help_set_place (self, "records");
}

void
sortie_record_window_show (GtkWidget *widget, SortieChronicle *chronicle, int index)
{
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *caveats = sortie_chronicle_tell_caveats (chronicle);
  SortieRecordWindow *self =
      g_object_new (SORTIE_TYPE_RECORD_WINDOW, "transient-for", parent, "default-width",
                    CLAMP (gtk_widget_get_width (parent) - INSET, 0, MAX_WIDTH), "default-height",
                    CLAMP (gtk_widget_get_height (parent) - INSET, 0, MAX_HEIGHT), NULL);

  self->chronicle = sortie_chronicle_ref (chronicle);
  sortie_stage_take (self, chronicle->cast);
  gtk_label_set_text (self->title, sortie_chronicle_get_title (chronicle));
  sortie_label_take_text (self->subtitle, sortie_chronicle_describe (chronicle));
  g_object_set (self->caveats, "label", caveats, "visible", caveats != NULL, NULL);

  gtk_stack_add_titled (self->stack, sortie_pilots_page_new (chronicle, index), NULL, _ ("Pilots"));
  gtk_stack_add_titled (self->stack, sortie_missions_page_new (chronicle), NULL, _ ("Missions"));
  if (sortie_chronicle_is_campaign (chronicle))
    gtk_stack_add_titled (self->stack, sortie_charts_page_new (chronicle), NULL, _ ("Charts"));
  gtk_stack_add_titled (self->stack, sortie_dice_page_new (chronicle), NULL, _ ("Dice"));

  gtk_window_present (GTK_WINDOW (self));
}
