/* The table is all that a rule knows of the world: it answers questions, throws dice, draws cards
 * and hears events. Who sits behind it (a person, a computer, a journal) is up to its hooks. */
#pragma once

#include "core/bag.h"
#include "core/event.h"
#include "core/game.h"
#include "core/question.h"
#include "core/random.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_PICK_LOT,  /* a tie that the rules settle at random */
  SORTIE_PICK_DRAW, /* a card or counter from a bag */
} SortiePick;

typedef struct
{
  /* One of the question's legal actions. There may be only one if it is secret. */
  const SortieAction *(*answer) (SortieTable *table, const SortieQuestion *question);
  void (*throw_dice) (SortieTable *table, SortieRoll *roll);
  int (*pick) (SortieTable *table, SortiePick pick, const SortieRef *candidates, int n_candidates);
  void (*hear) (SortieTable *table, const SortieEvent *event); /* may be NULL */
} SortieTableHooks;

/* What a player who draws by hand must be told. Either may be left out. */
typedef struct
{
  const SortieKind *face; /* of a counter: the kind of card on the side that counts */
  SortieRef object;       /* the area or enemy that it is drawn for */
} SortieDrawPurpose;

/* Sets @action to what the player would answer to @question, which lists no actions yet. It must be
 * legal. Returns FALSE if he has to see them. */
typedef gboolean (*SortieForeseeFunc) (const SortieGame *game,
                                       const SortieQuestion *question,
                                       SortieAction *action);

struct _SortieTable
{
  const SortieTableHooks *hooks;
  SortieGame *game;
  SortieForeseeFunc foresee; /* may be NULL */
  SortieDrawPurpose purpose; /* of the draw under way */
  SortieQuestion question;
};

void sortie_table_init (SortieTable *table,
                        const SortieTableHooks *hooks,
                        SortieGame *game,
                        gboolean lists_refusals);

/* Starts a question. Offer its actions, then call sortie_table_ask(). */
SortieQuestion *
sortie_table_pose (SortieTable *table, int kind, SortieRef subject, SortieRef object);

/* For a question that has been posed and is long to list: whether its answer is known without. */
static inline gboolean
sortie_table_foresee (const SortieTable *table, SortieAction *action)
{
  return table->foresee != NULL && table->foresee (table->game, &table->question, action);
}

/* The chosen action. If only one is legal, nobody is asked. */
SortieAction sortie_table_ask (SortieTable *table);

/* Throws and settles @roll, tells of it, and returns the enum value of its outcome. */
int sortie_table_roll (SortieTable *table, SortieRoll *roll);

/* One of @candidates, at random. */
SortieRef sortie_table_lot (SortieTable *table, const SortieRef *candidates, int n_candidates);

/* Takes a card out of @bag; NULL if it is empty. */
gconstpointer sortie_table_draw (SortieTable *table, SortieBag *bag);
gconstpointer sortie_table_draw_for (SortieTable *table, SortieBag *bag, SortieDrawPurpose purpose);

/* Tells of an event of @event_kind, with its other members spelled out after that. */
#define SORTIE_TELL(table, event_kind, ...)                                                        \
  ((table)->hooks->hear == NULL                                                                    \
       ? (void)0                                                                                   \
       : (table)->hooks->hear (                                                                    \
           (table), &(SortieEvent){ sortie_ref_word ((table)->game->rules->events, (event_kind)),  \
                                    __VA_ARGS__ }))

/* A computer player: one of the question's legal actions. @random is its own, never the dice. */
typedef const SortieAction *(*SortiePlayerFunc) (const SortieGame *game,
                                                 const SortieQuestion *question,
                                                 SortieRandom *random);

/**
 * SortieQuickTable:
 *
 * A table that answers at once from a computer player, and keeps no record. With the same seed
 * and answers it plays the same game as a SortieMatch. It is too big for a small stack.
 */
typedef struct
{
  SortieTable table;
  SortiePlayerFunc player;
  SortieRandom dice;
  SortieRandom whims; /* the player's */
} SortieQuickTable;

void sortie_quick_table_init (SortieQuickTable *quick,
                              SortieGame *game,
                              SortiePlayerFunc player,
                              guint64 seed);

/* Sets the table up, and plays @game from where it stands to its end. */
void sortie_quick_table_play (SortieQuickTable *quick,
                              SortieGame *game,
                              SortiePlayerFunc player,
                              guint64 seed);

G_END_DECLS
