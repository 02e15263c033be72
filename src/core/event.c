#include "core/event.h"

SORTIE_DEFINE_VOCABULARY (sortie_core_events,
                          "core",
                          [SORTIE_CORE_EVENT_ROLL] = { &sortie_core_events, "roll" },
                          [SORTIE_CORE_EVENT_CORRECTION] = { &sortie_core_events, "correction" }, );

static const SortieField event_fields[] = {
  { SORTIE_ONE (SortieEvent, kind, "kind", REF), .required = TRUE },
  { SORTIE_ONE (SortieEvent, subject, "subject", REF) },
  { SORTIE_ONE (SortieEvent, object, "object", REF) },
  { SORTIE_ONE (SortieEvent, detail, "detail", REF) },
  { SORTIE_ONE (SortieEvent, amount, "amount", INT), .min = -99999, .max = 99999 },
  { SORTIE_ONE (SortieEvent, total, "total", INT), .min = -99999, .max = 99999 },
};
SORTIE_DEFINE_LAYOUT (sortie_event_layout, SortieEvent, event_fields);

static void
clear_event (gpointer data)
{
  SortieEvent *event = data;

  g_free ((gpointer)event->roll);
}

GArray *
sortie_log_new (void)
{
  GArray *log = g_array_new (FALSE, FALSE, sizeof (SortieEvent));

  g_array_set_clear_func (log, clear_event);

  return log;
}

void
sortie_log_append (GArray *log, const SortieEvent *event)
{
  g_array_append_vals (log, event, 1);
  g_array_index (log, SortieEvent, log->len - 1).roll =
      g_memdup2 (event->roll, sizeof *event->roll);
}
