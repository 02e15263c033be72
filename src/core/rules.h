#pragma once

#include "core/content.h"

G_BEGIN_DECLS

typedef struct _SortieGame SortieGame;
typedef struct _SortieTable SortieTable;
typedef struct _SortieSeatRules SortieSeatRules;

/* Which rule runs next, and about what. */
typedef struct
{
  SortieRef kind; /* a word of the rules' steps */
  SortieRef subject;
  SortieRef object;
  int number;
} SortieStep;

/* A step asks and rolls through @table, allocates nothing, and may be left at any question. */
typedef void (*SortieStepFunc) (SortieGame *game, const SortieStep *step, SortieTable *table);

typedef struct
{
  SortieStepFunc run;
  gboolean opens_chapter; /* a day or mission starts here, and the history keeps the position */
} SortieStepRule;

/* How a game stands, for lists and simulations. */
typedef struct
{
  int day;
  int n_days;
  int vp;
  int missions;
  int targets_destroyed;
} SortieScore;

/* A member of a card's struct, at any depth. Its size tells a list from its first item. */
typedef struct
{
  gconstpointer start;
  gsize size;
} SortieSpan;

/* @message is a translated sentence. @member is all zero if no one field is at fault. */
typedef void (*SortieFaultFunc) (const SortieCard *card,
                                 SortieSpan member,
                                 const char *message,
                                 gpointer user_data);

/**
 * SortieRules:
 *
 * One game, as the rest of the program knows it.
 */
typedef struct
{
  const char *id;
  const char *title;
  guint mark; /* one bit, by which the words and fields that games share say who has them */

  /* Both end with NULL. Together they hold every term that a save can name. */
  const SortieKind *const *card_kinds;
  const SortieKind *const *vocabularies;

  const SortieKind *scenarios; /* the kind of card that a game is started from */
  const SortieKind *lengths;
  const SortieKind *options; /* the optional rules; may be NULL */
  const SortieKind *seats;
  const SortieKind *results;
  const SortieKind *contest_results; /* in their place where several seats take part; may be NULL */
  const SortieKind *questions;
  const SortieKind *verbs;
  const SortieKind *reasons;
  const SortieKind *events;
  const SortieKind *rolls;
  const SortieKind *steps;
  const SortieStepRule *step_rules; /* indexed like the steps */

  /* Reports whatever would keep these cards from being played to the end. */
  void (*check_content) (SortieContent *content, SortieFaultFunc func, gpointer user_data);

  /* Whether a game of the scenario in user_data could use the card. */
  SortieCardFilter uses_card;

  /* Whether such a card is only a part of another scenario. May be NULL. */
  gboolean (*is_part) (const SortieCard *scenario);

  gboolean (*has_length) (const SortieCard *scenario, int length);
  gboolean (*has_option) (const SortieCard *scenario, int option);

  /* What an optional rule costs at set-up; negative if it pays. */
  int (*price_option) (const SortieContent *content, int length, int option);

  /* Adds the game's pieces, all empty. */
  void (*build) (SortieGame *game);

  /* Lays out the scenario and queues the first steps. */
  void (*begin) (SortieGame *game, const SortieCard *scenario, int length);

  /* The id of an invariant that the position breaks between steps, or NULL. It is safe on any
   * position whose fields are within their ranges. */
  const char *(*find_flaw) (const SortieGame *game);

  SortieScore (*get_score) (const SortieGame *game);

  /* Whether a question of this kind is for its own seat's eyes only. May be NULL. */
  gboolean (*is_secret) (const SortieGame *game, int question);

  /* See core/view.h. NULL for a game that never has a second seat. */
  const SortieSeatRules *seat_rules;
} SortieRules;

/* Whether the game has the word or field with that `only`. */
static inline gboolean
sortie_rules_have (const SortieRules *rules, guint only)
{
  return only == 0 || (only & rules->mark) != 0;
}

/* Whether @scenario can be played with the optional rule @option. */
gboolean
sortie_rules_offer_option (const SortieRules *rules, const SortieCard *scenario, int option);

/* The card kind or vocabulary with @id, or NULL. */
const SortieKind *sortie_rules_find_kind (const SortieRules *rules, const char *id);

G_END_DECLS
