#include "app/records/printing.h"

#include "app/save-chooser.h"

/* The player's choices, for as long as the program runs. */
static GtkPrintSettings *settings;
static GtkPageSetup *page_setup;

static void
begin_print (GtkPrintOperation *operation, GtkPrintContext *context, SortiePaper *paper)
{
  gtk_print_operation_set_n_pages (
      operation, sortie_paper_paginate (paper, gtk_print_context_get_width (context),
                                        gtk_print_context_get_height (context)));
  g_set_object (&page_setup, gtk_print_context_get_page_setup (context));
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, SortiePaper *paper)
{
  sortie_paper_draw_page (paper, page, gtk_print_context_get_cairo_context (context));
}

gboolean
sortie_paper_print (SortiePaper *paper, GtkWindow *parent, GError **error)
{
  g_autofree char *stem = sortie_make_file_stem (sortie_paper_get_title (paper));

  if (settings == NULL)
    settings = gtk_print_settings_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, stem);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);

  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", sortie_paper_get_title (paper), "unit",
                    GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE,
                    "print-settings", settings, "default-page-setup", page_setup, NULL);

  g_signal_connect (operation, "begin-print", G_CALLBACK (begin_print), paper);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), paper);

  GtkPrintOperationResult result =
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, error);

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&settings, gtk_print_operation_get_print_settings (operation));

  return result != GTK_PRINT_OPERATION_RESULT_ERROR;
}

gboolean
sortie_paper_save (SortiePaper *paper, const char *path, GError **error)
{
  if (page_setup == NULL)
    page_setup = gtk_page_setup_new ();

  return sortie_paper_write_pdf (
      paper, gtk_page_setup_get_paper_width (page_setup, GTK_UNIT_POINTS),
      gtk_page_setup_get_paper_height (page_setup, GTK_UNIT_POINTS), path, error);
}
