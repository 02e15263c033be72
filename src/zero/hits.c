#include "zero/hits.h"

#include "zero/defenses.h"

#define TARGET_VICTORIES 2
#define LEGEND_VICTORIES 2

static void
destroy_target (SortiePilot *pilot, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieRef target = sortie_ref_card (mission->target);

  mission->destroyed = TRUE;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_DESTROYED, sortie_pilot_ref (pilot), target);
  sortie_ledger_add_victories (pilot, TARGET_VICTORIES, target, table);
}

static void
hit_target (SortiePilot *pilot, int hits, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieRef target = sortie_ref_card (mission->target);
  int overkill_hits = sortie_mission_get_overkill_hits (mission);

  mission->hits += hits;
  SORTIE_TELL (table, SORTIE_EVENT_TARGET_HIT, sortie_pilot_ref (pilot), target, .amount = hits,
               .total = mission->hits);

  if (!mission->destroyed && mission->hits >= sortie_mission_get_hits_needed (mission))
    destroy_target (pilot, table);

  if (overkill_hits > 0 && mission->hits >= overkill_hits)
    {
      mission->overkill = TRUE;
      SORTIE_TELL (table, SORTIE_EVENT_OVERKILL, sortie_pilot_ref (pilot), target);
    }
}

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

static void
destroy_enemy (SortiePilot *pilot, SortieEnemy *enemy, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortiePilot *opponent = sortie_mission_get_opponent (mission, enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  SortieRank rank = bandit != NULL ? bandit->rank : SORTIE_RANK_NEWBIE;
  SortieRef ref = sortie_mission_ref_enemy (mission, enemy);

  enemy->gone = TRUE;

  if (opponent != NULL)
    opponent->flight.foe = 0;

  /* The enemy cannot replace his best pilots. */
  if (rank < SORTIE_RANK_VETERAN)
    sortie_zero_return_counter (pilot->campaign, enemy->counter);

  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_DESTROYED, sortie_pilot_ref (pilot), ref);
  sortie_ledger_add_victories (pilot, rank == SORTIE_RANK_LEGENDARY ? LEGEND_VICTORIES : 1, ref,
                               table);

  if (sortie_enemy_as_site (enemy) != NULL)
    profit_from_special (pilot, enemy, table);

  if (enemy->objective && sortie_mission_count_objectives (mission) == 0)
    destroy_target (pilot, table);
}

void
sortie_zero_score_hits (SortiePilot *pilot, SortieEnemy *enemy, int hits, SortieTable *table)
{
  if (hits > 0 && enemy != NULL)
    destroy_enemy (pilot, enemy, table);
  else if (hits > 0)
    hit_target (pilot, hits, table);
}

int
sortie_zero_count_useful_hits (const SortieMission *mission, const SortieEnemy *enemy)
{
  if (enemy != NULL)
    return 1;

  int needed = sortie_mission_get_hits_needed (mission);
  int overkill = sortie_mission_get_overkill_hits (mission);

  return MAX (needed, overkill) - mission->hits;
}
