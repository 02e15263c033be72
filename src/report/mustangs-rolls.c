/* The rolls of Mustangs. */
#include "report/mustangs.h"

static char *
tell_of_contest (int kind, int outcome, const char *by, const char *against)
{
  const char *winner = outcome > MUSTANGS_OUTCOME_TIED ? by : against;

  if (outcome == MUSTANGS_OUTCOME_TIED)
    return g_strdup (_ ("The dice are tied, and are rolled again."));
  if (kind == MUSTANGS_ROLL_SEQUENCE)
    /* Translators: %s is a side or a player. */
    return g_strdup_printf (_ ("The roll for the sequence marker is won by %s."), winner);
  if (outcome == MUSTANGS_OUTCOME_LOPSIDED || outcome == MUSTANGS_OUTCOME_ROUTED)
    /* Translators: %s is “the Allies” or “the Axis”. */
    return g_strdup_printf (_ ("The roll for placement is won by %s, by enough for a bounce."),
                            winner);

  /* Translators: %s is “the Allies” or “the Axis”. */
  return g_strdup_printf (_ ("The roll for placement is won by %s."), winner);
}

char *
sortie_phrase_mustangs_roll (const SortieRoll *roll)
{
  int kind = sortie_phrase_read_word (roll->kind, &mustangs_rolls);
  int outcome = sortie_phrase_read_word (roll->outcome, &mustangs_outcomes);
  gboolean succeeded = outcome == MUSTANGS_OUTCOME_SUCCESS;
  g_autofree char *by = sortie_phrase_mustangs_mention (roll->by);
  g_autofree char *against = sortie_phrase_mustangs_mention (roll->against);

  switch (kind)
    {
    case MUSTANGS_ROLL_SEQUENCE:
    case MUSTANGS_ROLL_APPROACH:
      return tell_of_contest (kind, outcome, by, against);
    case MUSTANGS_ROLL_FIRE:
      if (roll->hits == 0)
        /* Translators: two aircraft. */
        return g_strdup_printf (_ ("%1$s shoots wide of %2$s."), by, against);
      /* Translators: two aircraft. */
      return g_strdup_printf (
          ngettext ("%1$s lands %3$d hit on %2$s.", "%1$s lands %3$d hits on %2$s.", roll->hits),
          by, against, roll->hits);
    case MUSTANGS_ROLL_SPOT:
      if (succeeded)
        /* Translators: two aircraft. */
        return g_strdup_printf (_ ("%1$s spots %2$s."), by, against);
      /* Translators: two aircraft. */
      return g_strdup_printf (_ ("%1$s fails to spot %2$s."), by, against);
    case MUSTANGS_ROLL_BAIL_OUT:
      if (succeeded)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("The pilot of %s bails out."), by);
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("The pilot of %s cannot get out."), by);
    case MUSTANGS_ROLL_BREAK:
      if (succeeded)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s breaks contact."), by);
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s cannot shake off the enemy."), by);
    case MUSTANGS_ROLL_RADIO:
      if (succeeded)
        /* Translators: %s is a player. */
        return g_strdup_printf (_ ("The call from %s gets through."), by);
      /* Translators: %s is a player. */
      return g_strdup_printf (_ ("The call from %s is lost in static."), by);
    case MUSTANGS_ROLL_LOCATION:
      /* Translators: an aircraft, and a part such as “Wing”. */
      return g_strdup_printf (_ ("A hit strikes home on %1$s (%2$s)."), by,
                              sortie_report_name (roll->outcome));
    case MUSTANGS_ROLL_ENGINE:
      if (sortie_ref_equal (roll->outcome, MUSTANGS_WORD (parts, MUSTANGS_PART_ENGINE)))
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("It is the first engine of %s that is hit."), by);
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("It is the second engine of %s that is hit."), by);
    case MUSTANGS_ROLL_IGNITION:
      if (outcome == MUSTANGS_OUTCOME_FIRE)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s catches fire."), by);
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s does not catch fire."), by);
    case MUSTANGS_ROLL_EXTINGUISH:
      if (succeeded)
        /* Translators: %s is an aircraft. */
        return g_strdup_printf (_ ("%s puts out a fire."), by);
      /* Translators: %s is an aircraft. */
      return g_strdup_printf (_ ("%s cannot put out a fire."), by);
    default:
      return NULL;
    }
}

char *
sortie_phrase_mustangs_roll_title (const SortieRoll *roll)
{
  g_autofree char *by = sortie_report_numbered_name (roll->by);
  g_autofree char *against = sortie_report_numbered_name (roll->against);

  if (roll->against.term == NULL)
    /* Translators: a kind of roll, such as “Bailing out”, and who makes it. */
    return g_strdup_printf (C_ ("roll", "%1$s: %2$s"), sortie_report_name (roll->kind), by);

  /* Translators: a kind of roll, such as “Spotting”, and the two aircraft or sides. */
  return g_strdup_printf (_ ("%1$s: %2$s against %3$s"), sortie_report_name (roll->kind), by,
                          against);
}

char *
sortie_phrase_mustangs_opposed_needs (const SortieRoll *roll)
{
  if (roll->counts_hits)
    return g_strdup (_ ("1 hit above the target’s total, 2 hits at twice that, and so on"));
  if (sortie_ref_equal (roll->kind, MUSTANGS_WORD (rolls, MUSTANGS_ROLL_RADIO)))
    return g_strdup (_ ("At least the other total"));

  return g_strdup (_ ("More than the other total"));
}
