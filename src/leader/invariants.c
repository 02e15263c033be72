#include "leader/invariants.h"

#include "leader/duel.h"
#include "leader/effects.h"
#include "leader/expansions.h"

static const char *
find_flaw_in_flight (const SortiePilot *pilot)
{
  const SortieFlightState *flight = &pilot->flight;

  if (flight->duty != SORTIE_DUTY_NONE
      && (pilot->campaign->mission->target == NULL || pilot->standing == SORTIE_STANDING_SACKED
          || pilot->standing == SORTIE_STANDING_UNPREPARED
          || (flight->duty == SORTIE_DUTY_DOWN) == (pilot->standing == SORTIE_STANDING_READY)
          || (flight->duty == SORTIE_DUTY_CONTROLLING) != sortie_pilot_is_ground_crew (pilot)))
    return "duty";

  if (sortie_pilot_get_load (pilot) > SORTIE_MAX_LOAD
      || (flight->duty == SORTIE_DUTY_NONE && flight->n_weapons > 0))
    return "load";

  return NULL;
}

/* His card has his rank, and only a trainee shares a place or joins without one. */
static gboolean
is_rank_sound (const SortiePilot *pilot)
{
  gboolean is_trainee = sortie_pilot_card_is_trainee (pilot->card);

  return (pilot->rank == SORTIE_RANK_ACE) == sortie_pilot_card_is_ace (pilot->card)
         && (is_trainee || (sortie_rank_get_height (pilot->rank) >= 0 && !pilot->shares_place))
         && (pilot->first_rank < SORTIE_N_RANKS
             || (is_trainee && pilot->first_rank == SORTIE_RANK_TRAINEE));
}

static const char *
find_flaw_in_squadron (const SortieCampaign *campaign)
{
  const SortieSquadron *squadron = campaign->squadron;

  SORTIE_EACH_PILOT (pilot, campaign)
    {
      const char *flaw = find_flaw_in_flight (pilot);

      if (sortie_squadron_find (squadron, sortie_pilot_ref (pilot)) != pilot)
        return "pilots";
      if (!is_rank_sound (pilot))
        return "rank";
      if (flaw != NULL)
        return flaw;
    }

  return NULL;
}

static int
count_in_bag (const SortieBag *bag, gconstpointer card)
{
  return sortie_cards_count (bag->cards, bag->n_cards, card);
}

/* Each target of the campaign is in exactly one place. */
static gboolean
are_targets_whole (const SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);
  int n_unaccounted = campaign->n_targets + campaign->target_deck.n_cards
                      + campaign->target_discards.n_cards + campaign->destroyed_targets.n_cards;

  for (int i = 0; i < SORTIE_MAX_TARGETS; i++)
    if ((campaign->targets[i]->card != NULL) != (i < campaign->n_targets))
      return FALSE;

  for (int i = 0; i < sheet->n_zones; i++)
    for (int j = 0; j < sheet->zones[i].n_places; j++, n_unaccounted--)
      {
        const SortieTargetCard *card = sheet->zones[i].places[j].target;

        if ((sortie_campaign_find_target (campaign, sortie_ref_card (card)) != NULL)
                + count_in_bag (&campaign->target_deck, card)
                + count_in_bag (&campaign->target_discards, card)
                + count_in_bag (&campaign->destroyed_targets, card)
            != 1)
          return FALSE;
      }

  return n_unaccounted == 0;
}

static gboolean
are_scars_sound (const SortieCampaign *campaign)
{
  for (const SortieScar *scar = campaign->scars; scar < campaign->scars + campaign->n_scars; scar++)
    if (sortie_campaign_find_scar (campaign, scar->target) != scar
        || sortie_sheet_find_place (sortie_campaign_get_sheet (campaign), scar->target, NULL)
               == NULL)
      return FALSE;

  return TRUE;
}

/* The aces' events are all in play or all out of it, and never in without an ace. */
static gboolean
are_events_whole (const SortieCampaign *campaign)
{
  SortieCardList events = sortie_content_list (campaign->game->content, &sortie_event_cards);
  int n_ace_events = 0;
  int n_events = 0;
  int n_out = 0;

  for (int i = 0; i < events.n_cards; i++)
    {
      const SortieEventCard *event = events.cards[i];
      int copies = sortie_campaign_has_card (campaign, event) ? 1 : 0;
      int count = count_in_bag (&campaign->event_deck, event)
                  + count_in_bag (&campaign->event_discards, event);

      if (count > copies || (count < copies && !event->needs_ace))
        return FALSE;

      n_events += copies;
      n_out += copies - count;
      n_ace_events += event->needs_ace ? copies : 0;
    }

  return n_events <= SORTIE_BAG_CAPACITY
         && (n_out == n_ace_events || (n_out == 0 && sortie_campaign_has_ace_card (campaign)));
}

