/* Private to files/: fills structs from elements by their layouts, and reports every fault. */
#pragma once

#include "files/document.h"
#include "files/value.h"

G_BEGIN_DECLS

typedef struct
{
  const SortieDocument *document;
  SortieScope scope;
} SortieReader;

SortieReader sortie_reader_for (const SortieDocument *document, SortieContent *content);

/* @record starts out zeroed. */
void sortie_reader_read (const SortieReader *reader,
                         const xmlNode *node,
                         const SortieForm *form,
                         gpointer record);
void sortie_reader_read_layout (const SortieReader *reader,
                                const xmlNode *node,
                                const SortieLayout *layout,
                                gpointer record);

/* For an element that only holds others: reports any text or attribute in it. */
void sortie_reader_check_container (const SortieReader *reader, const xmlNode *node);

/* Reports that @child has no place in its parent, where the elements @choices do. */
void sortie_reader_refuse (const SortieReader *reader, const xmlNode *child, const char *choices);

G_END_DECLS
