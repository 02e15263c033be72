/* The session's part in Fly It for Me. The computer then answers for a person as it does in a seat
 * of its own, but standing orders still come first. Undo ends every relief. */
#pragma once

#include "app/advice/relief.h"
#include "app/session.h"

G_BEGIN_DECLS

/* Only the seat that is being asked can hand over. */
gboolean sortie_session_can_relieve (SortieSession *session, SortieSpell spell);
void sortie_session_relieve (SortieSession *session, SortieSpell spell);

/* For how long the computer is flying for the person in @seat. */
SortieSpell sortie_session_get_spell (SortieSession *session, int seat);

/* A seat that the computer is flying for, the viewer's if possible; or -1. */
int sortie_session_find_relieved_seat (SortieSession *session);

/* Ends every relief. Answers that have been given stand. */
void sortie_session_take_control (SortieSession *session);

G_END_DECLS
