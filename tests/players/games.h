/* Games of the built-in campaigns, for the tests of the computer players. */
#pragma once

#include "core/match.h"
#include "files/library.h"
#include "leader/campaign.h"
#include "leader/questions.h"
#include "players/players.h"

G_BEGIN_DECLS

#define MIDWAY "zero/midway-1942"
#define NEW_GEORGIA "zero/new-georgia-1943"
#define LEYTE_GULF "zero/leyte-gulf-1944"
#define ABLE_ARCHER "fulcrum/able-archer-1983"

/* Of SortieScenario: those of the Leader games. */
const GPtrArray *list_campaigns (void);

SortieGame *new_campaign (const char *scenario_id, SortieLength length);

/* A Mustangs fight or short campaign, with as many of the bits of @options as it offers. */
SortieGame *new_mustangs (const char *scenario_id, guint options);

/* Plays @start to its end with each seed from 0 up. */
void play_games (const SortieGame *start, SortiePlayerFunc player, int n_seeds);

/* Answers the match's question as @player would. */
void answer_as (SortieMatch *match, SortiePlayerFunc player, SortieRandom *random);

G_END_DECLS
