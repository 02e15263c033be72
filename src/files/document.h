/* Private to files/: a pack or save as well-formed XML whose root has been checked. */
#pragma once

#include <libxml/tree.h>

#include "core/rules.h"
#include "files/faults.h"
#include "files/form.h"

G_BEGIN_DECLS

typedef struct
{
  char *name;
  GPtrArray *faults; /* not owned */
  xmlDoc *xml;
  const xmlNode *root;
  SortieFileType type;
  const SortieRules *rules;
  gboolean built_in;
} SortieDocument;

/* Each of these three returns NULL after it has added the cause to @faults. */
SortieDocument *sortie_document_load (const char *path, GPtrArray *faults);
SortieDocument *sortie_document_parse (GBytes *xml, const char *name, GPtrArray *faults);

/* Reads no further than the root's first child. */
SortieDocument *sortie_document_load_start (const char *path, GPtrArray *faults);

void sortie_document_free (SortieDocument *document);

/* Adds a fault if the document is of the other type. */
gboolean sortie_document_require (const SortieDocument *document, SortieFileType type);

/* Adds a fault for each place where the document departs from the RELAX NG @schema. */
void sortie_document_validate (const SortieDocument *document, GBytes *schema);

void
sortie_document_fault (const SortieDocument *document, const xmlNode *node, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static inline const char *
sortie_node_get_name (const xmlNode *node)
{
  return (const char *)node->name;
}

static inline gboolean
sortie_node_is (const xmlNode *node, const char *name)
{
  return node != NULL && node->type == XML_ELEMENT_NODE
         && g_str_equal (sortie_node_get_name (node), name);
}

/* The value belongs to the document. NULL if the attribute is absent. */
const char *sortie_node_get_attribute (const xmlNode *node, const char *name);

#define SORTIE_EACH_ELEMENT(child, parent)                                                         \
  for (const xmlNode *(child) = xmlFirstElementChild ((xmlNode *)(parent)); (child) != NULL;       \
       (child) = xmlNextElementSibling ((xmlNode *)(child)))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieDocument, sortie_document_free)

G_END_DECLS
