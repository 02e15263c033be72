#include "fulcrum/salvo.h"

#include "fulcrum/interception.h"
#include "fulcrum/reach.h"
#include "fulcrum/rolls.h"
#include "leader/deal.h"
#include "leader/hits.h"
#include "leader/options.h"
#include "leader/salvo.h"
#include "leader/turn.h"

SortieRanges
sortie_fulcrum_get_ranges (const SortiePilot *pilot)
{
  SortieRanges ranges = { 0 };

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    {
      const SortieWeaponCard *weapon = pilot->flight.weapons[i];

      if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
        ranges.air = MAX (ranges.air, weapon->range);
      else
        ranges.ground = MAX (ranges.ground, weapon->range);
    }

  return ranges;
}

void
sortie_fulcrum_offer_fire (const SortiePilot *pilot,
                           const SortieEnemy *enemy,
                           SortieAction opening,
                           SortieQuestion *question)
{
  sortie_salvo_offer (pilot, enemy, opening, question);

  if (!sortie_fulcrum_may_list_fire (pilot, (SortieRanges){ 0 }, enemy, question))
    return;

  sortie_turn_offer_guns (
      pilot, enemy,
      sortie_action_refuse (opening, sortie_fulcrum_check_weapon (pilot, enemy, NULL)), question);
}

void
sortie_fulcrum_credit_kill (SortieCampaign *campaign,
                            SortieRef by,
                            SortieEnemy *enemy,
                            SortieTable *table)
{
  SortiePilot *pilot = sortie_campaign_find_pilot (campaign, by);

  if (enemy == NULL)
    return;

  sortie_return_counter (campaign, enemy);

  if (pilot != NULL && sortie_enemy_is_airborne (enemy))
    sortie_ledger_add_victories (pilot, 1, sortie_mission_ref_enemy (campaign->mission, enemy),
                                 table);

  sortie_fulcrum_judge_task (campaign->mission, table);
}

static gboolean
is_suppressing (const SortieMission *mission)
{
  return mission->campaign->phase == SORTIE_PHASE_ENEMY;
}

/* The optional rule: stress now, for a bonus during the rest of the turn. */
static void
offer_strain (SortiePilot *pilot,
              const SortieEnemy *enemy,
              const SortieWeaponCard *weapon,
              SortieTable *table)
{
  SortieRoll roll;

  if (!sortie_options_can_strain (pilot))
    return;

  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_BOOST, sortie_pilot_ref (pilot), SORTIE_NOTHING);

  question->refines = TRUE;
  sortie_fulcrum_shot_roll (&roll, pilot, enemy, weapon);
  sortie_question_set_roll (question, &roll);
  SORTIE_OFFER (question, SORTIE_VERB_ROLL, .rolls = TRUE);
  SORTIE_OFFER (question, SORTIE_VERB_STRAIN, .amount = SORTIE_STRAIN_STRESS,
                .refusal = sortie_fulcrum_check_stress (pilot, SORTIE_STRAIN_STRESS),
                .rolls = TRUE);

  if (sortie_table_ask (table).verb == SORTIE_VERB_ROLL)
    return;

  pilot->flight.turn.strained = TRUE;
  sortie_ledger_add_stress (pilot, SORTIE_STRAIN_STRESS, SORTIE_OPTION (HIGH_STRESS), table);
}

/* Whether what a bogey has turned out to be is beyond that weapon. */
static gboolean
is_futile (const SortieMission *mission, const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  return enemy != NULL
         && (enemy->gone
             || sortie_fulcrum_check_match (weapon, mission->target, enemy) != SORTIE_REASON_NONE);
}

static gboolean
fire_cannon (SortiePilot *pilot, SortieEnemy *enemy, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;
  SortieRoll roll;

  sortie_fulcrum_turn_on_charge (pilot, enemy, table);

  if (!sortie_enemy_is_known (enemy))
    sortie_fulcrum_reveal (mission, enemy, table);
  if (is_futile (mission, enemy, NULL))
    return FALSE;

  offer_strain (pilot, enemy, NULL, table);
  sortie_fulcrum_shot_roll (&roll, pilot, enemy, NULL);

  if (sortie_table_roll (table, &roll) != SORTIE_OUTCOME_HIT)
    return FALSE;

  if (!is_suppressing (mission))
    {
      pilot->flight.gun_kills += sortie_enemy_is_airborne (enemy);
      sortie_score_hits (pilot->campaign, sortie_pilot_ref (pilot), enemy, roll.hits, table);
    }

  return TRUE;
}

static gboolean
endangers_friends (const SortieMission *mission, const SortieShot *shot)
{
  return sortie_target_card_has_trait (mission->target, SORTIE_TARGET_TRAIT_FRIENDLY_FIRE)
         && shot->weapon->type == SORTIE_WEAPON_TYPE_GROUND
         && (shot->enemy == 0 || is_suppressing (mission));
}

/* Each miss near friends is a stress, which may leave the pilot Shaken or Unfit in mid-salvo. Hits
 * that a Hard target shrugs off still fell in the right place. */
static SortieSlips
get_slips (const SortiePilot *pilot, const SortieWeaponCard *weapon)
{
  const SortieLevel *level = sortie_pilot_get_level (pilot);
  SortieSlips slips = { .below = G_MAXINT,
                        .to_falter = level->okay.max_stress + 1 - pilot->stress,
                        .penalty = level->shaken.ground - sortie_pilot_get_stats (pilot)->ground,
                        .to_stop = level->shaken.max_stress + 1 - pilot->stress };

  for (int i = 0; i < weapon->n_numbers; i++)
    if (weapon->numbers[i] != SORTIE_DASH)
      slips.below = MIN (slips.below, weapon->numbers[i]);

  return slips;
}

