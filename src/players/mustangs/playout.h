/* One of the advisor's trials: an action, and some turns of play after it, in an imagined game. */
#pragma once

#include "core/table.h"
#include "players/tree.h"

G_BEGIN_DECLS

/* Scratch space for one thread. */
typedef struct _MustangsPlayout MustangsPlayout;

/* For trials of @question's actions in @game, led by @tree. All three must outlast it. */
MustangsPlayout *mustangs_playout_new (const SortieGame *game,
                                       const SortieQuestion *question,
                                       const SortieTree *tree);
void mustangs_playout_free (MustangsPlayout *playout);

/* The asked side's lead in victory points after @action, with the secrets and dice of @seed.
 * @line gets the nodes of the tree that it passed. */
double mustangs_playout_run (MustangsPlayout *playout,
                             const SortieAction *action,
                             guint64 seed,
                             SortieLine *line);

/* Whether @question is one of a turn, and not of the set-up or the campaign. */
gboolean mustangs_is_in_flight (const SortieQuestion *question);

G_END_DECLS
