/* A chronicle in words: service records, and what is said of missions. All text is plain, and a
 * `char *` is the caller's to free. */
#pragma once

#include "report/chronicle.h"
#include "report/report.h"

G_BEGIN_DECLS

/* A paragraph of a service record. */
typedef struct
{
  char *heading; /* "Day 2 · Fleet Carrier" */
  char *text;
  SortieTone tone;
} SortiePassage;

/* Of SortiePassage, from his joining to his fate. */
GArray *sortie_dossier_tell (const SortieChronicle *chronicle, const SortieCareer *career);

/* The whole career in a few sentences. */
char *sortie_dossier_sum_up (const SortieChronicle *chronicle, const SortieCareer *career);

/* What a pilot did on one mission, and what became of him. */
char *sortie_dossier_tell_stint (const SortieChronicle *chronicle, const SortieStint *stint);

/* When and where he was lost, as a sentence; NULL if he was not. */
char *sortie_dossier_write_epitaph (const SortieChronicle *chronicle, const SortieCareer *career);

/* His name, with his call sign if he has one. */
char *sortie_dossier_name_in_full (const SortieCareer *career);

/* "A6M2 Zero · Veteran". */
char *sortie_dossier_describe_post (const SortieCareer *career);

/* "Serving", "Missing" and so on. */
const char *sortie_dossier_name_fate (const SortieChronicle *chronicle, SortieFate fate);

/* "3 missions" and "2 victories". */
char *sortie_report_missions (int n_missions);
char *sortie_report_victories (int n_victories);

/* The player's name for the game, or else its scenario's title. */
const char *sortie_chronicle_get_title (const SortieChronicle *chronicle);

/* "Zero Leader · Short · Day 2 of 3", with the result in place of the day once it is over. */
char *sortie_chronicle_describe (const SortieChronicle *chronicle);

/* "Victory points: 4", or each side's @points in Mustangs. */
char *sortie_chronicle_describe_points (const SortieChronicle *chronicle, const int *points);

/* That undo went back past dice or draws so often. */
char *sortie_report_rewinds (int n_rewinds);

/* The mark of a log whose figures were corrected by hand. */
char *sortie_report_corrections (int n_corrections);

/* What a reader should know before he trusts the figures, such as corrections by hand; or NULL. */
char *sortie_chronicle_tell_caveats (const SortieChronicle *chronicle);

/* "Day 2 · Fleet Carrier". */
char *sortie_mission_record_get_title (const SortieMissionRecord *mission);

/* "Success", "Unopposed: Allies" or "Under way". */
char *sortie_mission_record_describe_result (const SortieMissionRecord *mission);

/* @text, led by the name of @side in a Leader game of two players. */
char *sortie_report_of_side (const SortieGame *game, int side, const char *text);

G_END_DECLS
