/* What seats may know. An audience has the bit 1 << seat for each seat that is looking, and is
 * shown only what all of them know. An empty one is shown everything. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* What a game of several seats says about them. */
struct _SortieSeatRules
{
  gboolean (*takes_part) (const SortieGame *game, int seat);

  /* Whether a seat needs its own knowledge on show to answer a question of this kind. */
  gboolean (*needs_privacy) (const SortieGame *game, int question);

  /* Blanks in @game all that @seat does not know. */
  void (*hide) (SortieGame *game, int seat);

  /* Whether @seat may be told of @event, from any time in @game. */
  gboolean (*sees_event) (const SortieGame *game, int seat, const SortieEvent *event);

  /* Takes out the modifiers that @seat cannot know, and returns whether there could be any. */
  gboolean (*hide_modifiers) (const SortieGame *game, int seat, SortieRoll *roll);

  /* Whom a question is for, unless its step says otherwise. NULL for the first seat. */
  int (*get_acting_seat) (const SortieGame *game);
};

gboolean sortie_seat_takes_part (const SortieGame *game, int seat);

/* Blanks in @copy all that @audience does not know. */
void sortie_view_hide (SortieGame *copy, guint audience);

gboolean sortie_view_shows_event (const SortieGame *game, guint audience, const SortieEvent *event);

/* Makes @odds those that @seat can work out. Returns whether a modifier may be missing. */
gboolean sortie_view_hide_odds (const SortieGame *game, int seat, SortieOdds *odds);

G_END_DECLS
