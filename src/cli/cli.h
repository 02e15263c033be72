#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Runs the command in @argv, and returns the exit status. */
int sortie_cli_run (char **argv);

G_END_DECLS
