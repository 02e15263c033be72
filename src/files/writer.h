/* Private to files/: writes structs as elements by their layouts. */
#pragma once

#include "files/form.h"

G_BEGIN_DECLS

typedef struct _SortieWriter SortieWriter;

/* @rules say which fields are written, and may be NULL if no struct is. */
SortieWriter *sortie_writer_new (const SortieRules *rules);

/* Closes all open elements, frees @writer and returns the document. */
GBytes *sortie_writer_finish (SortieWriter *writer);

void sortie_writer_open (SortieWriter *writer, const char *element);
void sortie_writer_close (SortieWriter *writer);
void sortie_writer_add_attribute (SortieWriter *writer, const char *name, const char *value);
void sortie_writer_add_text (SortieWriter *writer, const char *text);
void sortie_writer_add_comment (SortieWriter *writer, const char *text);

/* A whole element. Values that the reader would assume are left out. */
void sortie_writer_write (SortieWriter *writer,
                          const char *element,
                          const SortieForm *form,
                          gconstpointer record);
void sortie_writer_write_layout (SortieWriter *writer,
                                 const char *element,
                                 const SortieLayout *layout,
                                 gconstpointer record);

G_END_DECLS
