/* Files that earlier versions wrote. Usage: test-fixtures FOLDER…, one for each format. */
#include <libxml/parser.h>

#include "files/library.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "report/muster.h"
#include "samples.h"
#include "scratch.h"
#include "stages.h"

static gboolean
has_attributes_of (const xmlNode *node, const xmlNode *old)
{
  gboolean same = TRUE;

  for (const xmlAttr *attribute = old->properties; same && attribute != NULL;
       attribute = attribute->next)
    {
      xmlChar *was = xmlGetProp (old, attribute->name);
      xmlChar *is = xmlGetProp (node, attribute->name);

      same = xmlStrEqual (was, is) || xmlStrEqual (attribute->name, BAD_CAST "format");
      xmlFree (was);
      xmlFree (is);
    }

  return same;
}

/* A later version may write more, but all that @old holds must be there, in its order. */
static void
assert_holds (const xmlNode *parent, const xmlNode *old_parent)
{
  const xmlNode *node = parent->children;

  for (const xmlNode *old = old_parent->children; old != NULL; old = old->next, node = node->next)
    {
      while (node != NULL && !xmlStrEqual (node->name, old->name))
        node = node->next;

      if (node == NULL
          || !(old->type == XML_ELEMENT_NODE ? has_attributes_of (node, old)
                                             : xmlStrEqual (node->content, old->content)))
        g_error ("The <%s> on line %ld is lost or changed", old->name, xmlGetLineNo (old));

      assert_holds (node, old);
    }
}

static void
assert_whole (SortieFileType type, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sample_rewrite (type, path, &error);

  g_assert_no_error (error);

  xmlDoc *old = xmlReadFile (path, NULL, XML_PARSE_NOBLANKS);
  xmlDoc *written = xmlReadDoc (BAD_CAST text, NULL, NULL, XML_PARSE_NOBLANKS);

  assert_holds ((xmlNode *)written, (xmlNode *)old);
  xmlFreeDoc (old);
  xmlFreeDoc (written);
}

static void
test_save (gconstpointer path)
{
  assert_whole (SORTIE_FILE_SAVE, path);

  g_autoptr (SortieSaveSummary) summary = sortie_save_read_summary (path, NULL);
  g_autoptr (SortieMatch) match = sortie_save_read (path, NULL, NULL);
  g_autofree char *end = g_strdup_printf (".%s.xml", get_phase (sortie_match_get_game (match)));

  g_assert_true (g_str_has_suffix (path, end));
  g_assert_cmpstr (summary->name, ==, SAMPLE_NAME);
  sample_finish (match);
}

static void
test_pack (gconstpointer path)
{
  assert_whole (SORTIE_FILE_PACK, path);

  g_autoptr (SortieLibrary) library =
      sortie_library_load ((const char *const[]){ path, NULL }, NULL);
  const SortieScenario *drill = sortie_library_find_scenario (library, "zero/drill");
  g_autoptr (SortieGame) game =
      sortie_game_new (drill->rules, drill->content, drill->card, SORTIE_LENGTH_MEDIUM, 0);
  g_autoptr (SortieMatch) match = sortie_match_new (game, 1, FALSE);

  sample_finish (match);
}

static void
test_squadron (gconstpointer path)
{
  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, NULL);
  const SortieScenario *midway = sortie_library_find_scenario (library, "zero/midway-1942");
  SortieLineup lineup;

  assert_whole (SORTIE_FILE_SQUADRON, path);
  g_assert_true (sortie_lineup_read_for (&lineup, path, midway->rules, midway->content, NULL));

  g_autoptr (SortieMuster) muster =
      sortie_muster_try (&lineup, midway->content, midway->card, lineup.length, 0);

  g_assert_cmpstr (sortie_muster_tell_faults (muster), ==, NULL);
  sample_finish (muster->match);
}

static void
add_test (int format, const char *folder, const char *name, GTestDataFunc func)
{
  g_autofree char *test = g_strdup_printf ("/fixtures/format-%d/%s", format, name);

  g_test_add_data_func_full (test, g_strdup_printf ("%s/%s.xml", folder, name), func, g_free);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_assert_cmpint (argc - 1, ==, SORTIE_FORMAT);

  for (int format = 1; format <= SORTIE_FORMAT; format++)
    {
      add_test (format, argv[format], "pack", test_pack);
      add_test (format, argv[format], "squadron", test_squadron);

      /* The phases come from the rules, so the test of one without a fixture fails. */
      for (const Stage *stage = stages; stage->name != NULL; stage++)
        {
          g_autoptr (GPtrArray) phases = stage_list_phases (stage);

          for (guint i = 0; i < phases->len; i++)
            {
              g_autofree char *name = g_strjoin (".", stage->name, phases->pdata[i], NULL);

              add_test (format, argv[format], name, test_save);
            }
        }
    }

  return g_test_run ();
}
