/* Decides what stands out on the board. */
#pragma once

#include "app/leader/display/board.h"
#include "app/session.h"

G_BEGIN_DECLS

/* Marks the board for the session's question or event, with the player pointing at @pointed. */
void sortie_highlight (SortieBoard *board, SortieSession *session, SortieRef pointed);

/* The counter that no panel should cover: the attacker, or else the selected pilot. */
SortieRef sortie_highlight_get_actor (SortieSession *session);

G_END_DECLS
