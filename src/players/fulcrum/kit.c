#include "players/fulcrum/kit.h"

#include "fulcrum/reach.h"
#include "leader/salvo.h"
#include "players/fulcrum/worth.h"

double
sortie_guess_shot (const SortieKit *kit, const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  const SortiePilot *pilot = kit->pilot;
  const SortieTargetCard *target = pilot->campaign->mission->target;
  gboolean airborne = sortie_enemy_is_airborne (enemy);
  int number = weapon != NULL ? weapon->numbers[0] : pilot->card->aircraft->guns;

  if (number <= 0 || (weapon != NULL && !sortie_weapon_suits_enemy (weapon, enemy))
      || sortie_fulcrum_check_match (weapon, target, enemy) != SORTIE_REASON_NONE)
    return 0;

  /* Skills and the controller usually add a point between them. */
  int modifier = 1 + (airborne ? kit->air : kit->ground);

  if (enemy == NULL && weapon != NULL)
    return sortie_guess_target_hits (target, weapon, modifier);
  if (enemy != NULL && !sortie_enemy_is_bogey (enemy))
    modifier += sortie_enemy_get_threat (enemy)->modifier
                + (weapon != NULL && !airborne ? weapon->soft_bonus : 0);

  return sortie_chance_of_number (number, modifier);
}

static inline void
add_yield (SortieMap *yields,
           const SortieKit *kit,
           const SortieEnemy *enemy,
           const SortieWeaponCard *weapon,
           float yield)
{
  if (yield > 0)
    sortie_map_add (yields,
                    sortie_fulcrum_get_firing_spots (kit->pilot->campaign->mission, enemy, weapon),
                    yield);
}

void
sortie_kit_map_yields (const SortieKit *kit, const SortieEnemy *enemy, SortieMap *yields)
{
  *yields = (SortieMap){ { 0 } };

  for (const SortieArm *arm = kit->arms; arm < kit->arms + kit->n_arms; arm++)
    add_yield (
        yields, kit, enemy, arm->weapon,
        (float)(arm->count
                * (enemy != NULL ? sortie_guess_shot (kit, enemy, arm->weapon) : arm->hits)));

  if (!kit->has_ordnance)
    add_yield (yields, kit, enemy, NULL,
               enemy != NULL ? (float)sortie_guess_shot (kit, enemy, NULL) : kit->cannon_hits);
}

static float
guess_kill (const SortieKit *kit, const SortieWeaponCard *weapon)
{
  int modifier =
      weapon->type == SORTIE_WEAPON_TYPE_AIR ? kit->air : kit->ground + weapon->soft_bonus;

  return (float)sortie_chance_of_number (weapon->numbers[0], 1 + modifier);
}

static void
add_weapon (SortieKit *kit, const SortieWeaponCard *weapon)
{
  SortieArm *arm = kit->arms;

  while (arm < kit->arms + kit->n_arms && arm->weapon != weapon)
    arm++;

  if (arm == kit->arms + kit->n_arms)
    kit->arms[kit->n_arms++] = (SortieArm){ weapon, 0, (float)sortie_guess_shot (kit, NULL, weapon),
                                            guess_kill (kit, weapon) };

  arm->count++;

  if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
    kit->air_supply += arm->kill;
  else if (weapon->type == SORTIE_WEAPON_TYPE_GROUND)
    kit->ground_supply += arm->kill;
  else if (weapon->type == SORTIE_WEAPON_TYPE_NUCLEAR && kit->nuke == NULL)
    kit->nuke = weapon;
}

static void
read_kit (SortieKit *kit, const SortiePilot *pilot)
{
  kit->pilot = pilot;
  kit->able = sortie_fulcrum_check_able (pilot) == SORTIE_REASON_NONE;
  kit->has_ordnance = sortie_fulcrum_has_ordnance (pilot);
  kit->air = sortie_pilot_get_air (pilot);
  kit->ground = sortie_pilot_get_ground (pilot);
  kit->n_arms = 0;
  kit->heft = kit->able && kit->has_ordnance ? 1 + 0.1 * sortie_pilot_get_load (pilot) : 0;
  kit->nuke = NULL;
  kit->cannon_hits = (float)sortie_guess_shot (kit, NULL, NULL);
  kit->air_supply = kit->ground_supply = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    add_weapon (kit, pilot->flight.weapons[i]);

  if (sortie_pilot_is_unfit (pilot))
    kit->air_supply = kit->ground_supply = 0;

  sortie_kit_map_yields (kit, NULL, &kit->yields);
}

void
sortie_kit_update (SortieKit *kit, const SortiePilot *pilot, SortieMemoStamp mission_stamp)
{
  SortieMemoStamp stamp = mission_stamp;

  /* Stress counts only through his condition. */
  sortie_memo_add_card (&stamp, pilot->card);
  sortie_memo_add (&stamp,
                   pilot->rank << 8 | sortie_pilot_get_condition (pilot) << 1 | pilot->damaged);
  sortie_memo_add_load (&stamp, pilot);

  if (sortie_memo_renew (&kit->stamp, stamp))
    read_kit (kit, pilot);
}
