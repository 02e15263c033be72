#include "fulcrum/combat-deeds.h"

#include "fulcrum/harm.h"
#include "fulcrum/jamming.h"
#include "fulcrum/placement.h"
#include "fulcrum/rolls.h"
#include "leader/deal.h"
#include "leader/deeds.h"
#include "leader/effects.h"
#include "leader/fire.h"
#include "leader/outing.h"
#include "leader/pursuit.h"

/* No attack in a pack has a greater amount. */
#define MAX_ATTACKS 20

static gboolean
is_cancellable (const SortieEffect *effect)
{
  return effect->kind == SORTIE_EFFECT_FLAK || effect->kind == SORTIE_EFFECT_INTERCEPTION;
}

/* Jamming that was paid for lasts until the whole card is resolved. */
static gboolean
do_more_attacks_follow (const SortieDeed *deed)
{
  const SortieEffects *effects = sortie_effects_find (deed->campaign, deed->card, deed->list);

  for (int i = deed->index + 1; i < effects->n_effects; i++)
    if (is_cancellable (&effects->effects[i]))
      return TRUE;

  return FALSE;
}

static gboolean
is_fended_off (const SortieDeed *deed, const SortiePilot *victim, int n_left)
{
  SortieQuestion *question = sortie_deed_pose_attacks (deed, n_left);
  SortieWeaponType type =
      deed->effect->kind == SORTIE_EFFECT_FLAK ? SORTIE_WEAPON_TYPE_GROUND : SORTIE_WEAPON_TYPE_AIR;
  SortieRoll roll;

  question->detail = sortie_pilot_ref (victim);
  sortie_fulcrum_event_roll (&roll, deed->card, deed->effect, victim);
  sortie_question_set_roll (question, &roll);

  return sortie_deed_fend_off (deed, question, 1U << type);
}

static void
attack (const SortieDeed *deed, SortiePilot *victim)
{
  SortieRoll roll;

  sortie_fulcrum_event_roll (&roll, deed->card, deed->effect, victim);

  if (sortie_offer_evasion (victim, &roll, deed->table))
    {
      /* The stress of evading may have ended his jamming. */
      sortie_fulcrum_event_roll (&roll, deed->card, deed->effect, victim);
      sortie_roll_keep_one_of_two (&roll, SORTIE_KEEP_LOWEST);
    }

  sortie_fulcrum_take_fire (victim, &roll, SORTIE_CAUSE (ENEMY_FIRE), deed->table);
}

/* Each stage is gone through for all the attacks, and leaves the victims of those that remain. */
static void
attack_flight (const SortieDeed *deed)
{
  SortieRef pilots[SORTIE_MAX_PILOTS];
  SortiePilot *victims[MAX_ATTACKS];
  int n_pilots = sortie_deed_list_candidates (deed, pilots);
  int n_aimed = n_pilots > 0 ? CLAMP (deed->effect->amount, 0, MAX_ATTACKS) : 0;
  int n_locked = 0;
  int n_made = 0;

  /* The player must know all the victims before he spends a weapon for one. */
  for (int i = 0; i < n_aimed; i++)
    {
      SortieRef victim = sortie_table_lot (deed->table, pilots, n_pilots);

      victims[i] = sortie_campaign_find_pilot (deed->campaign, victim);
      SORTIE_TELL (deed->table, SORTIE_EVENT_SINGLED_OUT, victim, sortie_ref_card (deed->card));
    }

  for (int i = 0; i < n_aimed; i++)
    if (!sortie_fulcrum_decoy (victims[i], sortie_ref_card (deed->card), deed->table))
      victims[n_locked++] = victims[i];

  if (n_locked > 0 && is_cancellable (deed->effect))
    sortie_fulcrum_offer_jamming (deed->campaign, sortie_ref_card (deed->card), deed->table);

  for (int i = 0; i < n_locked; i++)
    if (!is_cancellable (deed->effect) || !is_fended_off (deed, victims[i], n_locked - i))
      victims[n_made++] = victims[i];

  for (int i = 0; i < n_made; i++)
    if (sortie_outing_is_exposed (victims[i]))
      attack (deed, victims[i]);

  if (!do_more_attacks_follow (deed))
    sortie_fulcrum_end_jamming (deed->campaign);
}

/* Objectives stay in the center, and no site moves twice. */
static void
shift_sites (const SortieDeed *deed)
{
  SortieMission *mission = deed->campaign->mission;
  SortieRef sites[SORTIE_MAX_ENEMIES];
  int n_sites = 0;

  SORTIE_EACH_ENEMY (enemy, mission)
    if (!sortie_enemy_is_airborne (enemy) && !enemy->objective)
      sites[n_sites++] = sortie_mission_ref_enemy (mission, enemy);

  for (int n_left = deed->effect->amount; n_left > 0 && n_sites > 0; n_left--)
    {
      SortieRef chosen = sortie_table_lot (deed->table, sites, n_sites);
      SortieEnemy *site = sortie_mission_find_enemy (mission, chosen);
      SortieArea area =
          sortie_choose_area (deed->campaign, deed->effect->where, chosen, deed->table);
      int place = 0;

      while (place < n_sites - 1 && !sortie_ref_equal (sites[place], chosen))
        place++;

      sites[place] = sites[--n_sites];

      if (area != site->area)
        {
          sortie_enemy_move (mission, site, area, deed->table);
          sortie_fulcrum_settle_enemy (deed->campaign, site, deed->table);
        }
    }
}

gboolean
sortie_fulcrum_do_combat_deed (const SortieDeed *deed)
{
  if (sortie_effect_is_attack (deed->effect->kind))
    attack_flight (deed);
  else if (deed->effect->kind == SORTIE_EFFECT_SHIFT_SITES)
    shift_sites (deed);
  else
    return FALSE;

  return TRUE;
}

gboolean
sortie_fulcrum_befall_in_combat (const SortieDeed *deed, SortiePilot *pilot)
{
  if (deed->effect->kind != SORTIE_EFFECT_DAMAGE)
    return FALSE;

  sortie_fulcrum_damage (pilot, deed->cause, deed->table);

  return TRUE;
}
