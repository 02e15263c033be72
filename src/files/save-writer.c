#include "files/lineup-private.h"
#include "files/save-parts.h"
#include "files/save.h"
#include "files/writer.h"

static void
write_summary (SortieWriter *writer, const SortieGame *game, const SortieHistory *history)
{
  SortieSavedSummary summary = {
    .scenario = game->scenario->term.id,
    .title = game->scenario->term.name,
    .built_in = game->scenario->built_in,
    .length = game->length,
    .result = game->result,
    .score = game->rules->get_score (game),
    .game_id = history->seating.game_id,
    .name = history->name,
    .contest = sortie_game_get_results (game) != game->rules->results,
  };

  sortie_writer_write_layout (writer, "summary", &sortie_saved_summary_layout, &summary);
}

static void
write_play (SortieWriter *writer, const SortieHistory *history)
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, history->seed);
  SortieSavedPlay play = { seed, history->free_undo, history->n_rewinds, history->by_hand,
                           .n_sitters = history->seating.n_sitters };

  memcpy (play.sitters, history->seating.sitters, sizeof play.sitters);
  sortie_writer_write_layout (writer, "play", &sortie_saved_play_layout, &play);
}

static void
write_cards (SortieWriter *writer, const SortieGame *game)
{
  sortie_writer_open (writer, "cards");

  for (const SortieKind *const *kind = game->rules->card_kinds; *kind != NULL; kind++)
    {
      SortieCardList list = sortie_content_list (game->content, *kind);
      SortieForm form = sortie_form_of_card (*kind, SORTIE_FILE_SAVE);

      for (int i = 0; i < list.n_cards; i++)
        sortie_writer_write (writer, (*kind)->id, &form, list.cards[i]);
    }

  sortie_writer_close (writer);
}

static void
write_cast (SortieWriter *writer, const SortieCast *cast)
{
  SortieForm form = sortie_form_of_part ();

  for (guint i = 0; i < sortie_cast_count (cast); i++)
    if (!sortie_layout_is_blank (&sortie_persona_layout, sortie_cast_get_part (cast, i)))
      sortie_writer_write (writer, "persona", &form, sortie_cast_get_part (cast, i));
}

static void
write_position (SortieWriter *writer, SortieGame *scratch, GBytes *position)
{
  sortie_game_restore (scratch, position);
  sortie_writer_open (writer, "position");

  for (guint i = 0; i < scratch->slots->len; i++)
    {
      const SortieSlot *slot = &g_array_index (scratch->slots, SortieSlot, i);
      const SortieLayout *layout = sortie_piece_get_layout (slot->piece);

      if (!sortie_layout_is_blank (layout, slot->piece))
        sortie_writer_write_layout (writer, slot->name, layout, slot->piece);
    }

  sortie_writer_close (writer);
}

static void
write_journal (SortieWriter *writer, const GArray *journal)
{
  sortie_writer_open (writer, "journal");

  for (guint i = 0; i < journal->len; i++)
    sortie_writer_write_layout (writer, "entry", &sortie_entry_layout,
                                &g_array_index (journal, SortieEntry, i));

  sortie_writer_close (writer);
}

static void
write_log (SortieWriter *writer, const GArray *log)
{
  SortieForm form = sortie_form_of_event ();

  sortie_writer_open (writer, "log");

  for (guint i = 0; i < log->len; i++)
    {
      SortieSavedEvent saved = { g_array_index (log, SortieEvent, i) };

      if (saved.event.roll != NULL)
        saved.rolls[saved.n_rolls++] = *saved.event.roll;

      sortie_writer_write (writer, "event", &form, &saved);
    }

  sortie_writer_close (writer);
}

GBytes *
sortie_save_serialize_history (SortieGame *game, const SortieHistory *history)
{
  SortieWriter *writer = sortie_writer_new (game->rules);
  SortieSavedBookmark bookmark = { (int)history->step.n_entries, (int)history->step.n_events };

  sortie_writer_open (writer, sortie_file_type_get_root (SORTIE_FILE_SAVE));
  sortie_writer_add_attribute (writer, "format", G_STRINGIFY (SORTIE_FORMAT));
  sortie_writer_add_attribute (writer, "game", game->rules->id);
  write_summary (writer, game, history);
  write_play (writer, history);
  write_cards (writer, game);
  write_cast (writer, history->cast);

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const SortieChapter *chapter = history->chapters->pdata[i];

      sortie_writer_open (writer, "chapter");
      write_position (writer, game, chapter->position);
      write_journal (writer, chapter->journal);
      write_log (writer, chapter->log);
      sortie_writer_close (writer);
    }

  sortie_writer_write_layout (writer, "bookmark", &sortie_saved_bookmark_layout, &bookmark);
  write_position (writer, game, history->step.position);

  return sortie_writer_finish (writer);
}

GBytes *
sortie_save_serialize (const SortieMatch *match)
{
  g_autoptr (SortieGame) scratch = sortie_game_duplicate (sortie_match_get_game (match));

  return sortie_save_serialize_history (scratch, sortie_match_get_history (match));
}
