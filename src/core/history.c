#include "core/history.h"

SORTIE_DEFINE_VOCABULARY (sortie_entry_kinds,
                          "entry",
                          [SORTIE_ENTRY_ANSWER] = { &sortie_entry_kinds, "answer" },
                          [SORTIE_ENTRY_ORDER] = { &sortie_entry_kinds, "order" },
                          [SORTIE_ENTRY_DIE] = { &sortie_entry_kinds, "die" },
                          [SORTIE_ENTRY_LOT] = { &sortie_entry_kinds, "lot" },
                          [SORTIE_ENTRY_DRAW] = { &sortie_entry_kinds, "draw" },
                          [SORTIE_ENTRY_CORRECTION] = { &sortie_entry_kinds, "correction" }, );

static void
clear_entry (gpointer data)
{
  SortieEntry *entry = data;

  g_free (entry->question);
  g_free (entry->value);
}

SortieChapter *
sortie_chapter_new (GBytes *position)
{
  SortieChapter *chapter = g_atomic_rc_box_new0 (SortieChapter);

  chapter->position = g_bytes_ref (position);
  chapter->journal = g_array_new (FALSE, FALSE, sizeof (SortieEntry));
  g_array_set_clear_func (chapter->journal, clear_entry);
  chapter->log = sortie_log_new ();

  return chapter;
}

static void
clear_chapter (gpointer data)
{
  SortieChapter *chapter = data;

  g_bytes_unref (chapter->position);
  g_array_unref (chapter->journal);
  g_array_unref (chapter->log);
}

void
sortie_chapter_unref (SortieChapter *chapter)
{
  g_atomic_rc_box_release_full (chapter, clear_chapter);
}

void
sortie_chapter_add_entry (SortieChapter *chapter, const SortieEntry *entry)
{
  SortieEntry copy = *entry;

  copy.question = g_strdup (entry->question);
  copy.value = g_strdup (entry->value);
  g_array_append_val (chapter->journal, copy);
}

SortieChapter *
sortie_chapter_copy (const SortieChapter *chapter, guint n_entries, guint n_events)
{
  SortieChapter *copy = sortie_chapter_new (chapter->position);

  for (guint i = 0; i < n_entries; i++)
    sortie_chapter_add_entry (copy, &g_array_index (chapter->journal, SortieEntry, i));

  for (guint i = 0; i < n_events; i++)
    sortie_log_append (copy->log, &g_array_index (chapter->log, SortieEvent, i));

  return copy;
}

SortieHistory *
sortie_history_new (guint64 seed, gboolean free_undo)
{
  SortieHistory *history = g_new0 (SortieHistory, 1);

  history->seed = seed;
  history->free_undo = free_undo;
  history->chapters = g_ptr_array_new_with_free_func ((GDestroyNotify)sortie_chapter_unref);

  return history;
}

SortieHistory *
sortie_history_copy (const SortieHistory *history)
{
  SortieHistory *copy = sortie_history_new (history->seed, history->free_undo);
  const SortieChapter *last = sortie_history_get_last_chapter (history);

  for (guint i = 0; i + 1 < history->chapters->len; i++)
    g_ptr_array_add (copy->chapters, g_atomic_rc_box_acquire (history->chapters->pdata[i]));

  g_ptr_array_add (copy->chapters, sortie_chapter_copy (last, last->journal->len, last->log->len));
  copy->name = history->name;
  copy->n_rewinds = history->n_rewinds;
  copy->seating = history->seating;
  copy->by_hand = history->by_hand;
  copy->cast = sortie_cast_ref (history->cast);
  sortie_history_set_step (copy, history->step.position, history->step.n_entries,
                           history->step.n_events);

  return copy;
}

void
sortie_history_free (SortieHistory *history)
{
  g_ptr_array_unref (history->chapters);
  g_bytes_unref (history->step.position);
  sortie_cast_unref (history->cast);
  g_free (history);
}

SortieChapter *
sortie_history_get_last_chapter (const SortieHistory *history)
{
  return history->chapters->pdata[history->chapters->len - 1];
}

void
sortie_history_cut (SortieHistory *history, guint index, guint n_entries, guint n_events)
{
  /* A closed chapter may be shared with a copy that is being saved, so it is never changed. */
  SortieChapter *reopened =
      sortie_chapter_copy (history->chapters->pdata[index], n_entries, n_events);

  g_ptr_array_set_size (history->chapters, (int)index);
  g_ptr_array_add (history->chapters, reopened);
}

void
sortie_history_set_step (SortieHistory *history, GBytes *position, guint n_entries, guint n_events)
{
  g_autoptr (GBytes) old_position = history->step.position;

  history->step = (SortieBookmark){ g_bytes_ref (position), n_entries, n_events };
}

guint64
sortie_history_count_chance (const SortieHistory *history)
{
  guint64 count = 0;

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const SortieChapter *chapter = history->chapters->pdata[i];

      for (guint j = 0; j < chapter->journal->len; j++)
        count += sortie_entry_is_chance (&g_array_index (chapter->journal, SortieEntry, j));
    }

  return count;
}

gboolean
sortie_history_continues (const SortieHistory *history, const SortieHistory *earlier)
{
  if (history->seed != earlier->seed || history->chapters->len < earlier->chapters->len)
    return FALSE;

  for (guint i = 0; i < earlier->chapters->len; i++)
    {
      const GArray *start = ((SortieChapter *)earlier->chapters->pdata[i])->journal;
      const GArray *journal = ((SortieChapter *)history->chapters->pdata[i])->journal;

      for (guint j = 0; j < start->len; j++)
        if (j == journal->len
            || !g_str_equal (g_array_index (start, SortieEntry, j).value,
                             g_array_index (journal, SortieEntry, j).value))
          return FALSE;
    }

  return TRUE;
}
