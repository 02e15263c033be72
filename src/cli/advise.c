#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "report/report.h"

static void
print_json (const SortieGame *game, const SortieQuestion *question, const GArray *ranking)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_array (builder);

  for (guint i = 0; i < ranking->len; i++)
    {
      const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, i);
      SortieActionId id = sortie_question_get_action_id (question, advice->action);

      json_builder_begin_object (builder);
      sortie_json_set_string (builder, "id", id.text);
      sortie_json_take_string (builder, "label",
                               sortie_report_action (game, question, advice->action));
      sortie_json_set_double (builder, "value", advice->value);
      sortie_json_set_double (builder, "error", advice->error);
      sortie_json_set_int (builder, "playouts", advice->playouts);
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
  sortie_json_print (builder, FALSE);
}

static void
print_text (const SortieGame *game, const SortieQuestion *question, const GArray *ranking)
{
  g_print ("%s\n", _ ("The lead in victory points that each action promises, best first:"));

  for (guint i = 0; i < ranking->len; i++)
    {
      const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, i);
      SortieActionId id = sortie_question_get_action_id (question, advice->action);
      g_autofree char *label = sortie_report_action (game, question, advice->action);

      g_print ("%+7.1f ± %-4.1f [%s] %s\n", advice->value, advice->error, id.text, label);
    }
}

gboolean
sortie_run_advise (const SortieArguments *arguments, GError **error)
{
  SortieEffort effort = { 0 };
  guint64 seed = 0;

  if (!sortie_resolve_seed (arguments, &seed, error)
      || !sortie_resolve_effort (arguments, &effort, error))
    return FALSE;

  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL)
    return FALSE;

  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  if (!sortie_advisor_plays (game->rules))
    /* Translators: %s is the name of a game. */
    return SORTIE_REFUSE (error, _ ("The advisor does not play %s."), game->rules->title);
  if (question == NULL)
    return SORTIE_REFUSE (error, "%s", _ ("The game is over, so there is nothing to advise on."));

  g_autoptr (GArray) ranking = sortie_advise (game, question, &effort, seed);

  if (arguments->json)
    print_json (game, question, ranking);
  else
    print_text (game, question, ranking);

  return TRUE;
}
