/* The advisor's search tree. A node stands for a line of answers, whatever dice and secrets came
 * with it, and is known by the hash of that line. */
#pragma once

#include "core/question.h"

G_BEGIN_DECLS

#define SORTIE_MAX_LINE 12

typedef struct
{
  guint64 nodes[SORTIE_MAX_LINE];
  int n_nodes;
} SortieLine;

typedef struct _SortieTree SortieTree;

SortieTree *sortie_tree_new (void);
void sortie_tree_free (SortieTree *tree);

/* Adds to @line the node that answering @question with @action leads to. */
void
sortie_line_extend (SortieLine *line, const SortieQuestion *question, const SortieAction *action);

/* The answer to try at the end of @line, which it extends while the tree knows the way. @habit is
 * the autopilot's answer, and @sign is 1 if the asked side wants high values and -1 if low. It only
 * reads the tree, so many threads may descend at once. */
const SortieAction *sortie_tree_descend (const SortieTree *tree,
                                         SortieLine *line,
                                         const SortieQuestion *question,
                                         const SortieAction *habit,
                                         int sign);

/* Counts a playout that followed @line and came to @value. */
void sortie_tree_record (SortieTree *tree, const SortieLine *line, double value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieTree, sortie_tree_free)

G_END_DECLS
