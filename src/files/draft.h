/* A pack that is being edited, laid over the built-in cards of its game. */
#pragma once

#include <gio/gio.h>

#include "files/disk.h"
#include "files/form.h"

G_BEGIN_DECLS

#define SORTIE_TYPE_DRAFT (sortie_draft_get_type ())
#define SORTIE_TYPE_DRAFT_CARD (sortie_draft_card_get_type ())

/**
 * SortieDraft:
 *
 * It holds values as the text of the pack format, so a wrong or missing one is kept, saved and
 * reopened. `changed` is emitted after each edit, group, undo and redo. `faults-changed` follows
 * from the main loop, if the faults differ. Its properties are `name`, `can-undo` and `can-redo`.
 */
G_DECLARE_FINAL_TYPE (SortieDraft, sortie_draft, SORTIE, DRAFT, GObject)

/**
 * SortieDraftCard:
 *
 * One card of a draft, which owns it. It stays the same object through a change of id, an override,
 * removal and undo; whoever keeps it also keeps the draft. It emits `changed`, just before the
 * draft does, and has the read-only properties `id`, `name` and `state`.
 */
G_DECLARE_FINAL_TYPE (SortieDraftCard, sortie_draft_card, SORTIE, DRAFT_CARD, GObject)

typedef enum
{
  SORTIE_DRAFT_BUILT_IN,
  SORTIE_DRAFT_OVERRIDDEN, /* the pack replaces a built-in card */
  SORTIE_DRAFT_OWN,
  SORTIE_DRAFT_REMOVED, /* in no list, until undo brings it back */
} SortieDraftState;

typedef struct
{
  SortieDraftCard *card; /* NULL if it is about the whole pack */
  char *path;            /* NULL if it is about the whole card */
  char *message;         /* translated; it does not repeat the card's or the field's name */
  gboolean stray;        /* sortie_draft_remove_strays() mends it */
} SortieDraftFault;

/* The pack */

SortieDraft *sortie_draft_new (const SortieRules *rules);

/* These fail only if the file is not a pack at all. @name is for messages. */
SortieDraft *sortie_draft_load (const char *path, GError **error);
SortieDraft *sortie_draft_parse (GBytes *xml, const char *name, GError **error);

/* The same cards, without the history: for trying changes out. */
SortieDraft *sortie_draft_duplicate (SortieDraft *self);

/* An ordinary pack, of the own and overridden cards. Saving replaces whatever is at @path. */
GBytes *sortie_draft_serialize (SortieDraft *self);
gboolean sortie_draft_save (SortieDraft *self, const char *path, GError **error);

const SortieRules *sortie_draft_get_rules (SortieDraft *self);

/* Empty if it has none. Naming is not a step for undo. */
const char *sortie_draft_get_name (SortieDraft *self);
void sortie_draft_set_name (SortieDraft *self, const char *name);

/* Its cards */

/* A live list of SortieDraftCard, which the draft owns: the built-in ones, then its own. */
GListModel *sortie_draft_get_cards (SortieDraft *self, const SortieKind *kind);
SortieDraftCard *sortie_draft_find (SortieDraft *self, const SortieKind *kind, const char *id);

/* The fields that a card of @kind has in this game: id, name, origin, text, and then its own. For
 * those of a record, use sortie_form_of() and sortie_form_select(). */
SortieForm sortie_draft_get_form (SortieDraft *self, const SortieKind *kind);

/* A new card, with a first value in each required field. Its id is made from @name, and follows
 * the name until the id is set or the draft is closed. */
SortieDraftCard *sortie_draft_add (SortieDraft *self, const SortieKind *kind, const char *name);
SortieDraftCard *sortie_draft_copy (SortieDraft *self, SortieDraftCard *card, const char *name);

/* Removes an own card, or takes an overridden one back to its built-in values. */
void sortie_draft_remove (SortieDraft *self, SortieDraftCard *card);

/* Drops whatever a file brought that the format has no place for. */
void sortie_draft_remove_strays (SortieDraft *self);

/* Undo */

/* The edits between these are one step, and are signalled at its end. Groups can be nested. */
void sortie_draft_begin_group (SortieDraft *self);
void sortie_draft_end_group (SortieDraft *self);

/* Successive changes to one text or number are one step, until this or any other edit. */
void sortie_draft_end_typing (SortieDraft *self);

gboolean sortie_draft_can_undo (SortieDraft *self);
gboolean sortie_draft_can_redo (SortieDraft *self);

/* Each returns the first card that the step changed, or NULL if there is no step or card. */
SortieDraftCard *sortie_draft_undo (SortieDraft *self);
SortieDraftCard *sortie_draft_redo (SortieDraft *self);

/* Faults and content. All are up to date when asked for, and last until the next edit. */

/* Of SortieDraftFault. What the rules object to is listed once all fields can be read. */
const GPtrArray *sortie_draft_get_faults (SortieDraft *self);

/* The built-in cards with the draft's laid over them, or NULL if there is a fault. Take a
 * reference to keep it. */
SortieContent *sortie_draft_get_content (SortieDraft *self);

/* One card
 *
 * A path names a field, with slashes between its parts. An item of a list is its number, from 0:
 * "hits", "sites/center", "numbers/1", "level/2/okay/air", "reward/effect/0/kind". A list of plain
 * values can also be got and set whole, with spaces between, as a set of flags always is. */

SortieDraft *sortie_draft_card_get_draft (SortieDraftCard *self);
const SortieKind *sortie_draft_card_get_kind (SortieDraftCard *self);
SortieDraftState sortie_draft_card_get_state (SortieDraftCard *self);
const char *sortie_draft_card_get_id (SortieDraftCard *self);

/* For display: translated if it is the built-in name, and the id if there is no name. */
const char *sortie_draft_card_get_name (SortieDraftCard *self);

/* The field at @path, which may end in an item's number; NULL if the card has none. */
const SortieField *sortie_draft_card_find_field (SortieDraftCard *self, const char *path);

/* The text of a value, or NULL if it is left out. */
char *sortie_draft_card_get (SortieDraftCard *self, const char *path);

/* Any text is kept; NULL or "" leaves the value, or a whole record or list, out. Records and items
 * on the way are made as needed. A built-in card becomes overridden, and is built-in again when
 * all its values are.
 *
 * Only an own card's "id" can be set. It is made valid and unique, and whatever names the card
 * follows it. */
void sortie_draft_card_set (SortieDraftCard *self, const char *path, const char *text);
void sortie_draft_card_set_int (SortieDraftCard *self, const char *path, int number);

/* How many items a list has; for a single value or record, 1 if it is given. */
int sortie_draft_card_count (SortieDraftCard *self, const char *path);

/* Appends an item with first values to the list at @path, and returns its number. It also makes a
 * single record that was left out. */
int sortie_draft_card_add_item (SortieDraftCard *self, const char *path);
void sortie_draft_card_remove_item (SortieDraftCard *self, const char *path, int index);
void sortie_draft_card_move_item (SortieDraftCard *self, const char *path, int from, int to);

/* The message of the first fault at or below @path, or of any of the card's if @path is NULL. */
const char *sortie_draft_card_get_fault (SortieDraftCard *self, const char *path);

/* The card as the game would read it, even while other cards have faults. NULL if a field of it,
 * or of a card that it names, cannot be read. It lasts until the next edit, or as long as a
 * reference to *@content (may be NULL). */
const SortieCard *sortie_draft_card_read (SortieDraftCard *self, SortieContent **content);

G_END_DECLS
