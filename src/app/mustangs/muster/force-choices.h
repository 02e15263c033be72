/* The whole forces that the advisor sets beside a player's own. */
#pragma once

#include <gio/gio.h>

#include "app/mustangs/muster/force.h"
#include "players/dilemma.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *forces;     /* of SortieForce, all legal and none twice */
  GPtrArray *courses; /* of SortieDilemma: where each force leads, before any die is rolled */
} SortieForceChoices;

/* The first is what @game holds at its selection, filled up as suggested. The others fill it up
 * with another type or, where there is no room for that, have another type in place of one pair.
 *
 * If the enemy has yet to select, he takes @enemy, or the autopilot's choice if that is empty. Any
 * thread may call it. Once @cancellable is cancelled, choices may be missing. */
SortieForceChoices *sortie_force_choices_new (const SortieGame *game,
                                              const SortieForce *enemy,
                                              GCancellable *cancellable);
void sortie_force_choices_free (SortieForceChoices *choices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieForceChoices, sortie_force_choices_free)

G_END_DECLS
