#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/resolve.h"
#include "report/advice.h"
#include "report/report.h"

/* Enough for a clear verdict on most questions, within seconds. */
#define DEFAULT_PLAYOUTS 4000

static void
set_gap (JsonBuilder *builder, const char *name, SortieGap gap)
{
  sortie_json_open_object (builder, name);
  sortie_json_set_double (builder, "value", gap.mean);
  sortie_json_set_double (builder, "error", gap.error);
  sortie_json_set_boolean (builder, "clear", gap.clearly != 0);
  json_builder_end_object (builder);
}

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
      sortie_json_set_boolean (builder, "autopilot", advice->is_autopilots);
      set_gap (builder, "over_autopilot", advice->over_autopilot);
      set_gap (builder, "over_best", advice->over_best);
      sortie_json_set_double (builder, "success", advice->chances.success);
      sortie_json_set_double (builder, "loss", advice->chances.loss);
      sortie_json_set_double (builder, "stress", advice->chances.stress);
      sortie_json_take_string (builder, "reason",
                               sortie_report_ranked_reason (game, question, ranking, i));
      json_builder_end_object (builder);
    }

  json_builder_end_array (builder);
  sortie_json_print (builder, FALSE);
}

static const char *
word_verdict (const SortieAdvice *advice, gboolean advised)
{
  if (advised)
    return advice->is_autopilots ? _ ("The autopilot’s choice stands.")
                                 : _ ("Clearly better than the autopilot’s choice.");
  if (advice->is_autopilots)
    return _ ("The autopilot’s choice.");

  /* Translators: “the first” is the action at the top of the advisor’s list. */
  return advice->over_best.clearly < 0 ? _ ("Clearly worse than the first.")
                                       : _ ("No clear difference from the first.");
}

static void
print_text (const SortieGame *game, const SortieQuestion *question, const GArray *ranking)
{
  g_print ("%s\n", sortie_game_has_seats (game)
                       ? _ ("The lead in victory points that each action promises, best first:")
                       : _ ("The victory points that each action promises, best first:"));

  for (guint i = 0; i < ranking->len; i++)
    {
      const SortieAdvice *advice = &g_array_index (ranking, SortieAdvice, i);
      SortieActionId id = sortie_question_get_action_id (question, advice->action);
      g_autofree char *label = sortie_report_action (game, question, advice->action);
      g_autofree char *reason = sortie_report_ranked_reason (game, question, ranking, i);

      g_print ("%+7.2f ± %-4.2f [%s] %s\n", advice->value, advice->error, id.text, label);
      g_print ("%15s%s\n%15s%s\n", "", word_verdict (advice, i == 0), "", reason);
    }
}

gboolean
sortie_run_advise (const SortieArguments *arguments, GError **error)
{
  SortieEffort effort = { DEFAULT_PLAYOUTS };
  guint64 seed = 0;

  if (!sortie_resolve_seed (arguments, &seed, error)
      || !sortie_resolve_effort (arguments, &effort, error))
    return FALSE;

  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL)
    return FALSE;

  if (sortie_match_get_question (match) == NULL)
    return SORTIE_REFUSE (error, "%s", _ ("The game is over, so there is nothing to advise on."));

  g_autoptr (SortieDilemma) dilemma = sortie_dilemma_new (match);
  g_autoptr (GArray) ranking = sortie_advise (dilemma, &effort, seed);

  if (arguments->json)
    print_json (dilemma->game, &dilemma->question, ranking);
  else
    print_text (dilemma->game, &dilemma->question, ranking);

  return TRUE;
}
