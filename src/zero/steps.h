/* The steps of Zero Leader, in the order of play. Their ids stand in saves, and never change. */
#pragma once

#include "leader/ledger.h"
#include "zero/charts.h"

G_BEGIN_DECLS

typedef enum
{
  /* Set-up */
  SORTIE_STEP_SQUADRON,
  SORTIE_STEP_OUTFIT,

  /* A day */
  SORTIE_STEP_DAY,
  SORTIE_STEP_CHOOSE_TARGET,
  SORTIE_STEP_CHOOSE_SECONDARY,
  SORTIE_STEP_MISSION,

  /* A mission */
  SORTIE_STEP_FLIGHT,
  SORTIE_STEP_TAKE_OFF,
  SORTIE_STEP_DRAW_EVENT,
  SORTIE_STEP_ABORT,
  SORTIE_STEP_PLACE,
  SORTIE_STEP_SCRAMBLE_BANDITS,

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
  SORTIE_STEP_END_TURN,

  /* The way home */
  SORTIE_STEP_HOME_BOUND,
  SORTIE_STEP_OUTCOME,
  SORTIE_STEP_BONUS_PILOT,
  SORTIE_STEP_PHOTOS,
  SORTIE_STEP_WEAR_AND_STRESS,
  SORTIE_STEP_REST,
  SORTIE_STEP_EXPERIENCE,
  SORTIE_STEP_ACE,
  SORTIE_STEP_CLOSE_MISSION,

  /* The night */
  SORTIE_STEP_REINFORCE,
  SORTIE_STEP_REPAIR,
  SORTIE_STEP_PUSH,
  SORTIE_STEP_END_DAY,

  /* One effect of a card, at any time: the card, the list word and the index */
  SORTIE_STEP_DEED,
} SortieZeroStep;

extern const SortieKind sortie_zero_steps;
extern const SortieStepRule sortie_zero_step_rules[];

typedef void SortieZeroStepFunc (SortieGame *game, const SortieStep *step, SortieTable *table);

/* setup.c */
SortieZeroStepFunc sortie_zero_step_squadron;
SortieZeroStepFunc sortie_zero_step_outfit;

/* day.c */
SortieZeroStepFunc sortie_zero_step_day;
SortieZeroStepFunc sortie_zero_step_choose_target;
SortieZeroStepFunc sortie_zero_step_choose_secondary;
SortieZeroStepFunc sortie_zero_step_end_day;

/* mission.c */
SortieZeroStepFunc sortie_zero_step_mission;
SortieZeroStepFunc sortie_zero_step_take_off;
SortieZeroStepFunc sortie_zero_step_abort;
SortieZeroStepFunc sortie_zero_step_place;
SortieZeroStepFunc sortie_zero_step_home_bound;
SortieZeroStepFunc sortie_zero_step_close_mission;

/* flight.c */
SortieZeroStepFunc sortie_zero_step_flight;

/* deeds.c */
SortieZeroStepFunc sortie_zero_step_draw_event;
SortieZeroStepFunc sortie_zero_step_deed;

/* defenses.c */
SortieZeroStepFunc sortie_zero_step_scramble_bandits;

/* turn.c */
SortieZeroStepFunc sortie_zero_step_turn;
SortieZeroStepFunc sortie_zero_step_dive;
SortieZeroStepFunc sortie_zero_step_open_attacks;
SortieZeroStepFunc sortie_zero_step_open_enemy_attacks;
SortieZeroStepFunc sortie_zero_step_open_moves;
SortieZeroStepFunc sortie_zero_step_end_turn;

/* attack.c */
SortieZeroStepFunc sortie_zero_step_attack;

/* enemy-fire.c */
SortieZeroStepFunc sortie_zero_step_enemy_attack;

/* movement.c */
SortieZeroStepFunc sortie_zero_step_move;
SortieZeroStepFunc sortie_zero_step_move_bandits;

/* engagement.c */
SortieZeroStepFunc sortie_zero_step_engage;
SortieZeroStepFunc sortie_zero_step_intercept;

/* debriefing.c */
SortieZeroStepFunc sortie_zero_step_outcome;
SortieZeroStepFunc sortie_zero_step_bonus_pilot;
SortieZeroStepFunc sortie_zero_step_photos;
SortieZeroStepFunc sortie_zero_step_wear_and_stress;
SortieZeroStepFunc sortie_zero_step_rest;

/* experience.c */
SortieZeroStepFunc sortie_zero_step_experience;
SortieZeroStepFunc sortie_zero_step_ace;

/* hangar.c */
SortieZeroStepFunc sortie_zero_step_reinforce;
SortieZeroStepFunc sortie_zero_step_repair;
SortieZeroStepFunc sortie_zero_step_push;

G_END_DECLS