/* A cup has room for all that can come back to it. */
static gboolean
has_cup_room (const SortieCampaign *campaign, const SortieBag *cup, gboolean naval)
{
  int count = cup->n_cards;

  for (int i = 0; i < cup->n_cards; i++)
    if (((const SortieCounterCard *)cup->cards[i])->naval != naval)
      return FALSE;

  for (int i = 0; i < campaign->mission->n_enemies; i++)
    {
      const SortieCounterCard *counter = campaign->mission->enemies[i].counter;

      count += counter != NULL && counter->naval == naval;
    }

  return count <= SORTIE_BAG_CAPACITY;
}

/* No counter is made or mislaid; only the best bandits leave for good. */
static gboolean
are_cups_whole (const SortieCampaign *campaign)
{
  SortieCardList counters = sortie_content_list (campaign->game->content, &sortie_counter_cards);

  for (int i = 0; i < counters.n_cards; i++)
    {
      const SortieCounterCard *counter = counters.cards[i];
      gboolean mortal = counter->bandit != NULL && counter->bandit->rank >= SORTIE_RANK_VETERAN;
      int count =
          count_in_bag (&campaign->cup, counter) + count_in_bag (&campaign->naval_cup, counter);

      for (int j = 0; j < campaign->mission->n_enemies; j++)
        count += campaign->mission->enemies[j].counter == counter;

      int copies = sortie_campaign_has_card (campaign, counter) ? counter->copies : 0;

      if (count > copies || (count < copies && !mortal))
        return FALSE;
    }

  return TRUE;
}

