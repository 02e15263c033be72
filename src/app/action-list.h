#pragma once

#include "app/session.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_ACTION_LIST (sortie_action_list_get_type ())

/**
 * SortieActionList:
 *
 * Every action of the open question, to search through: the legal ones with their odds, and then
 * the refused ones with their reasons.
 */
G_DECLARE_FINAL_TYPE (SortieActionList, sortie_action_list, SORTIE, ACTION_LIST, GtkPopover)

/* @session must outlive it. */
GtkWidget *sortie_action_list_new (SortieSession *session);

G_END_DECLS
