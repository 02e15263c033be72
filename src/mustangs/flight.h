/* How units fly. Nothing here has a side effect, and any unit may be a ghost. */
#pragma once

#include "mustangs/fight.h"

G_BEGIN_DECLS

/* How many hexes @maneuver takes if @unit marks it now. */
int mustangs_maneuver_get_length (const MustangsFight *fight,
                                  const MustangsUnit *unit,
                                  MustangsManeuver maneuver);

/* The speed that completing @maneuver costs. */
int mustangs_maneuver_get_cost (MustangsManeuver maneuver);

/* Whether @unit's wings and fuselage can bear @maneuver. */
MustangsReason mustangs_check_airframe (const MustangsUnit *unit, MustangsManeuver maneuver);

/* For each maneuver, why @unit may not mark it now, or SORTIE_ALLOWED. */
void mustangs_check_maneuvers (const MustangsFight *fight,
                               const MustangsUnit *unit,
                               MustangsReason reasons[MUSTANGS_N_MANEUVERS]);

void mustangs_unit_mark (const MustangsFight *fight, MustangsUnit *unit, MustangsManeuver maneuver);

/* Moves a marked @unit one hex. Returns whether that completed its maneuver. */
gboolean mustangs_unit_advance (MustangsUnit *unit);

/* @unit as it will be on completing the maneuver that it has marked. */
MustangsUnit mustangs_unit_get_ghost (const MustangsUnit *unit);

/* In how many impulses from now a marked @unit completes its maneuver, if it keeps its speed. */
int mustangs_unit_count_impulses (const MustangsFight *fight, const MustangsUnit *unit);

/* @unit after @n_impulses more at its speed. Past its marker it is taken to fly straight on. */
MustangsUnit
mustangs_unit_project (const MustangsFight *fight, const MustangsUnit *unit, int n_impulses);

MustangsPower mustangs_unit_get_power (const MustangsFight *fight, const MustangsUnit *unit);

/* The speeds that the chart and the counter allow after climbing @levels; FALSE if none. */
gboolean mustangs_unit_get_speed_range (
    const MustangsFight *fight, const MustangsUnit *unit, int levels, int *slowest, int *fastest);

G_END_DECLS
