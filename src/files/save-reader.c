#include "files/save-reader.h"

#include <glib/gi18n.h>

#include "files/card-reader.h"
#include "files/lineup-private.h"
#include "files/position.h"
#include "files/save-parts.h"

/* Walks the children of an element whose parts come in a fixed order. */
typedef struct
{
  const SortieReader *reader;
  const xmlNode *parent;
  const xmlNode *next;
} Parts;

static gboolean
is_sound (const SortieReader *reader)
{
  return reader->document->faults->len == 0;
}

static Parts
open_parts (const SortieReader *reader, const xmlNode *parent)
{
  sortie_reader_check_container (reader, parent);

  return (Parts){ reader, parent, xmlFirstElementChild ((xmlNode *)parent) };
}

/* The next part. If that is not a @name, or there has been a fault, NULL. */
static const xmlNode *
take_part (Parts *parts, const char *name)
{
  const xmlNode *part = parts->next;

  if (!is_sound (parts->reader))
    return NULL;

  if (!sortie_node_is (part, name))
    {
      sortie_document_fault (parts->reader->document, part != NULL ? part : parts->parent,
                             /* Translators: %s is the name of an XML element. */
                             _ ("The save is damaged: <%s> is missing here."), name);
      return NULL;
    }

  parts->next = xmlNextElementSibling ((xmlNode *)part);

  return part;
}

static void
close_parts (const Parts *parts)
{
  if (parts->next != NULL && is_sound (parts->reader))
    sortie_reader_refuse (parts->reader, parts->next, "");
}

/* Returns the part, or NULL if there has been a fault. */
static const xmlNode *
read_part (Parts *parts, const char *name, const SortieLayout *layout, gpointer record)
{
  const xmlNode *part = take_part (parts, name);

  if (part != NULL)
    sortie_reader_read_layout (parts->reader, part, layout, record);

  return is_sound (parts->reader) ? part : NULL;
}

/* @subject is the id of a field or an invariant. */
static void
report_damage (const SortieReader *reader, const xmlNode *node, const char *subject)
{
  sortie_document_fault (reader->document, node,
                         /* Translators: %1$s is an XML element, %2$s an id such as “stress”. */
                         _ ("The save is damaged: this <%1$s> cannot arise in play (%2$s)."),
                         sortie_node_get_name (node), subject);
}

static gboolean
read_summary (Parts *parts, SortieSavedSummary *summary)
{
  const SortieRules *rules = parts->reader->scope.rules;
  const xmlNode *node = read_part (parts, "summary", &sortie_saved_summary_layout, summary);

  if (node == NULL)
    return FALSE;

  if (!sortie_ref_is (summary->length, rules->lengths))
    report_damage (parts->reader, node, "length");
  else if (summary->result.term != NULL && !sortie_ref_is (summary->result, rules->results)
           && !sortie_ref_is (summary->result, rules->contest_results))
    report_damage (parts->reader, node, "result");

  return is_sound (parts->reader);
}

static SortieHistory *
read_play (Parts *parts, const SortieSavedSummary *summary)
{
  SortieSavedPlay play = { NULL };
  const xmlNode *node = read_part (parts, "play", &sortie_saved_play_layout, &play);
  guint64 seed;

  if (node == NULL)
    return NULL;

  if (!g_ascii_string_to_unsigned (play.seed, 10, 0, G_MAXUINT64, &seed, NULL))
    {
      report_damage (parts->reader, node, "seed");
      return NULL;
    }

  SortieHistory *history = sortie_history_new (seed, play.free_undo);

  history->name = g_intern_string (summary->name);
  history->n_rewinds = play.n_rewinds;
  history->by_hand = play.by_hand;
  history->seating.game_id = g_intern_string (summary->game_id);
  history->seating.n_sitters = play.n_sitters;
  memcpy (history->seating.sitters, play.sitters, sizeof play.sitters);

  return history;
}

static gboolean
read_cards (Parts *parts)
{
  const xmlNode *node = take_part (parts, "cards");

  if (node == NULL)
    return FALSE;

  g_autoptr (SortieCardBatch) batch = sortie_card_batch_declare (parts->reader, node);

  sortie_card_batch_read (batch);

  if (is_sound (parts->reader))
    sortie_card_batch_check (batch);

  return is_sound (parts->reader);
}

