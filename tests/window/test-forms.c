/* The real forms, on a display: each test works their controls, and looks at the draft. */
#include <adwaita.h>
#include <libxml/parser.h>

#include "app/editor/forms/card-form.h"
#include "app/face/face-private.h"
#include "config.h"
#include "files/games.h"
#include "leader/sheet.h"
#include "report/pictures.h"

typedef struct
{
  SortieDraft *draft;
  SortieDraftCard *card;
  GtkWindow *window;
  SortieCardForm *form;
} Bench;

static xmlDoc *schema;

static void
show_form (Bench *bench, SortieDraftCard *card)
{
  bench->card = card;
  bench->form = SORTIE_CARD_FORM (sortie_card_form_new (card));
  gtk_window_set_child (bench->window, GTK_WIDGET (bench->form));
}

static void
set_up (Bench *bench, gconstpointer game)
{
  bench->draft = sortie_draft_new (sortie_find_rules (game));
  bench->window = g_object_new (GTK_TYPE_WINDOW, "default-width", 800, "default-height", 600, NULL);
  gtk_window_present (bench->window);
}

static void
tear_down (Bench *bench, gconstpointer game)
{
  gtk_window_destroy (bench->window);
  g_object_unref (bench->draft);
}

static void
count_frame (guint *n_frames)
{
  ++*n_frames;
}

/* GTK raises a critical over a widget that needs more height once it is given a width. */
static void
check_fault_lines (GtkWidget *widget)
{
  int least;
  int least_when_wide;

  if (gtk_widget_has_css_class (widget, "form-fault"))
    {
      gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, G_MAXINT16, &least_when_wide, NULL,
                          NULL, NULL);
      g_assert_cmpint (least_when_wide, <=, least);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_fault_lines (child);
}

/* Lets the faults, the picture and the focus catch up. */
static void
settle (Bench *bench)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench->window));
  guint n_frames = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &n_frames);

  gdk_frame_clock_begin_updating (clock);
  while (n_frames < 3)
    g_main_context_iteration (NULL, TRUE);

  gdk_frame_clock_end_updating (clock);
  g_signal_handler_disconnect (clock, handler);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  check_fault_lines (GTK_WIDGET (bench->form));
}

static gboolean
says (gpointer widget, const char *text)
{
  if (!SORTIE_IS_FACE (widget))
    return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (widget), text) != NULL;

  for (guint i = 0; i < SORTIE_FACE (widget)->imprints->len; i++)
    {
      const char *printed = sortie_face_get_imprint (widget, i)->copy.text;

      if (printed != NULL && strstr (printed, text) != NULL)
        return TRUE;
    }

  return FALSE;
}

/* The first visible widget of @type; with @text, the first label that holds it. */
static gpointer
find (gpointer root, GType type, const char *text)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (root, type) && (text == NULL || says (root, text)))
    return root;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gpointer found = gtk_widget_get_visible (child) ? find (child, type, text) : NULL;

      if (found != NULL)
        return found;
    }

  return NULL;
}

static gboolean
shows (gpointer root, const char *text)
{
  return find (root, GTK_TYPE_WIDGET, text) != NULL;
}

static gpointer
control (Bench *bench, const char *path)
{
  return sortie_card_form_focus (bench->form, path);
}

static gboolean
holds (Bench *bench, const char *path, const char *expected)
{
  g_autofree char *text = sortie_draft_card_get (bench->card, path);

  return g_strcmp0 (text, expected) == 0;
}

static GtkListBox *
open_choices (GtkMenuButton *button)
{
  gtk_menu_button_popup (button);

  return find (gtk_menu_button_get_popover (button), GTK_TYPE_LIST_BOX, NULL);
}

static void
search_and_pick (GtkMenuButton *button, const char *text)
{
  GtkWidget *popover =
      gtk_widget_get_ancestor (GTK_WIDGET (open_choices (button)), GTK_TYPE_POPOVER);
  GtkEditable *search = find (popover, GTK_TYPE_SEARCH_ENTRY, NULL);

  gtk_editable_set_text (search, text);
  g_signal_emit_by_name (search, "activate");
}

