#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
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
print_text (const SortieSimulation *simulation, const SortieKind *results)
{
  print_count (_ ("Games"), simulation->games);
  print_count (_ ("Missions"), simulation->missions);
  print_count (_ ("Targets destroyed"), simulation->targets_destroyed);
  g_print ("%10.2f  ", simulation->mean_vp);
  /* Translators: The number is the standard error of the mean. */
  g_print (_ ("Mean victory points (± %.2f)\n\n"), simulation->vp_error);

  for (int i = 0; i < results->n_terms; i++)
    {
      g_autofree char *share =
          sortie_report_chance ((double)simulation->results[i] / (double)simulation->games);
      g_autofree char *label =
          g_strdup_printf ("%s · %s", sortie_report_name (sortie_ref_word (results, i)), share);

      print_count (label, simulation->results[i]);
    }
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

  SortiePlayerFunc player = sortie_resolve_player (arguments, error);
  g_autoptr (SortieGame) start = player != NULL ? sortie_resolve_start (arguments, error) : NULL;

  if (start == NULL)
    return FALSE;

  SortieSimulation simulation = sortie_simulate (start, player, n_games, seed, (int)n_threads);

  if (arguments->json)
    print_json (&simulation, start->rules->results);
  else
    print_text (&simulation, start->rules->results);

  return TRUE;
}
