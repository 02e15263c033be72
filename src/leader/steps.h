/* The steps of the Leader games, in the order of play. Their ids stand in saves, and never change.
 * Each game has its own table of the rules that carry them out. */
#pragma once

#include "leader/ledger.h"

G_BEGIN_DECLS

typedef enum
{
  /* Set-up */
  SORTIE_STEP_SQUADRON,
  SORTIE_STEP_DRAFT,
  SORTIE_STEP_CONTROLLER,
  SORTIE_STEP_APPOINT,
  SORTIE_STEP_OUTFIT,

  /* A day */
  SORTIE_STEP_DAY,
  SORTIE_STEP_ZAMPOLIT,
  SORTIE_STEP_CHOOSE_TARGET,
  SORTIE_STEP_CHOOSE_SECONDARY,
  SORTIE_STEP_TURNOVER, /* to a side */
  SORTIE_STEP_REVEAL,
  SORTIE_STEP_NEXT_MISSION, /* of a side, with an order */
  SORTIE_STEP_MISSION,

  /* A mission */
  SORTIE_STEP_FLIGHT,
  SORTIE_STEP_PULL_RANK, /* comes before the flight is chosen */
  SORTIE_STEP_TAKE_OFF,
  SORTIE_STEP_DRAW_EVENT,
  SORTIE_STEP_ABORT,
  SORTIE_STEP_PLACE,
  SORTIE_STEP_SCRAMBLE_BANDITS,
  SORTIE_STEP_ARRANGE, /* the enemies after that many */
  SORTIE_STEP_PLOYS,   /* 1 for the defender's */
  SORTIE_STEP_TACTIC,
  SORTIE_STEP_PINCER,
  SORTIE_STEP_LONG_SHOTS,
  SORTIE_STEP_PRESS_ON,
  SORTIE_STEP_JAM,

  /* Each turn over the target */
  SORTIE_STEP_TURN,
  SORTIE_STEP_DIVE,
  SORTIE_STEP_OPEN_ATTACKS,
  SORTIE_STEP_ATTACK,
  SORTIE_STEP_OPEN_ENEMY_ATTACKS,
  SORTIE_STEP_ENEMY_ATTACK,
  SORTIE_STEP_OPEN_MOVES,
  SORTIE_STEP_MOVE,
  SORTIE_STEP_MOVE_BANDITS,
  SORTIE_STEP_ENGAGE,
  SORTIE_STEP_INTERCEPT,
  SORTIE_STEP_POUNCE,
  SORTIE_STEP_DIRECT,
  SORTIE_STEP_END_TURN,

  /* The way home */
  SORTIE_STEP_HOME_BOUND,
  SORTIE_STEP_RESCUE,
  SORTIE_STEP_OUTCOME,
  SORTIE_STEP_BONUS_PILOT,
  SORTIE_STEP_PHOTOS,
  SORTIE_STEP_WEAR_AND_STRESS,
  SORTIE_STEP_EXPERIENCE,
  SORTIE_STEP_ACE,
  SORTIE_STEP_CLOSE_MISSION,

  /* The night */
  SORTIE_STEP_RECOVER,
  SORTIE_STEP_REST,
  SORTIE_STEP_SETTLE,
  SORTIE_STEP_SACK,
  SORTIE_STEP_PROMOTE,
  SORTIE_STEP_WRITE_OFF,
  SORTIE_STEP_REINFORCE,
  SORTIE_STEP_REPAIR,
  SORTIE_STEP_PUSH,
  SORTIE_STEP_END_DAY,

  /* One effect of a card, at any time: the card, the list word and the index */
  SORTIE_STEP_DEED,
} SortieStepKind;
extern const SortieKind sortie_steps;

#define SORTIE_N_STEPS (SORTIE_STEP_DEED + 1)

typedef void SortieRule (SortieGame *game, const SortieStep *step, SortieTable *table);

/* Those that the games play alike. */
SortieRule sortie_step_squadron;      /* setup.c */
SortieRule sortie_step_draft;         /* options.c */
SortieRule sortie_step_choose_target; /* day.c */
SortieRule sortie_step_choose_secondary;
SortieRule sortie_step_abort; /* outing.c */
SortieRule sortie_step_place;
SortieRule sortie_step_open_enemy_attacks; /* turn.c */
SortieRule sortie_step_appoint;            /* officers.c */
SortieRule sortie_step_rescue;             /* rescue.c */
SortieRule sortie_step_deed;               /* deeds.c */

/* Queues a step whose subject is a word. */
static inline void
sortie_game_queue_word (SortieGame *game,
                        SortieStepKind kind,
                        const SortieKind *vocabulary,
                        int value)
{
  sortie_game_queue_about (game, (int)kind, sortie_ref_word (vocabulary, value), SORTIE_NOTHING, 0);
}

G_END_DECLS
