/* Rows of text to and from CSV, as spreadsheets write and read it. It knows nothing of cards. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The column by which the header is told from a title above it. */
#define SORTIE_CSV_KEY "id"

typedef struct
{
  char *name;      /* of the file, for messages */
  GPtrArray *rows; /* all of them, even empty ones; each is a GPtrArray of trimmed cells */
  guint header;    /* an index into them */
} SortieCsv;

SortieCsv *sortie_csv_load (const char *path, GError **error);
SortieCsv *sortie_csv_parse (GBytes *bytes, const char *name, GError **error);
SortieCsv *sortie_csv_ref (SortieCsv *csv);
void sortie_csv_unref (SortieCsv *csv);

/* The place of the first column with that name in any letter case, or -1. */
int sortie_csv_find_column (const SortieCsv *csv, const char *name);

/* Empty where the row is too short, or @column is -1. */
const char *sortie_csv_get_cell (const SortieCsv *csv, guint row, int column);

/* An empty file, to which the next two add. */
GString *sortie_csv_begin (void);

/* Unless @cell is a @figure, a spreadsheet will keep it as the text that it is. */
void sortie_csv_add_cell (GString *file, const char *cell, gboolean figure);
void sortie_csv_end_row (GString *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieCsv, sortie_csv_unref)

G_END_DECLS
