/* Everything that has an id: the fixed words of a game, and its cards. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SORTIE_MAX_ID_LENGTH 48

typedef struct _SortieKind SortieKind;
typedef struct _SortieLayout SortieLayout;

typedef struct
{
  const SortieKind *kind;
  const char *id;
  const char *name; /* untranslated; NULL where report/ finds the words */
  guint only;       /* of a card, or a word that not all games have: the marks of its rules */
} SortieTerm;

/**
 * SortieKind:
 *
 * A kind of term. A vocabulary has fixed @terms, indexed by a C enum; a kind of card has the
 * @layout of its struct instead.
 */
struct _SortieKind
{
  const char *id;
  const SortieTerm *terms;
  int n_terms;
  const SortieLayout *layout;
};

/* Defines the vocabulary @variable from entries `[VALUE] = { &variable, "id", NC_("kind-id",
 * "Name") }`. */
#define SORTIE_DEFINE_VOCABULARY(variable, kind_id, ...)                                           \
  static const SortieTerm variable##_terms[] = { __VA_ARGS__ };                                    \
  const SortieKind variable = { kind_id, variable##_terms, G_N_ELEMENTS (variable##_terms), NULL }

typedef enum
{
  SORTIE_ORIGIN_USER,
  SORTIE_ORIGIN_SORTIE,
  SORTIE_ORIGIN_RULEBOOK,
} SortieOrigin;

extern const SortieKind sortie_origins;

/**
 * SortieCard:
 *
 * The first member of every card, counter and chart. Cards never change once they are loaded.
 */
typedef struct
{
  SortieTerm term;
  const char *text; /* untranslated flavor or history; may be NULL */
  SortieOrigin origin;
  gboolean built_in; /* only built-in text is looked up in the translations */
  const char *file;  /* where it was read, for messages */
  int line;
} SortieCard;

/**
 * SortieRef:
 *
 * Names a thing in a question, action, step or event. Counters that share a card are told apart
 * by @number, from 1; it is 0 for everything else. All zero means nothing.
 */
typedef struct
{
  const SortieTerm *term;
  int number;
} SortieRef;

#define SORTIE_NOTHING ((SortieRef){ NULL, 0 })

static inline SortieRef
sortie_ref_card (gconstpointer card)
{
  return (SortieRef){ card, 0 };
}

static inline SortieRef
sortie_ref_word (const SortieKind *vocabulary, int value)
{
  return (SortieRef){ &vocabulary->terms[value], 0 };
}

static inline gboolean
sortie_ref_is (SortieRef ref, const SortieKind *kind)
{
  return ref.term != NULL && ref.term->kind == kind;
}

static inline gboolean
sortie_ref_equal (SortieRef a, SortieRef b)
{
  return a.term == b.term && a.number == b.number;
}

/* The enum value of a word. */
static inline int
sortie_ref_get_value (SortieRef ref)
{
  return (int)(ref.term - ref.term->kind->terms);
}

/* The card that @ref names, or NULL if it is not of @kind. */
static inline gconstpointer
sortie_ref_get_card (SortieRef ref, const SortieKind *kind)
{
  return sortie_ref_is (ref, kind) ? ref.term : NULL;
}

typedef struct
{
  char text[SORTIE_MAX_ID_LENGTH + 16];
} SortieRefId;

/* "tokaji" or "north"; a numbered counter is "site-3". Empty for nothing. */
SortieRefId sortie_ref_get_id (SortieRef ref);

/* The enum value of the word @id, or -1. */
int sortie_kind_find_word (const SortieKind *vocabulary, const char *id);

/* Lists of cards are `const SomeCard *cards[]`; these take any of them. */
int sortie_cards_index (gconstpointer cards, int n_cards, gconstpointer card);
int sortie_cards_count (gconstpointer cards, int n_cards, gconstpointer card);

/* Removes the first copy of @card, if there is one. */
void sortie_cards_remove (gpointer cards, int *n_cards, gconstpointer card);

static inline gboolean
sortie_cards_contain (gconstpointer cards, int n_cards, gconstpointer card)
{
  return sortie_cards_index (cards, n_cards, card) >= 0;
}

G_END_DECLS
