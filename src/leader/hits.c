#include "leader/hits.h"

static void
judge_target (SortieCampaign *campaign, SortieRef by, SortieTable *table)
{
  SortieMission *mission = campaign->mission;
  SortieRef target = sortie_ref_card (mission->target);
  int overkill_hits = sortie_mission_get_overkill_hits (mission);

  /* Interceptors are judged by their orders, and what falls on the way out comes too late. */
  if (mission->flying_out || sortie_campaign_get_sheet (campaign)->interceptor
      || sortie_mission_count_objectives (mission) > 0)
    return;

  if (!mission->destroyed && mission->hits >= sortie_mission_get_hits_needed (mission))
    {
      mission->destroyed = TRUE;
      SORTIE_TELL (table, SORTIE_EVENT_TARGET_DESTROYED, by, target);
      sortie_campaign_get_rules (campaign)->credit_kill (campaign, by, NULL, table);
    }

  if (!mission->overkill && overkill_hits > 0 && mission->hits >= overkill_hits)
    {
      mission->overkill = TRUE;
      SORTIE_TELL (table, SORTIE_EVENT_OVERKILL, by, target);
    }
}

static void
destroy_enemy (SortieCampaign *campaign, SortieRef by, SortieEnemy *enemy, SortieTable *table)
{
  SortiePilot *opponent = sortie_mission_get_opponent (campaign->mission, enemy);

  enemy->gone = TRUE;
  enemy->escort = NULL;

  if (opponent != NULL)
    opponent->flight.foe = 0;

  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_DESTROYED, by,
               sortie_mission_ref_enemy (campaign->mission, enemy));
  sortie_campaign_get_rules (campaign)->credit_kill (campaign, by, enemy, table);
}

void
sortie_score_hits (
    SortieCampaign *campaign, SortieRef by, SortieEnemy *enemy, int hits, SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  if (hits <= 0)
    return;

  if (enemy != NULL)
    destroy_enemy (campaign, by, enemy, table);
  else
    {
      mission->hits += hits;
      SORTIE_TELL (table, SORTIE_EVENT_TARGET_HIT, by, sortie_ref_card (mission->target),
                   .amount = hits, .total = mission->hits);
    }

  if (enemy == NULL || enemy->objective)
    judge_target (campaign, by, table);
}

void
sortie_obliterate_target (SortieCampaign *campaign, SortieRef by, SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  mission->hits += sortie_count_useful_hits (mission, NULL);
  judge_target (campaign, by, table);
}

int
sortie_count_useful_hits (const SortieMission *mission, const SortieEnemy *enemy)
{
  if (enemy != NULL)
    return enemy->gone ? 0 : 1;

  int needed = sortie_mission_get_hits_needed (mission);
  int overkill = sortie_mission_get_overkill_hits (mission);

  /* Hits kept from earlier missions never destroy a target without one more. */
  int least = needed > 0 && !mission->destroyed && sortie_mission_count_objectives (mission) == 0;

  return MAX (MAX (needed, overkill) - mission->hits, least);
}
