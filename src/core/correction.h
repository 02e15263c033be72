/* A figure that the player sets by hand. It is a journal entry, applied between two steps. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

typedef struct
{
  SortieRef subject; /* the card of a piece, or nothing for the game's root */
  SortieRef figure;  /* a word whose id is the name of one of that piece's numbers */
  int value;
} SortieCorrection;

/* Sets the value of @correction to the present one, and gives the range that the rules allow.
 * Returns FALSE if the game has no such figure. */
gboolean sortie_match_look_up_figure (const SortieMatch *match,
                                      SortieCorrection *correction,
                                      int *least,
                                      int *most);

/* Not while a step is half played: its dice were thrown against the old figures. */
gboolean sortie_match_can_correct (const SortieMatch *match);

/* A new match like @match, but for @correction, which its log tells of and undo takes back. */
SortieMatch *
sortie_match_correct (const SortieMatch *match, const SortieCorrection *correction, GError **error);

int sortie_history_count_corrections (const SortieHistory *history);

/* For the runner. Applies @entry if it is a correction that was made at this point, after
 * @n_events of its chapter, and fills in @event. */
gboolean sortie_correction_replay (SortieGame *game,
                                   const SortieEntry *entry,
                                   guint n_events,
                                   SortieEvent *event);

G_END_DECLS
