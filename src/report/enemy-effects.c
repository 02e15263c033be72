/* The card effects that bring enemies, as sentences. */
#include "leader/effects.h"
#include "report/fulcrum.h"

static char *
add_sites (int n, SortieWhere where)
{
  switch (where)
    {
    case SORTIE_WHERE_CENTER:
      return g_strdup_printf (
          ngettext ("Draw %d more site for the center.", "Draw %d more sites for the center.", n),
          n);
    case SORTIE_WHERE_APPROACH:
      return g_strdup_printf (ngettext ("Draw %d more site for a random approach.",
                                        "Draw %d more sites for a random approach.", n),
                              n);
    case SORTIE_WHERE_PRE_APPROACH:
      return g_strdup_printf (ngettext ("Draw %d more site for a random pre-approach.",
                                        "Draw %d more sites for a random pre-approach.", n),
                              n);
    case SORTIE_WHERE_STAND_OFF:
      return g_strdup_printf (ngettext ("Draw %d more site for a random stand-off area.",
                                        "Draw %d more sites for a random stand-off area.", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("Draw %d more site.", "Draw %d more sites.", n), n);
    }
}

static char *
remove_sites (int n, SortieWhere where)
{
  switch (where)
    {
    case SORTIE_WHERE_CENTER:
      return g_strdup_printf (
          ngettext ("Remove %d site from the center.", "Remove %d sites from the center.", n), n);
    case SORTIE_WHERE_APPROACH:
      return g_strdup_printf (ngettext ("Remove %d site from the approaches.",
                                        "Remove %d sites from the approaches.", n),
                              n);
    case SORTIE_WHERE_PRE_APPROACH:
      return g_strdup_printf (ngettext ("Remove %d site from the pre-approaches.",
                                        "Remove %d sites from the pre-approaches.", n),
                              n);
    case SORTIE_WHERE_STAND_OFF:
      return g_strdup_printf (ngettext ("Remove %d site from the stand-off areas.",
                                        "Remove %d sites from the stand-off areas.", n),
                              n);
    default:
      return g_strdup_printf (
          ngettext ("Remove %d site of your choice.", "Remove %d sites of your choice.", n), n);
    }
}

static char *
add_bandits (int n, SortieWhere where)
{
  switch (where)
    {
    case SORTIE_WHERE_CENTER:
      return g_strdup_printf (ngettext ("Draw %d more bandit for the center.",
                                        "Draw %d more bandits for the center.", n),
                              n);
    case SORTIE_WHERE_APPROACH:
      return g_strdup_printf (ngettext ("Draw %d more bandit for a random approach.",
                                        "Draw %d more bandits for a random approach.", n),
                              n);
    case SORTIE_WHERE_PRE_APPROACH:
      return g_strdup_printf (ngettext ("Draw %d more bandit for a random pre-approach.",
                                        "Draw %d more bandits for a random pre-approach.", n),
                              n);
    case SORTIE_WHERE_STAND_OFF:
      return g_strdup_printf (ngettext ("Draw %d more bandit for a random stand-off area.",
                                        "Draw %d more bandits for a random stand-off area.", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("Draw %d more bandit.", "Draw %d more bandits.", n), n);
    }
}

static char *
remove_bandits (int n, SortieWhere where)
{
  switch (where)
    {
    case SORTIE_WHERE_CENTER:
      return g_strdup_printf (
          ngettext ("Remove %d bandit from the center.", "Remove %d bandits from the center.", n),
          n);
    case SORTIE_WHERE_APPROACH:
      return g_strdup_printf (ngettext ("Remove %d bandit from the approaches.",
                                        "Remove %d bandits from the approaches.", n),
                              n);
    case SORTIE_WHERE_PRE_APPROACH:
      return g_strdup_printf (ngettext ("Remove %d bandit from the pre-approaches.",
                                        "Remove %d bandits from the pre-approaches.", n),
                              n);
    case SORTIE_WHERE_STAND_OFF:
      return g_strdup_printf (ngettext ("Remove %d bandit from the stand-off areas.",
                                        "Remove %d bandits from the stand-off areas.", n),
                              n);
    default:
      return g_strdup_printf (
          ngettext ("Remove %d bandit of your choice.", "Remove %d bandits of your choice.", n), n);
    }
}

static char *
shift_sites (int n, SortieWhere where)
{
  switch (where)
    {
    case SORTIE_WHERE_CENTER:
      return g_strdup_printf (ngettext ("%d random site moves to the center.",
                                        "%d random sites move to the center.", n),
                              n);
    case SORTIE_WHERE_APPROACH:
      return g_strdup_printf (ngettext ("%d random site moves to the approaches.",
                                        "%d random sites move to the approaches.", n),
                              n);
    case SORTIE_WHERE_PRE_APPROACH:
      return g_strdup_printf (ngettext ("%d random site moves to the pre-approaches.",
                                        "%d random sites move to the pre-approaches.", n),
                              n);
    case SORTIE_WHERE_STAND_OFF:
      return g_strdup_printf (ngettext ("%d random site moves to the stand-off areas.",
                                        "%d random sites move to the stand-off areas.", n),
                              n);
    default:
      return g_strdup_printf (
          ngettext ("%d random site moves elsewhere.", "%d random sites move elsewhere.", n), n);
    }
}

static char *
describe_attacks (const SortieEffect *effect, int n)
{
  const SortieSiteCard *site = effect->site;
  g_autofree char *numbers =
      site != NULL ? sortie_report_numbers (site->numbers, site->n_numbers) : g_strdup ("");

  if (effect->kind == SORTIE_EFFECT_INTERCEPTION)
    /* Translators: here and below, how many, and the attack numbers, such as “5 · 8 · 11”. */
    return g_strdup_printf (ngettext ("Unless you give up an air-to-air missile, %1$d attack "
                                      "(%2$s) falls on a random aircraft.",
                                      "Unless you give up an air-to-air missile for each, %1$d "
                                      "attacks (%2$s) fall on random aircraft.",
                                      n),
                            n, numbers);

  if (sortie_phrase_is_of_fulcrum (sortie_ref_card (site)))
    return g_strdup_printf (
        effect->kind == SORTIE_EFFECT_FLAK
            ? ngettext ("Unless you give up an air-to-ground weapon, %1$d attack (%2$s) falls on a "
                        "random aircraft.",
                        "Unless you give up an air-to-ground weapon for each, %1$d attacks (%2$s) "
                        "fall on random aircraft.",
                        n)
            : ngettext ("A random aircraft faces %1$d attack (%2$s) that no weapon can cancel.",
                        "Random aircraft face %1$d attacks (%2$s) that no weapon can cancel.", n),
        n, numbers);

  return g_strdup_printf (
      effect->kind == SORTIE_EFFECT_FLAK
          ? ngettext (
              "Unless you give up a weapon, %1$d attack (%2$s) falls on a random aircraft.",
              "Unless you give up a weapon for each, %1$d attacks (%2$s) fall on random aircraft.",
              n)
          : ngettext ("With no chance to evade, a random aircraft faces %1$d attack (%2$s).",
                      "With no chance to evade, random aircraft face %1$d attacks (%2$s).", n),
      n, numbers);
}

char *
sortie_phrase_tell_enemy_deed (const SortieEffect *effect)
{
  int n = ABS (effect->amount);

  switch (effect->kind)
    {
    case SORTIE_EFFECT_SITES:
      return effect->amount >= 0 ? add_sites (n, effect->where) : remove_sites (n, effect->where);
    case SORTIE_EFFECT_BANDITS:
      return effect->amount >= 0 ? add_bandits (n, effect->where)
                                 : remove_bandits (n, effect->where);
    case SORTIE_EFFECT_SHIFT_SITES:
      return shift_sites (n, effect->where);
    default:
      g_return_val_if_fail (sortie_effect_is_attack (effect->kind), NULL);
      return describe_attacks (effect, MAX (effect->amount, 0));
    }
}
