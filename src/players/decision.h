/* A question before the autopilot, and the means to pick the best of its actions. */
#pragma once

#include "core/question.h"
#include "leader/campaign.h"
#include "leader/questions.h"

G_BEGIN_DECLS

typedef struct
{
  const SortieCampaign *campaign;
  const SortieMission *mission;
  const SortieQuestion *question;
  gboolean withdrawing; /* the target has been given up */
} SortieDecision;

/* Answers one kind of question with a legal action, or with NULL to leave things as they are. */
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

static inline const SortieWeaponCard *
sortie_ref_get_weapon (SortieRef ref)
{
  return sortie_ref_get_card (ref, &sortie_weapon_cards);
}

/* The first legal action with @verb and @subject, or NULL. */
const SortieAction *
sortie_decision_find (const SortieDecision *decision, SortieVerb verb, SortieRef subject);

/* The legal action with @verb that takes @pilot to @area and @altitude, or NULL. */
const SortieAction *sortie_decision_find_way (const SortieDecision *decision,
                                              SortieVerb verb,
                                              const SortiePilot *pilot,
                                              SortieArea area,
                                              SortieAltitude altitude);

G_END_DECLS
