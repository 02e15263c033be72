/* A kind of card laid flat: the columns of a spreadsheet, and of the editor's table. */
#pragma once

#include "files/draft.h"

G_BEGIN_DECLS

/* One value, one list of values, or a list of small records in their short form. */
typedef struct
{
  char *name; /* as in a header: "sites.center", "green.okay.air", "zone.1.reach" */
  char *path; /* as in a draft */
  const SortieField *field;
  const SortieRules *rules;

  /* Within an item of a list that can be longer or shorter: the list's path, and which item. */
  char *list;
  int item;
} SortieCardColumn;

/* Of SortieCardColumn: all that a card of @kind could fill, with the id first. */
GPtrArray *sortie_columns_new (const SortieRules *rules, const SortieKind *kind);

/* Removes the columns of those items of lists that none of the SortieDraftCards has, but a list's
 * first. */
void sortie_columns_drop_unused (GPtrArray *columns, GListModel *cards);

/* The column that a header calls @name, in any letter case and with any punctuation; or NULL. */
const SortieCardColumn *sortie_columns_find (const GPtrArray *columns, const char *name);

/* Whether @card has the item of a list that the column is in, if it is in one. */
gboolean sortie_card_column_applies (const SortieCardColumn *column, SortieDraftCard *card);

/* Whether the field at @path is shown in the column. */
gboolean sortie_card_column_holds (const SortieCardColumn *column, const char *path);

G_END_DECLS
