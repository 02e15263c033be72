/* Private to files/: bytes to a tree of XML, within the limits. Nothing else is ever loaded. */
#pragma once

#include <glib-object.h>
#include <libxml/tree.h>
#include <libxml/xmlerror.h>

G_BEGIN_DECLS

/* libxml2's callback takes its error as const from version 2.12 on. */
#define SORTIE_XML_ERROR_FUNC(func) ((xmlStructuredErrorFunc)(GCallback)(func))

typedef enum
{
  SORTIE_XML_WHOLE,
  SORTIE_XML_START, /* the root and its first child, with their attributes */
} SortieXmlExtent;

/* The tree has no indentation, and CDATA is plain text in it. Returns NULL after it has added the
 * cause to @faults. */
xmlDoc *
sortie_xml_parse (GBytes *bytes, SortieXmlExtent extent, const char *name, GPtrArray *faults);

/* For writers: why sortie_xml_parse() would refuse @bytes, or NULL. It builds no tree. */
char *sortie_xml_find_obstacle (GBytes *bytes);

/* 0 for a node that is from no file. */
int sortie_xml_get_line (const xmlNode *node);

/* libxml2's own words, which are in English, on one line. */
char *sortie_xml_get_detail (const xmlError *error);

G_END_DECLS
