#include "files/draft.h"
#include "files/library.h"
#include "leader/cards.h"
#include "scratch.h"

#define N_SEEDS 2
#define N_MOVES 60

static const char *const texts[] = {
  "O'Neil & <Söhne>",
  "坂井",
  "%s",
  "=1+1",
  "\"&amp;]]>",
  "1",
  "2",
  "-1",
  "-",
  "999",
  "true",
  "",
  NULL,
};

static const SortieKind *
get_kind (SortieDraft *draft, const char *id)
{
  return sortie_rules_find_kind (sortie_draft_get_rules (draft), id);
}

static SortieDraftCard *
find (SortieDraft *draft, const char *kind, const char *id)
{
  return sortie_draft_find (draft, get_kind (draft, kind), id);
}

static SortieDraft *
parse (const char *cards)
{
  char *text = g_strdup_printf ("<pack game='zero' format='1'>%s</pack>", cards);
  g_autoptr (GBytes) xml = g_bytes_new_take (text, strlen (text));

  return sortie_draft_parse (xml, "test", NULL);
}

static SortieDraft *
reopen (SortieDraft *draft)
{
  g_assert_true (sortie_draft_save (draft, scratch_path ("draft.xml"), NULL));

  return sortie_draft_load (scratch_path ("draft.xml"), NULL);
}

static void
assert_value (SortieDraftCard *card, const char *path, const char *expected)
{
  g_autofree char *value = sortie_draft_card_get (card, path);

  g_assert_cmpstr (value, ==, expected);
}

static void
test_override (void)
{
  g_autoptr (SortieDraft) draft = parse ("");
  SortieDraftCard *card = find (draft, "target", "crippled-carrier");
  g_autofree char *printed = sortie_draft_card_get (card, "vp");

  sortie_draft_card_set (card, "vp", "9");
  g_assert_cmpint (sortie_draft_card_get_state (card), ==, SORTIE_DRAFT_OVERRIDDEN);
  g_assert_cmpint (((const SortieTargetCard *)sortie_draft_card_read (card, NULL))->vp, ==, 9);

  g_autoptr (SortieDraft) other = parse ("");

  assert_value (find (other, "target", "crippled-carrier"), "vp", printed);

  sortie_draft_card_set (card, "vp", printed);
  g_assert_cmpint (sortie_draft_card_get_state (card), ==, SORTIE_DRAFT_BUILT_IN);

  sortie_draft_card_set (card, "name", "Hulk");
  sortie_draft_remove (draft, card);
  g_assert_cmpint (sortie_draft_card_get_state (card), ==, SORTIE_DRAFT_BUILT_IN);
}

static void
test_ids (void)
{
  g_autoptr (SortieDraft) draft = parse ("");
  SortieDraftCard *plane = sortie_draft_add (draft, get_kind (draft, "aircraft"), "Kite");
  SortieDraftCard *twin = sortie_draft_copy (draft, plane, "Kite");
  SortieDraftCard *pilot = sortie_draft_add (draft, get_kind (draft, "pilot"), "坂井");

  assert_value (twin, "id", "kite-2");
  g_assert_null (sortie_draft_card_get_fault (pilot, "id"));

  sortie_draft_card_set (pilot, "aircraft", "kite");
  sortie_draft_card_set (plane, "name", "O'Neil & <Söhne>");
  assert_value (pilot, "aircraft", "o-neil-sohne");

  sortie_draft_card_set (plane, "id", "glider");
  sortie_draft_card_set (plane, "name", "Another");
  assert_value (pilot, "aircraft", "glider");

  sortie_draft_undo (draft);
  sortie_draft_undo (draft);
  assert_value (pilot, "aircraft", "o-neil-sohne");
}

static void
test_typing (void)
{
  g_autoptr (SortieDraft) draft = parse ("<skill id='a' name='A'/>");
  SortieDraftCard *card = find (draft, "skill", "a");

  sortie_draft_card_set (card, "name", "B");
  sortie_draft_card_set (card, "name", "Bo");
  sortie_draft_end_typing (draft);
  sortie_draft_card_set (card, "name", "Bob");
  sortie_draft_card_set (card, "text", "Hello ");
  assert_value (card, "text", "Hello ");

  g_assert_true (sortie_draft_undo (draft) == card);
  assert_value (card, "name", "Bob");
  sortie_draft_undo (draft);
  assert_value (card, "name", "Bo");
  sortie_draft_undo (draft);
  assert_value (card, "name", "A");
  g_assert_false (sortie_draft_can_undo (draft));
}

