/* Private to report/: the state in which a log is read into a chronicle. */
#pragma once

#include "report/chronicle.h"

G_BEGIN_DECLS

typedef struct
{
  SortieChronicle *chronicle;
  const SortieHistory *history;
  guint audience;
  const SortieEvent *event;
  guint index;                  /* of that event */
  SortieMissionRecord *mission; /* NULL between missions */
  int day;
  int side;       /* that acts, in a Leader game */
  GArray *orders; /* of the SortieEvents that assign pilots of Mustangs in this part of the day */
} SortieChronicler;

SortieCareer *
sortie_chronicler_enlist (SortieChronicler *self, SortieRef pilot, SortieRef aircraft);

/* A log from a file can hold any ref in any place, so each of these may give NULL. */
SortieCareer *sortie_chronicler_get_career (SortieChronicler *self, SortieRef pilot);
SortieStint *sortie_chronicler_get_stint (SortieChronicler *self, SortieRef pilot);

void sortie_chronicler_begin_day (SortieChronicler *self);
void sortie_chronicler_begin_mission (SortieChronicler *self, SortieRef place);
void sortie_chronicler_end_mission (SortieChronicler *self);

/* Puts @pilot on the mission, unless he is on it. */
void sortie_chronicler_assign (SortieChronicler *self, SortieRef pilot);

/* From here on the mission counts for all who are on it. */
void sortie_chronicler_take_off (SortieChronicler *self);

/* Makes the event a milestone of @career. */
void sortie_chronicler_note (SortieChronicler *self, SortieCareer *career);
void sortie_chronicler_seal_fate (SortieChronicler *self, SortieCareer *career, SortieFate fate);

/* Sets the tallies to what they were before the log's first event. */
void sortie_chronicler_rewind_leader (SortieChronicle *chronicle);

void sortie_chronicler_read_leader (SortieChronicler *self);
void sortie_chronicler_read_mustangs (SortieChronicler *self);

G_END_DECLS
