#include "report/advice.h"

#include <glib/gi18n.h>
#include <math.h>

#include "leader/campaign.h"
#include "mustangs/mustangs.h"
#include "report/report.h"

/* Less is not worth a sentence. */
#define LEAST_STRESS 0.3

typedef enum
{
  STRIKE,
  INTERCEPTION,
  DEFENSE,
  DOGFIGHT,
} Stake;

static Stake
find_stake (const SortieGame *game, const SortieQuestion *question)
{
  if (game->rules == &sortie_mustangs)
    return DOGFIGHT;

  const SortieCampaign *campaign = sortie_campaign_of (game);

  if ((int)campaign->side != question->seat)
    return DEFENSE;

  return sortie_campaign_get_sheet (campaign)->interceptor ? INTERCEPTION : STRIKE;
}

static char *
word_comparison (Stake stake,
                 const char *success,
                 const char *other_success,
                 const char *loss,
                 const char *other_loss)
{
  switch (stake)
    {
    case INTERCEPTION:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”: with this action, and with another. */
          _ ("Completes the task in %1$s rather than %2$s; loses a pilot in %3$s rather than "
             "%4$s."),
          success, other_success, loss, other_loss);
    case DEFENSE:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”: with this action, and with another. */
          _ ("The enemy destroys the target in %1$s rather than %2$s, and loses a pilot in %3$s "
             "rather "
             "than %4$s."),
          success, other_success, loss, other_loss);
    case DOGFIGHT:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”: with this action, and with another. */
          _ ("Shoots an enemy down in %1$s rather than %2$s; loses an aircraft in %3$s rather than "
             "%4$s."),
          success, other_success, loss, other_loss);
    default:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”: with this action, and with another. */
          _ ("Destroys the target in %1$s rather than %2$s; loses a pilot in %3$s rather than "
             "%4$s."),
          success, other_success, loss, other_loss);
    }
}

static char *
word_chances (Stake stake, const char *success, const char *loss)
{
  switch (stake)
    {
    case INTERCEPTION:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”. */
          _ ("Completes the task in %1$s; loses a pilot in %2$s."), success, loss);
    case DEFENSE:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”. */
          _ ("The enemy destroys the target in %1$s, and loses a pilot in %2$s."), success, loss);
    case DOGFIGHT:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”. */
          _ ("Shoots an enemy down in %1$s; loses an aircraft in %2$s."), success, loss);
    default:
      return g_strdup_printf (
          /* Translators: Each %s is a chance, such as “71%”. */
          _ ("Destroys the target in %1$s; loses a pilot in %2$s."), success, loss);
    }
}

static char *
word_forecast (Stake stake, const char *success, const char *loss)
{
  switch (stake)
    {
    case INTERCEPTION:
      return g_strdup_printf (
          /* Translators: A forecast. Each %s is a chance, such as “71%”. */
          _ ("%1$s to complete the task, %2$s to lose a pilot"), success, loss);
    case DEFENSE:
      return g_strdup_printf (
          /* Translators: A forecast. Each %s is a chance, such as “71%”. */
          _ ("%1$s that the enemy destroys the target, %2$s that the enemy loses a pilot"), success,
          loss);
    case DOGFIGHT:
      return g_strdup_printf (
          /* Translators: A forecast. Each %s is a chance, such as “71%”. */
          _ ("%1$s to shoot an enemy down, %2$s to lose an aircraft"), success, loss);
    default:
      return g_strdup_printf (
          /* Translators: A forecast. Each %s is a chance, such as “71%”. */
          _ ("%1$s to destroy the target, %2$s to lose a pilot"), success, loss);
    }
}

static char *
compare_chances (Stake stake, const SortieChances *ours, const SortieChances *theirs)
{
  g_autofree char *success = sortie_report_chance (ours->success);
  g_autofree char *other_success = sortie_report_chance (theirs->success);
  g_autofree char *loss = sortie_report_chance (ours->loss);
  g_autofree char *other_loss = sortie_report_chance (theirs->loss);

  if (g_str_equal (success, other_success) && g_str_equal (loss, other_loss))
    return word_chances (stake, success, loss);

  return word_comparison (stake, success, other_success, loss, other_loss);
}

char *
sortie_report_reason (const SortieGame *game,
                      const SortieQuestion *question,
                      const SortieAdvice *advice,
                      const SortieAdvice *other)
{
  const SortieChances *theirs = other->playouts > 0 ? &other->chances : &advice->chances;
  Stake stake = find_stake (game, question);
  g_autofree char *chances = compare_chances (stake, &advice->chances, theirs);
  double stress = advice->chances.stress - theirs->stress;

  if (stake == DEFENSE || fabs (stress) < LEAST_STRESS)
    return g_steal_pointer (&chances);

  if (stress > 0)
    /* Translators: %1$s is a sentence about an action’s chances, %2$.1f a mean such as 1.5. */
    return g_strdup_printf (_ ("%1$s The squadron ends with %2$.1f more stress."), chances, stress);

  /* Translators: %1$s is a sentence about an action’s chances, %2$.1f a mean such as 1.5. */
  return g_strdup_printf (_ ("%1$s The squadron ends with %2$.1f less stress."), chances, -stress);
}

char *
sortie_report_ranked_reason (const SortieGame *game,
                             const SortieQuestion *question,
                             const GArray *ranking,
                             guint index)
{
  const SortieAdvice *all = &g_array_index (ranking, SortieAdvice, 0);
  guint other = index == 0 && ranking->len > 1 ? 1 : 0;

  for (guint i = 1; index == 0 && i < ranking->len; i++)
    if (all[i].is_autopilots)
      other = i;

  return sortie_report_reason (game, question, &all[index], &all[other]);
}

char *
sortie_report_forecast (const SortieGame *game,
                        const SortieQuestion *question,
                        const SortieChances *chances)
{
  g_autofree char *success = sortie_report_chance (chances->success);
  g_autofree char *loss = sortie_report_chance (chances->loss);

  return word_forecast (find_stake (game, question), success, loss);
}
