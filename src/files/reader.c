#include "files/reader.h"

#include <glib/gi18n.h>

#define WHITE_SPACE " \t\r\n"

SortieReader
sortie_reader_for (const SortieDocument *document, SortieContent *content)
{
  return (SortieReader){ document, { document->rules, content } };
}

/* The index in @form of the element or attribute @name, or -1. */
static int
find_field (const SortieForm *form, const xmlChar *name, gboolean element)
{
  for (int i = 0; i < form->n_fields; i++)
    if (sortie_field_is_element (form->fields[i]) == element
        && g_str_equal (form->fields[i]->name, name))
      return i;

  return -1;
}

static char *
list_fields (const SortieForm *form, gboolean elements)
{
  GString *choices = g_string_new (NULL);

  for (int i = 0; i < form->n_fields; i++)
    if (sortie_field_is_element (form->fields[i]) == elements)
      sortie_choices_add (choices, form->fields[i]->name);

  return g_string_free (choices, FALSE);
}

void
sortie_reader_refuse (const SortieReader *reader, const xmlNode *child, const char *choices)
{
  SortieExcerpt name = sortie_excerpt (sortie_node_get_name (child));
  const char *parent = sortie_node_get_name (child->parent);

  if (*choices == '\0')
    /* Translators: Both are names of XML elements. */
    sortie_document_fault (reader->document, child, _ ("<%1$s> does not belong in <%2$s>."),
                           name.text, parent);
  else
    sortie_document_fault (reader->document, child,
                           /* Translators: %1$s and %2$s are XML elements, %3$s a list of them. */
                           _ ("<%1$s> does not belong in <%2$s>. The choices are: %3$s."),
                           name.text, parent, choices);
}

static void
report_missing (const SortieReader *reader, const xmlNode *parent, const char *element)
{
  /* Translators: Both are names of XML elements. */
  sortie_document_fault (reader->document, parent, _ ("<%1$s> needs the element <%2$s>."),
                         sortie_node_get_name (parent), element);
}

static void
refuse_attribute (const SortieReader *reader, const xmlAttr *attribute, const SortieForm *form)
{
  g_autofree char *choices = list_fields (form, FALSE);
  SortieExcerpt name = sortie_excerpt ((const char *)attribute->name);
  const xmlNode *node = attribute->parent;

  if (*choices == '\0')
    /* Translators: %1$s is an XML element, %2$s an attribute. */
    sortie_document_fault (reader->document, node, _ ("<%1$s> has no attribute “%2$s”."),
                           sortie_node_get_name (node), name.text);
  else
    sortie_document_fault (reader->document, node,
                           /* Translators: %1$s is an XML element, %3$s a list of attributes. */
                           _ ("<%1$s> has no attribute “%2$s”. The choices are: %3$s."),
                           sortie_node_get_name (node), name.text, choices);
}

static void
refuse_text (const SortieReader *reader, const xmlNode *node)
{
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_TEXT_NODE && !xmlIsBlankNode (child))
      {
        g_autofree char *text = g_strstrip (g_strdup ((const char *)child->content));

        sortie_document_fault (reader->document, child,
                               /* Translators: %1$s is quoted from a file, %2$s an XML element. */
                               _ ("The text “%1$s” does not belong in <%2$s>."),
                               sortie_excerpt (text).text, sortie_node_get_name (node));
      }
}

static void
refuse_unknown_attributes (const SortieReader *reader, const xmlNode *node, const SortieForm *form)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->ns != NULL || find_field (form, attribute->name, FALSE) < 0)
      refuse_attribute (reader, attribute, form);
}

void
sortie_reader_check_container (const SortieReader *reader, const xmlNode *node)
{
  static const SortieField root_fields[] = { { "format" }, { "game" }, { "name" } };
  SortieForm form = { { &root_fields[0], &root_fields[1], &root_fields[2] } };

  /* Only a pack has a name. */
  if (node == reader->document->root)
    form.n_fields = reader->document->type == SORTIE_FILE_PACK ? 3 : 2;

  refuse_unknown_attributes (reader, node, &form);
  refuse_text (reader, node);
}

static void
read_value (const SortieReader *reader,
            const xmlNode *node,
            const SortieField *field,
            const char *text,
            gpointer place)
{
  g_autofree char *cause = sortie_value_parse (&reader->scope, field, text, place);

  if (cause != NULL)
    sortie_document_fault (reader->document, node, "%s", cause);
}

