/* Every roll of Zero Leader, with its modifiers. These change nothing, so that steps, previews and
 * computer players all get the same numbers. An enemy of NULL means the target. */
#pragma once

#include "zero/charts.h"

G_BEGIN_DECLS

/* A gun attack on anything. @aim is the bonus from the maneuver just flown. */
void sortie_zero_gun_roll (SortieRoll *roll,
                           const SortiePilot *pilot,
                           const SortieEnemy *enemy,
                           int aim);

/* One weapon counter of @pilot's aircraft; a rider, if there is one, aims a piloted bomb. */
void sortie_zero_weapon_roll (SortieRoll *roll,
                              const SortiePilot *pilot,
                              const SortieEnemy *site,
                              const SortieWeaponCard *weapon);

/* An attack's roll, made to suppress instead; a weapon of NULL means guns. */
void sortie_zero_suppression_roll (SortieRoll *roll,
                                   const SortiePilot *pilot,
                                   const SortieEnemy *enemy,
                                   const SortieWeaponCard *weapon);

void
sortie_zero_defensive_roll (SortieRoll *roll, const SortiePilot *pilot, const SortieEnemy *bandit);

void sortie_zero_kamikaze_roll (SortieRoll *roll, const SortiePilot *pilot);

void sortie_zero_maneuver_roll (SortieRoll *roll,
                                const SortiePilot *pilot,
                                const SortieEnemy *enemy,
                                const SortieManeuverCard *maneuver);

/* The column that the bandit engaged with @pilot reads; the roll's bands are its rows. */
const SortieManeuverColumn *sortie_zero_bandit_choice_roll (SortieRoll *roll,
                                                            const SortieEnemy *bandit,
                                                            const SortiePilot *pilot);

void sortie_zero_bandit_maneuver_roll (SortieRoll *roll,
                                       const SortieEnemy *bandit,
                                       const SortiePilot *pilot,
                                       const SortieManeuverCard *maneuver);

/* The attack of a site or bandit, or a bomber's defensive fire. @aim is a bandit's bonus from the
 * maneuver just flown. */
void sortie_zero_enemy_roll (SortieRoll *roll,
                             const SortieEnemy *enemy,
                             const SortiePilot *pilot,
                             int aim);

void sortie_zero_event_roll (SortieRoll *roll,
                             const SortieCard *card,
                             const SortieSiteCard *site,
                             const SortiePilot *pilot);

void sortie_zero_pre_flight_roll (SortieRoll *roll, const SortiePilot *pilot, SortieWear wear);
void sortie_zero_push_roll (SortieRoll *roll, const SortiePilot *pilot);

/* What a maneuver's outcome does for whoever flew it from @position. */
typedef struct
{
  SortiePosition position;
  int aim;
} SortieManeuverResult;

SortieManeuverResult sortie_zero_resolve_maneuver (SortiePosition position, SortieOutcome outcome);

/* The same position as the other side sees it. */
static inline SortiePosition
sortie_position_mirror (SortiePosition position)
{
  return SORTIE_POSITION_TAILING - position;
}

G_END_DECLS
