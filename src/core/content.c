#include "core/content.h"

#include "core/derived.h"

typedef struct
{
  const SortieKind *kind;
  GPtrArray *cards;
  GHashTable *places; /* id → index in cards */
} Shelf;

typedef struct _Derived
{
  SortieDeriveFunc func;
  gconstpointer key;
  gpointer table;
  struct _Derived *next;
} Derived;

struct _SortieContent
{
  GArray *shelves;
  GPtrArray *owned_cards;
  GStringChunk *texts;
  SortieContent *whole; /* owns the cards of a subset */
  Derived *derived;     /* only ever added to, at the front */
};

static void
clear_shelf (gpointer data)
{
  Shelf *shelf = data;

  g_ptr_array_unref (shelf->cards);
  g_hash_table_unref (shelf->places);
}

static Shelf *
find_shelf (const SortieContent *content, const SortieKind *kind)
{
  for (guint i = 0; i < content->shelves->len; i++)
    if (g_array_index (content->shelves, Shelf, i).kind == kind)
      return &g_array_index (content->shelves, Shelf, i);

  return NULL;
}

static void
shelve (SortieContent *content, SortieCard *card)
{
  Shelf *shelf = find_shelf (content, card->term.kind);
  gpointer place;

  if (shelf == NULL)
    {
      Shelf added = {
        card->term.kind,
        g_ptr_array_new (),
        g_hash_table_new (g_str_hash, g_str_equal),
      };

      g_array_append_val (content->shelves, added);
      shelf = &g_array_index (content->shelves, Shelf, content->shelves->len - 1);
    }

  if (g_hash_table_lookup_extended (shelf->places, card->term.id, NULL, &place))
    {
      shelf->cards->pdata[GPOINTER_TO_UINT (place)] = card;
      return;
    }

  g_hash_table_insert (shelf->places, (gpointer)card->term.id,
                       GUINT_TO_POINTER (shelf->cards->len));
  g_ptr_array_add (shelf->cards, card);
}

SortieContent *
sortie_content_new (void)
{
  SortieContent *content = g_atomic_rc_box_new0 (SortieContent);

  content->shelves = g_array_new (FALSE, FALSE, sizeof (Shelf));
  g_array_set_clear_func (content->shelves, clear_shelf);
  content->owned_cards = g_ptr_array_new_with_free_func (g_free);
  content->texts = g_string_chunk_new (4096);

  return content;
}

SortieContent *
sortie_content_ref (SortieContent *content)
{
  return g_atomic_rc_box_acquire (content);
}

static void
clear_content (gpointer data)
{
  SortieContent *content = data;

  for (Derived *derived = content->derived, *next; derived != NULL; derived = next)
    {
      next = derived->next;
      g_free (derived->table);
      g_free (derived);
    }

  g_array_unref (content->shelves);
  g_ptr_array_unref (content->owned_cards);
  g_string_chunk_free (content->texts);
  g_clear_pointer (&content->whole, sortie_content_unref);
}

void
sortie_content_unref (SortieContent *content)
{
  g_atomic_rc_box_release_full (content, clear_content);
}

SortieCard *
sortie_content_add (SortieContent *content, const SortieKind *kind, const char *id)
{
  SortieCard *card = g_malloc0 (kind->layout->size);

  card->term.kind = kind;
  card->term.id = sortie_content_keep_text (content, id);
  g_ptr_array_add (content->owned_cards, card);
  shelve (content, card);

  return card;
}

void
sortie_content_borrow (SortieContent *content, const SortieCard *card)
{
  shelve (content, (SortieCard *)card);
}

const char *
sortie_content_keep_text (SortieContent *content, const char *text)
{
  return g_string_chunk_insert_const (content->texts, text);
}

static void
keep_with_references (const SortieCard *card, gpointer kept)
{
  if (g_hash_table_add (kept, (gpointer)card))
    sortie_layout_foreach_card (card->term.kind->layout, card, keep_with_references, kept);
}

SortieContent *
sortie_content_new_subset (SortieContent *whole, SortieCardFilter filter, gconstpointer user_data)
{
  SortieContent *subset = sortie_content_new ();
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  subset->whole = sortie_content_ref (whole);

  for (guint i = 0; i < whole->shelves->len; i++)
    g_ptr_array_extend (all, g_array_index (whole->shelves, Shelf, i).cards, NULL, NULL);

  for (guint i = 0; i < all->len; i++)
    if (filter (all->pdata[i], user_data))
      keep_with_references (all->pdata[i], kept);

  for (guint i = 0; i < all->len; i++)
    if (g_hash_table_contains (kept, all->pdata[i]))
      shelve (subset, all->pdata[i]);

  return subset;
}

gconstpointer
sortie_content_find (const SortieContent *content, const SortieKind *kind, const char *id)
{
  const Shelf *shelf = find_shelf (content, kind);
  gpointer place;

  if (shelf == NULL || !g_hash_table_lookup_extended (shelf->places, id, NULL, &place))
    return NULL;

  return shelf->cards->pdata[GPOINTER_TO_UINT (place)];
}

SortieCardList
sortie_content_list (const SortieContent *content, const SortieKind *kind)
{
  const Shelf *shelf = find_shelf (content, kind);

  if (shelf == NULL)
    return (SortieCardList){ NULL, 0 };

  return (SortieCardList){ (const gconstpointer *)shelf->cards->pdata, (int)shelf->cards->len };
}

static gconstpointer
find_derived (SortieContent *content, SortieDeriveFunc func, gconstpointer key)
{
  for (Derived *derived = g_atomic_pointer_get (&content->derived); derived != NULL;
       derived = derived->next)
    if (derived->func == func && derived->key == key)
      return derived->table;

  return NULL;
}

/* One table may be made from another, so the lock is recursive. */
G_GNUC_NO_INLINE static gconstpointer
add_derived (SortieContent *content,
             SortieDeriveFunc func,
             gconstpointer key,
             gconstpointer user_data)
{
  static GRecMutex mutex;
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&mutex);

  if (find_derived (content, func, key) == NULL)
    {
      Derived added = { func, key, func (user_data) };

      added.next = content->derived;
      g_atomic_pointer_set (&content->derived, g_memdup2 (&added, sizeof added));
    }

  return find_derived (content, func, key);
}

gconstpointer
sortie_content_derive (SortieContent *content,
                       SortieDeriveFunc func,
                       gconstpointer key,
                       gconstpointer user_data)
{
  gconstpointer table = find_derived (content, func, key);

  return table != NULL ? table : add_derived (content, func, key, user_data);
}