static void
test_lists (void)
{
  g_autoptr (SortieDraft) draft =
      parse ("<weapon id='a' name='A' numbers='1 2 3'/><skill id='b'/>");
  SortieDraftCard *weapon = find (draft, "weapon", "a");
  SortieDraftCard *skill = find (draft, "skill", "b");

  sortie_draft_card_move_item (weapon, "numbers", 0, 2);
  sortie_draft_card_remove_item (weapon, "numbers", 1);
  assert_value (weapon, "numbers", "2 1");

  sortie_draft_card_set (skill, "rule/effect/1/amount", "7");
  sortie_draft_card_move_item (skill, "rule/effect", 1, 0);
  assert_value (skill, "rule/effect/0/amount", "7");
  g_assert_cmpint (sortie_draft_card_add_item (skill, "rule/effect"), ==, 2);
}

static void
count_signal (int *count)
{
  (*count)++;
}

static void
test_faults (void)
{
  g_autoptr (SortieDraft) draft = parse ("");
  SortieDraftCard *card = find (draft, "target", "crippled-carrier");
  int n_signals = 0;

  g_signal_connect_swapped (draft, "faults-changed", G_CALLBACK (count_signal), &n_signals);
  g_assert_nonnull (sortie_draft_get_content (draft));
  sortie_draft_card_set (card, "sites/center", "many");
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_autoptr (SortieDraft) again = reopen (draft);
  const SortieDraftFault *fault = sortie_draft_get_faults (again)->pdata[0];

  g_assert_cmpint (n_signals, ==, 1);
  g_assert_cmpuint (sortie_draft_get_faults (again)->len, ==, 1);
  g_assert_cmpstr (fault->path, ==, "sites/center");
  ASSERT_CONTAINS (fault->message, "Enter a whole number from 0 to");
  assert_value (fault->card, fault->path, "many");
  g_assert_null (sortie_draft_get_content (again));
  g_assert_null (sortie_draft_card_read (card, NULL));
}

static void
test_objection (void)
{
  g_autoptr (SortieDraft) draft = parse ("");
  SortieDraftCard *card = sortie_draft_add (draft, get_kind (draft, "aircraft"), "Kite");

  sortie_draft_card_set (card, "first-year", "1944");
  sortie_draft_card_set (card, "last-year", "1942");
  g_assert_cmpstr (sortie_draft_card_get_fault (card, "first-year"), ==,
                   "The first year of service is after the last.");
}

static void
test_strays (void)
{
  g_autoptr (SortieDraft) first =
      parse ("<ship/><skill id='a' name='A' color='red'>loose<text>Hi</text><text/>"
             "<rule><effect kind='cool' amount='1'/><nothing/></rule></skill>");
  g_autoptr (SortieDraft) draft = reopen (first);

  g_assert_cmpuint (sortie_draft_get_faults (draft)->len, >=, 5);
  sortie_draft_remove_strays (draft);
  g_assert_nonnull (sortie_draft_get_content (draft));
  assert_value (find (draft, "skill", "a"), "text", "Hi");
  sortie_draft_undo (draft);
  g_assert_null (sortie_draft_get_content (draft));
}

static SortieDraftCard *
pick_card (SortieDraft *draft, GRand *random)
{
  const SortieKind *const *kinds = sortie_draft_get_rules (draft)->card_kinds;
  const SortieKind *kind = kinds[g_rand_int (random) % g_strv_length ((GStrv)kinds)];
  GListModel *cards = sortie_draft_get_cards (draft, kind);

  /* The last, so that own cards are edited again and again. */
  g_autoptr (SortieDraftCard) card =
      g_list_model_get_item (cards, g_list_model_get_n_items (cards) - 1);

  return card;
}

/* Of a value, a record or a whole list. */
static char *
pick_path (SortieDraftCard *card, GRand *random)
{
  SortieDraft *draft = sortie_draft_card_get_draft (card);
  SortieForm form = sortie_draft_get_form (draft, sortie_draft_card_get_kind (card));
  GString *path = g_string_new (NULL);

  for (;;)
    {
      const SortieField *field = form.fields[g_rand_int_range (random, 0, form.n_fields)];
      gboolean whole = g_rand_int_range (random, 0, 3) == 0;

      g_string_append (path, field->name);
      if (field->capacity > 0 && !whole)
        g_string_append_printf (path, "/%d", g_rand_int_range (random, 0, 3));
      if (field->type != SORTIE_FIELD_RECORD || whole)
        return g_string_free (path, FALSE);

      SortieForm all = sortie_form_of (field->layout);

      form = sortie_form_select (&all, sortie_draft_get_rules (draft));
      g_string_append_c (path, '/');
    }
}

