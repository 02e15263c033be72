#include "core/correction.h"

#include <glib/gi18n.h>

/* The parts of an entry's value, as in "effect-kind:stress:3:baba". */
enum
{
  PART_VOCABULARY,
  PART_FIGURE,
  PART_VALUE,
  PART_SUBJECT,
  N_PARTS,
};

/* The piece whose first field is the card @id, or the root for "". */
static SortiePiece *
find_piece (const SortieGame *game, const char *id, SortieRef *subject)
{
  *subject = SORTIE_NOTHING;

  for (guint i = 0; i < game->slots->len && *id != '\0'; i++)
    {
      SortiePiece *piece = g_array_index (game->slots, SortieSlot, i).piece;
      const SortieField *first = sortie_piece_get_layout (piece)->fields;

      if (first->type == SORTIE_FIELD_CARD && first->kind != NULL)
        subject->term = *(const SortieTerm **)sortie_field_locate (first, piece, 0);
      if (subject->term != NULL && g_str_equal (subject->term->id, id))
        return piece;
    }

  return *id == '\0' ? game->root : NULL;
}

static const SortieField *
find_field (const SortieGame *game, const SortiePiece *piece, const char *name)
{
  const SortieLayout *layout = piece != NULL ? sortie_piece_get_layout (piece) : NULL;

  for (int i = 0; layout != NULL && i < layout->n_fields; i++)
    {
      const SortieField *field = &layout->fields[i];

      if (field->type == SORTIE_FIELD_INT && field->capacity == 0 && g_str_equal (field->name, name)
          && sortie_rules_have (game->rules, field->only))
        return field;
    }

  return NULL;
}

static const char *
get_subject_id (const SortieCorrection *correction)
{
  return correction->subject.term != NULL ? correction->subject.term->id : "";
}

/* The field that @correction is about, with its @value in @game; NULL if there is none. */
static const SortieField *
read_figure (const SortieGame *game, const SortieCorrection *correction, int *value)
{
  SortieRef subject;
  const SortiePiece *piece = find_piece (game, get_subject_id (correction), &subject);
  const SortieField *field = find_field (game, piece, correction->figure.term->id);

  if (field != NULL)
    *value = *(int *)sortie_field_locate (field, piece, 0);

  return field;
}

/* Many steps can pass between two entries, so a correction names the one that it came before. */
static char *
describe_point (const SortieGame *game, guint n_events)
{
  return g_strdup_printf ("%s:%d:%u", game->steps[game->n_steps - 1].kind.term->id, game->n_steps,
                          n_events);
}

/* Leaves @game as it is unless the result is sound. */
static gboolean
apply (SortieGame *game, const char *text, SortieEvent *event)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", N_PARTS);
  const SortieKind *vocabulary = g_strv_length (parts) == N_PARTS
                                     ? sortie_rules_find_kind (game->rules, parts[PART_VOCABULARY])
                                     : NULL;
  int word = vocabulary != NULL ? sortie_kind_find_word (vocabulary, parts[PART_FIGURE]) : -1;
  SortieRef subject;
  gint64 value;

  if (word < 0)
    return FALSE;

  SortiePiece *piece = find_piece (game, parts[PART_SUBJECT], &subject);
  const SortieField *field = find_field (game, piece, parts[PART_FIGURE]);

  if (field == NULL
      || !g_ascii_string_to_signed (parts[PART_VALUE], 10, field->min, field->max, &value, NULL))
    return FALSE;

  int *place = sortie_field_locate (field, piece, 0);

  *event = (SortieEvent){ sortie_ref_word (&sortie_core_events, SORTIE_CORE_EVENT_CORRECTION),
                          subject, sortie_ref_word (vocabulary, word),
                          .amount = (int)value - *place, .total = (int)value };
  *place = (int)value;

  if (sortie_game_find_flaw (game) == NULL)
    return TRUE;

  *place -= event->amount;

  return FALSE;
}

gboolean
sortie_correction_replay (SortieGame *game,
                          const SortieEntry *entry,
                          guint n_events,
                          SortieEvent *event)
{
  if (entry->kind != SORTIE_ENTRY_CORRECTION)
    return FALSE;

  g_autofree char *point = describe_point (game, n_events);

  return g_str_equal (entry->question, point) && apply (game, entry->value, event);
}

