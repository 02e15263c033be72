/* A computer player of any strength, to put in a seat. */
#pragma once

#include "players/advisor.h"

G_BEGIN_DECLS

typedef struct
{
  SortiePlayerFunc answer; /* NULL for the advisor */
  SortieEffort effort;     /* the advisor's */
} SortiePlayer;

/* Sets @player to "random", "autopilot" or "advisor", with the default effort. FALSE for any other
 * id, and for the advisor in a game that it does not play. */
gboolean sortie_player_init (SortiePlayer *player, const SortieRules *rules, const char *id);

/* One of the question's legal actions. */
const SortieAction *sortie_player_choose (const SortiePlayer *player,
                                          const SortieGame *game,
                                          const SortieQuestion *question,
                                          SortieRandom *random);

G_END_DECLS
