#include "players/tree.h"

#include <math.h>

/* A node follows the autopilot until its own mean is worth trusting. */
#define VISITS_TO_BRANCH 24

/* The weight of what is still unknown, in victory points, and the autopilot's share of it. */
#define EXPLORATION 4.0
#define HABIT_SHARE 0.6

typedef struct
{
  guint64 key; /* first, so that a node is its own key */
  int visits;
  double sum;
} Node;

struct _SortieTree
{
  GHashTable *nodes;
};

SortieTree *
sortie_tree_new (void)
{
  SortieTree *tree = g_new (SortieTree, 1);

  tree->nodes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  return tree;
}

void
sortie_tree_free (SortieTree *tree)
{
  g_hash_table_unref (tree->nodes);
  g_free (tree);
}

static guint64
stir (guint64 key, guint64 part)
{
  key = (key ^ part) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return key ^ (key >> 32);
}

static guint64
find_child_key (const SortieLine *line, const SortieQuestion *question, const SortieAction *action)
{
  const SortieRef parts[] = { question->subject, action->subject, action->object, action->detail };
  guint64 key = line->n_nodes > 0 ? line->nodes[line->n_nodes - 1] : 1;

  key = stir (stir (stir (key, question->kind), question->seat), action->verb);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    key = stir (stir (key, GPOINTER_TO_SIZE (parts[i].term)), parts[i].number);

  return key;
}

void
sortie_line_extend (SortieLine *line, const SortieQuestion *question, const SortieAction *action)
{
  guint64 key = find_child_key (line, question, action);

  line->nodes[line->n_nodes++] = key;
}

/* The action with the best upper bound (PUCT). The parent's mean counts as one visit of each. */
static const SortieAction *
select_action (const SortieTree *tree,
               const Node *parent,
               const SortieLine *line,
               const SortieQuestion *question,
               const SortieAction *habit,
               int sign)
{
  const SortieAction *best = habit;
  double best_bound = -G_MAXDOUBLE;

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);
      guint64 key = find_child_key (line, question, action);
      const Node *child = g_hash_table_lookup (tree->nodes, &key);
      double visits = 1 + (child != NULL ? child->visits : 0);
      double sum = parent->sum / parent->visits + (child != NULL ? child->sum : 0);
      double prior = action == habit ? HABIT_SHARE : (1 - HABIT_SHARE) / (question->n_actions - 1);
      double bound = (sign * sum + EXPLORATION * prior * sqrt (parent->visits)) / visits;

      if (bound > best_bound)
        {
          best = action;
          best_bound = bound;
        }
    }

  return best;
}

const SortieAction *
sortie_tree_descend (const SortieTree *tree,
                     SortieLine *line,
                     const SortieQuestion *question,
                     const SortieAction *habit,
                     int sign)
{
  const Node *parent = g_hash_table_lookup (tree->nodes, &line->nodes[line->n_nodes - 1]);

  if (parent == NULL || line->n_nodes == SORTIE_MAX_LINE)
    return habit;

  const SortieAction *action = parent->visits < VISITS_TO_BRANCH
                                   ? habit
                                   : select_action (tree, parent, line, question, habit, sign);

  sortie_line_extend (line, question, action);

  return action;
}

void
sortie_tree_record (SortieTree *tree, const SortieLine *line, double value)
{
  for (int i = 0; i < line->n_nodes; i++)
    {
      Node *node = g_hash_table_lookup (tree->nodes, &line->nodes[i]);

      if (node == NULL)
        {
          node = g_new0 (Node, 1);
          node->key = line->nodes[i];
          g_hash_table_add (tree->nodes, node);
        }

      node->visits++;
      node->sum += value;
    }
}