gboolean
sortie_match_can_correct (const SortieMatch *match)
{
  const SortieHistory *history = sortie_match_get_history (match);
  const GArray *journal = sortie_history_get_last_chapter (history)->journal;

  for (guint i = history->step.n_entries; i < journal->len; i++)
    if (g_array_index (journal, SortieEntry, i).kind != SORTIE_ENTRY_CORRECTION)
      return FALSE;

  return !sortie_game_is_over (sortie_match_get_game (match));
}

/* Puts @game where the next correction applies, and returns how many events came before. */
static guint
seek_point (SortieGame *game, const SortieHistory *history)
{
  const GArray *journal = sortie_history_get_last_chapter (history)->journal;
  guint n_events = history->step.n_events;
  SortieEvent event;

  sortie_game_restore (game, history->step.position);

  for (guint i = history->step.n_entries; i < journal->len; i++)
    n_events += apply (game, g_array_index (journal, SortieEntry, i).value, &event);

  return n_events;
}

static char *
spell (const SortieCorrection *correction, int value)
{
  return g_strdup_printf ("%s:%s:%d:%s", correction->figure.term->kind->id,
                          correction->figure.term->id, value, get_subject_id (correction));
}

/* The value nearest to @limit that leaves @game sound, as @sound does. */
static int
find_limit (SortieGame *game, const SortieCorrection *correction, int sound, int limit)
{
  int direction = limit > sound ? 1 : -1;
  SortieEvent event;

  while (sound != limit)
    {
      int middle = limit - (limit - sound) / 2;
      g_autofree char *trial = spell (correction, middle);

      if (apply (game, trial, &event))
        sound = middle;
      else
        limit = middle - direction;
    }

  return sound;
}

gboolean
sortie_match_look_up_figure (const SortieMatch *match,
                             SortieCorrection *correction,
                             int *least,
                             int *most)
{
  g_autoptr (SortieGame) game = sortie_game_duplicate (sortie_match_get_game (match));
  const SortieField *field = read_figure (game, correction, &correction->value);

  if (field == NULL)
    return FALSE;

  /* The invariants hold only between steps. */
  sortie_game_restore (game, sortie_match_get_history (match)->step.position);
  *least = find_limit (game, correction, correction->value, field->min);
  *most = find_limit (game, correction, correction->value, field->max);

  return TRUE;
}

static SortieMatch *
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, SORTIE_MATCH_ERROR, SORTIE_MATCH_ERROR_REFUSED, cause);

  return NULL;
}

SortieMatch *
sortie_match_correct (const SortieMatch *match, const SortieCorrection *correction, GError **error)
{
  g_autoptr (SortieGame) game = sortie_game_duplicate (sortie_match_get_game (match));
  g_autoptr (SortieHistory) history = sortie_history_copy (sortie_match_get_history (match));
  SortieEvent event;
  int shown = 0;
  int earlier = 0;

  if (!sortie_match_can_correct (match))
    return refuse (error, _ ("Figures can be corrected only between the actions of a campaign."));

  /* The step may have changed the figure before it came to its question, and will again. */
  read_figure (game, correction, &shown);

  guint n_events = seek_point (game, history);

  read_figure (game, correction, &earlier);

  g_autofree char *point = describe_point (game, n_events);
  g_autofree char *value = spell (correction, earlier + correction->value - shown);

  if (!apply (game, value, &event))
    return refuse (error, _ ("That figure cannot arise in this campaign."));

  sortie_history_cut (history, history->chapters->len - 1,
                      sortie_history_get_last_chapter (history)->journal->len, n_events);
  sortie_chapter_add_entry (sortie_history_get_last_chapter (history),
                            &(SortieEntry){ SORTIE_ENTRY_CORRECTION, point, value });

  return sortie_match_resume (game, g_steal_pointer (&history), NULL);
}

int
sortie_history_count_corrections (const SortieHistory *history)
{
  int count = 0;

  for (guint i = 0; i < history->chapters->len; i++)
    {
      const GArray *journal = ((const SortieChapter *)history->chapters->pdata[i])->journal;

      for (guint j = 0; j < journal->len; j++)
        count += g_array_index (journal, SortieEntry, j).kind == SORTIE_ENTRY_CORRECTION;
    }

  return count;
}
