#include "cli/text.h"

#include <glib/gi18n.h>

#include "cli/lines.h"
#include "cli/view.h"
#include "files/games.h"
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
  gboolean uncertain;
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

      if (sortie_view_get_odds (match, action, odds, &uncertain))
        {
          g_autofree char *chances = sortie_report_odds (odds);

          sortie_print_line (2, g_strdup_printf ("%*s  %s", width, "", chances));
          if (uncertain)
            sortie_print_line (2,
                               g_strdup_printf ("%*s  %s", width, "",
                                                _ ("The umpire may know of further modifiers.")));
        }
    }
}

void
sortie_print_question (SortieMatch *match, int seat)
{
  const SortieGame *game = sortie_match_get_game (match);
  const SortieQuestion *question = sortie_match_get_question (match);

  if (question == NULL)
    {
      g_print (sortie_is_leader_game (game->rules)
                   /* Translators: %s is an evaluation, such as “Great”. */
                   ? _ ("The campaign is over. Result: %s\n")
                   /* Translators: %s is a result, such as “Allied victory”. */
                   : _ ("The game is over. Result: %s\n"),
               sortie_report_name (game->result));
      return;
    }

  if (sortie_game_has_seats (game))
    /* Translators: %s is the side or player whose answer is awaited. */
    g_print (_ ("To play: %s\n"), sortie_name_word (game->rules->seats, question->seat));
  if (sortie_view_get_question (match, seat) == NULL)
    return;

  sortie_print_line (0, sortie_report_prompt (game, question));
  sortie_print_line (0, sortie_report_hint (game, question));
  g_print ("\n");
  print_actions (match, question);
}
