/* For programs that drive the window from within. */
#pragma once

#include <glib.h>

static inline gboolean
ring (gpointer rung)
{
  *(gboolean *)rung = TRUE;

  return G_SOURCE_REMOVE;
}

/* Runs the main loop. Whatever else is due by the end runs first. */
static inline void
run_for (guint milliseconds)
{
  gboolean rung = FALSE;

  g_timeout_add_full (G_PRIORITY_LOW + 1, milliseconds, ring, &rung, NULL);

  while (!rung)
    g_main_context_iteration (NULL, TRUE);
}
