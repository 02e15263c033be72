/* Replaces files so that no crash, full disk or second writer loses what they hold. */
#pragma once

#include "files/faults.h"

G_BEGIN_DECLS

/* Tells one content of a file from another. */
typedef struct
{
  guint8 digest[16];
} SortieStamp;

#define SORTIE_NO_FILE ((SortieStamp){ 0 })

gboolean sortie_stamp_equal (SortieStamp one, SortieStamp other);

/* Take it before reading the file: a change between the two then counts as somebody else's. */
SortieStamp sortie_stamp_of_file (const char *path);

/**
 * sortie_disk_replace:
 *
 * Writes @bytes if the file still has @stamp, or is gone, and then updates @stamp. No other Sortie
 * can write between the check and the replacement. On failure the file is as it was, and the error
 * is SORTIE_FILE_ERROR_CHANGED or SORTIE_FILE_ERROR_UNWRITABLE.
 *
 * Without a @stamp it replaces whatever is there, as for a file that the player has just picked.
 */
gboolean sortie_disk_replace (const char *path, SortieStamp *stamp, GBytes *bytes, GError **error);

/* The same for a pack, save or squadron that Sortie has made. One that has outgrown the limits is
 * unwritable, so a file that opened is never replaced by one that does not. */
gboolean
sortie_disk_replace_document (const char *path, SortieStamp *stamp, GBytes *xml, GError **error);

G_END_DECLS
