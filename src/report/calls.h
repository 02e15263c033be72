/* The real die or draw that a match waits for, in words. The conventions are those of report.h. */
#pragma once

#include "leader/draws.h"

G_BEGIN_DECLS

/* What to roll or draw, and why: "Roll a die: Guns at Fleet Carrier". */
char *sortie_report_call (const SortieGame *game, const SortieCall *call);

/* A roll's modifiers and what it must reach; for a draw, how many there are to draw from. */
char *sortie_report_call_figures (const SortieCall *call);

/* What is printed on the card or face, with a target's number. */
char *sortie_report_draw_choice (const SortieCall *call, const SortieDrawChoice *choice);

/* A card that an entered one can start from: its name, then what tells it from its namesakes. */
char *sortie_report_model (const SortieCard *card);

/* Why it cannot be drawn; NULL if it can. */
char *sortie_report_draw_refusal (const SortieCall *call, const SortieDrawChoice *choice);

G_END_DECLS
