/* Fulcrum Leader's actions in full. */
#include "report/fulcrum.h"

static char *
describe_move (const SortieGame *game,
               const SortieAction *action,
               const char *pilot,
               const char *area)
{
  const char *altitude = sortie_report_name (action->detail);

  if (sortie_phrase_stays_in_area (game, action))
    return g_strdup_printf (sortie_phrase_read_word (action->detail, &sortie_altitudes)
                                    == SORTIE_ALTITUDE_LOW
                                ? _ ("%s: descend to Low")
                                : _ ("%s: climb to High"),
                            pilot);
  if (!sortie_ref_is (action->detail, &sortie_altitudes))
    return NULL;

  /* Translators: a pilot, an area and an altitude. */
  return g_strdup_printf (_ ("%1$s: fly to the %2$s at %3$s"), pilot, area, altitude);
}

static char *
describe_attack (const SortieGame *game,
                 const SortieQuestion *question,
                 const SortieAction *action,
                 const char *pilot,
                 const char *aim)
{
  gboolean suppresses = question->kind == SORTIE_QUESTION_SUPPRESS;
  const SortieWeaponCard *weapon = sortie_phrase_find_sole_weapon (game, action);

  if (action->verb == SORTIE_VERB_SHOOT)
    /* Translators: a pilot, and an enemy or target. */
    return g_strdup_printf (suppresses ? _ ("%1$s: suppress %2$s with cannon")
                                       : _ ("%1$s: fire cannon at %2$s"),
                            pilot, aim);

  if (weapon != NULL)
    /* Translators: a pilot, a weapon, and an enemy or target. */
    return g_strdup_printf (suppresses ? _ ("%1$s: suppress %3$s with %2$s")
                                       : _ ("%1$s: attack %3$s with %2$s"),
                            pilot, sortie_phrase_name_card (weapon), aim);

  if (action->verb == SORTIE_VERB_LAUNCH)
    /* Translators: a pilot and an enemy aircraft. */
    return g_strdup_printf (suppresses ? _ ("%1$s: suppress %2$s with missiles")
                                       : _ ("%1$s: attack %2$s with missiles"),
                            pilot, aim);

  /* Translators: a pilot, and a site or target. */
  return g_strdup_printf (suppresses ? _ ("%1$s: suppress %2$s with weapons")
                                     : _ ("%1$s: attack %2$s with weapons"),
                          pilot, aim);
}

/* Takes over @label. Only a mission's first missile at a bogey escalates. */
static char *
warn_of_war (const SortieGame *game, const SortieAction *action, char *label)
{
  if (!sortie_ref_is (action->object, &sortie_bogey_cards)
      || sortie_flags_have (sortie_campaign_of (game)->mission->escalations,
                            SORTIE_ESCALATION_PROVOKED))
    return label;

  return sortie_phrase_remark (label, _ ("+2 Ops"));
}

