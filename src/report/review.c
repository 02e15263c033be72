#include "report/review.h"

#include <glib/gi18n.h>
#include <math.h>

#include "leader/campaign.h"
#include "mustangs/fight.h"
#include "mustangs/mustangs.h"
#include "report/advice.h"
#include "report/report.h"

/* Less luck than this, in victory points, is not worth the word. */
#define LEAST_LUCK 0.5

void
sortie_review_list_parts (const SortieReview *review, SortieReviewPart parts[SORTIE_N_REVIEW_PARTS])
{
  /* Translators: the caption of a figure: the victory points that were expected of a mission. */
  parts[0] = (SortieReviewPart){ C_ ("review", "Expected"),
                                 _ ("What the autopilot makes of the same start, on average"),
                                 review->expected };
  parts[1] = (SortieReviewPart){
    review->has_opponent ? C_ ("review", "Both sides’ decisions") : C_ ("review", "Decisions"),
    _ ("What it clearly gained or cost to decide otherwise than the autopilot"), review->decisions
  };
  parts[2] = (SortieReviewPart){ C_ ("review", "Luck"), _ ("What the dice and draws gave or took"),
                                 review->luck };
  parts[3] = (SortieReviewPart){ C_ ("review", "Result"), _ ("What came of it"), review->result };
}

char *
sortie_report_points (double points)
{
  double tenths = round (10 * points);

  return g_strdup_printf ("%s%.1f", tenths > 0 ? "+" : tenths < 0 ? "−" : "", fabs (tenths) / 10);
}

static const char *
word_luck (const SortieReview *review)
{
  if (fabs (review->luck) < MAX (LEAST_LUCK, 2 * review->decisions_error))
    return _ ("Luck played little part.");

  return review->luck > 0 ? _ ("Luck was with you.") : _ ("Luck was against you.");
}

static const char *
word_decisions (const SortieReview *review)
{
  if (review->has_opponent)
    return review->decisions > 0   ? _ ("Your side made the better decisions.")
           : review->decisions < 0 ? _ ("The other side made the better decisions.")
                                   : _ ("Neither side clearly made the better decisions.");

  return review->decisions > 0   ? _ ("Your decisions were better than the autopilot’s.")
         : review->decisions < 0 ? _ ("Your decisions were worse than the autopilot’s.")
                                 : _ ("Your decisions were as good as the autopilot’s.");
}

char *
sortie_report_review (const SortieReview *review)
{
  /* Translators: joins two whole sentences, on a mission’s luck and on its decisions. */
  return g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), word_luck (review),
                          word_decisions (review));
}

const char *
sortie_report_review_scale (const SortieReview *review)
{
  return review->has_opponent
             ? _ ("The figures are your side’s lead in victory points.")
             : _ ("The figures are victory points, counting what stress, losses and the tracks "
                  "mean for the days to come.");
}

const char *
sortie_report_no_mistake (void)
{
  return _ ("None of your decisions was clearly a mistake.");
}

const char *
sortie_report_no_review (void)
{
  return _ ("This cannot be reviewed, because the rules have been corrected since.");
}

static char *
describe_fight_moment (const MustangsFight *fight)
{
  if (fight->turn == 0)
    return g_strdup (_ ("Before the first turn"));
  if (fight->impulse == 0 || fight->phase >= MUSTANGS_PHASE_CHANGE)
    return sortie_report_turn (fight->turn, MUSTANGS_N_TURNS);

  return g_strdup_printf (_ ("Turn %1$d of %2$d · Impulse %3$d"), fight->turn, MUSTANGS_N_TURNS,
                          fight->impulse);
}

char *
sortie_report_moment (const SortieGame *game)
{
  if (game->rules == &sortie_mustangs)
    return describe_fight_moment (mustangs_fight_of (game));

  const SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieMission *mission = campaign->mission;

  if (mission->turn > 0 && campaign->phase > SORTIE_PHASE_LONG_RANGE
      && campaign->phase < SORTIE_PHASE_HOME_BOUND)
    return sortie_report_turn (mission->turn, sortie_mission_get_turns (mission));

  return g_strdup (sortie_report_name (sortie_ref_word (&sortie_phases, (int)campaign->phase)));
}

char *
sortie_report_mistake_title (const SortieMistake *mistake)
{
  const SortieAnswer *first = &mistake->answers[0];
  g_autofree char *moment = sortie_report_moment (first->game);
  g_autofree char *prompt = sortie_report_prompt (first->game, first->question);

  return g_strjoin (" · ", moment, prompt, NULL);
}

char *
sortie_report_mistake_chosen (const SortieMistake *mistake)
{
  int n_more = mistake->n_answers - SORTIE_MAX_NAMED_ANSWERS;
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; i < MIN (mistake->n_answers, SORTIE_MAX_NAMED_ANSWERS); i++)
    {
      const SortieAnswer *answer = &mistake->answers[i];
      g_autofree char *label =
          sortie_report_action (answer->game, answer->question, answer->action);

      g_string_append_printf (list, "%s%s", i > 0 ? " · " : "", label);
    }

  if (n_more > 0)
    /* Translators: %1$s is a list of actions that the player took. */
    return g_strdup_printf (ngettext ("Chosen: %1$s, and %2$d more answer",
                                      "Chosen: %1$s, and %2$d more answers", n_more),
                            list->str, n_more);

  if (mistake->n_answers == 1 && mistake->chosen.is_autopilots)
    /* Translators: %s is an action that the player took, and that the game had suggested. */
    return g_strdup_printf (_ ("Chosen, as the autopilot would: %s"), list->str);

  /* Translators: %s is an action that the player took, or a list of them. */
  return g_strdup_printf (_ ("Chosen: %s"), list->str);
}

char *
sortie_report_mistake_better (const SortieMistake *mistake)
{
  const SortieAnswer *first = &mistake->answers[0];

  if (mistake->n_answers > 1)
    return g_strdup (_ ("Better: the autopilot’s answers"));

  g_autofree char *label =
      sortie_report_action (first->game, first->question, mistake->better.action);

  /* Translators: %s is the action that the player should have taken. */
  return g_strdup_printf (_ ("Better: %s"), label);
}

char *
sortie_report_mistake_reason (const SortieMistake *mistake)
{
  return sortie_report_reason (mistake->answers[0].game, mistake->answers[0].question,
                               &mistake->better, &mistake->chosen);
}

char *
sortie_report_mistake_cost (const SortieMistake *mistake)
{
  /* Translators: what a decision cost. VP is short for victory points. */
  return g_strdup_printf (_ ("Cost %.1f VP"), -mistake->chosen.over_best.mean);
}
