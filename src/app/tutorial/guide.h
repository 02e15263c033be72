/* Which lesson the player is at. It needs no display. */
#pragma once

#include "app/tutorial/lessons.h"

G_BEGIN_DECLS

typedef struct _SortieGuide SortieGuide;

/* It remembers in the settings which lessons have been read, and shows a note only until then. */
SortieGuide *sortie_guide_new (SortieSession *session);
void sortie_guide_free (SortieGuide *guide);

/* For a tutorial that starts over. */
void sortie_guide_forget (const SortieRules *rules);

/* After each change of the session. */
void sortie_guide_update (SortieGuide *guide);

/* While the game plays on, the last lesson stays but is not current. NULL before the first. */
const SortieLesson *sortie_guide_get_lesson (const SortieGuide *guide);
gboolean sortie_guide_is_current (const SortieGuide *guide);

/* Forward goes to the next lesson not yet read, or else the task. Back goes through all the notes
 * that fit the moment. */
gboolean sortie_guide_can_turn (const SortieGuide *guide, gboolean forward);
void sortie_guide_turn (SortieGuide *guide, gboolean forward);

/* From 0 to 1. */
double sortie_guide_get_progress (const SortieGuide *guide);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieGuide, sortie_guide_free)

G_END_DECLS
