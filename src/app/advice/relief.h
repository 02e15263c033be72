/* Fly It for Me: the stretch of play for which the computer relieves a person. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

typedef enum
{
  SORTIE_SPELL_NONE,
  SORTIE_SPELL_TURN,
  SORTIE_SPELL_MISSION, /* or fight */
} SortieSpell;

typedef struct
{
  SortieSpell spell;
  guint chapter;
  int turn;
  gboolean has_answered;
} SortieRelief;

/* Whether @game is within a turn, or a mission, that could be handed over. */
gboolean sortie_spell_is_open (SortieSpell spell, const SortieGame *game);

/* For the turn or mission that @match is in. */
SortieRelief sortie_relief_begin (SortieSpell spell, const SortieMatch *match);

gboolean sortie_relief_lasts (const SortieRelief *relief, const SortieMatch *match);

G_END_DECLS
