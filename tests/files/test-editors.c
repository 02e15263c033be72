/* XML as other programs save it, and texts that XML could trip over. */
#include <gio/gio.h>
#include <libxml/parser.h>

#include "../report/played.h"
#include "files/check.h"
#include "files/draft.h"
#include "files/games.h"
#include "files/lineup-file.h"
#include "files/save.h"
#include "samples.h"
#include "scratch.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  const char *name;
  const char *pattern; /* of which every match is replaced */
  const char *replacement;
  void (*change) (xmlNode *element);
  const char *encoding;
} Habit;

static void
reverse_attributes (xmlNode *element)
{
  xmlAttr *attribute = element->properties;

  for (xmlAttr *next; attribute != NULL; attribute = next)
    {
      next = attribute->next;
      attribute->next = attribute->prev;
      attribute->prev = next;
      element->properties = attribute;
    }
}

static const Habit habits[] = {
  { "bom", "\\A", BYTE_ORDER_MARK },
  { "crlf", "\n", "\r\n" },
  { "cr", "\n", "\r" },
  { "no-declaration", "\\A<\\?xml.*\n", "" },
  { "style-sheet", "\\?>\n", "?>\n<?xml-model href='file.rng'?>\n" },
  { "one-line", ">\n *(?=<|\\z)", ">" },
  { "tabs", ">\n *<", ">\n\n\t\t<" },
  { "wrapped-attributes", "(?<=\") (?=[a-z-]+=\")", "\n    " },
  { "spaced-attributes", "(?<= id| kind| name)=\"", " = \"" },
  { "single-quotes", "=\"([^\"']*)\"", "='\\1'" },
  { "end-tags", "<([a-z-]+)([^<>]*)/>", "<\\1\\2></\\1 >" },
  { "references", "&amp;", "&#x26;" },
  { "comments", "(?<=[^-]>)\n", "<!-- <a> & \"b\" -->\n" },
  { "comment-in-text", "<(text|portrait)>(\\s*[A-Za-z])", "<\\1><!-- a -->\\2<!-- b -->" },
  { "space-between-comments", "(<text>\\s*[A-Za-z]+) +", "\\1<!-- a -->\n<!-- b -->" },
  { "cdata-in-text", "<(text|portrait)>(\\s*[A-Za-z])([A-Za-z]*)",
    "<\\1><![CDATA[\\2]]><![CDATA[]]>\\3" },
  { "space-between-cdata", "<text>(\\s*[A-Za-z]+) +([A-Za-z]+)",
    "<text><![CDATA[\\1]]>\n<![CDATA[\\2]]>" },
  { "cdata-as-indentation", "/>\n", "/><![CDATA[\n]]>" },
  { "wrapped-portrait", "<portrait>(.{30})", "<portrait>\n  \\1" },
  { "attribute-order", .change = reverse_attributes },
  { "utf-16", .encoding = "UTF-16" },
  { "utf-16-big-endian", .encoding = "UTF-16BE" },
  { "latin-1", .encoding = "ISO-8859-1" },
  { "windows-1252", .encoding = "windows-1252" },
};

static void
change_all (xmlNode *element, const Habit *habit)
{
  habit->change (element);

  for (xmlNode *child = xmlFirstElementChild (element); child != NULL;
       child = xmlNextElementSibling (child))
    change_all (child, habit);
}

static GString *
apply (const Habit *habit, const char *text)
{
  if (habit->pattern != NULL)
    {
      g_autoptr (GRegex) regex = g_regex_new (habit->pattern, G_REGEX_RAW, 0, NULL);
      g_autofree char *changed = g_regex_replace (regex, text, -1, 0, habit->replacement, 0, NULL);

      return g_string_new (changed);
    }

  xmlDoc *tree = xmlReadDoc (BAD_CAST text, NULL, NULL, 0);
  xmlChar *data;
  int size;

  if (habit->change != NULL)
    change_all (xmlDocGetRootElement (tree), habit);

  xmlDocDumpMemoryEnc (tree, &data, &size, habit->encoding != NULL ? habit->encoding : "UTF-8");

  GString *changed = g_string_new_len ((const char *)data, size);

  xmlFree (data);
  xmlFreeDoc (tree);

  return changed;
}

