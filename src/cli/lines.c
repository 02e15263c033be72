#include "cli/lines.h"

#include <glib/gi18n.h>

#define INDENT 2

void
sortie_print_line (int depth, char *line)
{
  g_print ("%*s%s\n", depth * INDENT, "", line);
  g_free (line);
}

GString *
sortie_line_start (SortieRef ref)
{
  SortieRefId id = sortie_ref_get_id (ref);
  GString *line = g_string_new (NULL);

  g_string_printf (line, "[%s] %s", id.text, sortie_report_name (ref));

  return line;
}

void
sortie_line_end (int depth, GString *line)
{
  sortie_print_line (depth, g_string_free (line, FALSE));
}

void
sortie_line_add (GString *line, char *item)
{
  g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", item);
  g_free (item);
}

void
sortie_line_add_text (GString *line, const char *text)
{
  sortie_line_add (line, g_strdup (text));
}

void
sortie_line_add_figure (GString *line, const char *label, int figure)
{
  /* Translators: A label and its figure, such as “Stress: 2”. */
  sortie_line_add (line, g_strdup_printf (_ ("%1$s: %2$d"), label, figure));
}

void
sortie_line_add_word (GString *line, const SortieKind *vocabulary, guint value)
{
  sortie_line_add_text (line, sortie_name_word (vocabulary, value));
}

void
sortie_line_add_words (GString *line, const SortieKind *vocabulary, guint flags)
{
  for (int i = 0; i < vocabulary->n_terms; i++)
    if ((flags & (1U << i)) != 0)
      sortie_line_add_word (line, vocabulary, i);
}
