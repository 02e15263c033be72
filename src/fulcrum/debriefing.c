/* The debriefing: what became of the target, and what the mission cost and taught the crews. */
#include "fulcrum/deeds.h"
#include "fulcrum/steps.h"
#include "leader/effects.h"
#include "leader/options.h"
#include "leader/outing.h"

static void
reward (SortieCampaign *campaign, SortieTable *table)
{
  sortie_options_reward (campaign, table);

  if (sortie_target_card_has_trait (campaign->mission->target, SORTIE_TARGET_TRAIT_NUCLEAR))
    campaign->gains[SORTIE_TRACK_OPS]++;
}

static int
count_objectives_destroyed (const SortieMission *mission)
{
  int count = 0;

  for (int i = 0; i < mission->n_enemies; i++)
    count += mission->enemies[i].objective && mission->enemies[i].gone;

  return count;
}

/* Damage persists from half the hits and half the objectives on, and pays half the VP once. */
static void
leave_scar (SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  SortieScar *scar = sortie_options_open_scar (campaign);
  int objectives = scar->objectives + count_objectives_destroyed (mission);
  gboolean was_damaged = scar->hits + scar->objectives > 0;
  gboolean is_half_done = 2 * mission->hits >= sortie_mission_get_hits_needed (mission)
                          && 2 * objectives >= sortie_mission_get_objectives (mission);

  scar->full_strength |= !mission->understrength;

  if (was_damaged || is_half_done)
    sortie_options_deepen_scar (campaign, scar, objectives, SORTIE_OPTION (PERSISTENT_DAMAGE),
                                table);
}

static void
note_escalations (SortieCampaign *campaign, SortieTable *table)
{
  static const int moves[] = {
    [SORTIE_ESCALATION_PROVOKED] = 2,
    [SORTIE_ESCALATION_COLLIDED] = 1,
    [SORTIE_ESCALATION_HARASSED] = -1,
  };

  for (int i = 0; i < (int)G_N_ELEMENTS (moves); i++)
    if (sortie_flags_have (campaign->mission->escalations, i))
      {
        campaign->gains[SORTIE_TRACK_OPS] += moves[i];
        SORTIE_TELL (table, SORTIE_EVENT_ESCALATION, sortie_ref_word (&sortie_escalations, i),
                     .amount = moves[i]);
      }
}

/* A ground crew feels what the cards say, but not the distance. */
static void
add_mission_stress (SortiePilot *pilot, SortieTable *table)
{
  const SortieCampaign *campaign = pilot->campaign;
  int stress = sortie_effects_sum (campaign, pilot, SORTIE_EFFECT_MISSION_STRESS);

  if (!sortie_pilot_is_ground_crew (pilot))
    stress +=
        sortie_sheet_get_stress (sortie_campaign_get_sheet (campaign), campaign->mission->target);

  sortie_ledger_add_stress (pilot, MAX (stress, 0), SORTIE_CAUSE (MISSION), table);
}

void
sortie_fulcrum_step_outcome (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  gboolean destroyed = campaign->mission->destroyed;

  sortie_outing_conclude (campaign, table);

  if (destroyed)
    reward (campaign, table);
  else if (sortie_game_has_option (game, SORTIE_OPTION_PERSISTENT_DAMAGE))
    leave_scar (campaign, table);

  note_escalations (campaign, table);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->flight.duty != SORTIE_DUTY_NONE && sortie_pilot_is_alive (pilot))
      add_mission_stress (pilot, table);

  sortie_outing_put_target_away (campaign);
  sortie_fulcrum_queue_zampolit_deeds (campaign,
                                       destroyed ? SORTIE_LIST_REWARD : SORTIE_LIST_PENALTY);
}

void
sortie_fulcrum_step_experience (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieMission *mission = campaign->mission;
  int range_xp = mission->destroyed
                     ? sortie_sheet_get_xp (sortie_campaign_get_sheet (campaign), mission->target)
                     : 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_outing_earns_xp (pilot))
      {
        sortie_outing_award_xp (pilot, range_xp, table);

        if (sortie_game_has_option (game, SORTIE_OPTION_GUNFIGHTING))
          sortie_ledger_add_xp (pilot, pilot->flight.gun_kills,
                                sortie_ref_word (&sortie_options, SORTIE_OPTION_GUNFIGHTING),
                                table);
      }
}
