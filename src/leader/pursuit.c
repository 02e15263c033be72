#include "leader/pursuit.h"

void
sortie_enemy_move (SortieMission *mission, SortieEnemy *enemy, SortieArea area, SortieTable *table)
{
  enemy->area = area;
  SORTIE_TELL (table, SORTIE_EVENT_ENEMY_MOVED, sortie_mission_ref_enemy (mission, enemy),
               sortie_area_ref (area));
}

SortieArea
sortie_choose_step (const SortieCampaign *campaign,
                    SortieArea from,
                    SortieArea goal,
                    SortieTable *table)
{
  SortieRef steps[SORTIE_N_AREAS];
  int n_steps = 0;

  for (SortieArea area = 0; (int)area < sortie_campaign_get_rules (campaign)->n_areas; area++)
    if (sortie_area_distance (from, area) == 1
        && sortie_area_distance (area, goal) < sortie_area_distance (from, goal))
      steps[n_steps++] = sortie_area_ref (area);

  return sortie_ref_get_value (sortie_table_lot (table, steps, n_steps));
}
