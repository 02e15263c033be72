#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "files/games.h"
#include "players/duel.h"
#include "players/simulation.h"
#include "report/report.h"

#define MAX_THREADS 256

static void
print_json (const SortieSimulation *simulation, const SortieKind *results)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sortie_json_set_int (builder, "games", (gint64)simulation->games);
  sortie_json_set_int (builder, "missions", (gint64)simulation->missions);
  sortie_json_set_int (builder, "targets_destroyed", (gint64)simulation->targets_destroyed);
  sortie_json_set_double (builder, "mean_vp", simulation->mean_vp);
  sortie_json_set_double (builder, "vp_error", simulation->vp_error);
  sortie_json_open_object (builder, "results");

  for (int i = 0; i < results->n_terms; i++)
    sortie_json_set_int (builder, results->terms[i].id, (gint64)simulation->results[i]);

  json_builder_end_object (builder);
  json_builder_end_object (builder);
  sortie_json_print (builder, FALSE);
}

static void
print_count (const char *label, guint64 count)
{
  g_print ("%10" G_GUINT64_FORMAT "  %s\n", count, label);
}

static void
print_share (const char *name, guint64 count, guint64 n_games)
{
  g_autofree char *share = sortie_report_chance ((double)count / (double)n_games);
  g_autofree char *label = g_strdup_printf ("%s · %s", name, share);

  print_count (label, count);
}

static void
print_text (const SortieSimulation *simulation, const SortieKind *results)
{
  print_count (_ ("Games"), simulation->games);
  print_count (_ ("Missions"), simulation->missions);
  print_count (_ ("Targets destroyed"), simulation->targets_destroyed);
  g_print ("%10.2f  ", simulation->mean_vp);
  /* Translators: The number is the standard error of the mean. */
  g_print (_ ("Mean victory points (± %.2f)\n\n"), simulation->vp_error);

  for (int i = 0; i < results->n_terms; i++)
    print_share (sortie_report_name (sortie_ref_word (results, i)), simulation->results[i],
                 simulation->games);
}

static void
print_duel_json (const SortieDuel *duel, const SortieKind *seats)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sortie_json_set_int (builder, "games", (gint64)duel->games);
  sortie_json_set_int (builder, "missions", (gint64)duel->missions);
  sortie_json_set_int (builder, "targets_destroyed", (gint64)duel->kills);
  sortie_json_set_int (builder, "games_with_kill", (gint64)duel->games_with_kill);
  sortie_json_set_double (builder, "mean_vp", duel->mean_vp);
  sortie_json_set_double (builder, "vp_error", duel->vp_error);
  sortie_json_open_object (builder, "results");
  sortie_json_set_int (builder, "player", (gint64)duel->wins);
  sortie_json_set_int (builder, "opponent", (gint64)duel->losses);
  sortie_json_set_int (builder, "tie", (gint64)duel->ties);
  json_builder_end_object (builder);
  sortie_json_open_object (builder, "sides");

  for (gsize side = 0; side < G_N_ELEMENTS (duel->side_wins); side++)
    sortie_json_set_int (builder, seats->terms[side].id, (gint64)duel->side_wins[side]);

  json_builder_end_object (builder);
  json_builder_end_object (builder);
  sortie_json_print (builder, FALSE);
}

static void
print_duel_text (const SortieDuel *duel, gboolean leader)
{
  print_count (_ ("Games"), duel->games);
  print_count (leader ? _ ("Targets destroyed") : _ ("Kills"), duel->kills);

  if (!leader)
    print_share (_ ("Games with a kill"), duel->games_with_kill, duel->games);
  g_print ("%10.2f  ", duel->mean_vp);
  /* Translators: The number is the standard error of the mean. */
  g_print (_ ("The player’s mean lead in victory points (± %.2f)\n\n"), duel->vp_error);
  print_share (_ ("Won by the player"), duel->wins, duel->games);
  print_share (_ ("Won by the opponent"), duel->losses, duel->games);
  print_share (_ ("Tied"), duel->ties, duel->games);
  g_print ("\n");
  print_share (leader ? _ ("Won by Japan") : _ ("Won by the Allies"), duel->side_wins[0],
               duel->games);
  print_share (leader ? _ ("Won by the Allies") : _ ("Won by the Axis"), duel->side_wins[1],
               duel->games);
}

gboolean
sortie_run_simulate (const SortieArguments *arguments, GError **error)
{
  guint64 n_games = 0;
  guint64 n_threads = g_get_num_processors ();
  guint64 seed = 0;

  if (arguments->games == NULL)
    /* Translators: %1$s is a command, %2$s what follows it, such as “CAMPAIGN SAVE”. */
    return SORTIE_MISUSE (error, _ ("“%1$s” needs %2$s."), "simulate", "--games");

  if (!sortie_parse_number ("games", arguments->games, 1, G_MAXINT, &n_games, error)
      || !sortie_parse_number ("threads", arguments->threads, 1, MAX_THREADS, &n_threads, error)
      || !sortie_resolve_seed (arguments, &seed, error))
    return FALSE;

  g_autoptr (SortieGame) start = sortie_resolve_start (arguments, error);
  SortiePlayer player;
  SortiePlayer opponent;

  if (start == NULL
      || !sortie_resolve_player (arguments, "player", arguments->player, &player, error))
    return FALSE;

  if (sortie_game_has_seats (start))
    {
      if (!sortie_resolve_player (arguments, "opponent", arguments->opponent, &opponent, error))
        return FALSE;

      SortieDuel duel =
          sortie_simulate_duel (start, &player, &opponent, n_games, seed, (int)n_threads);

      if (arguments->json)
        print_duel_json (&duel, start->rules->seats);
      else
        print_duel_text (&duel, sortie_is_leader_game (start->rules));

      return TRUE;
    }

  if (arguments->opponent != NULL)
    /* Translators: %1$s is a flag such as “opponent”, %2$s the name of a campaign. */
    return SORTIE_REFUSE (error, _ ("--%1$s needs a game with two sides, and %2$s has one."),
                          "opponent", sortie_report_name (sortie_ref_card (start->scenario)));

  SortieSimulation simulation =
      sortie_simulate_player (start, player, n_games, seed, (int)n_threads);

  if (arguments->json)
    print_json (&simulation, start->rules->results);
  else
    print_text (&simulation, start->rules->results);

  return TRUE;
}
