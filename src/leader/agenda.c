#include "leader/agenda.h"

#include "leader/charts.h"
#include "leader/duel.h"
#include "leader/expansions.h"

const SortieAgendaItem sortie_fast_attack_agenda[] = { { SORTIE_STEP_ATTACK, SORTIE_IN (FAST) } };
const SortieAgendaItem sortie_enemy_attack_agenda[] = { { SORTIE_STEP_ENEMY_ATTACK,
                                                          SORTIE_IN (ENEMY) } };
const SortieAgendaItem sortie_slow_attack_agenda[] = { { SORTIE_STEP_ATTACK, SORTIE_IN (SLOW) } };

static guint
list_facts (const SortieCampaign *campaign)
{
  gboolean is_duel = sortie_campaign_is_duel (campaign);
  gboolean is_secret = campaign->choosing && is_duel && campaign->other->choosing;
  gboolean is_open = !campaign->choosing && !(is_duel && campaign->other->choosing);

  return (is_duel ? SORTIE_FACT_DUEL : SORTIE_FACT_SOLITAIRE)
         | (campaign->side == SORTIE_SIDE_ALLIES ? SORTIE_FACT_ALLIES : SORTIE_FACT_FIRST_SIDE)
         | (sortie_game_has_option (campaign->game, SORTIE_OPTION_RANDOM_SQUADRON)
                ? SORTIE_FACT_DRAFTED
                : SORTIE_FACT_PICKED)
         | (sortie_campaign_get_sheet (campaign)->interceptor ? SORTIE_FACT_INTERCEPTORS : 0)
         | (campaign->day < sortie_campaign_get_duration (campaign)->days ? SORTIE_FACT_DAYS_LEFT
                                                                          : 0)
         | (is_secret ? SORTIE_FACT_OWN_SECRET : 0) | (is_open ? SORTIE_FACT_NO_SECRET : 0);
}

static gboolean
is_pending (const SortieCampaign *campaign, SortieStepKind kind)
{
  return sortie_game_find_step (campaign->game, (int)kind) != NULL;
}

static gboolean
is_next (const SortieCampaign *campaign, SortieStepKind kind)
{
  const SortieGame *game = campaign->game;

  return sortie_ref_get_value (game->steps[game->n_steps - 1].kind) == (int)kind;
}

/* Its counter's fate depends on what it is. A bogey has one only once it has proved a blank. */
static gboolean
is_face_of_counter (const SortieEnemy *enemy)
{
  const SortieCounterCard *counter = enemy->counter;

  return counter == NULL || enemy->card == (gconstpointer)counter->site
         || enemy->card == (gconstpointer)counter->bandit
         || (sortie_ref_is (sortie_ref_card (enemy->card), &sortie_bogey_cards) && enemy->gone);
}

/* What one step of a mission leaves, a later one must clear away. */
static const char *
find_mission_flaw (const SortieCampaign *campaign)
{
  const SortieMission *mission = campaign->mission;
  const SortieTarget *target =
      sortie_campaign_find_target (campaign, sortie_ref_card (mission->target));

  if (mission->target == NULL)
    return NULL;
  if (!is_pending (campaign, SORTIE_STEP_CLOSE_MISSION)
      || sortie_sheet_find_place (sortie_campaign_get_sheet (campaign), mission->target, NULL)
             == NULL)
    return "target";
  if (target != NULL
      && target->order
             != (is_pending (campaign, SORTIE_STEP_OUTCOME) ? mission->order : SORTIE_ORDER_NONE))
    return "order";
  if (mission->n_salvo > 0
      && (!is_next (campaign, SORTIE_STEP_LONG_SHOTS) || mission->tactic == SORTIE_TACTIC_STERN))
    return "salvo";
  if (mission->tactic != SORTIE_TACTIC_NONE && !sortie_campaign_get_sheet (campaign)->interceptor)
    return "tactic";
  if (mission->n_nukes > 0 && !is_pending (campaign, SORTIE_STEP_END_TURN))
    return "nuke";
  if (is_pending (campaign, SORTIE_STEP_SCRAMBLE_BANDITS) && mission->quarry != NULL)
    return "quarry";
  if (is_pending (campaign, SORTIE_STEP_HOME_BOUND) && mission->n_events > SORTIE_LIST_HOME_BOUND)
    return "events";
  if (is_pending (campaign, SORTIE_STEP_TAKE_OFF) && (mission->turn > 0 || mission->n_events > 0))
    return "turn";

  for (int i = 0; i < mission->n_enemies; i++)
    if (!is_face_of_counter (&mission->enemies[i]))
      return "counter";

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      const SortieFlightState *flight = &pilot->flight;
      gboolean has_flown = flight->duty == SORTIE_DUTY_ABORTED || flight->duty == SORTIE_DUTY_DOWN
                           || flight->duty == SORTIE_DUTY_RESCUED;

      if (has_flown && campaign->phase == SORTIE_PHASE_PRE_FLIGHT)
        return "duty";
      if (flight->duty == SORTIE_DUTY_DOWN && pilot->office != SORTIE_OFFICE_NONE
          && !is_pending (campaign, SORTIE_STEP_RESCUE))
        return "office";
      if (flight->foe != 0
          && (is_pending (campaign, SORTIE_STEP_SCRAMBLE_BANDITS)
              || is_pending (campaign, SORTIE_STEP_PLOYS)
              || !is_pending (campaign, SORTIE_STEP_HOME_BOUND)))
        return "engagement";
    }

  return NULL;
}

