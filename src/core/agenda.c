#include "core/agenda.h"

typedef struct
{
  const SortieGame *game;
  int phase;
  guint facts;
} Reading;

static gboolean
is_argument (SortieRef ref, const char *id)
{
  if (ref.term == NULL || id == NULL)
    return ref.term == NULL && id == NULL;

  return ref.number == 0 && (g_str_equal (id, SORTIE_ANY_TERM) || g_str_equal (id, ref.term->id));
}

static gboolean
is_item (const SortieStep *step, const SortieAgendaItem *item)
{
  return sortie_ref_get_value (step->kind) == item->kind
         && is_argument (step->subject, item->subject) && is_argument (step->object, item->object)
         && step->number >= item->least && step->number <= item->most;
}

/* Whether the stack, from the step at @place up, can be what is left of @agenda. The bottom of the
 * stack is the agenda's end, and @n_met steps have stood for its last item already. */
static gboolean
can_be_left (const Reading *reading, SortieAgenda agenda, guint phases, int place, int n_met)
{
  if (agenda.n_items == 0)
    return FALSE;

  const SortieAgendaItem *item = &agenda.items[agenda.n_items - 1];
  gboolean is_queued = (item->when & ~reading->facts) == 0;
  gboolean has_turn = (item->during & ~reading->facts) == 0;
  guint own_phases = item->phases != 0 ? item->phases : phases;

  if (is_queued && n_met <= item->repeats)
    {
      if (is_item (&reading->game->steps[place], item)
          && (place + 1 < reading->game->n_steps
                  ? can_be_left (reading, agenda, phases, place + 1, n_met + 1)
                  : has_turn && (own_phases & 1U << reading->phase) != 0))
        return TRUE;

      if (has_turn && can_be_left (reading, item->queues, own_phases, place, 0))
        return TRUE;
    }

  agenda.n_items--;

  return (!is_queued || item->optional || n_met > 0)
         && can_be_left (reading, agenda, phases, place, 0);
}

gboolean
sortie_agenda_admits (SortieAgenda agenda, const SortieGame *game, int phase, guint facts)
{
  if (sortie_game_is_over (game) || game->n_steps == 0)
    return game->n_steps == 0;

  return can_be_left (&(Reading){ game, phase, facts }, agenda, G_MAXUINT, 0, 0);
}

const SortieStep *
sortie_game_find_step (const SortieGame *game, int kind)
{
  for (int i = game->n_steps - 1; i >= 0; i--)
    if (sortie_ref_get_value (game->steps[i].kind) == kind)
      return &game->steps[i];

  return NULL;
}
