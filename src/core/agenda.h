/* The stacks of steps that play can come to, written as a tree. A save with any other is refused.
 */
#pragma once

#include "core/game.h"

G_BEGIN_DECLS

/* In place of an id: any term, which is then for the game's invariants to judge. */
#define SORTIE_ANY_TERM "*"

typedef struct _SortieAgendaItem SortieAgendaItem;

typedef struct
{
  const SortieAgendaItem *items; /* in the order in which they run */
  int n_items;
} SortieAgenda;

/* The members of an agenda, from an array of items. */
#define SORTIE_AGENDA(array)                                                                       \
  {                                                                                                \
    (array), G_N_ELEMENTS (array)                                                                  \
  }

struct _SortieAgendaItem
{
  int kind;
  guint phases; /* a bit for each in which it can be the next step; 0 for those of its parent */
  SortieAgenda queues;

  /* Its arguments. NULL stands for nothing. */
  const char *subject;
  const char *object;
  int least;
  int most;

  gboolean optional;
  int repeats; /* how many more like it there can be */

  /* Facts about the position, as bits that each game defines. */
  guint when;   /* it is queued only if all of these hold */
  guint during; /* these hold from its turn on, until all that it queued has run */
};

/* Whether the pending steps of @game are what is left of @agenda at some point. */
gboolean sortie_agenda_admits (SortieAgenda agenda, const SortieGame *game, int phase, guint facts);

/* The pending step of @kind that runs first, or NULL. */
const SortieStep *sortie_game_find_step (const SortieGame *game, int kind);

G_END_DECLS
