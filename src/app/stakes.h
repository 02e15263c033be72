/* What a roll could gain or cost. */
#pragma once

#include "core/game.h"
#include "core/odds.h"
#include "core/question.h"

G_BEGIN_DECLS

/* Damage of any kind, or loss. */
gboolean sortie_outcome_is_harm (SortieRef outcome);

/* The chance of such an outcome. */
double sortie_odds_of_harm (const SortieOdds *odds);

/* The hits that would destroy the target or the enemy, if @odds are of such an attack; else 0. */
int sortie_odds_get_hits_needed (const SortieOdds *odds, const SortieGame *game);

/* Whether the action aims a missile at a bogey, which brings war nearer. */
gboolean sortie_action_provokes (const SortieAction *action);

/* The one figure that matters most, such as "70% to hit". */
char *sortie_odds_summarize (const SortieOdds *odds, const SortieGame *game);

G_END_DECLS
