#include "app/post.h"

#include <glib/gi18n.h>

#include "app/saves.h"
#include "files/save.h"

static const SortieSeating *
get_seating (const SortieMatch *match)
{
  return &sortie_match_get_history (match)->seating;
}

/* NULL if the save at @path is of another game, or cannot be read. */
static SortieMatch *
read_copy (const char *path, const SortieMatch *sent, SortieStamp *stamp, gboolean *restarted)
{
  g_autoptr (SortieSaveSummary) summary = sortie_save_read_summary (path, NULL);

  if (summary == NULL || summary->game_id != get_seating (sent)->game_id)
    return NULL;

  *stamp = sortie_stamp_of_file (path);

  return sortie_save_read (path, restarted, NULL);
}

/* The sender says where the computer sits, but not who is at this screen. */
static void
keep_own_seats (SortieMatch *sent, const SortieMatch *kept)
{
  SortieSeating seating = *get_seating (sent);

  for (int seat = 0; seat < SORTIE_MAX_SEATS; seat++)
    {
      SortieSitter own = get_seating (kept)->sitters[seat];

      if (own == SORTIE_SITTER_PERSON
          || (own == SORTIE_SITTER_FRIEND && seating.sitters[seat] == SORTIE_SITTER_PERSON))
        seating.sitters[seat] = own;
    }

  sortie_match_set_seating (sent, &seating);
  sortie_match_set_by_hand (sent, sortie_match_get_history (kept)->by_hand);
}

/* Sets the arrival, and the path of the library's copy, if any is on the same course as @sent. */
static SortieMatch *
find_copy (SortieMatch *sent, SortieOpening *opening)
{
  g_autoptr (GPtrArray) saves = sortie_saves_list (NULL);
  const SortieHistory *history = sortie_match_get_history (sent);

  opening->arrival = SORTIE_ARRIVAL_FIRST;

  for (guint i = 0; i < saves->len; i++)
    {
      g_autofree char *path = sortie_saves_get_path (g_file_info_get_name (saves->pdata[i]));
      gboolean restarted;
      g_autoptr (SortieMatch) kept = read_copy (path, sent, &opening->stamp, &restarted);

      if (kept == NULL)
        continue;

      keep_own_seats (sent, kept);

      if (sortie_history_continues (sortie_match_get_history (kept), history))
        opening->arrival = SORTIE_ARRIVAL_STALE;
      else if (sortie_history_continues (history, sortie_match_get_history (kept)))
        opening->arrival = SORTIE_ARRIVAL_REPLY;
      else
        opening->arrival = SORTIE_ARRIVAL_FORKED;

      if (opening->arrival == SORTIE_ARRIVAL_STALE)
        opening->restarted = restarted;

      if (opening->arrival != SORTIE_ARRIVAL_FORKED)
        {
          opening->path = g_steal_pointer (&path);
          return g_steal_pointer (&kept);
        }
    }

  return NULL;
}

SortieMatch *
sortie_post_open (const char *path, SortieOpening *opening, GError **error)
{
  *opening = (SortieOpening){ .stamp = sortie_stamp_of_file (path) };

  g_autoptr (SortieMatch) sent = sortie_save_read (path, &opening->restarted, error);

  if (sent == NULL)
    return NULL;

  if (get_seating (sent)->game_id == NULL || sortie_saves_contain (path))
    {
      opening->path = g_strdup (path);
      return g_steal_pointer (&sent);
    }

  g_autoptr (SortieMatch) kept = find_copy (sent, opening);

  if (opening->arrival == SORTIE_ARRIVAL_STALE)
    return g_steal_pointer (&kept);
  if (kept == NULL)
    {
      opening->path = sortie_saves_make_path (sortie_match_get_game (sent)->scenario->term.id);
      opening->stamp = SORTIE_NO_FILE;
    }

  g_autofree char *folder = g_path_get_dirname (opening->path);

  /* If this fails so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);

  if (sortie_save_store (sent, opening->path, &opening->stamp, error))
    return g_steal_pointer (&sent);

  g_clear_pointer (&opening->path, g_free);

  return NULL;
}

const char *
sortie_opening_get_notice (const SortieOpening *opening)
{
  if (opening->restarted)
    return sortie_saves_get_restart_notice ();
  if (opening->arrival == SORTIE_ARRIVAL_STALE)
    return _ ("That file has no new moves, so your own copy is open.");
  if (opening->arrival == SORTIE_ARRIVAL_FORKED)
    return _ ("The moves in that file differ from your copy, so both games are kept.");

  return opening->arrival == SORTIE_ARRIVAL_FIRST ? _ ("The game was added to your list.") : NULL;
}
