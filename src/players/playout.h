/* One of the advisor's trials: an action, and the play after it, in an imagined game. */
#pragma once

#include "players/dilemma.h"
#include "players/tree.h"

G_BEGIN_DECLS

/* Within so many consecutive playouts of a Leader game, each die shows each face once. */
#define SORTIE_PLAYOUTS_A_BLOCK SORTIE_DIE_SIDES

/* Of one playout, as in SortieAdvice. */
typedef struct
{
  float value;
  gint16 stress;
  guint8 success;
  guint8 loss;
} SortieSample;

typedef struct
{
  const SortieDilemma *dilemma;
  const SortieAction *action;

  /* These two give the secrets and dice, whatever the action. */
  guint64 seed;
  int number;

  /* Mustangs is searched some impulses deep, and adds to @line the nodes that it passes. Without a
   * tree, the autopilot flies the whole fight. */
  const SortieTree *tree;
  SortieLine line;

  SortieSample sample;
} SortieTrial;

/* One thread's scratch space, so that a playout allocates nothing. */
typedef struct
{
  SortieQuickTable quick;
  SortieGame *game;
  gpointer playout; /* the state of the one under way, for the table's hooks */
} SortieSandbox;

/* Each fills in the trial's sample. */
void sortie_leader_play_out (SortieSandbox *sandbox, SortieTrial *trial);
void mustangs_play_out (SortieSandbox *sandbox, SortieTrial *trial);

/* Whether @question is one of a turn, and not of the set-up or the campaign. */
gboolean mustangs_is_in_flight (const SortieQuestion *question);

/* Whether @action of a Leader game only takes back a part of a compound choice. */
gboolean sortie_leader_takes_back (const SortieAction *action);

G_END_DECLS
