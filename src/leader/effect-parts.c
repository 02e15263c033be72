#include "leader/effect-parts.h"

/* Whether the rules have read such a modifier for the last time before that event is drawn. */
static gboolean
comes_too_late (SortieEffectKind kind, SortieEffectList section)
{
  switch (kind)
    {
    case SORTIE_EFFECT_PRE_FLIGHT:
    case SORTIE_EFFECT_WEIGHT:
    case SORTIE_EFFECT_AIRCRAFT_LIMIT:
    case SORTIE_EFFECT_CENTER_SITES:
    case SORTIE_EFFECT_TARGET_DRAWS:
      return TRUE;
    case SORTIE_EFFECT_CENTER_BANDITS:
    case SORTIE_EFFECT_OBJECTIVES:
      return section != SORTIE_LIST_TARGET_BOUND;
    case SORTIE_EFFECT_COOL:
    case SORTIE_EFFECT_MAX_SPIRIT:
    case SORTIE_EFFECT_EVASION_STRESS:
    case SORTIE_EFFECT_MISSION_STRESS:
    case SORTIE_EFFECT_MISSION_XP:
    case SORTIE_EFFECT_MISSION_VP:
    case SORTIE_EFFECT_DECOY:
    case SORTIE_EFFECT_RESCUE_ROLL:
      return FALSE;
    default:
      return section == SORTIE_LIST_HOME_BOUND && !sortie_effect_is_deed (kind);
    }
}

gboolean
sortie_effect_fits_list (SortieEffectKind kind, SortieEffectList list, const SortieKind *card_kind)
{
  gboolean on_display = sortie_effect_changes_display (kind);
  gboolean attacks = sortie_effect_is_attack (kind) || kind == SORTIE_EFFECT_DAMAGE;

  if (card_kind == &sortie_skill_cards)
    return sortie_effect_is_pilot_modifier (kind);
  if (kind == SORTIE_EFFECT_GROUND)
    return list == SORTIE_LIST_DAY;
  if (card_kind == &sortie_zampolit_cards && list >= SORTIE_LIST_REWARD)
    list = SORTIE_LIST_START;
  if (kind == SORTIE_EFFECT_BANDITS_NORTH)
    return list >= SORTIE_LIST_DUEL_REWARD;
  if (kind == SORTIE_EFFECT_TURN_BACK)
    return list == SORTIE_LIST_TARGET_BOUND;

  switch (list)
    {
    case SORTIE_LIST_TARGET_BOUND:
    case SORTIE_LIST_OVER_TARGET:
      return !comes_too_late (kind, list);
    case SORTIE_LIST_HOME_BOUND:
      return !on_display && !comes_too_late (kind, list);
    case SORTIE_LIST_RULE:
    case SORTIE_LIST_IMPROVEMENT:
    case SORTIE_LIST_RECON:
    case SORTIE_LIST_LOYALTY:
    case SORTIE_LIST_INFRA:
      return !sortie_effect_is_deed (kind);
    case SORTIE_LIST_PRIMARY:
    case SORTIE_LIST_INTEL:
    case SORTIE_LIST_OPS:
      return on_display || !sortie_effect_is_deed (kind);
    case SORTIE_LIST_DUEL_REWARD:
    case SORTIE_LIST_DUEL_PENALTY:
      return !attacks;
    case SORTIE_LIST_START:
      return sortie_effect_is_deed (kind) && !on_display && !attacks;
    default:
      return !on_display && !attacks;
    }
}

static gboolean
has_amount (SortieEffectKind kind)
{
  switch (kind)
    {
    case SORTIE_EFFECT_MINOR_DAMAGE:
    case SORTIE_EFFECT_LOSE_WEAPON:
    case SORTIE_EFFECT_TURN_BACK:
    case SORTIE_EFFECT_REGAIN_SPIRIT:
    case SORTIE_EFFECT_DAMAGE:
    case SORTIE_EFFECT_GROUND:
    case SORTIE_EFFECT_RESCUE:
    case SORTIE_EFFECT_END_CAMPAIGN:
    case SORTIE_EFFECT_TIRE_CREW:
    case SORTIE_EFFECT_BANDITS_NORTH:
      return FALSE;
    default:
      return TRUE;
    }
}

gboolean
sortie_effect_takes_field (SortieEffectKind kind, const SortieField *field)
{
  switch (field->offset)
    {
    case offsetof (SortieEffect, amount):
      return has_amount (kind);
    case offsetof (SortieEffect, by_length):
      return kind == SORTIE_EFFECT_SO;
    case offsetof (SortieEffect, who):
      return sortie_effect_is_pilot_deed (kind);
    case offsetof (SortieEffect, where):
      return sortie_effect_changes_display (kind) && kind != SORTIE_EFFECT_BANDITS_NORTH;
    case offsetof (SortieEffect, opponent):
      return kind == SORTIE_EFFECT_SO || kind == SORTIE_EFFECT_VP || !sortie_effect_is_deed (kind);
    case offsetof (SortieEffect, site):
      return sortie_effect_is_attack (kind);
    default:
      return TRUE;
    }
}

gboolean
sortie_effect_takes_proviso (SortieEffectKind kind, SortieProviso proviso)
{
  gboolean of_air_attack =
      proviso == SORTIE_PROVISO_MISSILES || proviso >= SORTIE_PROVISO_AT_BANDIT;

  if (proviso < SORTIE_PROVISO_NAVAL)
    return sortie_effect_is_pilot_deed (kind) || sortie_effect_is_pilot_modifier (kind)
           || sortie_effect_is_attack (kind);
  if (proviso < SORTIE_PROVISO_GUNS)
    return TRUE;

  switch (kind)
    {
    case SORTIE_EFFECT_SUPPRESSION:
      return proviso != SORTIE_PROVISO_AT_TARGET;
    case SORTIE_EFFECT_GROUND_ATTACK:
      return !of_air_attack;
    case SORTIE_EFFECT_AIR_ATTACK:
    case SORTIE_EFFECT_DEFENSIVE_FIRE:
    case SORTIE_EFFECT_MANEUVER:
      return of_air_attack || proviso == SORTIE_PROVISO_GUNS;
    default:
      return FALSE;
    }
}
