#include "app/user-packs.h"
#include "files/save.h"
#include "scratch.h"

#define NAME "O'Neil & <Söhne> 坂井 %s"

static const SortieRules *
get_rules (void)
{
  return sortie_find_rules ("zero");
}

static const SortieKind *
get_kind (const char *id)
{
  return sortie_rules_find_kind (get_rules (), id);
}

static SortieUserPacks *
open_packs (void)
{
  return sortie_user_packs_new (scratch_path ("packs"));
}

static guint
count (SortieUserPacks *packs)
{
  return g_list_model_get_n_items (sortie_user_packs_get_list (packs));
}

static void
set (SortieUserPack *pack, const char *path, const char *text)
{
  SortieDraft *draft = sortie_user_pack_get_draft (pack);

  sortie_draft_card_set (sortie_draft_find (draft, get_kind ("campaign"), "midway-1942"), path,
                         text);
}

/* A pack that renames Midway. */
static SortieUserPack *
add_pack (SortieUserPacks *packs, const char *title)
{
  SortieUserPack *pack = sortie_user_packs_create (packs, get_rules (), NAME, NULL);

  set (pack, "name", title);

  return pack;
}

static void
assert_title (const SortieContent *content, const char *title)
{
  const SortieCard *card = sortie_content_find (content, get_kind ("campaign"), "midway-1942");

  g_assert_cmpstr (card->term.name, ==, title);
}

static void
assert_in_play (SortieUserPacks *packs, const char *title, guint n_left_out)
{
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  g_autoptr (SortieLibrary) library =
      sortie_user_packs_load_library (packs, get_rules (), left_out, NULL);

  assert_title (sortie_library_get_content (library, get_rules ()), title);
  g_assert_cmpuint (left_out->len, ==, n_left_out);
}

static void
test_layers (void)
{
  g_autoptr (SortieUserPacks) packs = open_packs ();

  SortieUserPack *first = add_pack (packs, "First");
  SortieUserPack *second = add_pack (packs, "Second");

  assert_in_play (packs, "Second", 0);
  set (second, "year", "soon");
  assert_in_play (packs, "First", 1);
  g_assert_true (sortie_user_pack_switch (second, FALSE, NULL));
  assert_in_play (packs, "First", 0);

  sortie_user_pack_flush (first);
  sortie_user_pack_flush (second);
  scratch_write ("packs/torn.xml", "<pack");

  g_autoptr (SortieUserPacks) again = open_packs ();

  g_assert_cmpuint (count (again), ==, 3);
  assert_in_play (again, "First", 1);
}

static void
test_autosave (void)
{
  g_autoptr (SortieUserPacks) packs = open_packs ();
  SortieUserPack *pack = add_pack (packs, "Unfinished");

  set (pack, "year", "soon");

  for (gboolean saved = FALSE; !saved;)
    {
      g_main_context_iteration (NULL, TRUE);

      g_autofree char *text = scratch_read (sortie_user_pack_get_path (pack));

      saved = strstr (text, "soon") != NULL;
    }

  g_autoptr (SortieUserPack) again = sortie_user_pack_load (sortie_user_pack_get_path (pack));

  g_assert_cmpstr (sortie_user_pack_get_name (again), ==, NAME);
  g_assert_cmpuint (sortie_draft_get_faults (sortie_user_pack_get_draft (again))->len, ==, 1);
}

static void
test_share_and_delete (void)
{
  g_autoptr (SortieUserPacks) packs = open_packs ();
  g_autoptr (SortieUserPack) pack = g_object_ref (add_pack (packs, "Shared"));
  const char *path = scratch_path ("sent.xml");
  g_autoptr (GError) error = NULL;

  sortie_draft_save (sortie_user_pack_get_draft (pack), path, NULL);
  g_assert_true (sortie_user_packs_add_file (packs, path, NULL) == pack);
  g_assert_null (sortie_user_packs_add_file (packs, scratch_write ("no.xml", "Hello"), &error));
  ASSERT_CONTAINS (error->message, "no.xml:1: ");

  g_assert_true (sortie_user_packs_delete (packs, pack, NULL));
  g_assert_false (g_file_test (sortie_user_pack_get_path (pack), G_FILE_TEST_EXISTS));
  g_assert_cmpstr (sortie_user_pack_get_name (sortie_user_packs_add_file (packs, path, NULL)), ==,
                   NAME);
  g_assert_true (sortie_user_packs_restore (packs, pack, NULL));

  g_autoptr (SortieUserPacks) again = open_packs ();

  g_assert_cmpuint (count (again), ==, 2);
  assert_in_play (again, "Shared", 0);
}

static void
test_campaign_keeps_its_cards (void)
{
  g_autoptr (SortieUserPacks) packs = open_packs ();
  SortieUserPack *pack = add_pack (packs, "Before");
  g_autoptr (SortieLibrary) library =
      sortie_user_packs_load_library (packs, get_rules (), NULL, NULL);
  const SortieScenario *midway = sortie_library_find_scenario (library, "zero/midway-1942");
  g_autoptr (SortieGame) game =
      sortie_game_new (midway->rules, midway->content, midway->card, 0, 0);
  g_autoptr (SortieMatch) match = sortie_match_new (game, 1, FALSE);

  g_assert_true (sortie_save_write (match, scratch_path ("save.xml"), NULL));
  set (pack, "name", "After");
  assert_in_play (packs, "After", 0);
  g_assert_true (sortie_user_packs_delete (packs, pack, NULL));

  g_autoptr (SortieMatch) again = sortie_save_read (scratch_path ("save.xml"), NULL, NULL);

  assert_title (sortie_match_get_game (again)->content, "Before");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/user-packs/layers", test_layers);
  g_test_add_func ("/user-packs/autosave", test_autosave);
  g_test_add_func ("/user-packs/share-and-delete", test_share_and_delete);
  g_test_add_func ("/user-packs/campaign-keeps-its-cards", test_campaign_keeps_its_cards);

  return g_test_run ();
}
