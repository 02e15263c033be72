#pragma once

#include "app/user-pack.h"
#include "files/library.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_USER_PACKS (sortie_user_packs_get_type ())

/**
 * SortieUserPacks:
 *
 * The packs in one folder. It emits `changed` when one is added, deleted, switched or edited.
 */
G_DECLARE_FINAL_TYPE (SortieUserPacks, sortie_user_packs, SORTIE, USER_PACKS, GObject)

SortieUserPacks *sortie_user_packs_new (const char *folder);

/* Those in the user's data folder. */
SortieUserPacks *sortie_user_packs_get_default (void);

/* Of SortieUserPack, oldest first, which is the order in which they are laid over each other. */
GListModel *sortie_user_packs_get_list (SortieUserPacks *self);

/* The list owns what these return. A file whose pack is there already is not added again. */
SortieUserPack *sortie_user_packs_create (SortieUserPacks *self,
                                          const SortieRules *rules,
                                          const char *name,
                                          GError **error);
SortieUserPack *
sortie_user_packs_add_file (SortieUserPacks *self, const char *path, GError **error);

/* Whoever holds a reference to a deleted pack can restore it. */
gboolean sortie_user_packs_delete (SortieUserPacks *self, SortieUserPack *pack, GError **error);
gboolean sortie_user_packs_restore (SortieUserPacks *self, SortieUserPack *pack, GError **error);

/* The cards for new games: the built-in ones, with every pack that is on laid over them. A pack
 * that has faults, alone or over those before it, is added to @left_out (may be NULL) instead. */
SortieLibrary *sortie_user_packs_load_library (SortieUserPacks *self,
                                               const SortieRules *rules,
                                               GPtrArray *left_out,
                                               GError **error);

G_END_DECLS
