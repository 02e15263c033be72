/* How layouts map to XML. The reader, the writer, the schemas and drafts share it. */
#pragma once

#include "core/layout.h"
#include "core/rules.h"

G_BEGIN_DECLS

#define SORTIE_MAX_FORM_FIELDS 64

/* All the fields of one element. Its layouts describe the same struct. */
typedef struct
{
  const SortieField *fields[SORTIE_MAX_FORM_FIELDS];
  int n_fields;
} SortieForm;

typedef enum
{
  SORTIE_FILE_PACK,
  SORTIE_FILE_SAVE,
  SORTIE_FILE_SQUADRON,
} SortieFileType;

/* The newest `format` that this version knows. */
#define SORTIE_FORMAT 1

/* The name of the root element. */
const char *sortie_file_type_get_root (SortieFileType type);

SortieForm sortie_form_of (const SortieLayout *layout);

/* Those of its fields that the game has. */
SortieForm sortie_form_select (const SortieForm *form, const SortieRules *rules);

void sortie_form_add (SortieForm *form, const SortieLayout *layout);

/* What every card has, and then the fields of its @kind. */
SortieForm sortie_form_of_card (const SortieKind *kind, SortieFileType type);

/* Else it is an attribute. */
static inline gboolean
sortie_field_is_element (const SortieField *field)
{
  return field->type == SORTIE_FIELD_RECORD || field->prose;
}

/* The fewest and the most values that a file may give. */
static inline int
sortie_field_get_least (const SortieField *field)
{
  return MAX (field->min_count, field->required ? 1 : 0);
}

static inline int
sortie_field_get_most (const SortieField *field)
{
  return MAX (field->capacity, 1);
}

G_END_DECLS
