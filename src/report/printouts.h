/* What can be printed of a game. */
#pragma once

#include "report/chronicle.h"
#include "report/paper.h"

G_BEGIN_DECLS

/* The Player Log: the missions, the pilots, each day's figures and the service records. */
SortiePaper *sortie_print_player_log (const SortieChronicle *chronicle);

/* The after-action report of one mission or fight: who flew, and all that happened. */
SortiePaper *sortie_print_mission_report (const SortieChronicle *chronicle,
                                          const SortieMissionRecord *mission);

G_END_DECLS
