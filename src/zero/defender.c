/* Where the defending player puts his counters. They are dealt as usual, and he rearranges them. */
#include "leader/deal.h"
#include "leader/duel.h"
#include "leader/pursuit.h"
#include "zero/engagement.h"

/* With these, the question has room for every swap. */
#define MAX_ARRANGED 40

/* The counters of one round of draws. */
typedef struct
{
  const SortieEnemy *enemies[MAX_ARRANGED];
  int n_enemies;
  int counts[SORTIE_N_AREAS];
} Hand;

static void
offer_arrangements (const SortieCampaign *campaign, const Hand *hand, SortieQuestion *question)
{
  SortieFace face =
      campaign->phase == SORTIE_PHASE_PRE_FLIGHT ? SORTIE_FACE_SITE : SORTIE_FACE_BANDIT;

  for (int i = 0; i < hand->n_enemies; i++)
    {
      const SortieEnemy *enemy = hand->enemies[i];
      SortieRef ref = sortie_mission_ref_enemy (campaign->mission, enemy);

      for (SortieArea area = SORTIE_AREA_CENTER; area <= SORTIE_AREA_WEST_APPROACH; area++)
        {
          int quota = sortie_deal_get_quota (campaign, face, area);
          gboolean full = hand->counts[area] >= quota;

          if (area != enemy->area)
            SORTIE_OFFER (question, SORTIE_VERB_STATION, ref, sortie_area_ref (area),
                          .amount = full ? MAX (quota, 0) : 0,
                          .refusal = full ? SORTIE_REASON_AREA_FULL : SORTIE_REASON_NONE);
        }

      for (int j = i + 1; j < hand->n_enemies; j++)
        if (hand->enemies[j]->area != enemy->area && hand->enemies[j]->card != enemy->card)
          SORTIE_OFFER (question, SORTIE_VERB_SWAP, ref,
                        sortie_mission_ref_enemy (campaign->mission, hand->enemies[j]));
    }
}

/* Objectives stay in the center, on top of its quota. */
void
sortie_zero_step_arrange (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_duel_pose_defender (table, SORTIE_QUESTION_ARRANGE,
                                 sortie_ref_word (&sortie_phases, campaign->phase), SORTIE_NOTHING);
  Hand hand = { .n_enemies = 0 };

  SORTIE_EACH_ENEMY (enemy, mission)
    if (enemy - mission->enemies >= step->number && !enemy->objective)
      {
        hand.counts[enemy->area]++;
        if (hand.n_enemies < MAX_ARRANGED)
          hand.enemies[hand.n_enemies++] = enemy;
      }

  SORTIE_OFFER (question, SORTIE_VERB_DONE);
  offer_arrangements (campaign, &hand, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  SortieEnemy *mover = sortie_mission_find_enemy (mission, action.subject);
  SortieEnemy *partner = sortie_mission_find_enemy (mission, action.object);
  SortieArea from = mover->area;

  sortie_enemy_move (
      mission, mover,
      partner != NULL ? partner->area : (SortieArea)sortie_ref_get_value (action.object), table);

  if (partner != NULL)
    sortie_enemy_move (mission, partner, from, table);

  sortie_game_repeat (game, step);
}

/* A controlled bandit moves one area, even out of a dogfight. */
void
sortie_zero_step_direct (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_duel_pose_defender (table, SORTIE_QUESTION_DIRECT, SORTIE_NOTHING, SORTIE_NOTHING);

  campaign->phase = SORTIE_PHASE_BANDITS_MOVE;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_ENEMY (enemy, mission)
    for (SortieArea area = 0; area < SORTIE_N_INNER_AREAS; area++)
      if (enemy->controlled && !enemy->moved && !enemy->objective
          && sortie_area_distance (enemy->area, area) == 1)
        SORTIE_OFFER (question, SORTIE_VERB_STATION, sortie_mission_ref_enemy (mission, enemy),
                      sortie_area_ref (area));

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  SortieEnemy *bandit = sortie_mission_find_enemy (mission, action.subject);
  SortiePilot *opponent = sortie_mission_get_opponent (mission, bandit);

  if (opponent != NULL)
    sortie_zero_disengage (opponent, table);

  bandit->moved = TRUE;
  sortie_enemy_move (mission, bandit, sortie_ref_get_value (action.object), table);
  sortie_game_repeat (game, step);
}
