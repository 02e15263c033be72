#include "zero/duel.h"

#include "leader/day.h"
#include "leader/effects.h"
#include "leader/pursuit.h"

void
sortie_zero_queue_turnover (SortieGame *game, SortieSide side)
{
  sortie_game_queue_word (game, SORTIE_STEP_TURNOVER, &sortie_sides, (int)side);
}

void
sortie_zero_step_turnover (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_duel_turn_to (game, sortie_ref_get_value (step->subject), table);
}

void
sortie_zero_queue_duel_missions (SortieGame *game)
{
  for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
    {
      sortie_zero_queue_turnover (game, side);
      sortie_game_queue (game, SORTIE_STEP_CHOOSE_TARGET);
    }

  sortie_game_queue (game, SORTIE_STEP_REVEAL);

  for (SortieOrder order = SORTIE_ORDER_PRIMARY; order <= SORTIE_ORDER_SECONDARY; order++)
    for (SortieSide side = 0; side < SORTIE_N_SIDES; side++)
      sortie_game_queue_about (game, SORTIE_STEP_NEXT_MISSION, sortie_side_ref (side),
                               sortie_ref_word (&sortie_orders, (int)order), 0);
}

/* The Allies chose last, and Japan flies first. */
void
sortie_zero_step_reveal (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  sortie_day_reveal_orders (sortie_campaign_of (game), table);
  sortie_duel_turn_to (game, sortie_campaign_of (game)->other->side, table);
  sortie_day_reveal_orders (sortie_campaign_of (game), table);
}

void
sortie_zero_step_next_mission (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieSide side = sortie_ref_get_value (step->subject);
  const SortieTarget *target = sortie_campaign_find_order (sortie_duel_get_campaign (game, side),
                                                           sortie_ref_get_value (step->object));

  if (target == NULL)
    return;

  sortie_game_queue_about (game, SORTIE_STEP_MISSION, sortie_ref_card (target->card),
                           SORTIE_NOTHING, 0);
  sortie_duel_turn_to (game, side, table);
}

/* Destruction effects */

typedef enum
{
  AT_ONCE,
  AFTER_SITES,
  AFTER_BANDITS,
} Moment;

static Moment
get_moment (SortieEffectKind kind)
{
  if (!sortie_effect_changes_display (kind))
    return AT_ONCE;

  return kind == SORTIE_EFFECT_SITES ? AFTER_SITES : AFTER_BANDITS;
}

static void
queue_deeds (SortieGame *game, const SortieTargetCard *target, gboolean destroyed, Moment moment)
{
  SortieEffectList list = sortie_duel_list_for (destroyed);
  const SortieEffects *effects = sortie_card_get_effects (&target->card, list);

  for (int i = 0; i < effects->n_effects; i++)
    if (sortie_effect_is_deed (effects->effects[i].kind)
        && get_moment (effects->effects[i].kind) == moment)
      sortie_game_queue_about (game, SORTIE_STEP_DEED, sortie_ref_card (target),
                               sortie_ref_word (&sortie_effect_lists, (int)list), i);
}

void
sortie_zero_queue_aftermath (SortieCampaign *campaign, gboolean sites)
{
  if (campaign->legacy.target != NULL)
    queue_deeds (campaign->game, campaign->legacy.target, campaign->legacy.destroyed,
                 sites ? AFTER_SITES : AFTER_BANDITS);
}

void
sortie_zero_apply_destruction (SortieCampaign *campaign)
{
  queue_deeds (campaign->game, campaign->mission->target, campaign->mission->destroyed, AT_ONCE);
}

static void
send_bandits_north (SortieMission *mission, SortieTable *table)
{
  SORTIE_EACH_ENEMY (enemy, mission)
    if (sortie_enemy_as_bandit (enemy) != NULL && !enemy->objective
        && enemy->area != SORTIE_AREA_NORTH_APPROACH)
      sortie_enemy_move (mission, enemy, SORTIE_AREA_NORTH_APPROACH, table);
}

gboolean
sortie_zero_do_duel_deed (const SortieDeed *deed)
{
  const SortieEffect *effect = deed->effect;

  if (effect->kind == SORTIE_EFFECT_BANDITS_NORTH)
    send_bandits_north (deed->campaign->mission, deed->table);
  else if (effect->opponent)
    sortie_duel_add_waiting_stock (
        deed->campaign->game, effect->kind == SORTIE_EFFECT_SO ? SORTIE_STOCK_SO : SORTIE_STOCK_VP,
        effect->amount, deed->cause, deed->table);
  else
    return FALSE;

  return TRUE;
}

void
sortie_zero_impose_outcome (SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  const SortieEffects *effects =
      sortie_card_get_effects (&mission->target->card, sortie_duel_list_for (mission->destroyed));

  campaign->imposed = (SortieLegacy){ NULL };

  for (int i = 0; i < effects->n_effects; i++)
    if (effects->effects[i].opponent && !sortie_effect_is_deed (effects->effects[i].kind))
      campaign->other->imposed = (SortieLegacy){ mission->target, mission->destroyed };
}

/* A pilot who is found leaves no vacancy after all. */
void
sortie_zero_step_rescue (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieSquadron *squadron = sortie_campaign_of (game)->squadron;

  sortie_step_rescue (game, step, table);
  squadron->vacancies -= sortie_squadron_count_duty (squadron, SORTIE_DUTY_RESCUED);
}
