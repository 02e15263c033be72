/* The parts of the autopilot, for use within players/ only. Each function answers one kind of
 * question with a legal action, or with NULL to leave things as they are. */
#pragma once

#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"

G_BEGIN_DECLS

typedef struct
{
  const SortieCampaign *campaign;
  const SortieMission *mission;
  const SortieQuestion *question;
  gboolean withdrawing; /* the target has been given up */
} SortieDecision;

typedef const SortieAction *SortieAnswerFunc (const SortieDecision *decision);

#define SORTIE_EACH_ACTION(action, question)                                                       \
  for (const SortieAction *(action) = (question)->slots;                                           \
       (action) < (question)->slots + (question)->n_actions; (action)++)

/* The best action so far. From all zeroes, only an action with a positive score gets in. */
typedef struct
{
  const SortieAction *action;
  double score;
} SortieBest;

/* For a choice that has to be made, however poor the actions. */
#define SORTIE_BEST_OF_ANY ((SortieBest){ NULL, -G_MAXDOUBLE })

static inline void
sortie_best_consider (SortieBest *best, const SortieAction *action, double score)
{
  if (score > best->score)
    *best = (SortieBest){ action, score };
}

/* NULL if @ref names no pilot of the squadron, or no enemy. */
static inline const SortiePilot *
sortie_decision_get_pilot (const SortieDecision *decision, SortieRef ref)
{
  return sortie_campaign_find_pilot (decision->campaign, ref);
}

static inline const SortieEnemy *
sortie_decision_get_enemy (const SortieDecision *decision, SortieRef ref)
{
  return sortie_mission_find_enemy (decision->mission, ref);
}

/* The first legal action with @verb and @subject, or NULL. */
const SortieAction *
sortie_decision_find (const SortieDecision *decision, SortieVerb verb, SortieRef subject);

/* set-up.c */
SortieAnswerFunc sortie_answer_squadron;
SortieAnswerFunc sortie_answer_outfit;
SortieAnswerFunc sortie_answer_recruit;

/* targets.c */
SortieAnswerFunc sortie_answer_target;
SortieAnswerFunc sortie_answer_secondary;

/* arming.c */
SortieAnswerFunc sortie_answer_flight;
SortieAnswerFunc sortie_answer_abort;

/* movement.c */
SortieAnswerFunc sortie_answer_place;
SortieAnswerFunc sortie_answer_dive;
SortieAnswerFunc sortie_answer_move;

/* Heading home, if it is offered and overkill is not worth staying for; else NULL. */
SortieAnswerFunc sortie_choose_head_home;

/* dogfight.c */
SortieAnswerFunc sortie_answer_engage;
SortieAnswerFunc sortie_answer_intercept;

/* attack.c */
SortieAnswerFunc sortie_answer_attack;
SortieAnswerFunc sortie_answer_salvo;
SortieAnswerFunc sortie_answer_boost;

/* defense.c */
SortieAnswerFunc sortie_answer_remove_enemy;
SortieAnswerFunc sortie_answer_pick_pilot;
SortieAnswerFunc sortie_answer_fend_off;
SortieAnswerFunc sortie_answer_suppress;
SortieAnswerFunc sortie_answer_evade;
SortieAnswerFunc sortie_answer_cancel;

/* night.c */
SortieAnswerFunc sortie_answer_bonus_pilot;
SortieAnswerFunc sortie_answer_photo;
SortieAnswerFunc sortie_answer_rest;
SortieAnswerFunc sortie_answer_ace;
SortieAnswerFunc sortie_answer_repair;
SortieAnswerFunc sortie_answer_push;

G_END_DECLS