static char *
describe_in_flight (const SortieGame *game,
                    const SortieQuestion *question,
                    const SortieAction *action)
{
  g_autofree char *subject = sortie_phrase_identify (game, action->subject);
  g_autofree char *object = sortie_phrase_identify (game, action->object);
  g_autofree char *detail = sortie_phrase_identify (game, action->detail);

  switch (action->verb)
    {
    case SORTIE_VERB_SHOOT:
    case SORTIE_VERB_BOMB:
      return describe_attack (game, question, action, subject, object);
    case SORTIE_VERB_LAUNCH:
      return warn_of_war (game, action, describe_attack (game, question, action, subject, object));
    case SORTIE_VERB_MOVE:
      return describe_move (game, action, subject, object);
    case SORTIE_VERB_HEAD_HOME:
      return g_strdup (_ ("Take the whole flight home"));
    case SORTIE_VERB_PICK:
      return question->kind == SORTIE_QUESTION_RESCUE
                 ? g_strdup_printf (_ ("Search for %s first"), subject)
                 : NULL;
    case SORTIE_VERB_EXPEND:
      if (question->kind != SORTIE_QUESTION_RESCUE)
        return NULL;
      /* Translators: a pilot and a weapon. */
      return g_strdup_printf (_ ("%1$s: spend one %2$s to cover the rescue"), subject, object);
    case SORTIE_VERB_ADD:
      /* Translators: a weapon, and an enemy or target. */
      return *object != '\0' ? g_strdup_printf (_ ("Add one %1$s, aimed at %2$s"), subject, object)
                             : NULL;
    case SORTIE_VERB_WITHHOLD:
      /* Translators: a weapon, and an enemy or target. */
      return *object != '\0'
                 ? g_strdup_printf (_ ("Keep back one %1$s aimed at %2$s"), subject, object)
                 : NULL;
    case SORTIE_VERB_ADOPT:
      /* Translators: %s is a tactic, such as “Beam entry”. */
      return g_strdup_printf (_ ("Adopt the tactic: %s"), subject);
    case SORTIE_VERB_FLANK:
      /* Translators: a pilot and an area. */
      return g_strdup_printf (_ ("%1$s: go around to the %2$s"), subject, object);
    case SORTIE_VERB_DECLARE:
      /* Translators: a pilot, a weapon and an enemy. */
      return g_strdup_printf (_ ("%1$s: aim one %2$s at %3$s"), subject, object, detail);
    case SORTIE_VERB_RETRACT:
      /* Translators: a pilot, a weapon and an enemy. */
      return g_strdup_printf (_ ("%1$s: keep back one %2$s aimed at %3$s"), subject, object,
                              detail);
    case SORTIE_VERB_JAM:
      /* Translators: a pilot and a jamming technique. */
      return g_strdup_printf (_ ("%1$s: jam with %2$s"), subject, object);
    case SORTIE_VERB_SWITCH_OFF:
      /* Translators: a pilot and a jamming technique. */
      return g_strdup_printf (_ ("%1$s: switch %2$s off for good"), subject, object);
    case SORTIE_VERB_NUKE:
      /* Translators: a pilot and a nuclear bomb. */
      return g_strdup_printf (_ ("%1$s: drop the %2$s on the center"), subject, object);
    case SORTIE_VERB_IDENTIFY:
      return g_strdup_printf (_ ("%s: identify the bogeys in his area"), subject);
    case SORTIE_VERB_ESCORT:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s: escort %2$s away"), subject, object);
    case SORTIE_VERB_CALL:
      /* Translators: a supporting unit, and an enemy or target. */
      return g_strdup_printf (_ ("Call in %1$s against %2$s"), subject, object);
    case SORTIE_VERB_LEND:
      return g_strdup_printf (_ ("Use %s’s awareness"), subject);
    default:
      return NULL;
    }
}

static char *
describe_appointment (const SortieQuestion *question, const char *pilot)
{
  switch (sortie_phrase_read_word (question->subject, &sortie_offices))
    {
    case SORTIE_OFFICE_COMMANDER:
      return g_strdup_printf (_ ("Make %s the commanding officer"), pilot);
    case SORTIE_OFFICE_ZAMPOLIT:
      return g_strdup_printf (_ ("Make %s the Zampolit"), pilot);
    default:
      return g_strdup_printf (_ ("Make %s the flight leader"), pilot);
    }
}

static gboolean
is_ground_crew (SortieRef pilot)
{
  const SortiePilotCard *card = sortie_ref_get_card (pilot, &sortie_pilot_cards);

  return card != NULL && card->aircraft->role == SORTIE_ROLE_GCI;
}

char *
sortie_phrase_fulcrum_action (const SortieGame *game,
                              const SortieQuestion *question,
                              const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *asked = sortie_report_name (question->subject);

  switch (action->verb)
    {
    case SORTIE_VERB_DRAW:
      return question->kind == SORTIE_QUESTION_APPOINT ? g_strdup (_ ("Draw lots for the post"))
                                                       : NULL;
    case SORTIE_VERB_ASSIGN:
      return is_ground_crew (action->subject)
                 ? g_strdup_printf (_ ("%s: guide the flight"), subject)
                 : NULL;
    case SORTIE_VERB_UNASSIGN:
      return is_ground_crew (action->subject) ? g_strdup_printf (_ ("%s: stand down"), subject)
                                              : NULL;
    case SORTIE_VERB_REST:
      return g_strdup (_ ("Send the squadron to Fizkultura"));
    case SORTIE_VERB_APPOINT:
      return describe_appointment (question, subject);
    case SORTIE_VERB_OBEY:
      return g_strdup (_ ("Do as the Zampolit says"));
    case SORTIE_VERB_DEFY:
      return g_strdup_printf (ngettext ("Refuse (+%d stress for the commanding officer)",
                                        "Refuse (+%d stress for the commanding officer)",
                                        question->amount),
                              question->amount);
    case SORTIE_VERB_HIRE:
      /* Translators: a supporting unit and a rank. */
      return g_strdup_printf (_ ("Hire %1$s, %2$s, for this mission"), subject,
                              sortie_report_name (action->object));
    case SORTIE_VERB_RELEASE:
      /* Translators: %s is a supporting unit. */
      return g_strdup_printf (_ ("Do without %s"), subject);
    case SORTIE_VERB_SACK:
      return g_strdup_printf (_ ("Relieve %s of command (+2 Loyalty)"), asked);
    case SORTIE_VERB_REPLACE:
      return g_strdup_printf (_ ("Call up a replacement for %s"), asked);
    default:
      return describe_in_flight (game, question, action);
    }
}
