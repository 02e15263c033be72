/* Laying out a position, and looking at it once it is played.
 *
 * A piece is "game", "campaign", "squadron", "mission", a pilot's id, or an enemy such as "site-1".
 * Enemies are numbered in the order in which they were added, whatever their kind. */
#pragma once

#include "leader/campaign.h"
#include "support/fields.h"

G_BEGIN_DECLS

/* These two hold for the games that the test lays out from then on. The drill is "drill" at first,
 * and no optional rule is in use. */
void use_drill (const char *sheet);
void use_options (const char *ids);

/* Each of these four ends the test's last game, and lays out a new one. */

/* Before the squadron is chosen. */
void new_campaign (const char *sheet, const char *length);

/* The short drill before its first day, with these pilots at Average rank. */
void at_dawn (const char *pilots);

/* The same, on the first day's mission against the drill's first target, the depot or
 * the intruder, with nobody assigned. */
void at_briefing (const char *pilots);

/* The same in the first turn, with all of them Low in the center and unarmed. A GCI crew
 * controls them. */
void over_target (const char *pilots);

/* Ends play, and lays out the position at the start of the step that it has reached. */
void lay_out_again (void);

void position_clear (void);

/* These change the position, and so come before play begins. */

void set (const char *piece, const char *fields, ...) G_GNUC_PRINTF (2, 3);

/* An Average pilot, on the ground. */
void add_pilot (const char *id);

/* In the center, unless @fields say otherwise. One with a `counter` takes it from the cup. */
void add_enemy (const char *card, const char *fields);

/* Adds a bandit or bomber, engaged with @pilot, who has @position. */
void add_foe (const char *pilot, const char *card, const char *position);

/* The position as it is laid out, or as play has left it. */
SortieGame *get_game (void);
SortieCampaign *get_campaign (void);
SortiePilot *get_pilot (const char *id);

void expect (const char *piece, const char *fields, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
