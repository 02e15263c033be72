/* The parts of Fulcrum Leader's doctrine. */
#pragma once

#include "leader/foresight.h"
#include "players/doctrine.h"

G_BEGIN_DECLS

/* set-up.c */
SortieAnswerFunc sortie_fulcrum_choose_recruit;
SortieAnswerFunc sortie_fulcrum_answer_controller;
SortieAnswerFunc sortie_fulcrum_answer_outfit;

/* What a GCI or AEW crew adds to a flight, in points of one pilot's main rating. */
double sortie_fulcrum_rate_controller (const SortieLevel *level);

/* command.c */
SortieAnswerFunc sortie_fulcrum_answer_zampolit;
SortieAnswerFunc sortie_fulcrum_answer_ignore;
SortieAnswerFunc sortie_fulcrum_answer_sack;
SortieAnswerFunc sortie_fulcrum_answer_replace;

/* plan.c */
double sortie_fulcrum_weigh_mission (const SortieCampaign *campaign,
                                     const SortieTargetCard *target,
                                     SortiePilotSet *pool);

/* arming.c */
gboolean sortie_fulcrum_is_dead_weight (const SortiePilot *pilot);
SortieAnswerFunc sortie_fulcrum_answer_flight;
SortieForesightFunc sortie_fulcrum_foresee_flight;

/* movement.c */
SortieAnswerFunc sortie_fulcrum_answer_place;
SortieForesightFunc sortie_fulcrum_foresee_place;
SortieAnswerFunc sortie_fulcrum_answer_move;
SortieForesightFunc sortie_fulcrum_foresee_move;

/* search.c */
SortieAnswerFunc sortie_fulcrum_answer_tactic;

/* attack.c */
SortieAnswerFunc sortie_fulcrum_answer_long_shots;
SortieAnswerFunc sortie_fulcrum_answer_attack;
SortieAnswerFunc sortie_fulcrum_answer_boost;

/* salvo.c */
SortieAnswerFunc sortie_fulcrum_answer_salvo;
SortieForesightFunc sortie_fulcrum_foresee_salvo;

/* defense.c */
SortieAnswerFunc sortie_fulcrum_answer_remove_enemy;
SortieAnswerFunc sortie_fulcrum_answer_jam;
SortieAnswerFunc sortie_fulcrum_answer_fend_off;
SortieAnswerFunc sortie_fulcrum_answer_suppress;

G_END_DECLS
