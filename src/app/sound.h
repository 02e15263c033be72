/* What events sound like. */
#pragma once

#include "core/event.h"

G_BEGIN_DECLS

/* Of several at once, the last in this list is heard. */
typedef enum
{
  SORTIE_SOUND_NONE,
  SORTIE_SOUND_DICE,
  SORTIE_SOUND_GUNS,
  SORTIE_SOUND_HIT,
  SORTIE_SOUND_BLAST,
  SORTIE_N_SOUNDS,
} SortieSound;

SortieSound sortie_event_get_sound (const SortieEvent *event);

/* Does nothing if sound is switched off, or if GTK has no media back end. */
void sortie_sound_play (SortieSound sound);

G_END_DECLS
