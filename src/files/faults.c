#include "files/faults.h"

#define EXCERPT_CHARACTERS 60

G_DEFINE_QUARK (sortie_file_error, sortie_file_error)

GPtrArray *
sortie_faults_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)g_error_free);
}

void
sortie_faults_add (
    GPtrArray *faults, SortieFileError code, const char *file, int line, const char *cause)
{
  if (faults->len == SORTIE_MAX_FAULTS)
    return;

  g_autofree char *name = g_filename_display_name (file);

  g_ptr_array_add (faults,
                   line > 0 ? g_error_new (SORTIE_FILE_ERROR, code, "%s:%d: %s", name, line, cause)
                            : g_error_new (SORTIE_FILE_ERROR, code, "%s: %s", name, cause));
}

gboolean
sortie_faults_propagate (const GPtrArray *faults, GError **error)
{
  if (faults->len > 0)
    g_propagate_error (error, g_error_copy (faults->pdata[0]));

  return faults->len > 0;
}

SortieExcerpt
sortie_excerpt (const char *text)
{
  SortieExcerpt excerpt;

  g_utf8_strncpy (excerpt.text, text, EXCERPT_CHARACTERS);

  if (text[strlen (excerpt.text)] != '\0')
    g_strlcat (excerpt.text, "…", sizeof excerpt.text);

  g_strdelimit (excerpt.text, "\t\r\n", ' ');

  return excerpt;
}

void
sortie_choices_add (GString *choices, const char *choice)
{
  g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", choice);
}

char *
sortie_choices_of (const SortieRules *rules, const SortieKind *vocabulary)
{
  GString *choices = g_string_new (NULL);

  for (int i = 0; i < vocabulary->n_terms; i++)
    if (sortie_rules_have (rules, vocabulary->terms[i].only))
      sortie_choices_add (choices, vocabulary->terms[i].id);

  return g_string_free (choices, FALSE);
}
