/* Private to report/: the words of Zero Leader for two players. Each function gives NULL for
 * whatever reads the same as with one. */
#pragma once

#include "report/phrases.h"

G_BEGIN_DECLS

char *sortie_phrase_duel_prompt (const SortieGame *game, const SortieQuestion *question);
char *sortie_phrase_duel_hint (const SortieGame *game, const SortieQuestion *question);

/* These two leave out the cost. */
char *sortie_phrase_duel_action (const SortieGame *game,
                                 const SortieQuestion *question,
                                 const SortieAction *action);
char *sortie_phrase_duel_button (const SortieGame *game,
                                 const SortieQuestion *question,
                                 const SortieAction *action);

char *sortie_phrase_duel_refusal (const SortieAction *action);
char *sortie_phrase_duel_event (const SortieEvent *event, const char *subject, const char *object);

G_END_DECLS
