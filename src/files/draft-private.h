#pragma once

#include "files/card-node.h"
#include "files/draft.h"

G_BEGIN_DECLS

struct _SortieDraftCard
{
  GObject parent_instance;

  SortieDraft *draft; /* owns the card */
  const SortieKind *kind;
  xmlNode *built_in; /* NULL for an own card */
  xmlNode *own;      /* replaced at each edit, and never changed, so that undo can keep it */
  gboolean id_follows_name;
};

struct _SortieDraft
{
  GObject parent_instance;

  const SortieRules *rules;
  char *name;
  xmlDoc *store;     /* the document of the own nodes, which are not linked into it */
  GPtrArray *cards;  /* all that it has ever had, in order */
  GHashTable *index; /* kind and id → the first such card; NULL after an id has changed or gone */
  GHashTable *lists; /* kind → GListStore */
  xmlNode *strays;   /* holds the children of the file's root that are not cards; may be NULL */

  /* A step is an array of changes, each of which is undone and redone by the same swap. */
  GPtrArray *undo;
  GPtrArray *redo;
  GArray *step; /* of the open group */
  int depth;
  SortieDraftCard *typing_card;
  char *typing_path;

  gboolean checked; /* the next four are up to date */
  GPtrArray *faults;
  SortieContent *content;
  GHashTable *unreadable; /* cards of the content */
  gboolean faults_differ; /* from those that were last announced */
  guint announcement;
};

/* draft.c */

/* Of SortieDocument, for all games. They are parsed once, and never changed. */
const GPtrArray *sortie_draft_get_built_in_packs (void);

SortieDraftCard *sortie_draft_append_card (SortieDraft *self, const SortieKind *kind);
xmlNode *sortie_draft_copy_node (SortieDraft *self, xmlNode *node);

/* For the last of the cards, once it has its node. */
void sortie_draft_index_card (SortieDraft *self, SortieDraftCard *card);

/* The pack as a document. */
xmlDoc *sortie_draft_assemble (SortieDraft *self);

/* Brings the lists up to date and emits the signals, once the @cards have changed. */
void sortie_draft_announce (SortieDraft *self, const GPtrArray *cards);

/* draft-history.c */

/* Within a group, puts @node, which may be NULL, in the @slot of @card or of the draft. */
void sortie_draft_replace (SortieDraft *self, SortieDraftCard *card, xmlNode **slot, xmlNode *node);

/* A group that goes on with the last step, if that was typing in the same field. */
void sortie_draft_begin_typing (SortieDraft *self, SortieDraftCard *card, const char *path);
void sortie_draft_finish_typing (SortieDraft *self, SortieDraftCard *card, const char *path);

/* draft-card.c */

/* @node as a card of the kind of @self. */
SortieCardNode sortie_draft_card_view (SortieDraftCard *self, xmlNode *node);

static inline xmlNode *
sortie_draft_card_get_node (SortieDraftCard *self)
{
  return self->own != NULL ? self->own : self->built_in;
}

void sortie_draft_card_announce (SortieDraftCard *self);

/* draft-faults.c */

void sortie_draft_check (SortieDraft *self);

G_END_DECLS
