/* When the tutor speaks. It goes by the ranking that was made while the player thought, so that it
 * never keeps a move waiting. */
#pragma once

#include "core/advice.h"
#include "core/match.h"

G_BEGIN_DECLS

/* What it last warned of. It starts as zeros. */
typedef struct
{
  guint chapter;
  guint entry; /* of the journal, where the decision began */
  int action;  /* an index; -1 for all the parts of a compound choice */
} SortieTutor;

/* The place of the question's action @index in @ranking if it deserves a warning, which then counts
 * as given; else NULL. */
const SortieAdvice *sortie_tutor_object (SortieTutor *tutor,
                                         const SortieMatch *match,
                                         const GArray *ranking,
                                         int index);

G_END_DECLS