/* Works @widget as a user would. Two turns give two different values. */
static void
work (GtkWidget *widget, int turn)
{
  gboolean active;

  if (GTK_IS_MENU_BUTTON (widget))
    {
      GtkListBoxRow *row =
          gtk_list_box_get_row_at_index (open_choices (GTK_MENU_BUTTON (widget)), turn);

      if (row != NULL)
        g_signal_emit_by_name (row, "activate");

      gtk_menu_button_popdown (GTK_MENU_BUTTON (widget));
    }
  else if (GTK_IS_ENTRY (widget))
    {
      gtk_editable_set_text (GTK_EDITABLE (widget), turn == 0 ? "3" : "4");
      g_signal_emit_by_name (widget, "activate");
    }
  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), "a", -1);
  else if (GTK_IS_SWITCH (widget) || GTK_IS_CHECK_BUTTON (widget))
    {
      g_object_get (widget, "active", &active, NULL);
      g_object_set (widget, "active", !active, NULL);
    }
  else
    g_signal_emit_by_name (find (widget, GTK_TYPE_BUTTON, NULL), "clicked");
}

static void
expect_editable (Bench *bench, const char *path)
{
  g_autofree char *before = sortie_draft_card_get (bench->card, path);

  for (int turn = 0; turn < 2 && holds (bench, path, before); turn++)
    if (control (bench, path) != NULL)
      work (control (bench, path), turn);

  if (holds (bench, path, before))
    g_test_fail_printf ("%s/%s cannot be edited", sortie_draft_card_get_kind (bench->card)->id,
                        path);
}

/* The schema */

static gboolean
is_tag (const xmlNode *node, const char *tag)
{
  return node->type == XML_ELEMENT_NODE && xmlStrEqual (node->name, (const xmlChar *)tag);
}

static const char *
get_name (const xmlNode *node)
{
  return (const char *)xmlHasProp (node, (const xmlChar *)"name")->children->content;
}

/* The attributes and elements that the pattern @node allows. */
static void
collect (const xmlNode *node, GPtrArray *found)
{
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    if (is_tag (child, "attribute") || is_tag (child, "element"))
      g_ptr_array_add (found, child);
    else if (is_tag (child, "ref"))
      {
        for (xmlNode *top = xmlDocGetRootElement (schema)->children; top != NULL; top = top->next)
          if (is_tag (top, "define") && g_str_equal (get_name (top), get_name (child)))
            collect (top, found);
      }
    else if (child->type == XML_ELEMENT_NODE)
      collect (child, found);
}

static GPtrArray *
list_parts (const xmlNode *node)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (node, found);

  return found;
}

/* A part of an effect shows while its kind uses it, or while it has a value. Some lists have no
 * kind that uses it, so this gives it a value as a file could. */
static void
bring_out (Bench *bench, const char *path, const SortieField *field)
{
  sortie_draft_card_set (bench->card, path, field->type == SORTIE_FIELD_BOOL ? "true" : "0");
}

/* Returns how many fields it has edited. */
static int
edit_parts (Bench *bench, const xmlNode *element, const char *prefix)
{
  g_autoptr (GPtrArray) parts = list_parts (element);
  int count = 0;

  /* Backwards, since a list of effects gets its title after its first effect. */
  for (guint i = parts->len; i-- > 0;)
    {
      g_autofree char *path = g_strconcat (prefix, get_name (parts->pdata[i]), NULL);
      const SortieField *field = sortie_draft_card_find_field (bench->card, path);

      g_assert_nonnull (field);

      if (field->type == SORTIE_FIELD_RECORD)
        {
          g_autofree char *inner = g_strconcat (path, field->capacity > 0 ? "/0/" : "/", NULL);

          if (field->capacity > 0 && sortie_draft_card_count (bench->card, path) == 0)
            work (control (bench, path), 0);

          count += edit_parts (bench, parts->pdata[i], inner);
          continue;
        }

      if (g_str_has_suffix (prefix, "effect/0/"))
        bring_out (bench, path, field);

      expect_editable (bench, path);
      count++;
    }

  return count;
}

static gboolean
is_pack_of (const xmlNode *pack, const char *game)
{
  g_autoptr (GPtrArray) parts = list_parts (pack);

  for (guint i = 0; i < parts->len; i++)
    if (g_str_equal (get_name (parts->pdata[i]), "game"))
      {
        xmlChar *value = xmlNodeGetContent (xmlFirstElementChild (parts->pdata[i]));
        gboolean same = g_str_equal (value, game);

        xmlFree (value);
        return same;
      }

  return FALSE;
}

