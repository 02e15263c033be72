#include "core/layout.h"

static gboolean
records_equal (const SortieLayout *layout, gconstpointer a, gconstpointer b)
{
  for (int i = 0; i < layout->n_fields; i++)
    if (!sortie_field_equal (&layout->fields[i], a, b))
      return FALSE;

  return TRUE;
}

static gboolean
values_equal (const SortieField *field, gconstpointer a, gconstpointer b)
{
  /* Structs are compared by member, since their padding is unspecified. */
  if (field->type == SORTIE_FIELD_RECORD)
    return records_equal (field->layout, a, b);
  if (field->type == SORTIE_FIELD_REF)
    return sortie_ref_equal (*(const SortieRef *)a, *(const SortieRef *)b);

  return memcmp (a, b, field->size) == 0;
}

gboolean
sortie_field_equal (const SortieField *field, gconstpointer a, gconstpointer b)
{
  int count = sortie_field_count (field, a);

  if (count != sortie_field_count (field, b))
    return FALSE;

  for (int i = 0; i < count; i++)
    if (!values_equal (field, sortie_field_locate (field, a, i), sortie_field_locate (field, b, i)))
      return FALSE;

  return TRUE;
}

gboolean
sortie_field_is_blank (const SortieField *field, gconstpointer record)
{
  static const SortieRef zeros; /* no plain value is bigger */
  gconstpointer place = sortie_field_locate (field, record, 0);

  if (field->capacity > 0)
    return sortie_field_count (field, record) == 0;
  if (field->type == SORTIE_FIELD_RECORD)
    return sortie_layout_is_blank (field->layout, place);
  if (field->type == SORTIE_FIELD_REF)
    return ((const SortieRef *)place)->term == NULL;

  return memcmp (place, &zeros, field->size) == 0;
}

gboolean
sortie_layout_is_blank (const SortieLayout *layout, gconstpointer record)
{
  for (int i = 0; i < layout->n_fields; i++)
    if (!sortie_field_is_blank (&layout->fields[i], record))
      return FALSE;

  return TRUE;
}

static const SortieField *
find_out_of_range (const SortieField *field, gconstpointer value)
{
  if (field->type == SORTIE_FIELD_RECORD)
    return sortie_layout_find_out_of_range (field->layout, value);
  if (field->type != SORTIE_FIELD_INT)
    return NULL;

  int number = *(const int *)value;

  if (field->dash && number == SORTIE_DASH)
    return NULL;

  return number < field->min || number > field->max ? field : NULL;
}

const SortieField *
sortie_layout_find_out_of_range (const SortieLayout *layout, gconstpointer record)
{
  for (const SortieField *field = layout->fields; field < layout->fields + layout->n_fields;
       field++)
    for (int i = 0; i < sortie_field_count (field, record); i++)
      {
        const SortieField *fault =
            find_out_of_range (field, sortie_field_locate (field, record, i));

        if (fault != NULL)
          return fault;
      }

  return NULL;
}

void
sortie_layout_foreach_card (const SortieLayout *layout,
                            gconstpointer record,
                            SortieCardFunc func,
                            gpointer user_data)
{
  for (const SortieField *field = layout->fields; field < layout->fields + layout->n_fields;
       field++)
    for (int i = 0; i < sortie_field_count (field, record); i++)
      {
        gconstpointer value = sortie_field_locate (field, record, i);

        if (field->type == SORTIE_FIELD_RECORD)
          sortie_layout_foreach_card (field->layout, value, func, user_data);
        else if (field->type == SORTIE_FIELD_CARD && *(const SortieCard *const *)value != NULL)
          func (*(const SortieCard *const *)value, user_data);
      }
}
