#include "files/export.h"

#include "files/cell.h"
#include "files/csv-file.h"
#include "files/writer.h"

GBytes *
sortie_export_cards (const SortieRules *rules, const SortieKind *kind, GListModel *cards)
{
  g_autoptr (GPtrArray) columns = sortie_columns_new (rules, kind);
  GString *file = sortie_csv_begin ();

  sortie_columns_drop_unused (columns, cards);

  for (guint i = 0; i < columns->len; i++)
    sortie_csv_add_cell (file, ((const SortieCardColumn *)columns->pdata[i])->name, FALSE);

  sortie_csv_add_cell (file, SORTIE_GAME_COLUMN, FALSE);
  sortie_csv_end_row (file);

  for (guint row = 0; row < g_list_model_get_n_items (cards); row++)
    {
      g_autoptr (SortieDraftCard) card = g_list_model_get_item (cards, row);

      for (guint i = 0; i < columns->len; i++)
        {
          const SortieCardColumn *column = columns->pdata[i];
          g_autofree char *cell = sortie_cell_get (card, column);

          sortie_csv_add_cell (file, cell, sortie_cell_is_figure (column, cell));
        }

      sortie_csv_add_cell (file, rules->id, FALSE);
      sortie_csv_end_row (file);
    }

  return g_string_free_to_bytes (file);
}

GBytes *
sortie_export_content (const SortieRules *rules, const SortieKind *kind, SortieContent *content)
{
  SortieCardList list = sortie_content_list (content, kind);
  SortieForm form = sortie_form_of_card (kind, SORTIE_FILE_PACK);
  SortieWriter *writer = sortie_writer_new (rules);

  /* Cells are read from a draft, so the cards become one. */
  sortie_writer_open (writer, sortie_file_type_get_root (SORTIE_FILE_PACK));
  sortie_writer_add_attribute (writer, "game", rules->id);
  sortie_writer_add_attribute (writer, "format", G_STRINGIFY (SORTIE_FORMAT));

  for (int i = 0; i < list.n_cards; i++)
    sortie_writer_write (writer, kind->id, &form, list.cards[i]);

  g_autoptr (GBytes) pack = sortie_writer_finish (writer);
  g_autoptr (SortieDraft) draft = sortie_draft_parse (pack, kind->id, NULL);
  g_autoptr (GListStore) cards = g_list_store_new (SORTIE_TYPE_DRAFT_CARD);

  for (int i = 0; i < list.n_cards; i++)
    g_list_store_append (
        cards, sortie_draft_find (draft, kind, ((const SortieCard *)list.cards[i])->term.id));

  return sortie_export_cards (rules, kind, G_LIST_MODEL (cards));
}
