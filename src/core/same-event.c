#include "core/same-event.h"

static gboolean
is_same_roll (const SortieRoll *one, const SortieRoll *other)
{
  if (one == NULL || other == NULL)
    return one == other;

  return sortie_ref_equal (one->kind, other->kind) && one->total == other->total
         && sortie_ref_equal (one->outcome, other->outcome) && one->hits == other->hits;
}

gboolean
sortie_event_is_same (const SortieEvent *one, const SortieEvent *other)
{
  return sortie_ref_equal (one->kind, other->kind)
         && sortie_ref_equal (one->subject, other->subject)
         && sortie_ref_equal (one->object, other->object)
         && sortie_ref_equal (one->detail, other->detail) && one->amount == other->amount
         && one->total == other->total && is_same_roll (one->roll, other->roll);
}
