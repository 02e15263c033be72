#include "files/draft-private.h"

typedef struct
{
  SortieDraftCard *card; /* NULL for the draft's strays */
  xmlNode **slot;
  xmlNode *other;
} Change;

static void
clear_change (gpointer data)
{
  xmlFreeNode (((Change *)data)->other);
}

static GArray *
pop (GPtrArray *steps)
{
  return g_ptr_array_steal_index (steps, steps->len - 1);
}

/* Returns the first card of @step. */
static SortieDraftCard *
announce (SortieDraft *self, const GArray *step)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();

  for (guint i = 0; i < step->len; i++)
    if (g_array_index (step, Change, i).card != NULL)
      g_ptr_array_add (cards, g_array_index (step, Change, i).card);

  sortie_draft_announce (self, cards);

  return cards->len > 0 ? cards->pdata[0] : NULL;
}

void
sortie_draft_begin_group (SortieDraft *self)
{
  if (self->depth++ > 0)
    return;

  self->step = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->step, clear_change);
}

/* With a @path, more typing there goes on with this step. */
void
sortie_draft_finish_typing (SortieDraft *self, SortieDraftCard *card, const char *path)
{
  g_return_if_fail (self->depth > 0);

  if (--self->depth > 0)
    return;

  g_autoptr (GArray) step = g_steal_pointer (&self->step);

  if (step->len == 0)
    return;

  sortie_draft_end_typing (self);
  self->typing_card = card;
  self->typing_path = g_strdup (path);
  g_ptr_array_set_size (self->redo, 0);
  g_ptr_array_add (self->undo, g_array_ref (step));
  announce (self, step);
}

void
sortie_draft_end_group (SortieDraft *self)
{
  sortie_draft_finish_typing (self, NULL, NULL);
}

void
sortie_draft_begin_typing (SortieDraft *self, SortieDraftCard *card, const char *path)
{
  if (self->depth == 0 && self->typing_card == card && g_strcmp0 (self->typing_path, path) == 0)
    {
      self->depth++;
      self->step = pop (self->undo);
    }
  else
    {
      sortie_draft_begin_group (self);
    }
}

void
sortie_draft_end_typing (SortieDraft *self)
{
  self->typing_card = NULL;
  g_clear_pointer (&self->typing_path, g_free);
}

/* @before is the node that @card had, or NULL. */
static void
update_index (SortieDraft *self, SortieDraftCard *card, const xmlNode *before)
{
  const xmlNode *after = sortie_draft_card_get_node (card);

  if (before == NULL && card == self->cards->pdata[self->cards->len - 1])
    sortie_draft_index_card (self, card);
  else if (before == NULL || after == NULL
           || g_strcmp0 (sortie_node_get_attribute (before, "id"),
                         sortie_node_get_attribute (after, "id"))
                  != 0)
    g_clear_pointer (&self->index, g_hash_table_unref);
}

void
sortie_draft_replace (SortieDraft *self, SortieDraftCard *card, xmlNode **slot, xmlNode *node)
{
  Change change = { card, slot, *slot };
  const xmlNode *before = card != NULL ? sortie_draft_card_get_node (card) : NULL;

  *slot = node;
  self->checked = FALSE;

  if (card != NULL)
    update_index (self, card, before);

  /* A step needs only what was there before it. */
  for (guint i = 0; i < self->step->len; i++)
    if (g_array_index (self->step, Change, i).slot == slot)
      {
        clear_change (&change);
        return;
      }

  g_array_append_val (self->step, change);
}

gboolean
sortie_draft_can_undo (SortieDraft *self)
{
  return self->undo->len > 0;
}

gboolean
sortie_draft_can_redo (SortieDraft *self)
{
  return self->redo->len > 0;
}

static SortieDraftCard *
swap_step (SortieDraft *self, GPtrArray *from, GPtrArray *to)
{
  g_return_val_if_fail (self->depth == 0, NULL);

  if (from->len == 0)
    return NULL;

  GArray *step = pop (from);

  for (guint i = 0; i < step->len; i++)
    {
      Change *change = &g_array_index (step, Change, i);
      xmlNode *present = *change->slot;

      *change->slot = change->other;
      change->other = present;
    }

  g_ptr_array_add (to, step);
  g_clear_pointer (&self->index, g_hash_table_unref);
  self->checked = FALSE;
  sortie_draft_end_typing (self);

  return announce (self, step);
}

SortieDraftCard *
sortie_draft_undo (SortieDraft *self)
{
  return swap_step (self, self->undo, self->redo);
}

SortieDraftCard *
sortie_draft_redo (SortieDraft *self)
{
  return swap_step (self, self->redo, self->undo);
}
