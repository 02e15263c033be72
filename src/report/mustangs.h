/* Private to report/: the words of Mustangs, which shares no sentence with the Leader games. */
#pragma once

#include "mustangs/fight.h"
#include "report/phrases.h"

G_BEGIN_DECLS

static inline gboolean
sortie_phrase_is_mustangs (const SortieRules *rules)
{
  return rules->questions == &mustangs_questions;
}

/* A name as a sentence needs it. A side or seat, such as "the Axis player", cannot begin one. */
char *sortie_phrase_mustangs_mention (SortieRef ref);

const char *sortie_phrase_mustangs_explain (SortieRef word);

char *sortie_phrase_mustangs_prompt (const SortieGame *game, const SortieQuestion *question);
char *sortie_phrase_mustangs_hint (const SortieQuestion *question);
char *sortie_phrase_mustangs_action (const SortieQuestion *question, const SortieAction *action);
char *sortie_phrase_mustangs_button (const SortieQuestion *question, const SortieAction *action);
char *sortie_phrase_mustangs_refusal (const SortieAction *action);

/* How the event is for the side that it concerns, which is put in @side; or -1 there for none. */
SortieTone sortie_phrase_mustangs_tone (const SortieEvent *event, int *side);

char *sortie_phrase_mustangs_roll_title (const SortieRoll *roll);
char *sortie_phrase_mustangs_opposed_needs (const SortieRoll *roll);

/* The words of a radio message. */
char *sortie_phrase_mustangs_call (SortieRef call, SortieRef enemy);

/* Each gives NULL for an event or roll of another game. */
char *sortie_phrase_mustangs_event (const SortieEvent *event);
char *sortie_phrase_mustangs_roll (const SortieRoll *roll);

G_END_DECLS
