#include "files/xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "files/faults.h"
#include "files/file-limits.h"

/* libxml2 hands over an attribute as its name, prefix and URI, and its value's start and end. */
#define ATTRIBUTE_PARTS 5
#define VALUE_START 3
#define VALUE_END 4

/* How many children of one name an element may have. Without a name, they are cards. */
static const struct
{
  const char *parent;
  const char *name;
  int most;
} quotas[] = {
  { "pack", NULL, SORTIE_MAX_FILE_CARDS },
  { "pack", "campaign", SORTIE_MAX_FILE_SCENARIOS },
  { "pack", "scenario", SORTIE_MAX_FILE_SCENARIOS },
  { "cards", NULL, SORTIE_MAX_FILE_CARDS },
  { "cards", "campaign", SORTIE_MAX_FILE_SCENARIOS },
  { "cards", "scenario", SORTIE_MAX_FILE_SCENARIOS },
  { "save", "chapter", SORTIE_MAX_CHAPTERS },
  { "save", "persona", SORTIE_MAX_PERSONAS },
};

/* The elements that have quotas are the root and its children. */
#define QUOTA_DEPTH 2

typedef struct
{
  GBytes *bytes;
  SortieXmlExtent extent;
  gboolean builds; /* else it only counts */

  xmlParserCtxt *parser;
  gsize n_fed;
  GString *text;     /* since the last tag or comment */
  gboolean in_prose; /* since the last tag, there has been more than white space */
  const char *parents[QUOTA_DEPTH];
  int depth;
  int n_nodes;
  int counts[G_N_ELEMENTS (quotas)];

  xmlDoc *start; /* once SORTIE_XML_START has been read */
  char *cause;   /* the first, from which the others follow */
  int line;
} Parse;

static Parse *
get_parse (void *parser)
{
  return ((xmlParserCtxt *)parser)->_private;
}

/* Takes over @cause. The parser is fed no more, and so soon ends. */
static void
refuse (Parse *parse, char *cause)
{
  if (parse->cause != NULL)
    {
      g_free (cause);
      return;
    }

  parse->cause = cause;
  parse->line = MAX (xmlSAX2GetLineNumber (parse->parser), 1);
}

/* Damage */

char *
sortie_xml_get_detail (const xmlError *error)
{
  return g_strstrip (g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' '));
}

static gboolean
ends_with_tag (GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  while (size > 1 && (text[size - 1] == '\0' || g_ascii_isspace (text[size - 1])))
    size--;

  return text[size - 1] == '>';
}

static char *
describe_error (const xmlError *error, GBytes *bytes)
{
  g_autofree char *detail = sortie_xml_get_detail (error);

  if (error->code == XML_ERR_DOCUMENT_EMPTY)
    return g_strdup (_ ("This is not a Sortie pack or save: it is not XML."));
  if (error->code == XML_ERR_TAG_NOT_FINISHED
      || (error->code != XML_ERR_DOCUMENT_END && !ends_with_tag (bytes)))
    return g_strdup (_ ("The file is cut short: it ends before its last element is closed."));
  if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING
      || error->code == XML_ERR_LT_IN_ATTRIBUTE)
    return g_strdup (_ ("The XML is damaged here. In text, write & as &amp; and < as &lt;."));

  /* Translators: %s is a technical description in English. */
  return g_strdup_printf (_ ("The XML is damaged here: %s"), detail);
}

static void
note_error (Parse *parse, const xmlError *error)
{
  if (parse->cause == NULL && parse->start == NULL && error->level >= XML_ERR_ERROR)
    refuse (parse, describe_error (error, parse->bytes));
}

/* Without a DOCTYPE there are no entities, so a file can neither pull in another nor swell. */
static void
refuse_doctype (void *parser, const xmlChar *name, const xmlChar *public_id, const xmlChar *url)
{
  refuse (get_parse (parser),
          g_strdup (_ ("This file has a DOCTYPE, which packs and saves cannot have.")));
  xmlStopParser (parser);
}

/* Limits */

static void
check_size (Parse *parse)
{
  gsize size = g_bytes_get_size (parse->bytes);

  if (size == 0)
    {
      refuse (parse, g_strdup (_ ("The file is empty.")));
    }
  else if (size > SORTIE_MAX_FILE_BYTES)
    {
      g_autofree char *limit = g_format_size (SORTIE_MAX_FILE_BYTES);

      refuse (
          parse,
          /* Translators: %s is a size, such as “16.0 MB”. */
          g_strdup_printf (_ ("The file is too large. Packs and saves can be up to %s."), limit));
    }
}

