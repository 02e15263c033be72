/* What the property test and the soak share: who answers, and what a match must hold to. */
#pragma once

#include "core/table.h"

/* A game with more answers than this would never end. */
#define MOST_ANSWERS 100000

/* What a test needs to know of a game beyond its rules. */
typedef struct
{
  const SortieRules *rules;
  int full_rounds;
  gboolean lengths_take_turns; /* where the scenarios are many */

  /* Each may be NULL. */
  const SortieKind *effects;
  void (*note_effects) (const SortieEvent *event, const SortieGame *game, GHashTable *seen);
  gboolean (*hides_odds) (const SortieGame *game, const SortieAction *action);
  gboolean (*is_rare) (const SortieAction *action); /* and so is taken more often than by chance */
} Subject;

extern const Subject subjects[3];

/* Of 100 answers, how many the random player gives in place of the autopilot. */
static const int random_shares[] = { 0, 5, 100, 20, 50, 10 };

typedef struct
{
  const Subject *subject;
  GHashTable *seen;     /* the terms that have occurred */
  GHashTable *reloaded; /* the kinds of question at which a game has been reloaded */
  int random_share;     /* in the current game */
} Survey;

const SortieAction *choose_answer (const Survey *survey,
                                   const SortieGame *game,
                                   const SortieQuestion *question,
                                   SortieRandom *whims);

/* Plays from @start through a match, with checks after each answer, and then again with reloads and
 * undos in between. Both must come to @end, which a quick table reached with the same @seed. */
void
assert_matches_agree (Survey *survey, const SortieGame *start, const SortieGame *end, guint64 seed);
