#include "files/check.h"

#include <glib/gi18n.h>

#include "files/library-private.h"
#include "files/lineup-private.h"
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

/* Against the cards of all the packs that are being checked. */
static void
check_squadron (const char *path, const SortieLibrary *library, GPtrArray *faults)
{
  GPtrArray *own_faults = sortie_faults_new ();
  g_autoptr (SortieDocument) document = sortie_document_load (path, own_faults);
  SortieLineup lineup;

  if (document != NULL
      && sortie_lineup_read_document (&lineup, document,
                                      sortie_library_get_content (library, document->rules)))
    validate (document);

  g_ptr_array_extend_and_steal (faults, own_faults);
}

static void
check_packs (const GPtrArray *packs, const GPtrArray *squadrons, GPtrArray *faults)
{
  g_autoptr (SortieLibrary) library = sortie_library_new (packs, faults);

  for (guint i = 0; i < packs->len && faults->len == 0; i++)
    if (!((const SortieDocument *)packs->pdata[i])->built_in)
      validate (packs->pdata[i]);

  for (guint i = 0; i < squadrons->len; i++)
    check_squadron (squadrons->pdata[i], library, faults);
}

GPtrArray *
sortie_check_files (const char *const *paths)
{
  GPtrArray *faults = sortie_faults_new ();
  g_autoptr (GPtrArray) pack_faults = sortie_faults_new ();
  g_autoptr (GPtrArray) packs = sortie_packs_new_built_in (pack_faults);
  g_autoptr (GPtrArray) squadrons = g_ptr_array_new ();

  /* Each save has its own list, since a reader stops early once its list holds a fault. */
  for (int i = 0; paths[i] != NULL; i++)
    {
      GPtrArray *own_faults = sortie_faults_new ();
      g_autoptr (SortieDocument) document = sortie_document_load (paths[i], own_faults);

      if (document != NULL && document->type == SORTIE_FILE_SAVE)
        {
          check_save (document);
        }
      else if (document != NULL && document->type == SORTIE_FILE_SQUADRON)
        {
          g_ptr_array_add (squadrons, (gpointer)paths[i]);
        }
      else if (document != NULL)
        {
          document->faults = pack_faults;
          g_ptr_array_add (packs, g_steal_pointer (&document));
        }

      g_ptr_array_extend_and_steal (faults, own_faults);
    }

  check_packs (packs, squadrons, pack_faults);
  g_ptr_array_extend_and_steal (faults, g_steal_pointer (&pack_faults));

  return faults;
}

gboolean
sortie_file_has_type (const char *path, SortieFileType type)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (SortieDocument) document = sortie_document_load_start (path, faults);

  return document != NULL && document->type == type;
}
