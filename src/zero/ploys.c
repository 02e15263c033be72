#include "zero/ploys.h"

#include "leader/deal.h"
#include "leader/duel.h"

#define HARASSMENT_STRESS 1

void
sortie_zero_queue_ploys (SortieGame *game)
{
  for (gboolean defends = FALSE; defends <= TRUE; defends++)
    sortie_game_queue_about (game, SORTIE_STEP_PLOYS, SORTIE_NOTHING, SORTIE_NOTHING, defends);
}

gboolean
sortie_ploy_is_defenders (SortiePloy ploy)
{
  return ploy == SORTIE_PLOY_EXTRA_SITE || ploy == SORTIE_PLOY_EXTRA_BANDIT
         || ploy >= SORTIE_PLOY_CONTROL;
}

static gboolean
suits_enemy (SortiePloy ploy, const SortieMission *mission, const SortieEnemy *enemy)
{
  if (ploy == SORTIE_PLOY_CONTROL)
    return sortie_enemy_as_bandit (enemy) != NULL && !enemy->controlled;

  return !enemy->objective
         && sortie_deal_is_removable (mission, enemy,
                                      ploy == SORTIE_PLOY_REMOVE_SITE ? SORTIE_FACE_SITE
                                                                      : SORTIE_FACE_BANDIT,
                                      SORTIE_WHERE_ANYWHERE);
}

/* Whether a ploy that names no enemy or pilot would change anything. */
static gboolean
has_effect (SortiePloy ploy, const SortieMission *mission)
{
  if (ploy == SORTIE_PLOY_WEAK_SPOT)
    return sortie_mission_get_hits_needed (mission) > mission->hits + 1;

  return ploy != SORTIE_PLOY_SHORTEN || sortie_mission_get_turns (mission) > 1;
}

static void
offer_ploy (const SortieMission *mission, const SortiePloyPrice *entry, SortieQuestion *question)
{
  SortiePloy ploy = entry->ploy;
  SortieAction action = { SORTIE_VERB_USE, sortie_ref_word (&sortie_ploys, (int)ploy),
                          .amount = entry->price };

  if (mission->ploys[ploy] >= entry->limit)
    {
      action.refusal = SORTIE_REASON_PLOY_LIMIT;
      action.amount = entry->limit;
    }
  else if (entry->price > question->amount)
    action.refusal = SORTIE_REASON_TOO_DEAR;

  if (ploy == SORTIE_PLOY_HARASS)
    {
      SORTIE_EACH_FLYING (pilot, mission->campaign)
        {
          action.object = sortie_pilot_ref (pilot);
          sortie_question_offer (question, &action);
        }
    }
  else if (ploy == SORTIE_PLOY_REMOVE_SITE || ploy == SORTIE_PLOY_REMOVE_BANDIT
           || ploy == SORTIE_PLOY_CONTROL)
    {
      SORTIE_EACH_ENEMY (enemy, mission)
        {
          action.object = sortie_mission_ref_enemy (mission, enemy);
          if (suits_enemy (ploy, mission, enemy))
            sortie_question_offer (question, &action);
        }
    }
  else if (has_effect (ploy, mission))
    sortie_question_offer (question, &action);
}

/* The others count where the figure that they change is read. */
static void
carry_out (SortieCampaign *campaign, const SortieAction *action, SortieTable *table)
{
  switch (sortie_ref_get_value (action->subject))
    {
    case SORTIE_PLOY_EXTRA_SITE:
      sortie_deal_more (campaign, SORTIE_FACE_SITE, 1, SORTIE_WHERE_CENTER, table);
      break;
    case SORTIE_PLOY_REMOVE_SITE:
    case SORTIE_PLOY_REMOVE_BANDIT:
      sortie_remove_enemy (campaign, action->object, SORTIE_CAUSE (PURCHASE), table);
      break;
    case SORTIE_PLOY_CONTROL:
      sortie_mission_find_enemy (campaign->mission, action->object)->controlled = TRUE;
      break;
    case SORTIE_PLOY_HARASS:
      sortie_ledger_add_stress (sortie_campaign_find_pilot (campaign, action->object),
                                HARASSMENT_STRESS, SORTIE_CAUSE (ENEMY_FIRE), table);
      break;
    default:
      break;
    }
}

void
sortie_zero_step_ploys (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieZeroCharts *charts = sortie_zero_get_charts (campaign);
  gboolean defends = step->number != 0;
  const SortieCampaign *buyer = defends ? campaign->other : campaign;
  SortieQuestion *question =
      sortie_table_pose (table, SORTIE_QUESTION_PLOY,
                         sortie_ref_word (&sortie_phases, campaign->phase), SORTIE_NOTHING);

  question->seat = (int)buyer->side;
  question->amount = buyer->so;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  for (const SortiePloyPrice *entry = charts->ploys; entry < charts->ploys + charts->n_ploys;
       entry++)
    if (sortie_ploy_is_defenders (entry->ploy) == defends
        && (entry->ploy < SORTIE_PLOY_REMOVE_SITE) == (campaign->phase == SORTIE_PHASE_PRE_FLIGHT))
      offer_ploy (campaign->mission, entry, question);

  SortieAction action = sortie_table_ask (table);

  if (action.verb == SORTIE_VERB_DONE)
    return;

  campaign->mission->ploys[sortie_ref_get_value (action.subject)]++;
  SORTIE_TELL (table, SORTIE_EVENT_PLOY_USED, action.subject, sortie_side_ref (buyer->side),
               action.object);

  if (defends)
    sortie_duel_add_waiting_stock (game, SORTIE_STOCK_SO, -action.amount, SORTIE_CAUSE (PURCHASE),
                                   table);
  else
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_SO, -action.amount, SORTIE_CAUSE (PURCHASE),
                             table);

  carry_out (campaign, &action, table);
  sortie_game_repeat (game, step);
}
