#pragma once

#include <glib-object.h>

#include "core/layout.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_PIECE (sortie_piece_get_type ())

/**
 * SortiePiece:
 *
 * A part of a game that changes in play: a pilot, a mission, the game itself. Its state is the end
 * of its instance struct, from the first field of its layout on, so that it is copied as plain
 * bytes. Members before that, such as links to other pieces, are fixed at construction.
 *
 * Each single number, flag, word or card of the layout is a read-only property of the same name.
 * Rules emit nothing; only sortie_game_sync() emits `notify`, and `changed` for any difference.
 */
G_DECLARE_DERIVABLE_TYPE (SortiePiece, sortie_piece, SORTIE, PIECE, GObject)

struct _SortiePieceClass
{
  GObjectClass parent_class;

  const SortieLayout *layout;

  /* Runs when the whole game has been synced, if this piece differs from @before. */
  void (*changed) (SortiePiece *piece, gconstpointer before);
};

/* For class_init. The layout's first field must be the first member of the state. */
void sortie_piece_class_set_layout (SortiePieceClass *piece_class, const SortieLayout *layout);

const SortieLayout *sortie_piece_get_layout (gconstpointer piece);

/* The bytes of the state. */
gpointer sortie_piece_get_state (gconstpointer piece, gsize *size);

/* Zeroes the state. */
void sortie_piece_clear (gpointer piece);

/* Copies the state of @from, which is of the same type. */
void sortie_piece_copy (gpointer piece, gconstpointer from);

/* Emits signals for whatever differs from @old_state. */
void sortie_piece_announce (SortiePiece *piece, gconstpointer old_state);

G_END_DECLS
