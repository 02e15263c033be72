#include "leader/deeds.h"

#include "leader/day.h"
#include "leader/deal.h"
#include "leader/effects.h"
#include "leader/outing.h"

void
sortie_queue_deeds (SortieCampaign *campaign, const SortieCard *card, SortieEffectList list)
{
  const SortieEffects *effects = sortie_effects_find (campaign, card, list);

  for (int i = 0; i < effects->n_effects; i++)
    if (sortie_effect_is_deed (effects->effects[i].kind))
      sortie_game_queue_about (campaign->game, SORTIE_STEP_DEED, sortie_ref_card (card),
                               sortie_ref_word (&sortie_effect_lists, list), i);
}

void
sortie_queue_event (SortieGame *game, SortieEffectList section)
{
  sortie_game_queue_word (game, SORTIE_STEP_DRAW_EVENT, &sortie_effect_lists, (int)section);
}

const SortieEventCard *
sortie_draw_event (SortieCampaign *campaign, SortieEffectList section, SortieTable *table)
{
  const SortieEventCard *event =
      sortie_draw_from_deck (&campaign->event_deck, &campaign->event_discards, table);

  sortie_bag_add (&campaign->event_discards, event);
  campaign->mission->events[campaign->mission->n_events++] = event;
  SORTIE_TELL (table, SORTIE_EVENT_EVENT_DRAWN, sortie_ref_card (event),
               sortie_ref_word (&sortie_effect_lists, (int)section));

  return event;
}

/* A pilot who is rescued is back for the debriefing, and the ground crew shares the flight's XP. */
static gboolean
is_of_the_flight (const SortieEffect *effect, const SortiePilot *pilot)
{
  if (pilot->flight.duty == SORTIE_DUTY_CONTROLLING)
    return effect->kind == SORTIE_EFFECT_XP && effect->who == SORTIE_WHO_FLIGHT
           && sortie_outing_earns_xp (pilot);

  return pilot->flight.duty == SORTIE_DUTY_RESCUED || sortie_outing_is_exposed (pilot);
}

static gboolean
is_meant (const SortieDeed *deed, const SortiePilot *pilot)
{
  if (!sortie_pilot_is_alive (pilot)
      || (deed->card->term.kind == &sortie_zampolit_cards
          && pilot->office == SORTIE_OFFICE_COMMANDER))
    return FALSE;

  switch (deed->effect->who)
    {
    case SORTIE_WHO_SQUADRON:
      return TRUE;
    case SORTIE_WHO_ZAMPOLIT:
      return pilot->office == SORTIE_OFFICE_ZAMPOLIT;
    case SORTIE_WHO_GCI:
      /* An event reaches the crew only if it serves on that mission. */
      return deed->card->term.kind == &sortie_event_cards
                 ? pilot->flight.duty == SORTIE_DUTY_CONTROLLING
                 : sortie_pilot_is_ground_crew (pilot);
    default:
      return deed->campaign->mission->target != NULL ? is_of_the_flight (deed->effect, pilot)
                                                     : !sortie_pilot_is_ground_crew (pilot);
    }
}

/* Whether the deed could change anything for him, so that a lot or choice is never wasted. */
static gboolean
can_befall (const SortieDeed *deed, const SortiePilot *pilot)
{
  const SortieEffect *effect = deed->effect;

  if (!is_meant (deed, pilot) || !sortie_effect_holds (effect, deed->campaign, pilot, 0))
    return FALSE;

  switch (effect->kind)
    {
    case SORTIE_EFFECT_XP:
      return effect->who >= SORTIE_WHO_SQUADRON || pilot->flight.duty != SORTIE_DUTY_ABORTED;
    case SORTIE_EFFECT_MINOR_DAMAGE:
      /* Nobody is killed on the ground. */
      return sortie_outing_is_exposed (pilot) || !(pilot->minor_damage && pilot->damaged);
    case SORTIE_EFFECT_LOSE_WEAPON:
      return pilot->flight.n_weapons > (pilot->flight.rider != NULL ? 1 : 0);
    case SORTIE_EFFECT_TURN_BACK:
    case SORTIE_EFFECT_DAMAGE:
      return sortie_pilot_is_flying (pilot);
    case SORTIE_EFFECT_AWARENESS:
      return sortie_pilot_is_flying (pilot) || pilot->flight.duty == SORTIE_DUTY_CONTROLLING;
    case SORTIE_EFFECT_REGAIN_SPIRIT:
      return pilot->spirit_spent > 0;
    case SORTIE_EFFECT_GROUND:
      return !pilot->grounded;
    case SORTIE_EFFECT_FLAK:
    case SORTIE_EFFECT_AMBUSH:
    case SORTIE_EFFECT_INTERCEPTION:
      return sortie_outing_is_exposed (pilot);
    default:
      return TRUE;
    }
}

int
sortie_deed_list_candidates (const SortieDeed *deed, SortieRef candidates[SORTIE_MAX_PILOTS])
{
  int n_candidates = 0;

  SORTIE_EACH_PILOT (pilot, deed->campaign)
    if (can_befall (deed, pilot))
      candidates[n_candidates++] = sortie_pilot_ref (pilot);

  return n_candidates;
}

static void
lose_any_weapon (const SortieDeed *deed, SortiePilot *pilot)
{
  SortieRef weapons[SORTIE_MAX_LOAD];
  int n_weapons = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (!sortie_pilot_is_ridden (pilot, pilot->flight.weapons[i]))
      weapons[n_weapons++] = sortie_ref_card (pilot->flight.weapons[i]);

  if (n_weapons > 0)
    sortie_ledger_lose_weapon (pilot, sortie_table_lot (deed->table, weapons, n_weapons),
                               deed->cause, deed->table);
}

