#include "fulcrum/rolls.h"

#include "fulcrum/charts.h"
#include "fulcrum/reach.h"
#include "leader/attack-roll.h"
#include "leader/effects.h"
#include "leader/options.h"

static int
get_long_shot_modifier (SortieTactic tactic)
{
  return tactic == SORTIE_TACTIC_BEAM || tactic == SORTIE_TACTIC_PINCER ? -2 : 0;
}

int
sortie_tactic_get_pass_modifier (SortieTactic tactic)
{
  if (tactic == SORTIE_TACTIC_STERN)
    return 2;

  return tactic == SORTIE_TACTIC_HIGH_ASPECT ? -2 : 0;
}

static SortieRef
ref_tactic (const SortieMission *mission)
{
  return sortie_ref_word (&sortie_tactics, mission->tactic);
}

static gboolean
target_is (const SortieMission *mission, SortieTargetTrait trait)
{
  return sortie_target_card_has_trait (mission->target, trait);
}

static void
add_for_trait (SortieRoll *roll, const SortieMission *mission, SortieTargetTrait trait, int value)
{
  if (target_is (mission, trait))
    sortie_roll_add_modifier (roll, sortie_ref_word (&sortie_target_traits, (int)trait), value);
}

/* Hard takes a hit off each result, and then Dispersed holds it to one. */
static void
set_target_numbers (SortieRoll *roll,
                    const SortieMission *mission,
                    const int *numbers,
                    int n_numbers,
                    gboolean covers_area)
{
  if (target_is (mission, SORTIE_TARGET_TRAIT_HARD) && n_numbers > 0)
    {
      numbers++;
      n_numbers--;
    }

  if (target_is (mission, SORTIE_TARGET_TRAIT_DISPERSED) && !covers_area)
    {
      for (; n_numbers > 0 && *numbers == SORTIE_DASH; n_numbers--)
        numbers++;

      n_numbers = MIN (n_numbers, 1);
    }

  sortie_roll_set_hit_numbers (roll, numbers, n_numbers);
}

/* The numbers, and what the aim itself does to any attack on it. */
static void
take_aim (SortieRoll *roll,
          const SortieMission *mission,
          const SortieEnemy *enemy,
          const int *numbers,
          int n_numbers,
          gboolean covers_area)
{
  if (enemy == NULL)
    {
      set_target_numbers (roll, mission, numbers, n_numbers, covers_area);
      add_for_trait (roll, mission, SORTIE_TARGET_TRAIT_BIG, 1);
      add_for_trait (roll, mission, SORTIE_TARGET_TRAIT_SMALL, -1);
      return;
    }

  const SortieThreat *threat = sortie_enemy_get_threat (enemy);

  sortie_roll_set_hit_numbers (roll, numbers, n_numbers);

  if (threat != NULL)
    sortie_roll_add_modifier (roll, sortie_ref_card (enemy->card), threat->modifier);
  if (sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_HIGH_SPEED))
    sortie_roll_keep_one_of_two (roll, SORTIE_KEEP_LOWEST);
}

/* His own rating, his controller's, and the cards that bear on it. */
static void
add_ratings (SortieRoll *roll, const SortiePilot *pilot, gboolean in_air, guint attack)
{
  const SortiePilot *controller = sortie_fulcrum_find_controller (pilot->campaign);
  int (*get_rating) (const SortiePilot *) = in_air ? sortie_pilot_get_air : sortie_pilot_get_ground;

  sortie_roll_add_modifier (roll, in_air ? SORTIE_CAUSE (AIR) : SORTIE_CAUSE (GROUND),
                            get_rating (pilot));

  if (controller != NULL)
    sortie_roll_add_modifier (roll, sortie_pilot_ref (controller), get_rating (controller));

  sortie_effects_modify (roll, pilot,
                         in_air ? SORTIE_EFFECT_AIR_ATTACK : SORTIE_EFFECT_GROUND_ATTACK, attack);
}

static void
add_weapon_bonuses (SortieRoll *roll,
                    const SortieMission *mission,
                    const SortieEnemy *enemy,
                    const SortieWeaponCard *weapon)
{
  if (enemy != NULL ? !sortie_enemy_is_airborne (enemy)
                    : target_is (mission, SORTIE_TARGET_TRAIT_SOFT))
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (SOFT), weapon->soft_bonus);
  if (enemy == NULL)
    add_for_trait (roll, mission, SORTIE_TARGET_TRAIT_VEHICLE, weapon->vehicle_bonus);
}