static void
read_cast (Parts *parts, SortieHistory *history)
{
  SortieForm form = sortie_form_of_part ();

  while (is_sound (parts->reader) && sortie_node_is (parts->next, "persona"))
    {
      const xmlNode *node = take_part (parts, "persona");
      SortiePart part = { 0 };

      sortie_reader_read (parts->reader, node, &form, &part);
      sortie_portrait_check (parts->reader->document, node, &part.persona);
      history->cast = sortie_cast_with (history->cast, part.subject, part.persona);
    }
}

/* The first piece of the element's name that is not yet @filled. */
static SortiePiece *
take_piece (const SortieGame *game, const xmlNode *node, gboolean *filled)
{
  for (guint i = 0; i < game->slots->len; i++)
    {
      const SortieSlot *slot = &g_array_index (game->slots, SortieSlot, i);

      if (!filled[i] && sortie_node_is (node, slot->name))
        {
          filled[i] = TRUE;
          return slot->piece;
        }
    }

  return NULL;
}

/* Leaves the position in @game too. */
static GBytes *
read_position (Parts *parts, SortieGame *game)
{
  const SortieReader *reader = parts->reader;
  const xmlNode *node = take_part (parts, "position");
  g_autofree gboolean *filled = g_new0 (gboolean, game->slots->len);

  if (node == NULL)
    return NULL;

  for (guint i = 0; i < game->slots->len; i++)
    sortie_piece_clear (g_array_index (game->slots, SortieSlot, i).piece);

  sortie_reader_check_container (reader, node);

  SORTIE_EACH_ELEMENT (child, node)
    {
      SortiePiece *piece = take_piece (game, child, filled);

      if (piece != NULL)
        sortie_reader_read_layout (reader, child, sortie_piece_get_layout (piece), piece);
      else
        sortie_reader_refuse (reader, child, "");
    }

  const char *flaw = is_sound (reader) ? sortie_position_find_flaw (game) : NULL;

  if (flaw != NULL)
    report_damage (reader, node, flaw);

  return is_sound (reader) ? sortie_game_store (game) : NULL;
}

static void
read_entry (Parts *entries, SortieChapter *chapter)
{
  SortieEntry entry = { 0 };
  const xmlNode *node = read_part (entries, "entry", &sortie_entry_layout, &entry);

  if (node == NULL)
    return;

  if (sortie_entry_is_chance (&entry) != (entry.question == NULL))
    report_damage (entries->reader, node, "question");
  else if (entry.seat.term != NULL
           && !sortie_ref_is (entry.seat, entries->reader->scope.rules->seats))
    report_damage (entries->reader, node, "seat");

  sortie_chapter_add_entry (chapter, &entry);
}

static const char *
find_event_flaw (const SortieRules *rules, const SortieSavedEvent *saved)
{
  if (!sortie_ref_is (saved->event.kind, &sortie_core_events))
    return sortie_ref_is (saved->event.kind, rules->events) && saved->n_rolls == 0 ? NULL : "kind";

  if (saved->event.kind.term == &sortie_core_events.terms[SORTIE_CORE_EVENT_CORRECTION])
    return saved->n_rolls == 0 ? NULL : "roll";

  return saved->n_rolls == 1 && sortie_ref_is (saved->rolls[0].kind, rules->rolls) ? NULL : "roll";
}

static void
read_event (Parts *events, SortieChapter *chapter)
{
  const SortieReader *reader = events->reader;
  const xmlNode *node = take_part (events, "event");
  SortieForm form = sortie_form_of_event ();
  SortieSavedEvent saved = { 0 };

  if (node != NULL)
    sortie_reader_read (reader, node, &form, &saved);

  if (!is_sound (reader))
    return;

  const char *flaw = find_event_flaw (reader->scope.rules, &saved);

  if (flaw != NULL)
    report_damage (reader, node, flaw);

  saved.event.roll = saved.n_rolls > 0 ? saved.rolls : NULL;
  sortie_log_append (chapter->log, &saved.event);
}

static void
read_list (Parts *parts,
           const char *name,
           void (*read_item) (Parts *items, SortieChapter *chapter),
           SortieChapter *chapter)
{
  const xmlNode *node = take_part (parts, name);

  if (node == NULL)
    return;

  for (Parts items = open_parts (parts->reader, node);
       items.next != NULL && is_sound (parts->reader);)
    read_item (&items, chapter);
}

