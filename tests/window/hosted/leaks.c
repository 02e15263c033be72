/* Opens saves in the real window, plays a little, and leaves. After each round of them it prints
 * a census on the start page.
 *
 * Usage: leaks ROUNDS plant|clean SAVE…
 *
 * With `plant`, it leaks an object and some memory for each campaign, to prove the check.
 */
#include "app/application.h"
#include "app/offers.h"
#include "app/window.h"
#include "census.h"
#include "report/report.h"
#include "run-for.h"

#define N_ANSWERS 8
#define PLANTED_BYTES 65536

/* Longer than a frame, and than any pause after which a page that has gone lets go of its data. */
#define FRAME_MILLISECONDS 20
#define CENSUS_MILLISECONDS 1000

static void
show (void)
{
  run_for (FRAME_MILLISECONDS);
  gdk_display_sync (gdk_display_get_default ());
  run_for (0);
}

static void
answer (SortieSession *session)
{
  if (sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN)
    sortie_session_lift_curtain (session);
  else if (sortie_session_get_wait (session) != SORTIE_WAIT_OVER)
    sortie_offer_take (sortie_offers_list (session).offers[0], session);
}

/* Plays in a copy, so that every round is the same. */
static void
visit (SortieWindow *window, const char *save)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_build_filename (g_get_home_dir (), "open.xml", NULL);
  g_autoptr (GFile) original = g_file_new_for_path (save);
  g_autoptr (GFile) copy = g_file_new_for_path (path);

  if (!g_file_copy (original, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &error))
    g_error ("%s", error->message);

  sortie_window_open (window, path);

  SortieSession *session = sortie_window_get_session (window);

  g_assert_nonnull (session);

  for (int i = 0; i < N_ANSWERS; i++)
    {
      show ();
      answer (session);
    }

  sortie_session_undo (session);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.own-history", NULL);
  show ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.leave", NULL);
  g_assert_null (sortie_window_get_session (window));
  show ();
}

static void
plant_leak (void)
{
  g_object_set_data (G_OBJECT (gtk_adjustment_new (0, 0, 0, 0, 0, 0)), "ballast",
                     g_malloc0 (PLANTED_BYTES));
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc < 4)
    {
      g_printerr ("Usage: leaks ROUNDS plant|clean SAVE...\n");
      return EXIT_FAILURE;
    }

  census_begin ();
  sortie_report_init ();

  g_autoptr (SortieApplication) application = sortie_application_new ();

  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    g_error ("%s", error->message);

  SortieWindow *window = sortie_window_new (GTK_APPLICATION (application));

  sortie_window_reopen (window);
  gtk_window_present (GTK_WINDOW (window));

  for (int round = 1; round <= g_ascii_strtoll (argv[1], NULL, 10); round++)
    {
      for (int i = 3; i < argc; i++)
        {
          visit (window, argv[i]);
          if (g_str_equal (argv[2], "plant"))
            plant_leak ();
        }

      run_for (CENSUS_MILLISECONDS);
      census_print (round);
    }

  gtk_window_destroy (GTK_WINDOW (window));

  return EXIT_SUCCESS;
}