static void
init_shot (SortieRoll *roll,
           const SortiePilot *pilot,
           const SortieEnemy *enemy,
           const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;

  sortie_roll_init_attack (roll,
                           weapon != NULL ? SORTIE_ROLL (WEAPON_ATTACK) : SORTIE_ROLL (GUN_ATTACK),
                           sortie_pilot_ref (pilot), sortie_mission_ref_aim (mission, enemy));
  roll->with = sortie_ref_card (weapon);
  add_ratings (roll, pilot, sortie_enemy_is_airborne (enemy),
               sortie_describe_attack (enemy, weapon));

  if (weapon == NULL)
    {
      take_aim (roll, mission, enemy, &pilot->card->aircraft->guns, 1, FALSE);
      return;
    }

  take_aim (roll, mission, enemy, weapon->numbers, weapon->n_numbers,
            sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_AREA));
  add_weapon_bonuses (roll, mission, enemy, weapon);
}

void
sortie_fulcrum_attack_roll (SortieRoll *roll,
                            const SortiePilot *pilot,
                            const SortieEnemy *enemy,
                            const SortieWeaponCard *weapon)
{
  init_shot (roll, pilot, enemy, weapon);

  if (sortie_enemy_is_airborne (enemy) && enemy->area == pilot->flight.area)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (LOAD), sortie_fulcrum_get_load_modifier (pilot));

  sortie_options_add_strain (roll, pilot);
}

void
sortie_fulcrum_suppression_roll (SortieRoll *roll,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *enemy,
                                 const SortieWeaponCard *weapon)
{
  sortie_fulcrum_attack_roll (roll, pilot, enemy, weapon);
  roll->kind = SORTIE_ROLL (SUPPRESSION);

  if (weapon != NULL)
    sortie_roll_add_modifier (roll, SORTIE_CAUSE (SUPPRESSION), weapon->suppression_bonus);

  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_SUPPRESSION,
                         sortie_describe_attack (enemy, weapon));
}

void
sortie_fulcrum_long_shot_roll (SortieRoll *roll,
                               const SortiePilot *pilot,
                               const SortieEnemy *enemy,
                               const SortieWeaponCard *weapon)
{
  const SortieMission *mission = pilot->campaign->mission;

  init_shot (roll, pilot, enemy, weapon);
  sortie_roll_keep_one_of_two (roll, SORTIE_KEEP_LOWEST);
  sortie_roll_add_modifier (roll, ref_tactic (mission), get_long_shot_modifier (mission->tactic));
}

void
sortie_fulcrum_shot_roll (SortieRoll *roll,
                          const SortiePilot *pilot,
                          const SortieEnemy *enemy,
                          const SortieWeaponCard *weapon)
{
  if (pilot->campaign->phase == SORTIE_PHASE_LONG_RANGE)
    sortie_fulcrum_long_shot_roll (roll, pilot, enemy, weapon);
  else if (pilot->campaign->phase == SORTIE_PHASE_ENEMY)
    sortie_fulcrum_suppression_roll (roll, pilot, enemy, weapon);
  else
    sortie_fulcrum_attack_roll (roll, pilot, enemy, weapon);
}

void
sortie_fulcrum_get_salvo_odds (SortieOdds *odds,
                               const SortieMission *mission,
                               const SortieEnemy *enemy)
{
  *odds = (SortieOdds){ .n_rolls = 0 };

  for (int i = 0; i < mission->n_salvo && odds->n_rolls < SORTIE_MAX_SALVO; i++)
    {
      const SortieShot *shot = &mission->salvo[i];
      SortieRoll roll;

      if (sortie_mission_get_aim (mission, shot) != enemy)
        continue;

      sortie_fulcrum_shot_roll (&roll, sortie_mission_get_shooter (mission, shot), enemy,
                                shot->weapon);
      sortie_odds_add_roll (odds, &roll);
    }
}

void
sortie_fulcrum_asset_roll (SortieRoll *roll,
                           const SortieMission *mission,
                           const SortieAsset *asset,
                           const SortieEnemy *enemy)
{
  const SortieAssetLevel *level = sortie_asset_get_level (asset->card, asset->rank);

  sortie_roll_init_attack (roll, SORTIE_ROLL (ASSET_ATTACK), sortie_ref_card (asset->card),
                           sortie_mission_ref_aim (mission, enemy));
  take_aim (roll, mission, enemy, level->numbers, level->n_numbers, FALSE);
}

static void
init_test (
    SortieRoll *roll, SortieRef kind, const SortiePilot *pilot, SortieRef against, int number)
{
  sortie_roll_init (roll, kind, sortie_pilot_ref (pilot), against, SORTIE_OUTCOME (FAILURE));
  sortie_roll_set_threshold (roll, number, SORTIE_OUTCOME (SUCCESS), 0);
}

