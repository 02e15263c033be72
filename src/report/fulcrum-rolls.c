/* Fulcrum Leader's rolls in words, before the throw and after it. */
#include "report/fulcrum.h"

char *
sortie_phrase_fulcrum_roll_title (const SortieRoll *roll)
{
  g_autofree char *by = sortie_phrase_mention (roll->by);
  g_autofree char *against = sortie_phrase_mention (roll->against);

  switch (sortie_phrase_read_word (roll->kind, &sortie_rolls))
    {
    case SORTIE_ROLL_GUN_ATTACK:
      return sortie_phrase_is_of_fulcrum (roll->by) ? g_strdup_printf (_ ("Cannon at %s"), against)
                                                    : NULL;
    case SORTIE_ROLL_PLACEMENT:
      return g_strdup (_ ("Where the enemy turns up"));
    case SORTIE_ROLL_ASSET_ATTACK:
      /* Translators: a supporting unit, and an enemy or target. */
      return g_strdup_printf (_ ("%1$s attacking %2$s"), by, against);
    case SORTIE_ROLL_DECOY:
      return g_strdup_printf (_ ("%s’s countermeasures"), by);
    case SORTIE_ROLL_IGNORE:
      return g_strdup_printf (_ ("%s steering the flight clear"), by);
    case SORTIE_ROLL_DETONATION:
      /* Translators: %s is a nuclear bomb. */
      return g_strdup_printf (_ ("Detonation of the %s"), sortie_report_name (roll->with));
    case SORTIE_ROLL_RESCUE:
      return g_strdup_printf (_ ("Search for %s"), against);
    case SORTIE_ROLL_IDENTIFY:
      return g_strdup_printf (_ ("%s identifying bogeys"), by);
    case SORTIE_ROLL_ESCORT:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s escorting %2$s"), by, against);
    case SORTIE_ROLL_INTERFERENCE:
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("%1$s interfering with %2$s"), by, against);
    default:
      return NULL;
    }
}

static char *
tell_asset (const SortieRoll *roll, const char *asset, const char *aim)
{
  if (!sortie_ref_is (roll->against, &sortie_target_cards))
    /* Translators: a supporting unit and an enemy. */
    return g_strdup_printf (
        roll->hits > 0 ? _ ("%1$s hits the %2$s.") : _ ("%1$s misses the %2$s."), asset, aim);
  if (roll->hits == 0)
    /* Translators: %s is a supporting unit. */
    return g_strdup_printf (_ ("%s misses the target."), asset);

  /* Translators: a supporting unit and a number. */
  return g_strdup_printf (ngettext ("%1$s scores %2$d hit.", "%1$s scores %2$d hits.", roll->hits),
                          asset, roll->hits);
}

static char *
tell_decoy (const SortieRoll *roll, gboolean success, const char *pilot, const char *enemy)
{
  /* Translators: a pilot and an enemy. */
  return g_strdup_printf (
      success ? _ ("%1$s’s countermeasures throw off the %2$s.")
              : _ ("%1$s’s countermeasures fail to fool the %2$s."),
      pilot, sortie_ref_is (roll->against, &sortie_event_cards) ? _ ("attacker") : enemy);
}

static char *
tell_rescue (int outcome, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_RESCUED:
      return g_strdup_printf (_ ("A helicopter finds %s at once."), pilot);
    case SORTIE_OUTCOME_RESCUED_UNDER_FIRE:
      return g_strdup_printf (_ ("A helicopter pulls %s out under fire."), pilot);
    default:
      return g_strdup_printf (_ ("The search finds no trace of %s."), pilot);
    }
}

static char *
tell_identification (int outcome, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_SUCCESS:
      return g_strdup_printf (_ ("%s closes in and gets a good look."), pilot);
    case SORTIE_OUTCOME_DAMAGED:
      return g_strdup_printf (_ ("%s comes too close, and clips a bogey."), pilot);
    default:
      return g_strdup_printf (_ ("%s cannot make out the bogeys."), pilot);
    }
}

static char *
tell_escort (int outcome, const char *pilot, const char *enemy)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_SUCCESS:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s pulls alongside the %2$s and turns it away."), pilot, enemy);
    case SORTIE_OUTCOME_DAMAGED:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s comes too close, and clips the %2$s."), pilot, enemy);
    default:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s signals, but the %2$s holds its course."), pilot, enemy);
    }
}

static char *
tell_interference (int outcome, const char *enemy, const char *pilot)
{
  switch (outcome)
    {
    case SORTIE_OUTCOME_STRESSED:
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("The %1$s crowds %2$s."), enemy, pilot);
    case SORTIE_OUTCOME_RATTLED:
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("The %1$s all but rams %2$s."), enemy, pilot);
    case SORTIE_OUTCOME_DAMAGED:
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("The %1$s clips %2$s’s aircraft."), enemy, pilot);
    default:
      /* Translators: an enemy aircraft and a pilot. */
      return g_strdup_printf (_ ("The %1$s fails to put %2$s off."), enemy, pilot);
    }
}

char *
sortie_phrase_fulcrum_roll (const SortieRoll *roll)
{
  g_autofree char *by = sortie_phrase_mention (roll->by);
  g_autofree char *against = sortie_phrase_mention (roll->against);
  int outcome = sortie_phrase_read_word (roll->outcome, &sortie_outcomes);
  gboolean success = outcome == SORTIE_OUTCOME_SUCCESS || outcome == SORTIE_OUTCOME_HIT;

  switch (sortie_phrase_read_word (roll->kind, &sortie_rolls))
    {
    case SORTIE_ROLL_PLACEMENT:
      /* Translators: %s is an area. */
      return g_strdup_printf (_ ("The die points to the %s."), sortie_report_name (roll->outcome));
    case SORTIE_ROLL_ASSET_ATTACK:
      return tell_asset (roll, by, against);
    case SORTIE_ROLL_DECOY:
      return tell_decoy (roll, success, by, against);
    case SORTIE_ROLL_IGNORE:
      return g_strdup_printf (
          success ? _ ("%s sees it coming.") : _ ("%s’s warning comes too late."), by);
    case SORTIE_ROLL_DETONATION:
      /* Translators: a pilot and a nuclear bomb. */
      return g_strdup_printf (success ? _ ("%1$s’s %2$s detonates.")
                                      : _ ("%1$s’s %2$s fails to detonate."),
                              by, sortie_report_name (roll->with));
    case SORTIE_ROLL_RESCUE:
      return tell_rescue (outcome, against);
    case SORTIE_ROLL_IDENTIFY:
      return tell_identification (outcome, by);
    case SORTIE_ROLL_ESCORT:
      return tell_escort (outcome, by, against);
    case SORTIE_ROLL_INTERFERENCE:
      return tell_interference (outcome, by, against);
    default:
      return NULL;
    }
}
