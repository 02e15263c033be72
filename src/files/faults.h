/* What is wrong with a pack or save. */
#pragma once

#include "core/rules.h"

G_BEGIN_DECLS

#define SORTIE_FILE_ERROR (sortie_file_error_quark ())

typedef enum
{
  SORTIE_FILE_ERROR_UNREADABLE,
  SORTIE_FILE_ERROR_INVALID,
  SORTIE_FILE_ERROR_NEWER, /* a later version of Sortie wrote it */
  SORTIE_FILE_ERROR_UNWRITABLE,
  SORTIE_FILE_ERROR_CHANGED, /* writing it would have lost what somebody else wrote */
} SortieFileError;

GQuark sortie_file_error_quark (void);

#define SORTIE_MAX_FAULTS 100

/* An array of GError, whose messages read `FILE:LINE: cause`. */
GPtrArray *sortie_faults_new (void);

/* A @line of 0 is left out. Faults beyond SORTIE_MAX_FAULTS are dropped. */
void sortie_faults_add (
    GPtrArray *faults, SortieFileError code, const char *file, int line, const char *cause);

/* Sets @error to the first fault. Returns whether there is one. */
gboolean sortie_faults_propagate (const GPtrArray *faults, GError **error);

typedef struct
{
  char text[256];
} SortieExcerpt;

/* As much of a file's @text as a one-line message can quote. */
SortieExcerpt sortie_excerpt (const char *text);

/* Adds @choice to a list of them for a message. */
void sortie_choices_add (GString *choices, const char *choice);

/* The ids of a vocabulary as such a list. */
char *sortie_choices_of (const SortieRules *rules, const SortieKind *vocabulary);

G_END_DECLS
