#include "files/export.h"
#include "files/games.h"
#include "files/library.h"
#include "mutate.h"

static const GArray *
get_sheets (void)
{
  static GArray *sheets;

  if (sheets != NULL)
    return sheets;

  sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));

  for (const SortieRules *const *rules = sortie_games; *rules != NULL; rules++)
    for (const SortieKind *const *kind = (*rules)->card_kinds; *kind != NULL; kind++)
      g_array_append_vals (sheets, (&(Sheet){ *rules, *kind, sortie_columns_new (*rules, *kind) }),
                           1);

  return sheets;
}

static int
rate_fit (const Sheet *sheet, const SortieCsv *csv)
{
  const GPtrArray *header = csv->rows->pdata[csv->header];
  const char *game = sortie_csv_get_cell (csv, csv->rows->len - 1,
                                          sortie_csv_find_column (csv, SORTIE_GAME_COLUMN));
  int fit = g_str_equal (game, sheet->rules->id) ? 100000 : 0;

  for (guint i = 0; i < MIN (header->len, 12); i++)
    for (guint j = 0; j < sheet->columns->len; j++)
      fit += 1000
             * g_str_equal (header->pdata[i], ((SortieCardColumn *)sheet->columns->pdata[j])->name);

  return fit - (int)MIN (sheet->columns->len, 999);
}

const Sheet *
find_sheet (const SortieCsv *csv)
{
  const GArray *sheets = get_sheets ();
  const Sheet *best = NULL;
  int best_fit = G_MININT;

  for (guint i = 0; i < sheets->len; i++)
    {
      int fit = rate_fit (&g_array_index (sheets, Sheet, i), csv);

      best = fit > best_fit ? &g_array_index (sheets, Sheet, i) : best;
      best_fit = MAX (fit, best_fit);
    }

  return best;
}

static GPtrArray *
list_built_in_cards (const SortieRules *rules)
{
  static SortieLibrary *library;
  GPtrArray *cards = g_ptr_array_new_with_free_func (g_free);

  if (library == NULL)
    library = sortie_library_load (NULL, NULL);

  for (const SortieKind *const *kind = rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList list =
          sortie_content_list (sortie_library_get_content (library, rules), *kind);

      for (int i = 0; i < list.n_cards; i++)
        g_ptr_array_add (cards, g_strconcat ((*kind)->id, ":",
                                             ((const SortieCard *)list.cards[i])->term.id, NULL));
    }

  return cards;
}

/* A list of records stands in one cell, so one of its words gives way to a value of a record's. */
static char *
mutate_cell (const Stock *stock, const SortieField *field, const char *old)
{
  if (field->layout == NULL)
    return mutate_value (stock, field, *old != '\0' ? old : NULL);

  const SortieField *part =
      &field->layout->fields[pick_below (stock->rand, field->layout->n_fields)];
  g_autofree char *value = mutate_cell (stock, part, "");
  int start = pick_below (stock->rand, strlen (old) + 1);

  while (start > 0 && strchr (" =;", old[start - 1]) == NULL)
    start--;

  return g_strdup_printf ("%.*s%s%s", start, old, value,
                          old + start + strcspn (old + start, " =;"));
}

GBytes *
mutate_csv (GBytes *file, GRand *rand)
{
  g_autoptr (SortieCsv) csv = sortie_csv_parse (file, "csv", NULL);

  if (csv == NULL)
    return NULL;

  const Sheet *sheet = find_sheet (csv);
  g_autoptr (GPtrArray) cards = list_built_in_cards (sheet->rules);
  Stock stock = { rand, sheet->rules, cards };
  int n_columns = (int)((GPtrArray *)csv->rows->pdata[csv->header])->len;
  int dropped = pick_below (rand, 10 * (gsize)n_columns);
  int doubled = pick_below (rand, 10 * (gsize)csv->rows->len);
  GString *text = sortie_csv_begin ();

  for (guint row = 0; row < csv->rows->len; row++)
    for (int copy = 0; copy <= ((int)row == doubled); copy++)
      {
        for (int i = 0; i < n_columns; i++)
          {
            const char *cell = sortie_csv_get_cell (csv, row, i);
            const SortieCardColumn *column =
                row > csv->header
                        && pick_below (rand, *cell != '\0' ? n_columns : 4 * n_columns) < 2
                    ? sortie_columns_find (sheet->columns,
                                           sortie_csv_get_cell (csv, csv->header, i))
                    : NULL;
            g_autofree char *changed =
                column != NULL ? mutate_cell (&stock, column->field, cell) : NULL;

            if (i != dropped)
              sortie_csv_add_cell (text, changed != NULL ? changed : cell, TRUE);
          }

        sortie_csv_end_row (text);
      }

  return g_string_free_to_bytes (text);
}
