#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @worker, from 0, tells apart the calls that may run at once, so that each has its own scratch. */
typedef void (*SortieTaskFunc) (guint64 task, int worker, gpointer user_data);

/* Calls @func for each task below @n_tasks, on up to @n_workers threads, and waits for all. */
void
sortie_run_in_parallel (guint64 n_tasks, int n_workers, SortieTaskFunc func, gpointer user_data);

G_END_DECLS