void
sortie_fulcrum_detonation_roll (SortieRoll *roll,
                                const SortiePilot *pilot,
                                const SortieWeaponCard *weapon)
{
  init_test (roll, SORTIE_ROLL (DETONATION), pilot,
             sortie_ref_card (pilot->campaign->mission->target), weapon->numbers[0]);
  roll->with = sortie_ref_card (weapon);
}

/* The bands come last, because the natural 1 is the lowest total that the modifiers allow. */
static void
complete_close_pass (SortieRoll *roll, const SortiePilot *pilot, int number)
{
  const SortieMission *mission = pilot->campaign->mission;

  add_ratings (roll, pilot, TRUE, 0);
  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_INTERCEPT, 0);
  sortie_roll_add_modifier (roll, ref_tactic (mission),
                            sortie_tactic_get_pass_modifier (mission->tactic));

  int safe = 2 + sortie_roll_sum_modifiers (roll);

  sortie_roll_set_numbers (roll, &number, 1);

  if (safe < number)
    sortie_roll_add_band (roll, safe, SORTIE_OUTCOME (FAILURE), 0);

  sortie_roll_add_band (roll, MAX (safe, number), SORTIE_OUTCOME (SUCCESS), 0);
}

void
sortie_fulcrum_identify_roll (SortieRoll *roll, const SortiePilot *pilot, SortieArea area)
{
  const SortieCampaign *campaign = pilot->campaign;

  sortie_roll_init (roll, SORTIE_ROLL (IDENTIFY), sortie_pilot_ref (pilot), SORTIE_NOTHING,
                    SORTIE_OUTCOME (DAMAGED));
  roll->with = sortie_area_ref (area);
  sortie_roll_add_modifier (roll, SORTIE_CAUSE (BOGEYS),
                            -sortie_fulcrum_count_bogeys (campaign->mission, area));
  complete_close_pass (roll, pilot,
                       sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS)->identify);
}

void
sortie_fulcrum_escort_roll (SortieRoll *roll,
                            const SortiePilot *pilot,
                            const SortieEnemy *objective)
{
  const SortieCampaign *campaign = pilot->campaign;

  sortie_roll_init (roll, SORTIE_ROLL (ESCORT), sortie_pilot_ref (pilot),
                    sortie_mission_ref_enemy (campaign->mission, objective),
                    SORTIE_OUTCOME (DAMAGED));

  if (sortie_enemy_has_trait (objective, SORTIE_ENEMY_TRAIT_HIGH_SPEED))
    sortie_roll_keep_one_of_two (roll, SORTIE_KEEP_LOWEST);

  SORTIE_EACH_ENEMY (enemy, campaign->mission)
    if (enemy->area == objective->area && sortie_enemy_as_bandit (enemy) != NULL
        && !enemy->objective)
      sortie_roll_add_modifier (roll, SORTIE_CAUSE (BANDITS), -1);

  complete_close_pass (roll, pilot, sortie_campaign_get_space (campaign, SORTIE_TRACK_OPS)->escort);
}

gboolean
sortie_fulcrum_decoy_roll (SortieRoll *roll, const SortiePilot *pilot, SortieRef attacker)
{
  const SortieWeaponCard *pod = sortie_pilot_find_weapon (pilot, SORTIE_WEAPON_TYPE_POD);
  const SortiePilot *controller = sortie_fulcrum_find_controller (pilot->campaign);
  int number = pilot->card->aircraft->ecm;

  if (pod != NULL && (number == 0 || pod->numbers[0] < number))
    number = pod->numbers[0];
  if (number == 0 || pilot->damaged)
    return FALSE;

  init_test (roll, SORTIE_ROLL (DECOY), pilot, attacker, number);

  if (controller != NULL)
    sortie_roll_add_modifier (roll, sortie_pilot_ref (controller),
                              sortie_pilot_get_level (controller)->ecm);

  sortie_effects_modify (roll, pilot, SORTIE_EFFECT_DECOY, 0);

  return TRUE;
}

static void
add_jamming (SortieRoll *roll, const SortiePilot *jammer, const SortiePilot *victim)
{
  guint techniques = sortie_fulcrum_get_jamming (jammer);

  if (sortie_flags_have (techniques, SORTIE_TECHNIQUE_SIRENA))
    sortie_roll_add_modifier (roll, sortie_ref_word (&sortie_techniques, SORTIE_TECHNIQUE_SIRENA),
                              -1);
  if (sortie_flags_have (techniques, SORTIE_TECHNIQUE_LANDYSH))
    sortie_roll_add_modifier (roll, sortie_ref_word (&sortie_techniques, SORTIE_TECHNIQUE_LANDYSH),
                              jammer == victim ? -2 : -1);
}

