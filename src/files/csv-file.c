#include "files/csv-file.h"

#include <csv.h>
#include <glib/gi18n.h>

#include "files/faults.h"
#include "files/file-limits.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE 0xa0
#define SEPARATORS ",;\t"
#define GUARD '\''
#define OPTIONS (CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI)

/* What a spreadsheet would run as a formula, or turn into a number, date, time or truth value.
 * Short numbers with spaces between, which most lists are, are safe. */
static const char unsafe_pattern[] =
    "^[=+\\-@\t\r'＝＋－＠]|^(?:true|false)$|^[0-9]{1,3}(?: [0-9]{3})+$"
    "|^(?![0-9]+(?: [0-9]+)+$)(?=.*[0-9])(?:[0-9 .,:/%()$€£+-]|[etz]|[ap]m?"
    "|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)++$";

static gboolean
needs_guard (const char *text)
{
  static GRegex *unsafe;

  if (g_once_init_enter (&unsafe))
    g_once_init_leave (&unsafe, g_regex_new (unsafe_pattern, G_REGEX_CASELESS, 0, NULL));

  return g_regex_match (unsafe, text, 0, NULL);
}

GString *
sortie_csv_begin (void)
{
  /* Without the mark, Excel does not take the file for UTF-8. */
  return g_string_new (BYTE_ORDER_MARK);
}

void
sortie_csv_add_cell (GString *file, const char *cell, gboolean figure)
{
  g_autofree char *text =
      !figure && needs_guard (cell) ? g_strdup_printf ("%c%s", GUARD, cell) : g_strdup (cell);
  gsize start = file->len;

  /* All separators are quoted, so that a spreadsheet that splits at another finds no formula. */
  if (strpbrk (text, SEPARATORS "\"\r\n") != NULL)
    {
      g_string_set_size (file, start + csv_write (NULL, 0, text, strlen (text)));
      csv_write (file->str + start, file->len - start, text, strlen (text));
    }
  else
    {
      g_string_append (file, text);
    }

  g_string_append_c (file, ',');
}

void
sortie_csv_end_row (GString *file)
{
  g_string_append (g_string_truncate (file, file->len - 1), "\r\n");
}

static gboolean
is_padding (const char *character)
{
  return g_ascii_isspace (*character) || g_utf8_get_char (character) == NO_BREAK_SPACE;
}

typedef struct
{
  GPtrArray *rows;
  guint n_cells;
  gboolean overflows; /* and so takes no more */
} Sheet;

