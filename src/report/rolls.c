/* Rolls in words, before the throw and after it. */
#include "report/fulcrum.h"
#include "report/mustangs.h"

static char *
find_title (const SortieRoll *roll)
{
  g_autofree char *by = sortie_phrase_mention (roll->by);
  g_autofree char *against = sortie_phrase_mention (roll->against);
  const char *with = sortie_report_name (roll->with);

  switch (sortie_phrase_read_word (roll->kind, &sortie_rolls))
    {
    case SORTIE_ROLL_SITE_ATTACK:
    case SORTIE_ROLL_BANDIT_ATTACK:
    case SORTIE_ROLL_BOMBER_ATTACK:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("%1$s firing at %2$s"), by, against);
    case SORTIE_ROLL_EVENT_ATTACK:
      return g_strdup_printf (_ ("Attack on %s"), against);
    case SORTIE_ROLL_GUN_ATTACK:
      return g_strdup_printf (_ ("Guns at %s"), against);
    case SORTIE_ROLL_WEAPON_ATTACK:
      /* Translators: a weapon, and what it is aimed at. */
      return g_strdup_printf (_ ("%1$s at %2$s"), with, against);
    case SORTIE_ROLL_SUPPRESSION:
      /* Translators: a pilot and an enemy. */
      return g_strdup_printf (_ ("%1$s suppressing %2$s"), by, against);
    case SORTIE_ROLL_DEFENSIVE_FIRE:
      return g_strdup_printf (_ ("Defensive fire at %s"), against);
    case SORTIE_ROLL_KAMIKAZE:
      return g_strdup_printf (_ ("Kamikaze attack on %s"), against);
    case SORTIE_ROLL_MANEUVER:
      /* Translators: a maneuver and an enemy. */
      return g_strdup_printf (_ ("%1$s against %2$s"), with, against);
    case SORTIE_ROLL_BANDIT_CHOICE:
      return g_strdup_printf (_ ("%s choosing a maneuver"), by);
    case SORTIE_ROLL_BANDIT_MANEUVER:
      /* Translators: a bandit, a maneuver and a pilot. */
      return g_strdup_printf (_ ("%1$s flying %2$s against %3$s"), by, with, against);
    case SORTIE_ROLL_PRE_FLIGHT:
      return g_strdup_printf (_ ("Pre-flight check for %s"), by);
    case SORTIE_ROLL_PUSH:
      return g_strdup_printf (_ ("Pushing a crew for %s"), against);
    default:
      return g_strdup (_ ("A roll"));
    }
}

char *
sortie_report_roll_title (const SortieRoll *roll)
{
  if (sortie_ref_is (roll->kind, &mustangs_rolls))
    return sortie_phrase_mustangs_roll_title (roll);

  char *title = sortie_phrase_fulcrum_roll_title (roll);

  return title != NULL ? title : find_title (roll);
}

static char *
tell_enemy_fire (int outcome, const char *enemy, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_STRESSED:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("Fire from the %1$s rattles %2$s."), enemy, pilot);
    case SORTIE_OUTCOME_MINOR_DAMAGE:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("The %1$s grazes %2$s’s aircraft."), enemy, pilot);
    case SORTIE_OUTCOME_DAMAGED:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("The %1$s hits %2$s’s aircraft hard."), enemy, pilot);
    case SORTIE_OUTCOME_DESTROYED:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("The %1$s scores a direct hit on %2$s’s aircraft."), enemy, pilot);
    default:
      /* Translators: an enemy and a pilot. */
      return g_strdup_printf (_ ("The %1$s misses %2$s."), enemy, pilot);
    }
}

static char *
tell_guns (const SortieRoll *roll, const char *pilot, const char *aim)
{
  gboolean hit = roll->hits > 0;

  if (sortie_phrase_is_enemy_aircraft (roll->against))
    /* Translators: a pilot and an enemy aircraft. */
    return g_strdup_printf (hit ? _ ("%1$s fires at the %2$s and hits.")
                                : _ ("%1$s fires at the %2$s and misses."),
                            pilot, aim);

  if (sortie_ref_is (roll->against, &sortie_target_cards))
    return g_strdup_printf (hit ? _ ("%s strafes the target and hits.")
                                : _ ("%s strafes the target and misses."),
                            pilot);

  /* Translators: a pilot and a site. */
  return g_strdup_printf (hit ? _ ("%1$s strafes the %2$s and hits.")
                              : _ ("%1$s strafes the %2$s and misses."),
                          pilot, aim);
}

static char *
tell_weapon (const SortieRoll *roll, const char *pilot, const char *weapon, const char *aim)
{
  if (!sortie_ref_is (roll->against, &sortie_target_cards))
    /* Translators: a pilot, a weapon and a site. */
    return g_strdup_printf (roll->hits > 0 ? _ ("%1$s’s %2$s hits the %3$s.")
                                           : _ ("%1$s’s %2$s misses the %3$s."),
                            pilot, weapon, aim);

  if (roll->hits == 0)
    /* Translators: a pilot and a weapon. */
    return g_strdup_printf (_ ("%1$s’s %2$s misses the target."), pilot, weapon);

  return g_strdup_printf (
      /* Translators: a pilot, a weapon and a number. */
      ngettext ("%1$s’s %2$s scores %3$d hit.", "%1$s’s %2$s scores %3$d hits.", roll->hits), pilot,
      weapon, roll->hits);
}