static void
test_schema (Bench *bench, gconstpointer game)
{
  schema =
      xmlReadFile (g_test_get_filename (G_TEST_DIST, "..", "data", "schemas", "pack.rng", NULL),
                   NULL, XML_PARSE_NONET);

  g_autoptr (GPtrArray) packs = list_parts (xmlFirstElementChild (xmlDocGetRootElement (schema)));
  int count = 0;

  for (guint i = 0; i < packs->len; i++)
    {
      g_autoptr (GPtrArray) cards = list_parts (packs->pdata[i]);

      for (guint j = 0; j < cards->len && is_pack_of (packs->pdata[i], game); j++)
        if (is_tag (cards->pdata[j], "element"))
          {
            const SortieKind *kind =
                sortie_rules_find_kind (sortie_find_rules (game), get_name (cards->pdata[j]));

            show_form (bench, sortie_draft_add (bench->draft, kind, "Test"));
            count += edit_parts (bench, cards->pdata[j], "");
            settle (bench);
          }
    }

  g_test_message ("%d fields edited", count);
  g_assert_cmpint (count, >, 0);
  g_clear_pointer (&schema, xmlFreeDoc);
}

static void
test_looking_changes_nothing (Bench *bench, gconstpointer game)
{
  for (const SortieKind *const *kind = sortie_find_rules (game)->card_kinds; *kind != NULL; kind++)
    {
      g_autoptr (SortieDraftCard) card =
          g_list_model_get_item (sortie_draft_get_cards (bench->draft, *kind), 0);

      show_form (bench, card);
      g_assert_false (shows (bench->form, "Unknown"));
      g_assert_false (sortie_draft_can_undo (bench->draft));
    }
}

static void
test_numbers (Bench *bench, gconstpointer game)
{
  show_form (bench, sortie_draft_add (bench->draft, &sortie_weapon_cards, "Test"));

  gtk_editable_set_text (control (bench, "soft-bonus"), "+1");
  g_assert_true (holds (bench, "soft-bonus", "1"));
  gtk_editable_set_text (control (bench, "soft-bonus"), " −2");
  g_assert_true (holds (bench, "soft-bonus", "-2"));

  sortie_draft_card_set (bench->card, "numbers", NULL);
  gtk_editable_set_text (control (bench, "numbers/2"), "9");
  g_assert_true (holds (bench, "numbers", "- - 9"));
  gtk_editable_set_text (control (bench, "numbers/0"), "5");
  gtk_editable_set_text (control (bench, "numbers/2"), "");
  g_assert_true (holds (bench, "numbers", "5"));
}

static void
test_faults_and_undo (Bench *bench, gconstpointer game)
{
  const char *name = "O'Neil & <Söhne> 坂井 %s =1+1";

  show_form (bench, sortie_draft_add (bench->draft, &sortie_target_cards, "Test"));
  gtk_editable_set_text (control (bench, "name"), name);
  settle (bench);

  GtkWidget *vp = control (bench, "vp");

  gtk_editable_set_text (GTK_EDITABLE (vp), "17");
  sortie_draft_end_typing (bench->draft);
  settle (bench);
  g_assert_true (shows (bench->form, name));
  g_assert_true (shows (bench->form, "17 VP"));

  gtk_editable_set_text (GTK_EDITABLE (vp), "51");
  settle (bench);
  g_assert_true (gtk_widget_has_css_class (vp, "error"));
  g_assert_true (shows (bench->form, sortie_draft_card_get_fault (bench->card, "vp")));
  g_assert_true (shows (bench->form, "17 VP"));

  sortie_draft_undo (bench->draft);
  settle (bench);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (vp)), ==, "17");
  g_assert_false (gtk_widget_has_css_class (vp, "error"));
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (bench->window), vp));
}

