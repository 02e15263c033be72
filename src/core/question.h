#pragma once

#include "core/roll.h"

G_BEGIN_DECLS

#define SORTIE_MAX_ACTIONS 1536

/* The refusal of a legal action: the first word of every game's vocabulary of reasons. */
#define SORTIE_ALLOWED 0

typedef struct
{
  int verb; /* a word of the rules' verbs */
  SortieRef subject;
  SortieRef object;
  SortieRef detail; /* of a refused action: what its reason is about, and no part of the id */
  int amount;       /* a figure for the label or the reason, such as a price; not part of the id */
  int refusal;      /* a word of the rules' reasons, or SORTIE_ALLOWED */
  gboolean rolls;   /* it leads to a roll whose odds are worth showing */
} SortieAction;

/**
 * SortieQuestion:
 *
 * What is being decided. Actions that move the game on come before those that take a choice back.
 */
typedef struct
{
  int kind; /* a word of the rules' questions */
  int seat;
  SortieRef subject;
  SortieRef object;
  SortieRef detail;
  int amount;

  /* It only adjusts a roll that is already coming, and its first action leaves that roll as it is.
   * A preview passes through such questions. */
  gboolean refines;

  gboolean has_roll;
  SortieRoll roll; /* the roll that it is about, as it stands */

  const SortieKind *verbs;
  gboolean lists_refusals; /* computer players do without them */

  int n_actions;
  int n_refused;
  SortieAction slots[SORTIE_MAX_ACTIONS]; /* legal ones from the front, refused from the back */
} SortieQuestion;

typedef struct
{
  char text[4 * sizeof (SortieRefId)];
} SortieActionId;

/* Whether actions with @refusal would be left out, so that nobody need work them out. */
static inline gboolean
sortie_question_omits (const SortieQuestion *question, int refusal)
{
  return refusal != SORTIE_ALLOWED && !question->lists_refusals;
}

/* For sortie_question_offer(): the slot for an action with @refusal, or NULL if there is none. */
SortieAction *sortie_question_make_room (SortieQuestion *question, int refusal);

/* Adds @action as legal or as refused, by its refusal. */
G_ALWAYS_INLINE static inline void
sortie_question_offer (SortieQuestion *question, const SortieAction *action)
{
  if (sortie_question_omits (question, action->refusal))
    return;

  SortieAction *slot = action->refusal == SORTIE_ALLOWED
                               && question->n_actions + question->n_refused < SORTIE_MAX_ACTIONS
                           ? &question->slots[question->n_actions++]
                           : sortie_question_make_room (question, action->refusal);

  if (slot != NULL)
    *slot = *action;
}

/* sortie_question_offer(), with the action's members spelled out after its verb. */
#define SORTIE_OFFER(question, ...)                                                                \
  sortie_question_offer ((question), &(SortieAction){ __VA_ARGS__ })

void sortie_question_set_roll (SortieQuestion *question, const SortieRoll *roll);

static inline const SortieAction *
sortie_question_get_action (const SortieQuestion *question, int index)
{
  return &question->slots[index];
}

static inline const SortieAction *
sortie_question_get_refused (const SortieQuestion *question, int index)
{
  return &question->slots[SORTIE_MAX_ACTIONS - 1 - index];
}

/* The verb and what it names, joined by colons: "evade", "move:kuma:north". */
SortieActionId sortie_question_get_action_id (const SortieQuestion *question,
                                              const SortieAction *action);

/* The legal or refused action with @id, or NULL. */
const SortieAction *sortie_question_find (const SortieQuestion *question, const char *id);

/* The first legal action with @verb, or NULL. */
const SortieAction *sortie_question_find_verb (const SortieQuestion *question, int verb);

G_END_DECLS
