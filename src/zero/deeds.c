#include "zero/deeds.h"

#include "leader/effects.h"
#include "zero/day.h"
#include "zero/defenses.h"
#include "zero/harm.h"
#include "zero/mission.h"
#include "zero/rolls.h"

/* One effect being carried out. */
typedef struct
{
  SortieCampaign *campaign;
  SortieTable *table;
  const SortieCard *card;
  const SortieEffect *effect;
  SortieRef cause;
} Deed;

void
sortie_zero_queue_deeds (SortieCampaign *campaign, const SortieCard *card, SortieEffectList list)
{
  const SortieEffects *effects = sortie_effects_find (campaign, card, list);

  for (int i = 0; i < effects->n_effects; i++)
    if (sortie_effect_is_deed (effects->effects[i].kind))
      sortie_game_queue_about (campaign->game, SORTIE_STEP_DEED, sortie_ref_card (card),
                               sortie_ref_word (&sortie_effect_lists, list), i);
}

void
sortie_zero_step_draw_event (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieMission *mission = campaign->mission;

  if (campaign->event_deck.n_cards == 0)
    sortie_bag_pour (&campaign->event_deck, &campaign->event_discards);

  const SortieEventCard *event = sortie_table_draw (table, &campaign->event_deck);

  sortie_bag_add (&campaign->event_discards, event);
  mission->events[mission->n_events++] = event;
  SORTIE_TELL (table, SORTIE_EVENT_EVENT_DRAWN, sortie_ref_card (event), step->subject);
  sortie_zero_queue_deeds (campaign, &event->card, sortie_ref_get_value (step->subject));
}

/* Whether the deed could change anything for him, so that a lot or choice is never wasted. */
static gboolean
can_befall (const Deed *deed, const SortiePilot *pilot)
{
  const SortieEffect *effect = deed->effect;

  if (effect->who == SORTIE_WHO_SQUADRON ? !sortie_pilot_is_alive (pilot)
                                         : !sortie_zero_is_exposed (pilot))
    return FALSE;
  if (!sortie_effect_holds (effect, deed->campaign, pilot, 0))
    return FALSE;

  switch (effect->kind)
    {
    case SORTIE_EFFECT_XP:
      return effect->who == SORTIE_WHO_SQUADRON || sortie_pilot_is_flying (pilot);
    case SORTIE_EFFECT_MINOR_DAMAGE:
      /* Nobody is killed on the ground. */
      return sortie_zero_is_exposed (pilot) || !(pilot->minor_damage && pilot->damaged);
    case SORTIE_EFFECT_LOSE_WEAPON:
      return pilot->flight.n_weapons > (pilot->flight.rider != NULL ? 1 : 0);
    case SORTIE_EFFECT_TURN_BACK:
    case SORTIE_EFFECT_AWARENESS:
      return sortie_pilot_is_flying (pilot);
    case SORTIE_EFFECT_REGAIN_SPIRIT:
      return pilot->spirit_spent > 0;
    case SORTIE_EFFECT_FLAK:
    case SORTIE_EFFECT_AMBUSH:
      return sortie_zero_is_exposed (pilot);
    default:
      return TRUE;
    }
}

static int
list_candidates (const Deed *deed, SortieRef candidates[SORTIE_MAX_PILOTS])
{
  int n_candidates = 0;

  SORTIE_EACH_PILOT (pilot, deed->campaign)
    if (can_befall (deed, pilot))
      candidates[n_candidates++] = sortie_pilot_ref (pilot);

  return n_candidates;
}

static void
lose_any_weapon (const Deed *deed, SortiePilot *pilot)
{
  SortieRef weapons[SORTIE_MAX_LOAD];
  int n_weapons = 0;

  for (int i = 0; i < pilot->flight.n_weapons; i++)
    if (!sortie_pilot_is_ridden (pilot, pilot->flight.weapons[i]))
      weapons[n_weapons++] = sortie_ref_card (pilot->flight.weapons[i]);

  if (n_weapons > 0)
    sortie_zero_lose_weapon (pilot, sortie_table_lot (deed->table, weapons, n_weapons), deed->cause,
                             deed->table);
}

static void
befall (const Deed *deed, SortiePilot *pilot)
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
    case SORTIE_EFFECT_MAINTENANCE:
      sortie_zero_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, amount, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_MINOR_DAMAGE:
      sortie_zero_inflict (pilot, SORTIE_OUTCOME_MINOR_DAMAGE, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_LOSE_WEAPON:
      lose_any_weapon (deed, pilot);
      break;
    case SORTIE_EFFECT_TURN_BACK:
      sortie_zero_abort (pilot, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_REGAIN_SPIRIT:
      pilot->spirit_spent = 0;
      SORTIE_TELL (deed->table, SORTIE_EVENT_SPIRIT_RESTORED, sortie_pilot_ref (pilot),
                   .detail = deed->cause);
      break;
    default:
      sortie_ledger_add_awareness (pilot, amount, deed->cause, deed->table);
    }
}

