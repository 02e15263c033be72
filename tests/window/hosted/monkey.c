/* Sortie, with random clicks and keys. It ends after COUNT of them, or when one makes it quit.
 *
 * Usage: monkey SEED COUNT FILE [LABEL…]
 *
 * It opens FILE, unless that is empty, and first clicks each LABEL. Its lines, with tabs:
 *   input KIND WHAT
 *   reached TYPE
 *   refused WHAT
 *   fault MESSAGE
 */
#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

#include "aim.h"
#include "app/application.h"
#include "hands.h"
#include "pen.h"
#include "report/report.h"

/* A page that never comes to rest gets its next input after this long. */
#define MOST_WAIT_MILLISECONDS 300

/* With no input for this long, the program has hung, or a label of the route is missing. */
#define PATIENCE_SECONDS 180

#define LONGEST_BURST 8
#define MOST_FRAMES 64

typedef struct
{
  GRand *rand;
  int n_left;
  char **route;           /* the labels still to click */
  graphene_point_t place; /* of the pointer */
  guint held;             /* the button that is down, or 0 */
  int n_drag_moves;       /* before it is let go */
  int n_in_burst;         /* the inputs still to come without a pause */
  guint idle;
  guint timeout;
} Monkey;

/* clang-format off */
static const char *const common_keys[] = {
  "Tab", "Tab", "<Shift>Tab", "Return", "space", "Escape", "Escape", "Up", "Down", "Left", "Right",
  "<Control>Return", "<Control>Return", "<Control>Return", "<Control>Return", "<Control>z", "F6",
};

static const char *const rare_keys[] = {
  "Home", "End", "Page_Up", "Page_Down", "Delete", "BackSpace", "Menu", "plus", "minus", "a", "0",
  "1", "2", "5", "9", "F1", "F2", "F8", "F10", "<Shift>F1", "<Shift>F10", "<Shift>Up",
  "<Shift>Down", "<Shift>Left", "<Shift>Right", "<Alt>1", "<Alt>2", "<Alt>3", "<Alt>4", "<Alt>Left",
  "<Alt>a", "<Alt>c", "<Alt>f", "<Alt>r", "<Alt>s", "<Control>0", "<Control>plus", "<Control>minus",
  "<Control>comma", "<Control>question", "<Control>a", "<Control>c", "<Control>d", "<Control>f",
  "<Control>h", "<Control>i", "<Control>m", "<Control>n", "<Control>o", "<Control>p", "<Control>r",
  "<Control>s", "<Control>t", "<Control>v", "<Control>x", "<Control><Shift>z",
};

static const char *const texts[] = {
  "0", "7", "-1", "99999999999", "1.5", "e", "zero", " ", "<b>&", "%s%n", "../x", "'\"\\", "_",
};
/* clang-format on */

#define PICK(monkey, array) (array)[roll (monkey, G_N_ELEMENTS (array))]

static gboolean has_shown_stack; /* since the last input */

static int
roll (Monkey *monkey, int sides)
{
  return g_rand_int_range (monkey->rand, 0, sides);
}

static void
print_stack (void)
{
  void *frames[MOST_FRAMES];

  /* NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): after a signal, it is about to die. */
  backtrace_symbols_fd (frames, backtrace (frames, MOST_FRAMES), STDERR_FILENO);
}

static void
crashed (int number)
{
  print_stack ();
  signal (number, SIG_DFL);
  raise (number);
}

/* Play goes on after a warning, so that one run finds many. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) == 0)
    return G_LOG_WRITER_HANDLED;

  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE"))
      {
        g_autofree char *message = g_strdelimit (g_strdup (fields[i].value), "\t\n", ' ');

        g_print ("fault\t%s\n", message);
      }

  if (!has_shown_stack)
    print_stack ();

  has_shown_stack = TRUE;

  return G_LOG_WRITER_HANDLED;
}

static void
count (Monkey *monkey, const char *kind, const char *what)
{
  g_print ("input\t%s\t%s\n", kind, what);
  monkey->n_left--;
  alarm (PATIENCE_SECONDS);
  has_shown_stack = FALSE;
}

/* Mostly at a control. Returns what is there. */
static char *
point (Monkey *monkey, GtkWindow *window)
{
  graphene_point_t place;
  GtkWidget *control = roll (monkey, 10) > 0 ? aim_at_control (window, monkey->rand, &place) : NULL;

  if (control == NULL)
    {
      place.x = (float)roll (monkey, MAX (gtk_widget_get_width (GTK_WIDGET (window)), 1));
      place.y = (float)roll (monkey, MAX (gtk_widget_get_height (GTK_WIDGET (window)), 1));
    }

  hands_move (place);
  monkey->place = place;

  g_autofree char *kind = control != NULL ? aim_describe (control) : g_strdup ("anywhere");

  return g_strdup_printf ("%s at %.0f,%.0f", kind, place.x, place.y);
}

