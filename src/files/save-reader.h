/* Private to files/. */
#pragma once

#include "files/document.h"
#include "files/save.h"

G_BEGIN_DECLS

/* NULL after adding the causes to the document's faults, which start out empty. */
SortieMatch *sortie_save_read_document (const SortieDocument *document, gboolean *restarted);

G_END_DECLS
