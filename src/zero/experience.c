#include "zero/experience.h"

#include "leader/outing.h"
#include "leader/setup.h"

#define MAX_ACE_REWARDS 2

int
sortie_zero_count_living_aces (const SortieCampaign *campaign)
{
  int count = 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    count += sortie_pilot_is_alive (pilot) && pilot->victories >= SORTIE_ACE_VICTORIES;

  return count;
}

/* Who turned back earns nothing, and a rider shares his carrier's lot. */
static gboolean
saw_it_through (const SortiePilot *pilot)
{
  return sortie_outing_earns_xp (
      pilot->flight.duty == SORTIE_DUTY_RIDING ? sortie_pilot_get_carrier (pilot) : pilot);
}

/* One XP at a time, to those who flew with him. What nobody can take is lost. */
static void
pass_on_xp (SortiePilot *ace, SortieTable *table)
{
  SortieRef cause = SORTIE_CAUSE (LEADERSHIP);
  int earned = ace->xp;

  for (int left = earned; left > 0; left--)
    {
      SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_LEADERSHIP,
                                                    sortie_pilot_ref (ace), SORTIE_NOTHING);

      question->amount = left;

      SORTIE_EACH_PILOT (pilot, ace->campaign)
        if (saw_it_through (pilot) && pilot->rank != SORTIE_RANK_ACE)
          SORTIE_OFFER (question, SORTIE_VERB_PICK, sortie_pilot_ref (pilot));

      if (question->n_actions == 0)
        break;

      sortie_ledger_add_xp (
          sortie_campaign_find_pilot (ace->campaign, sortie_table_ask (table).subject), 1, cause,
          table);
    }

  sortie_ledger_add_xp (ace, -earned, cause, table);
}

void
sortie_zero_step_experience (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (saw_it_through (pilot))
      sortie_outing_award_xp (
          pilot,
          sortie_sheet_get_xp (sortie_campaign_get_sheet (campaign), campaign->mission->target),
          table);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (pilot->rank == SORTIE_RANK_ACE)
      pass_on_xp (pilot, table);

  SORTIE_EACH_PILOT (pilot, campaign)
    if (sortie_pilot_is_alive (pilot))
      sortie_ledger_promote_by_xp (pilot, table);
}

static void
reward_ace (SortiePilot *pilot, SortieTable *table)
{
  SortieRef ref = sortie_pilot_ref (pilot);

  pilot->ace_rewards++;
  SORTIE_TELL (table, SORTIE_EVENT_ACE, ref, .total = pilot->ace_rewards);

  SortieQuestion *question = sortie_table_pose (table, SORTIE_QUESTION_ACE, ref, SORTIE_NOTHING);

  SORTIE_OFFER (question, SORTIE_VERB_SHARPEN_AIR);
  SORTIE_OFFER (question, SORTIE_VERB_SHARPEN_GROUND);
  SORTIE_OFFER (question, SORTIE_VERB_PROMOTE, ref,
                .refusal =
                    sortie_rank_is_top (pilot->rank) ? SORTIE_REASON_TOP_RANK : SORTIE_REASON_NONE);
  sortie_offer_skills (pilot, 0,
                       pilot->n_skills == SORTIE_MAX_SKILLS ? SORTIE_REASON_SKILLS_FULL
                                                            : SORTIE_REASON_NONE,
                       question);

  SortieAction action = sortie_table_ask (table);

  switch (action.verb)
    {
    case SORTIE_VERB_SHARPEN_AIR:
      pilot->air_bonus++;
      SORTIE_TELL (table, SORTIE_EVENT_ACE_BONUS, ref, SORTIE_CAUSE (AIR));
      break;
    case SORTIE_VERB_SHARPEN_GROUND:
      pilot->ground_bonus++;
      SORTIE_TELL (table, SORTIE_EVENT_ACE_BONUS, ref, SORTIE_CAUSE (GROUND));
      break;
    case SORTIE_VERB_PROMOTE:
      sortie_ledger_promote (pilot, SORTIE_CAUSE (ACE), table);
      break;
    default:
      pilot->skills[pilot->n_skills++] = sortie_ref_get_card (action.object, &sortie_skill_cards);
      SORTIE_TELL (table, SORTIE_EVENT_PILOT_TRAINED, ref, action.object, SORTIE_CAUSE (ACE));
    }
}

void
sortie_zero_step_ace (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SORTIE_EACH_PILOT (pilot, sortie_campaign_of (game))
    if (sortie_pilot_is_alive (pilot)
        && pilot->ace_rewards < MIN (pilot->victories / SORTIE_ACE_VICTORIES, MAX_ACE_REWARDS))
      {
        reward_ace (pilot, table);
        sortie_game_repeat (game, step);
        return;
      }
}
