/* The debriefing, from the outcome to the pilots' recovery. */
#include "leader/day.h"
#include "leader/effects.h"
#include "leader/outing.h"
#include "leader/setup.h"
#include "zero/duel.h"
#include "zero/options.h"
#include "zero/spirit.h"

#define TANK_RELIEF 1
#define REST_RELIEF 2
#define SAKE_RELIEF 2

static void
reward (SortieCampaign *campaign, SortieTable *table)
{
  const SortieTargetCard *target = campaign->mission->target;
  SortieMark mark = sortie_sheet_get_mark (sortie_campaign_get_sheet (campaign), target);

  sortie_options_reward (campaign, table);

  if (mark == SORTIE_MARK_SPIRIT || mark == SORTIE_MARK_SPIRIT_AND_PILOT)
    sortie_zero_restore_spirit (campaign, sortie_ref_card (target), table);
  if (mark == SORTIE_MARK_SPIRIT_OR_PILOT || mark == SORTIE_MARK_SPIRIT_AND_PILOT)
    sortie_game_queue (campaign->game, SORTIE_STEP_BONUS_PILOT);
}

void
sortie_zero_step_outcome (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  sortie_outing_conclude (campaign, table);

  if (campaign->mission->destroyed)
    reward (campaign, table);
  else
    sortie_zero_leave_damage (campaign, table);

  sortie_outing_put_target_away (campaign);

  if (sortie_campaign_is_duel (campaign))
    sortie_zero_apply_destruction (campaign);
}

void
sortie_zero_step_bonus_pilot (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieTargetCard *target = campaign->mission->target;
  SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_BONUS_PILOT,
                                                sortie_ref_card (target), SORTIE_NOTHING);

  SORTIE_OFFER (question, target->mark == SORTIE_MARK_SPIRIT_OR_PILOT ? SORTIE_VERB_RESTORE_SPIRIT
                                                                      : SORTIE_VERB_DECLINE);

  if (!sortie_campaign_is_ending (campaign))
    sortie_offer_recruits (campaign, sortie_campaign_get_sheet (campaign)->bonus_rank, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_RESTORE_SPIRIT)
    sortie_zero_restore_spirit (campaign, sortie_ref_card (target), table);
  else if (action.verb == SORTIE_VERB_RECRUIT)
    sortie_recruit (campaign, &action, SORTIE_STANDING_READY, SORTIE_CAUSE (BONUS), table);
}

void
sortie_zero_step_photos (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  for (; campaign->mission->photos > 0; campaign->mission->photos--)
    {
      SortieQuestion *question =
          sortie_table_pose (table, SORTIE_QUESTION_PHOTO, SORTIE_NOTHING, SORTIE_NOTHING);

      SORTIE_OFFER (question, SORTIE_VERB_ADVANCE,
                    sortie_ref_word (&sortie_tracks, SORTIE_TRACK_RECON));
      SORTIE_OFFER (question, SORTIE_VERB_ADVANCE,
                    sortie_ref_word (&sortie_tracks, SORTIE_TRACK_INTEL));
      campaign->gains[sortie_ref_get_value (sortie_table_ask (table).subject)]++;
    }
}

static gboolean
came_home (const SortiePilot *pilot)
{
  return pilot->flight.duty != SORTIE_DUTY_NONE && pilot->flight.duty != SORTIE_DUTY_DOWN;
}

static void
add_mission_stress (SortiePilot *pilot, SortieTable *table)
{
  const SortieCampaign *campaign = pilot->campaign;
  int stress =
      sortie_sheet_get_stress (sortie_campaign_get_sheet (campaign), campaign->mission->target)
      + sortie_effects_sum (campaign, pilot, SORTIE_EFFECT_MISSION_STRESS);

  /* Tanks are loaded only on the ground, so one that is still there was there throughout. */
  if (sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_TANK) != NULL)
    stress -= TANK_RELIEF;

  sortie_ledger_add_stress (pilot, pilot->flight.cleared_stress, SORTIE_CAUSE (KAMIKAZE), table);
  sortie_ledger_add_stress (pilot, MAX (stress, 0), SORTIE_CAUSE (MISSION), table);

  if (pilot->minor_damage && !pilot->flight.kamikaze && pilot->flight.duty != SORTIE_DUTY_RIDING)
    sortie_ledger_add_stress (pilot, 1, SORTIE_CAUSE (MINOR_DAMAGE), table);
}

void
sortie_zero_step_wear_and_stress (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      SortieCondition condition = sortie_pilot_get_condition (pilot);

      if (!came_home (pilot))
        continue;

      pilot->flight.steadied = FALSE;
      sortie_ledger_note_condition (pilot, condition, table);

      /* A rider's own aircraft stayed behind. */
      if (pilot->flight.duty != SORTIE_DUTY_RIDING)
        sortie_ledger_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, 1, SORTIE_CAUSE (MISSION),
                                   table);

      add_mission_stress (pilot, table);
      sortie_ledger_add_stress (pilot, -sortie_pilot_get_cool (pilot), SORTIE_CAUSE (COOL), table);
    }

  if (sortie_campaign_find_order (campaign, SORTIE_ORDER_SECONDARY) == NULL)
    sortie_rest_grounded (campaign, table);
}

/* Priority R&R once after a mission, and as much sake as there is. */
void
sortie_zero_step_rest (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  if (sortie_campaign_is_ending (campaign) || !sortie_squadron_is_stressed (campaign))
    return;

  SortieQuestion *question = sortie_day_pose_rest (campaign, !campaign->mission->rested, table);

  if (campaign->sake > 0)
    SORTIE_OFFER (question, SORTIE_VERB_SAKE);

  SortieAction action = sortie_table_ask (table);
  gboolean rests = action.verb == SORTIE_VERB_REST;
  SortieRef cause = rests ? SORTIE_CAUSE (REST) : SORTIE_CAUSE (SAKE);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  campaign->mission->rested |= rests;
  sortie_ledger_add_stock (campaign, rests ? SORTIE_STOCK_SO : SORTIE_STOCK_SAKE,
                           rests ? -action.amount : -1, cause, table);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      sortie_ledger_add_stress (
          pilot, rests ? -(sortie_pilot_get_cool (pilot) + REST_RELIEF) : -SAKE_RELIEF, cause,
          table);

  sortie_game_repeat (game, step);
}