static void
read_chapter (Parts *save, SortieGame *game, SortieHistory *history)
{
  const xmlNode *node = take_part (save, "chapter");

  if (node == NULL)
    return;

  Parts parts = open_parts (save->reader, node);
  g_autoptr (GBytes) position = read_position (&parts, game);

  if (position == NULL)
    return;

  SortieChapter *chapter = sortie_chapter_new (position);

  g_ptr_array_add (history->chapters, chapter);
  read_list (&parts, "journal", read_entry, chapter);
  read_list (&parts, "log", read_event, chapter);
  close_parts (&parts);
}

static void
read_step (Parts *parts, SortieGame *game, SortieHistory *history)
{
  SortieSavedBookmark bookmark = { 0 };
  const xmlNode *node = read_part (parts, "bookmark", &sortie_saved_bookmark_layout, &bookmark);

  if (node == NULL)
    return;

  const SortieChapter *chapter = sortie_history_get_last_chapter (history);

  if (bookmark.n_entries > (int)chapter->journal->len || bookmark.n_events > (int)chapter->log->len)
    sortie_document_fault (
        parts->reader->document, node, "%s",
        _ ("The save is damaged: the bookmark lies beyond the end of the journal or log."));

  g_autoptr (GBytes) position = read_position (parts, game);

  if (position != NULL)
    sortie_history_set_step (history, position, bookmark.n_entries, bookmark.n_events);
}

SortieMatch *
sortie_save_read_document (const SortieDocument *document, gboolean *restarted)
{
  if (document == NULL || !sortie_document_require (document, SORTIE_FILE_SAVE))
    return NULL;

  g_autoptr (SortieContent) content = sortie_content_new ();
  SortieReader reader = sortie_reader_for (document, content);
  Parts parts = open_parts (&reader, document->root);
  SortieSavedSummary summary = { NULL };

  read_summary (&parts, &summary);

  g_autoptr (SortieHistory) history = read_play (&parts, &summary);

  if (history == NULL || !read_cards (&parts))
    return NULL;

  read_cast (&parts, history);

  g_autoptr (SortieGame) game = sortie_game_new_blank (document->rules, content);

  do
    read_chapter (&parts, game, history);
  while (is_sound (&reader) && sortie_node_is (parts.next, "chapter"));

  read_step (&parts, game, history);
  close_parts (&parts);

  return is_sound (&reader) ? sortie_match_resume (game, g_steal_pointer (&history), restarted)
                            : NULL;
}

/* Takes over @document, which is NULL if it could not be parsed. */
static SortieMatch *
read_match (SortieDocument *document, GPtrArray *faults, gboolean *restarted, GError **error)
{
  g_autoptr (SortieDocument) owned = document;
  SortieMatch *match = sortie_save_read_document (owned, restarted);

  sortie_faults_propagate (faults, error);

  return match;
}

SortieMatch *
sortie_save_read (const char *path, gboolean *restarted, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();

  return read_match (sortie_document_load (path, faults), faults, restarted, error);
}

SortieMatch *
sortie_save_parse (GBytes *xml, const char *name, gboolean *restarted, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();

  return read_match (sortie_document_parse (xml, name, faults), faults, restarted, error);
}

static SortieSaveSummary *
summarize (const SortieDocument *document)
{
  g_autoptr (SortieContent) texts = sortie_content_new ();
  SortieReader reader = sortie_reader_for (document, texts);
  Parts parts = open_parts (&reader, document->root);
  SortieSavedSummary saved = { NULL };

  if (!read_summary (&parts, &saved))
    return NULL;

  SortieSaveSummary summary = {
    .rules = document->rules,
    .scenario_id = g_strdup_printf ("%s/%s", document->rules->id, saved.scenario),
    .title = g_strdup (saved.title),
    .built_in = saved.built_in,
    .length = saved.length,
    .result = saved.result,
    .score = saved.score,
    .game_id = g_intern_string (saved.game_id),
    .name = g_intern_string (saved.name),
    .contest = saved.contest,
  };

  return g_memdup2 (&summary, sizeof summary);
}

SortieSaveSummary *
sortie_save_read_summary (const char *path, GError **error)
{
  g_autoptr (GPtrArray) faults = sortie_faults_new ();
  g_autoptr (SortieDocument) document = sortie_document_load_start (path, faults);
  SortieSaveSummary *summary = NULL;

  if (document != NULL && sortie_document_require (document, SORTIE_FILE_SAVE))
    summary = summarize (document);

  sortie_faults_propagate (faults, error);

  return summary;
}

void
sortie_save_summary_free (SortieSaveSummary *summary)
{
  g_free (summary->scenario_id);
  g_free (summary->title);
  g_free (summary);
}
