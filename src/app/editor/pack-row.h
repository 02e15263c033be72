#pragma once

#include <adwaita.h>

#include "app/save-chooser.h"
#include "app/user-pack.h"

G_BEGIN_DECLS

extern const SortieFileKind sortie_pack_files;

#define SORTIE_TYPE_PACK_ROW (sortie_pack_row_get_type ())

/**
 * SortiePackRow:
 *
 * One of the user's packs: a click edits it, and it has a switch and a menu to rename, share and
 * delete it.
 */
G_DECLARE_FINAL_TYPE (SortiePackRow, sortie_pack_row, SORTIE, PACK_ROW, AdwActionRow)

GtkWidget *sortie_pack_row_new (SortieUserPack *pack);

/* Says that @pack is left out of new games, with a button that leads to the cause. */
GtkWidget *sortie_pack_notice_new (SortieUserPack *pack);

G_END_DECLS
