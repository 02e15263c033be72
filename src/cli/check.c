/* The commands about file formats: check and schema. */
#include "files/check.h"

#include <glib/gi18n.h>

#include "cli/commands.h"
#include "files/schema.h"

gboolean
sortie_run_check (const SortieArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const *)arguments->operands);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "\n" : "",
                            ((const GError *)faults->pdata[i])->message);

  if (faults->len > 0)
    return SORTIE_REFUSE (error, "%s", lines->str);

  g_print ("%s\n", _ ("No faults found."));

  return TRUE;
}

gboolean
sortie_run_schema (const SortieArguments *arguments, GError **error)
{
  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    if (g_str_equal (arguments->operands[0], sortie_file_type_get_root (type)))
      {
        g_autoptr (GBytes) schema = sortie_schema_generate (type);

        g_print ("%.*s", (int)g_bytes_get_size (schema),
                 (const char *)g_bytes_get_data (schema, NULL));

        return TRUE;
      }

  /* Translators: %s is what was typed. */
  return SORTIE_MISUSE (error, _ ("There is no schema “%s”."), arguments->operands[0]);
}
