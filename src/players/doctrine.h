/* Where the autopilot plays the Leader games differently. */
#pragma once

#include "players/decision.h"
#include "players/harm.h"
#include "players/roster.h"

G_BEGIN_DECLS

#define SORTIE_N_QUESTIONS (SORTIE_QUESTION_REPLACE + 1)

typedef gboolean SortieForesightFunc (const SortieDecision *decision, SortieAction *action);

typedef struct
{
  /* For the questions that answers.h leaves out. */
  SortieAnswerFunc *answers[SORTIE_N_QUESTIONS];

  SortieAnswerFunc *choose_recruit;

  /* The same answers, to a question that lists no actions yet; see SortieForeseeFunc. */
  SortieForesightFunc *foresights[SORTIE_N_QUESTIONS];

  /* How many times better than a usual day one must promise to be, for the drawing to stop. */
  double choosiness;

  /* The scale of what a secondary mission costs in rest. */
  double thrift;

  /* SO for forced payments other than those of events and targets. May be NULL. */
  int (*keep_back) (const SortieCampaign *campaign);

  /* What a mission is expected to gain, less its wear and losses. Its pilots leave @pool. */
  double (*weigh_mission) (const SortieCampaign *campaign,
                           const SortieTargetCard *target,
                           SortiePilotSet *pool);

  /* What a day without a mission costs on the tracks. May be NULL. */
  double (*cost_of_down_time) (const SortieCampaign *campaign);

  /* Whether he carries anything that can harm what the mission is after. */
  gboolean (*has_ordnance) (const SortiePilot *pilot);

  /* Whether he would be nothing but a mark for the enemy. */
  gboolean (*is_dead_weight) (const SortiePilot *pilot);

  /* Of the part that he has still to play, while the mission is undecided. */
  double (*worth_of_role) (const SortiePilot *pilot);

  /* What an outcome that is worse than stress does to him. */
  double (*harm_of_hit) (const SortieStakes *stakes, SortieOutcome outcome);
} SortieDoctrine;

extern const SortieDoctrine sortie_zero_doctrine;
extern const SortieDoctrine sortie_fulcrum_doctrine;

static inline const SortieDoctrine *
sortie_doctrine_of (const SortieCampaign *campaign)
{
  return campaign->game->rules->mark == SORTIE_FULCRUM_MARK ? &sortie_fulcrum_doctrine
                                                            : &sortie_zero_doctrine;
}

G_END_DECLS
