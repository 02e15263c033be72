/* The course of a campaign for two players, and what they know of each other. */
#pragma once

#include "core/view.h"
#include "leader/duel.h"
#include "zero/steps.h"

G_BEGIN_DECLS

extern const SortieSeatRules sortie_zero_seat_rules;

gboolean sortie_zero_is_secret (const SortieGame *game, int question);

void sortie_zero_queue_turnover (SortieGame *game, SortieSide side);

/* Queues both sides' choices of targets, and then their missions. */
void sortie_zero_queue_duel_missions (SortieGame *game);

/* Queues the deeds with which the last mission's outcome changes this one's sites, or bandits. */
void sortie_zero_queue_aftermath (SortieCampaign *campaign, gboolean sites);

/* Queues the other destruction effects of the mission that has just ended. */
void sortie_zero_apply_destruction (SortieCampaign *campaign);

/* Carries out a deed that only such effects have; else returns FALSE. */
gboolean sortie_zero_do_duel_deed (const SortieDeed *deed);

/* Leaves the other side the modifiers of this mission's outcome, as it closes. */
void sortie_zero_impose_outcome (SortieCampaign *campaign);

G_END_DECLS
