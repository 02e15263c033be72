/* Rule tests for Mustangs. It brings main(), and reprints the charts, the P-51D and the FW-190D-9
 * with the round figures in drill.c. Texts of fields are those of support/fields.h. */
#pragma once

#include "core/match.h"
#include "mustangs/campaign.h"
#include "support/registry.h"

G_BEGIN_DECLS

SortieContent *get_cards (void);

/* Starts afresh, with the cards as the drill has them. */
void reset_drill (void);
void reprint (const char *card, const char *fields);

/* A game before its first step. */
void set_up (const char *scenario, const char *options);

/* A fight as turn 1 starts, the marker with the Allies. Units 1 and 2 are P-51Ds, and 3 and 4
 * FW-190D-9s. Unit 1 is just behind unit 3, the others are apart, and all fly straight north at
 * speed 3 and altitude 3, far from their markers. */
void lay_out (const char *scenario, const char *options);

/* These change the position before play begins. */
void set (int unit, const char *fields, ...) G_GNUC_PRINTF (2, 3);
void set_fight (const char *fields, ...) G_GNUC_PRINTF (1, 2);
void set_campaign (const char *fields, ...) G_GNUC_PRINTF (1, 2);

/* The fields of a unit that has just completed its maneuver. */
#define COMPLETED "maneuver=unmarked hexes-left=0"

/* Every die must be scripted, and all must be used. An opposed roll takes the roller's first. */
void dice (const char *numbers, ...) G_GNUC_PRINTF (1, 2);

/* Runs these phases and steps, and halts at the question "halt". With "", plays what is pending. */
void play (const char *steps);
void choose (const char *actions, ...) G_GNUC_PRINTF (1, 2);

/* Takes the first action until @question is asked, which is "nothing" at the end of the game. */
void pass_until (const char *question);

/* The position at the question, or the one being laid out. */
const SortieGame *get_game (void);
SortieMatch *get_match (void);
const MustangsUnit *get_unit (int number);

void expect (int unit, const char *fields, ...) G_GNUC_PRINTF (2, 3);
void expect_fight (const char *fields, ...) G_GNUC_PRINTF (1, 2);
void expect_campaign (const char *fields, ...) G_GNUC_PRINTF (1, 2);
void expect_result (const char *result);

/* "mark allies fighter-1": the question, and if wanted its seat and then its subject. */
void assert_asked (const char *question);
void assert_offered (const char *actions);

/* These are all the legal actions, in any order. */
void assert_choices (const char *actions);
void assert_absent (const char *actions);
void assert_refused (const char *actions, const char *reason);

/* The latest event, or roll, of @kind with these fields; NULL if there is none. */
const SortieEvent *find_told (const char *kind, const char *fields);
int count_told (const char *kind, const char *fields);

G_END_DECLS
