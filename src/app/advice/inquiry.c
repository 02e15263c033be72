#include "app/advice/inquiry.h"

/* The same for every game, so advice owes nothing to a save's dice, and the forecasts of two
 * flights differ by the flights and not by luck. */
#define SEED 0x41d71ce

#define FIRST_SLICE 100
#define GROWTH 3

/* No slice starts after that many playouts, or that long after the first. */
static const struct
{
  int playouts;
  GTimeSpan time;
} bounds[] = {
  [SORTIE_INQUIRY_RANKING] = { 12000, 2 * G_TIME_SPAN_SECOND },
  [SORTIE_INQUIRY_FORECAST] = { 2000, G_TIME_SPAN_SECOND / 2 },
};

typedef struct
{
  SortieInquiryKind kind;
  SortieDilemma *dilemma;
  SortieSearch *search; /* for a ranking */
  SortieEffort effort;  /* of the next slice */
  int n_playouts;
  gint64 start;
  SortieFindingsFunc func;
  gpointer user_data;
} Inquiry;

static void begin_slice (Inquiry *inquiry);

static void
free_inquiry (Inquiry *inquiry)
{
  g_clear_pointer (&inquiry->search, sortie_search_free);
  sortie_dilemma_unref (inquiry->dilemma);
  g_object_unref (inquiry->effort.cancellable);
  g_free (inquiry);
}

static GArray *
foresee (Inquiry *inquiry)
{
  SortieAdvice forecast = sortie_foresee (inquiry->dilemma, &inquiry->effort, SEED);
  GArray *ranking = g_array_new (FALSE, FALSE, sizeof forecast);

  inquiry->n_playouts = forecast.playouts;

  return g_array_append_val (ranking, forecast);
}

static GArray *
rank (Inquiry *inquiry)
{
  sortie_search_run (inquiry->search, &inquiry->effort);
  inquiry->n_playouts = sortie_search_count_playouts (inquiry->search);

  return sortie_search_rank (inquiry->search);
}

static void
run_slice (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Inquiry *inquiry = data;

  g_task_return_pointer (
      task, inquiry->kind == SORTIE_INQUIRY_RANKING ? rank (inquiry) : foresee (inquiry),
      (GDestroyNotify)g_array_unref);
}

static void
slice_ended (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Inquiry *inquiry = user_data;
  g_autoptr (GArray) ranking = g_task_propagate_pointer (G_TASK (result), NULL);
  gboolean is_final = inquiry->n_playouts >= bounds[inquiry->kind].playouts
                      || g_get_monotonic_time () >= inquiry->start + bounds[inquiry->kind].time;

  if (ranking != NULL)
    inquiry->func (ranking, is_final, inquiry->user_data);

  if (ranking == NULL || is_final)
    {
      free_inquiry (inquiry);
      return;
    }

  inquiry->effort.playouts *= GROWTH;
  begin_slice (inquiry);
}

static void
begin_slice (Inquiry *inquiry)
{
  g_autoptr (GTask) task = g_task_new (NULL, inquiry->effort.cancellable, slice_ended, inquiry);

  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_source_tag (task, sortie_inquire);
  g_task_set_task_data (task, inquiry, NULL);
  g_task_run_in_thread (task, run_slice);
}

/* Takes over @search. Without one, it is a forecast. */
static void
begin (const SortieDilemma *dilemma,
       SortieSearch *search,
       GCancellable *cancellable,
       SortieFindingsFunc func,
       gpointer user_data)
{
  Inquiry *inquiry = g_new (Inquiry, 1);

  *inquiry = (Inquiry){
    .kind = search != NULL ? SORTIE_INQUIRY_RANKING : SORTIE_INQUIRY_FORECAST,
    .dilemma = sortie_dilemma_ref (dilemma),
    .search = search,
    .effort = { .playouts = FIRST_SLICE, .cancellable = g_object_ref (cancellable) },
    .start = g_get_monotonic_time (),
    .func = func,
    .user_data = user_data,
  };
  begin_slice (inquiry);
}

void
sortie_inquire (const SortieDilemma *dilemma,
                SortieInquiryKind kind,
                GCancellable *cancellable,
                SortieFindingsFunc func,
                gpointer user_data)
{
  begin (dilemma, kind == SORTIE_INQUIRY_RANKING ? sortie_search_new (dilemma, SEED) : NULL,
         cancellable, func, user_data);
}

void
sortie_inquire_between (const SortieDilemma *dilemma,
                        GPtrArray *courses,
                        GCancellable *cancellable,
                        SortieFindingsFunc func,
                        gpointer user_data)
{
  begin (dilemma, sortie_search_new_between (dilemma, courses, SEED), cancellable, func, user_data);
}
