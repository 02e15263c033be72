#pragma once

#include <gtk/gtk.h>

#include "leader/cards.h"

#include "app/column.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_TARGET_LIST (sortie_target_list_get_type ())

/**
 * SortieTargetList:
 *
 * Targets to choose from, with a search. It keeps only their ids.
 *
 * Signals:
 * - `chosen (const char *id)`
 */
G_DECLARE_FINAL_TYPE (SortieTargetList, sortie_target_list, SORTIE, TARGET_LIST, SortieColumn)

void sortie_target_list_clear (SortieTargetList *self);

/* @place names where it lies, and may be NULL. */
void
sortie_target_list_add (SortieTargetList *self, const SortieTargetCard *target, const char *place);

/* Marks a target as the chosen one. */
void sortie_target_list_mark (SortieTargetList *self, const char *id);

G_END_DECLS
