/* Arcs and rolls, without side effects. Any unit may be a ghost. */
#pragma once

#include "core/roll.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

/* @firer's place on @target's diagram, whatever their altitudes; NULL if it has none. */
const MustangsPosition *mustangs_find_position (const MustangsCharts *charts,
                                                const MustangsUnit *firer,
                                                const MustangsUnit *target);

/* Whether place, altitude and speed allow the shot: all that everyone can see. */
MustangsReason mustangs_check_arc (const MustangsFight *fight,
                                   const MustangsUnit *firer,
                                   const MustangsUnit *target);

/* The arc, and also ammunition and tally. It does not ask whether a maneuver was just completed. */
MustangsReason mustangs_check_shot (const MustangsFight *fight,
                                    const MustangsUnit *firer,
                                    const MustangsUnit *target);

/* For a shot whose arc is allowed. sortie_odds_add_roll() gives the chance of each number of hits.
 */
void mustangs_fire_roll (const MustangsFight *fight,
                         const MustangsUnit *firer,
                         const MustangsUnit *target,
                         SortieRoll *roll);
void mustangs_spot_roll (const MustangsFight *fight,
                         const MustangsUnit *spotter,
                         const MustangsUnit *target,
                         SortieRoll *roll);
void mustangs_break_roll (const MustangsFight *fight, const MustangsUnit *unit, SortieRoll *roll);
void mustangs_bail_out_roll (const MustangsUnit *unit, SortieRoll *roll);
void mustangs_extinguish_roll (const MustangsUnit *unit, int levels_dived, SortieRoll *roll);
void
mustangs_location_roll (const MustangsCharts *charts, const MustangsUnit *unit, SortieRoll *roll);
void mustangs_engine_roll (const MustangsUnit *unit, SortieRoll *roll);
void mustangs_ignition_roll (const MustangsUnit *unit, MustangsPart part, SortieRoll *roll);
void mustangs_radio_roll (MustangsSeat sender, SortieRoll *roll);

/* For the sequence marker or the placement of a mission. */
void mustangs_competitive_roll (MustangsRollKind kind,
                                SortieRef by,
                                SortieRef against,
                                SortieRoll *roll);

G_END_DECLS