static gboolean
are_enemies_sound (const SortieMission *mission)
{
  for (const SortieEnemy *enemy = mission->enemies; enemy < mission->enemies + mission->n_enemies;
       enemy++)
    {
      if (sortie_enemy_as_site (enemy) == NULL && sortie_enemy_as_bandit (enemy) == NULL
          && sortie_enemy_as_bomber (enemy) == NULL && !sortie_enemy_is_bogey (enemy))
        return FALSE;
      if (enemy->objective && enemy->area != SORTIE_AREA_CENTER
          && !sortie_campaign_get_sheet (mission->campaign)->interceptor)
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_deed_sound (const SortieCampaign *campaign, const SortieStep *step)
{
  if (step->subject.term == NULL || step->subject.term->kind->layout == NULL
      || !sortie_ref_is (step->object, &sortie_effect_lists))
    return FALSE;

  SortieEffectList list = sortie_ref_get_value (step->object);
  const SortieEffects *effects =
      sortie_effects_find (campaign, (const SortieCard *)step->subject.term, list);

  return effects != NULL && step->number >= 0 && step->number < effects->n_effects
         && sortie_effect_is_deed (effects->effects[step->number].kind)
         && (list == SORTIE_LIST_START || list == SORTIE_LIST_DAY
             || campaign->mission->target != NULL);
}

static gboolean
names_word (SortieRef ref, const SortieKind *vocabulary, int lowest, int highest)
{
  return sortie_ref_is (ref, vocabulary) && sortie_ref_get_value (ref) >= lowest
         && sortie_ref_get_value (ref) <= highest;
}

static gboolean
is_step_sound (const SortieCampaign *campaign, const SortieStep *step)
{
  const SortieMission *mission = campaign->mission;
  SortieStepKind kind = sortie_ref_get_value (step->kind);

  if (kind >= SORTIE_STEP_FLIGHT && kind <= SORTIE_STEP_CLOSE_MISSION && mission->target == NULL)
    return FALSE;

  switch (kind)
    {
    case SORTIE_STEP_CHOOSE_SECONDARY:
    case SORTIE_STEP_MISSION:
      return sortie_campaign_find_target (campaign, step->subject) != NULL;
    case SORTIE_STEP_OUTCOME:
      return sortie_campaign_find_target (campaign, sortie_ref_card (mission->target)) != NULL;
    case SORTIE_STEP_DRAW_EVENT:
      return names_word (step->subject, &sortie_effect_lists, SORTIE_LIST_TARGET_BOUND,
                         SORTIE_LIST_HOME_BOUND)
             && mission->n_events <= sortie_ref_get_value (step->subject);
    case SORTIE_STEP_OPEN_ATTACKS:
      return names_word (step->subject, &sortie_phases, SORTIE_PHASE_FAST, SORTIE_PHASE_SLOW);
    case SORTIE_STEP_APPOINT:
      return names_word (step->subject, &sortie_offices, SORTIE_OFFICE_COMMANDER,
                         SORTIE_OFFICE_FLIGHT_LEADER);
    case SORTIE_STEP_DEED:
      return is_deed_sound (campaign, step);
    default:
      return TRUE;
    }
}

/* An order that nothing carries out would linger into the next day's choice. */
static gboolean
is_order_pending (const SortieGame *game, const SortieTarget *target)
{
  for (const SortieStep *step = game->steps; step < game->steps + game->n_steps; step++)
    {
      SortieStepKind kind = sortie_ref_get_value (step->kind);

      if (kind == SORTIE_STEP_CHOOSE_SECONDARY || kind == SORTIE_STEP_NEXT_MISSION
          || (kind == SORTIE_STEP_CHOOSE_TARGET && target->order == SORTIE_ORDER_PRIMARY)
          || (kind == SORTIE_STEP_MISSION && step->subject.term == &target->card->card.term))
        return TRUE;
    }

  return game->n_steps == 0 || target->card == sortie_campaign_of (game)->mission->target;
}

static gboolean
are_steps_sound (const SortieGame *game)
{
  SORTIE_EACH_TARGET (target, sortie_campaign_of (game))
    if (target->order != SORTIE_ORDER_NONE && !is_order_pending (game, target))
      return FALSE;

  for (int i = 0; i < game->n_steps; i++)
    if (!is_step_sound (sortie_campaign_of (game), &game->steps[i]))
      return FALSE;

  /* Something must lead on to the next day. */
  return game->n_steps == 0 || sortie_ref_get_value (game->steps[0].kind) == SORTIE_STEP_DAY
         || sortie_ref_get_value (game->steps[0].kind) == SORTIE_STEP_END_DAY;
}

static const char *
find_flaw_in_campaign (const SortieCampaign *campaign)
{
  const SortieSheet *sheet = sortie_campaign_get_sheet (campaign);

  /* First, since the other checks read the pilots' cards. */
  for (int i = 0; i < SORTIE_MAX_PILOTS; i++)
    if ((campaign->squadron->pilots[i]->card != NULL) != (i < campaign->squadron->n_pilots))
      return "pilots";

  for (SortieTrack track = 0; track < SORTIE_N_TRACKS; track++)
    if (campaign->tracks[track] >= MAX (sheet->tracks[track].n_spaces, 1))
      return "tracks";

  if (campaign->day > sortie_campaign_get_duration (campaign)->days)
    return "day";
  if (campaign->so < 0 && campaign->phase != SORTIE_PHASE_SQUADRON)
    return "so";
  if (!are_targets_whole (campaign))
    return "targets";
  if (!are_events_whole (campaign))
    return "events";
  if (!are_enemies_sound (campaign->mission))
    return "enemies";
  if (!are_cups_whole (campaign) || !has_cup_room (campaign, &campaign->cup, FALSE)
      || !has_cup_room (campaign, &campaign->naval_cup, TRUE))
    return "cups";
  if ((campaign->mission->n_salvo > 0 && campaign->phase != SORTIE_PHASE_LONG_RANGE)
      || campaign->mission->salvo_hits > 0)
    return "load";
  if (campaign == sortie_campaign_of (campaign->game) && !are_steps_sound (campaign->game))
    return "step";
  if (!are_scars_sound (campaign))
    return "scars";

  return find_flaw_in_squadron (campaign);
}

const char *
sortie_leader_find_flaw (const SortieGame *game)
{
  const SortieCampaign *campaign = sortie_campaign_of (game);
  const char *flaw = find_flaw_in_campaign (campaign);

  return flaw == NULL && sortie_campaign_is_duel (campaign)
             ? find_flaw_in_campaign (campaign->other)
             : flaw;
}
