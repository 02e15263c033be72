/* Who can attack what. These change nothing. Each check gives SORTIE_REASON_NONE, or why not; none
 * asks whose turn it is. An enemy of NULL means the target, and a weapon of NULL the cannon. */
#pragma once

#include "fulcrum/spots.h"
#include "leader/campaign.h"
#include "leader/questions.h"

G_BEGIN_DECLS

/* The GCI or AEW crew that helps the flight now, or NULL. */
SortiePilot *sortie_fulcrum_find_controller (const SortieCampaign *campaign);

/* What the Ops track says. Outside an interceptor campaign it is always Red, and Attack. */
SortieAlert sortie_fulcrum_get_alert (const SortieCampaign *campaign);
SortieTask sortie_fulcrum_get_task (const SortieCampaign *campaign);

/* Whether an aircraft there is in the red of the enemy's angle of attack, if it has one. */
gboolean
sortie_fulcrum_enemy_sees (const SortieEnemy *enemy, SortieArea area, SortieAltitude altitude);

/* Where last turn's nuclear blast hampers attacks, and whether it does from @area. */
SortieSpots sortie_fulcrum_get_blackout (const SortieMission *mission);
gboolean sortie_fulcrum_is_blacked_out (const SortieMission *mission, SortieArea area);

/* Where a move can take him. */
static inline SortieSpots
sortie_fulcrum_get_moves (const SortiePilot *pilot)
{
  return sortie_spots_within (pilot->flight.area, 1);
}

/* Whether he can attack, suppress, identify or escort at all. */
SortieReason sortie_fulcrum_check_able (const SortiePilot *pilot);

/* Whether he can take @stress of his own will, and still be fit. */
SortieReason sortie_fulcrum_check_stress (const SortiePilot *pilot, int stress);

/* Whether a weapon of the right class can harm that kind of enemy, or @target, from anywhere. */
SortieReason sortie_fulcrum_check_match (const SortieWeaponCard *weapon,
                                         const SortieTargetCard *target,
                                         const SortieEnemy *enemy);

/* For the cannon, or a weapon of the right class. */
SortieReason sortie_fulcrum_check_weapon (const SortiePilot *pilot,
                                          const SortieEnemy *enemy,
                                          const SortieWeaponCard *weapon);

/* From where it bears on @enemy, if it matches. */
SortieSpots sortie_fulcrum_get_firing_spots (const SortieMission *mission,
                                             const SortieEnemy *enemy,
                                             const SortieWeaponCard *weapon);

static inline gboolean
sortie_weapon_has_extended_range (const SortieWeaponCard *weapon)
{
  return weapon->range >= SORTIE_EXTENDED_RANGE;
}

/* For an extended-range weapon of the right class, before the first turn. It leaves screens aside.
 */
SortieReason sortie_fulcrum_check_long_shot (const SortiePilot *pilot,
                                             const SortieEnemy *enemy,
                                             const SortieWeaponCard *weapon);

SortieReason sortie_fulcrum_check_nuke (const SortiePilot *pilot, const SortieWeaponCard *weapon);

/* Whether the asset's card lets it attack that kind of thing at all. */
gboolean sortie_fulcrum_asset_aims_at (const SortieAssetCard *asset, const SortieEnemy *enemy);
SortieReason sortie_fulcrum_check_asset (const SortieMission *mission,
                                         const SortieAsset *asset,
                                         const SortieEnemy *enemy);

int sortie_fulcrum_count_bogeys (const SortieMission *mission, SortieArea area);
gboolean sortie_fulcrum_is_escorting (const SortiePilot *pilot);
SortieReason sortie_fulcrum_check_identify (const SortiePilot *pilot);
SortieReason sortie_fulcrum_check_escort (const SortiePilot *pilot, const SortieEnemy *objective);

/* The techniques with which he is jamming now, as flags. */
guint sortie_fulcrum_get_jamming (const SortiePilot *pilot);

/* Those of all the jammers in @area. */
guint sortie_fulcrum_get_cover (const SortieCampaign *campaign, SortieArea area);

/* A bandit that moves and attacks, as objectives and bombers do not. */
gboolean sortie_fulcrum_is_fighter (const SortieEnemy *enemy);

/* The range of a site or bandit against aircraft under the techniques in @cover. */
int sortie_fulcrum_get_enemy_range (const SortieEnemy *enemy, guint cover);

/* Whether a site or bandit could fire at an aircraft there, or in Condition Yellow interfere with
 * it, under @cover and wherever the jammers are now. A bogey cannot. */
gboolean sortie_fulcrum_enemy_reaches_under (const SortieMission *mission,
                                             const SortieEnemy *enemy,
                                             SortieArea area,
                                             SortieAltitude altitude,
                                             guint cover);

/* All the spots for which that holds. */
SortieSpots sortie_fulcrum_get_enemy_reach (const SortieMission *mission,
                                            const SortieEnemy *enemy,
                                            guint cover);

/* Whether any of @spots is among those, without cover. */
gboolean sortie_fulcrum_enemy_reaches_any (const SortieMission *mission,
                                           const SortieEnemy *enemy,
                                           SortieSpots spots);

/* Whether the jammers in @area put it beyond an enemy that would reach it otherwise. */
gboolean
sortie_fulcrum_is_covered (const SortieMission *mission, const SortieEnemy *enemy, SortieArea area);

/* Whether an aircraft in @area would make the bogey show itself. */
gboolean sortie_fulcrum_bogey_stirs (const SortieMission *mission,
                                     const SortieEnemy *bogey,
                                     SortieArea area);

G_END_DECLS
