#include "app/stakes.h"

#include <glib/gi18n.h>

#include "files/games.h"
#include "leader/campaign.h"
#include "leader/events.h"
#include "leader/questions.h"
#include "mustangs/damage.h"
#include "report/report.h"

gboolean
sortie_outcome_is_harm (SortieRef outcome)
{
  return sortie_ref_equal (outcome, SORTIE_OUTCOME (MINOR_DAMAGE))
         || sortie_ref_equal (outcome, SORTIE_OUTCOME (DAMAGED))
         || sortie_ref_equal (outcome, SORTIE_OUTCOME (DESTROYED));
}

double
sortie_odds_of_harm (const SortieOdds *odds)
{
  double chance = 0;

  for (int i = 0; i < odds->n_outcomes; i++)
    if (sortie_outcome_is_harm ((SortieRef){ odds->outcomes[i].outcome, 0 }))
      chance += odds->outcomes[i].chance;

  return chance;
}

/* 0 where no number of hits is sure to, or the target's hits are secret. */
static int
count_hits_to_wreck (const SortieOdds *odds, const MustangsFight *fight)
{
  if (odds->n_rolls == 0 || !odds->rolls[0].counts_hits
      || mustangs_fight_has_rule (fight, MUSTANGS_OPTION_UMPIRE))
    return 0;

  MustangsUnit target = *mustangs_fight_find_unit (fight, odds->rolls[0].against.number);

  for (int needed = 1; needed <= odds->max_hits; needed++)
    {
      target.hits++;
      if (mustangs_unit_is_wrecked (fight, &target))
        return needed;
    }

  return 0;
}

int
sortie_odds_get_hits_needed (const SortieOdds *odds, const SortieGame *game)
{
  if (!sortie_is_leader_game (game->rules))
    return count_hits_to_wreck (odds, mustangs_fight_of (game));

  const SortieMission *mission = sortie_campaign_of (game)->mission;

  if (odds->n_rolls == 0 || mission == NULL)
    return 0;

  /* One hit is the end of a counter, unless it is only meant to suppress it. */
  if (sortie_mission_find_enemy (mission, odds->rolls[0].against) != NULL)
    return sortie_ref_equal (odds->rolls[0].kind, SORTIE_ROLL (SUPPRESSION)) ? 0 : 1;
  if (!sortie_ref_is (odds->rolls[0].against, &sortie_target_cards))
    return 0;

  return MAX (sortie_mission_get_hits_needed (mission) - mission->hits - mission->salvo_hits, 0);
}

gboolean
sortie_action_provokes (const SortieAction *action)
{
  return (action->verb == SORTIE_VERB_LAUNCH && sortie_ref_is (action->object, &sortie_bogey_cards))
         || (action->verb == SORTIE_VERB_DECLARE
             && sortie_ref_is (action->detail, &sortie_bogey_cards));
}

char *
sortie_odds_summarize (const SortieOdds *odds, const SortieGame *game)
{
  const SortieRoll *roll = &odds->rolls[0];
  int needed = sortie_odds_get_hits_needed (odds, game);
  g_autofree char *chance = NULL;

  /* A shot of Mustangs seldom destroys, so there the chance to hit says more. */
  if (sortie_is_leader_game (game->rules) && roll->counts_hits && needed > 0
      && needed <= odds->max_hits)
    {
      chance = sortie_report_chance (sortie_odds_of_at_least (odds, needed));
      /* Translators: %s is a chance in percent. */
      return g_strdup_printf (_ ("%s to destroy"), chance);
    }

  if (roll->counts_hits)
    {
      chance = sortie_report_chance (sortie_odds_of_at_least (odds, 1));
      /* Translators: %s is a chance in percent. */
      return g_strdup_printf (_ ("%s to hit"), chance);
    }

  if (sortie_ref_is (roll->against, &sortie_pilot_cards)
      && sortie_ref_equal (roll->bands[0].outcome, SORTIE_OUTCOME (MISS)))
    {
      chance = sortie_report_chance (sortie_odds_of_harm (odds));
      /* Translators: %s is a chance in percent. */
      return g_strdup_printf (_ ("%s damage or loss"), chance);
    }

  /* Any rescue is what counts, and not only the quickest. */
  if (sortie_ref_equal (roll->kind, SORTIE_ROLL (RESCUE)))
    {
      chance = sortie_report_chance (1 - odds->outcomes[0].chance);
      /* Translators: %s is a chance in percent. */
      return g_strdup_printf (_ ("%s to be rescued"), chance);
    }

  const SortieChance *highest = &odds->outcomes[odds->n_outcomes - 1];

  chance = sortie_report_chance (highest->chance);

  /* Translators: a roll's highest outcome and its chance: "+2 positions: 70%". */
  return g_strdup_printf (C_ ("odds", "%1$s: %2$s"),
                          sortie_report_name ((SortieRef){ highest->outcome, 0 }), chance);
}
