/* What the advisor finds. It stands here because players/ works it out and report/ words it. */
#pragma once

#include "core/question.h"

G_BEGIN_DECLS

/* What becomes of the mission in the playouts. If the asked seat is the defender of Zero Leader for
 * two, these are about the enemy's flight. */
typedef struct
{
  double success; /* the chance to destroy the target; in Mustangs, to shoot an enemy down */
  double loss;    /* the chance to lose a pilot from now on; in Mustangs, an aircraft */
  double stress;  /* the mean stress that the squadron gains; 0 in Mustangs */
} SortieChances;

/* How much more one action is worth than another on the same dice, in victory points. */
typedef struct
{
  double mean;
  double error; /* its standard error */
  int clearly;  /* 1 if clearly better, -1 if clearly worse, and 0 if chance could explain it */
} SortieGap;

typedef struct
{
  const SortieAction *action; /* of the dilemma's question */
  int index;                  /* for sortie_question_get_action() */
  gboolean is_autopilots;

  /* On the scale of sortie_appraise(). An action is never valued above the advised one: a lead that
   * chance could explain shows only in the gaps. */
  double value;
  double error; /* its standard error */
  int playouts; /* with none, the figures mean nothing */

  SortieGap over_autopilot;
  SortieGap over_best; /* over the advised action */
  SortieChances chances;
} SortieAdvice;

G_END_DECLS
