/* What saves a click work must show the same as doing that work would. */
#include "app/column.h"
#include "app/dangling.h"
#include "app/rack.h"
#include "app/rehearsal.h"
#include "app/scrolling.h"
#include "app/widgets.h"
#include "run-for.h"

#define SENTENCE "Kuma attacks the light carrier with a torpedo, and scores three hits."

/* Longer than the timers and animations that these tests wait out. */
#define SETTLING_MS 300

static void
assert_measured_as_by_gtk (GtkWidget *label)
{
  const GtkWidgetClass *plain = GTK_WIDGET_GET_CLASS (label);
  static const int widths[] = { -1, 60, 200, 2000 };
  int minimum;
  int expected;
  int actual;
  int unused;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &actual, NULL, NULL);
  plain->measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &unused, &expected, &unused, &unused);
  g_assert_cmpint (actual, ==, expected);

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      int width = widths[i] < 0 ? -1 : MAX (widths[i], minimum);

      gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width, &actual, NULL, NULL, NULL);
      plain->measure (label, GTK_ORIENTATION_VERTICAL, width, &expected, &unused, &unused, &unused);
      g_assert_cmpint (actual, ==, expected);
    }
}

static void
test_paragraph_follows_changes (void)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (sortie_paragraph_new ("Two\nlines", NULL));
  g_autoptr (PangoAttrList) large = pango_attr_list_from_string ("0 -1 scale 2");

  assert_measured_as_by_gtk (label);
  gtk_label_set_text (GTK_LABEL (label), SENTENCE);
  assert_measured_as_by_gtk (label);
  gtk_label_set_attributes (GTK_LABEL (label), large);
  assert_measured_as_by_gtk (label);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 20);
  assert_measured_as_by_gtk (label);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD);
  assert_measured_as_by_gtk (label);
  gtk_label_set_width_chars (GTK_LABEL (label), 20);
  assert_measured_as_by_gtk (label);
  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, NULL);
  assert_measured_as_by_gtk (label);
}

/* A window measures each text once, but not for labels that differ. */
static void
test_paragraphs_share_only_what_is_alike (void)
{
  static const char *const styles[] = { NULL, NULL, "caption", "heading", "numeric", "title-1" };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", box, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      GtkWidget *label = sortie_paragraph_new ("111 " SENTENCE, styles[i]);

      gtk_box_append (GTK_BOX (box), label);
      assert_measured_as_by_gtk (label);
    }

  gtk_window_destroy (window);
}

static void
test_centered_paragraph_is_wide_enough (void)
{
  g_autoptr (GtkWidget) box =
      g_object_ref_sink (g_object_new (SORTIE_TYPE_COLUMN, "halign", GTK_ALIGN_CENTER, NULL));
  GtkWidget *label = sortie_paragraph_new (SENTENCE, NULL);
  int line;
  int width;
  int height;

  gtk_label_set_max_width_chars (GTK_LABEL (label), 10);
  gtk_box_append (GTK_BOX (box), label);
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, 2000, &line, NULL, NULL, NULL);
  gtk_widget_measure (box, GTK_ORIENTATION_HORIZONTAL, line, &width, NULL, NULL, NULL);
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, ==, line);
}

static void
test_rack_shows_spare_again (void)
{
  g_autoptr (SortieRack) rack = g_object_ref_sink (SORTIE_RACK (sortie_rack_new (0, 0)));
  GtkWidget *shaken = sortie_rack_put_chip (rack, NULL, "Shaken", NULL, "Then");

  g_assert_true (sortie_rack_finish (rack));
  g_assert_false (sortie_rack_finish (rack));
  g_assert_false (gtk_widget_get_visible (shaken));

  GtkWidget *flown = sortie_rack_put_chip (rack, NULL, "Flown", NULL, NULL);

  g_assert_true (sortie_rack_put_chip (rack, NULL, "Shaken", NULL, "Now") == shaken);
  g_assert_true (sortie_rack_finish (rack));
  g_assert_true (gtk_widget_is_visible (shaken));
  g_assert_true (gtk_widget_get_next_sibling (flown) == shaken);
  g_assert_cmpstr (gtk_widget_get_tooltip_text (shaken), ==, "Now");
}

static void
test_rack_lets_old_spares_go (void)
{
  g_autoptr (SortieRack) rack = g_object_ref_sink (SORTIE_RACK (sortie_rack_new (0, 0)));

  for (int i = 0; i < 100; i++)
    {
      g_autofree char *key = g_strdup_printf ("%d", i);

      sortie_rack_add (rack, key, gtk_label_new (key));
      sortie_rack_finish (rack);
    }

  g_assert_null (sortie_rack_keep (rack, "0"));
  g_assert_nonnull (sortie_rack_keep (rack, "98"));
}