static char *
tell_maneuver (int outcome, const char *flier, const char *maneuver)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_GAIN_1:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and gains a position."), flier, maneuver);
    case SORTIE_OUTCOME_GAIN_2:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and gains two positions."), flier, maneuver);
    case SORTIE_OUTCOME_GAIN_4:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” to perfection."), flier, maneuver);
    case SORTIE_OUTCOME_LOSE_1:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and loses a position."), flier, maneuver);
    case SORTIE_OUTCOME_LOSE_2:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and loses two positions."), flier, maneuver);
    case SORTIE_OUTCOME_AIM_1:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and lines up a shot at +1."), flier, maneuver);
    case SORTIE_OUTCOME_AIM_2:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and lines up a good shot at +2."), flier,
                              maneuver);
    case SORTIE_OUTCOME_AIM_4:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and lines up a perfect shot at +4."), flier,
                              maneuver);
    case SORTIE_OUTCOME_SPOIL_1:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” and is left with a poor shot at −1."), flier,
                              maneuver);
    case SORTIE_OUTCOME_ESCAPE:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” to shake off pursuit."), flier, maneuver);
    case SORTIE_OUTCOME_REVERSE:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s flies “%2$s” to turn the tables."), flier, maneuver);
    default:
      /* Translators: a pilot or “The F4F”, and a maneuver. */
      return g_strdup_printf (_ ("%1$s tries “%2$s”, to no effect."), flier, maneuver);
    }
}

static char *
tell_bandit_maneuver (int outcome, const char *bandit, const char *maneuver)
{
  /* Translators: a bandit, as the subject that opens a sentence. */
  g_autofree char *flier = g_strdup_printf (_ ("The %s"), bandit);

  return tell_maneuver (outcome, flier, maneuver);
}

static char *
tell_pre_flight (int outcome, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_MAINTENANCE:
      return g_strdup_printf (_ ("%s’s engine runs rough."), pilot);
    case SORTIE_OUTCOME_MINOR_DAMAGE:
      return g_strdup_printf (_ ("A worn part gives way on %s’s aircraft."), pilot);
    case SORTIE_OUTCOME_DAMAGED:
      return g_strdup_printf (_ ("%s’s aircraft develops a serious fault."), pilot);
    case SORTIE_OUTCOME_DESTROYED:
      return g_strdup_printf (_ ("%s’s aircraft fails on takeoff."), pilot);
    default:
      return g_strdup_printf (_ ("%s’s aircraft passes a pre-flight check."), pilot);
    }
}

static char *
tell_push (int outcome, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_MISTAKE:
      return g_strdup_printf (_ ("A tired crew makes a mistake on %s’s aircraft."), pilot);
    case SORTIE_OUTCOME_SHIFT_AND_FATIGUE:
      return g_strdup_printf (_ ("A crew works until dawn on %s’s aircraft."), pilot);
    case SORTIE_OUTCOME_SHIFT:
      return g_strdup_printf (_ ("A crew takes an extra shift on %s’s aircraft in its stride."),
                              pilot);
    default:
      return g_strdup_printf (_ ("A crew is too tired to do more for %s’s aircraft."), pilot);
    }
}

static char *
tell_roll (const SortieRoll *roll)
{
  g_autofree char *by = sortie_phrase_mention (roll->by);
  g_autofree char *against = sortie_phrase_mention (roll->against);
  const char *with = sortie_report_name (roll->with);
  int outcome = sortie_phrase_read_word (roll->outcome, &sortie_outcomes);
  gboolean hit = roll->hits > 0;

  switch (sortie_phrase_read_word (roll->kind, &sortie_rolls))
    {
    case SORTIE_ROLL_SITE_ATTACK:
    case SORTIE_ROLL_BANDIT_ATTACK:
    case SORTIE_ROLL_BOMBER_ATTACK:
      return tell_enemy_fire (outcome, by, against);
    case SORTIE_ROLL_EVENT_ATTACK:
      /* Translators: whatever fires in an event, as in “The attacker misses Kuma.” */
      return tell_enemy_fire (outcome, _ ("attacker"), against);
    case SORTIE_ROLL_GUN_ATTACK:
      return tell_guns (roll, by, against);
    case SORTIE_ROLL_WEAPON_ATTACK:
      return tell_weapon (roll, by, with, against);
    case SORTIE_ROLL_SUPPRESSION:
      /* Translators: a pilot and an enemy. */
      return g_strdup_printf (hit ? _ ("%1$s’s covering fire finds the %2$s.")
                                  : _ ("%1$s’s covering fire misses the %2$s."),
                              by, against);
    case SORTIE_ROLL_DEFENSIVE_FIRE:
      /* Translators: a pilot and a bandit. */
      return g_strdup_printf (hit ? _ ("%1$s’s gunner fires back and hits the %2$s.")
                                  : _ ("%1$s’s gunner fires back and misses the %2$s."),
                              by, against);
    case SORTIE_ROLL_KAMIKAZE:
      return g_strdup_printf (hit ? _ ("%s dives into the target.")
                                  : _ ("%s dives at the target and falls short."),
                              by);
    case SORTIE_ROLL_MANEUVER:
      return tell_maneuver (outcome, by, with);
    case SORTIE_ROLL_BANDIT_CHOICE:
      /* Translators: a bandit and a pilot. */
      return g_strdup_printf (_ ("The %1$s sizes up %2$s."), by, against);
    case SORTIE_ROLL_BANDIT_MANEUVER:
      return tell_bandit_maneuver (outcome, by, with);
    case SORTIE_ROLL_PRE_FLIGHT:
      return tell_pre_flight (outcome, by);
    case SORTIE_ROLL_PUSH:
      return tell_push (outcome, against);
    default:
      return g_strdup (_ ("A die is rolled."));
    }
}

char *
sortie_phrase_tell_roll (const SortieRoll *roll)
{
  char *sentence = sortie_phrase_fulcrum_roll (roll);

  return sentence != NULL ? sentence : tell_roll (roll);
}
