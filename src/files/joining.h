/* A card that a player has drawn from a real box joins the campaign. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/**
 * sortie_join_card:
 * @match: waiting for a draw
 * @face: of the kind that sortie_draw_get_face_kind() gives, from any content of the same game
 * @zone: for a target that the campaign lacks, the index of the zone that it lies in
 *
 * Makes the game that @match would be if @face had always been in the deck or cup. If the campaign
 * has a card of that id, @face corrects it, unless that changes what has happened in this chapter.
 *
 * Returns: a new match with cards of its own, at the same draw, where @face can be drawn
 */
SortieMatch *
sortie_join_card (const SortieMatch *match, const SortieCard *face, int zone, GError **error);

G_END_DECLS
