#include "cli/text.h"

#include <glib/gi18n.h>

#include "cli/lines.h"
#include "report/report.h"

void
sortie_print_event (int depth, const SortieEvent *event)
{
  sortie_print_line (depth, sortie_report_event (event));

  if (event->roll != NULL)
    sortie_print_line (depth + 2, sortie_report_arithmetic (event->roll));
}

static void
print_actions (SortieMatch *match, const SortieQuestion *question)
{
  g_autofree SortieOdds *odds = g_new (SortieOdds, 1);
  int width = 0;

  for (int i = 0; i < question->n_actions; i++)
    {
      SortieActionId id =
          sortie_question_get_action_id (question, sortie_question_get_action (question, i));

      width = MAX (width, (int)strlen (id.text));
    }

  for (int i = 0; i < question->n_actions; i++)
    {
      const SortieAction *action = sortie_question_get_action (question, i);
      SortieActionId id = sortie_question_get_action_id (question, action);
      g_autofree char *label =
          sortie_report_action (sortie_match_get_game (match), question, action);

      sortie_print_line (1, g_strdup_printf ("%-*s  %s", width, id.text, label));

      if (sortie_match_get_odds (match, action, odds))
        {
          g_autofree char *chances = sortie_report_odds (odds);

          sortie_print_line (2, g_strdup_printf ("%*s  %s", width, "", chances));
        }
    }
}

void
sortie_print_question (SortieMatch *match)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL)
    {
      /* Translators: %s is an evaluation, such as “Great”. */
      g_print (_ ("The campaign is over. Result: %s\n"), sortie_report_name (game->result));
      return;
    }

  sortie_print_line (0, sortie_report_prompt (game, question));
  sortie_print_line (0, sortie_report_hint (game, question));
  g_print ("\n");
  print_actions (match, question);
}