/* Checks how many values the file gave to @field, and stores that for a list. */
static void
settle_count (const SortieReader *reader,
              const xmlNode *node,
              const SortieField *field,
              int count,
              gpointer record)
{
  const SortieDocument *document = reader->document;
  const char *element = sortie_node_get_name (node);
  int least = sortie_field_get_least (field);
  int most = sortie_field_get_most (field);

  if (field->capacity > 0)
    G_STRUCT_MEMBER (int, record, field->count_offset) = MIN (count, most);

  if (count == 0 && least == 1 && sortie_field_is_element (field))
    report_missing (reader, node, field->name);
  else if (count < least)
    sortie_document_fault (document, node,
                           /* Translators: %1$s is an XML element, %2$s a list within it. */
                           _ ("<%1$s> has too few in “%2$s”: %3$d, where the least is %4$d."),
                           element, field->name, count, least);
  else if (count > most)
    sortie_document_fault (document, node,
                           /* Translators: %1$s is an XML element, %2$s a list within it. */
                           _ ("<%1$s> has too many in “%2$s”: %3$d, where the most is %4$d."),
                           element, field->name, count, most);
}

static void
read_words (const SortieReader *reader,
            const xmlNode *node,
            const SortieField *field,
            char *text,
            gpointer record)
{
  gboolean flags = field->type == SORTIE_FIELD_FLAGS;
  int count = 0;
  char *rest;

  for (const char *word = strtok_r (text, WHITE_SPACE, &rest); word != NULL;
       word = strtok_r (NULL, WHITE_SPACE, &rest), count++)
    if (flags || count < field->capacity)
      read_value (reader, node, field, word,
                  sortie_field_locate (field, record, flags ? 0 : count));

  if (!flags)
    settle_count (reader, node, field, count, record);
}

static void
read_attribute (const SortieReader *reader,
                const xmlNode *node,
                const SortieField *field,
                gpointer record)
{
  g_autofree char *text = g_strdup (sortie_node_get_attribute (node, field->name));
  gpointer place = sortie_field_locate (field, record, 0);

  if (text != NULL && (field->capacity > 0 || field->type == SORTIE_FIELD_FLAGS))
    read_words (reader, node, field, text, record);
  else if (text != NULL)
    read_value (reader, node, field, g_strstrip (text), place);
  else if (sortie_field_get_least (field) > 0)
    /* Translators: %1$s is an XML element, %2$s an attribute. */
    sortie_document_fault (reader->document, node, _ ("<%1$s> needs the attribute “%2$s”."),
                           sortie_node_get_name (node), field->name);
}

static void
read_prose (const SortieReader *reader,
            const xmlNode *node,
            const SortieField *field,
            gpointer place)
{
  xmlChar *text = xmlNodeGetContent (node);

  refuse_unknown_attributes (reader, node, &(SortieForm){ .n_fields = 0 });

  SORTIE_EACH_ELEMENT (child, node)
    sortie_reader_refuse (reader, child, "");

  read_value (reader, node, field, (const char *)text, place);
  xmlFree (text);
}

static void
read_elements (const SortieReader *reader,
               const xmlNode *node,
               const SortieForm *form,
               gpointer record)
{
  int counts[SORTIE_MAX_FORM_FIELDS] = { 0 };

  SORTIE_EACH_ELEMENT (child, node)
    {
      int index = find_field (form, child->name, TRUE);

      if (index < 0)
        {
          g_autofree char *choices = list_fields (form, TRUE);

          sortie_reader_refuse (reader, child, choices);
          continue;
        }

      const SortieField *field = form->fields[index];
      int number = counts[index]++;

      if (number >= sortie_field_get_most (field))
        continue;

      if (field->prose)
        read_prose (reader, child, field, sortie_field_locate (field, record, number));
      else
        sortie_reader_read_layout (reader, child, field->layout,
                                   sortie_field_locate (field, record, number));
    }

  for (int i = 0; i < form->n_fields; i++)
    if (sortie_field_is_element (form->fields[i]))
      settle_count (reader, node, form->fields[i], counts[i], record);
}

void
sortie_reader_read (const SortieReader *reader,
                    const xmlNode *node,
                    const SortieForm *form,
                    gpointer record)
{
  SortieForm own = sortie_form_select (form, reader->scope.rules);

  /* What is left out is a dash where it can be, even if it belongs to another game. */
  for (int i = 0; i < form->n_fields; i++)
    if (form->fields[i]->dash && form->fields[i]->capacity == 0)
      *(int *)sortie_field_locate (form->fields[i], record, 0) = SORTIE_DASH;

  refuse_unknown_attributes (reader, node, &own);

  for (int i = 0; i < own.n_fields; i++)
    if (!sortie_field_is_element (own.fields[i]))
      read_attribute (reader, node, own.fields[i], record);

  refuse_text (reader, node);
  read_elements (reader, node, &own, record);
}

void
sortie_reader_read_layout (const SortieReader *reader,
                           const xmlNode *node,
                           const SortieLayout *layout,
                           gpointer record)
{
  SortieForm form = sortie_form_of (layout);

  sortie_reader_read (reader, node, &form, record);
}
