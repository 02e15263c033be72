#pragma once

#include "core/term.h"

G_BEGIN_DECLS

/* Fields that belong together. A game leaves out those that it lacks. */
typedef struct
{
  const char *kind;   /* its id */
  const char *title;  /* untranslated; NULL at the top of the form, and for large fields */
  const char *fields; /* with spaces between */
} SortieSection;

/* In the order of the forms; it ends with an empty one. A field that is in none follows them. */
extern const SortieSection sortie_sections[];

G_END_DECLS
