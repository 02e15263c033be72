/* The advisor's findings as sentences. @game and @question are those of the dilemma. */
#pragma once

#include "core/advice.h"
#include "core/game.h"

G_BEGIN_DECLS

/* What @advice leads to beside @other: "Destroys the target in 71% rather than 55%; loses a pilot
 * in 12% rather than 9%." Where the chances are the same, it gives them once. */
char *sortie_report_reason (const SortieGame *game,
                            const SortieQuestion *question,
                            const SortieAdvice *advice,
                            const SortieAdvice *other);

/* That for place @index of a ranking. The advised action is set beside the autopilot's choice if it
 * overrules that, or else beside the runner-up; any other is set beside the advised one. */
char *sortie_report_ranked_reason (const SortieGame *game,
                                   const SortieQuestion *question,
                                   const GArray *ranking,
                                   guint index);

/* "71% to destroy the target, 12% to lose a pilot" */
char *sortie_report_forecast (const SortieGame *game,
                              const SortieQuestion *question,
                              const SortieChances *chances);

G_END_DECLS
