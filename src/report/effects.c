/* Card effects as sentences. */
#include "report/cards.h"
#include "report/phrases.h"

/* A sentence with a colon, so that who it befalls needs no inflection. */
static char *
describe_pilot_deed (const SortieEffect *effect)
{
  const char *who = sortie_phrase_name_word (&sortie_whos, effect->who);
  SortieFigure amount = sortie_phrase_signed (effect->amount);

  switch (effect->kind)
    {
    case SORTIE_EFFECT_STRESS:
      /* Translators: whom it befalls, and a number with its sign. */
      return g_strdup_printf (_ ("%1$s: %2$s stress."), who, amount.text);
    case SORTIE_EFFECT_XP:
      /* Translators: whom it befalls, and a number with its sign. */
      return g_strdup_printf (_ ("%1$s: %2$s experience."), who, amount.text);
    case SORTIE_EFFECT_MAINTENANCE:
      /* Translators: whom it befalls, and a number with its sign. */
      return g_strdup_printf (_ ("%1$s: %2$s Maintenance Needed."), who, amount.text);
    case SORTIE_EFFECT_AWARENESS:
      /* Translators: whom it befalls, and a number with its sign. */
      return g_strdup_printf (_ ("%1$s: %2$s awareness for this mission."), who, amount.text);
    case SORTIE_EFFECT_MINOR_DAMAGE:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s takes Minor Damage."), who);
    case SORTIE_EFFECT_LOSE_WEAPON:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s loses one weapon."), who);
    case SORTIE_EFFECT_TURN_BACK:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s must turn back."), who);
    case SORTIE_EFFECT_DAMAGE:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s has his aircraft Damaged."), who);
    case SORTIE_EFFECT_GROUND:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s is grounded for the day."), who);
    case SORTIE_EFFECT_REGAIN_SPIRIT:
      /* Translators: %s is “One pilot at random” or the like. */
      return g_strdup_printf (_ ("%s regains his Samurai Spirit."), who);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
describe_campaign_deed (const SortieEffect *effect)
{
  SortieFigure amount = sortie_phrase_signed (effect->amount);
  int size = ABS (effect->amount);

  switch (effect->kind)
    {
    case SORTIE_EFFECT_SO:
      if (effect->by_length)
        /* Translators: as in “+1/2/3”, for a short, medium and long campaign. */
        return g_strdup_printf (
            _ ("%1$s/%2$d/%3$d Special Option points, by the campaign’s length."), amount.text,
            2 * size, 3 * size);

      return g_strdup_printf (
          ngettext ("%s Special Option point.", "%s Special Option points.", size), amount.text);
    case SORTIE_EFFECT_VP:
      return g_strdup_printf (ngettext ("%s victory point.", "%s victory points.", size),
                              amount.text);
    case SORTIE_EFFECT_SAKE:
      return g_strdup_printf (_ ("%s sake."), amount.text);
    case SORTIE_EFFECT_REINFORCEMENTS:
      return g_strdup_printf (ngettext ("%s reinforcement.", "%s reinforcements.", size),
                              amount.text);
    case SORTIE_EFFECT_RECON:
    case SORTIE_EFFECT_LOYALTY:
    case SORTIE_EFFECT_INTEL:
    case SORTIE_EFFECT_INFRA:
    case SORTIE_EFFECT_OPS:
      /* Translators: a number with its sign, and a track such as Intel. */
      return g_strdup_printf (
          _ ("%1$s on the %2$s track."), amount.text,
          sortie_phrase_name_word (&sortie_tracks, (int)sortie_effect_get_track (effect->kind)));
    case SORTIE_EFFECT_TIRE_CREW:
      return g_strdup (_ ("One crew misses its next shift."));
    case SORTIE_EFFECT_RESCUE:
      return g_strdup (_ ("One missing pilot, if there is any, returns."));
    case SORTIE_EFFECT_BANDITS_NORTH:
      return g_strdup (_ ("All bandits move to the north approach."));
    case SORTIE_EFFECT_END_CAMPAIGN:
      return g_strdup (_ ("The campaign is lost."));
    default:
      return sortie_phrase_tell_enemy_deed (effect);
    }
}

static char *
describe_modifier (const SortieEffect *effect)
{
  SortieFigure amount = sortie_phrase_signed (effect->amount);
  int size = ABS (effect->amount);

  switch (effect->kind)
    {
    case SORTIE_EFFECT_AIR_ATTACK:
      return g_strdup_printf (_ ("%s to attacks on aircraft."), amount.text);
    case SORTIE_EFFECT_GROUND_ATTACK:
      return g_strdup_printf (_ ("%s to ground attacks."), amount.text);
    case SORTIE_EFFECT_SUPPRESSION:
      return g_strdup_printf (_ ("%s to suppression."), amount.text);
    case SORTIE_EFFECT_DEFENSIVE_FIRE:
      return g_strdup_printf (_ ("%s to defensive fire."), amount.text);
    case SORTIE_EFFECT_MANEUVER:
      return g_strdup_printf (_ ("%s to maneuvers."), amount.text);
    case SORTIE_EFFECT_BANDIT_MANEUVER:
      return g_strdup_printf (_ ("Bandits maneuver at %s."), amount.text);
    case SORTIE_EFFECT_SITE_ATTACK:
      return g_strdup_printf (_ ("Sites attack at %s."), amount.text);
    case SORTIE_EFFECT_BANDIT_ATTACK:
      return g_strdup_printf (_ ("Bandits attack at %s."), amount.text);
    case SORTIE_EFFECT_BOMBER_ATTACK:
      return g_strdup_printf (_ ("Enemy bombers fire at %s."), amount.text);
    case SORTIE_EFFECT_DECOY:
      return g_strdup_printf (_ ("%s to decoy rolls."), amount.text);
    case SORTIE_EFFECT_INTERCEPT:
      return g_strdup_printf (_ ("%s to identify and escort."), amount.text);
    case SORTIE_EFFECT_RESCUE_ROLL:
      return g_strdup_printf (_ ("%s to search and rescue."), amount.text);
    case SORTIE_EFFECT_PRE_FLIGHT:
      return g_strdup_printf (_ ("%s to pre-flight checks."), amount.text);
    case SORTIE_EFFECT_COOL:
      return g_strdup_printf (_ ("%s Cool."), amount.text);
    case SORTIE_EFFECT_MAX_AWARENESS:
      return g_strdup_printf (_ ("%s Situational Awareness."), amount.text);
    case SORTIE_EFFECT_MAX_SPIRIT:
      return g_strdup_printf (_ ("%s Samurai Spirit."), amount.text);
    case SORTIE_EFFECT_WEIGHT:
      return g_strdup_printf (_ ("%s to the weight limit."), amount.text);
    case SORTIE_EFFECT_SPEED:
      return g_strdup (effect->amount > 0 ? _ ("Speed counts as Fast.")
                                          : _ ("Speed counts as Slow."));
    case SORTIE_EFFECT_EVASION_STRESS:
      return g_strdup_printf (_ ("%s stress for evading."), amount.text);
    case SORTIE_EFFECT_MISSION_STRESS:
      return g_strdup_printf (_ ("%s mission stress."), amount.text);
    case SORTIE_EFFECT_MISSION_XP:
      return g_strdup_printf (_ ("%s experience for the mission."), amount.text);
    case SORTIE_EFFECT_XP_PER_STRESS:
      return g_strdup_printf (_ ("%s experience for each stress from a site’s or bandit’s attack."),
                              amount.text);
    case SORTIE_EFFECT_TARGET_HITS:
      return g_strdup_printf (_ ("%s to the hits needed to destroy the target."), amount.text);
    case SORTIE_EFFECT_TURNS:
      return g_strdup_printf (
          ngettext ("%s turn over the target.", "%s turns over the target.", size), amount.text);
    case SORTIE_EFFECT_AIRCRAFT_LIMIT:
      return g_strdup_printf (_ ("%s to the aircraft allowed on the mission."), amount.text);
    case SORTIE_EFFECT_CENTER_SITES:
      return g_strdup_printf (_ ("%s to the sites drawn for the center."), amount.text);
    case SORTIE_EFFECT_CENTER_BANDITS:
      return g_strdup_printf (_ ("%s to the bandits drawn for the center."), amount.text);
    case SORTIE_EFFECT_TURN_BANDITS:
      return g_strdup_printf (_ ("%s to the bandits drawn for the center as each turn begins."),
                              amount.text);
    case SORTIE_EFFECT_OBJECTIVES:
      return g_strdup_printf (
          ngettext ("%s objective to intercept.", "%s objectives to intercept.", size),
          amount.text);
    case SORTIE_EFFECT_MISSION_VP:
      return g_strdup_printf (ngettext ("%s victory point if the mission succeeds.",
                                        "%s victory points if the mission succeeds.", size),
                              amount.text);
    case SORTIE_EFFECT_TARGET_DRAWS:
      return g_strdup_printf (_ ("%s to the targets drawn each day."), amount.text);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
describe_plainly (const SortieEffect *effect, SortieEffectList list)
{
  if (sortie_effect_is_pilot_deed (effect->kind))
    return describe_pilot_deed (effect);
  if (sortie_effect_is_deed (effect->kind)
      && (list < SORTIE_LIST_DUEL_REWARD || !sortie_effect_changes_display (effect->kind)))
    return describe_campaign_deed (effect);
  if (list < SORTIE_LIST_REWARD)
    return describe_modifier (effect);

  g_autofree char *modifier = sortie_effect_is_deed (effect->kind) ? describe_campaign_deed (effect)
                                                                   : describe_modifier (effect);

  /* Translators: %s is a sentence, such as “Sites attack at −1.” */
  return g_strdup_printf (_ ("Next mission: %s"), modifier);
}

char *
sortie_report_effect (const SortieEffect *effect, SortieEffectList list)
{
  g_autofree char *sentence = describe_plainly (effect, list);
  g_autoptr (GString) provisos = g_string_new (NULL);

  if (effect->opponent)
    /* Translators: a remark on an effect, as in “−1 victory point (for the opponent).” */
    sentence = sortie_phrase_remark (g_steal_pointer (&sentence), _ ("for the opponent"));

  for (int i = 0; i < sortie_provisos.n_terms; i++)
    if (sortie_flags_have (effect->provisos, i))
      sortie_phrase_append (provisos, sortie_phrase_get_comma (),
                            g_strdup (sortie_phrase_name_word (&sortie_provisos, i)));

  if (provisos->len == 0)
    return g_steal_pointer (&sentence);

  /* Translators: %s is a list of conditions, in a remark on an effect. */
  g_autofree char *remark = g_strdup_printf (_ ("only %s"), provisos->str);

  return sortie_phrase_remark (g_steal_pointer (&sentence), remark);
}

char *
sortie_report_effects (const SortieEffects *effects, SortieEffectList list)
{
  if (effects->n_effects == 0)
    return g_strdup (_ ("No effect."));

  GString *text = g_string_new (NULL);

  for (int i = 0; i < effects->n_effects; i++)
    sortie_phrase_append (text, sortie_phrase_get_space (),
                          sortie_report_effect (&effects->effects[i], list));

  return g_string_free (text, FALSE);
}

char *
sortie_report_skill (const SortieSkillCard *skill)
{
  if (skill->sides != 1U << SORTIE_SIDE_ALLIES || skill->rule.n_effects == 0)
    return sortie_report_effects (&skill->rule, SORTIE_LIST_RULE);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < skill->rule.n_effects; i++)
    {
      const SortieEffect *effect = &skill->rule.effects[i];

      sortie_phrase_append (
          text, sortie_phrase_get_space (),
          effect->kind == SORTIE_EFFECT_MAX_SPIRIT && effect->provisos == 0
              /* Translators: %s is a signed number. */
              ? g_strdup_printf (_ ("%s Gung Ho."), sortie_phrase_signed (effect->amount).text)
              : sortie_report_effect (effect, SORTIE_LIST_RULE));
    }

  return g_string_free (text, FALSE);
}
