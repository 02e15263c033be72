/* The library's saved games as a list model, and ways to pick from it and order it. */
#pragma once

#include <gtk/gtk.h>

#include "app/library/saved-game.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_SAVE_ANY,
  SORTIE_SAVE_RUNNING,
  SORTIE_SAVE_FINISHED,
  SORTIE_SAVE_DAMAGED,
} SortieSaveState;

typedef enum
{
  SORTIE_SORT_LAST_PLAYED,
  SORTIE_SORT_NAME,
  SORTIE_SORT_PROGRESS, /* the furthest first */
  SORTIE_SORT_SCORE,    /* the highest first */
} SortieSaveOrder;

/* Of SortieSavedGame, the last played first. There is one list, which is empty until reloaded. */
GListModel *sortie_save_list_get (void);

/* Reads the folder, and none of its files. */
gboolean sortie_save_list_reload (GError **error);

/* A reference to the item for @path, or NULL. */
SortieSavedGame *sortie_save_list_find (const char *path);

/* @rules is NULL for any game. Both return NULL where the list will do as it is, so that no
 * summary need be read. */
GtkFilter *
sortie_save_filter_new (const char *text, const SortieRules *rules, SortieSaveState state);
GtkSorter *sortie_save_sorter_new (SortieSaveOrder order);

G_END_DECLS
