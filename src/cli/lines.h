/* Lines of names and figures, with dots between them. */
#pragma once

#include "report/report.h"

G_BEGIN_DECLS

static inline const char *
sortie_name_word (const SortieKind *vocabulary, guint value)
{
  return sortie_report_name (sortie_ref_word (vocabulary, (int)value));
}

static inline const char *
sortie_name_card (gconstpointer card)
{
  return sortie_report_name (sortie_ref_card (card));
}

/* Each prints @line after @depth indents, and frees it. */
void sortie_print_line (int depth, char *line);
void sortie_line_end (int depth, GString *line);

/* A line that begins with the id which actions use, and then the name. */
GString *sortie_line_start (SortieRef ref);

/* Frees @item. */
void sortie_line_add (GString *line, char *item);

void sortie_line_add_text (GString *line, const char *text);
void sortie_line_add_figure (GString *line, const char *label, int figure);
void sortie_line_add_word (GString *line, const SortieKind *vocabulary, guint value);
void sortie_line_add_words (GString *line, const SortieKind *vocabulary, guint flags);

G_END_DECLS
