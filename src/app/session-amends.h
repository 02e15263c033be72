/* What a player changes by hand in a session, apart from his answers. */
#pragma once

#include "app/session.h"
#include "core/correction.h"

G_BEGIN_DECLS

/* Makes sentences use the names of this game. A new session does so by itself. */
void sortie_session_take_stage (SortieSession *session);

/* For a campaign whose set-up a saved squadron has answered: saves it, and fills in nothing. */
void sortie_session_begin_mustered (SortieSession *session);

void sortie_session_set_persona (SortieSession *session, SortieRef subject, SortiePersona persona);

/* As sortie_match_look_up_figure(). */
gboolean sortie_session_look_up_figure (SortieSession *session,
                                        SortieCorrection *correction,
                                        int *least,
                                        int *most);

/* A correction that is refused emits `notice` with the reason. */
gboolean sortie_session_can_correct (SortieSession *session);
void sortie_session_correct (SortieSession *session, const SortieCorrection *correction);
int sortie_session_count_corrections (SortieSession *session);

/* Saves the squadron that a Leader campaign began with, and says so in a `notice`. */
void sortie_session_shelve_squadron (SortieSession *session);

G_END_DECLS
