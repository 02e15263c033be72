#pragma once

#include <gtk/gtk.h>

#include "report/paper.h"

G_BEGIN_DECLS

/* Shows the print dialog, and returns when the job is sent or canceled. FALSE is for a failure. */
gboolean sortie_paper_print (SortiePaper *paper, GtkWindow *parent, GError **error);

/* On the size of paper that was last printed on, or else the locale's. */
gboolean sortie_paper_save (SortiePaper *paper, const char *path, GError **error);

G_END_DECLS
