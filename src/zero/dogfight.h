/* A pass with guns, by a pilot or by a bandit. */
#pragma once

#include "zero/steps.h"

G_BEGIN_DECLS

/* An engaged pilot flies @maneuver, and then fires if he can. */
void sortie_zero_fly_maneuver (SortiePilot *pilot,
                               const SortieManeuverCard *maneuver,
                               SortieTable *table);

/* A gun attack on @enemy, or on the target if that is NULL. A bomber fires back first. */
void sortie_zero_shoot (SortiePilot *pilot, SortieEnemy *enemy, int aim, SortieTable *table);

/* The bandit maneuvers if he is engaged with @pilot, and meets any defensive fire. Returns whether
 * he then has a shot, and its bonus in @aim. */
gboolean sortie_zero_bandit_closes_in (SortieEnemy *bandit,
                                       SortiePilot *pilot,
                                       int *aim,
                                       SortieTable *table);

G_END_DECLS
