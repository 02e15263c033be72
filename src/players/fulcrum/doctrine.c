#include "players/fulcrum/answers.h"
#include "players/fulcrum/worth.h"

/* The order in which enemies attack is left as it is offered. */
static gboolean
agree_to_first (const SortieDecision *decision, SortieAction *action)
{
  return TRUE;
}

/* No aircraft is ever sent round for a pincer. */
const SortieDoctrine sortie_fulcrum_doctrine = {
  .answers = {
    [SORTIE_QUESTION_CONTROLLER] = sortie_fulcrum_answer_controller,
    [SORTIE_QUESTION_OUTFIT] = sortie_fulcrum_answer_outfit,
    [SORTIE_QUESTION_ZAMPOLIT] = sortie_fulcrum_answer_zampolit,
    [SORTIE_QUESTION_IGNORE] = sortie_fulcrum_answer_ignore,
    [SORTIE_QUESTION_SACK] = sortie_fulcrum_answer_sack,
    [SORTIE_QUESTION_REPLACE] = sortie_fulcrum_answer_replace,
    [SORTIE_QUESTION_FLIGHT] = sortie_fulcrum_answer_flight,
    [SORTIE_QUESTION_PLACE] = sortie_fulcrum_answer_place,
    [SORTIE_QUESTION_MOVE] = sortie_fulcrum_answer_move,
    [SORTIE_QUESTION_TACTIC] = sortie_fulcrum_answer_tactic,
    [SORTIE_QUESTION_LONG_SHOTS] = sortie_fulcrum_answer_long_shots,
    [SORTIE_QUESTION_ATTACK] = sortie_fulcrum_answer_attack,
    [SORTIE_QUESTION_BOOST] = sortie_fulcrum_answer_boost,
    [SORTIE_QUESTION_SALVO] = sortie_fulcrum_answer_salvo,
    [SORTIE_QUESTION_REMOVE_ENEMY] = sortie_fulcrum_answer_remove_enemy,
    [SORTIE_QUESTION_JAM] = sortie_fulcrum_answer_jam,
    [SORTIE_QUESTION_FEND_OFF] = sortie_fulcrum_answer_fend_off,
    [SORTIE_QUESTION_SUPPRESS] = sortie_fulcrum_answer_suppress,
  },
  .foresights = {
    [SORTIE_QUESTION_ENEMY_ORDER] = agree_to_first,
    [SORTIE_QUESTION_FLIGHT] = sortie_fulcrum_foresee_flight,
    [SORTIE_QUESTION_MOVE] = sortie_fulcrum_foresee_move,
    [SORTIE_QUESTION_PLACE] = sortie_fulcrum_foresee_place,
    [SORTIE_QUESTION_SALVO] = sortie_fulcrum_foresee_salvo,
  },
  .choose_recruit = sortie_fulcrum_choose_recruit,
  .choosiness = 2.5,
  .thrift = 0.04,
  .keep_back = sortie_fulcrum_keep_back,
  .weigh_mission = sortie_fulcrum_weigh_mission,
  .cost_of_down_time = sortie_fulcrum_cost_of_down_time,
  .has_ordnance = sortie_fulcrum_has_ordnance,
  .is_dead_weight = sortie_fulcrum_is_dead_weight,
  .worth_of_role = sortie_fulcrum_worth_of_role,
  .harm_of_hit = sortie_fulcrum_harm_of_hit,
};
