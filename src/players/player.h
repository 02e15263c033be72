/* A computer player of any strength, to put in a seat. */
#pragma once

#include "players/advisor.h"

G_BEGIN_DECLS

typedef struct
{
  SortiePlayerFunc answer; /* NULL for the advisor */
  SortieEffort effort;     /* the advisor's, at most, for one question */
} SortiePlayer;

/* Sets @player to "random", "autopilot" or "advisor", with the default effort. FALSE for any other
 * id. */
gboolean sortie_player_init (SortiePlayer *player, const char *id);

/* The index of one of the legal actions. Any thread may call it. */
int sortie_player_choose (const SortiePlayer *player,
                          const SortieDilemma *dilemma,
                          SortieRandom *random);

/* Answers the question of @match, which must have one. */
void sortie_player_answer (const SortiePlayer *player,
                           SortieMatch *match,
                           SortieEntryKind by,
                           SortieRandom *random);

/* Plays @game to its end, as a match with @seed would go. Even seats are played by @players[0], and
 * odd ones by @players[1]. @hear may be NULL. */
void sortie_players_play (const SortiePlayer *const players[2],
                          SortieGame *game,
                          guint64 seed,
                          SortieWatchFunc hear,
                          gpointer user_data);

G_END_DECLS
