/* The rule for each step of Fulcrum Leader. */
#pragma once

#include "fulcrum/charts.h"
#include "leader/turn.h"

G_BEGIN_DECLS

extern const SortieStepRule sortie_fulcrum_step_rules[SORTIE_N_STEPS];

/* setup.c */
SortieRule sortie_fulcrum_step_controller;
SortieRule sortie_fulcrum_step_outfit;

/* officers.c */
SortieRule sortie_fulcrum_step_sack;

/* day.c */
SortieRule sortie_fulcrum_step_day;
SortieRule sortie_fulcrum_step_zampolit;
SortieRule sortie_fulcrum_step_end_day;

/* mission.c */
SortieRule sortie_fulcrum_step_mission;
SortieRule sortie_fulcrum_step_take_off;
SortieRule sortie_fulcrum_step_scramble_bandits;
SortieRule sortie_fulcrum_step_home_bound;
SortieRule sortie_fulcrum_step_close_mission;

/* flight.c */
SortieRule sortie_fulcrum_step_flight;

/* events.c */
SortieRule sortie_fulcrum_step_draw_event;

/* tactics.c */
SortieRule sortie_fulcrum_step_tactic;
SortieRule sortie_fulcrum_step_pincer;

/* long-shots.c */
SortieRule sortie_fulcrum_step_long_shots;

/* jamming.c */
SortieRule sortie_fulcrum_step_jam;

/* turn.c */
SortieRule sortie_fulcrum_step_turn;
SortieRule sortie_fulcrum_step_open_attacks;
SortieRule sortie_fulcrum_step_open_moves;
SortieRule sortie_fulcrum_step_end_turn;

/* attack.c */
SortieRule sortie_fulcrum_step_attack;

/* enemy-fire.c */
SortieRule sortie_fulcrum_step_open_enemy_attacks;
SortieRule sortie_fulcrum_step_enemy_attack;

/* movement.c */
SortieRule sortie_fulcrum_step_press_on;
SortieRule sortie_fulcrum_step_move;
SortieRule sortie_fulcrum_step_move_bandits;

/* debriefing.c */
SortieRule sortie_fulcrum_step_outcome;
SortieRule sortie_fulcrum_step_experience;

/* summary.c */
SortieRule sortie_fulcrum_step_recover;
SortieRule sortie_fulcrum_step_rest;
SortieRule sortie_fulcrum_step_settle;
SortieRule sortie_fulcrum_step_promote;

/* losses.c */
SortieRule sortie_fulcrum_step_write_off;

G_END_DECLS
