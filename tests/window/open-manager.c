/* Preloaded into Sortie, this turns to the campaign manager once the window is at rest. It prints
 * the milliseconds until that is painted: on the clock, and of the main thread's work. */
#include <adwaita.h>
#include <time.h>

#define REST_MILLISECONDS 500

static double began_on_clock;
static double began_in_work;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void
painted (GdkFrameClock *clock)
{
  g_print ("%f %f\n", read_clock (CLOCK_MONOTONIC) - began_on_clock,
           read_clock (CLOCK_THREAD_CPUTIME_ID) - began_in_work);
  g_signal_handlers_disconnect_by_func (clock, painted, NULL);
}

static void
open_manager (gpointer window)
{
  began_on_clock = read_clock (CLOCK_MONOTONIC);
  began_in_work = read_clock (CLOCK_THREAD_CPUTIME_ID);
  gtk_widget_activate_action (
      gtk_widget_get_first_child (adw_application_window_get_content (window)), "home.show", "s",
      "campaigns");
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (painted), NULL);
}

static gboolean
await_window (gpointer user_data)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  if (window == NULL || gtk_widget_get_width (GTK_WIDGET (window)) == 0)
    return G_SOURCE_CONTINUE;

  g_timeout_add_once (REST_MILLISECONDS, open_manager, window);

  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
watch (void)
{
  g_timeout_add (REST_MILLISECONDS, await_window, NULL);
}
