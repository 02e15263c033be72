#include "files/document.h"

#include <errno.h>
#include <glib-object.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <libxml/relaxng.h>
#include <unistd.h>

#include "files/games.h"
#include "files/xml.h"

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
                     sortie_xml_get_line (node), cause);
}

void
sortie_document_free (SortieDocument *document)
{
  xmlFreeDoc (document->xml);
  g_free (document->name);
  g_free (document);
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
  else if ((file = g_mapped_file_new (path, FALSE, &error)) == NULL)
    cause = error->message;
  else
    return g_mapped_file_get_bytes (file);

  sortie_faults_add (faults, SORTIE_FILE_ERROR_UNREADABLE, path, 0, cause);

  return NULL;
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
                         sortie_xml_get_line (document->root), cause);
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

static SortieDocument *
open_document (GBytes *bytes, SortieXmlExtent extent, const char *name, GPtrArray *faults)
{
  xmlDoc *xml = bytes != NULL ? sortie_xml_parse (bytes, extent, name, faults) : NULL;

  if (xml == NULL)
    return NULL;

  g_autoptr (SortieDocument) document = g_new0 (SortieDocument, 1);

  document->name = g_strdup (name);
  document->faults = faults;
  document->xml = xml;
  document->root = xmlDocGetRootElement (xml);

  if (!read_type (document) || !read_format (document) || !read_game (document))
    return NULL;

  /* Every reader gets its tree from here, so here an older format is migrated: docs/saves.md. */
  G_STATIC_ASSERT (SORTIE_FORMAT == 1);

  return g_steal_pointer (&document);
}

SortieDocument *
sortie_document_parse (GBytes *xml, const char *name, GPtrArray *faults)
{
  return open_document (xml, SORTIE_XML_WHOLE, name, faults);
}

SortieDocument *
sortie_document_load (const char *path, GPtrArray *faults)
{
  g_autoptr (GBytes) bytes = map_file (path, faults);

  return open_document (bytes, SORTIE_XML_WHOLE, path, faults);
}

SortieDocument *
sortie_document_load_start (const char *path, GPtrArray *faults)
{
  g_autoptr (GBytes) bytes = map_file (path, faults);

  return open_document (bytes, SORTIE_XML_START, path, faults);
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
  g_autofree char *detail = sortie_xml_get_detail (error);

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

  xmlRelaxNGSetValidStructuredErrors (validator, SORTIE_XML_ERROR_FUNC (note_invalidity),
                                      (gpointer)document);
  xmlRelaxNGValidateDoc (validator, document->xml);

  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (grammar);
  xmlRelaxNGFreeParserCtxt (parser);
}
