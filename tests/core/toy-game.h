/* The smallest game that uses all of the core. Each of its three days, the player adds up to three
 * coins to a stake, and then rolls for them, draws a card, or passes. */
#pragma once

#include "core/match.h"

typedef enum
{
  TOY_QUESTION_STAKE,
  TOY_QUESTION_PLAY,
  TOY_QUESTION_LUCK,
} ToyQuestion;

#define TOY_TYPE_PURSE (toy_purse_get_type ())
G_DECLARE_FINAL_TYPE (ToyPurse, toy_purse, TOY, PURSE, SortiePiece)

struct _ToyPurse
{
  SortiePiece parent_instance;

  int day;
  int stake;
  int coins;
  SortieBag deck;
};

SortieGame *toy_game_new (void);

static inline const ToyPurse *
toy_purse_of (const SortieMatch *match)
{
  return sortie_match_get_game (match)->root;
}
