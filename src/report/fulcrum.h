/* Private to report/: Fulcrum Leader's words. Each function gives NULL for whatever reads the same
 * as in Zero Leader. */
#pragma once

#include "report/phrases.h"

G_BEGIN_DECLS

static inline gboolean
sortie_phrase_is_fulcrum (const SortieGame *game)
{
  return game->rules->mark == SORTIE_FULCRUM_MARK;
}

/* Whether @ref is a word or card that only Fulcrum Leader has. */
static inline gboolean
sortie_phrase_is_of_fulcrum (SortieRef ref)
{
  return ref.term != NULL && ref.term->only == SORTIE_FULCRUM_MARK;
}

char *sortie_phrase_fulcrum_prompt (const SortieGame *game, const SortieQuestion *question);
char *sortie_phrase_fulcrum_hint (const SortieGame *game, const SortieQuestion *question);

/* These two leave out the cost. */
char *sortie_phrase_fulcrum_action (const SortieGame *game,
                                    const SortieQuestion *question,
                                    const SortieAction *action);
char *sortie_phrase_fulcrum_button (const SortieGame *game,
                                    const SortieQuestion *question,
                                    const SortieAction *action);

char *sortie_phrase_fulcrum_refusal (const SortieGame *game,
                                     const SortieQuestion *question,
                                     const SortieAction *action);

char *
sortie_phrase_fulcrum_event (const SortieEvent *event, const char *subject, const char *object);
char *sortie_phrase_fulcrum_roll_title (const SortieRoll *roll);
char *sortie_phrase_fulcrum_roll (const SortieRoll *roll);
const char *sortie_phrase_fulcrum_explain (SortieRef word);

G_END_DECLS
