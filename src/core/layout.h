/* Describes a struct field by field, so that one reader and one writer serve every card, piece
 * and event, and the schemas and properties cannot drift from the structs. */
#pragma once

#include "core/term.h"

G_BEGIN_DECLS

/* A printed dash, in a field that allows one. */
#define SORTIE_DASH G_MININT16

typedef enum
{
  SORTIE_FIELD_INT,     /* int, from .min to .max */
  SORTIE_FIELD_DECIMAL, /* double, from .min to .max */
  SORTIE_FIELD_BOOL,    /* gboolean */
  SORTIE_FIELD_TEXT,    /* const char *, or NULL; in cards only */
  SORTIE_FIELD_WORD,    /* an enum of the vocabulary .kind */
  SORTIE_FIELD_FLAGS,   /* guint, with bit 1 << value for each word of .kind */
  SORTIE_FIELD_CARD,    /* a pointer to a card of .kind, or NULL; any kind if .kind is NULL */
  SORTIE_FIELD_REF,     /* SortieRef */
  SORTIE_FIELD_RECORD,  /* a nested struct of .layout */
} SortieFieldType;

typedef struct
{
  const char *name;
  SortieFieldType type;
  gsize offset;
  gsize size; /* of one value */

  int min;
  int max;
  const SortieKind *kind;
  const SortieLayout *layout;

  gboolean required; /* else an absent value is zero, or a dash where .dash is set */
  gboolean dash;     /* an int that may be SORTIE_DASH */
  gboolean prose;    /* text that is long enough to deserve an element of its own */
  gboolean secret;   /* saved, but never shown to a player */

  guint only; /* if not all games have it: the marks of the rules that do */

  /* A list is an array `x` beside an int `n_x`. A single value has no capacity. */
  int capacity;
  int min_count;
  gsize count_offset;
} SortieField;

struct _SortieLayout
{
  gsize size;
  const SortieField *fields;
  int n_fields;
};

#define SORTIE_DEFINE_LAYOUT(variable, Struct, fields)                                             \
  const SortieLayout variable = { sizeof (Struct), fields, G_N_ELEMENTS (fields) }

/* A layout lists a card's own fields; id, name, text and origin are common to all cards. */
#define SORTIE_DEFINE_CARD_KIND(variable, kind_id, Struct, fields)                                 \
  static SORTIE_DEFINE_LAYOUT (variable##_layout, Struct, fields);                                 \
  const SortieKind variable = { kind_id, NULL, 0, &variable##_layout }

/* The start of a field's initializer: `{ SORTIE_ONE (Pilot, stress, "stress", INT), .max = 9 }`. */
#define SORTIE_ONE(Struct, member, field_name, field_type)                                         \
  .name = (field_name), .type = SORTIE_FIELD_##field_type, .offset = offsetof (Struct, member),    \
  .size = sizeof (__typeof__ (((Struct *)0)->member))

#define SORTIE_LIST(Struct, member, field_name, field_type)                                        \
  .name = (field_name), .type = SORTIE_FIELD_##field_type, .offset = offsetof (Struct, member),    \
  .size = sizeof (__typeof__ (((Struct *)0)->member[0])),                                          \
  .capacity = sizeof (((Struct *)0)->member) / sizeof (__typeof__ (((Struct *)0)->member[0])),     \
  .count_offset = offsetof (Struct, n_##member)

/* How many values @field holds in @record: 1, unless it is a list. */
static inline int
sortie_field_count (const SortieField *field, gconstpointer record)
{
  return field->capacity > 0 ? G_STRUCT_MEMBER (int, record, field->count_offset) : 1;
}

/* The address of the field's value number @index. */
static inline gpointer
sortie_field_locate (const SortieField *field, gconstpointer record, int index)
{
  return G_STRUCT_MEMBER_P (record, field->offset + index * field->size);
}

gboolean sortie_field_equal (const SortieField *field, gconstpointer a, gconstpointer b);

/* Whether the field, or every field, is zero or empty in @record. */
gboolean sortie_field_is_blank (const SortieField *field, gconstpointer record);
gboolean sortie_layout_is_blank (const SortieLayout *layout, gconstpointer record);

/* The first field of @record with a number outside its range, or NULL. */
const SortieField *sortie_layout_find_out_of_range (const SortieLayout *layout,
                                                    gconstpointer record);

typedef void (*SortieCardFunc) (const SortieCard *card, gpointer user_data);

/* Calls @func for each card that @record points to, at any depth of nesting. */
void sortie_layout_foreach_card (const SortieLayout *layout,
                                 gconstpointer record,
                                 SortieCardFunc func,
                                 gpointer user_data);

G_END_DECLS
