#include "files/writer.h"

#include <libxml/xmlwriter.h>

#include "files/value.h"

struct _SortieWriter
{
  const SortieRules *rules;
  xmlTextWriter *xml;
  GByteArray *bytes;
  GString *value;
};

static int
collect (void *bytes, const char *data, int size)
{
  g_byte_array_append (bytes, (const guint8 *)data, size);

  return size;
}

SortieWriter *
sortie_writer_new (const SortieRules *rules)
{
  SortieWriter *writer = g_new0 (SortieWriter, 1);

  writer->rules = rules;
  writer->bytes = g_byte_array_new ();
  writer->value = g_string_new (NULL);
  writer->xml = xmlNewTextWriter (xmlOutputBufferCreateIO (collect, NULL, writer->bytes, NULL));
  xmlTextWriterSetIndent (writer->xml, TRUE);
  xmlTextWriterStartDocument (writer->xml, NULL, "UTF-8", NULL);

  return writer;
}

GBytes *
sortie_writer_finish (SortieWriter *writer)
{
  GByteArray *bytes = writer->bytes;

  xmlTextWriterEndDocument (writer->xml);
  xmlFreeTextWriter (writer->xml);
  g_string_free (writer->value, TRUE);
  g_free (writer);

  return g_byte_array_free_to_bytes (bytes);
}

void
sortie_writer_open (SortieWriter *writer, const char *element)
{
  xmlTextWriterStartElement (writer->xml, BAD_CAST element);
}

void
sortie_writer_close (SortieWriter *writer)
{
  xmlTextWriterEndElement (writer->xml);
}

void
sortie_writer_add_attribute (SortieWriter *writer, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (writer->xml, BAD_CAST name, BAD_CAST value);
}

void
sortie_writer_add_text (SortieWriter *writer, const char *text)
{
  xmlTextWriterWriteString (writer->xml, BAD_CAST text);
}

void
sortie_writer_add_comment (SortieWriter *writer, const char *text)
{
  xmlTextWriterWriteComment (writer->xml, BAD_CAST text);
}

static gboolean
can_leave_out (const SortieField *field, gconstpointer record)
{
  gboolean is_pointer = field->type == SORTIE_FIELD_TEXT || field->type == SORTIE_FIELD_CARD
                        || field->type == SORTIE_FIELD_REF;

  if (field->required && !is_pointer)
    return FALSE;
  if (field->dash && field->capacity == 0)
    return *(const int *)sortie_field_locate (field, record, 0) == SORTIE_DASH;

  return sortie_field_is_blank (field, record);
}

static void
write_attribute (SortieWriter *writer, const SortieField *field, gconstpointer record)
{
  g_string_truncate (writer->value, 0);

  for (int i = 0; i < sortie_field_count (field, record); i++)
    {
      if (i > 0)
        g_string_append_c (writer->value, ' ');

      sortie_value_format (field, sortie_field_locate (field, record, i), writer->value);
    }

  sortie_writer_add_attribute (writer, field->name, writer->value->str);
}

static void
write_elements (SortieWriter *writer, const SortieField *field, gconstpointer record)
{
  for (int i = 0; i < sortie_field_count (field, record); i++)
    {
      gconstpointer place = sortie_field_locate (field, record, i);

      if (field->prose)
        xmlTextWriterWriteElement (writer->xml, BAD_CAST field->name,
                                   *(const xmlChar *const *)place);
      else
        sortie_writer_write_layout (writer, field->name, field->layout, place);
    }
}

void
sortie_writer_write (SortieWriter *writer,
                     const char *element,
                     const SortieForm *form,
                     gconstpointer record)
{
  SortieForm own = sortie_form_select (form, writer->rules);

  sortie_writer_open (writer, element);

  for (int i = 0; i < own.n_fields; i++)
    if (!sortie_field_is_element (own.fields[i]) && !can_leave_out (own.fields[i], record))
      write_attribute (writer, own.fields[i], record);

  for (int i = 0; i < own.n_fields; i++)
    if (sortie_field_is_element (own.fields[i]) && !can_leave_out (own.fields[i], record))
      write_elements (writer, own.fields[i], record);

  sortie_writer_close (writer);
}

void
sortie_writer_write_layout (SortieWriter *writer,
                            const char *element,
                            const SortieLayout *layout,
                            gconstpointer record)
{
  SortieForm form = sortie_form_of (layout);

  sortie_writer_write (writer, element, &form, record);
}
