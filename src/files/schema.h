#pragma once

#include "files/form.h"

G_BEGIN_DECLS

/* The RELAX NG schema of a type of file, made from the layouts that the reader uses. */
GBytes *sortie_schema_generate (SortieFileType type);

G_END_DECLS
