/* Private to files/: a card's XML element, read and changed by field paths (see draft.h). */
#pragma once

#include "files/document.h"

G_BEGIN_DECLS

/* Holds the place of a missing item in a list of plain values. */
#define SORTIE_BLANK_ITEM "?"

typedef struct
{
  const SortieRules *rules;
  SortieForm form;
  xmlNode *node;

  /* The id with which a required card of @kind starts out; may return NULL. */
  const char *(*first_card) (gpointer user_data, const SortieKind *kind);
  gpointer user_data;
} SortieCardNode;

/* The same for the record @child of @field. */
SortieCardNode
sortie_card_node_enter (const SortieCardNode *parent, const SortieField *field, xmlNode *child);

/* The index in the form of the field @name, or -1. */
int sortie_card_node_index (const SortieCardNode *card, const char *name);

/* The items of a list of plain values; none if @text is NULL. */
GStrv sortie_split_items (const char *text);

const SortieField *sortie_card_node_find_field (const SortieCardNode *card, const char *path);
char *sortie_card_node_get (const SortieCardNode *card, const char *path);
int sortie_card_node_count (const SortieCardNode *card, const char *path);

/* Whether @other gives each field the same value, be it by leaving it out. */
gboolean sortie_card_node_equal (const SortieCardNode *card, xmlNode *other);

/* Gives each required field that is left out a first value. */
void sortie_card_node_fill (const SortieCardNode *card);
void sortie_card_node_set (const SortieCardNode *card, const char *path, const char *text);
void sortie_card_node_add_item (const SortieCardNode *card, const char *path);

/* A negative @to removes the item. */
void sortie_card_node_move_item (const SortieCardNode *card, const char *path, int from, int to);

/* Makes what names the card @old_id of @kind name @new_id. Returns whether anything did. */
gboolean sortie_card_node_redirect (const SortieCardNode *card,
                                    const SortieKind *kind,
                                    const char *old_id,
                                    const char *new_id);

/* @text as XML can hold it, on one line. */
char *sortie_text_make_storable (const char *text);

G_END_DECLS
