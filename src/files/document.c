#include "files/document.h"

#include <errno.h>
#include <glib-object.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <libxml/xmlreader.h>
#include <unistd.h>

#include "files/games.h"

#define MAX_BYTES ((gsize)SORTIE_MAX_FILE_MEGABYTES * 1000 * 1000)
#define PARSE_OPTIONS (XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_COMPACT)

/* libxml2's callback takes its error as const from version 2.12 on. */
#define ERROR_FUNC(func) ((xmlStructuredErrorFunc)(GCallback)(func))

typedef struct
{
  GBytes *bytes;
  char *cause; /* the first, from which the others follow */
  int line;
} Parse;

const char *
sortie_node_get_attribute (const xmlNode *node, const char *name)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->ns == NULL && g_str_equal (attribute->name, name))
      return attribute->children != NULL ? (const char *)attribute->children->content : "";

  return NULL;
}

void
sortie_document_fault (const SortieDocument *document, const xmlNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  sortie_faults_add (document->faults, SORTIE_FILE_ERROR_INVALID, document->name,
                     (int)xmlGetLineNo (node), cause);
}

void
sortie_document_free (SortieDocument *document)
{
  xmlFreeDoc (document->xml);
  g_free (document->name);
  g_free (document);
}

static gboolean
check_size (gsize size, const char *name, GPtrArray *faults)
{
  if (size == 0)
    {
      sortie_faults_add (faults, SORTIE_FILE_ERROR_INVALID, name, 1, _ ("The file is empty."));
    }
  else if (size > MAX_BYTES)
    {
      g_autofree char *limit = g_format_size (MAX_BYTES);
      g_autofree char *cause =
          /* Translators: %s is a size, such as “16.0 MB”. */
          g_strdup_printf (_ ("The file is too large. Packs and saves can be up to %s."), limit);

      sortie_faults_add (faults, SORTIE_FILE_ERROR_INVALID, name, 1, cause);
    }

  return size > 0 && size <= MAX_BYTES;
}

static GBytes *
map_file (const char *path, GPtrArray *faults)
{
  g_autoptr (GMappedFile) file = NULL;
  g_autoptr (GError) error = NULL;
  const char *cause;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || g_access (path, R_OK) != 0)
    cause = g_strerror (errno);
  else if (!S_ISREG (status.st_mode))
    cause = _ ("This is a folder or a device, not a file.");
  else if (!check_size (status.st_size, path, faults))
    return NULL;
  else if ((file = g_mapped_file_new (path, FALSE, &error)) == NULL)
    cause = error->message;
  else
    return g_mapped_file_get_bytes (file);

  sortie_faults_add (faults, SORTIE_FILE_ERROR_UNREADABLE, path, 0, cause);

  return NULL;
}

/* libxml2's own words, which are in English, on one line. */
static char *
get_detail (const xmlError *error)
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
  g_autofree char *detail = get_detail (error);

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
  if (parse->cause != NULL || error->level < XML_ERR_ERROR)
    return;

  parse->cause = describe_error (error, parse->bytes);
  parse->line = MAX (error->line, 1);
}

/* Without a DOCTYPE there are no entities, so a file can neither pull in another nor swell. */
static void
refuse_doctype (void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *url)
{
  Parse *parse = ((xmlParserCtxt *)context)->_private;

  if (parse->cause == NULL)
    {
      parse->cause = g_strdup (_ ("This file has a DOCTYPE, which packs and saves cannot have."));
      parse->line = xmlSAX2GetLineNumber (context);
    }

  xmlStopParser (context);
}

static gboolean
read_type (SortieDocument *document)
{
  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    if (sortie_node_is (document->root, sortie_file_type_get_root (type)))
      {
        document->type = type;
        return TRUE;
      }

  sortie_document_fault (document, document->root,
                         /* Translators: %s is the name of an XML element. */
                         _ ("This is not a Sortie pack or save: it begins with <%s>."),
                         sortie_excerpt (sortie_node_get_name (document->root)).text);

  return FALSE;
}