/* Of two players: whether a step is yet to carry out the order of @target. */
static gboolean
awaits_mission (const SortieCampaign *campaign, const SortieTarget *target)
{
  const SortieGame *game = campaign->game;

  for (const SortieStep *step = game->steps; step < game->steps + game->n_steps; step++)
    if (step->subject.term == &target->card->card.term
            ? campaign == sortie_campaign_of (game)
                  && sortie_ref_get_value (step->kind) == SORTIE_STEP_MISSION
            : step->subject.term == &sortie_sides.terms[campaign->side]
                  && step->object.term == &sortie_orders.terms[target->order])
      return TRUE;

  return target->card == campaign->mission->target;
}

/* Of two players, Japan chooses first. */
static gboolean
has_yet_to_choose (const SortieCampaign *campaign)
{
  const SortieGame *game = campaign->game;
  int n_choices = 0;

  for (int i = 0; i < game->n_steps; i++)
    n_choices += sortie_ref_get_value (game->steps[i].kind) == SORTIE_STEP_CHOOSE_TARGET;

  return n_choices > (sortie_campaign_is_duel (campaign) && campaign->side == SORTIE_SIDE_JAPAN);
}

/* Only scrambled interceptors have an order while they go on choosing. */
static gboolean
is_order_early (const SortieCampaign *campaign, SortieOrder order)
{
  return has_yet_to_choose (campaign)
         && (order != SORTIE_ORDER_PRIMARY || !sortie_campaign_get_sheet (campaign)->interceptor);
}

/* Each order is given once, and each mission that is to come has a target of its own. */
static gboolean
are_orders_sound (const SortieCampaign *campaign)
{
  const SortieGame *game = campaign->game;
  const SortieTarget *earlier = NULL;

  SORTIE_EACH_TARGET (target, campaign)
    if (target->order != SORTIE_ORDER_NONE
        && (sortie_campaign_find_order (campaign, target->order) != target
            || is_order_early (campaign, target->order)))
      return FALSE;

  SORTIE_EACH_TARGET (target, campaign)
    if (target->order != SORTIE_ORDER_NONE && sortie_campaign_is_duel (campaign)
        && !awaits_mission (campaign, target))
      return FALSE;

  for (int i = 0; i < game->n_steps && campaign == sortie_campaign_of (game); i++)
    {
      SortieStepKind kind = sortie_ref_get_value (game->steps[i].kind);
      const SortieTarget *target = sortie_campaign_find_target (campaign, game->steps[i].subject);

      if (kind == SORTIE_STEP_CHOOSE_SECONDARY && target->order != SORTIE_ORDER_PRIMARY)
        return FALSE;
      if (kind != SORTIE_STEP_MISSION)
        continue;
      if (target == earlier || target->order == SORTIE_ORDER_NONE
          || target->card == campaign->mission->target)
        return FALSE;

      earlier = target;
    }

  return TRUE;
}

