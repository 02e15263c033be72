/* A card's face draws its own text, and must do for it what labels would. */
#include "app/face/face.h"
#include "app/meter.h"
#include "app/widgets.h"
#include "files/games.h"
#include "leader/words.h"

#define SENTENCE "Kuma attacks the light carrier with a torpedo, and scores three hits."
#define GAP 4

typedef struct
{
  GtkWindow *window;
  GtkWidget *card;
  SortieFace *face;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->card = gtk_button_new ();
  fixture->face = sortie_face_new_for (GTK_BUTTON (fixture->card), "tile");
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "child", fixture->card, NULL);
  sortie_face_begin (fixture->face, sortie_games[0], GAP);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  gtk_window_destroy (fixture->window);
}

static int
measure (gpointer widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);

  return natural;
}

static void
allocate (SortieFace *face, int width)
{
  gtk_widget_allocate (GTK_WIDGET (face), width, measure (face, GTK_ORIENTATION_VERTICAL, width),
                       -1, NULL);
}

static void
show_title (SortieFace *face, const char *title)
{
  sortie_face_begin (face, NULL, GAP);
  sortie_face_put_line (face, SORTIE_LINE_HEAD, SORTIE_LETTERING_TITLE, title);
  sortie_face_finish (face, title);
}

/* A button makes its text bold, as a title is. */
static void
assert_measured_as_label (Fixture *fixture, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child",
                                    g_object_new (GTK_TYPE_BUTTON, "child", label, NULL), NULL);

  show_title (fixture->face, text);
  gtk_widget_queue_resize (GTK_WIDGET (fixture->face));
  g_assert_cmpint (measure (fixture->face, GTK_ORIENTATION_HORIZONTAL, -1), ==,
                   measure (label, GTK_ORIENTATION_HORIZONTAL, -1));

  for (int width = 60; width < 1000; width *= 2)
    g_assert_cmpint (measure (fixture->face, GTK_ORIENTATION_VERTICAL, width), ==,
                     measure (label, GTK_ORIENTATION_VERTICAL, width));

  gtk_window_destroy (window);
}

static void
test_text_wraps_as_in_a_label (Fixture *fixture, gconstpointer unused)
{
  assert_measured_as_label (fixture, SENTENCE);
  assert_measured_as_label (fixture, "<b>Kuma</b> & Arai");
}

static void
test_text_outlasts_the_galley (Fixture *fixture, gconstpointer unused)
{
  assert_measured_as_label (fixture, SENTENCE);

  for (int i = 0; i < 3000; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", i);

      sortie_typeset (GTK_WIDGET (fixture->face), (SortieCopy){ text }, -1);
    }

  assert_measured_as_label (fixture, SENTENCE);
}

