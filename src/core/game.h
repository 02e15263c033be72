#pragma once

#include "core/piece.h"
#include "core/rules.h"

G_BEGIN_DECLS

#define SORTIE_MAX_STEPS 64
#define SORTIE_MAX_OPTIONS 32

#define SORTIE_TYPE_GAME (sortie_game_get_type ())

/**
 * SortieGame:
 *
 * One position of any game: its pieces, and the steps still to run.
 */
G_DECLARE_FINAL_TYPE (SortieGame, sortie_game, SORTIE, GAME, SortiePiece)

typedef struct
{
  const char *name; /* stable, for saves; pieces of one name are filled from the first on */
  SortiePiece *piece;
} SortieSlot;

struct _SortieGame
{
  SortiePiece parent_instance;

  const SortieRules *rules;
  SortieContent *content; /* the cards that this scenario can use, and no others */
  GArray *slots;          /* of SortieSlot; the first is the game itself */
  gpointer root;          /* the piece from which the rules reach the others */
  gsize serial;           /* its own for good, unlike its address */
  int n_older_steps;      /* while a step runs: how many were pending before it */

  const SortieCard *scenario;
  SortieRef length;
  SortieRef options[SORTIE_MAX_OPTIONS];
  int n_options;
  SortieRef result;                   /* nothing until the game is over */
  SortieStep steps[SORTIE_MAX_STEPS]; /* a stack: the last runs next */
  int n_steps;
};

/* A game of @scenario before its first step. It keeps only the part of @content that it can use.
 * @options has the bit 1 << value for each optional rule, which the rules must offer. */
SortieGame *sortie_game_new (const SortieRules *rules,
                             SortieContent *content,
                             const SortieCard *scenario,
                             int length,
                             guint options);

/* All pieces empty, to read or copy a position into. */
SortieGame *sortie_game_new_blank (const SortieRules *rules, SortieContent *content);

SortieGame *sortie_game_duplicate (const SortieGame *game);

/* For the rules' build(). Takes over the reference to @piece, and returns it. */
gpointer sortie_game_add_piece (SortieGame *game, const char *name, gpointer piece);

/* Positions pass only between games of the same content. None of these three emits a signal. */
void sortie_game_copy (SortieGame *game, const SortieGame *from);
GBytes *sortie_game_store (const SortieGame *game);
void sortie_game_restore (SortieGame *game, GBytes *position);

/* sortie_game_restore(), and then the signals for what differs. */
void sortie_game_sync (SortieGame *game, GBytes *position);

/* The id of a range or invariant that the position breaks, or NULL. */
const char *sortie_game_find_flaw (const SortieGame *game);

static inline gboolean
sortie_game_is_over (const SortieGame *game)
{
  return game->result.term != NULL;
}

/* Whether more than one seat takes part. */
gboolean sortie_game_has_seats (const SortieGame *game);

/* The vocabulary of its possible results. */
const SortieKind *sortie_game_get_results (const SortieGame *game);

gboolean sortie_game_has_option (const SortieGame *game, int option);

/* Whether a day or mission starts with the next step. */
gboolean sortie_game_is_at_chapter (const SortieGame *game);

void sortie_game_run_step (SortieGame *game, SortieTable *table);

/* For steps. What one step queues runs in that order, before anything that was already pending. */
void sortie_game_queue (SortieGame *game, int kind);
void sortie_game_queue_about (
    SortieGame *game, int kind, SortieRef subject, SortieRef object, int number);

/* Queues @step once more, for a choice that is made in several answers. */
void sortie_game_repeat (SortieGame *game, const SortieStep *step);

/* Drops what the running step has queued, and every pending step before the next of @kind. */
void sortie_game_skip_to (SortieGame *game, int kind);

void sortie_game_end (SortieGame *game, int result);

G_END_DECLS
