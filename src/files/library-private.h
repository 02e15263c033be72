#pragma once

#include "files/document.h"
#include "files/library.h"

G_BEGIN_DECLS

/* An array of SortieDocument that owns them, with the built-in packs in it. */
GPtrArray *sortie_packs_new_built_in (GPtrArray *faults);

/* Lays @packs over each other in order. The library is fit for use only if @faults stays empty. */
SortieLibrary *sortie_library_new (const GPtrArray *packs, const GPtrArray *faults);

G_END_DECLS