static gboolean
read_format (const SortieDocument *document)
{
  const char *text = sortie_node_get_attribute (document->root, "format");
  guint64 format;

  if (text == NULL || !g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &format, NULL))
    {
      sortie_document_fault (document, document->root,
                             /* Translators: Keep format="%2$d" as it is. %1$s is an XML element. */
                             _ ("<%1$s> needs the number of its format, such as format=\"%2$d\"."),
                             sortie_node_get_name (document->root), SORTIE_FORMAT);
      return FALSE;
    }

  if (format > SORTIE_FORMAT)
    {
      g_autofree char *cause = g_strdup_printf (
          /* Translators: Both are version numbers of the file format. */
          _ ("This file is in format %1$s, from a newer version of Sortie. This version reads "
             "format %2$d; update Sortie to open it."),
          sortie_excerpt (text).text, SORTIE_FORMAT);

      sortie_faults_add (document->faults, SORTIE_FILE_ERROR_NEWER, document->name,
                         (int)xmlGetLineNo (document->root), cause);
    }

  return format <= SORTIE_FORMAT;
}

static gboolean
read_game (SortieDocument *document)
{
  const char *id = sortie_node_get_attribute (document->root, "game");

  document->rules = id != NULL ? sortie_find_rules (id) : NULL;
  if (document->rules != NULL)
    return TRUE;

  g_autoptr (GString) choices = g_string_new (NULL);

  for (int i = 0; sortie_games[i] != NULL; i++)
    sortie_choices_add (choices, sortie_games[i]->id);

  if (id == NULL)
    sortie_document_fault (document, document->root,
                           /* Translators: Keep “game”. %1$s is an XML element, %2$s a list. */
                           _ ("<%1$s> needs the attribute “game”. The choices are: %2$s."),
                           sortie_node_get_name (document->root), choices->str);
  else
    sortie_document_fault (document, document->root,
                           /* Translators: %1$s is an id, %2$s a list of ids. */
                           _ ("This version of Sortie has no game “%1$s”. It plays: %2$s."),
                           sortie_excerpt (id).text, choices->str);

  return FALSE;
}

/* Takes over @xml. */
static SortieDocument *
open_document (xmlDoc *xml, const char *name, GPtrArray *faults)
{
  g_autoptr (SortieDocument) document = g_new0 (SortieDocument, 1);

  document->name = g_strdup (name);
  document->faults = faults;
  document->xml = xml;
  document->root = xmlDocGetRootElement (xml);

  if (!read_type (document) || !read_format (document) || !read_game (document))
    return NULL;

  return g_steal_pointer (&document);
}

SortieDocument *
sortie_document_parse (GBytes *xml, const char *name, GPtrArray *faults)
{
  gsize size;
  const char *text = g_bytes_get_data (xml, &size);
  Parse parse = { xml };

  if (!check_size (size, name, faults))
    return NULL;

  xmlParserCtxt *parser = xmlNewParserCtxt ();

  parser->_private = &parse;
  parser->sax->internalSubset = refuse_doctype;
  xmlSetStructuredErrorFunc (&parse, ERROR_FUNC (note_error));

  xmlDoc *tree = xmlCtxtReadMemory (parser, text, (int)size, NULL, NULL, PARSE_OPTIONS);
  g_autofree char *cause = parse.cause;

  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (parser);

  if (tree != NULL && cause == NULL)
    return open_document (tree, name, faults);

  sortie_faults_add (faults, SORTIE_FILE_ERROR_INVALID, name, parse.line,
                     cause != NULL ? cause : _ ("The XML is damaged."));
  xmlFreeDoc (tree);

  return NULL;
}

SortieDocument *
sortie_document_load (const char *path, GPtrArray *faults)
{
  g_autoptr (GBytes) bytes = map_file (path, faults);

  return bytes != NULL ? sortie_document_parse (bytes, path, faults) : NULL;
}

