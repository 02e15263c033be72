#include "players/parallel.h"

typedef struct
{
  guint64 n_tasks;
  SortieTaskFunc func;
  gpointer user_data;
  gsize next_task; /* atomic */
  int next_worker; /* atomic */
} Work;

static gpointer
take_tasks (gpointer user_data)
{
  Work *work = user_data;
  int worker = g_atomic_int_add (&work->next_worker, 1);
  guint64 task;

  while ((task = g_atomic_pointer_add (&work->next_task, 1)) < work->n_tasks)
    work->func (task, worker, work->user_data);

  return NULL;
}

void
sortie_run_in_parallel (guint64 n_tasks, int n_workers, SortieTaskFunc func, gpointer user_data)
{
  Work work = { n_tasks, func, user_data };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (int i = 1; i < n_workers && (guint64)i < n_tasks; i++)
    g_ptr_array_add (threads, g_thread_new ("worker", take_tasks, &work));

  take_tasks (&work);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
