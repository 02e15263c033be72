/* A game's past as the player tells it: days, and the missions or fights within them. */
#pragma once

#include "core/match.h"

G_BEGIN_DECLS

/* Its events belong to the match, and last until that is played on. */
typedef struct
{
  gboolean is_day;
  guint chapter; /* the first */
  guint n_chapters;
  int day;                    /* 0 for a fight outside a campaign */
  SortieRef side;             /* that flies it, in a Leader game for two; else nothing */
  int part;                   /* of the day, in Mustangs; else 0 */
  const SortieEvent *heading; /* NULL for such a fight */
  const SortieEvent *outcome; /* NULL for a day, and while it is under way */
  gboolean can_replay;
  gboolean can_branch;
} SortieEpisode;

/* Of SortieEpisode, the earliest first. */
GArray *sortie_list_episodes (const SortieMatch *match);

char *sortie_episode_get_title (const SortieEpisode *episode);

/* How a mission ended, or that it has not. */
char *sortie_episode_get_outcome (const SortieEpisode *episode);

/* Whether the display has something to show from @event on, and nothing more after it. */
gboolean sortie_event_opens_action (const SortieEvent *event);
gboolean sortie_event_closes_action (const SortieEvent *event);

G_END_DECLS
