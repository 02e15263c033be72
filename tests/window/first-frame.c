/* Preloaded into a GTK program, this prints a line when its first frame has been painted. */
#include <gtk/gtk.h>

static void
watch_once (GType type, const char *signal, GSignalEmissionHook hook)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, hook, NULL, NULL);
}

static gboolean
painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  g_print ("painted\n");

  return FALSE;
}

/* The clock also runs for frames in which nothing is drawn. */
static gboolean
rendering (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  watch_once (GDK_TYPE_FRAME_CLOCK, "after-paint", painted);

  return FALSE;
}

__attribute__ ((constructor)) static void
watch (void)
{
  watch_once (GDK_TYPE_SURFACE, "render", rendering);
}
