#pragma once

#include "core/roll.h"

G_BEGIN_DECLS

/**
 * SortieEvent:
 *
 * Something that happened, as ids and numbers. Each game's vocabulary of events says what the
 * members mean; report/ makes the sentence.
 */
typedef struct
{
  SortieRef kind;
  SortieRef subject;
  SortieRef object;
  SortieRef detail;
  int amount;             /* what changed, and by how much */
  int total;              /* where that left it */
  const SortieRoll *roll; /* for a roll only; in a log, the event owns it */
} SortieEvent;

/* All but the roll, which has sortie_roll_layout. */
extern const SortieLayout sortie_event_layout;

/* The events that every game has. */
typedef enum
{
  SORTIE_CORE_EVENT_ROLL,
  SORTIE_CORE_EVENT_CORRECTION, /* of the figure in its object, by hand */
} SortieCoreEvent;

extern const SortieKind sortie_core_events;

/* An array of SortieEvent that owns their rolls. */
GArray *sortie_log_new (void);
void sortie_log_append (GArray *log, const SortieEvent *event);

G_END_DECLS
