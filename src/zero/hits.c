#include "zero/hits.h"

#include "leader/deal.h"

#define TARGET_VICTORIES 2
#define LEGEND_VICTORIES 2

static void
profit_from_special (SortiePilot *pilot, const SortieEnemy *site, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieSpecial special = sortie_enemy_as_site (site)->special;

  if (special == SORTIE_SPECIAL_NONE)
    return;

  mission->director_destroyed |= special == SORTIE_SPECIAL_FIRE_DIRECTOR;

  if (special == SORTIE_SPECIAL_DIVERSION)
    {
      mission->diverted = TRUE;
      mission->diversion = site->area;
    }

  SORTIE_TELL (table, SORTIE_EVENT_CHANCE_TAKEN, sortie_pilot_ref (pilot),
               sortie_mission_ref_enemy (mission, site));

  if (special == SORTIE_SPECIAL_OPPORTUNITY)
    sortie_ledger_add_stock (pilot->campaign, SORTIE_STOCK_VP, 1, SORTIE_CAUSE (OPPORTUNITY),
                             table);
}

void
sortie_zero_credit_kill (SortieCampaign *campaign,
                         SortieRef by,
                         SortieEnemy *enemy,
                         SortieTable *table)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, by);
  SortieRef victim = sortie_mission_ref_aim (campaign->mission, enemy);

  if (enemy == NULL)
    {
      sortie_ledger_add_victories (pilot, TARGET_VICTORIES, victim, table);
      return;
    }

  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  SortieRank rank = bandit != NULL ? bandit->rank : SORTIE_RANK_NEWBIE;

  /* The enemy cannot replace his best pilots. */
  if (rank >= SORTIE_RANK_VETERAN)
    enemy->counter = NULL;

  sortie_return_counter (campaign, enemy);
  sortie_ledger_add_victories (pilot, rank == SORTIE_RANK_LEGENDARY ? LEGEND_VICTORIES : 1, victim,
                               table);

  if (sortie_enemy_as_site (enemy) != NULL)
    profit_from_special (pilot, enemy, table);
}
