#pragma once

#include <gtk/gtk.h>

#include "app/user-pack.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_EDITOR (sortie_editor_get_type ())

/**
 * SortieEditor:
 *
 * Edits one of the user's packs: its cards by kind, in a form or a table, over a list of its
 * faults.
 *
 * Actions:
 * - `editor.new`, `editor.copy`, `editor.remove`, `editor.undo`, `editor.redo`
 * - `editor.search`, `editor.first-fault`, `editor.fly`
 */
G_DECLARE_FINAL_TYPE (SortieEditor, sortie_editor, SORTIE, EDITOR, GtkBox)

/* Shows the editor of @pack, which has a draft, in the window of @widget. It opens on the first
 * fault, or else on the first card that the pack has. */
void sortie_editor_open (GtkWidget *widget, SortieUserPack *pack);

G_END_DECLS