static void
test_objections (Bench *bench, gconstpointer game)
{
  static const struct
  {
    const SortieKind *kind;
    const char *path;
    const char *value;
    const char *faulty;
  } rows[] = {
    { &sortie_bandit_cards, "numbers", "9 8 7", "numbers" },
    { &sortie_pilot_cards, "level/2/okay/max-stress", "30", "level/2/shaken/max-stress" },
    { &sortie_event_cards, "home-bound/effect/0/kind", "turn-back", "home-bound/effect/0/kind" },
    { &sortie_sheets, "duration/1/thresholds/2", "900", "duration/1/thresholds/2" },
    { &sortie_sheets, "ops/0/lost", "true", "ops/0/lost" },
    { &sortie_sheets, "loyalty/0/start", "true", "loyalty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SortieDraftCard) card =
          g_list_model_get_item (sortie_draft_get_cards (bench->draft, rows[i].kind), 0);

      sortie_draft_card_set (card, rows[i].path, rows[i].value);
      show_form (bench, card);

      const SortieDraftFault *fault = sortie_draft_get_faults (bench->draft)->pdata[0];

      g_assert_cmpstr (fault->path, ==, rows[i].faulty);
      g_assert_true (shows (bench->form, fault->message));
      sortie_draft_undo (bench->draft);
    }
}

static void
test_effects (Bench *bench, gconstpointer game)
{
  show_form (bench, sortie_draft_add (bench->draft, &sortie_event_cards, "Test"));

  search_and_pick (control (bench, "over-target/effect"), "on the ground");
  g_assert_true (shows (bench->form, "+1 to ground attacks."));
  g_assert_false (shows (bench->form, "Who"));

  g_signal_emit_by_name (
      gtk_widget_get_ancestor (find (bench->form, GTK_TYPE_LABEL, "with bombs"), GTK_TYPE_BUTTON),
      "clicked");
  g_assert_true (shows (bench->form, "+1 to ground attacks (only with bombs)."));

  search_and_pick (control (bench, "over-target/effect/0/kind"), "lost weapon");
  g_assert_true (shows (bench->form, "Who"));
  g_assert_false (shows (bench->form, "Amount"));
  g_assert_false (shows (bench->form, "with bombs"));
  g_assert_true (holds (bench, "over-target/effect/0/amount", NULL));

  search_and_pick (control (bench, "over-target/effect/0/kind"), "flak");
  g_assert_true (shows (bench->form, "Attacks like"));
  g_assert_null (sortie_draft_card_get_fault (bench->card, NULL));

  search_and_pick (control (bench, "over-target/effect/0/kind"), "sites");
  g_assert_true (shows (bench->form, "Where"));
  search_and_pick (control (bench, "over-target/effect/0/kind"), "special option");
  g_assert_true (shows (bench->form, "Grows with the length"));

  /* A pilot turns back only on the way out. */
  g_assert_false (shows (open_choices (control (bench, "over-target/effect")), "Turning back"));
  gtk_menu_button_popdown (control (bench, "over-target/effect"));
  g_assert_true (shows (open_choices (control (bench, "target-bound/effect")), "Turning back"));
}

static void
use_item_menu (Bench *bench, const char *item, const char *action)
{
  GtkMenuButton *token = control (bench, item);

  gtk_menu_button_popup (token);
  gtk_menu_button_popdown (token);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (token), action, NULL));
}

static void
test_lists (Bench *bench, gconstpointer game)
{
  show_form (bench, sortie_draft_add (bench->draft, sortie_find_rules (game)->scenarios, "Test"));

  for (int i = 0; i < 3; i++)
    work (control (bench, "missions"), i);

  g_assert_true (holds (bench, "missions", "neutral allied axis"));
  use_item_menu (bench, "missions/2", "item.earlier");
  g_assert_true (holds (bench, "missions", "neutral axis allied"));
  use_item_menu (bench, "missions/0", "item.later");
  use_item_menu (bench, "missions/2", "item.remove");
  g_assert_true (holds (bench, "missions", "axis neutral"));
  g_assert_false (shows (bench->form, "Allied territory"));
}

static void
test_pictures (void)
{
  g_auto (GStrv) icons =
      g_resources_enumerate_children (RESOURCE_PREFIX "/icons/scalable/actions", 0, NULL);
  int n_unnamed = 0;

  for (char **icon = icons; *icon != NULL; icon++)
    n_unnamed += g_regex_match_simple ("^sortie-(aircraft|site|target|weapon)-", *icon, 0, 0);

  for (const SortiePicture *picture = sortie_pictures; picture->id != NULL; picture++, n_unnamed--)
    {
      g_autofree char *icon =
          g_strdup_printf ("sortie-%s-%s-symbolic.svg", picture->family, picture->id);

      g_assert_true (g_strv_contains ((const char *const *)icons, icon));
    }

  g_assert_cmpint (n_unnamed, ==, 0);
}

static void
add (const char *name, const char *game, void (*test) (Bench *, gconstpointer))
{
  g_autofree char *path = g_strjoin ("/", "/forms", name, game, NULL);

  g_test_add (path, Bench, game, set_up, test, tear_down);
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) sheet = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (sheet, RESOURCE_PREFIX "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (sheet),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  load_style ();

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    {
      add ("schema", (*rules)->id, test_schema);
      add ("looking-changes-nothing", (*rules)->id, test_looking_changes_nothing);
    }

  add ("numbers", "zero", test_numbers);
  add ("faults-and-undo", "zero", test_faults_and_undo);
  add ("objections", "fulcrum", test_objections);
  add ("effects", "fulcrum", test_effects);
  add ("lists", "mustangs", test_lists);
  g_test_add_func ("/forms/pictures", test_pictures);

  return g_test_run ();
}
