#include "players/fulcrum/punch.h"

#include "fulcrum/reach.h"
#include "players/fulcrum/worth.h"

static double
guess_hits (const SortieTargetCard *target,
            const int *numbers,
            int n_numbers,
            int modifier,
            gboolean covers_area)
{
  int hard = sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_HARD);
  int n_left = MAX (n_numbers - hard, 0);

  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_DISPERSED) && !covers_area)
    n_left = MIN (n_left, 1);

  return sortie_mean_hits_of_numbers (
      numbers + hard, n_left,
      modifier + sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_BIG)
          - sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_SMALL));
}

double
sortie_guess_target_hits (const SortieTargetCard *target,
                          const SortieWeaponCard *weapon,
                          int modifier)
{
  if (weapon->type != SORTIE_WEAPON_TYPE_GROUND
      || sortie_fulcrum_check_match (weapon, target, NULL) != SORTIE_REASON_NONE)
    return 0;

  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_SOFT))
    modifier += weapon->soft_bonus;
  if (sortie_target_card_has_trait (target, SORTIE_TARGET_TRAIT_VEHICLE))
    modifier += weapon->vehicle_bonus;

  return guess_hits (target, weapon->numbers, weapon->n_numbers, modifier,
                     sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_AREA));
}

static gboolean
is_high_speed (const SortieTargetCard *target)
{
  for (int i = 0; i < target->n_bandit_types; i++)
    if (sortie_flags_have (target->bandit_types[i]->threat.traits, SORTIE_ENEMY_TRAIT_HIGH_SPEED))
      return TRUE;

  return FALSE;
}

static SortiePunch
foresee_missile (const SortieTargetCard *target, const SortieWeaponCard *weapon, int modifier)
{
  /* Whoever shoots first is not shot at. */
  static const double by_range[] = { 0.4, 0.55, 0.85, 1, 1, 1.15 };
  double chance = sortie_chance_of_number (weapon->numbers[0], modifier);
  double air = chance * by_range[MIN (weapon->range, SORTIE_EXTENDED_RANGE)];

  if (target->n_objectives == 0 || target->objective == SORTIE_OBJECTIVE_SITES)
    chance = 0;
  if (is_high_speed (target))
    chance = weapon->range >= 2 ? chance * chance : 0;

  return 1.2F * (SortiePunch){ (float)(chance * (target->hits > 0 ? 0.5 : 1)), (float)air };
}

static SortiePunch
foresee_bomb (const SortieTargetCard *target, const SortieWeaponCard *weapon, int modifier)
{
  static const double by_range[] = { 0.1, 0.3, 0.75, 0.9, 1, 1.1 };
  gboolean anti_radar = sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_ANTI_RADAR);
  gboolean target_only = sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_FIXED)
                         || sortie_weapon_has_trait (weapon, SORTIE_WEAPON_TRAIT_NAVAL);
  double kills =
      target_only ? 0 : sortie_chance_of_number (weapon->numbers[0], modifier + weapon->soft_bonus);
  double work = sortie_guess_target_hits (target, weapon, modifier);

  if (target->objective == SORTIE_OBJECTIVE_SITES)
    {
      double objectives = SORTIE_HITS_PER_OBJECTIVE * target->n_objectives;
      double share = objectives / (objectives + target->hits);

      work = (1 - share) * work + share * kills;
    }

  kills *= by_range[MIN (weapon->range, SORTIE_EXTENDED_RANGE)];

  /* Most of what can hit the target goes there. */
  return (SortiePunch){ (float)work, 0, (float)(anti_radar || work == 0 ? kills : 0.2 * kills) };
}

SortiePunch
sortie_punch_of_weapon (const SortieTargetCard *target,
                        const SortieWeaponCard *weapon,
                        int modifier)
{
  SortiePunch punch = { 0 };

  if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
    return foresee_missile (target, weapon, modifier);
  if (weapon->type == SORTIE_WEAPON_TYPE_GROUND)
    return foresee_bomb (target, weapon, modifier);

  punch[weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR ? SORTIE_USE_WORK : SORTIE_USE_SHIELD] =
      (float)sortie_chance_of_number (weapon->numbers[0], 0);

  return punch;
}

SortiePunch
sortie_punch_of_asset (const SortieTargetCard *target,
                       const SortieAssetCard *asset,
                       SortieRank rank,
                       gboolean shoots)
{
  const SortieAssetLevel *level = sortie_asset_get_level (asset, rank);
  float kills = level->n_numbers > 0
                    ? (float)(level->attacks * sortie_chance_of_number (level->numbers[0], 0))
                    : 0;

  if (sortie_flags_have (asset->aims, SORTIE_AIM_TARGET) && target->hits > 0)
    return (SortiePunch){ (
        float)(level->attacks * guess_hits (target, level->numbers, level->n_numbers, 0, FALSE)) };
  if (sortie_flags_have (asset->aims, SORTIE_AIM_BANDITS))
    return (SortiePunch){ sortie_fulcrum_is_air_target (target) && shoots ? kills : 0, kills };
  if (sortie_flags_have (asset->aims, SORTIE_AIM_SITES)
      || sortie_flags_have (asset->aims, SORTIE_AIM_RADAR_SITES))
    return (SortiePunch){ target->objective == SORTIE_OBJECTIVE_SITES ? kills : 0, 0, kills };

  return (SortiePunch){ 0 };
}