static void
note_cell (void *data, size_t size, void *user_data)
{
  Sheet *sheet = user_data;
  const GPtrArray *rows = sheet->rows;

  sheet->overflows |= ++sheet->n_cells > SORTIE_MAX_CSV_CELLS;
  if (sheet->overflows)
    return;

  g_autofree char *whole = g_strndup (size > 0 ? data : "", size);
  char *start = whole;
  char *end = whole + size;

  while (start < end && is_padding (start))
    start = g_utf8_next_char (start);
  while (end > start && is_padding (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  *end = '\0';

  if (*start == GUARD && needs_guard (start + 1))
    start++;

  g_ptr_array_add (rows->pdata[rows->len - 1], g_strdup (start));
}

static void
open_row (int terminator, void *user_data)
{
  Sheet *sheet = user_data;

  sheet->overflows |= sheet->rows->len > SORTIE_MAX_CSV_ROWS;
  if (!sheet->overflows)
    g_ptr_array_add (sheet->rows, g_ptr_array_new_with_free_func (g_free));
}

/* Returns FALSE if the last row has a quoted cell that does not end as it should. */
static gboolean
split (const GString *text, char separator, Sheet *sheet)
{
  struct csv_parser parser;
  gsize done = 0;

  csv_init (&parser, OPTIONS);
  csv_set_delim (&parser, separator);
  open_row (0, sheet);

  while (
      (done += csv_parse (&parser, text->str + done, text->len - done, note_cell, open_row, sheet))
          < text->len
      && !parser.quoted)
    {
      /* A quotation mark within a bare cell, as in 5" gun, is only a character. */
      csv_set_opts (&parser, OPTIONS & ~CSV_STRICT);
      done += csv_parse (&parser, text->str + done, 1, note_cell, open_row, sheet);
      csv_set_opts (&parser, OPTIONS);
    }

  gboolean whole = done == text->len && csv_fini (&parser, note_cell, open_row, sheet) == 0;

  csv_free (&parser);

  return whole;
}

int
sortie_csv_find_column (const SortieCsv *csv, const char *name)
{
  const GPtrArray *header = csv->rows->pdata[csv->header];

  for (guint i = 0; i < header->len; i++)
    if (g_ascii_strcasecmp (header->pdata[i], name) == 0)
      return (int)i;

  return -1;
}

const char *
sortie_csv_get_cell (const SortieCsv *csv, guint row, int column)
{
  const GPtrArray *cells = csv->rows->pdata[row];

  return column >= 0 && column < (int)cells->len ? cells->pdata[column] : "";
}

/* Returns how many cells the header has, or 0 if there is none. */
static guint
find_header (SortieCsv *csv)
{
  for (csv->header = 0; csv->header < csv->rows->len; csv->header++)
    if (sortie_csv_find_column (csv, SORTIE_CSV_KEY) >= 0)
      return ((const GPtrArray *)csv->rows->pdata[csv->header])->len;

  return 0;
}

static SortieCsv *
refuse (const char *name, guint line, const char *cause, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();

  sortie_faults_add (faults, SORTIE_FILE_ERROR_INVALID, name, (int)line, cause);
  sortie_faults_propagate (faults, error);

  return NULL;
}

/* The separator is the one that gives the widest header. */
static SortieCsv *
read_rows (const GString *text, const char *name, GError **error)
{
  g_autoptr (SortieCsv) best = NULL;
  gboolean best_is_whole = FALSE;
  guint widest = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      SortieCsv *csv = g_rc_box_new0 (SortieCsv);

      csv->name = g_strdup (name);
      csv->rows = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);

      Sheet sheet = { csv->rows };
      gboolean whole = split (text, *separator, &sheet);
      guint width = find_header (csv);

      if (sheet.overflows)
        {
          guint row = csv->rows->len;
          g_autofree char *cause = g_strdup_printf (
              _ ("The file has too many rows or cells. The most is %1$d rows and %2$d cells, "
                 "including empty ones."),
              SORTIE_MAX_CSV_ROWS, SORTIE_MAX_CSV_CELLS);

          sortie_csv_unref (csv);
          return refuse (name, row, cause, error);
        }

      if (width <= widest)
        {
          sortie_csv_unref (csv);
          continue;
        }

      g_clear_pointer (&best, sortie_csv_unref);
      best = csv;
      best_is_whole = whole;
      widest = width;
    }

  if (best == NULL)
    return refuse (name, 0,
                   /* Translators: Keep “id”. */
                   _ ("No row names the columns. One of them must be “id”, with commas, "
                      "semicolons or tabs between them."),
                   error);
  if (!best_is_whole)
    return refuse (name, best->rows->len,
                   _ ("A cell in this row begins with a quotation mark, but does not end with "
                      "one. Within such a cell, write each quotation mark twice."),
                   error);

  return g_steal_pointer (&best);
}

/* libcsv would count each half of CRLF as a row, and g_string_replace() takes quadratic time. */
static void
join_line_ends (GString *text)
{
  gsize length = 0;

  for (const char *next = text->str; *next != '\0'; next++)
    if (next[0] != '\r' || next[1] != '\n')
      text->str[length++] = *next;

  g_string_truncate (text, length);
}

SortieCsv *
sortie_csv_parse (GBytes *bytes, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return refuse (name, 0, _ ("The file is empty."), error);

  if (size > SORTIE_MAX_CSV_BYTES)
    {
      g_autofree char *limit = g_format_size (SORTIE_MAX_CSV_BYTES);
      g_autofree char *cause =
          /* Translators: %s is a size, such as “4.0 MB”. */
          g_strdup_printf (_ ("The file is too large. A CSV file can be up to %s."), limit);

      return refuse (name, 0, cause, error);
    }

  if (!g_utf8_validate_len (data, size, NULL))
    return refuse (name, 0,
                   _ ("This file is not UTF-8 text. In Excel, save it as “CSV UTF-8”. In "
                      "LibreOffice, save it as “Text CSV” with the character set “Unicode "
                      "(UTF-8)”."),
                   error);

  g_autoptr (GString) text = g_string_new_len (data, (gssize)size);

  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));

  join_line_ends (text);

  return read_rows (text, name, error);
}

SortieCsv *
sortie_csv_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (SORTIE_MAX_CSV_BYTES + 1);
  gsize size;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, SORTIE_MAX_CSV_BYTES + 1, &size,
                                   NULL, error))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  return sortie_csv_parse (bytes, path, error);
}

SortieCsv *
sortie_csv_ref (SortieCsv *csv)
{
  return g_rc_box_acquire (csv);
}

static void
clear_csv (gpointer data)
{
  SortieCsv *csv = data;

  g_ptr_array_unref (csv->rows);
  g_free (csv->name);
}

void
sortie_csv_unref (SortieCsv *csv)
{
  g_rc_box_release_full (csv, clear_csv);
}
