#include "files/check.h"

#include <glib/gi18n.h>

#include "files/library-private.h"
#include "files/save-reader.h"
#include "files/schema.h"

static void
validate (const SortieDocument *document)
{
  g_autoptr (GBytes) schema = sortie_schema_generate (document->type);

  sortie_document_validate (document, schema);
}

static void
check_save (const SortieDocument *document)
{
  gboolean restarted = FALSE;
  g_autoptr (SortieMatch) match = sortie_save_read_document (document, &restarted);

  if (restarted)
    sortie_document_fault (
        document, xmlLastElementChild ((xmlNode *)document->root), "%s",
        _ ("The last answers do not fit the rules. Play will resume from before them."));
  else if (match != NULL)
    validate (document);
}

static void
check_packs (const GPtrArray *packs, const GPtrArray *faults)
{
  sortie_library_free (sortie_library_new (packs, faults));

  for (guint i = 0; i < packs->len && faults->len == 0; i++)
    if (!((const SortieDocument *)packs->pdata[i])->built_in)
      validate (packs->pdata[i]);
}

GPtrArray *
sortie_check_files (const char *const *paths)
{
  GPtrArray *faults = sortie_faults_new ();
  g_autoptr (GPtrArray) pack_faults = sortie_faults_new ();
  g_autoptr (GPtrArray) packs = sortie_packs_new_built_in (pack_faults);

  /* Each save has its own list, since a reader stops early once its list holds a fault. */
  for (int i = 0; paths[i] != NULL; i++)
    {
      GPtrArray *own_faults = sortie_faults_new ();
      g_autoptr (SortieDocument) document = sortie_document_load (paths[i], own_faults);

      if (document != NULL && document->type == SORTIE_FILE_SAVE)
        {
          check_save (document);
        }
      else if (document != NULL)
        {
          document->faults = pack_faults;
          g_ptr_array_add (packs, g_steal_pointer (&document));
        }

      g_ptr_array_extend_and_steal (faults, own_faults);
    }

  check_packs (packs, pack_faults);
  g_ptr_array_extend_and_steal (faults, g_steal_pointer (&pack_faults));

  return faults;
}