static void
check_length (Parse *parse, gsize length)
{
  if (length <= SORTIE_MAX_TEXT_BYTES)
    return;

  g_autofree char *limit = g_format_size (SORTIE_MAX_TEXT_BYTES);

  /* Translators: %s is a size, such as “200.0 kB”. */
  refuse (parse, g_strdup_printf (_ ("A text is too long. Each can be up to %s."), limit));
}

static void
refuse_attributes (Parse *parse)
{
  refuse (parse, g_strdup_printf (_ ("An element has too many attributes. The most is %d."),
                                  SORTIE_MAX_ATTRIBUTES));
}

static void
count_nodes (Parse *parse, int n_nodes)
{
  parse->n_nodes += n_nodes;

  if (parse->n_nodes > SORTIE_MAX_NODES)
    refuse (parse, g_strdup_printf (_ ("The file has too many elements, attributes, texts and "
                                       "comments. The most is %d in all."),
                                    SORTIE_MAX_NODES));
}

static void
count_child (Parse *parse, const char *parent, const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (quotas); i++)
    if (g_str_equal (quotas[i].parent, parent)
        && (quotas[i].name == NULL || g_str_equal (quotas[i].name, name))
        && ++parse->counts[i] > quotas[i].most)
      refuse (
          parse,
          quotas[i].name == NULL
              ? g_strdup_printf (_ ("The file has too many cards. The most is %d."), quotas[i].most)
              /* Translators: %1$s is the name of an XML element. */
              : g_strdup_printf (_ ("The file has too many <%1$s> elements. The most is %2$d."),
                                 name, quotas[i].most));
}

static void
count_element (Parse *parse, const char *name, int n_attributes)
{
  if (parse->depth > 0 && parse->depth <= QUOTA_DEPTH)
    count_child (parse, parse->parents[parse->depth - 1], name);
  if (parse->depth < QUOTA_DEPTH)
    parse->parents[parse->depth] = name;

  if (++parse->depth > SORTIE_MAX_DEPTH)
    refuse (parse, g_strdup_printf (_ ("Elements are nested too deeply. The greatest depth is %d."),
                                    SORTIE_MAX_DEPTH));
  if (n_attributes > SORTIE_MAX_ATTRIBUTES)
    refuse_attributes (parse);

  count_nodes (parse, 1 + n_attributes);
}

/* libxml2 takes quadratic time over the attributes of one tag, before it tells of the tag, and
 * over the names in its dictionary. So its tables are watched whenever it asks for more. */
