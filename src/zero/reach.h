/* Who can attack what. Each check gives SORTIE_REASON_NONE, or why not; none asks whose turn it
 * is. An enemy of NULL means the target. */
#pragma once

#include "leader/campaign.h"
#include "leader/questions.h"

G_BEGIN_DECLS

/* Two special sites pay for flying over them, and cannot be attacked. */
static inline gboolean
sortie_special_is_visited (SortieSpecial special)
{
  return special == SORTIE_SPECIAL_PHOTO_RECON || special == SORTIE_SPECIAL_RADIO;
}

/* Whether the weapon can be released at that altitude from the pilot's aircraft. */
gboolean sortie_zero_weapon_suits_altitude (const SortiePilot *pilot,
                                            const SortieWeaponCard *weapon,
                                            SortieAltitude altitude);

/* Whether the weapon can harm the mission's target and its sites at all. */
gboolean sortie_zero_weapon_suits_target (const SortieWeaponCard *weapon,
                                          const SortieTargetCard *target);

SortieReason sortie_zero_check_weapon (const SortiePilot *pilot,
                                       const SortieEnemy *site,
                                       const SortieWeaponCard *weapon);

/* The same, were he at @altitude. */
SortieReason sortie_zero_check_weapon_from (const SortiePilot *pilot,
                                            SortieAltitude altitude,
                                            const SortieEnemy *site,
                                            const SortieWeaponCard *weapon);

/* Strafing a site or the target. */
SortieReason sortie_zero_check_strafe (const SortiePilot *pilot, const SortieEnemy *site);

/* Whether a bandit or bomber is where the pilot's guns could get at it. */
SortieReason sortie_zero_check_air_reach (const SortiePilot *pilot, const SortieEnemy *enemy);

/* Whether a site or bandit could fire at an aircraft there. */
gboolean
sortie_zero_enemy_reaches (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude);

/* Whether guns on @mount can fire back at an attacker in @position. */
gboolean sortie_zero_can_fire_back (SortieMount mount, SortiePosition position);

G_END_DECLS
