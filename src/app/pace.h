/* How much of the player's attention each event gets. */
#pragma once

#include "core/event.h"

G_BEGIN_DECLS

/* The SortieEventKind, or -1 for a roll. */
int sortie_event_get_kind (const SortieEvent *event);

/* The MustangsEventKind, or -1 for any other event. */
int sortie_event_get_fight_kind (const SortieEvent *event);

/* Whether the story of a campaign can be told without it. */
gboolean sortie_event_is_bookkeeping (const SortieEvent *event);

/* How long it stays on show at the player's pace, in milliseconds. If it @is_last before a
 * question, only what the player has not foreseen keeps him waiting. */
guint sortie_event_get_dwell (const SortieEvent *event, gboolean is_last);

/* The same in a replay, which is never instant; 0 for an event that it passes over. */
guint sortie_event_get_replay_dwell (const SortieEvent *event);

G_END_DECLS
