/* Pilots as the player has named them. A `char *` is the caller's to free. */
#pragma once

#include "core/personas.h"

G_BEGIN_DECLS

/* "Sakai “Falcon”", or the name alone for a @call_sign of NULL. */
char *sortie_report_with_call_sign (const char *name, const char *call_sign);

/* sortie_report_numbered_name(), whatever the player calls it. */
char *sortie_report_number (SortieRef ref);

G_END_DECLS
