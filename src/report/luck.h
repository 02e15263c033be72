/* The dice of a log, beside what chance predicts. */
#pragma once

#include "core/event.h"

G_BEGIN_DECLS

/* With fewer dice, a face is expected less than five times, and the test of evenness is unsound. */
#define SORTIE_LEAST_DICE_TO_JUDGE 50

/* How often each face came up, from 1. */
typedef struct
{
  int counts[SORTIE_DIE_SIDES];
  int n_dice;
} SortieFaces;

/* One outcome of one kind of roll. */
typedef struct
{
  SortieRef kind;
  SortieRef outcome;
  int n_rolls; /* in which it was possible, and not certain */
  int count;
  double expected; /* the sum of its exact chances */
  int low;         /* at those chances, at least 95 games in 100 have a count from @low to @high */
  int high;
} SortieOutcomeTally;

typedef struct
{
  SortieFaces all;      /* every die that was thrown, kept or not */
  SortieFaces sides[2]; /* the squadron's and the enemy's; in Mustangs, the Allies' and the Axis' */
  GArray *outcomes;     /* of SortieOutcomeTally, with those of a kind together */
  int n_without_odds;   /* rolls of an older save, which count only among the faces */
} SortieLuck;

SortieLuck *sortie_luck_new (const GArray *log);
void sortie_luck_free (SortieLuck *luck);

/* @faces must have a die. */
double sortie_faces_get_mean (const SortieFaces *faces);

/* The mean of so many fair dice is this near to 5.5 in 95 games of 100. */
double sortie_faces_get_margin (const SortieFaces *faces);

/* The chance that fair dice fall at least as unevenly, by Pearson's chi-squared test. */
double sortie_faces_test_evenness (const SortieFaces *faces);

/* That test in plain words. */
char *sortie_faces_tell_verdict (const SortieFaces *faces);

/* The mean beside its usual range, as a sentence. */
char *sortie_faces_tell_mean (const SortieFaces *faces);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieLuck, sortie_luck_free)

G_END_DECLS
