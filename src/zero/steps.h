/* The rule for each step of Zero Leader. */
#pragma once

#include "leader/rules.h"
#include "zero/charts.h"

G_BEGIN_DECLS

extern const SortieStepRule sortie_zero_step_rules[SORTIE_N_STEPS];

/* setup.c */
SortieRule sortie_zero_step_outfit;

/* day.c */
SortieRule sortie_zero_step_day;
SortieRule sortie_zero_step_end_day;

/* mission.c */
SortieRule sortie_zero_step_mission;
SortieRule sortie_zero_step_take_off;
SortieRule sortie_zero_step_scramble_bandits;
SortieRule sortie_zero_step_home_bound;
SortieRule sortie_zero_step_close_mission;

/* options.c */
SortieRule sortie_zero_step_pull_rank;

/* flight.c */
SortieRule sortie_zero_step_flight;

/* deeds.c */
SortieRule sortie_zero_step_draw_event;

/* turn.c */
SortieRule sortie_zero_step_turn;
SortieRule sortie_zero_step_dive;
SortieRule sortie_zero_step_open_attacks;
SortieRule sortie_zero_step_open_moves;
SortieRule sortie_zero_step_end_turn;

/* attack.c */
SortieRule sortie_zero_step_attack;

/* enemy-fire.c */
SortieRule sortie_zero_step_enemy_attack;

/* movement.c */
SortieRule sortie_zero_step_move;
SortieRule sortie_zero_step_move_bandits;

/* engagement.c */
SortieRule sortie_zero_step_engage;
SortieRule sortie_zero_step_intercept;
SortieRule sortie_zero_step_pounce;

/* debriefing.c */
SortieRule sortie_zero_step_outcome;
SortieRule sortie_zero_step_bonus_pilot;
SortieRule sortie_zero_step_photos;
SortieRule sortie_zero_step_wear_and_stress;
SortieRule sortie_zero_step_rest;

/* experience.c */
SortieRule sortie_zero_step_experience;
SortieRule sortie_zero_step_ace;

/* duel.c */
SortieRule sortie_zero_step_turnover;
SortieRule sortie_zero_step_reveal;
SortieRule sortie_zero_step_next_mission;
SortieRule sortie_zero_step_rescue;

/* ploys.c */
SortieRule sortie_zero_step_ploys;

/* defender.c */
SortieRule sortie_zero_step_arrange;
SortieRule sortie_zero_step_direct;

/* hangar.c */
SortieRule sortie_zero_step_reinforce;
SortieRule sortie_zero_step_repair;
SortieRule sortie_zero_step_push;

G_END_DECLS
