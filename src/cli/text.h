/* The game as text for people. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* Prints @line after @depth indents, and frees it. */
void sortie_print_line (int depth, char *line);

/* Adds @item to the figures on one line, and frees it. */
void sortie_line_add (GString *line, char *item);

/* An event's sentence, and a roll's arithmetic under it. */
void sortie_print_event (int depth, const SortieEvent *event);

/* The prompt, the hint and the legal actions with their odds; or the result. */
void sortie_print_question (SortieMatch *match);

/* The position of a Leader game. */
void sortie_print_campaign (const SortieGame *game);

G_END_DECLS
