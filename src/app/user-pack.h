#pragma once

#include "app/autosave.h"
#include "files/draft.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_USER_PACK (sortie_user_pack_get_type ())

/**
 * SortieUserPack:
 *
 * A pack in the user's data folder. It saves its draft shortly after each edit, and emits `changed`
 * when anything about it has.
 */
G_DECLARE_FINAL_TYPE (SortieUserPack, sortie_user_pack, SORTIE, USER_PACK, GObject)

/* A pack that is switched off has this after the name of its file. */
#define SORTIE_PACK_OFF_SUFFIX ".off"

/* For a new pack, after all that are in @folder. */
char *sortie_user_pack_make_path (const char *folder);

SortieUserPack *sortie_user_pack_load (const char *path);

/* Where its file is while it is switched on. */
const char *sortie_user_pack_get_path (SortieUserPack *self);
const char *sortie_user_pack_get_name (SortieUserPack *self);

/* NULL if the file cannot be read as a pack. */
SortieDraft *sortie_user_pack_get_draft (SortieUserPack *self);

/* Why it could not be read, or why its last edits are not saved; or NULL. */
const char *sortie_user_pack_get_error (SortieUserPack *self);

gboolean sortie_user_pack_is_on (SortieUserPack *self);
gboolean sortie_user_pack_switch (SortieUserPack *self, gboolean on, GError **error);

/* Saves now, if there is anything to save. FALSE if that fails. */
gboolean sortie_user_pack_flush (SortieUserPack *self);

/* NULL if there is no draft. */
SortieAutosave *sortie_user_pack_get_autosave (SortieUserPack *self);

/* Deletes its file, but keeps the bytes for as long as the object lives. */
gboolean sortie_user_pack_erase (SortieUserPack *self, GError **error);
gboolean sortie_user_pack_rewrite (SortieUserPack *self, GError **error);

G_END_DECLS