static void
set_scene (GtkWidget *page)
{
  g_autofree char *text = g_strconcat (gtk_label_get_text (GTK_LABEL (page)), ", set", NULL);

  gtk_label_set_text (GTK_LABEL (page), text);
}

static void
build_label (SortieRehearsal *rehearsal, AdwBin *bin)
{
  adw_bin_set_child (bin, gtk_label_new ("Built"));
}

static void
test_rehearsal_prepares_other_pages (void)
{
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", stack, NULL);
  g_autoptr (SortieRehearsal) rehearsal = sortie_rehearsal_new (stack);
  GtkWidget *struck = gtk_label_new (NULL);
  GtkWidget *bins[3]; /* the one in sight, the home, and another */

  for (gsize i = 0; i < G_N_ELEMENTS (bins); i++)
    {
      bins[i] = adw_bin_new ();
      gtk_stack_add_child (stack, bins[i]);
      sortie_rehearsal_add (rehearsal, bins[i], set_scene);
    }

  g_signal_connect (rehearsal, "build", G_CALLBACK (build_label), NULL);
  g_object_add_weak_pointer (G_OBJECT (struck), (gpointer *)&struck);
  sortie_rehearsal_strike (rehearsal, g_object_ref_sink (struck));
  g_object_unref (struck);
  sortie_rehearsal_set_home (rehearsal, bins[1]);
  g_assert_nonnull (struck);
  gtk_window_present (window);

  while (gtk_widget_get_width (bins[2]) == 0
         || !g_str_has_suffix (
             gtk_label_get_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (bins[2])))), "set"))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (adw_bin_get_child (ADW_BIN (bins[2])))), ==,
                   "Built, set");
  g_assert_cmpint (gtk_widget_get_width (bins[2]), ==, gtk_widget_get_width (GTK_WIDGET (stack)));
  g_assert_false (gtk_widget_get_mapped (bins[2]));
  g_assert_null (adw_bin_get_child (ADW_BIN (bins[0])));
  g_assert_null (adw_bin_get_child (ADW_BIN (bins[1])));
  g_assert_null (struck);
  gtk_window_destroy (window);
}

static GtkWindow *
show_in_scroller (GtkWidget *child)
{
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 200, "default-height", 200, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL), NULL);

  gtk_window_present (window);

  while (gtk_widget_get_height (child) == 0)
    g_main_context_iteration (NULL, TRUE);

  return window;
}

static GtkAdjustment *
get_scroll (GtkWindow *window)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gtk_window_get_child (window)));
}

static void
test_popover_closes_when_scrolled_away (void)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "autohide", FALSE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "valign", GTK_ALIGN_START, NULL);
  GtkWindow *window =
      show_in_scroller (g_object_new (ADW_TYPE_BIN, "child", button, "height-request", 5000, NULL));

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  gtk_adjustment_set_value (get_scroll (window), 5);
  g_assert_true (gtk_widget_get_visible (popover));
  gtk_adjustment_set_value (get_scroll (window), 4000);
  g_assert_false (gtk_widget_get_visible (popover));

  /* Opened before the scroll has been laid out. GTK would raise a critical at the next frame. */
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));

  while (gtk_widget_get_visible (popover))
    g_main_context_iteration (NULL, TRUE);

  gtk_window_destroy (window);
}

static void
set_up_tall_row (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (ADW_TYPE_BIN, "height-request", 500, NULL));
}

/* GTK would warn that it failed to scroll. */
static void
test_emptied_list_stops_gliding (void)
{
  GtkStringList *rows = gtk_string_list_new ((const char *[]){ "a", "b", "c", NULL });
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  gboolean glides = FALSE;

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_tall_row), NULL);

  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (rows));
  GtkWidget *list = gtk_list_view_new (NULL, factory);
  GtkWindow *window = show_in_scroller (list);

  gtk_list_view_set_model (GTK_LIST_VIEW (list), GTK_SELECTION_MODEL (model));
  run_for (SETTLING_MS);
  g_signal_emit_by_name (gtk_window_get_child (window), "scroll-child", GTK_SCROLL_END, FALSE,
                         &glides);
  g_assert_true (glides);
  gtk_string_list_splice (rows, 0, 3, NULL);
  run_for (SETTLING_MS);
  g_assert_cmpfloat (gtk_adjustment_get_value (get_scroll (window)), ==, 0);
  gtk_window_destroy (window);
}