static void
init_enemy_fire (SortieRoll *roll,
                 SortieRollKind kind,
                 SortieRef by,
                 const SortiePilot *pilot,
                 const int numbers[3])
{
  static const SortieOutcome shots[] = { SORTIE_OUTCOME_STRESSED, SORTIE_OUTCOME_DAMAGED,
                                         SORTIE_OUTCOME_DESTROYED };
  static const SortieOutcome feints[] = { SORTIE_OUTCOME_STRESSED, SORTIE_OUTCOME_RATTLED,
                                          SORTIE_OUTCOME_DAMAGED };
  gboolean interferes = kind == SORTIE_ROLL_INTERFERENCE;

  sortie_roll_init (roll, sortie_ref_word (&sortie_rolls, (int)kind), by, sortie_pilot_ref (pilot),
                    interferes ? SORTIE_OUTCOME (NO_EFFECT) : SORTIE_OUTCOME (MISS));
  sortie_roll_set_numbers (roll, numbers, G_N_ELEMENTS (shots));

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    sortie_roll_add_band (roll, numbers[i],
                          sortie_ref_word (&sortie_outcomes, (int)(interferes ? feints : shots)[i]),
                          0);
}

void
sortie_fulcrum_enemy_roll (SortieRoll *roll, const SortieEnemy *enemy, const SortiePilot *pilot)
{
  sortie_fulcrum_enemy_roll_at (roll, enemy, pilot, pilot->flight.area);
}

void
sortie_fulcrum_enemy_roll_at (SortieRoll *roll,
                              const SortieEnemy *enemy,
                              const SortiePilot *pilot,
                              SortieArea area)
{
  const SortieCampaign *campaign = pilot->campaign;
  const SortieSiteCard *site = sortie_enemy_as_site (enemy);
  const SortieBanditCard *bandit = sortie_enemy_as_bandit (enemy);
  SortieRef by = sortie_mission_ref_enemy (campaign->mission, enemy);

  g_assert (site != NULL || bandit != NULL);

  if (site != NULL)
    init_enemy_fire (roll, SORTIE_ROLL_SITE_ATTACK, by, pilot, site->numbers);
  else
    init_enemy_fire (roll,
                     sortie_fulcrum_get_alert (campaign) == SORTIE_ALERT_RED
                         ? SORTIE_ROLL_BANDIT_ATTACK
                         : SORTIE_ROLL_INTERFERENCE,
                     by, pilot, bandit->numbers);

  sortie_effects_modify (roll, pilot,
                         site != NULL ? SORTIE_EFFECT_SITE_ATTACK : SORTIE_EFFECT_BANDIT_ATTACK, 0);

  SORTIE_EACH_FLYING (jammer, campaign)
    if (jammer == pilot || jammer->flight.area == area)
      add_jamming (roll, jammer, pilot);
}

void
sortie_fulcrum_event_roll (SortieRoll *roll,
                           const SortieCard *card,
                           const SortieEffect *effect,
                           const SortiePilot *pilot)
{
  init_enemy_fire (roll, SORTIE_ROLL_EVENT_ATTACK, sortie_ref_card (card), pilot,
                   effect->site->numbers);
  roll->with = sortie_ref_card (effect->site);

  if (effect->kind == SORTIE_EFFECT_AMBUSH)
    return;

  SORTIE_EACH_FLYING (jammer, pilot->campaign)
    add_jamming (roll, jammer, pilot);
}

void
sortie_fulcrum_placement_roll (SortieRoll *roll, const SortieCampaign *campaign, SortieRef enemy)
{
  const SortieFulcrumCharts *charts = sortie_fulcrum_get_charts (campaign);

  sortie_roll_init (roll, SORTIE_ROLL (PLACEMENT), enemy, SORTIE_NOTHING,
                    sortie_area_ref (charts->placement[0].area));

  for (int i = 1; i < charts->n_placement; i++)
    sortie_roll_add_band (roll, charts->placement[i].from,
                          sortie_area_ref (charts->placement[i].area), 0);
}

int
sortie_fulcrum_get_load_modifier (const SortiePilot *pilot)
{
  int weight = sortie_pilot_weigh (pilot, SORTIE_WEAPON_TYPE_GROUND)
               + sortie_pilot_weigh (pilot, SORTIE_WEAPON_TYPE_NUCLEAR);

  return sortie_fulcrum_get_load_penalty (pilot->campaign, weight);
}
