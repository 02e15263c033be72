/* Private to core/: tells whether stored answers, played again, still do what the log says. */
#pragma once

#include "core/event.h"

G_BEGIN_DECLS

/* Of a roll it compares the result, and not the arithmetic. */
gboolean sortie_event_is_same (const SortieEvent *one, const SortieEvent *other);

G_END_DECLS
