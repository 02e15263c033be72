/* Plays a campaign in the real window, and prints what each click costs the main thread.
 *
 * Usage: clicks CAMPAIGN SEED IDLE-SECONDS
 *
 * Its lines, with tabs between the fields and times in milliseconds:
 *   click DAY PAGE QUESTION ANSWERING AFTERWARDS PAINTING
 *   pause WORK LONGEST-STRETCH
 *   idle PAGE PROCESSOR-TIME WAKE-UPS
 */
#include <math.h>
#include <sys/resource.h>
#include <time.h>

#include "app/advice/forecast-bar.h"
#include "app/application.h"
#include "app/offers.h"
#include "app/window.h"
#include "files/library.h"
#include "leader/campaign.h"
#include "mustangs/campaign.h"
#include "report/report.h"
#include "run-for.h"

/* A window that has drawn no frame for this long has done all that a click asked of it. */
#define REST_MILLISECONDS 25

/* Longer than the pause before a forecast or a rehearsal. */
#define PAUSE_MILLISECONDS 200

/* GTK hides the scroll bars and the focus ring some seconds after the last input. */
#define FADE_MILLISECONDS 4000

typedef struct
{
  SortieWindow *window;
  SortieSession *session;
  int idle_seconds;
  GHashTable *idled; /* the titles of pages */
  double painting;   /* so far */
  guint n_frames;
} Bench;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* A hook runs before the handlers that paint. */
static gboolean
paint_begins (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  Bench *bench = user_data;

  bench->painting -= read_clock (CLOCK_THREAD_CPUTIME_ID);

  return TRUE;
}

static void
paint_ended (Bench *bench)
{
  bench->painting += read_clock (CLOCK_THREAD_CPUTIME_ID);
}

/* A rehearsal has frames that paint nothing. */
static void
frame_ended (Bench *bench)
{
  bench->n_frames++;
}

static void
come_to_rest (Bench *bench)
{
  guint n_frames;

  do
    {
      n_frames = bench->n_frames;
      run_for (REST_MILLISECONDS);

      /* A frame waits until the X server has shown the last. */
      gdk_display_sync (gdk_display_get_default ());
      run_for (0);
    }
  while (bench->n_frames != n_frames);

  if (!sortie_session_flush (bench->session))
    g_error ("%s", sortie_session_get_save_error (bench->session));
}

static const char *
find_page_title (GtkWidget *widget)
{
  const char *title = NULL;

  if (GTK_IS_STACK (widget))
    title = gtk_stack_page_get_title (
        gtk_stack_get_page (GTK_STACK (widget), gtk_stack_get_visible_child (GTK_STACK (widget))));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && title == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      title = find_page_title (child);

  return title;
}

static const char *
get_page (Bench *bench)
{
  const char *title = find_page_title (GTK_WIDGET (bench->window));

  return title != NULL ? title : "Curtain";
}

static int
get_day (SortieSession *session)
{
  const SortieGame *game = sortie_session_get_game (session);

  return sortie_is_leader_game (game->rules) ? sortie_campaign_of (game)->day
                                             : mustangs_fight_of (game)->campaign->day;
}

/* Presses the bar's default button, or the curtain's. */
static void
click (Bench *bench)
{
  SortieSession *session = bench->session;
  const SortieQuestion *question = sortie_session_get_question (session);
  const SortieKind *questions = sortie_session_get_game (session)->rules->questions;
  const char *asked = question != NULL ? questions->terms[question->kind].id : "-";
  int day = get_day (session);
  SortieOffer offer = sortie_offers_list (session).offers[0];

  bench->painting = 0;

  double began = read_clock (CLOCK_THREAD_CPUTIME_ID);

  if (sortie_session_get_wait (session) == SORTIE_WAIT_CURTAIN)
    sortie_session_lift_curtain (session);
  else
    sortie_offer_take (offer, session);

  double answered = read_clock (CLOCK_THREAD_CPUTIME_ID);

  come_to_rest (bench);

  double afterwards = read_clock (CLOCK_THREAD_CPUTIME_ID) - answered - bench->painting;

  g_print ("click\t%d\t%s\t%s\t%.3f\t%.3f\t%.3f\n", day, get_page (bench), asked, answered - began,
           afterwards, bench->painting);
}

static gboolean
shows_forecast (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && shows_forecast (child))
      return TRUE;

  return SORTIE_IS_FORECAST_BAR (widget);
}

static double
read_other_threads (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID) - read_clock (CLOCK_THREAD_CPUTIME_ID);
}

/* The main thread's work so far, without painting. */
static double
read_work (Bench *bench)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID) - bench->painting;
}