/* The editor keeps a pack's comments and order, so a pack is judged by the game that it gives. */
static char *
read_meaning (SortieFileType type, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = sample_rewrite (type, path, &error);

  g_assert_no_error (error);

  if (type != SORTIE_FILE_PACK)
    return g_steal_pointer (&text);

  const char *const packs[] = { path, scratch_write ("from-editor.xml", text) };
  GString *saves = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      g_autoptr (SortieDraft) draft = sortie_draft_load (packs[i], NULL);
      SortieContent *content = sortie_draft_get_content (draft);
      g_autoptr (SortieMatch) match =
          play_some (sortie_game_new (sortie_games[0], content,
                                      sortie_content_find (content, &sortie_sheets, "drill"),
                                      SORTIE_LENGTH_MEDIUM, 0),
                     1, 0);
      g_autoptr (GBytes) save = sortie_save_serialize (match);

      g_string_append_len (saves, g_bytes_get_data (save, NULL), (gssize)g_bytes_get_size (save));
    }

  return g_string_free (saves, FALSE);
}

static void
assert_summary (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SortieSaveSummary) summary = sortie_save_read_summary (path, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (summary->name, ==, SAMPLE_NAME);
  g_assert_cmpstr (summary->scenario_id, ==, MIDWAY);
}

static void
test_habits (void)
{
  gboolean has_changed[G_N_ELEMENTS (habits)] = { FALSE };

  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    {
      g_autofree char *text = sample_make (type);
      const char *path = scratch_write ("file.xml", text);
      g_autofree char *expected = read_meaning (type, path);

      for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
        {
          g_autoptr (GString) changed = apply (&habits[i], text);

          g_test_message ("%s, %s", sortie_file_type_get_root (type), habits[i].name);
          has_changed[i] |= !g_str_equal (changed->str, text);
          g_assert_true (g_file_set_contents (path, changed->str, (gssize)changed->len, NULL));
          g_assert_true (sortie_file_has_type (path, type));

          g_autofree char *meaning = read_meaning (type, path);

          g_assert_true (g_str_equal (meaning, expected));

          if (type == SORTIE_FILE_SAVE)
            assert_summary (path);
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    g_assert_true (has_changed[i]);
}

/* The port is the test's own, and nothing may call at it. */
static void
test_nothing_else_is_loaded (void)
{
  g_autoptr (GSocket) listener =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);

  g_assert_true (g_socket_bind (listener, any_port, FALSE, NULL));
  g_assert_true (g_socket_listen (listener, NULL));

  g_autoptr (GSocketAddress) address = g_socket_get_local_address (listener, NULL);
  g_autofree char *url = g_strdup_printf (
      "http://127.0.0.1:%u/a", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));
  const char *const places[] = { url, scratch_write ("other.xml", "<unread/>") };
  static const char *const attempts[][2] = {
    { "<!DOCTYPE ROOT SYSTEM 'PLACE'><ROOT game='zero' format='1'/>", "has a DOCTYPE" },
    { "<!DOCTYPE ROOT [<!ENTITY a SYSTEM 'PLACE'>]><ROOT game='zero' format='1'>&a;</ROOT>",
      "has a DOCTYPE" },
    { "<!DOCTYPE ROOT [<!ENTITY % a SYSTEM 'PLACE'> %a;]><ROOT game='zero' format='1'/>",
      "has a DOCTYPE" },
    { "<ROOT game='zero' format='1'>"
      "<include xmlns='http://www.w3.org/2001/XInclude' href='PLACE'/></ROOT>",
      "file.xml:1: " },
  };

  for (SortieFileType type = SORTIE_FILE_PACK; type <= SORTIE_FILE_SQUADRON; type++)
    for (gsize i = 0; i < G_N_ELEMENTS (attempts) * G_N_ELEMENTS (places); i++)
      {
        const char *const *attempt = attempts[i / G_N_ELEMENTS (places)];
        g_autoptr (GString) text = g_string_new (attempt[0]);

        g_string_replace (text, "ROOT", sortie_file_type_get_root (type), 0);
        g_string_replace (text, "PLACE", places[i % G_N_ELEMENTS (places)], 0);

        const char *path = scratch_write ("file.xml", text->str);
        g_autoptr (GPtrArray) faults = sortie_check_files ((const char *const[]){ path, NULL });

        g_assert_cmpuint (faults->len, ==, 1);
        ASSERT_CONTAINS (((GError *)faults->pdata[0])->message, attempt[1]);
        g_assert_null (strstr (((GError *)faults->pdata[0])->message, "unread"));
        g_assert_null (sortie_save_read_summary (path, NULL));
      }

  g_assert_cmpint (g_socket_condition_check (listener, G_IO_IN), ==, 0);
}

