/* Answers that are given for the player. All go into the journal as SORTIE_ENTRY_ORDER. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* The answer of the player's standing order, or NULL if the question is his. */
const SortieAction *sortie_orders_find_answer (const SortieMatch *match);

/* Those who could move along with @leader, at most SORTIE_MAX_PILOTS. @question may be NULL.
 * Returns how many. */
int sortie_orders_list_wingmen (const SortieGame *game,
                                const SortieQuestion *question,
                                SortieRef leader,
                                SortieRef *wingmen);

/* Gives the player's own answer. If it is a move and he flies in formation, the wingmen follow. */
void sortie_orders_choose (SortieMatch *match, const SortieAction *action);

/* Whether the question is a choice in many parts, which opens with the suggestion filled in. */
gboolean sortie_orders_fill_question (const SortieQuestion *question);

/* Fills in such a question, and stops before "done". */
void sortie_orders_fill_in (SortieMatch *match);

/* How many of the journal's last entries are parts of the open question's answer. */
guint sortie_orders_count_parts (const SortieMatch *match);

G_END_DECLS
