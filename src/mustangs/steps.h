/* The steps, and what they share. */
#pragma once

#include "core/table.h"
#include "mustangs/fight.h"

G_BEGIN_DECLS

extern const SortieStepRule mustangs_step_rules[MUSTANGS_N_STEPS];

/* Starts a question to @seat. */
SortieQuestion *
mustangs_pose (SortieTable *table, MustangsQuestionKind kind, MustangsSeat seat, SortieRef subject);

/* sortie_table_ask(), with @step back on the stack meanwhile. */
SortieAction mustangs_ask (SortieTable *table, const SortieStep *step);

/* The same, but under an umpire the seat is asked even if it has only one answer. This is for
 * questions whose answers depend on secrets, which skipping the seat would give away. */
SortieAction mustangs_ask_discreetly (SortieTable *table, const SortieStep *step);

void mustangs_queue (SortieGame *game, MustangsStepKind kind, int number);

/* The next unit to act in this phase, the marker's side first; NULL if none is left. */
MustangsUnit *mustangs_find_next_to_act (MustangsFight *fight);

/* Whether @unit has a shot. Under an umpire this goes by what all can see. */
gboolean mustangs_has_target (const MustangsFight *fight, const MustangsUnit *unit);

/* Whether a side has no unit left on the board. */
gboolean mustangs_is_side_gone (const MustangsFight *fight);

/* A competitive roll, repeated until it is no tie. */
MustangsOutcome
mustangs_compete (SortieTable *table, MustangsRollKind kind, SortieRef by, SortieRef against);

/* Gives the sequence marker to the side that wins a roll for it. */
void mustangs_roll_for_marker (MustangsFight *fight, SortieTable *table);

/* Makes @unit flying no longer, and ends the fight if it was its side's last, though not before
 * the other fires of a change phase are fought. */
void mustangs_remove_unit (SortieTable *table, MustangsUnit *unit, MustangsStatus status);

#define MUSTANGS_DECLARE_STEP(name)                                                                \
  void mustangs_step_##name (SortieGame *game, const SortieStep *step, SortieTable *table)

/* set-up.c. PLAYERS has a side for its number. */
MUSTANGS_DECLARE_STEP (set_up);
MUSTANGS_DECLARE_STEP (players);
MUSTANGS_DECLARE_STEP (pairs);
MUSTANGS_DECLARE_STEP (territory);
MUSTANGS_DECLARE_STEP (muster);

/* selection.c. SELECT has a side. */
MUSTANGS_DECLARE_STEP (points);
MUSTANGS_DECLARE_STEP (select);

/* placement.c. The first two have a side, and LAUNCH a unit's index. */
MUSTANGS_DECLARE_STEP (placement);
MUSTANGS_DECLARE_STEP (place);
MUSTANGS_DECLARE_STEP (launch);

/* turn.c. OPEN_PHASE has a phase. */
MUSTANGS_DECLARE_STEP (turn);
MUSTANGS_DECLARE_STEP (impulse);
MUSTANGS_DECLARE_STEP (open_phase);
MUSTANGS_DECLARE_STEP (mark);
MUSTANGS_DECLARE_STEP (end_fight);

/* combat.c */
MUSTANGS_DECLARE_STEP (spot);
MUSTANGS_DECLARE_STEP (fire);

/* change.c */
MUSTANGS_DECLARE_STEP (change);
MUSTANGS_DECLARE_STEP (announce);
MUSTANGS_DECLARE_STEP (break);

/* radio.c. RADIO has a seat. */
MUSTANGS_DECLARE_STEP (radio);
MUSTANGS_DECLARE_STEP (deliver);

/* missions.c. ASSIGN has a line's index, MISSION its number, and APPROACH a side. */
MUSTANGS_DECLARE_STEP (enroll);
MUSTANGS_DECLARE_STEP (day);
MUSTANGS_DECLARE_STEP (part);
MUSTANGS_DECLARE_STEP (assign);
MUSTANGS_DECLARE_STEP (mission);
MUSTANGS_DECLARE_STEP (approach);
MUSTANGS_DECLARE_STEP (end_day);

/* Scores a campaign's mission that was fought, and writes it into the log. */
void mustangs_debrief (SortieGame *game, SortieTable *table);

G_END_DECLS