/* The step that is to choose the squadron of @campaign, or NULL. */
static const SortieStep *
find_choice_of_squadron (const SortieCampaign *campaign)
{
  const SortieGame *game = campaign->game;
  SortieSide side = sortie_campaign_of (game)->side;

  for (const SortieStep *step = game->steps + game->n_steps; step-- > game->steps;)
    {
      SortieStepKind kind = sortie_ref_get_value (step->kind);

      if (kind == SORTIE_STEP_TURNOVER)
        side = sortie_ref_get_value (step->subject);
      else if (side == campaign->side
               && (kind == SORTIE_STEP_SQUADRON || kind == SORTIE_STEP_DRAFT))
        return step;
    }

  return NULL;
}

/* A squadron is complete only once it is paid for, so there must be one that can be. */
static gboolean
can_complete_squadron (const SortieCampaign *campaign)
{
  const SortieStep *choice = find_choice_of_squadron (campaign);
  int funds = campaign->so;

  if (choice == NULL)
    return campaign->so >= 0;

  SORTIE_EACH_PILOT (pilot, campaign)
    funds += sortie_place_get_price (campaign, pilot->card, pilot->shares_place);

  if (sortie_ref_get_value (choice->kind) == SORTIE_STEP_DRAFT)
    funds = sortie_campaign_get_budget (campaign);

  /* Trainees and aces can come cheaper than any regular pilot. */
  if (funds >= sortie_campaign_get_budget (campaign)
      && (sortie_game_has_option (campaign->game, SORTIE_OPTION_TRAINEES)
          || sortie_game_has_option (campaign->game, SORTIE_OPTION_ACES)))
    return TRUE;

  return funds >= sortie_charts_price_cheapest_squadron (
             sortie_campaign_get_charts (campaign), campaign->game->content,
             sortie_campaign_get_sheet (campaign), sortie_campaign_get_duration (campaign));
}

/* They join the deck only once the squadron is chosen. */
static gboolean
are_ace_events_early (const SortieCampaign *campaign)
{
  const SortieBag *const piles[] = { &campaign->event_deck, &campaign->event_discards };

  for (gsize i = 0; i < G_N_ELEMENTS (piles); i++)
    for (int j = 0; j < piles[i]->n_cards; j++)
      if (((const SortieEventCard *)piles[i]->cards[j])->needs_ace)
        return find_choice_of_squadron (campaign) != NULL;

  return FALSE;
}

static const char *
find_side_flaw (const SortieCampaign *campaign)
{
  gboolean on_mission = (SORTIE_FROM_TO (PRE_FLIGHT, DEBRIEFING) & 1U << campaign->phase) != 0;

  if (campaign->phase == SORTIE_PHASE_OVER || on_mission != (campaign->mission->target != NULL)
      || (campaign->phase == SORTIE_PHASE_SQUADRON) != (campaign->day == 0))
    return "phase";
  if (is_pending (campaign, SORTIE_STEP_REVEAL) && campaign->phase != SORTIE_PHASE_TARGETS)
    return "phase";
  if (is_pending (campaign, SORTIE_STEP_DAY)
      && campaign->day == sortie_campaign_get_duration (campaign)->days)
    return "day";
  if (campaign->day == 0 && campaign->n_targets > 0)
    return "targets";
  if (campaign->day == 0 && !can_complete_squadron (campaign))
    return "so";
  if (campaign->day == 0 && are_ace_events_early (campaign))
    return "events";

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      const SortieFlightState *flight = &pilot->flight;

      if (campaign->day == 0 && pilot->standing != SORTIE_STANDING_READY)
        return "standing";
      if (flight->duty == SORTIE_DUTY_NONE
          && (flight->rider != NULL || flight->foe != 0 || flight->leads || flight->kamikaze
              || flight->steadied))
        return "duty";
      if (pilot->office == SORTIE_OFFICE_FLIGHT_LEADER)
        return "office";
    }

  return are_orders_sound (campaign) ? find_mission_flaw (campaign) : "order";
}

const char *
sortie_leader_find_agenda_flaw (SortieAgenda agenda, const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);

  if (!sortie_agenda_admits (agenda, game, (int)campaign->phase, list_facts (campaign)))
    return "step";
  if (sortie_game_is_over (game))
    return NULL;

  const char *flaw = find_side_flaw (campaign);

  return flaw == NULL && sortie_campaign_is_duel (campaign) ? find_side_flaw (campaign->other)
                                                            : flaw;
}
