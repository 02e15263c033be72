#include "players/retrace.h"

#include "leader/events.h"
#include "mustangs/mustangs.h"
#include "mustangs/play-words.h"
#include "mustangs/refs.h"
#include "players/playout.h"

gboolean
sortie_event_ends_mission (const SortieEvent *event)
{
  return sortie_ref_equal (event->kind, sortie_ref_word (&sortie_events, SORTIE_EVENT_DEBRIEFED))
         || sortie_ref_equal (event->kind, MUSTANGS_WORD (events, MUSTANGS_EVENT_FIGHT_OVER));
}

static gboolean
has_event (const SortieChapter *chapter, guint first, gboolean (*matches) (const SortieEvent *))
{
  for (guint i = first; i < chapter->log->len; i++)
    if (matches (&g_array_index (chapter->log, SortieEvent, i)))
      return TRUE;

  return FALSE;
}

GArray *
sortie_list_flown_chapters (const SortieHistory *history)
{
  GArray *flown = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < history->chapters->len; i++)
    if (has_event (history->chapters->pdata[i], 0, sortie_event_ends_mission))
      g_array_append_val (flown, i);

  return flown;
}

static gboolean
is_roll_for_harm (const SortieEvent *event)
{
  if (event->roll == NULL)
    return FALSE;

  MustangsRollKind kind = sortie_ref_get_value (event->roll->kind);

  return kind != MUSTANGS_ROLL_SEQUENCE && kind != MUSTANGS_ROLL_SPOT
         && kind != MUSTANGS_ROLL_RADIO;
}

static const SortieChapter *
get_last_chapter (const SortieMatch *match)
{
  return sortie_history_get_last_chapter (sortie_match_get_history (match));
}

/* Takes over @history, adds the entries of @journal up to @end, and plays them. NULL unless that
 * leads to the question which entry @end answers. */
static SortieMatch *
play_up_to (const SortieGame *model, SortieHistory *history, const GArray *journal, guint end)
{
  SortieChapter *chapter = sortie_history_get_last_chapter (history);
  gboolean restarted;

  for (guint i = chapter->journal->len; i < end; i++)
    sortie_chapter_add_entry (chapter, &g_array_index (journal, SortieEntry, i));

  g_autoptr (SortieMatch) match = sortie_match_resume (model, history, &restarted);
  const SortieQuestion *question = sortie_match_get_question (match);

  if (restarted || question == NULL || get_last_chapter (match)->journal->len != end)
    return NULL;

  const SortieAction *action =
      sortie_question_find (question, g_array_index (journal, SortieEntry, end).value);

  return action != NULL && action->refusal == SORTIE_ALLOWED ? g_steal_pointer (&match) : NULL;
}

static void
clear_moment (gpointer moment)
{
  sortie_dilemma_unref (((SortieMoment *)moment)->dilemma);
}

/* Adds the answer @entry to the question of @match. */
static void
add_moment (GArray *moments, const SortieMatch *match, const SortieEntry *entry, gboolean diced)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieChapter *chapter = get_last_chapter (match);
  SortieMoment moment = { sortie_dilemma_new (match),
                          (int)(sortie_question_find (question, entry->value)
                                - sortie_question_get_action (question, 0)),
                          entry->kind == SORTIE_ENTRY_ANSWER, chapter->log->len, diced };

  if (sortie_match_get_game (match)->rules == &sortie_mustangs && moments->len > 0)
    moment.follows_chance =
        has_event (chapter, g_array_index (moments, SortieMoment, moments->len - 1).n_events,
                   is_roll_for_harm);

  g_array_append_val (moments, moment);
}

GArray *
sortie_retrace (const SortieMatch *match, guint chapter, GCancellable *cancellable)
{
  const SortieGame *model = sortie_match_get_game (match);
  const SortieChapter *past = sortie_match_get_history (match)->chapters->pdata[chapter];
  g_autoptr (SortieHistory) history = sortie_history_copy (sortie_match_get_history (match));
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (SortieMoment));
  gboolean diced = FALSE;

  g_array_set_clear_func (moments, clear_moment);
  sortie_history_cut (history, chapter, 0, 0);
  sortie_history_set_step (history, past->position, 0, 0);

  for (guint i = 0; i < past->journal->len; i++)
    {
      const SortieEntry *entry = &g_array_index (past->journal, SortieEntry, i);

      if (entry->kind != SORTIE_ENTRY_ANSWER && entry->kind != SORTIE_ENTRY_ORDER)
        {
          diced = TRUE;
          continue;
        }

      g_autoptr (SortieMatch) then =
          play_up_to (model, g_steal_pointer (&history), past->journal, i);

      if (then == NULL || g_cancellable_is_cancelled (cancellable))
        return NULL;
      if (has_event (get_last_chapter (then), 0, sortie_event_ends_mission))
        break;

      const SortieQuestion *question = sortie_match_get_question (then);

      if (question->n_actions > 1
          && (model->rules != &sortie_mustangs || mustangs_is_in_flight (question)))
        {
          add_moment (moments, then, entry, diced);
          diced = FALSE;
        }

      history = sortie_history_copy (sortie_match_get_history (then));
    }

  return g_steal_pointer (&moments);
}