static gboolean
stream_to_element (xmlTextReader *stream)
{
  while (xmlTextReaderRead (stream) == 1
         && xmlTextReaderNodeType (stream) != XML_READER_TYPE_DOCUMENT_TYPE)
    if (xmlTextReaderNodeType (stream) == XML_READER_TYPE_ELEMENT)
      return TRUE;

  return FALSE;
}

/* The root and its first child, with their attributes; NULL if the stream fails before that. */
static xmlDoc *
copy_start (xmlTextReader *stream)
{
  const int with_attributes_only = 2;

  if (!stream_to_element (stream))
    return NULL;

  xmlDoc *tree = xmlNewDoc (NULL);
  xmlNode *root = xmlDocCopyNode (xmlTextReaderCurrentNode (stream), tree, with_attributes_only);

  xmlDocSetRootElement (tree, root);

  if (stream_to_element (stream))
    xmlAddChild (root,
                 xmlDocCopyNode (xmlTextReaderCurrentNode (stream), tree, with_attributes_only));
  else
    g_clear_pointer (&tree, xmlFreeDoc);

  return tree;
}

SortieDocument *
sortie_document_load_start (const char *path, GPtrArray *faults)
{
  g_autoptr (GBytes) bytes = map_file (path, faults);
  Parse parse = { bytes };

  if (bytes == NULL)
    return NULL;

  xmlSetStructuredErrorFunc (&parse, ERROR_FUNC (note_error));

  xmlTextReader *stream = xmlReaderForMemory (
      g_bytes_get_data (bytes, NULL), (int)g_bytes_get_size (bytes), NULL, NULL, PARSE_OPTIONS);
  xmlDoc *tree = copy_start (stream);

  xmlFreeTextReader (stream);
  xmlSetStructuredErrorFunc (NULL, NULL);
  g_free (parse.cause);

  /* A stream cannot tell a file that is cut short from other damage, and the full parse can. */
  return tree != NULL ? open_document (tree, path, faults)
                      : sortie_document_parse (bytes, path, faults);
}

gboolean
sortie_document_require (const SortieDocument *document, SortieFileType type)
{
  static const char *const mix_ups[][SORTIE_FILE_SQUADRON + 1] = {
    [SORTIE_FILE_PACK][SORTIE_FILE_SAVE] = N_ ("This is a pack of cards, not a saved campaign."),
    [SORTIE_FILE_PACK][SORTIE_FILE_SQUADRON] = N_ ("This is a pack of cards, not a squadron."),
    [SORTIE_FILE_SAVE][SORTIE_FILE_PACK] = N_ ("This is a saved campaign, not a pack of cards."),
    [SORTIE_FILE_SAVE][SORTIE_FILE_SQUADRON] = N_ ("This is a saved campaign, not a squadron."),
    [SORTIE_FILE_SQUADRON][SORTIE_FILE_PACK] = N_ ("This is a squadron, not a pack of cards."),
    [SORTIE_FILE_SQUADRON][SORTIE_FILE_SAVE] = N_ ("This is a squadron, not a saved campaign."),
  };

  if (document->type != type)
    sortie_document_fault (document, document->root, "%s", _ (mix_ups[document->type][type]));

  return document->type == type;
}

static void
note_invalidity (const SortieDocument *document, const xmlError *error)
{
  g_autofree char *detail = get_detail (error);

  sortie_document_fault (document, error->node != NULL ? error->node : document->root,
                         /* Translators: %s is a technical description in English. */
                         _ ("This does not fit the schema: %s"), detail);
}

void
sortie_document_validate (const SortieDocument *document, GBytes *schema)
{
  xmlRelaxNGParserCtxt *parser =
      xmlRelaxNGNewMemParserCtxt (g_bytes_get_data (schema, NULL), (int)g_bytes_get_size (schema));
  xmlRelaxNG *grammar = xmlRelaxNGParse (parser);

  g_assert (grammar != NULL);

  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (grammar);

  xmlRelaxNGSetValidStructuredErrors (validator, ERROR_FUNC (note_invalidity), (gpointer)document);
  xmlRelaxNGValidateDoc (validator, document->xml);

  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (grammar);
  xmlRelaxNGFreeParserCtxt (parser);
}