static void
use_pointer (Monkey *monkey, GtkWindow *window)
{
  g_autofree char *target = point (monkey, window);
  int die = roll (monkey, 100);

  if (die < 80)
    {
      count (monkey, "click", target);
      hands_click (GDK_BUTTON_PRIMARY);
    }
  else if (die < 85)
    {
      count (monkey, "double click", target);
      hands_click (GDK_BUTTON_PRIMARY);
      hands_click (GDK_BUTTON_PRIMARY);
    }
  else if (die < 89)
    {
      count (monkey, "secondary click", target);
      hands_click (GDK_BUTTON_SECONDARY);
    }
  else if (die < 94 || aim_is_on_handle (window, monkey->place))
    {
      guint wheel = roll (monkey, 3) == 0 ? 4 : 5;

      count (monkey, "scroll", target);
      for (int i = roll (monkey, 6); i >= 0; i--)
        hands_click (wheel);
    }
  else
    {
      count (monkey, "drag", target);
      monkey->held = GDK_BUTTON_PRIMARY;
      monkey->n_drag_moves = roll (monkey, 4);
      hands_set_button (monkey->held, TRUE);
    }
}

static void
use_keyboard (Monkey *monkey, GtkWindow *window)
{
  if (GTK_IS_EDITABLE (gtk_window_get_focus (window)) && roll (monkey, 2) == 0)
    {
      const char *text = PICK (monkey, texts);

      count (monkey, "text", text);
      hands_type (text);
      return;
    }

  const char *key = roll (monkey, 3) > 0 ? PICK (monkey, common_keys) : PICK (monkey, rare_keys);

  /* Not every dialog closes at Escape, and the main window is to stay. */
  if (gtk_window_get_transient_for (window) != NULL && roll (monkey, 8) == 0)
    key = "<Control>w";

  count (monkey, "key", key);
  hands_press (key);
}

static void
drag_on (Monkey *monkey, GtkWindow *window)
{
  if (monkey->n_drag_moves-- > 0)
    {
      g_free (point (monkey, window));
      return;
    }

  hands_set_button (monkey->held, FALSE);
  monkey->held = 0;
}

/* Waits if the label is not there yet. */
static void
follow_route (Monkey *monkey, GtkWindow *window)
{
  GtkWidget *label = aim_find_label (GTK_WIDGET (window), *monkey->route);

  if (label == NULL)
    return;

  hands_move (hands_locate (label, gtk_widget_get_width (label) / 2.0,
                            gtk_widget_get_height (label) / 2.0));
  hands_click (GDK_BUTTON_PRIMARY);
  monkey->route++;
}

static void await_rest (Monkey *monkey);

static void
act (Monkey *monkey)
{
  GtkWindow *window = aim_find_window ();

  g_clear_handle_id (&monkey->idle, g_source_remove);
  g_clear_handle_id (&monkey->timeout, g_source_remove);

  if (window != NULL && !GTK_IS_DIALOG (window) && gtk_widget_get_width (GTK_WIDGET (window)) > 0)
    {
      if (monkey->held == 0)
        hands_focus (window);

      if (monkey->held != 0)
        drag_on (monkey, window);
      else if (*monkey->route != NULL)
        follow_route (monkey, window);
      else if (monkey->n_left == 0)
        g_application_quit (g_application_get_default ());
      else if (roll (monkey, 100) < 62)
        use_pointer (monkey, window);
      else
        use_keyboard (monkey, window);

      hands_finish ();
    }

  await_rest (monkey);
}

static gboolean
came_to_rest (gpointer monkey)
{
  act (monkey);

  return G_SOURCE_REMOVE;
}

/* Within a burst, an input comes before the last one's frame, as it does on a slow machine.
 * A drag takes its time. */
static void
await_rest (Monkey *monkey)
{
  if (monkey->held == 0 && monkey->n_in_burst-- > 0)
    {
      monkey->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, came_to_rest, monkey, NULL);
      return;
    }

  monkey->n_in_burst = *monkey->route == NULL ? roll (monkey, LONGEST_BURST) : 0;
  monkey->idle = g_timeout_add_full (G_PRIORITY_LOW, 1, came_to_rest, monkey, NULL);
  monkey->timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, MOST_WAIT_MILLISECONDS,
                                        came_to_rest, monkey, NULL);
}

static void
started (GApplication *application, Monkey *monkey)
{
  pen_close ();
  aim_report_sights ();
  await_rest (monkey);
}

int
main (int argc, char **argv)
{
  if (argc < 4)
    {
      g_printerr ("Usage: monkey SEED COUNT FILE [LABEL...]\n");
      return EXIT_FAILURE;
    }

  guint32 seed = (guint32)g_ascii_strtoull (argv[1], NULL, 10);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Monkey monkey = { rand, (int)g_ascii_strtoll (argv[2], NULL, 10), &argv[4] };

  g_log_set_writer_func (write_log, NULL, NULL);
  signal (SIGSEGV, crashed);
  signal (SIGABRT, crashed);
  signal (SIGALRM, crashed);
  alarm (PATIENCE_SECONDS);
  g_random_set_seed (seed);
  sortie_report_init ();

  g_autoptr (SortieApplication) application = sortie_application_new ();
  char *arguments[] = { argv[0], *argv[3] != '\0' ? argv[3] : NULL, NULL };

  g_signal_connect_after (application, "startup", G_CALLBACK (started), &monkey);

  return g_application_run (G_APPLICATION (application), (int)g_strv_length (arguments), arguments);
}
