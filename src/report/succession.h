/* Tells apart the pilots who have held one line of a Mustangs campaign.
 *
 * The rules know a pilot only by his line. In a log that is built here, the line's own ref is its
 * present pilot, and each pilot before him has a ref with a higher number. A history's cast cannot
 * go by that, as it outlasts undo: it has the first pilot under the line's ref, and each
 * replacement under the ref that the log gives to the man he replaced. */
#pragma once

#include "core/event.h"
#include "core/personas.h"

G_BEGIN_DECLS

/* sortie_log_append(). Returns whether @event replaces a pilot. */
gboolean sortie_succession_append (GArray *log, const SortieEvent *event);

/* The ref by which the rules know @ref. */
SortieRef sortie_succession_get_line (SortieRef ref);

/* The ref in @log of the pilot who had @n_before others before him on @line. */
SortieRef sortie_succession_get_pilot (const GArray *log, SortieRef line, int n_before);

/* The subject under which a history's cast has the present pilot of @line. */
SortieRef sortie_succession_get_subject (const GArray *log, SortieRef line);

/* A new reference to a history's @cast, by the refs of @log. */
SortieCast *sortie_succession_recast (const GArray *log, SortieCast *cast);

G_END_DECLS