static void
edit_at_random (SortieDraft *draft, GRand *random)
{
  SortieDraftCard *card = pick_card (draft, random);
  g_autofree char *path = pick_path (card, random);
  const char *text = texts[g_rand_int (random) % G_N_ELEMENTS (texts)];
  int move = g_rand_int_range (random, 0, 10);

  if (move == 0)
    sortie_draft_add (draft, sortie_draft_card_get_kind (card), text);
  else if (move == 1)
    sortie_draft_copy (draft, card, text);
  else if (move == 2)
    sortie_draft_remove (draft, card);
  else if (move == 3)
    sortie_draft_card_add_item (card, path);
  else if (move == 4)
    sortie_draft_card_move_item (card, path, 0, g_rand_int_range (random, -1, 3));
  else
    sortie_draft_card_set (card, path, text);

  sortie_draft_end_typing (draft);
}

static void
assert_holds (SortieDraft *draft, GBytes *expected)
{
  g_autoptr (GBytes) xml = sortie_draft_serialize (draft);

  g_assert_cmpstr (g_bytes_get_data (xml, NULL), ==, g_bytes_get_data (expected, NULL));
}

/* It comes back the same, and has faults exactly if the game would refuse its file. */
static void
check_reopened (SortieDraft *draft)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);
  g_autoptr (SortieDraft) again = reopen (draft);

  g_ptr_array_add (layers, sortie_draft_serialize (draft));
  assert_holds (again, layers->pdata[0]);

  g_autoptr (SortieLibrary) library =
      sortie_library_load_layers (sortie_draft_get_rules (draft), layers, NULL);

  g_assert_cmpint (library != NULL, ==, sortie_draft_get_faults (again)->len == 0);
}

static void
count_step (SortieDraft *draft, gboolean *changed)
{
  *changed = TRUE;
}

static void
edit_and_undo (const SortieRules *rules, guint32 seed)
{
  g_autoptr (SortieDraft) draft = sortie_draft_new (rules);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref);
  guint now = 0;
  gboolean changed;

  sortie_draft_set_name (draft, texts[seed % 4]);
  g_signal_connect (draft, "changed", G_CALLBACK (count_step), &changed);
  g_ptr_array_add (states, sortie_draft_serialize (draft));

  for (int i = 0; i < N_MOVES; i++)
    {
      int move = g_rand_int_range (random, 0, 8);

      changed = FALSE;
      if (move < 2)
        sortie_draft_undo (draft);
      else if (move == 2)
        sortie_draft_redo (draft);
      else
        edit_at_random (draft, random);

      if (changed)
        now += move < 2 ? -1 : 1;

      if (changed && move > 2)
        {
          g_ptr_array_set_size (states, (int)now);
          g_ptr_array_add (states, sortie_draft_serialize (draft));
        }

      assert_holds (draft, states->pdata[now]);
      g_assert_cmpint (sortie_draft_can_undo (draft), ==, now > 0);
      g_assert_cmpint (sortie_draft_can_redo (draft), ==, now + 1 < states->len);
      if (i % 6 == 0)
        check_reopened (draft);
    }

  while (sortie_draft_can_undo (draft))
    sortie_draft_undo (draft);

  assert_holds (draft, states->pdata[0]);
}

static void
test_random_edits (void)
{
  for (int i = 0; sortie_games[i] != NULL; i++)
    for (guint32 seed = 0; seed < (g_test_thorough () ? 20 * N_SEEDS : N_SEEDS); seed++)
      edit_and_undo (sortie_games[i], 10 * seed + i);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/draft/override", test_override);
  g_test_add_func ("/draft/ids", test_ids);
  g_test_add_func ("/draft/typing", test_typing);
  g_test_add_func ("/draft/lists", test_lists);
  g_test_add_func ("/draft/faults", test_faults);
  g_test_add_func ("/draft/objection", test_objection);
  g_test_add_func ("/draft/strays", test_strays);
  g_test_add_func ("/draft/random-edits", test_random_edits);

  return g_test_run ();
}
