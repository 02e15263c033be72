#include "fulcrum/nuclear.h"

#include "fulcrum/harm.h"
#include "fulcrum/rolls.h"
#include "leader/hits.h"
#include "leader/salvo.h"

void
sortie_fulcrum_drop_nuke (SortiePilot *pilot, const SortieWeaponCard *weapon, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;

  sortie_pilot_unload (pilot, weapon);
  mission->nukes[mission->n_nukes++] = sortie_shot_aim (pilot, weapon, NULL);
  SORTIE_TELL (table, SORTIE_EVENT_NUKE_DROPPED, sortie_pilot_ref (pilot),
               sortie_ref_card (weapon));
}

static void
detonate (SortieCampaign *campaign, const SortieShot *nuke, gboolean has_left, SortieTable *table)
{
  SortieRef by = sortie_ref_card (nuke->pilot);

  campaign->mission->blast_turn = campaign->mission->turn;
  SORTIE_TELL (table, SORTIE_EVENT_DETONATION, by, sortie_ref_card (nuke->weapon));

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (enemy->area == SORTIE_AREA_CENTER)
      sortie_score_hits (campaign, by, enemy, 1, table);

  sortie_obliterate_target (campaign, by, table);

  SORTIE_EACH_FLYING (pilot, campaign)
    if (!has_left && pilot->flight.area == SORTIE_AREA_CENTER)
      sortie_fulcrum_shoot_down (pilot, SORTIE_CAUSE (BLAST), table);
}

void
sortie_fulcrum_resolve_nukes (SortieCampaign *campaign, gboolean has_left, SortieTable *table)
{
  SortieMission *mission = campaign->mission;

  for (int i = 0; i < mission->n_nukes; i++)
    {
      const SortieShot *nuke = &mission->nukes[i];
      SortieRoll roll;

      campaign->phase = SORTIE_PHASE_NUCLEAR;
      sortie_fulcrum_detonation_roll (&roll, sortie_mission_get_shooter (mission, nuke),
                                      nuke->weapon);

      if (sortie_table_roll (table, &roll) == SORTIE_OUTCOME_SUCCESS)
        detonate (campaign, nuke, has_left, table);
    }

  mission->n_nukes = 0;
}
