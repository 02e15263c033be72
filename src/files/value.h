/* Private to files/: one value of a field, to and from its text. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

/* What the ids in a value can name. */
typedef struct
{
  const SortieRules *rules;
  SortieContent *content; /* it also keeps the texts */
} SortieScope;

/* Stores @text at @place; a word of a FLAGS field is added to those that are there.
 * Returns NULL, or a sentence that says why it cannot. */
char *sortie_value_parse (const SortieScope *scope,
                          const SortieField *field,
                          const char *text,
                          gpointer place);

void sortie_value_format (const SortieField *field, gconstpointer place, GString *text);

G_END_DECLS