/* Returns the most work that a click would have had to wait for. */
static double
watch_for (Bench *bench, guint milliseconds)
{
  gboolean rung = FALSE;
  double longest = 0;

  g_timeout_add_full (G_PRIORITY_LOW + 1, milliseconds, ring, &rung, NULL);

  while (!rung)
    {
      double began = read_work (bench);

      g_main_context_iteration (NULL, TRUE);
      longest = fmax (longest, read_work (bench) - began);
    }

  return longest;
}

/* While the player looks at a new page, the window rehearses the others, and shows a forecast or a
 * review that other threads work out. */
static void
pause_to_look (Bench *bench)
{
  double began = read_work (bench);
  double longest = 0;
  double others;
  guint n_frames;

  do
    {
      others = read_other_threads ();
      n_frames = bench->n_frames;
      longest = fmax (longest, watch_for (bench, PAUSE_MILLISECONDS));
    }
  while (bench->n_frames != n_frames || read_other_threads () > others + 1);

  g_print ("pause\t%.3f\t%.3f\n", read_work (bench) - began, longest);
}

static long
count_wake_ups (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);

  return usage.ru_nvcsw;
}

/* Once for each page, and with animations on, since one that never ends is what it looks for. */
static void
idle (Bench *bench)
{
  const char *page = get_page (bench);

  if (bench->idle_seconds == 0 || !g_hash_table_add (bench->idled, g_strdup (page)))
    return;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  run_for (FADE_MILLISECONDS);

  long wake_ups = count_wake_ups ();
  double began = read_clock (CLOCK_PROCESS_CPUTIME_ID);

  run_for (bench->idle_seconds * 1000);

  /* One wake-up ends the wait. */
  g_print ("idle\t%s\t%.3f\t%ld\n", page, read_clock (CLOCK_PROCESS_CPUTIME_ID) - began,
           count_wake_ups () - wake_ups - 1);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  come_to_rest (bench);
}

/* At its greatest length, with a person in every seat, so that every answer is a click. */
static SortieMatch *
start_match (const SortieScenario *scenario, guint64 seed)
{
  int length = sortie_is_leader_game (scenario->rules) ? SORTIE_LENGTH_LONG : MUSTANGS_LENGTH_LONG;
  g_autoptr (SortieGame) game =
      sortie_game_new (scenario->rules, scenario->content, scenario->card, length, 0);
  SortieMatch *match = sortie_match_new (game, seed, FALSE);

  if (sortie_game_has_seats (game))
    sortie_match_set_seating (match, &(SortieSeating){ .n_sitters = SORTIE_MAX_SEATS });

  return match;
}

static void
play (Bench *bench, SortieMatch *match)
{
  sortie_window_begin (bench->window, match);
  bench->session = sortie_window_get_session (bench->window);
  gtk_window_present (GTK_WINDOW (bench->window));

  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench->window));

  g_signal_add_emission_hook (g_signal_lookup ("paint", GDK_TYPE_FRAME_CLOCK), 0, paint_begins,
                              bench, NULL);
  g_signal_connect_data (clock, "paint", G_CALLBACK (paint_ended), bench, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (frame_ended), bench);

  while (bench->n_frames == 0)
    come_to_rest (bench);

  pause_to_look (bench);

  while (sortie_session_get_wait (bench->session) != SORTIE_WAIT_OVER)
    {
      gboolean had_forecast = shows_forecast (GTK_WIDGET (bench->window));
      g_autofree char *page = g_strdup (get_page (bench));

      click (bench);
      if (!g_str_equal (page, get_page (bench))
          || (!had_forecast && shows_forecast (GTK_WIDGET (bench->window))))
        pause_to_look (bench);

      idle (bench);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  sortie_report_init ();

  g_autoptr (SortieLibrary) library = sortie_library_load (NULL, &error);
  g_autoptr (SortieApplication) application = sortie_application_new ();

  if (library == NULL || !g_application_register (G_APPLICATION (application), NULL, &error))
    g_error ("%s", error->message);

  if (argc != 4 || sortie_library_find_scenario (library, argv[1]) == NULL)
    {
      g_printerr ("Usage: clicks CAMPAIGN SEED IDLE-SECONDS\n");
      return EXIT_FAILURE;
    }

  g_autoptr (GHashTable) idled = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Bench bench = { .window = sortie_window_new (GTK_APPLICATION (application)),
                  .idle_seconds = (int)g_ascii_strtoll (argv[3], NULL, 10),
                  .idled = idled };

  play (&bench, start_match (sortie_library_find_scenario (library, argv[1]),
                             g_ascii_strtoull (argv[2], NULL, 10)));
  gtk_window_destroy (GTK_WINDOW (bench.window));

  return EXIT_SUCCESS;
}
