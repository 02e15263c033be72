/* Says whose names sentences use, where several games are in memory at once. */
#pragma once

#include "core/personas.h"

G_BEGIN_DECLS

/* From now on sortie_persona_of() reads @cast alone on this thread, until @owner leaves or another
 * takes the stage. A thread with an empty stage reads the casts that it made itself. */
void sortie_stage_take (gconstpointer owner, SortieCast *cast);

/* Gives the stage back to whoever had it before. Any thread may call this. */
void sortie_stage_leave (gconstpointer owner);

/* The persona of @subject in @cast, whoever has the stage; else a blank. */
SortiePersona sortie_cast_find (const SortieCast *cast, SortieRef subject);

G_END_DECLS
