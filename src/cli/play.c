/* The commands that write a save: new, act, undo and auto. */
#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/resolve.h"
#include "cli/text.h"
#include "cli/view.h"
#include "files/save.h"
#include "report/report.h"

gboolean
sortie_run_new (const SortieArguments *arguments, GError **error)
{
  guint64 seed = g_random_int ();

  if (!sortie_resolve_seed (arguments, &seed, error))
    return FALSE;

  g_autoptr (SortieMatch) match = sortie_resolve_new_match (arguments, seed, error);

  if (match == NULL || !sortie_save_create (match, arguments->operands[1], error))
    return FALSE;

  sortie_print_question (match, sortie_view_find_seat (match, NULL));

  return TRUE;
}

static gboolean
script_dice (SortieMatch *match, GStrv values, GError **error)
{
  g_auto (GStrv) dice = sortie_split_commas (values);
  guint64 die;

  for (int i = 0; dice[i] != NULL; i++)
    {
      if (!g_ascii_string_to_unsigned (dice[i], 10, 1, SORTIE_DIE_SIDES, &die, NULL))
        /* Translators: %2$s is what was typed. */
        return SORTIE_REFUSE (error, _ ("A die shows a number from 1 to %1$d, not “%2$s”."),
                              SORTIE_DIE_SIDES, dice[i]);

      sortie_match_script_die (match, (int)die);
    }

  return TRUE;
}

/* Such as "site-3". */
static gboolean
is_counter_id (const SortieKind *kind, const char *id)
{
  gsize length = strlen (kind->id);

  return g_str_has_prefix (id, kind->id) && id[length] == '-'
         && g_ascii_string_to_unsigned (id + length + 1, 10, 1, G_MAXINT, NULL, NULL);
}

/* A lot can fall on a counter or a word, such as an area, as well as on a card. */
static gboolean
can_be_picked (const SortieGame *game, const char *id)
{
  for (const SortieKind *const *kind = game->rules->card_kinds; *kind != NULL; kind++)
    if (sortie_content_find (game->content, *kind, id) != NULL || is_counter_id (*kind, id))
      return TRUE;

  for (const SortieKind *const *kind = game->rules->vocabularies; *kind != NULL; kind++)
    if (sortie_kind_find_word (*kind, id) >= 0)
      return TRUE;

  return FALSE;
}

static gboolean
script_draws (SortieMatch *match, GStrv values, GError **error)
{
  g_auto (GStrv) draws = sortie_split_commas (values);

  for (int i = 0; draws[i] != NULL; i++)
    {
      if (!can_be_picked (sortie_match_get_game (match), draws[i]))
        /* Translators: %s is what was typed. */
        return SORTIE_REFUSE (error, _ ("This campaign has no card or counter “%s”."), draws[i]);

      sortie_match_script_draw (match, draws[i]);
    }

  return TRUE;
}

static gboolean
apply (SortieMatch *match, const char *id, GError **error)
{
  const SortieQuestion *question = sortie_match_get_question (match);
  const SortieAction *action = question != NULL ? sortie_question_find (question, id) : NULL;

  if (action == NULL || action->refusal == SORTIE_ALLOWED)
    return sortie_match_apply (match, id, SORTIE_ENTRY_ANSWER, error);

  g_autofree char *reason = sortie_report_refusal (sortie_match_get_game (match), question, action);

  return SORTIE_REFUSE (error, "%s: %s", id, reason);
}

/* If somebody else has played on in the file meanwhile, @match goes to a new file beside it. */
static gboolean
save (const SortieMatch *match, const char *path, SortieStamp stamp, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (sortie_save_store (match, path, &stamp, &failure))
    return TRUE;

  gsize length = strlen (path) - (g_str_has_suffix (path, ".xml") ? strlen (".xml") : 0);

  for (int i = 1; failure->code == SORTIE_FILE_ERROR_CHANGED; i++)
    {
      g_autofree char *copy = g_strdup_printf ("%.*s-copy-%d.xml", (int)length, path, i);

      g_clear_error (&failure);

      if (sortie_save_create (match, copy, &failure))
        /* Translators: Both are files. */
        return SORTIE_REFUSE (
            error,
            _ ("%1$s: Another window or program has changed this campaign meanwhile. That version "
               "is left as it is, and yours is saved as %2$s."),
            path, copy);
    }

  g_propagate_error (error, g_steal_pointer (&failure));

  return FALSE;
}

