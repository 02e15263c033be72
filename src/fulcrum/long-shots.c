/* Extended-range weapons, before the first turn. All are declared before any is rolled for. */
#include "fulcrum/reach.h"
#include "fulcrum/salvo.h"
#include "fulcrum/turn.h"
#include "leader/salvo.h"

static int
count_shots_at (const SortieMission *mission, const SortieEnemy *enemy)
{
  return sortie_mission_count_shots (
      mission, (SortieShot){ .enemy = sortie_mission_ref_enemy (mission, enemy).number });
}

static gboolean
screens (const SortieEnemy *bandit, const SortieEnemy *bomber)
{
  return bandit->area == bomber->area && sortie_enemy_has_trait (bomber, SORTIE_ENEMY_TRAIT_BOMBER)
         && sortie_enemy_as_bandit (bandit) != NULL
         && !sortie_enemy_has_trait (bandit, SORTIE_ENEMY_TRAIT_BOMBER);
}

static SortieReason
check_screen (const SortieMission *mission, const SortieEnemy *enemy)
{
  if (!sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_BOMBER))
    return SORTIE_REASON_NONE;

  SORTIE_EACH_ENEMY (bandit, mission)
    if (screens (bandit, enemy) && count_shots_at (mission, bandit) == 0)
      return SORTIE_REASON_SCREENED;

  return SORTIE_REASON_NONE;
}

/* The last shot at a screen stays for as long as one is aimed past it. */
static SortieReason
check_retraction (const SortieMission *mission, const SortieEnemy *enemy)
{
  SORTIE_EACH_ENEMY (bomber, mission)
    if (screens (enemy, bomber) && count_shots_at (mission, bomber) > 0
        && count_shots_at (mission, enemy) == 1)
      return SORTIE_REASON_SCREENED;

  return SORTIE_REASON_NONE;
}

static void
offer_declarations (const SortiePilot *pilot,
                    const SortieWeaponCard *weapon,
                    SortieQuestion *question)
{
  const SortieMission *mission = pilot->campaign->mission;
  SortieReason inability = sortie_fulcrum_check_able (pilot);
  gboolean has_more = sortie_salvo_can_add (pilot, weapon);

  if (!has_more && sortie_question_omits (question, SORTIE_REASON_NONE_LEFT))
    return;

  SORTIE_EACH_ENEMY (enemy, mission)
    {
      SortieReason reason = inability;

      if (!sortie_weapon_suits_enemy (weapon, enemy))
        continue;

      if (reason == SORTIE_REASON_NONE)
        reason = sortie_fulcrum_check_long_shot (pilot, enemy, weapon);
      if (reason == SORTIE_REASON_NONE)
        reason = has_more ? check_screen (mission, enemy) : SORTIE_REASON_NONE_LEFT;

      SORTIE_OFFER (question, SORTIE_VERB_DECLARE, sortie_pilot_ref (pilot),
                    sortie_ref_card (weapon), sortie_mission_ref_enemy (mission, enemy),
                    .refusal = reason);
    }
}

static gboolean
is_first_alike (const SortieMission *mission, const SortieShot *shot)
{
  for (const SortieShot *other = mission->salvo; other < shot; other++)
    if (sortie_shot_equal (other, shot))
      return FALSE;

  return TRUE;
}

static SortieAction
ask (const SortieCampaign *campaign, SortieTable *table)
{
  const SortieMission *mission = campaign->mission;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_LONG_SHOTS, SORTIE_NOTHING, SORTIE_NOTHING);

  question->amount = mission->n_salvo;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_FLYING (pilot, campaign)
    for (int i = 0; i < pilot->flight.n_weapons; i++)
      if (sortie_weapon_has_extended_range (pilot->flight.weapons[i])
          && sortie_pilot_is_first_weapon (pilot, i))
        offer_declarations (pilot, pilot->flight.weapons[i], question);

  for (const SortieShot *shot = mission->salvo; shot < mission->salvo + mission->n_salvo; shot++)
    {
      const SortieEnemy *enemy = sortie_mission_get_aim (mission, shot);

      if (is_first_alike (mission, shot))
        SORTIE_OFFER (question, SORTIE_VERB_RETRACT, sortie_ref_card (shot->pilot),
                      sortie_ref_card (shot->weapon), sortie_mission_ref_enemy (mission, enemy),
                      .refusal = check_retraction (mission, enemy));
    }

  return sortie_table_ask (table);
}

void
sortie_fulcrum_step_long_shots (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  campaign->phase = SORTIE_PHASE_LONG_RANGE;

  if (mission->tactic == SORTIE_TACTIC_STERN)
    return;

  SortieAction action = ask (campaign, table);

  if (action.verb == SORTIE_VERB_DONE)
    {
      sortie_fulcrum_release_salvo (mission, table);

      if (mission->tactic == SORTIE_TACTIC_HIGH_ASPECT)
        sortie_game_queue (game, SORTIE_STEP_PRESS_ON);

      return;
    }

  SortieShot shot = { sortie_ref_get_card (action.object, &sortie_weapon_cards),
                      sortie_ref_get_card (action.subject, &sortie_pilot_cards),
                      action.detail.number };

  if (action.verb == SORTIE_VERB_DECLARE)
    mission->salvo[mission->n_salvo++] = shot;
  else
    sortie_salvo_remove (mission, shot);

  sortie_game_repeat (game, step);
}