static void
wait_for_width (SortieFace *face, int unwanted)
{
  while (measure (face, GTK_ORIENTATION_HORIZONTAL, -1) == unwanted)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_text_follows_the_desktop (Fixture *fixture, gconstpointer unused)
{
  show_title (fixture->face, SENTENCE);
  gtk_window_present (fixture->window);

  int usual = measure (fixture->face, GTK_ORIENTATION_HORIZONTAL, -1);

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 192 * 1024, NULL);
  wait_for_width (fixture->face, usual);
  g_assert_cmpfloat_with_epsilon (measure (fixture->face, GTK_ORIENTATION_HORIZONTAL, -1),
                                  2 * usual, 0.2 * usual);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_name_is_cut_off (Fixture *fixture, gconstpointer unused)
{
  sortie_face_put_line (fixture->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_NAME, SENTENCE);
  sortie_face_finish (fixture->face, "Kuma");
  g_assert_cmpint (measure (fixture->face, GTK_ORIENTATION_VERTICAL, 200), ==,
                   measure (fixture->face, GTK_ORIENTATION_VERTICAL, 2000));
}

static void
test_chips_fold (Fixture *fixture, gconstpointer unused)
{
  int least;

  sortie_face_begin_line (fixture->face, SORTIE_LINE_CHIPS);
  for (int i = 0; i < 3; i++)
    sortie_face_put_chip (fixture->face, (SortieChipFace){ .text = "Torpedo" });
  sortie_face_finish (fixture->face, "Kuma");
  gtk_widget_measure (GTK_WIDGET (fixture->face), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL,
                      NULL, NULL);

  int line = measure (fixture->face, GTK_ORIENTATION_VERTICAL, 3 * least + 2 * GAP);

  g_assert_cmpint (measure (fixture->face, GTK_ORIENTATION_VERTICAL, 3 * least), ==,
                   2 * line + GAP);
  g_assert_cmpint (measure (fixture->face, GTK_ORIENTATION_VERTICAL, least), ==,
                   3 * line + 2 * GAP);
}

static gboolean
has_tooltip_at (SortieFace *face, int x)
{
  g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
  gboolean has_one = FALSE;

  g_signal_emit_by_name (face, "query-tooltip", x, gtk_widget_get_height (GTK_WIDGET (face)) / 2,
                         FALSE, tooltip, &has_one);

  return has_one;
}

static void
test_tooltip_is_where_its_part_is (Fixture *fixture, gconstpointer unused)
{
  sortie_face_put_line (fixture->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_TITLE, "Kuma");
  sortie_face_put_chip (fixture->face, (SortieChipFace){ .text = "Flown", .tooltip = "Today" });
  sortie_face_finish (fixture->face, "Kuma");
  allocate (fixture->face, 300);
  g_assert_false (has_tooltip_at (fixture->face, 5));
  g_assert_true (has_tooltip_at (fixture->face, 295));

  gtk_widget_set_direction (GTK_WIDGET (fixture->face), GTK_TEXT_DIR_RTL);
  allocate (fixture->face, 300);
  g_assert_true (has_tooltip_at (fixture->face, 5));
  g_assert_false (has_tooltip_at (fixture->face, 295));
}

static void
add_title (const SortieRuleNote *note, gpointer titles)
{
  g_string_append (titles, note->title);
}

static void
test_term_has_its_rule (Fixture *fixture, gconstpointer unused)
{
  SortieRef term = sortie_ref_word (&sortie_conditions, SORTIE_CONDITION_SHAKEN);
  g_autoptr (GString) titles = g_string_new (NULL);

  sortie_face_begin_line (fixture->face, SORTIE_LINE_CHIPS);
  sortie_face_put_chip (fixture->face, (SortieChipFace){ .text = "A term", .term = term });
  sortie_face_put_chip (fixture->face, (SortieChipFace){ .text = "No term" });
  sortie_face_finish (fixture->face, "Kuma");
  sortie_face_foreach_note (fixture->face, add_title, titles);
  g_assert_cmpstr (titles->str, ==, "Shaken");

  allocate (fixture->face, 300);
  g_assert_true (has_tooltip_at (fixture->face, 5));
}

static void
test_widget_hides_while_it_is_not_put (Fixture *fixture, gconstpointer unused)
{
  GtkWidget *meter = g_object_new (SORTIE_TYPE_METER, NULL);

  sortie_face_begin_line (fixture->face, SORTIE_LINE_BODY);
  sortie_face_put (fixture->face, (SortieFacePart){ .widget = meter, .stretches = TRUE });
  sortie_face_finish (fixture->face, "Kuma");
  allocate (fixture->face, 300);
  g_assert_cmpint (gtk_widget_get_width (meter), ==, 300);

  show_title (fixture->face, "Kuma");
  g_assert_false (gtk_widget_get_visible (meter));
}

static void
test_card_tells_all_that_it_shows (Fixture *fixture, gconstpointer unused)
{
  sortie_face_put_picture (fixture->face, "sortie-mission-symbolic", NULL, "A picture");
  sortie_face_put_line (fixture->face, SORTIE_LINE_HEAD, SORTIE_LETTERING_NAME, "Kuma “Bear”");
  sortie_face_put (fixture->face,
                   (SortieFacePart){ .icon = "starred-symbolic", .tooltip = "Leader" });
  sortie_face_put_line (fixture->face, SORTIE_LINE_BODY, SORTIE_LETTERING_SMALL, "");
  sortie_face_put_chip (fixture->face, (SortieChipFace){ .text = "Torpedo" });
  sortie_face_put_prompt (fixture->face, "Appoint");
  sortie_face_finish (fixture->face, "Kuma");
  gtk_test_accessible_assert_property (fixture->card, GTK_ACCESSIBLE_PROPERTY_LABEL, "Kuma");
  gtk_test_accessible_assert_property (fixture->card, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Leader · Torpedo · Appoint");

  sortie_face_set_remark (fixture->face, "He is Unfit.");
  gtk_test_accessible_assert_property (fixture->card, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Leader · Torpedo · Appoint · He is Unfit.");
  sortie_face_set_remark (fixture->face, NULL);
  gtk_test_accessible_assert_property (fixture->card, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Leader · Torpedo · Appoint");
}

static void
add (const char *path, void (*test) (Fixture *fixture, gconstpointer unused))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* Without a backend, GTK keeps no accessible properties. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  adw_init ();

  add ("/face/text-wraps-as-in-a-label", test_text_wraps_as_in_a_label);
  add ("/face/text-outlasts-the-galley", test_text_outlasts_the_galley);
  add ("/face/text-follows-the-desktop", test_text_follows_the_desktop);
  add ("/face/name-is-cut-off", test_name_is_cut_off);
  add ("/face/chips-fold", test_chips_fold);
  add ("/face/tooltip-is-where-its-part-is", test_tooltip_is_where_its_part_is);
  add ("/face/term-has-its-rule", test_term_has_its_rule);
  add ("/face/widget-hides-while-it-is-not-put", test_widget_hides_while_it_is_not_put);
  add ("/face/card-tells-all-that-it-shows", test_card_tells_all_that_it_shows);

  return g_test_run ();
}