static SortieRef
let_player_pick (const Deed *deed, const SortieRef *candidates, int n_candidates)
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
do_to_pilots (const Deed *deed)
{
  SortieRef pilots[SORTIE_MAX_PILOTS];
  int n_pilots = list_candidates (deed, pilots);
  SortieWho who = deed->effect->who;

  if (n_pilots > 0 && (who == SORTIE_WHO_RANDOM || who == SORTIE_WHO_CHOSEN))
    {
      pilots[0] = who == SORTIE_WHO_RANDOM ? sortie_table_lot (deed->table, pilots, n_pilots)
                                           : let_player_pick (deed, pilots, n_pilots);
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

/* Returns whether a weapon was spent to cancel one of the attacks. */
static gboolean
fend_off (const Deed *deed, int n_attacks)
{
  SortieQuestion *question =
      sortie_table_pose (deed->table, SORTIE_QUESTION_FEND_OFF, sortie_ref_card (deed->card),
                         sortie_ref_card (deed->effect->site));

  question->amount = n_attacks;
  SORTIE_OFFER (question, SORTIE_VERB_DONE);

  SORTIE_EACH_PILOT (pilot, deed->campaign)
    for (int i = 0; i < pilot->flight.n_weapons && sortie_zero_is_exposed (pilot); i++)
      {
        const SortieWeaponCard *weapon = pilot->flight.weapons[i];

        if (weapon->type != SORTIE_WEAPON_TYPE_TANK && !sortie_pilot_is_ridden (pilot, weapon)
            && sortie_pilot_is_first_weapon (pilot, i))
          SORTIE_OFFER (question, SORTIE_VERB_EXPEND, sortie_pilot_ref (pilot),
                        sortie_ref_card (weapon));
      }

  SortieAction action = sortie_table_ask (deed->table);

  if (action.verb == SORTIE_VERB_EXPEND)
    sortie_zero_lose_weapon (sortie_campaign_find_pilot (deed->campaign, action.subject),
                             action.object, SORTIE_CAUSE (SUPPRESSION), deed->table);

  return action.verb == SORTIE_VERB_EXPEND;
}

static void
attack_flight (const Deed *deed)
{
  gboolean avoidable = deed->effect->kind == SORTIE_EFFECT_FLAK;
  int n_attacks = deed->effect->amount;
  SortieRef pilots[SORTIE_MAX_PILOTS];
  int n_pilots = list_candidates (deed, pilots);

  while (avoidable && n_pilots > 0 && n_attacks > 0 && fend_off (deed, n_attacks))
    n_attacks--;

  for (; n_attacks > 0 && (n_pilots = list_candidates (deed, pilots)) > 0; n_attacks--)
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (
          deed->campaign, sortie_table_lot (deed->table, pilots, n_pilots));
      SortieRoll roll;

      sortie_zero_event_roll (&roll, deed->card, deed->effect->site, pilot);

      if (avoidable && sortie_zero_offer_evasion (pilot, &roll, deed->table))
        sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);

      sortie_zero_take_fire (pilot, &roll, deed->table);
    }
}

/* A payment that cannot be met ends the campaign. */
static void
change_so (const Deed *deed)
{
  int change = deed->effect->amount;

  if (deed->campaign->so + change >= 0)
    {
      sortie_ledger_add_stock (deed->campaign, SORTIE_STOCK_SO, change, deed->cause, deed->table);
      return;
    }

  SORTIE_TELL (deed->table, SORTIE_EVENT_BANKRUPT, .detail = deed->cause, .amount = -change);
  sortie_zero_end_campaign (deed->campaign, SORTIE_GRADE_DISMAL, deed->table);
}

static void
tire_crew (const Deed *deed)
{
  SortieSquadron *squadron = deed->campaign->squadron;

  for (int i = 0; i < squadron->n_crews; i++)
    if (squadron->crews[i].fatigue == 0)
      {
        squadron->crews[i].fatigue = 1;
        SORTIE_TELL (deed->table, SORTIE_EVENT_CREW_FATIGUED, .detail = deed->cause,
                     .amount = i + 1);
        return;
      }
}

static void
do_to_campaign (const Deed *deed)
{
  SortieCampaign *campaign = deed->campaign;
  SortieEffectKind kind = deed->effect->kind;
  int amount = deed->effect->amount;

  switch (kind)
    {
    case SORTIE_EFFECT_SO:
      change_so (deed);
      break;
    case SORTIE_EFFECT_VP:
      sortie_ledger_add_stock (campaign, SORTIE_STOCK_VP, amount, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_SAKE:
      sortie_ledger_add_stock (campaign, SORTIE_STOCK_SAKE, amount, deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_REINFORCEMENTS:
      sortie_ledger_add_stock (campaign, SORTIE_STOCK_REINFORCEMENTS, amount, deed->cause,
                               deed->table);
      break;
    case SORTIE_EFFECT_RECON:
    case SORTIE_EFFECT_INTEL:
      sortie_ledger_move_track (
          campaign, kind == SORTIE_EFFECT_RECON ? SORTIE_TRACK_RECON : SORTIE_TRACK_INTEL, amount,
          deed->cause, deed->table);
      break;
    case SORTIE_EFFECT_TIRE_CREW:
      tire_crew (deed);
      break;
    default:
      sortie_zero_adjust_defenses (
          campaign, kind == SORTIE_EFFECT_SITES ? SORTIE_FACE_SITE : SORTIE_FACE_BANDIT,
          deed->effect, deed->card, deed->cause, deed->table);
    }
}

void
sortie_zero_step_deed (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  const SortieCard *card = (const SortieCard *)step->subject.term;
  SortieEffectList list = sortie_ref_get_value (step->object);
  const SortieEffect *effect = &sortie_effects_find (campaign, card, list)->effects[step->number];
  Deed deed = {
    campaign, table, card, effect, list == SORTIE_LIST_INTEL ? SORTIE_CAUSE (INTEL) : step->subject,
  };

  if (sortie_effect_is_pilot_deed (effect->kind))
    do_to_pilots (&deed);
  else if (effect->kind == SORTIE_EFFECT_FLAK || effect->kind == SORTIE_EFFECT_AMBUSH)
    attack_flight (&deed);
  else if (sortie_effect_holds (effect, campaign, NULL, 0))
    do_to_campaign (&deed);
}