/* A preview goes on to the next die as if this one were a 1, so there must be a next even then. */
static gboolean
leaves_work (const SortieMission *mission,
             const SortieShot *shot,
             const SortieRoll *roll,
             int useful)
{
  int least = 1 + sortie_roll_sum_modifiers (roll);
  int hits = mission->salvo_hits + roll->bands[sortie_roll_find_band (roll, least)].hits;

  return hits < useful
         && sortie_mission_count_shots (mission, (SortieShot){ .enemy = shot->enemy }) > 1;
}

static void
roll_shot (SortieMission *mission,
           const SortieShot *shot,
           SortiePilot *pilot,
           int useful,
           gboolean fits_preview,
           SortieTable *table)
{
  SortieRoll roll;

  sortie_fulcrum_shot_roll (&roll, pilot, sortie_mission_get_aim (mission, shot), shot->weapon);
  roll.more_follow = fits_preview && leaves_work (mission, shot, &roll, useful);
  if (endangers_friends (mission, shot))
    roll.slips = get_slips (pilot, shot->weapon);

  sortie_table_roll (table, &roll);
  sortie_pilot_unload (pilot, shot->weapon);
  mission->salvo_hits += roll.hits;

  if (roll.slips.to_stop > 0 && roll.total < roll.slips.below)
    sortie_ledger_add_stress (
        pilot, 1, sortie_ref_word (&sortie_target_traits, SORTIE_TARGET_TRAIT_FRIENDLY_FIRE),
        table);
}

static const SortieShot *
find_shot_at (const SortieMission *mission, const SortieEnemy *enemy)
{
  for (int i = 0; i < mission->n_salvo; i++)
    if (sortie_mission_get_aim (mission, &mission->salvo[i]) == enemy)
      return &mission->salvo[i];

  return NULL;
}

static void
waste (SortieMission *mission, const SortieShot *shot, SortieTable *table)
{
  sortie_ledger_lose_weapon (sortie_mission_get_shooter (mission, shot),
                             sortie_ref_card (shot->weapon), SORTIE_CAUSE (WASTED), table);
  sortie_salvo_take (mission, shot);
}

/* What firing on @enemy does before any die is thrown. */
static void
confront (SortieMission *mission, SortieEnemy *enemy, SortieTable *table)
{
  if (enemy == NULL || find_shot_at (mission, enemy) == NULL)
    return;

  if (sortie_enemy_is_bogey (enemy))
    {
      sortie_fulcrum_escalate (mission, SORTIE_ESCALATION_PROVOKED);
      sortie_fulcrum_reveal (mission, enemy, table);
    }

  for (int i = mission->n_salvo - 1; i >= 0; i--)
    {
      const SortieShot *shot = &mission->salvo[i];

      if (sortie_mission_get_aim (mission, shot) != enemy)
        continue;

      sortie_fulcrum_turn_on_charge (sortie_mission_get_shooter (mission, shot), enemy, table);

      if (is_futile (mission, enemy, shot->weapon))
        waste (mission, shot, table);
    }
}

/* Takes the shots at @enemy out of the salvo. Returns whether any hit. */
static gboolean
release_at (SortieMission *mission, SortieEnemy *enemy, SortieTable *table)
{
  const SortieShot *shot;
  SortieRef scorer = SORTIE_NOTHING;
  int useful = sortie_count_useful_hits (mission, enemy);
  int n_rolls = 0;

  while ((shot = find_shot_at (mission, enemy)) != NULL)
    {
      SortiePilot *pilot = sortie_mission_get_shooter (mission, shot);

      if (mission->salvo_hits >= useful || sortie_pilot_is_unfit (pilot))
        {
          waste (mission, shot, table);
          continue;
        }

      scorer = sortie_ref_card (shot->pilot);
      roll_shot (mission, shot, pilot, useful, ++n_rolls < SORTIE_MAX_SALVO, table);
      sortie_salvo_take (mission, shot);
    }

  int hits = mission->salvo_hits;

  mission->salvo_hits = 0;

  if (!is_suppressing (mission))
    sortie_score_hits (mission->campaign, scorer, enemy, hits, table);

  return hits > 0;
}

void
sortie_fulcrum_release_salvo (SortieMission *mission, SortieTable *table)
{
  if (mission->n_salvo == 0)
    return;

  SORTIE_EACH_ENEMY (enemy, mission)
    confront (mission, enemy, table);

  while (mission->n_salvo > 0)
    release_at (mission, sortie_mission_get_aim (mission, &mission->salvo[0]), table);
}

gboolean
sortie_fulcrum_fire (SortiePilot *pilot, SortieVerb verb, SortieEnemy *enemy, SortieTable *table)
{
  SortieMission *mission = pilot->campaign->mission;

  if (verb == SORTIE_VERB_SHOOT)
    return fire_cannon (pilot, enemy, table);

  sortie_salvo_choose (pilot, enemy, !is_suppressing (mission), table);
  confront (mission, enemy, table);

  const SortieShot *first = find_shot_at (mission, enemy);

  /* Even if a bogey was a false contact, Independent weapons may have other aims. */
  if (first == NULL && mission->n_salvo > 0)
    first = mission->salvo;
  if (first != NULL)
    offer_strain (pilot, sortie_mission_get_aim (mission, first), first->weapon, table);

  gboolean hit = release_at (mission, enemy, table);

  /* What is left are Independent weapons with aims of their own. */
  sortie_fulcrum_release_salvo (mission, table);

  return hit;
}
