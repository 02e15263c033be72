#include "app/library/episodes.h"

#include <glib/gi18n.h>

#include "app/pace.h"
#include "files/games.h"
#include "leader/duel-words.h"
#include "leader/events.h"
#include "mustangs/play-words.h"
#include "report/report.h"

static gboolean
is_either (const SortieEvent *event, SortieEventKind in_leader, MustangsEventKind in_mustangs)
{
  return sortie_event_get_kind (event) == (int)in_leader
         || sortie_event_get_fight_kind (event) == (int)in_mustangs;
}

gboolean
sortie_event_opens_action (const SortieEvent *event)
{
  return is_either (event, SORTIE_EVENT_MISSION_BEGAN, MUSTANGS_EVENT_TURN);
}

gboolean
sortie_event_closes_action (const SortieEvent *event)
{
  return is_either (event, SORTIE_EVENT_DEBRIEFED, MUSTANGS_EVENT_FIGHT_OVER);
}

static SortieEpisode *
get_latest (GArray *episodes)
{
  return episodes->len > 0 ? &g_array_index (episodes, SortieEpisode, episodes->len - 1) : NULL;
}

static void
note_event (GArray *episodes, guint chapter, int part, SortieRef side, const SortieEvent *event)
{
  gboolean is_day = is_either (event, SORTIE_EVENT_DAY_BEGAN, MUSTANGS_EVENT_DAY);
  gboolean is_heading =
      is_day || is_either (event, SORTIE_EVENT_MISSION_BEGAN, MUSTANGS_EVENT_MISSION);
  SortieEpisode *latest = get_latest (episodes);

  if (is_heading || (latest == NULL && sortie_event_opens_action (event)))
    {
      SortieEpisode episode = {
        .is_day = is_day,
        .chapter = chapter,
        .day = latest != NULL ? latest->day : 0,
        .side = is_day ? SORTIE_NOTHING : side,
        .part = is_day ? 0 : part,
        .heading = is_heading ? event : NULL,
        .can_branch = is_day || sortie_event_get_fight_kind (event) == MUSTANGS_EVENT_MISSION,
      };

      if (is_day)
        episode.day = event->amount;

      latest = get_latest (g_array_append_val (episodes, episode));
    }

  if (latest == NULL)
    return;

  latest->n_chapters = chapter + 1 - latest->chapter;
  latest->can_replay |= sortie_event_opens_action (event);

  if (is_either (event, SORTIE_EVENT_MISSION_ENDED, MUSTANGS_EVENT_FIGHT_OVER)
      || sortie_event_get_fight_kind (event) == MUSTANGS_EVENT_UNOPPOSED)
    latest->outcome = event;
}

GArray *
sortie_list_episodes (const SortieMatch *match)
{
  const GPtrArray *chapters = sortie_match_get_history (match)->chapters;
  GArray *episodes = g_array_new (FALSE, FALSE, sizeof (SortieEpisode));
  const SortieGame *game = sortie_match_get_game (match);
  SortieRef side = sortie_is_leader_game (game->rules) && sortie_game_has_seats (game)
                       ? sortie_side_ref (SORTIE_SIDE_JAPAN)
                       : SORTIE_NOTHING;
  int part = 0;

  for (guint i = 0; i < chapters->len; i++)
    {
      const GArray *log = ((const SortieChapter *)chapters->pdata[i])->log;

      for (guint j = 0; j < log->len; j++)
        {
          const SortieEvent *event = &g_array_index (log, SortieEvent, j);

          if (sortie_event_get_fight_kind (event) == MUSTANGS_EVENT_PART)
            part = event->amount;
          if (sortie_event_get_kind (event) == SORTIE_EVENT_TURNOVER)
            side = event->subject;

          note_event (episodes, i, part, side, event);
        }
    }

  return episodes;
}

char *
sortie_episode_get_title (const SortieEpisode *episode)
{
  if (episode->heading == NULL)
    return g_strdup (_ ("The Fight"));

  g_autofree char *heading = sortie_report_event (episode->heading);

  if (episode->side.term != NULL)
    return g_strjoin (" · ", sortie_report_name (episode->side), heading, NULL);
  if (episode->part == 0)
    return g_steal_pointer (&heading);

  /* Translators: a part of the day, and one of its missions. */
  return g_strdup_printf (_ ("Part %1$d · %2$s"), episode->part, heading);
}

char *
sortie_episode_get_outcome (const SortieEpisode *episode)
{
  const SortieEvent *outcome = episode->outcome;

  if (outcome == NULL)
    return g_strdup (_ ("Under way"));
  if (sortie_event_get_kind (outcome) != SORTIE_EVENT_MISSION_ENDED)
    return sortie_report_event (outcome);

  return g_strdup (sortie_ref_equal (outcome->object, SORTIE_OUTCOME (DESTROYED))
                       ? _ ("The target was destroyed.")
                       : _ ("The target survived."));
}