/* XML cannot hold control characters, so they become spaces. */
#define TYPED                                                                                      \
  SAMPLE_NAME "\x01"                                                                               \
              "a\tb\nc\x1b"                                                                        \
              "d\xef\xbf\xbf"                                                                      \
              "e"
#define KEPT SAMPLE_NAME " a b c d e"

static void
test_names_in_a_save (void)
{
  g_autoptr (SortieMatch) match = play_some (new_campaign (MIDWAY, SORTIE_LENGTH_SHORT), 1, 0);
  const SortieContent *content = sortie_match_get_game (match)->content;

  sortie_match_set_name (match, TYPED);
  sortie_match_set_persona (
      match, sortie_ref_card (sortie_content_list (content, &sortie_pilot_cards).cards[0]),
      (SortiePersona){ TYPED, TYPED });

  g_autoptr (GBytes) xml = sortie_save_serialize (match);
  g_autoptr (SortieMatch) copy = sortie_save_parse (xml, "save.xml", NULL, NULL);
  const SortieHistory *history = sortie_match_get_history (copy);

  g_assert_cmpstr (history->name, ==, KEPT);
  g_assert_cmpstr (sortie_cast_get_part (history->cast, 0)->persona.name, ==, KEPT);
  g_assert_cmpstr (sortie_cast_get_part (history->cast, 0)->persona.call_sign, ==, KEPT);
}

static void
test_names_in_a_squadron (void)
{
  SortieLineup lineup = sample_make_squadron ();

  lineup.name = sortie_tidy_name (TYPED);
  lineup.members[0].persona = sortie_persona_make (TYPED, TYPED, NULL);
  g_assert_true (sortie_lineup_write (&lineup, scratch_path ("squadron.xml"), NULL));
  g_assert_true (sortie_lineup_read (&lineup, scratch_path ("squadron.xml"), NULL));
  g_assert_cmpstr (lineup.name, ==, KEPT);
  g_assert_cmpstr (lineup.members[0].persona.name, ==, KEPT);
  g_assert_cmpstr (lineup.members[0].persona.call_sign, ==, KEPT);
}

static void
test_names_in_a_pack (void)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (sortie_games[0]);
  SortieDraftCard *card = sortie_draft_find (draft, &sortie_sheets, "midway-1942");

  sortie_draft_set_name (draft, TYPED);
  sortie_draft_card_set (card, "name", TYPED);
  sortie_draft_card_set (card, "text", TYPED);

  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);
  g_autoptr (SortieDraft) copy = sortie_draft_parse (xml, "pack.xml", NULL);
  const SortieCard *read =
      sortie_content_find (sortie_draft_get_content (copy), &sortie_sheets, "midway-1942");

  g_assert_cmpstr (sortie_draft_get_name (copy), ==, KEPT);
  g_assert_cmpstr (read->term.name, ==, KEPT);
  g_assert_cmpstr (read->text, ==, KEPT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/editors/habits", test_habits);
  g_test_add_func ("/editors/nothing-else-is-loaded", test_nothing_else_is_loaded);
  g_test_add_func ("/editors/names/save", test_names_in_a_save);
  g_test_add_func ("/editors/names/squadron", test_names_in_a_squadron);
  g_test_add_func ("/editors/names/pack", test_names_in_a_pack);

  return g_test_run ();
}
