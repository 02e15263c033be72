/* What a CSV file would do to the cards of a draft, worked out before anything is changed. */
#pragma once

#include "files/columns.h"
#include "files/csv-file.h"

G_BEGIN_DECLS

#define SORTIE_MAX_IMPORTED_CARDS 1000

typedef enum
{
  SORTIE_IMPORT_NEW,
  SORTIE_IMPORT_CHANGED,
  SORTIE_IMPORT_UNCHANGED,
} SortieImportOutcome;

typedef struct
{
  const SortieCardColumn *column;
  char *before;
  char *after;
} SortieImportChange;

typedef struct
{
  guint row; /* an index into the file's rows */
  char *id;
  char *name;
  SortieImportOutcome outcome;
  GArray *changes; /* of SortieImportChange, for a changed card */
} SortieImportCard;

typedef struct
{
  guint row;   /* as a spreadsheet numbers it, or 0 */
  char *place; /* translated: “Row 5, column G (vp)” */
  char *message;
} SortieImportFault;

typedef struct
{
  const SortieKind *kind;
  SortieCsv *csv;
  GPtrArray *columns; /* all those of the kind */
  int *places;        /* where the file has each of them, or -1 */
  GArray *cards;      /* of SortieImportCard */
  GArray *faults;     /* of SortieImportFault, by row; at most SORTIE_MAX_FAULTS */
} SortieImport;

/* It keeps a reference to @csv. A fault that the draft has already is not the import's. */
SortieImport *sortie_import_new (SortieDraft *draft, const SortieKind *kind, SortieCsv *csv);
void sortie_import_free (SortieImport *import);

int sortie_import_count (const SortieImport *import, SortieImportOutcome outcome);

/* For an import without faults. It is one step for undo. */
void sortie_import_apply (const SortieImport *import, SortieDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieImport, sortie_import_free)

G_END_DECLS