/* GTK would raise a critical when it came to spring back. */
static void
test_removed_scroller_stays_still (void)
{
  GtkWindow *window = show_in_scroller (g_object_new (ADW_TYPE_BIN, "height-request", 5000, NULL));
  g_autoptr (GtkWidget) scroller = g_object_ref (gtk_window_get_child (window));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scroller);
  gboolean handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        g_signal_emit_by_name (controller, "scroll", 0.0, -1.0, &handled);
    }

  gtk_window_destroy (window);
  run_for (SETTLING_MS);
  g_assert_false (gtk_widget_get_realized (scroller));
}

static void
test_removed_scroller_keeps_other_timers (void)
{
  GtkWindow *window = show_in_scroller (g_object_new (ADW_TYPE_BIN, "height-request", 5000, NULL));
  GtkWidget *scroller = gtk_window_get_child (window);

  g_object_add_weak_pointer (G_OBJECT (scroller), (gpointer *)&scroller);
  g_timeout_add_once (0, g_object_unref, g_object_ref (scroller));
  gtk_window_destroy (window);
  run_for (SETTLING_MS);
  g_assert_null (scroller);
}

static void
test_notices_share_a_toast (void)
{
  g_autoptr (AdwToastOverlay) overlay =
      g_object_ref_sink (ADW_TOAST_OVERLAY (adw_toast_overlay_new ()));

  sortie_toast_show (overlay, "First");

  g_autoptr (GtkWidget) shown = g_object_ref (gtk_widget_get_first_child (GTK_WIDGET (overlay)));

  sortie_toast_show (overlay, "Second");
  g_assert_true (gtk_widget_get_last_child (GTK_WIDGET (overlay)) == shown);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (
                       g_object_get_data (G_OBJECT (overlay), "toast")))),
                   ==, "Second");
}

static void
test_dialog_forgets_lost_parent (void)
{
  GtkWindow *parent = GTK_WINDOW (gtk_window_new ());
  g_autoptr (GtkWindow) dialog = g_object_ref (
      g_object_new (GTK_TYPE_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE, NULL));

  gtk_widget_realize (GTK_WIDGET (dialog));
  gtk_window_destroy (parent);
  g_assert_null (gtk_window_get_transient_for (dialog));
}

static void
test_settings_forget_scrolled_window (void)
{
  GtkWidget *scrolled = gtk_scrolled_window_new ();
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", scrolled, NULL);

  gtk_widget_realize (scrolled);
  gtk_window_destroy (window);
  g_assert_cmpuint (g_signal_handler_find (gtk_settings_get_default (), G_SIGNAL_MATCH_DATA, 0, 0,
                                           NULL, NULL, scrolled),
                    ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  sortie_dangling_mend ();
  sortie_scrolling_mend ();

  g_test_add_func ("/widgets/paragraph-follows-changes", test_paragraph_follows_changes);
  g_test_add_func ("/widgets/paragraphs-share-only-what-is-alike",
                   test_paragraphs_share_only_what_is_alike);
  g_test_add_func ("/widgets/centered-paragraph-is-wide-enough",
                   test_centered_paragraph_is_wide_enough);
  g_test_add_func ("/widgets/rack-shows-spare-again", test_rack_shows_spare_again);
  g_test_add_func ("/widgets/rack-lets-old-spares-go", test_rack_lets_old_spares_go);
  g_test_add_func ("/widgets/rehearsal-prepares-other-pages", test_rehearsal_prepares_other_pages);
  g_test_add_func ("/widgets/popover-closes-when-scrolled-away",
                   test_popover_closes_when_scrolled_away);
  g_test_add_func ("/widgets/emptied-list-stops-gliding", test_emptied_list_stops_gliding);
  g_test_add_func ("/widgets/removed-scroller-stays-still", test_removed_scroller_stays_still);
  g_test_add_func ("/widgets/removed-scroller-keeps-other-timers",
                   test_removed_scroller_keeps_other_timers);
  g_test_add_func ("/widgets/notices-share-a-toast", test_notices_share_a_toast);
  g_test_add_func ("/widgets/dialog-forgets-lost-parent", test_dialog_forgets_lost_parent);
  g_test_add_func ("/widgets/settings-forget-scrolled-window",
                   test_settings_forget_scrolled_window);

  return g_test_run ();
}
