#include "leader/attack-roll.h"

void
sortie_roll_init_attack (SortieRoll *roll, SortieRef kind, SortieRef by, SortieRef against)
{
  sortie_roll_init (roll, kind, by, against, SORTIE_OUTCOME (MISS));
  roll->counts_hits = TRUE;
}

void
sortie_roll_set_hit_numbers (SortieRoll *roll, const int *numbers, int n_numbers)
{
  sortie_roll_set_numbers (roll, numbers, n_numbers);

  for (int i = 0; i < n_numbers; i++)
    if (numbers[i] != SORTIE_DASH)
      sortie_roll_add_band (roll, numbers[i], SORTIE_OUTCOME (HIT), i + 1);
}

static SortieProviso
describe_aim (const SortieEnemy *enemy)
{
  if (enemy == NULL)
    return SORTIE_PROVISO_AT_TARGET;
  if (sortie_enemy_as_site (enemy) != NULL)
    return SORTIE_PROVISO_AT_SITE;

  return sortie_enemy_as_bomber (enemy) != NULL
                 || sortie_enemy_has_trait (enemy, SORTIE_ENEMY_TRAIT_BOMBER)
             ? SORTIE_PROVISO_AT_BOMBER
             : SORTIE_PROVISO_AT_BANDIT;
}

static SortieProviso
describe_means (const SortieWeaponCard *weapon)
{
  if (weapon == NULL)
    return SORTIE_PROVISO_GUNS;
  if (weapon->type == SORTIE_WEAPON_TYPE_AIR)
    return SORTIE_PROVISO_MISSILES;

  return weapon->type == SORTIE_WEAPON_TYPE_TORPEDO ? SORTIE_PROVISO_TORPEDOES
                                                    : SORTIE_PROVISO_BOMBS;
}

guint
sortie_describe_attack (const SortieEnemy *enemy, const SortieWeaponCard *weapon)
{
  return 1U << describe_aim (enemy) | 1U << describe_means (weapon);
}
