#include "players/zero/answers.h"
#include "players/zero/worth.h"

const SortieDoctrine sortie_zero_doctrine = {
  .answers = {
  [SORTIE_QUESTION_OUTFIT] = sortie_zero_answer_outfit,
  [SORTIE_QUESTION_FLIGHT] = sortie_zero_answer_flight,
  [SORTIE_QUESTION_PLACE] = sortie_zero_answer_place,
  [SORTIE_QUESTION_REMOVE_ENEMY] = sortie_zero_answer_remove_enemy,
  [SORTIE_QUESTION_FEND_OFF] = sortie_zero_answer_fend_off,
  [SORTIE_QUESTION_ENGAGE] = sortie_zero_answer_engage,
  [SORTIE_QUESTION_INTERCEPT] = sortie_zero_answer_intercept,
  [SORTIE_QUESTION_DIVE] = sortie_zero_answer_dive,
  [SORTIE_QUESTION_ATTACK] = sortie_zero_answer_attack,
  [SORTIE_QUESTION_SALVO] = sortie_zero_answer_salvo,
  [SORTIE_QUESTION_BOOST] = sortie_zero_answer_boost,
  [SORTIE_QUESTION_SUPPRESS] = sortie_zero_answer_suppress,
  [SORTIE_QUESTION_CANCEL] = sortie_zero_answer_cancel,
  [SORTIE_QUESTION_MOVE] = sortie_zero_answer_move,
  [SORTIE_QUESTION_BONUS_PILOT] = sortie_zero_answer_bonus_pilot,
  [SORTIE_QUESTION_PHOTO] = sortie_zero_answer_photo,
  [SORTIE_QUESTION_ACE] = sortie_zero_answer_ace,
  [SORTIE_QUESTION_REINFORCE] = sortie_zero_answer_recruit,
  [SORTIE_QUESTION_REPAIR] = sortie_zero_answer_repair,
  [SORTIE_QUESTION_PUSH] = sortie_zero_answer_push,
  },
  .choose_recruit = sortie_zero_answer_recruit,
  .weigh_mission = sortie_zero_weigh_mission,
  .has_ordnance = sortie_has_ordnance,
  .is_dead_weight = sortie_zero_is_dead_weight,
  .worth_of_role = sortie_zero_worth_of_role,
  .harm_of_hit = sortie_zero_harm_of_hit,
};
