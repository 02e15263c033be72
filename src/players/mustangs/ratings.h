/* How much the autopilot likes each action. Ratings compare only within one question. */
#pragma once

#include "core/question.h"
#include "players/mustangs/picture.h"

G_BEGIN_DECLS

typedef double MustangsRateFunc (const MustangsPicture *picture,
                                 const SortieQuestion *question,
                                 const SortieAction *action);

/* set-up.c */
MustangsRateFunc mustangs_rate_points;
MustangsRateFunc mustangs_rate_selection;
MustangsRateFunc mustangs_rate_place;
MustangsRateFunc mustangs_rate_launch;
MustangsRateFunc mustangs_rate_assignment;
MustangsRateFunc mustangs_rate_approach;

/* combat.c */
MustangsRateFunc mustangs_rate_sequence;
MustangsRateFunc mustangs_rate_mark;
MustangsRateFunc mustangs_rate_spot;
MustangsRateFunc mustangs_rate_fire;
MustangsRateFunc mustangs_rate_change;
MustangsRateFunc mustangs_rate_break;
MustangsRateFunc mustangs_rate_radio;

G_END_DECLS
