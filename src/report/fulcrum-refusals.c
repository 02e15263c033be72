/* Why Fulcrum Leader does not allow an action. */
#include "report/fulcrum.h"

static char *
refuse_zone (const SortieAction *action)
{
  const SortiePilotCard *pilot = sortie_ref_get_card (action->subject, &sortie_pilot_cards);

  if (pilot == NULL || pilot->aircraft->role == SORTIE_ROLE_GCI)
    return g_strdup (_ ("The target lies beyond the reach of ground control"));

  /* Translators: %s is a type of aircraft. */
  return g_strdup_printf (_ ("The target’s zone is closed to the %s"),
                          sortie_phrase_name_card (pilot->aircraft));
}

/* The reasons that have to do with what is fired at what. */
static char *
refuse_shot (const SortieAction *action)
{
  SortieRef named =
      sortie_ref_is (action->object, &sortie_weapon_cards) ? action->object : action->detail;
  gboolean cannon = !sortie_ref_is (named, &sortie_weapon_cards);
  const char *weapon = cannon ? _ ("cannon") : sortie_report_name (named);

  switch (action->refusal)
    {
    case SORTIE_REASON_OUT_OF_RANGE:
      return cannon ? g_strdup (_ ("Out of range: cannon reach only the aircraft’s own area"))
                    : NULL;
    case SORTIE_REASON_NOT_NAVAL:
      /* Translators: here and in the next four, %s is a weapon or “cannon”. */
      return g_strdup_printf (_ ("The %s works only against Naval targets"), weapon);
    case SORTIE_REASON_NOT_FIXED:
      return g_strdup_printf (_ ("The %s works only against Fixed targets"), weapon);
    case SORTIE_REASON_NOT_RADAR:
      return g_strdup_printf (_ ("The %s homes only on radar sites"), weapon);
    case SORTIE_REASON_TARGET_ONLY:
      return g_strdup_printf (_ ("The %s can attack only the target itself"), weapon);
    case SORTIE_REASON_TOO_HARD:
      return g_strdup_printf (_ ("The %s is too light to harm a Hard target"), weapon);
    case SORTIE_REASON_TOO_FAST:
      return g_strdup (_ ("Too fast: only a missile of range 2 or more can catch it"));
    case SORTIE_REASON_BLACKOUT:
      return g_strdup (_ ("The blast has blinded every radar here: this turn, attacks reach only "
                          "the aircraft’s own area, and anti-radar weapons fail"));
    case SORTIE_REASON_MASKED:
      return g_strdup_printf (_ ("The terrain hides this site: %s is outside its angle of attack"),
                              sortie_report_name (action->subject));
    case SORTIE_REASON_ALREADY_DESTROYED:
      return g_strdup (_ ("The target needs no more hits"));
    case SORTIE_REASON_SCREENED:
      return g_strdup (_ ("A bomber can be fired at only if every fighter in its area is too"));
    default:
      return NULL;
    }
}

char *
sortie_phrase_fulcrum_refusal (const SortieGame *game,
                               const SortieQuestion *question,
                               const SortieAction *action)
{
  const char *subject = sortie_report_name (action->subject);
  const char *object = sortie_report_name (action->object);

  switch (action->refusal)
    {
    case SORTIE_REASON_QUOTA_DRAWN:
      return g_strdup (_ ("You have drawn all the targets that Loyalty allows today"));
    case SORTIE_REASON_FLIGHT_EMPTY:
      return g_strdup (_ ("Assign at least one pilot of a combat aircraft"));
    case SORTIE_REASON_NONE_LEFT:
      if (action->verb == SORTIE_VERB_CALL)
        /* Translators: %s is a supporting unit. */
        return g_strdup_printf (_ ("%s has made all its attacks"), subject);
      if (action->verb == SORTIE_VERB_DECLARE)
        /* Translators: a pilot and a weapon. */
        return g_strdup_printf (_ ("%1$s has no %2$s left to aim"), subject, object);
      return NULL;
    case SORTIE_REASON_NOT_IN_CENTER:
      return g_strdup (_ ("A nuclear bomb is dropped only from the center"));
    case SORTIE_REASON_NOT_ZAMPOLIT:
      /* Translators: %s is a skill. */
      return g_strdup_printf (_ ("Only the Zampolit can learn %s"), object);
    case SORTIE_REASON_GROUNDED:
      return g_strdup_printf (_ ("%s is grounded for today"), subject);
    case SORTIE_REASON_BARRED:
      return refuse_zone (action);
    case SORTIE_REASON_HAS_CONTROLLER:
      return g_strdup (_ ("A mission has only one controller, on the ground or in the air"));
    case SORTIE_REASON_HAS_POD:
      return g_strdup_printf (_ ("%s already carries an ECM pod"), subject);
    case SORTIE_REASON_NOT_AUTHORIZED:
      return g_strdup (_ ("Nuclear weapons are not authorized until Ops advances further"));
    case SORTIE_REASON_USED_TODAY:
      /* Translators: %s is a supporting unit. */
      return g_strdup_printf (_ ("%s has already been used today"), subject);
    case SORTIE_REASON_ALREADY_HIRED:
      /* Translators: %s is a supporting unit. */
      return g_strdup_printf (_ ("%s is already on this mission"), subject);
    case SORTIE_REASON_NO_VP:
      return g_strdup (_ ("An extra aircraft costs 1 victory point, and you have none"));
    case SORTIE_REASON_DAMAGED:
      return g_strdup_printf (_ ("%s’s aircraft is Damaged, and can only move and evade"), subject);
    case SORTIE_REASON_NO_GUNS:
      return g_strdup_printf (_ ("%s’s aircraft has no cannon"), subject);
    case SORTIE_REASON_WOULD_BE_UNFIT:
      return g_strdup_printf (_ ("The stress would make %s Unfit"),
                              *subject != '\0' ? subject : sortie_report_name (question->subject));
    case SORTIE_REASON_NO_BOGEY:
      return g_strdup_printf (_ ("There is no bogey in %s’s area"), subject);
    case SORTIE_REASON_NOT_IN_AREA:
      /* Translators: a pilot and an enemy aircraft. */
      return g_strdup_printf (_ ("%1$s must be in the %2$s’s area"), subject, object);
    case SORTIE_REASON_ALREADY_ESCORTED:
      return g_strdup_printf (_ ("The %s already has an escort"), object);
    case SORTIE_REASON_IS_ESCORTING:
      return g_strdup_printf (_ ("%s is busy with an escort"),
                              *subject != '\0' ? subject : sortie_report_name (question->subject));
    case SORTIE_REASON_ALREADY_IDENTIFIED:
      return g_strdup_printf (_ ("%s has already tried to identify this turn"), subject);
    case SORTIE_REASON_MUST_MOVE:
      return g_strdup_printf (
          ngettext ("%d aircraft must still move", "%d aircraft must still move", action->amount),
          action->amount);
    default:
      return refuse_shot (action);
    }
}
