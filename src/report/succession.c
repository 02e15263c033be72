#include "report/succession.h"

#include "core/stage.h"
#include "report/mustangs.h"

static gboolean
is_replacement (const SortieEvent *event)
{
  return sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_PILOT_REPLACED))
         && sortie_ref_is (event->subject, &mustangs_pilots);
}

static SortieRef
shift (SortieRef pilot, int n_places)
{
  return (SortieRef){ pilot.term, pilot.number + n_places * MUSTANGS_MAX_UNITS };
}

SortieRef
sortie_succession_get_line (SortieRef ref)
{
  return sortie_ref_is (ref, &mustangs_pilots) ? shift (ref, (1 - ref.number) / MUSTANGS_MAX_UNITS)
                                               : ref;
}

SortieRef
sortie_succession_get_subject (const GArray *log, SortieRef line)
{
  SortieRef subject = line;

  for (guint i = 0; i < log->len; i++)
    {
      const SortieEvent *event = &g_array_index (log, SortieEvent, i);

      if (is_replacement (event) && sortie_ref_equal (event->subject, shift (subject, 1)))
        subject = event->subject;
    }

  return subject;
}

SortieRef
sortie_succession_get_pilot (const GArray *log, SortieRef line, int n_before)
{
  SortieRef former = shift (line, n_before + 1);

  return former.number <= sortie_succession_get_subject (log, line).number ? former : line;
}

gboolean
sortie_succession_append (GArray *log, const SortieEvent *event)
{
  SortieRef line = sortie_succession_get_line (event->subject);

  sortie_log_append (log, event);
  g_array_index (log, SortieEvent, log->len - 1).subject = line;

  if (!is_replacement (event))
    return FALSE;

  SortieRef former = shift (sortie_succession_get_subject (log, line), 1);

  for (guint i = 0; i < log->len; i++)
    if (sortie_ref_equal (g_array_index (log, SortieEvent, i).subject, line))
      g_array_index (log, SortieEvent, i).subject = former;

  return TRUE;
}

SortieCast *
sortie_succession_recast (const GArray *log, SortieCast *cast)
{
  SortieCast *recast = sortie_cast_ref (cast);

  for (guint i = 0; cast != NULL && i < log->len; i++)
    {
      const SortieEvent *event = &g_array_index (log, SortieEvent, i);
      SortieRef former = event->subject;

      if (!is_replacement (event))
        continue;

      recast = sortie_cast_with (recast, former, sortie_cast_find (cast, shift (former, -1)));
      recast = sortie_cast_with (recast, sortie_succession_get_line (former),
                                 sortie_cast_find (cast, former));
    }

  return recast;
}
