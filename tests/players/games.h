/* Games of the built-in campaigns, for the tests of the computer players. */
#pragma once

#include "core/match.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"

G_BEGIN_DECLS

#define MIDWAY "zero/midway-1942"
#define NEW_GEORGIA "zero/new-georgia-1943"
#define LEYTE_GULF "zero/leyte-gulf-1944"

SortieGame *new_campaign (const char *scenario_id, SortieLength length);

/* Answers the match's question as @player would. */
void answer_as (SortieMatch *match, SortiePlayerFunc player, SortieRandom *random);

G_END_DECLS
