#include "players/review.h"

#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/lines.h"
#include "cli/resolve.h"
#include "cli/view.h"
#include "report/review.h"

static void
add_mistake (JsonBuilder *builder, const SortieMistake *mistake)
{
  const SortieAnswer *first = &mistake->answers[0];
  SortieActionId better = sortie_question_get_action_id (first->question, mistake->better.action);

  json_builder_begin_object (builder);
  sortie_json_take_string (builder, "when", sortie_report_moment (first->game));
  sortie_json_set_string (builder, "question",
                          first->game->rules->questions->terms[first->question->kind].id);
  sortie_json_set_int (builder, "answers", mistake->n_answers);
  sortie_json_open_array (builder, "chosen");

  for (int i = 0; i < MIN (mistake->n_answers, SORTIE_MAX_NAMED_ANSWERS); i++)
    {
      SortieActionId id =
          sortie_question_get_action_id (mistake->answers[i].question, mistake->answers[i].action);

      json_builder_add_string_value (builder, id.text);
    }

  json_builder_end_array (builder);
  sortie_json_set_string (builder, "better", better.text);
  sortie_json_set_double (builder, "cost", -mistake->chosen.over_best.mean);
  sortie_json_set_double (builder, "error", mistake->chosen.over_best.error);
  sortie_json_take_string (builder, "reason", sortie_report_mistake_reason (mistake));
  json_builder_end_object (builder);
}

static void
print_json (const SortieReview *review, const SortieRules *rules, guint64 mission)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sortie_json_set_int (builder, "mission", (gint64)mission);
  sortie_json_set_string (builder, "seat", rules->seats->terms[review->seat].id);
  sortie_json_set_double (builder, "expected", review->expected);
  sortie_json_set_double (builder, "expected_error", review->expected_error);
  sortie_json_set_double (builder, "decisions", review->decisions);
  sortie_json_set_double (builder, "decisions_error", review->decisions_error);
  sortie_json_set_double (builder, "luck", review->luck);
  sortie_json_set_double (builder, "result", review->result);
  sortie_json_set_int (builder, "answers", review->n_answers);
  sortie_json_open_array (builder, "mistakes");

  for (int i = 0; i < review->n_mistakes; i++)
    add_mistake (builder, &review->mistakes[i]);

  json_builder_end_array (builder);
  json_builder_end_object (builder);
  sortie_json_print (builder, FALSE);
}

static void
print_text (const SortieReview *review)
{
  SortieReviewPart parts[SORTIE_N_REVIEW_PARTS];

  sortie_review_list_parts (review, parts);
  sortie_print_line (0, sortie_report_review (review));

  for (int i = 0; i < SORTIE_N_REVIEW_PARTS; i++)
    g_print ("%+7.1f  %s\n", parts[i].points, parts[i].caption);

  g_print ("%s\n\n%s\n", sortie_report_review_scale (review),
           review->n_mistakes > 0 ? _ ("Costliest Decisions") : sortie_report_no_mistake ());

  for (const SortieMistake *each = review->mistakes; each < review->mistakes + review->n_mistakes;
       each++)
    {
      sortie_print_line (1, sortie_report_mistake_title (each));
      sortie_print_line (2, sortie_report_mistake_chosen (each));
      sortie_print_line (2, sortie_report_mistake_better (each));
      sortie_print_line (2, sortie_report_mistake_reason (each));
      sortie_print_line (2, sortie_report_mistake_cost (each));
    }
}

gboolean
sortie_run_review (const SortieArguments *arguments, GError **error)
{
  SortieReviewOrder order = { 0 };

  if (!sortie_resolve_seed (arguments, &order.seed, error)
      || !sortie_resolve_effort (arguments, &order.effort, error))
    return FALSE;

  g_autoptr (SortieMatch) match = sortie_resolve_save (arguments, error);

  if (match == NULL)
    return FALSE;

  g_autoptr (GArray) flown = sortie_list_flown_chapters (sortie_match_get_history (match));
  guint64 mission = flown->len;

  if (flown->len == 0)
    return SORTIE_REFUSE (error, _ ("No mission has been flown yet."));
  if (!sortie_parse_number ("mission", arguments->mission, 1, flown->len, &mission, error))
    return FALSE;

  order.chapter = g_array_index (flown, guint, mission - 1);
  order.seat = sortie_view_find_seat (match, arguments->seat);

  g_autoptr (SortieReview) review = sortie_review_new (match, &order);

  if (review == NULL)
    return SORTIE_REFUSE (error, "%s", sortie_report_no_review ());

  if (arguments->json)
    print_json (review, sortie_match_get_game (match)->rules, mission);
  else
    print_text (review);

  return TRUE;
}
