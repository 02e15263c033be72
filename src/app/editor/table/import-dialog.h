#pragma once

#include <adwaita.h>

#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_IMPORT_DIALOG (sortie_import_dialog_get_type ())

/**
 * SortieImportDialog:
 *
 * Shows what a CSV file would do to a draft, or why it cannot be imported, and then imports it.
 */
G_DECLARE_FINAL_TYPE (SortieImportDialog, sortie_import_dialog, SORTIE, IMPORT_DIALOG, AdwWindow)

GtkWindow *sortie_import_dialog_new (GtkWindow *parent,
                                     SortieDraft *draft,
                                     const SortieKind *kind,
                                     const char *path);

G_END_DECLS
