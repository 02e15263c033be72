/* The rolls of combat in Fulcrum Leader, with their modifiers. These change nothing, so that steps,
 * previews and computer players all get the same numbers. An enemy of NULL means the target, and a
 * weapon of NULL the cannon. A bogey counts as a bandit without modifier or trait. */
#pragma once

#include "core/odds.h"
#include "leader/campaign.h"

G_BEGIN_DECLS

/* Against a Hard or Dispersed target, the roll's numbers are those for the hits that count. */
void sortie_fulcrum_attack_roll (SortieRoll *roll,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *enemy,
                                 const SortieWeaponCard *weapon);

void sortie_fulcrum_suppression_roll (SortieRoll *roll,
                                      const SortiePilot *pilot,
                                      const SortieEnemy *enemy,
                                      const SortieWeaponCard *weapon);

/* An extended-range shot before the first turn. */
void sortie_fulcrum_long_shot_roll (SortieRoll *roll,
                                    const SortiePilot *pilot,
                                    const SortieEnemy *enemy,
                                    const SortieWeaponCard *weapon);

/* Whichever of those three the present phase calls for. */
void sortie_fulcrum_shot_roll (SortieRoll *roll,
                               const SortiePilot *pilot,
                               const SortieEnemy *enemy,
                               const SortieWeaponCard *weapon);

/* The odds of those shots of the mission's salvo that are aimed at @enemy, up to
 * SORTIE_MAX_SALVO of them. */
void sortie_fulcrum_get_salvo_odds (SortieOdds *odds,
                                    const SortieMission *mission,
                                    const SortieEnemy *enemy);

void sortie_fulcrum_asset_roll (SortieRoll *roll,
                                const SortieMission *mission,
                                const SortieAsset *asset,
                                const SortieEnemy *enemy);

/* Success or failure. */
void sortie_fulcrum_detonation_roll (SortieRoll *roll,
                                     const SortiePilot *pilot,
                                     const SortieWeaponCard *weapon);

/* Damaged on a natural 1, else failure or success. The first is for the bogeys in @area. */
void sortie_fulcrum_identify_roll (SortieRoll *roll, const SortiePilot *pilot, SortieArea area);
void sortie_fulcrum_escort_roll (SortieRoll *roll,
                                 const SortiePilot *pilot,
                                 const SortieEnemy *objective);

/* Success or failure against @attacker, an enemy or a card. Returns FALSE, and leaves @roll alone,
 * if he has nothing to decoy with. */
gboolean sortie_fulcrum_decoy_roll (SortieRoll *roll, const SortiePilot *pilot, SortieRef attacker);

/* The attack of a site or fighter, or in Condition Yellow its interference. */
void
sortie_fulcrum_enemy_roll (SortieRoll *roll, const SortieEnemy *enemy, const SortiePilot *pilot);

/* The same, were he in @area, under the jammers that are there now. A jammer covers himself. */
void sortie_fulcrum_enemy_roll_at (SortieRoll *roll,
                                   const SortieEnemy *enemy,
                                   const SortiePilot *pilot,
                                   SortieArea area);

/* One attack of @effect, which is on @card. */
void sortie_fulcrum_event_roll (SortieRoll *roll,
                                const SortieCard *card,
                                const SortieEffect *effect,
                                const SortiePilot *pilot);

/* Its outcome is the area where an added enemy goes. */
void
sortie_fulcrum_placement_roll (SortieRoll *roll, const SortieCampaign *campaign, SortieRef enemy);

/* What his air-to-ground weapons take from his attacks on aircraft at range 0. */
int sortie_fulcrum_get_load_modifier (const SortiePilot *pilot);

/* What a tactic adds to the rolls to identify and escort. */
int sortie_tactic_get_pass_modifier (SortieTactic tactic);

G_END_DECLS