static void
check_tables (Parse *parse)
{
  const int spare = 4; /* the tables grow by doubling */

  /* Newer versions deprecate these two fields, but have no function for them. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  int attribute_room = parse->parser->maxatts;
  int n_namespaces = parse->parser->nsNr;
  G_GNUC_END_IGNORE_DEPRECATIONS

  if (attribute_room > spare * ATTRIBUTE_PARTS * SORTIE_MAX_ATTRIBUTES
      || n_namespaces > spare * SORTIE_MAX_ATTRIBUTES)
    refuse_attributes (parse);
  else if (xmlDictSize (parse->parser->dict) > SORTIE_MAX_XML_NAMES)
    refuse (parse, g_strdup_printf (_ ("The file has too many different names of elements and "
                                       "attributes. The most is %d."),
                                    SORTIE_MAX_XML_NAMES));
}

static int
feed (void *user_data, char *buffer, int room)
{
  Parse *parse = user_data;
  gsize size;
  const char *data = g_bytes_get_data (parse->bytes, &size);
  gsize length = MIN (size - parse->n_fed, (gsize)room);

  check_tables (parse);
  if (parse->cause != NULL)
    return 0;

  memcpy (buffer, data + parse->n_fed, length);
  parse->n_fed += length;

  return (int)length;
}

/* The tree */

/* libxml2's own field for the line ends at 65,535. */
static void
mark_line (const Parse *parse, xmlNode *node)
{
  if (node != NULL)
    node->_private = GINT_TO_POINTER (xmlSAX2GetLineNumber (parse->parser));
}

int
sortie_xml_get_line (const xmlNode *node)
{
  return GPOINTER_TO_INT ((node->type == XML_ATTRIBUTE_NODE ? node->parent : node)->_private);
}

static void
add_text (void *parser, const xmlChar *text, int length)
{
  Parse *parse = get_parse (parser);

  g_string_append_len (parse->text, (const char *)text, length);
  check_length (parse, parse->text->len);
}

static void
end_text (Parse *parse)
{
  GString *text = parse->text;

  parse->in_prose |= text->str[strspn (text->str, " \t\r\n")] != '\0';

  if (parse->in_prose && text->len > 0)
    {
      count_nodes (parse, 1);

      if (parse->builds)
        mark_line (parse, xmlAddChild (parse->parser->node,
                                       xmlNewDocText (parse->parser->myDoc, BAD_CAST text->str)));
    }

  g_string_truncate (text, 0);
}

static void
add_comment (void *parser, const xmlChar *text)
{
  Parse *parse = get_parse (parser);

  end_text (parse);
  count_nodes (parse, 1);

  if (parse->builds)
    xmlSAX2Comment (parser, text);
}

/* Returns whether to go on. A tag is known to be whole only when the next one has come. */
static gboolean
come_to_tag (Parse *parse)
{
  if (parse->extent == SORTIE_XML_START && parse->depth == 2 && parse->cause == NULL)
    {
      parse->start = g_steal_pointer (&parse->parser->myDoc);
      xmlStopParser (parse->parser);
      return FALSE;
    }

  end_text (parse);
  parse->in_prose = FALSE;

  return TRUE;
}

static void
open_element (void *parser,
              const xmlChar *name,
              const xmlChar *prefix,
              const xmlChar *uri,
              int n_namespaces,
              const xmlChar **namespaces,
              int n_attributes,
              int n_defaulted,
              const xmlChar **attributes)
{
  Parse *parse = get_parse (parser);

  if (!come_to_tag (parse))
    return;

  count_element (parse, (const char *)name, n_namespaces + n_attributes);

  for (int i = 0; i < n_attributes * ATTRIBUTE_PARTS; i += ATTRIBUTE_PARTS)
    check_length (parse, attributes[i + VALUE_END] - attributes[i + VALUE_START]);

  if (parse->builds)
    {
      xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                             n_defaulted, attributes);
      mark_line (parse, parse->parser->node);
    }
}

static void
close_element (void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parse *parse = get_parse (parser);

  if (!come_to_tag (parse))
    return;

  parse->depth--;

  if (parse->builds)
    xmlSAX2EndElementNs (parser, name, prefix, uri);
}

/* Returns the tree, or else NULL and sets the cause. */
static xmlDoc *
run (Parse *parse)
{
  g_autoptr (GString) text = g_string_new (NULL);
  xmlParserCtxt *parser = xmlNewParserCtxt ();
  xmlDoc *tree = NULL;

  parse->parser = parser;
  parse->text = text;
  parser->_private = parse;
  parser->sax->internalSubset = refuse_doctype;
  parser->sax->startElementNs = open_element;
  parser->sax->endElementNs = close_element;
  parser->sax->characters = parser->sax->ignorableWhitespace = parser->sax->cdataBlock = add_text;
  parser->sax->comment = add_comment;
  parser->sax->processingInstruction = NULL;

  check_size (parse);
  xmlSetStructuredErrorFunc (parse, SORTIE_XML_ERROR_FUNC (note_error));

  if (parse->cause == NULL)
    tree =
        xmlCtxtReadIO (parser, feed, NULL, parse, NULL, NULL, XML_PARSE_NONET | XML_PARSE_COMPACT);

  if (parse->start != NULL)
    tree = parse->start;
  if (tree == NULL)
    refuse (parse, g_strdup (_ ("The XML is damaged.")));

  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (parser);

  if (parse->cause != NULL)
    g_clear_pointer (&tree, xmlFreeDoc);

  return tree;
}

xmlDoc *
sortie_xml_parse (GBytes *bytes, SortieXmlExtent extent, const char *name, GPtrArray *faults)
{
  Parse parse = { bytes, extent, .builds = TRUE };
  xmlDoc *tree = run (&parse);
  g_autofree char *cause = parse.cause;

  if (tree == NULL)
    sortie_faults_add (faults, SORTIE_FILE_ERROR_INVALID, name, parse.line, cause);

  return tree;
}

char *
sortie_xml_find_obstacle (GBytes *bytes)
{
  Parse parse = { bytes, SORTIE_XML_WHOLE, .builds = FALSE };

  xmlFreeDoc (run (&parse));

  return parse.cause;
}
