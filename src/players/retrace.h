/* Goes through a finished mission or fight again, to the questions that were asked in it. */
#pragma once

#include <gio/gio.h>

#include "players/dilemma.h"

G_BEGIN_DECLS

/* One answer, at a question that left a choice. */
typedef struct
{
  SortieDilemma *dilemma;
  int chosen;
  gboolean by_hand;
  guint n_events; /* of the chapter's log, before it */

  /* Since the answer before it: in a Leader game any die, lot or draw, and in Mustangs a roll for a
   * shot or its damage. */
  gboolean follows_chance;
} SortieMoment;

/* Whether @event is the last of a mission or fight. */
gboolean sortie_event_ends_mission (const SortieEvent *event);

/* The chapters in which a mission or fight was flown to its end, as an array of guint. */
GArray *sortie_list_flown_chapters (const SortieHistory *history);

/* Of SortieMoment, for one of those chapters. It leaves out the set-up of a fight. NULL if it is
 * cancelled, or if the answers no longer fit the rules. */
GArray *sortie_retrace (const SortieMatch *match, guint chapter, GCancellable *cancellable);

G_END_DECLS
