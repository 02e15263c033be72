#pragma once

#include "core/match.h"
#include "players/players.h"

G_BEGIN_DECLS

/* The autopilot's answer to the open question. */
static inline const SortieAction *
sortie_suggest (const SortieMatch *match)
{
  return sortie_autopilot (sortie_match_get_game (match), sortie_match_get_question (match), NULL);
}

G_END_DECLS
