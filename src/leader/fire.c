#include "leader/fire.h"

#include "leader/effects.h"

#define EVASION_STRESS 1

void
sortie_victims_consider (SortieVictims *victims, const SortiePilot *pilot, int rank)
{
  if (rank == SORTIE_OUT_OF_REACH)
    return;

  if (rank < victims->rank)
    {
      victims->rank = rank;
      victims->n_pilots = 0;
    }

  if (rank == victims->rank)
    victims->pilots[victims->n_pilots++] = sortie_pilot_ref (pilot);
}

SortiePilot *
sortie_victims_choose (const SortieVictims *victims, SortieCampaign *campaign, SortieTable *table)
{
  return sortie_campaign_find_pilot (campaign,
                                     sortie_table_lot (table, victims->pilots, victims->n_pilots));
}

SortiePilot *
sortie_choose_victim (SortieCampaign *campaign,
                      const SortieEnemy *enemy,
                      SortieVictimFunc rank_victim,
                      SortieTable *table)
{
  SortieVictims victims;

  sortie_victims_init (&victims);

  SORTIE_EACH_FLYING (pilot, campaign)
    sortie_victims_consider (&victims, pilot, rank_victim (enemy, pilot));

  return sortie_victims_choose (&victims, campaign, table);
}

SortieQuestion *
sortie_pose_enemy_order (const SortieCampaign *campaign,
                         SortieVictimFunc rank_victim,
                         SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_ENEMY_ORDER, SORTIE_NOTHING, SORTIE_NOTHING);
  const SortiePilot *flying[SORTIE_MAX_PILOTS];
  int n_flying = sortie_squadron_list_flying (campaign->squadron, flying);

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    for (int i = 0; i < n_flying && !enemy->acted; i++)
      if (rank_victim (enemy, flying[i]) != SORTIE_OUT_OF_REACH)
        {
          SORTIE_OFFER (question, SORTIE_VERB_RESOLVE,
                        sortie_mission_ref_enemy (campaign->mission, enemy));
          break;
        }

  return question;
}

SortieQuestion *
sortie_pose_suppression (const SortieRoll *attack, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_SUPPRESS, attack->against, attack->by);

  question->refines = TRUE;
  sortie_question_set_roll (question, attack);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE, .rolls = TRUE);

  return question;
}

gboolean
sortie_offer_evasion (SortiePilot *pilot, const SortieRoll *attack, SortieTable *table)
{
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_EVADE, sortie_pilot_ref (pilot), attack->by);
  int stress =
      EVASION_STRESS + sortie_effects_sum (pilot->campaign, pilot, SORTIE_EFFECT_EVASION_STRESS);

  question->refines = TRUE;
  sortie_question_set_roll (question, attack);
  SORTIE_OFFER (question, SORTIE_VERB_DECLINE, .rolls = TRUE);
  SORTIE_OFFER (question, SORTIE_VERB_EVADE, .amount = MAX (stress, 0), .rolls = TRUE);

  SortieAction action = sortie_table_ask (table);

  sortie_ledger_add_stress (pilot, action.amount, SORTIE_CAUSE (EVASION), table);

  return action.verb == SORTIE_VERB_EVADE;
}