static void
note_event (const SortieEvent *event, const SortieGame *game, gpointer log)
{
  sortie_log_append (log, event);
}

gboolean
sortie_run_act (const SortieArguments *arguments, GError **error)
{
  g_autoptr (GArray) log = sortie_log_new ();
  SortieStamp stamp = sortie_stamp_of_file (arguments->operands[0]);
  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL || !script_dice (match, arguments->dice, error)
      || !script_draws (match, arguments->draws, error))
    return FALSE;

  sortie_match_watch (match, note_event, log);

  /* What follows is told to whoever gave the last answer. */
  int seat = 0;

  for (int i = 1; arguments->operands[i] != NULL; i++)
    {
      seat = sortie_view_find_seat (match, NULL);
      if (!apply (match, arguments->operands[i], error))
        return FALSE;
    }

  if (!save (match, arguments->operands[0], stamp, error))
    return FALSE;

  gboolean told = FALSE;

  for (guint i = 0; i < log->len; i++)
    if (sortie_view_has_event (sortie_match_get_game (match), seat,
                               &g_array_index (log, SortieEvent, i)))
      {
        sortie_print_event (0, &g_array_index (log, SortieEvent, i));
        told = TRUE;
      }

  if (told)
    g_print ("\n");

  sortie_print_question (match, seat);

  return TRUE;
}

static gboolean
save_and_ask (SortieMatch *match,
              const SortieArguments *arguments,
              SortieStamp stamp,
              GError **error)
{
  if (!save (match, arguments->operands[0], stamp, error))
    return FALSE;

  sortie_print_question (match, sortie_view_find_seat (match, NULL));

  return TRUE;
}

gboolean
sortie_run_undo (const SortieArguments *arguments, GError **error)
{
  SortieStamp stamp = sortie_stamp_of_file (arguments->operands[0]);
  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  return match != NULL
         && sortie_match_undo_as (match, sortie_view_find_seat (match, arguments->seat), error)
         && save_and_ask (match, arguments, stamp, error);
}

static guint64
count_answers (const SortieHistory *history)
{
  guint64 n_entries = 0;

  for (guint i = 0; i < history->chapters->len; i++)
    n_entries += ((const SortieChapter *)history->chapters->pdata[i])->journal->len;

  return n_entries - sortie_history_count_chance (history);
}

/* Without a @seat_id, any seat will do. */
static gboolean
is_asked (const SortieMatch *match, const char *seat_id)
{
  const SortieQuestion *question = sortie_match_get_question (match);

  return question != NULL && question->seat == sortie_view_find_seat (match, seat_id);
}

static void
play (SortieMatch *match,
      const SortiePlayer *player,
      const char *seat_id,
      guint64 seed,
      guint64 n_actions)
{
  SortieRandom whims = sortie_random_apart_from (seed);

  /* Otherwise a random player that is called for one answer at a time would never vary. */
  whims.n_used += count_answers (sortie_match_get_history (match));

  for (guint64 i = 0; i < n_actions && is_asked (match, seat_id); i++)
    sortie_player_answer (player, match, SORTIE_ENTRY_ANSWER, &whims);
}

gboolean
sortie_run_auto (const SortieArguments *arguments, GError **error)
{
  guint64 n_actions = G_MAXUINT64;
  guint64 seed = 0;

  if (!sortie_parse_number ("actions", arguments->actions, 0, G_MAXINT, &n_actions, error)
      || !sortie_resolve_seed (arguments, &seed, error))
    return FALSE;

  SortieStamp stamp = sortie_stamp_of_file (arguments->operands[0]);
  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);
  SortiePlayer player;

  if (match == NULL
      || !sortie_resolve_player (arguments, "player", arguments->player, &player, error))
    return FALSE;

  /* The advisor's playouts have nothing to do with the save's dice. */
  if (arguments->seed == NULL && player.answer != NULL)
    seed = sortie_match_get_history (match)->seed;

  play (match, &player, arguments->seat, seed, n_actions);

  return save_and_ask (match, arguments, stamp, error);
}
