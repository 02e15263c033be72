/* All that a save holds besides the cards. */
#pragma once

#include "core/event.h"
#include "core/personas.h"
#include "core/seating.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_ENTRY_ANSWER, /* given by the player; undo lands on these */
  SORTIE_ENTRY_ORDER,  /* given for the player, by a standing order or a suggestion */
  SORTIE_ENTRY_DIE,
  SORTIE_ENTRY_LOT,
  SORTIE_ENTRY_DRAW,
  SORTIE_ENTRY_CORRECTION, /* see core/correction.h */
} SortieEntryKind;

extern const SortieKind sortie_entry_kinds;

/* One line of a journal. */
typedef struct
{
  SortieEntryKind kind;
  char *question;   /* the question's id for an answer or order, else NULL */
  char *value;      /* an action's id, a die's number, or the id of what was picked */
  SortieRef seat;   /* that was asked, in a game of several seats; older saves have nothing here */
  gboolean entered; /* a die or draw that a player made by hand; undo lands on these too */
} SortieEntry;

/* The set-up, a day up to its first mission, or a mission and what follows it. */
typedef struct
{
  GBytes *position; /* at its start, from sortie_game_store() */
  GArray *journal;  /* of SortieEntry */
  GArray *log;      /* of SortieEvent */
} SortieChapter;

SortieChapter *sortie_chapter_new (GBytes *position);

/* With the first @n_entries of the journal and @n_events of the log. */
SortieChapter *sortie_chapter_copy (const SortieChapter *chapter, guint n_entries, guint n_events);
void sortie_chapter_unref (SortieChapter *chapter);

/* Copies the strings of @entry. */
void sortie_chapter_add_entry (SortieChapter *chapter, const SortieEntry *entry);

/* Where a step began, in the last chapter. */
typedef struct
{
  GBytes *position;
  guint n_entries; /* of the journal, before the step */
  guint n_events;  /* of the log, before the step */
} SortieBookmark;

/* What the players make by hand, at a real table. */
typedef struct
{
  gboolean dice;
  gboolean draws;
} SortieByHand;

typedef struct
{
  const char *name; /* interned; the player's own for this game, or NULL */
  guint64 seed;
  gboolean free_undo;  /* undo may go back past dice and draws */
  int n_rewinds;       /* how often it did */
  GPtrArray *chapters; /* of SortieChapter; never empty once play has begun */
  SortieBookmark step; /* the current step, or the final position */
  SortieSeating seating;
  SortieByHand by_hand;
  SortieCast *cast; /* as it is now, for all chapters */
} SortieHistory;

SortieHistory *sortie_history_new (guint64 seed, gboolean free_undo);

/* Cheap, since closed chapters are shared. The copy is safe to read on another thread. */
SortieHistory *sortie_history_copy (const SortieHistory *history);
void sortie_history_free (SortieHistory *history);

SortieChapter *sortie_history_get_last_chapter (const SortieHistory *history);

/* Ends the history in chapter @index, after @n_entries of its journal and @n_events of its log. */
void sortie_history_cut (SortieHistory *history, guint index, guint n_entries, guint n_events);

void
sortie_history_set_step (SortieHistory *history, GBytes *position, guint n_entries, guint n_events);

static inline gboolean
sortie_entry_is_chance (const SortieEntry *entry)
{
  return entry->kind != SORTIE_ENTRY_ANSWER && entry->kind != SORTIE_ENTRY_ORDER
         && entry->kind != SORTIE_ENTRY_CORRECTION;
}

/* How many dice, lots and draws the journals hold. */
guint64 sortie_history_count_chance (const SortieHistory *history);

/* Whether @history has all the answers and dice of @earlier, and perhaps more after them. */
gboolean sortie_history_continues (const SortieHistory *history, const SortieHistory *earlier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SortieHistory, sortie_history_free)

G_END_DECLS
