#include "zero/deeds.h"

#include "leader/deeds.h"
#include "leader/fire.h"
#include "zero/duel.h"
#include "zero/harm.h"
#include "zero/rolls.h"

static void
attack_flight (const SortieDeed *deed)
{
  gboolean avoidable = deed->effect->kind == SORTIE_EFFECT_FLAK;
  int n_attacks = deed->effect->amount;
  SortieRef pilots[SORTIE_MAX_PILOTS];
  int n_pilots = sortie_deed_list_candidates (deed, pilots);

  while (avoidable && n_pilots > 0 && n_attacks > 0
         && sortie_deed_fend_off (deed, sortie_deed_pose_attacks (deed, n_attacks),
                                  ~(1U << SORTIE_WEAPON_TYPE_TANK)))
    n_attacks--;

  for (; n_attacks > 0 && (n_pilots = sortie_deed_list_candidates (deed, pilots)) > 0; n_attacks--)
    {
      SortiePilot *pilot = sortie_campaign_find_pilot (
          deed->campaign, sortie_table_lot (deed->table, pilots, n_pilots));
      SortieRoll roll;

      sortie_zero_event_roll (&roll, deed->card, deed->effect->site, pilot);

      if (avoidable && sortie_offer_evasion (pilot, &roll, deed->table))
        sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);

      sortie_zero_take_fire (pilot, &roll, deed->table);
    }
}

static void
tire_crew (const SortieDeed *deed)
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

void
sortie_zero_step_draw_event (SortieGame *game, const SortieStep *step, SortieTable *table)
{
  SortieCampaign *campaign = sortie_campaign_of (game);
  SortieEffectList section = sortie_ref_get_value (step->subject);

  sortie_queue_deeds (campaign, &sortie_draw_event (campaign, section, table)->card, section);
}

void
sortie_zero_befall (const SortieDeed *deed, SortiePilot *pilot)
{
  if (deed->effect->kind == SORTIE_EFFECT_MAINTENANCE)
    sortie_ledger_change_wear (pilot, SORTIE_WEAR_MAINTENANCE, deed->effect->amount, deed->cause,
                               deed->table);
  else if (deed->effect->kind == SORTIE_EFFECT_MINOR_DAMAGE)
    sortie_zero_inflict (pilot, SORTIE_OUTCOME_MINOR_DAMAGE, deed->cause, deed->table);
  else
    {
      pilot->spirit_spent = 0;
      SORTIE_TELL (deed->table, SORTIE_EVENT_SPIRIT_RESTORED, sortie_pilot_ref (pilot),
                   .detail = deed->cause);
    }
}

gboolean
sortie_zero_do_deed (const SortieDeed *deed)
{
  SortieEffectKind kind = deed->effect->kind;

  if (kind == SORTIE_EFFECT_FLAK || kind == SORTIE_EFFECT_AMBUSH)
    attack_flight (deed);
  else if (kind == SORTIE_EFFECT_TIRE_CREW)
    tire_crew (deed);
  else if (kind == SORTIE_EFFECT_SAKE || kind == SORTIE_EFFECT_REINFORCEMENTS)
    sortie_ledger_add_stock (deed->campaign,
                             kind == SORTIE_EFFECT_SAKE ? SORTIE_STOCK_SAKE
                                                        : SORTIE_STOCK_REINFORCEMENTS,
                             deed->effect->amount, deed->cause, deed->table);
  else
    return sortie_zero_do_duel_deed (deed);

  return TRUE;
}
