/* Choosing the weapons of an attack. An enemy of NULL means the target. */
#pragma once

#include "leader/rules.h"

G_BEGIN_DECLS

/* Whether the weapon is of the class that goes into a salvo at @enemy. */
gboolean sortie_weapon_suits_enemy (const SortieWeaponCard *weapon, const SortieEnemy *enemy);

/* Offers `bomb`, or `launch` at an aircraft, if the pilot has such weapons at all: as legal if one
 * of them can be used and @action has no refusal yet. @action brings its amount and refusal. */
void sortie_salvo_offer (const SortiePilot *pilot,
                         const SortieEnemy *enemy,
                         SortieAction action,
                         SortieQuestion *question);

/* Lets the player put the mission's salvo together. If it @may_split, Independent weapons can be
 * aimed at other enemies. */
void sortie_salvo_choose (const SortiePilot *pilot,
                          const SortieEnemy *enemy,
                          gboolean may_split,
                          SortieTable *table);

SortieShot sortie_shot_aim (const SortiePilot *pilot,
                            const SortieWeaponCard *weapon,
                            const SortieEnemy *enemy);

/* Whether he has such a weapon that is not in the salvo yet. */
gboolean sortie_salvo_can_add (const SortiePilot *pilot, const SortieWeaponCard *weapon);

static inline gboolean
sortie_shot_equal (const SortieShot *a, const SortieShot *b)
{
  return a->weapon == b->weapon && a->pilot == b->pilot && a->enemy == b->enemy;
}

/* Takes that very shot out of the salvo. */
void sortie_salvo_take (SortieMission *mission, const SortieShot *shot);

/* Takes the last such shot out of the salvo. */
void sortie_salvo_remove (SortieMission *mission, SortieShot shot);

G_END_DECLS