static void
befall (const SortieDeed *deed, SortiePilot *pilot)
{
  int amount = deed->effect->amount;

  switch (deed->effect->kind)
    {
    case SORTIE_EFFECT_STRESS:
      sortie_ledger_add_stress (pilot, amount, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_XP:
      sortie_ledger_add_xp (pilot, amount, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_LOSE_WEAPON:
      lose_any_weapon (deed, pilot);
      break;
    case SORTIE_EFFECT_TURN_BACK:
      sortie_outing_abort (pilot, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_AWARENESS:
      sortie_ledger_add_awareness (pilot, amount, deed->cause, deed->table);
      break;
    default:
      sortie_campaign_get_rules (deed->campaign)->befall (deed, pilot);
    }
}

SortieRef
sortie_deed_let_player_pick (const SortieDeed *deed, const SortieRef *candidates, int n_candidates)
{
  SortieQuestion *question =
      sortie_table_pose (deed->table, SORTIE_QUESTION_PICK_PILOT, sortie_ref_card (deed->card),
                         sortie_ref_word (&sortie_effect_kinds, deed->effect->kind));

  question->amount = deed->effect->amount;

  for (int i = 0; i < n_candidates; i++)
    SORTIE_OFFER (question, SORTIE_VERB_PICK, candidates[i]);

  return sortie_table_ask (deed->table).subject;
}

static void
do_to_pilots (const SortieDeed *deed)
{
  SortieRef pilots[SORTIE_MAX_PILOTS];
  int n_pilots = sortie_deed_list_candidates (deed, pilots);
  SortieWho who = deed->effect->who;

  if (n_pilots > 0 && (who == SORTIE_WHO_RANDOM || who == SORTIE_WHO_CHOSEN))
    {
      pilots[0] = who == SORTIE_WHO_RANDOM ? sortie_table_lot (deed->table, pilots, n_pilots)
                                           : sortie_deed_let_player_pick (deed, pilots, n_pilots);
      n_pilots = 1;
    }

  for (int i = 0; i < n_pilots; i++)
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (deed->campaign, pilots[i]);

      /* A rider may just have gone down with his carrier. */
      if (sortie_pilot_is_alive (pilot))
        befall (deed, pilot);
    }
}

gboolean
sortie_deed_fend_off (const SortieDeed *deed, SortieQuestion *question, guint weapon_types)
{
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (pilot, deed->campaign)
    for (int i = 0; i < pilot->flight.n_weapons && sortie_outing_is_exposed (pilot); i++)
      {
        const SortieWeaponCard *weapon = pilot->flight.weapons[i];

        if (sortie_flags_have (weapon_types, weapon->type)
            && !sortie_pilot_is_ridden (pilot, weapon) && sortie_pilot_is_first_weapon (pilot, i))
          SORTIE_OFFER (question, SORTIE_VERB_EXPEND, sortie_pilot_ref (pilot),
                        sortie_ref_card (weapon));
      }

  SortieAction action = sortie_table_ask (deed->table);

  if (action.verb == SORTIE_VERB_EXPEND)
    sortie_ledger_lose_weapon (sortie_campaign_find_pilot (deed->campaign, action.subject),
                               action.object, SORTIE_CAUSE (SUPPRESSION), deed->table);

  return action.verb == SORTIE_VERB_EXPEND;
}

SortieQuestion *
sortie_deed_pose_attacks (const SortieDeed *deed, int n_attacks)
{
  SortieQuestion *question =
      sortie_table_pose (deed->table, SORTIE_QUESTION_FEND_OFF, sortie_ref_card (deed->card),
                         sortie_ref_card (deed->effect->site));

  question->amount = n_attacks;

  return question;
}

static void
do_to_campaign (const SortieDeed *deed)
{
  SortieCampaign *campaign = deed->campaign;
  SortieEffectKind kind = deed->effect->kind;
  int amount = deed->effect->amount;

  if (kind == SORTIE_EFFECT_SO)
    sortie_ledger_force_so (campaign, amount, deed->cause, deed->table);
  else if (kind == SORTIE_EFFECT_VP)
    sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, amount, deed->cause, deed->table);
  else if (sortie_effect_moves_track (kind))
    sortie_ledger_move_track (campaign, sortie_effect_get_track (kind), amount, deed->cause,
                              deed->table);
  else
    sortie_deal_adjust (deed, kind == SORTIE_EFFECT_SITES ? SORTIE_FACE_SITE : SORTIE_FACE_BANDIT);
}

void
sortie_step_deed (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieCard *card = (const SortieCard *)step->subject.term;
  SortieEffectList list = sortie_ref_get_value (step->object);
  SortieEffect effect = sortie_effects_find (campaign, card, list)->effects[step->number];
  SortieDeed deed = { campaign,    table,   card,
                      list,        &effect, sortie_effects_name_cause (card, list),
                      step->number };

  effect.amount = sortie_effect_get_amount (&effect, campaign);

  /* The provisos of a deed that picks pilots are tested for each of them. */
  if (sortie_effect_is_pilot_deed (effect.kind))
    do_to_pilots (&deed);
  else if (sortie_effect_is_attack (effect.kind)
           || sortie_effect_holds (&effect, campaign, NULL, 0))
    if (!sortie_campaign_get_rules (campaign)->do_deed (&deed))
      do_to_campaign (&deed);
}
